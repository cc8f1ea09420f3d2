//! Changes properties by splicing, and refuses an edit that cannot be verified.

use std::borrow::Cow;
use std::ops::Range;

use super::{KeyChange, Note, Patch, Splice};
use crate::base::limits;
use crate::base::problem::{Code, Problem, Result};
use crate::note::yaml::{Entry, Style, Value};

/// What to do to one property.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Set(Value),
    /// Like `Set`, but keeps the old value in a `# was:` comment, because the author may have written it.
    Overrule(Value),
    Remove,
    /// Puts back the exact YAML that once followed the key's colon, for undo.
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
        let changes = changes.into_iter().map(|(key, change)| {
            let key: Cow<str> = key.into();
            LocatedChange { index: self.properties.position(&key), key, change }
        });
        self.splice_and_verify(changes.filter(|located| !self.already_holds(located)).collect())
    }

    /// Whether the properties are plain `key: value` lines at the left margin, so that adding a key cannot
    /// change the meaning of another.
    pub fn is_plain_to_extend(&self) -> bool {
        let yaml = self.yaml();
        let is_at_margin = |entry: &Entry| {
            let Range { start, end } = entry.key_bytes;
            start < end && (start == 0 || yaml.as_bytes()[start - 1] == b'\n')
        };
        self.properties.style == Style::Block
            && self.properties.obsidian_problem.is_none()
            && self.properties.end == yaml.len()
            && self.entries().iter().all(is_at_margin)
    }

    /// Removes entries by their index in [`Self::entries`], since a repeated key cannot be told by its name.
    pub fn drop_entries(&self, indices: &[usize]) -> Result<Edited> {
        let removal =
            |&index: &usize| LocatedChange { index: Some(index), key: "".into(), change: Change::Remove };
        // No `keys` are recorded: an undo key by key would repeat them, and break the note again.
        Ok(Edited { keys: Vec::new(), ..self.splice_and_verify(indices.iter().map(removal).collect())? })
    }

    /// The note without its two `---` lines, if nothing stands between them. None also if the body would then
    /// be taken for properties.
    pub fn without_empty_block(&self) -> Option<String> {
        let text = [&self.text[..self.layout.start], self.body()].concat();
        let is_plain =
            self.yaml().trim().is_empty() && Note::parse(&text).is_ok_and(|n| n.layout.block.is_none());
        is_plain.then_some(text)
    }

    fn already_holds(&self, located: &LocatedChange) -> bool {
        match (&located.change, located.index.map(|index| &self.entries()[index].value)) {
            (Change::Remove, None) => true,
            (Change::Set(value), Some(node)) => value.is_said_by(node),
            _ => false,
        }
    }

    /// Builds the patch, then parses its result and checks that only the intended values changed.
    fn splice_and_verify(&self, changes: Vec<LocatedChange>) -> Result<Edited> {
        if changes.is_empty() {
            return Ok(Edited::default());
        }
        let mut change_by_entry = vec![None; self.entries().len()];
        for located in &changes {
            if let Some(index) = located.index {
                change_by_entry[index] = Some(&located.change);
            }
        }
        let patch = Patch::new(self.splices(&changes, &change_by_entry).ok_or_else(unsafe_edit)?);
        let result = patch.apply(self.text).ok_or_else(unsafe_edit)?;
        if result.len() as u64 > limits::FILE_BYTES {
            return Err(limits::edit_too_large());
        }
        let result = Note::parse_top(&result).map_err(|_| unsafe_edit())?;
        if result.properties.obsidian_problem.is_some() {
            return Err(self
                .properties
                .obsidian_problem
                .clone()
                .map_or_else(unsafe_edit, |problem| problem.below(1)));
        }
        if !self.is_changed_into(&result, &changes, &change_by_entry) {
            return Err(unsafe_edit());
        }
        let record = |located: LocatedChange| KeyChange {
            old: located.index.and_then(|index| self.value_source(index)).map(str::to_owned),
            key: match located.index.map(|index| self.entries()[index].name()) {
                Some(own) if own != located.key => own.to_owned().into(),
                _ => located.key,
            },
            new: if let Change::Set(value) | Change::Overrule(value) = located.change {
                Some(value)
            } else {
                None
            },
        };
        Ok(Edited {
            patch,
            keys: changes.into_iter().map(record).collect(),
            new_block: self.layout.block.is_none(),
        })
    }

    fn splices(&self, changes: &[LocatedChange], change_by_entry: &[Option<&Change>]) -> Option<Vec<Splice>> {
        let mut splices = Vec::new();
        let mut keeps_any = false;
        for (index, change) in change_by_entry.iter().enumerate() {
            match change {
                None => {}
                Some(Change::Set(value)) => splices.extend(self.replace(index, value)?),
                Some(Change::Overrule(value)) => {
                    splices.push(self.replace_keeping_old_as_comment(index, value)?)
                }
                Some(Change::Restore(source)) => splices.push(self.replace_source(index, source)?),
                Some(Change::Remove) => splices.push(self.remove(index, keeps_any)?),
            }
            keeps_any |= *change != Some(&Change::Remove);
        }
        let additions = changes.iter().filter(|located| located.index.is_none()).filter_map(|located| {
            match &located.change {
                Change::Set(value) | Change::Overrule(value) => Some((&*located.key, self.source_of(value))),
                Change::Restore(source) => Some((&*located.key, self.with_note_line_ends(source))),
                Change::Remove => None,
            }
        });
        let additions: Vec<_> = additions.collect();
        if !additions.is_empty() {
            splices.push(self.append(&additions, keeps_any));
        }
        Some(splices)
    }
}

/// A change, with the entry that it applies to.
pub(super) struct LocatedChange {
    pub key: Cow<'static, str>,
    /// Its index in [`Note::entries`]. None if the note lacks the key.
    pub index: Option<usize>,
    pub change: Change,
}

fn unsafe_edit() -> Problem {
    Problem::usage(
        Code::UnsafeEdit,
        "The properties are written in a way that PALEE cannot edit without changing other values.",
    )
    .hint("Rewrite them as plain \"name: value\" lines.")
}
