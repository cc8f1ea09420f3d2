//! Changes properties by splicing, and proves that nothing else changed.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Note, Patch, Splice};
use crate::limits;
use crate::problem::{Problem, Result};
use crate::yaml::{Entry, Mapping, Node, Value};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Set(Value),
    /// Like `Set`, for a value that may be the author's: it stays beside the new one, as a comment.
    Overrule(Value),
    Remove,
    /// Puts back the source that once followed the key's colon.
    Restore(String),
}

/// What an edit did to one key: enough to take it back after the block has been reprinted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeyChange {
    pub key: Cow<'static, str>,
    /// The source after the colon. None if the key was added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    /// None if the key was removed.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "even_if_null")]
    pub new: Option<Value>,
}

impl KeyChange {
    /// Whether the key says in `note` what it said before the edit.
    pub fn is_undone_in(&self, note: &Note) -> bool {
        match (&self.old, note.property(&self.key)) {
            (Some(old), Some(now)) => is_spelled_by(now, old),
            (old, now) => old.is_none() && now.is_none(),
        }
    }

    /// Whether the key says in `note` what the edit made it say. A linter may drop a blank key.
    pub fn stands_in(&self, note: &Note) -> bool {
        let (now, blank) = (note.property(&self.key), Node::Scalar { text: "".into(), plain: true });
        self.new.as_ref().map_or(now.is_none(), |new| new.is_said_by(now.unwrap_or(&blank)))
    }
}

fn even_if_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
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

    /// Removes entries by their place in [`Self::entries`], for keys that are there twice.
    pub fn drop_entries(&self, indices: &[usize]) -> Result<Edited> {
        let step = |&index: &usize| Step { index: Some(index), key: "".into(), change: Change::Remove };
        // Key by key, there is nothing that could be put back without breaking the note again.
        Ok(Edited { keys: Vec::new(), ..self.carry_out(indices.iter().map(step).collect())? })
    }

    /// Whether both notes have the same body and, apart from `keys`, the same properties.
    pub fn differs_only_in(&self, other: &Note, keys: &[KeyChange]) -> bool {
        let is_other = |entry: &&Entry| !keys.iter().any(|change| change.key == entry.name());
        let [ours, theirs] = [self.entries(), other.entries()]
            .map(|all| all.iter().filter(is_other).map(|e| (&e.key, &e.value)));
        self.body() == other.body() && ours.eq(theirs)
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
            return Err(limits::file_too_large());
        }
        if !Note::parse(&result).is_ok_and(|result| self.leads_to(&result, &steps, &step_at)) {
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

    /// Whether `result` holds the old properties plus the changes, in order, and the same body.
    fn leads_to(&self, result: &Note, steps: &[Step], step_at: &[Option<&Change>]) -> bool {
        let holds = |change: &Change, node: &Node| match change {
            Change::Set(value) | Change::Overrule(value) => value.was_written_as(node),
            Change::Restore(source) => is_spelled_by(node, source),
            Change::Remove => false,
        };
        let mut found = result.entries().iter();
        let mut kept =
            self.entries().iter().zip(step_at).filter(|(_, change)| **change != Some(&Change::Remove));
        let mut added = steps.iter().filter(|step| step.index.is_none());
        kept.all(|(old, change)| {
            found.next().is_some_and(|new| {
                new.key == old.key && change.map_or_else(|| new.value == old.value, |c| holds(c, &new.value))
            })
        }) && added.all(|step| {
            found.next().is_some_and(|new| new.name() == step.key && holds(&step.change, &new.value))
        }) && found.next().is_none()
            && result.body() == self.body()
    }
}

struct Step {
    key: Cow<'static, str>,
    /// Where the note has the key, if it does.
    index: Option<usize>,
    change: Change,
}

fn is_spelled_by(node: &Node, source: &str) -> bool {
    let alone = format!("key:{source}\n");
    Mapping::parse(&alone).is_ok_and(|mapping| matches!(&mapping.entries[..], [only] if only.value == *node))
}

fn unsafe_edit() -> Problem {
    Problem::usage(
        "The properties are written in a way that PALEE cannot edit without changing other values.",
    )
    .hint("Rewrite them as plain \"name: value\" lines.")
}
