//! An edit in words, for previews.

use serde::Serialize;
use tsify::Tsify;

use super::{Edited, KeyChange, Note};
use crate::note::yaml::Value;

/// A property before and after an edit, as text for a preview. None means that it is absent.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct FieldChange {
    pub key: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl FieldChange {
    /// One for each key that `edited` changes in `note`.
    pub fn all_in(note: &Note, edited: &Edited) -> Vec<Self> {
        let describe = |change: &KeyChange| Self {
            key: change.key.to_string(),
            old: note.property(&change.key).map(|node| node.describe()),
            new: change.new.as_ref().map(Value::describe),
        };
        edited.keys.iter().map(describe).collect()
    }

    /// Shows each item of both lists as `name` gives it.
    pub fn name_items(&mut self, name: impl Fn(&str) -> Option<String>) {
        for list in [&mut self.old, &mut self.new].into_iter().flatten() {
            let named = list.split(", ").map(|item| name(item).unwrap_or_else(|| item.to_owned()));
            *list = named.collect::<Vec<_>>().join(", ");
        }
    }
}
