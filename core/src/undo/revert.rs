//! Plans the way back from one recorded edit, keeping whatever was written since.

use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::note::{Change, KeyChange, Note};
use crate::topic::{Schema, TopicId};
use crate::write::{Action, Edit};

/// What a note is once an edit has been taken back.
pub enum Reverted {
    Text(String),
    /// `folders` were made for it, and go with it.
    Gone {
        folders: Vec<VaultPath>,
    },
}

/// `text` is the note as it is now. `left` gets what stays as it is, and why.
pub fn revert(recorded: &Edit, text: &str, left: &mut Vec<Problem>) -> Result<Reverted> {
    Ok(Reverted::Text(match &recorded.action {
        Action::Change { before, patch, keys, new_block, .. } => match patch.reversed().apply(text) {
            Some(original) if Fingerprint::of(&original) == *before => original,
            _ if Fingerprint::of(text) == *before => text.to_owned(),
            Some(unpatched) if takes_back_only(keys, text, &unpatched) => unpatched,
            _ => {
                // Another device may have undone the adoption that made the block, while these keys were in it.
                let has_left = recorded.topic().is_some() && TopicId::salvage(text).is_none();
                take_back(text, keys, *new_block || has_left, left)?
            }
        },
        Action::Create { text: created, folders } => {
            let Some(edited) = without_created_keys(text, created, left)? else {
                return Ok(Reverted::Gone { folders: folders.clone() });
            };
            if recorded.topic().is_none() {
                let message = "It has been edited since it was created, so it was not removed.";
                let hint =
                    "Delete it if you no longer want it. To keep it, undo older changes from the history.";
                return Err(Problem::conflict(Code::ChangedSince, message).hint(hint));
            }
            let stays = "It has been edited since it was created, so it stays, without PALEE's properties.";
            left.extend((edited != text).then(|| Problem::conflict(Code::ChangedSince, stays)));
            edited
        }
        Action::Remove { .. } => text.to_owned(),
    }))
}

/// Whether `text` is, byte for byte, what the edit left.
pub(super) fn is_untouched(recorded: &Edit, text: &str) -> bool {
    match &recorded.action {
        Action::Change { before, patch, .. } => {
            patch.reversed().apply(text).is_some_and(|original| Fingerprint::of(original) == *before)
        }
        Action::Create { text: created, .. } => text == created,
        Action::Remove { .. } => false,
    }
}

/// Refuses a note whose properties cannot be judged, since they would seem to be gone or changed.
pub(super) fn parse_edited(text: &str) -> Result<Note<'_>> {
    let note = Note::parse(text)?;
    Schema::refuse_newer(&note).map(|()| note)
}

/// In an edited note the reversed patch may fit by chance, so the keys must vouch for it.
fn takes_back_only(keys: &[KeyChange], text: &str, unpatched: &str) -> bool {
    let (Ok(now), Ok(then)) = (Note::parse(text), Note::parse(unpatched)) else { return false };
    let is_taken_back = |change: &KeyChange| change.stands_in(&now) && change.is_undone_in(&then);
    !keys.is_empty() && keys.iter().all(is_taken_back) && now.differs_only_in(&then, keys)
}

/// None if nothing of the user's is in the note.
fn without_created_keys(text: &str, created: &str, left: &mut Vec<Problem>) -> Result<Option<String>> {
    if text == created {
        return Ok(None);
    }
    let (stub, note) = (Note::parse(created)?, Note::parse(text)?);
    let mut removals = Vec::new();
    for entry in stub.entries() {
        match note.property(entry.name()) {
            Some(now) if entry.value.to_value().is_said_by(now) => {
                removals.push((entry.name().to_owned(), Change::Remove));
            }
            Some(_) => left.push(changed_since(&note, entry.name())),
            None => {}
        }
    }
    let restored = apply(&note, removals, true)?;
    // A linter that only reprinted the block or mended the line ends has added nothing.
    let is_untouched = restored.trim().lines().eq(stub.body().trim().lines());
    Ok((!is_untouched).then_some(restored))
}

fn take_back(text: &str, keys: &[KeyChange], new_block: bool, left: &mut Vec<Problem>) -> Result<String> {
    let note = Note::parse(text)?;
    if keys.is_empty() {
        let hint = "Take your edit out again, or undo older changes from the history.";
        let message = "It has been edited since, and this change can only be taken back as a whole.";
        return Err(Problem::conflict(Code::ChangedSince, message).hint(hint));
    }
    let mut changes = Vec::new();
    for change in keys {
        if change.stands_in(&note) {
            changes
                .push((change.key.to_string(), change.old.clone().map_or(Change::Remove, Change::Restore)));
        } else if !change.is_undone_in(&note) {
            left.push(changed_since(&note, &change.key));
        }
    }
    apply(&note, changes, new_block)
}

pub(super) fn apply(note: &Note, changes: Vec<(String, Change)>, drop_empty_block: bool) -> Result<String> {
    let text = note.edit(changes)?.patch.apply(note.text()).unwrap_or_else(|| note.text().to_owned());
    let bare = if drop_empty_block { Note::parse(&text)?.without_empty_block() } else { None };
    Ok(bare.unwrap_or(text))
}

fn changed_since(note: &Note, key: &str) -> Problem {
    let message = match note.property(key) {
        Some(now) => format!("{key} was changed since, so it stays \"{}\".", now.describe()),
        None => format!("{key} was removed since, so it was not put back."),
    };
    Problem { line: note.line_of(key), ..Problem::conflict(Code::ChangedSince, message) }
}
