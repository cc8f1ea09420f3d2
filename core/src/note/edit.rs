//! Changes properties by splicing, and refuses an edit that cannot be verified.

use std::borrow::Cow;
use std::ops::Range;

use super::{KeyChange, Note, Patch, Splice};
use crate::limits;
use crate::problem::{Problem, Result};
use crate::yaml::{Entry, Style, Value};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Set(Value),
    /// Like `Set`, for a value that may be the author's: it stays beside the new one, as a comment.
    Overrule(Value),
    Remove,
    /// Puts back the source that once followed the key's colon.
    Restore(String),
}

/// A verified edit. Its patch is empty if the note already says what was asked.
#[derive(Debug, Clone, Default)]
pub struct Edited {
    pub patch: Patch,
    pub keys: Vec<KeyChange>,
    /// Whether the edit gives the note its block of properties.
    pub new_block: bool,
}

impl Note<'_> {
    /// Keys are found in any letter case, and added at the end of the block in the order given.
    pub fn edit<K: Into<Cow<'static, str>>>(
        &self,
        changes: impl IntoIterator<Item = (K, Change)>,
    ) -> Result<Edited> {
        let located = changes.into_iter().map(|(key, change)| {
            let key: Cow<str> = key.into();
            Step { index: self.properties.position(&key), key, change }
        });
        self.carry_out(located.filter(|step| !self.already_holds(step)).collect())
    }

    /// Whether new keys go on lines of their own at the left margin, where they can disturb nothing.
    pub fn is_plain_to_extend(&self) -> bool {
        let yaml = self.yaml();
        let is_at_margin = |entry: &Entry| {
            let Range { start, end } = entry.key_bytes;
            start < end && (start == 0 || yaml.as_bytes()[start - 1] == b'\n')
        };
        self.properties.style == Style::Block
            && self.properties.doubt.is_none()
            && self.properties.end == yaml.len()
            && self.entries().iter().all(is_at_margin)
    }

    /// Removes entries by their place in [`Self::entries`], for keys that are there twice.
    pub fn drop_entries(&self, indices: &[usize]) -> Result<Edited> {
        let step = |&index: &usize| Step { index: Some(index), key: "".into(), change: Change::Remove };
        // Key by key, there is nothing that could be put back without breaking the note again.
        Ok(Edited { keys: Vec::new(), ..self.carry_out(indices.iter().map(step).collect())? })
    }

    /// The text without its fences, if nothing stands between them and nothing would take their place.
    pub fn without_empty_block(&self) -> Option<String> {
        let text = [&self.text[..self.layout.start], self.body()].concat();
        let is_plain =
            self.yaml().trim().is_empty() && Note::parse(&text).is_ok_and(|n| n.layout.block.is_none());
        is_plain.then_some(text)
    }

    fn already_holds(&self, step: &Step) -> bool {
        match (&step.change, step.index.map(|index| &self.entries()[index].value)) {
            (Change::Remove, None) => true,
            (Change::Set(value), Some(node)) => value.is_said_by(node),
            _ => false,
        }
    }

    fn carry_out(&self, steps: Vec<Step>) -> Result<Edited> {
        if steps.is_empty() {
            return Ok(Edited::default());
        }
        let mut step_at = vec![None; self.entries().len()];
        for step in &steps {
            if let Some(index) = step.index {
                step_at[index] = Some(&step.change);
            }
        }
        let patch = Patch::new(self.splices(&steps, &step_at).ok_or_else(unsafe_edit)?);
        let result = patch.apply(self.text).ok_or_else(unsafe_edit)?;
        if result.len() as u64 > limits::FILE_BYTES {
            return Err(limits::edit_too_large());
        }
        let result = Note::parse(&result).map_err(|_| unsafe_edit())?;
        if result.properties.doubt.is_some() {
            return Err(self.properties.doubt.clone().map_or_else(unsafe_edit, |doubt| doubt.below(1)));
        }
        if !self.leads_to(&result, &steps, &step_at) {
            return Err(unsafe_edit());
        }
        let record = |step: Step| KeyChange {
            old: step.index.and_then(|index| self.value_source(index)).map(str::to_owned),
            key: match step.index.map(|index| self.entries()[index].name()) {
                Some(own) if own != step.key => own.to_owned().into(),
                _ => step.key,
            },
            new: if let Change::Set(value) | Change::Overrule(value) = step.change {
                Some(value)
            } else {
                None
            },
        };
        Ok(Edited {
            patch,
            keys: steps.into_iter().map(record).collect(),
            new_block: self.layout.block.is_none(),
        })
    }

    fn splices(&self, steps: &[Step], step_at: &[Option<&Change>]) -> Option<Vec<Splice>> {
        let mut splices = Vec::new();
        let mut keeps_any = false;
        for (index, change) in step_at.iter().enumerate() {
            match change {
                None => {}
                Some(Change::Set(value)) => splices.extend(self.replace(index, value)?),
                Some(Change::Overrule(value)) => splices.push(self.overrule(index, value)?),
                Some(Change::Restore(source)) => splices.push(self.replace_source(index, source)?),
                Some(Change::Remove) => splices.push(self.remove(index, keeps_any)?),
            }
            keeps_any |= *change != Some(&Change::Remove);
        }
        let additions =
            steps.iter().filter(|step| step.index.is_none()).filter_map(|step| match &step.change {
                Change::Set(value) | Change::Overrule(value) => Some((&*step.key, self.source_of(value))),
                Change::Restore(source) => Some((&*step.key, self.with_own_line_ends(source))),
                Change::Remove => None,
            });
        let additions: Vec<_> = additions.collect();
        if !additions.is_empty() {
            splices.push(self.append(&additions, keeps_any));
        }
        Some(splices)
    }
}

pub(super) struct Step {
    pub key: Cow<'static, str>,
    /// Where the note has the key, if it does.
    pub index: Option<usize>,
    pub change: Change,
}

fn unsafe_edit() -> Problem {
    Problem::usage(
        "The properties are written in a way that PALEE cannot edit without changing other values.",
    )
    .hint("Rewrite them as plain \"name: value\" lines.")
}
