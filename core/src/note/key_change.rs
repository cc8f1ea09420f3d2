//! What the history keeps of an edit, key by key.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Note;
use super::verify::is_spelled_by;
use crate::yaml::{Node, Value};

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
