//! What refuses an edit: a link out of the vault, a newer schema, a record, a read-only note, a value of the learner's own.

use std::collections::HashSet;

use super::Workspace;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::RecordKind;
use crate::note::{KeyChange, Note};
use crate::topic::{Schema, keys, own_values};
use crate::vault::{FileInfo, Pacer, Shell, read_only};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Writable,
    ReadOnly,
    OutsideVault,
}

/// To replacing values of the learner's own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Consent {
    NotOffered,
    Withheld,
    Given,
}

/// Folders that are links out of the vault, which Obsidian follows on a desktop.
pub(super) struct Links(HashSet<VaultPath>);

impl Links {
    pub async fn above(workspace: &Workspace, notes: &[FileInfo]) -> Result<Self> {
        let (mut seen, mut outside) = (HashSet::new(), HashSet::new());
        for some in notes.chunks(Pacer::STEPS) {
            let is_new = |folder: &VaultPath| !folder.is_root() && seen.insert(folder.clone());
            let folders: Vec<_> = some.iter().map(|note| note.path.parent()).filter(is_new).collect();
            let real = workspace.real_paths(&Vec::from_iter(&folders)).await?;
            outside.extend(
                folders.into_iter().zip(real).filter_map(|(folder, real)| real.is_none().then_some(folder)),
            );
            workspace.pacer().after(notes.len()).await;
        }
        Ok(Self(outside))
    }

    pub fn access_to(&self, note: &FileInfo) -> Access {
        match () {
            () if !self.0.is_empty() && self.0.contains(&note.path.parent()) => Access::OutsideVault,
            () if note.read_only => Access::ReadOnly,
            () => Access::Writable,
        }
    }
}

/// The writer would refuse an unwritable note too, but with it the whole of its group.
pub(super) fn admit_note(access: Access, note: Option<&Note>) -> Result<()> {
    if access == Access::OutsideVault {
        return Err(behind_a_link());
    }
    note.map_or(Ok(()), Schema::refuse_newer)?;
    // A log that was adopted by mistake may still lose its properties.
    if note
        .is_some_and(|note| note.property(keys::ID).is_none() && RecordKind::of_text(note.text()).is_some())
    {
        return Err(is_a_record());
    }
    if access == Access::ReadOnly { Err(read_only()) } else { Ok(()) }
}

pub(super) fn admit_keys(note: &Note, changes: &[KeyChange], consent: Consent, shell: Shell) -> Result<()> {
    let sets_prerequisites =
        |change: &KeyChange| change.new.is_some() && change.key.eq_ignore_ascii_case(keys::PREREQUISITES);
    if changes.iter().any(sets_prerequisites) {
        own_values::refuse_nested_prerequisites(note)?;
    }
    let hint = match (consent, shell) {
        (Consent::Given, _) => return Ok(()),
        (Consent::NotOffered, _) => "Rename the property to keep it, or remove it.",
        (Consent::Withheld, Shell::Plugin) => "Rename the property to keep it, or agree to replace it.",
        (Consent::Withheld, Shell::Terminal) => {
            "Rename the property to keep it, or agree to replace it (--replace in the terminal)."
        }
    };
    let is_replaced = |key: &&str| {
        changes.iter().any(|change| change.old.is_some() && change.key.eq_ignore_ascii_case(key))
    };
    own_values::under(note, keys::studied().filter(is_replaced)).map_or(Ok(()), |own| Err(own.hint(hint)))
}

pub fn is_a_record() -> Problem {
    Problem::usage(Code::NotANote, "It is one of PALEE's own records.")
}

fn behind_a_link() -> Problem {
    Problem::usage(
        Code::OutsideVault,
        "It lies outside the vault, behind a link, and PALEE never writes there.",
    )
}

impl Workspace {
    /// For the vault check: a problem for each of `notes` that lies behind a link.
    pub async fn outside_vault(&self, notes: &[FileInfo]) -> Result<Vec<Problem>> {
        let links = Links::above(self, notes).await?;
        let outside = notes.iter().filter(|note| links.access_to(note) == Access::OutsideVault);
        Ok(outside.map(|note| behind_a_link().at(&note.path)).collect())
    }
}
