//! What the history keeps of an edit, key by key.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Note;
use super::verify::source_parses_to;
use crate::note::yaml::{Node, Value};

/// What an edit did to one key: enough to undo it even after another program has reformatted the properties.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KeyChange {
    pub key: Cow<'static, str>,
    /// The YAML that followed the colon. None if the key was added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    /// None if the key was removed.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "even_if_null")]
    pub new: Option<Value>,
}

impl KeyChange {
    /// One for each property in which two notes differ.
    pub fn between(old: &Note, new: &Note) -> Vec<Self> {
        let added = new.entries().iter().filter(|entry| old.property(entry.name()).is_none());
        let keys = old.entries().iter().chain(added).map(|entry| entry.name());
        keys.filter(|key| old.property(key) != new.property(key))
            .map(|key| Self::of(key.to_owned(), old, new))
            .collect()
    }

    /// What two notes have under `key`, whether or not it differs.
    pub fn of(key: impl Into<Cow<'static, str>>, old: &Note, new: &Note) -> Self {
        let key = key.into();
        Self {
            old: old.properties.position(&key).and_then(|index| old.value_source(index)).map(str::to_owned),
            new: new.property(&key).map(Node::to_value),
            key,
        }
    }

    /// Whether `note` has the key's old value again.
    pub fn is_undone_in(&self, note: &Note) -> bool {
        match (&self.old, note.property(&self.key)) {
            (Some(old), Some(now)) => source_parses_to(old, now),
            (old, now) => old.is_none() && now.is_none(),
        }
    }

    /// Whether `note` still has the value that the edit wrote. A missing key counts as blank, as linters drop
    /// blank keys.
    pub fn stands_in(&self, note: &Note) -> bool {
        let (now, blank) = (note.property(&self.key), Node::Scalar { text: "".into(), plain: true });
        self.new.as_ref().map_or(now.is_none(), |new| new.is_said_by(now.unwrap_or(&blank)))
    }
}

/// Reads `null` as a value that was set. Serde would read it as None, which means a removed key.
fn even_if_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}
