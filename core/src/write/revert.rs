//! Plans the way back from one recorded edit, keeping whatever was written since.

use super::{Action, Edit};
use crate::fingerprint::Fingerprint;
use crate::note::{Change, Edited, KeyChange, Note, Patch};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::topic::Schema;

#[derive(Debug, Default)]
pub struct Reverted {
    pub edit: Option<Edit>,
    /// What stays as it is, and why.
    pub left: Vec<Problem>,
    /// The note could not be edited at all, but might be once it is mended.
    pub is_blocked: bool,
}

/// `path` and `text` are the note's as it is now.
pub fn revert(recorded: &Edit, path: &VaultPath, text: &str) -> Reverted {
    let mut left = Vec::new();
    let edit = match &recorded.action {
        Action::Change { before, patch, keys, new_block, .. } => {
            let restored = match patch.reversed().apply(text) {
                Some(original) if Fingerprint::of(&original) == *before => Ok(original),
                Some(unpatched) if takes_back_only(keys, text, &unpatched) => Ok(unpatched),
                _ => take_back(text, keys, *new_block, &mut left),
            };
            restored.map(|restored| rewrite(path, text, &restored))
        }
        Action::Create { text: created, folders } => {
            match without_created_keys(text, created, &mut left) {
                Ok(None) => Ok(Some(Edit::remove(path, text, folders.clone()))),
                edited => {
                    left.insert(0, Problem::conflict("It has been edited since it was created, so it stays, without PALEE's properties."));
                    edited.map(|restored| rewrite(path, text, restored.as_deref().unwrap_or(text)))
                }
            }
        }
        Action::Remove { .. } => Ok(None),
    };
    let is_blocked = edit.as_ref().is_err_and(|problem| problem.kind == ProblemKind::Usage);
    let edit = edit.unwrap_or_else(|problem| {
        left.push(Problem { message: format!("It was left as it is. {}", problem.message), ..problem });
        None
    });
    Reverted { edit, is_blocked, left: left.into_iter().map(|problem| problem.at(path)).collect() }
}

fn rewrite(path: &VaultPath, text: &str, restored: &str) -> Option<Edit> {
    Edit::patch(path, text, None, Edited { patch: Patch::between(text, restored), ..Edited::default() })
}

/// In an edited note the reversed patch may fit by chance, so the keys must vouch for it.
fn takes_back_only(keys: &[KeyChange], text: &str, unpatched: &str) -> bool {
    let (Ok(now), Ok(then)) = (Note::parse(text), Note::parse(unpatched)) else { return false };
    let is_taken_back = |change: &KeyChange| change.stands_in(&now) && change.is_undone_in(&then);
    !keys.is_empty()
        && Schema::refuse_newer(&now).is_ok()
        && keys.iter().all(is_taken_back)
        && now.differs_only_in(&then, keys)
}

/// None if nothing of the user's is in the note.
fn without_created_keys(text: &str, created: &str, left: &mut Vec<Problem>) -> Result<Option<String>> {
    if text == created {
        return Ok(None);
    }
    let (stub, note) = (Note::parse(created)?, Note::parse(text)?);
    Schema::refuse_newer(&note)?;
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
    Schema::refuse_newer(&note)?;
    if keys.is_empty() {
        return Err(Problem::conflict("It has been edited since."));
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

fn apply(note: &Note, changes: Vec<(String, Change)>, drop_empty_block: bool) -> Result<String> {
    let text = note.edit(changes)?.patch.apply(note.text()).unwrap_or_else(|| note.text().to_owned());
    let bare = if drop_empty_block { Note::parse(&text)?.without_empty_block() } else { None };
    Ok(bare.unwrap_or(text))
}

fn changed_since(note: &Note, key: &str) -> Problem {
    let message = match note.property(key) {
        Some(now) => format!("{key} was changed since, so it stays \"{}\".", now.describe()),
        None => format!("{key} was removed since, so it was not put back."),
    };
    Problem { line: note.line_of(key), ..Problem::conflict(message) }
}
