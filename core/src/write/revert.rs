//! Plans the way back from one recorded edit, keeping whatever was written since.

use super::{Action, Edit};
use crate::fingerprint::Fingerprint;
use crate::note::{Change, Edited, KeyChange, Note, Patch};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::topic::Schema;
use crate::yaml::Node;

#[derive(Debug, Default)]
pub struct Reverted {
    pub edit: Option<Edit>,
    /// What stays as it is, and why.
    pub left: Vec<Problem>,
}

/// `path` and `text` are the note's as it is now.
pub fn revert(recorded: &Edit, path: &VaultPath, text: &str) -> Reverted {
    let mut left = Vec::new();
    let edit = match &recorded.action {
        Action::Change { before, patch, keys, new_block, .. } => {
            let unpatched = patch.reversed().apply(text);
            let restored = match unpatched {
                Some(original) if Fingerprint::of(&original) == *before => Ok(original),
                _ => take_back(text, keys, *new_block, &mut left).map(|by_key| prefer(unpatched, by_key)),
            };
            restored.map(|restored| rewrite(path, text, &restored))
        }
        Action::Create { text: created, folders } => match without_created_keys(text, created, &mut left) {
            Ok(None) => Ok(Some(Edit::remove(path, text, folders.clone()))),
            edited => {
                left.insert(0, Problem::conflict("It has been edited since it was created, so it stays."));
                edited.map(|restored| rewrite(path, text, restored.as_deref().unwrap_or(text)))
            }
        },
        Action::Remove { .. } => Ok(None),
    };
    let edit = edit.unwrap_or_else(|problem| {
        left.push(Problem { message: format!("It was left as it is. {}", problem.message), ..problem });
        None
    });
    Reverted { edit, left: left.into_iter().map(|problem| problem.at(path)).collect() }
}

fn rewrite(path: &VaultPath, text: &str, restored: &str) -> Option<Edit> {
    Edit::patch(path, text, None, Edited { patch: Patch::between(text, restored), ..Edited::default() })
}

/// The reversed patch also restores order and spelling, but only counts if it agrees with the keys.
fn prefer(unpatched: Option<String>, by_key: String) -> String {
    let agrees = |unpatched: &String| match (Note::parse(unpatched), Note::parse(&by_key)) {
        (Ok(one), Ok(other)) => one.means_the_same_as(&other),
        _ => false,
    };
    unpatched.filter(agrees).unwrap_or(by_key)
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
    let absent = Node::Scalar { text: "".into(), plain: true };
    let mut changes = Vec::new();
    for KeyChange { key, old, new } in keys {
        let now = note.property(key);
        let is_as_we_left_it =
            new.as_ref().map_or(now.is_none(), |new| new.is_said_by(now.unwrap_or(&absent)));
        let is_as_before = old.as_ref().map_or(now.is_none(), |old| note.says(key, old));
        if is_as_we_left_it {
            changes.push((key.to_string(), old.clone().map_or(Change::Remove, Change::Restore)));
        } else if !is_as_before {
            left.push(changed_since(&note, key));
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
