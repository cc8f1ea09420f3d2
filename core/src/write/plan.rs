//! What a planner hands to the writer.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::history::TakenBack;
use crate::base::calendar::Instant;
use crate::base::fingerprint::Fingerprint;
use crate::base::id::OperationId;
use crate::base::path::VaultPath;
use crate::log::LogLine;
use crate::note::yaml::Value;
use crate::note::{Edited, KeyChange, Note, Patch, decode};
use crate::topic::{TopicId, keys};

/// A group is all or nothing, and groups are independent. A path stands in a plan at most once.
#[derive(Debug)]
pub struct Plan {
    pub groups: Vec<Vec<Edit>>,
    /// These reach the study log if the plan is carried out, and only then.
    pub log: Vec<LogLine>,
    /// For an undo.
    pub taken_back: Option<TakenBack>,
    /// For a redo: the undo that leaves the history once this plan is carried out.
    pub undoes: Option<OperationId>,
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
    Create { text: String, folders: Vec<VaultPath> },
    Change {
        before: Fingerprint,
        size: u64,
        patch: Patch,
        keys: Vec<KeyChange>,
        new_block: bool,
        /// The studied keys that the note had and the edit left alone, by which undo tells and takes back
        /// study from elsewhere. None if they were not recorded.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kept: Option<Vec<KeyChange>>,
    },
    /// `folders` go too, if that leaves them empty.
    Remove {
        before: Fingerprint,
        size: u64,
        folders: Vec<VaultPath>,
        /// For redo. Only a note that PALEE made and nobody has edited is ever removed.
        #[serde(default)]
        text: String,
    },
}

impl Edit {
    /// None if `edited` changes nothing.
    pub fn change(path: &VaultPath, note: &Note, edited: Edited) -> Option<Self> {
        let id = match edited.keys.iter().find(|change| change.key.eq_ignore_ascii_case(keys::ID)) {
            Some(change) => change.new.as_ref().map(|id| TopicId::new(&Value::describe(id))),
            None => TopicId::of(note).ok().flatten(),
        };
        let is_changed = |key: &str| edited.keys.iter().any(|change| change.key.eq_ignore_ascii_case(key));
        let unchanged = keys::studied().filter(|key| !is_changed(key) && note.property(key).is_some());
        let unchanged = unchanged.map(|key| KeyChange::of(key, note, note)).collect();
        let mut edit = Self::patch(path, note.text(), id, edited)?;
        if let Action::Change { kept, .. } = &mut edit.action {
            *kept = Some(unchanged);
        }
        Some(edit)
    }

    /// Like [`Self::change`], for a text that need not be a readable note. `id` is what it has afterwards.
    pub fn patch(path: &VaultPath, text: &str, id: Option<TopicId>, edited: Edited) -> Option<Self> {
        let Edited { patch, keys, new_block } = edited;
        if patch.is_empty() {
            return None;
        }
        let trace =
            id.map(Trace::Id).or_else(|| Some(Trace::Content(Fingerprint::of(patch.apply(text)?))))?;
        let action = Action::Change {
            before: Fingerprint::of(text),
            size: text.len() as u64,
            patch,
            keys,
            new_block,
            kept: None,
        };
        Some(Self { path: path.clone(), trace, action })
    }

    pub fn create(path: &VaultPath, id: Option<TopicId>, text: String, folders: Vec<VaultPath>) -> Self {
        let trace = id.map_or_else(|| Trace::Content(Fingerprint::of(&text)), Trace::Id);
        Self { path: path.clone(), trace, action: Action::Create { text, folders } }
    }

    pub fn remove(path: &VaultPath, text: &str, folders: Vec<VaultPath>) -> Self {
        let before = Fingerprint::of(text);
        let action = Action::Remove { before, size: text.len() as u64, folders, text: text.to_owned() };
        Self { path: path.clone(), trace: Trace::Content(before), action }
    }

    /// Empty unless it changed a note key by key.
    pub fn keys(&self) -> &[KeyChange] {
        if let Action::Change { keys, .. } = &self.action { keys } else { &[] }
    }

    /// In any letter case.
    pub fn key(&self, key: &str) -> Option<&KeyChange> {
        self.keys().iter().find(|change| change.key.eq_ignore_ascii_case(key))
    }

    /// The topic that the note is afterwards.
    pub fn topic(&self) -> Option<&TopicId> {
        if let Trace::Id(id) = &self.trace { Some(id) } else { None }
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
            Action::Change { patch, .. } => Some(patch.apply(decode(original?).ok()?)?.into_bytes()),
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum OperationKind {
    Adopt,
    Import,
    Unadopt,
    Repair,
    Review,
    Assess,
    /// Pausing, resuming or postponing a topic.
    Status,
    /// Answering a question, or setting one aside.
    Question,
    Prerequisites,
    Create,
    Undo,
    Redo,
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
