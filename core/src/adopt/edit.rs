//! The edit that makes a note a topic.

use super::Choices;
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::note::yaml::Value;
use crate::note::{Edited, Note};
use crate::topic::{
    Difficulty, TopicId, choose, choose_prerequisites, first_properties, keys, references_in,
};

/// Fails if the edit could not be made. For previews: the edit itself is verified when it is planned.
pub fn check_editable(note: &Note, path: &VaultPath, id: &TopicId) -> Result<()> {
    // A title may grow sixfold when it is escaped.
    let is_small = note.text().len() as u64 <= limits::FILE_BYTES / 8;
    let only_gains_keys = !note.entries().iter().any(|entry| keys::is_reserved(entry.name()));
    if is_small && only_gains_keys && note.is_plain_to_extend() {
        return Ok(());
    }
    adoption_edit(note, path, id, &Choices::default()).map(drop)
}

/// The verified edit that makes `note` the topic `id`.
pub fn adoption_edit(note: &Note, path: &VaultPath, id: &TopicId, choices: &Choices) -> Result<Edited> {
    let title = choices.own_title(note, path);
    let mut changes = first_properties(note, id, &title, choices.default_difficulty);
    if let Some(chosen) = choices.title.as_ref().filter(|chosen| **chosen != title) {
        choose(&mut changes, keys::TITLE, Value::text(chosen));
    }
    if let Some(chosen) = choices.difficulty.filter(|chosen| Difficulty::of(note) != Some(*chosen)) {
        choose(&mut changes, keys::DIFFICULTY, Value::text(chosen));
    }
    if let Some(chosen) = choices.prerequisites.as_ref().filter(|chosen| **chosen != references_in(note)) {
        choose_prerequisites(&mut changes, chosen);
    }
    note.edit(changes)
}
