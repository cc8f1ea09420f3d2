//! An edit in words, for previews.

use serde::Serialize;
use tsify::Tsify;

use super::{Edited, KeyChange, Note};
use crate::yaml::Value;

/// A property before and after, in words. Null is a property that is not there.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct FieldChange {
    pub key: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl FieldChange {
    pub fn all_in(note: &Note, edited: &Edited) -> Vec<Self> {
        let describe = |change: &KeyChange| Self {
            key: change.key.to_string(),
            old: note.property(&change.key).map(|node| node.describe()),
            new: change.new.as_ref().map(Value::describe),
        };
        edited.keys.iter().map(describe).collect()
    }
}
