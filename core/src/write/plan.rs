//! What a planner hands to the writer.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::calendar::Instant;
use crate::fingerprint::Fingerprint;
use crate::note::{Edited, KeyChange, Note, Patch};
use crate::path::VaultPath;
use crate::topic::{TopicId, keys};
use crate::yaml::Value;

/// A group is all or nothing, and groups are independent. A path stands in a plan at most once.
#[derive(Debug)]
pub struct Plan {
    pub kind: OperationKind,
    /// What history calls it, such as `Import Cloud`.
    pub label: String,
    pub groups: Vec<Vec<Edit>>,
    /// The entry that leaves the history once this plan is carried out.
    pub undoes: Option<OperationId>,
}

impl Plan {
    pub fn all_or_nothing(kind: OperationKind, label: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { kind, label: label.into(), groups: vec![edits], undoes: None }
    }

    /// Each edit stands or falls alone, and is the group of its own number.
    pub fn one_by_one(kind: OperationKind, label: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self {
            kind,
            label: label.into(),
            groups: edits.into_iter().map(|edit| vec![edit]).collect(),
            undoes: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub path: VaultPath,
    pub trace: Trace,
    pub action: Action,
}

/// How undo finds the note again if it has been renamed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trace {
    Id(TopicId),
    /// For a note that is no topic after the edit.
    Content(Fingerprint),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// `folders` are those that do not exist yet, and go again with the note.
    Create {
        text: String,
        folders: Vec<VaultPath>,
    },
    Change {
        before: Fingerprint,
        size: u64,
        patch: Patch,
        keys: Vec<KeyChange>,
        new_block: bool,
    },
    /// `folders` go too, if that leaves them empty.
    Remove {
        before: Fingerprint,
        size: u64,
        folders: Vec<VaultPath>,
    },
}

impl Edit {
    /// None if `edited` changes nothing.
    pub fn change(path: &VaultPath, note: &Note, edited: Edited) -> Option<Self> {
        let id = match edited.keys.iter().find(|change| change.key.eq_ignore_ascii_case(keys::ID)) {
            Some(change) => change.new.as_ref().map(|id| TopicId::new(&Value::describe(id))),
            None => TopicId::of(note).ok().flatten(),
        };
        Self::patch(path, note.text(), id, edited)
    }

    /// Like [`Self::change`], for a text that need not be a readable note. `id` is what it has afterwards.
    pub fn patch(path: &VaultPath, text: &str, id: Option<TopicId>, edited: Edited) -> Option<Self> {
        let Edited { patch, keys, new_block } = edited;
        if patch.is_empty() {
            return None;
        }
        let trace =
            id.map(Trace::Id).or_else(|| Some(Trace::Content(Fingerprint::of(patch.apply(text)?))))?;
        let action =
            Action::Change { before: Fingerprint::of(text), size: text.len() as u64, patch, keys, new_block };
        Some(Self { path: path.clone(), trace, action })
    }

    pub fn create(path: &VaultPath, id: Option<TopicId>, text: String, folders: Vec<VaultPath>) -> Self {
        let trace = id.map_or_else(|| Trace::Content(Fingerprint::of(&text)), Trace::Id);
        Self { path: path.clone(), trace, action: Action::Create { text, folders } }
    }

    pub fn remove(path: &VaultPath, text: &str, folders: Vec<VaultPath>) -> Self {
        let before = Fingerprint::of(text);
        let action = Action::Remove { before, size: text.len() as u64, folders };
        Self { path: path.clone(), trace: Trace::Content(before), action }
    }

    /// The bytes that the edit was planned on. None: the note must not exist.
    pub(super) fn before(&self) -> Option<Fingerprint> {
        match self.action {
            Action::Create { .. } => None,
            Action::Change { before, .. } | Action::Remove { before, .. } => Some(before),
        }
    }

    /// What the edit makes of `original`, which is no note for a removal. None if it was not planned on that.
    pub(super) fn result(&self, original: Option<&[u8]>) -> Option<Option<Vec<u8>>> {
        if original.map(Fingerprint::of) != self.before() {
            return None;
        }
        Some(match &self.action {
            Action::Create { text, .. } => Some(text.clone().into_bytes()),
            Action::Change { patch, .. } => {
                Some(patch.apply(std::str::from_utf8(original?).ok()?)?.into_bytes())
            }
            Action::Remove { .. } => None,
        })
    }

    /// The size of the note that it leaves, or removes.
    pub fn size(&self) -> u64 {
        match &self.action {
            Action::Create { text, .. } => text.len() as u64,
            Action::Change { size, patch, .. } => size.saturating_add_signed(patch.growth()),
            Action::Remove { size, .. } => *size,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct OperationId(pub String);

impl fmt::Display for OperationId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum OperationKind {
    Adopt,
    Import,
    Unadopt,
    Repair,
    Review,
    Assess,
    /// Pausing or resuming a topic.
    Status,
    Prerequisites,
    Create,
    Undo,
    /// Written by a later release.
    #[serde(other)]
    Other,
}

/// One run of the writer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Operation {
    pub id: OperationId,
    pub kind: OperationKind,
    pub label: String,
    pub at: Instant,
    pub device: String,
}
