//! Reads files, many of them in slices, so that the shell can paint and cancel.

use super::Workspace;
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::log::LogEntry;
use crate::note::decode;
use crate::vault::{FileInfo, Io, Phase, slices};
use crate::write::Edit;
use crate::write::history::{self, HistoryEntry};

const NOTES_PER_SLICE: usize = 64;
/// Code that has not warmed up yet takes some milliseconds over this much text.
const BYTES_PER_PAUSE: usize = 64 * 1024;

impl Workspace {
    /// Reports progress and lets the shell paint. An error if the user has cancelled.
    pub async fn checkpoint(&self, phase: Phase, done: usize, total: usize) -> Result<()> {
        self.vault().checkpoint(phase, done, total).await
    }

    /// Between steps that each take a while on a large vault, and have no progress to report.
    pub async fn let_shell_paint(&self) -> Result<()> {
        self.pacer().checkpoint().await
    }

    /// One note, fresh from the disk.
    pub async fn read_note(&self, path: &VaultPath) -> Result<String> {
        let missing = || Problem::usage(Code::NotFound, "There is no such note.").at(path);
        let bytes = self.read_file(path).await?.ok_or_else(missing)?;
        decode(&bytes).map(str::to_owned).map_err(|problem| problem.at(path))
    }

    pub async fn read_file(&self, path: &VaultPath) -> Result<Option<Vec<u8>>> {
        self.vault().read_file(path, limits::FILE_BYTES).await
    }

    /// A record or a settings file, which has no limit on its size.
    pub async fn read_own(&self, path: &VaultPath) -> Result<Option<Vec<u8>>> {
        self.vault().read_own(path).await
    }

    /// In one call to the shell, with no pause.
    pub async fn read_at_once(&self, paths: &[&VaultPath]) -> Vec<Io<Option<Vec<u8>>>> {
        self.vault().read(paths, limits::FILE_BYTES).await
    }

    /// Hands `visit` the number of each of `files`, and its bytes or the reason why there are none.
    pub async fn read_each(
        &self,
        files: &[FileInfo],
        phase: Phase,
        mut visit: impl FnMut(usize, Result<&[u8]>),
    ) -> Result<()> {
        let gone = || Problem::conflict(Code::NoteGone, "The note is no longer there.");
        let mut done = 0;
        for slice in slices(files, NOTES_PER_SLICE, |file| file.size) {
            self.checkpoint(phase, done, files.len()).await?;
            let mut unpaused = 0;
            let paths: Vec<_> = slice.iter().map(|file| &file.path).collect();
            for (path, read) in paths.iter().zip(self.read_at_once(&paths).await) {
                if unpaused > BYTES_PER_PAUSE {
                    self.checkpoint(phase, done, files.len()).await?;
                    unpaused = 0;
                }
                match read {
                    Ok(Some(bytes)) => {
                        unpaused += bytes.len();
                        visit(done, Ok(&bytes));
                    }
                    Ok(None) => visit(done, Err(gone().at(path))),
                    Err(fault) => visit(done, Err(fault.explain("read", path))),
                }
                done += 1;
            }
        }
        Ok(())
    }

    /// Where each path really is once links are followed. None is outside the vault.
    pub async fn real_paths(&self, paths: &[&VaultPath]) -> Result<Vec<Option<VaultPath>>> {
        self.vault().real_paths(paths).await
    }

    /// The changes that can be undone, the newest first.
    pub async fn history(&self) -> Result<Vec<HistoryEntry>> {
        let mut entries = self.history_with_undos().await?;
        // A damaged undo stays among them, since nobody can tell which of them it took back.
        entries.retain(|entry| entry.undid.is_none());
        Ok(entries)
    }

    /// Also the undos, which can be redone.
    pub async fn history_with_undos(&self) -> Result<Vec<HistoryEntry>> {
        history::entries(self.vault()).await
    }

    pub async fn edits_of(&self, entry: &HistoryEntry) -> Result<Vec<Edit>> {
        Ok(self.contents_of(entry).await?.0)
    }

    /// An entry's edits and, for an undo, what it took out of the log.
    pub async fn contents_of(&self, entry: &HistoryEntry) -> Result<(Vec<Edit>, Vec<LogEntry>)> {
        history::contents(self.vault(), entry).await
    }
}
