//! Turning notes into topics: which ones, and with which lines.

mod patterns;
mod request;
mod selection;
mod special;

pub use patterns::Patterns;
pub use request::{AdoptRequest, Choices};
pub use selection::{AdoptionCounts, AdoptionFate, AdoptionRow, Selection, Standing};
pub use special::{Special, TemplateFolders};

use crate::limits;
use crate::note::{Edited, Note};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::topic::{
    Difficulty, Schema, TopicId, choose, choose_prerequisites, first_properties, keys, references_in,
};
use crate::yaml::Value;

/// Why adoption would refuse the note, if it would. For previews: the edit itself is verified when it is planned.
pub fn foresee_refusal(note: &Note, path: &VaultPath, id: &TopicId) -> Result<()> {
    // A title may grow sixfold when it is escaped.
    let is_small = note.text().len() as u64 <= limits::FILE_BYTES / 8;
    let only_gains_keys = !note.entries().iter().any(|entry| keys::is_reserved(entry.name()));
    if is_small && only_gains_keys && note.is_plain_to_extend() {
        return Ok(());
    }
    adoption(note, path, id, &Choices::default()).map(drop)
}

/// The verified edit that makes `note` the topic `id`.
pub fn adoption(note: &Note, path: &VaultPath, id: &TopicId, choices: &Choices) -> Result<Edited> {
    Schema::refuse_newer(note)?;
    let title = note.title(path);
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
