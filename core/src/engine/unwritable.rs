//! Notes that must not be planned for, since the writer would refuse them and fail their whole group.

use std::collections::HashSet;

use super::Engine;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::vault::{FileInfo, read_only};

pub(super) struct Unwritable {
    /// Folders that are links out of the vault, which Obsidian follows on a desktop.
    outside: HashSet<VaultPath>,
}

impl Unwritable {
    pub async fn among(engine: &Engine, notes: &[FileInfo]) -> Result<Self> {
        let folders: HashSet<_> = notes.iter().map(|note| note.path.parent()).collect();
        let folders: Vec<_> = folders.iter().filter(|folder| !folder.is_root()).collect();
        let real = engine.vault().real_paths(&folders).await?;
        let outside = folders.into_iter().zip(real).filter(|(_, real)| real.is_none());
        Ok(Self { outside: outside.map(|(folder, _)| folder.clone()).collect() })
    }

    /// Only for a note behind a link.
    pub fn refuse_outside(&self, note: &FileInfo) -> Result<()> {
        if self.outside.is_empty() || !self.outside.contains(&note.path.parent()) {
            return Ok(());
        }
        Err(Problem::usage("It lies outside the vault, behind a link, and PALEE never writes there.")
            .at(&note.path))
    }

    pub fn refuse(&self, note: &FileInfo) -> Result<()> {
        if note.read_only { Err(read_only().at(&note.path)) } else { self.refuse_outside(note) }
    }
}
