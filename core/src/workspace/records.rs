//! The files in the data folder that a feature keeps, such as sessions: one file a record, and no history.

use std::collections::HashMap;

use super::Workspace;
use super::settings::{default_data_folder, shared_folder};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::{Content, RecordKind};
use crate::vault::FileInfo;
use crate::write::{Recovery, record};

/// Writes under the lock, to a record or within the data folders, and never to a topic or through a link out of the vault.
pub struct RecordWriter<'w> {
    workspace: &'w Workspace,
    folders: Vec<VaultPath>,
}

impl Workspace {
    /// The default folders are always read too: another device may not have the setting.
    fn data_folders(&self) -> Vec<VaultPath> {
        let (own, default) = (self.settings().data_folder, default_data_folder());
        let others = [default.clone(), shared_folder(&default)].into_iter().filter(|folder| *folder != own);
        [own.clone()].into_iter().chain(others).collect()
    }

    /// As of the last refresh.
    pub fn is_record(&self, path: &VaultPath) -> bool {
        self.index().get(path).is_some_and(|entry| matches!(entry.content, Content::Record(_)))
    }

    /// The files that `fit` in the `subfolder` of each data folder, then the other records of that kind.
    pub async fn records_in(
        &self,
        subfolder: &str,
        kind: RecordKind,
        fit: fn(&VaultPath) -> bool,
    ) -> Result<Vec<FileInfo>> {
        // Asked of the disk, since Obsidian's own list follows a write with a delay.
        let folders: Vec<_> = self.data_folders().iter().map(|folder| folder.join(subfolder)).collect();
        let mut found = Vec::new();
        for folder in &folders {
            found.extend(self.files_in(folder, fit).await?);
        }
        let is_elsewhere = |file: &&FileInfo| !fit(&file.path) || !folders.contains(&file.path.parent());
        found.extend(self.index().records(kind).filter(is_elsewhere).cloned());
        Ok(found)
    }

    pub async fn files_in(&self, folder: &VaultPath, fit: fn(&VaultPath) -> bool) -> Result<Vec<FileInfo>> {
        let entries = self.vault().list_own(folder).await?;
        let files = entries.iter().filter(|entry| !entry.is_folder).map(|entry| FileInfo {
            path: folder.join(&entry.name),
            modified: entry.modified,
            size: entry.size,
            read_only: false,
        });
        Ok(files.filter(|file| fit(&file.path)).collect())
    }

    /// What to read in place of each record whose last write was cut off. None: it is not there yet.
    pub async fn cut_off_records(&self) -> Result<HashMap<VaultPath, Option<Vec<u8>>>> {
        record::cut_off(self.vault()).await
    }

    pub async fn change_records<T>(&self, work: impl AsyncFnOnce(&RecordWriter) -> Result<T>) -> Result<T> {
        self.move_records(&default_data_folder(), work).await
    }

    /// Like [`Self::change_records`], while the records move to or from the folder `other`.
    pub async fn move_records<T>(
        &self,
        other: &VaultPath,
        work: impl AsyncFnOnce(&RecordWriter) -> Result<T>,
    ) -> Result<T> {
        let writer =
            RecordWriter { workspace: self, folders: [self.data_folders(), vec![other.clone()]].concat() };
        self.locked(async |_| {
            record::mend(self.vault(), &mut Recovery::default()).await?;
            work(&writer).await
        })
        .await
    }
}

impl RecordWriter<'_> {
    /// All or nothing.
    pub async fn write(&self, file: &VaultPath, bytes: &[u8]) -> Result<()> {
        self.admit(&[file]).await?;
        record::write(self.workspace.vault(), file, bytes).await
    }

    /// For a log, whose readers pass over a line that was cut off.
    pub async fn append(&self, file: &VaultPath, bytes: &[u8]) -> Result<()> {
        self.admit(&[file]).await?;
        self.workspace.vault().append_own(file, bytes).await
    }

    pub async fn remove(&self, files: &[VaultPath]) -> Result<()> {
        self.admit(&files.iter().collect::<Vec<_>>()).await?;
        self.workspace.vault().remove_own(files).await
    }

    /// A folder that holds anything stays, and so does one that cannot be removed.
    pub async fn prune(&self, folder: &VaultPath) {
        if self.admit(&[folder]).await.is_ok() {
            self.workspace.vault().remove_empty_folder(folder).await.ok();
        }
    }

    async fn admit(&self, files: &[&VaultPath]) -> Result<()> {
        let is_record = |file: &VaultPath| {
            let is_in_folder = self.folders.iter().any(|folder| file.is_within(folder));
            self.workspace.is_record(file) || (is_in_folder && self.workspace.topic_at(file).is_none())
        };
        if let Some(file) = files.iter().find(|file| !is_record(file)) {
            return Err(Problem::usage(Code::BadDataFolder, "It is not one of PALEE's records.").at(file));
        }
        self.workspace.vault().require_inside(files).await
    }
}
