//! The folder of the log and the sessions, and moving them to another.

use std::collections::HashSet;

use super::log::is_log;
use crate::engine::Engine;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::session::{Digest, Session};
use crate::settings::{default_data_folder, parse_data_folder};
use crate::study::log::lines;
use crate::text::{count, fold};
use crate::vault::{FileInfo, Phase};

pub(super) const LOGS: &str = "log";
pub(super) const SESSIONS: &str = "sessions";

impl Engine {
    /// The default folder is always read too: the PALEE command-line tool knows no other.
    fn data_folders(&self) -> Vec<VaultPath> {
        let mut folders = vec![self.settings().data_folder, default_data_folder()];
        folders.dedup();
        folders
    }

    /// Whether a note lies in the data folder, and so is not for adopting.
    pub(in crate::engine) fn is_in_data_folder(&self, note: &VaultPath) -> bool {
        let settings = self.settings.borrow();
        let folder = settings.data_folder.as_str();
        let rest = note.as_str().split_at_checked(folder.len()).filter(|(_, rest)| rest.starts_with('/'));
        rest.is_some_and(|(start, _)| fold(start) == fold(folder))
    }

    /// The files of one kind in the data folders. Their sizes are not known.
    pub(super) async fn records_in(&self, kind: &str, fits: fn(&VaultPath) -> bool) -> Result<Vec<FileInfo>> {
        let mut found = Vec::new();
        for folder in self.data_folders() {
            found.extend(self.files_in(&folder.join(kind), fits).await?);
        }
        Ok(found)
    }

    async fn files_in(&self, folder: &VaultPath, fits: fn(&VaultPath) -> bool) -> Result<Vec<FileInfo>> {
        let entries = self.vault().list_own(folder).await?;
        let files = entries.iter().filter(|entry| !entry.is_folder).map(|entry| FileInfo {
            path: folder.join(&entry.name),
            modified: entry.modified,
            size: 0,
            read_only: false,
        });
        Ok(files.filter(|file| fits(&file.path)).collect())
    }

    /// The first half of a move: checks the new folder and copies the records there. Gives the setting's value.
    /// The shell stores that before the second half, so that the records are where it says at every moment.
    pub async fn enter_data_folder(&self, typed: &str) -> Result<VaultPath> {
        let (from, to) = (self.settings().data_folder, parse_data_folder(typed)?);
        if fold(to.as_str()) == fold(from.as_str()) {
            return Ok(from);
        }
        self.list().await?;
        self.refuse_occupied(&to).await?;
        self.locked(async |_| self.copy_records(&from, &to).await).await?;
        Ok(to)
    }

    /// The second half: removes from the old folder what the present one holds too.
    pub async fn leave_data_folder(&self, old: &str) -> Result<String> {
        let (from, to) = (parse_data_folder(old)?, self.settings().data_folder);
        let moved = self.locked(async |_| {
            let mut copied = self.copy_records(&from, &to).await?;
            let moved = copied.len();
            if moved > 0 {
                for digest in Digest::ALL {
                    let file = from.join(digest.file_name());
                    copied.extend(self.may_overwrite(digest, &file).await?.then_some(file));
                }
                self.vault().require_inside(&copied.iter().collect::<Vec<_>>()).await?;
                self.vault().remove_own(&copied).await?;
                for folder in [from.join(LOGS), from.join(SESSIONS), from.clone()] {
                    self.vault().remove_empty_folder(&folder).await.ok();
                }
                self.follow_running_draft(&from);
                self.write_digests().await?;
            }
            Ok(moved)
        });
        Ok(match moved.await? {
            0 => format!("Study records are kept in {to}."),
            moved => format!("Moved {} to {to}.", count(moved, "file")),
        })
    }

    async fn refuse_occupied(&self, folder: &VaultPath) -> Result<()> {
        let folded = |path: &VaultPath| fold(path.as_str()) + "/";
        let inside = folded(folder);
        if inside.starts_with(&folded(&self.vault().host().config_folder)) {
            return Err(Problem::usage("That folder is Obsidian's own.").hint("Choose another."));
        }
        let notes: Vec<_> = self.index.borrow().notes().map(|note| note.file.path.clone()).collect();
        for note in notes.iter().filter(|note| folded(note).starts_with(&inside)) {
            let is_ours = match Digest::ALL.into_iter().find(|digest| digest.file_name() == note.name()) {
                Some(digest) => self.may_overwrite(digest, note).await?,
                None => is_log(note) || Session::is_record(note),
            };
            if !is_ours {
                return Err(Problem::usage(format!(
                    "{folder} holds notes of yours, such as {}.",
                    note.name()
                ))
                .hint("Choose a new or empty folder: nothing in the data folder can be adopted."));
            }
        }
        Ok(())
    }

    /// Can be repeated. Gives the originals, each of which is now whole in `to`.
    async fn copy_records(&self, from: &VaultPath, to: &VaultPath) -> Result<Vec<VaultPath>> {
        // Two names for one folder: the copies would be the originals.
        let real = self.vault().real_paths(&[from, to]).await?;
        let real: HashSet<_> =
            real.iter().map(|path| path.as_ref().map(|path| fold(path.as_str()))).collect();
        self.vault().require_inside(&[to]).await?;
        if real.len() < 2 {
            return Ok(Vec::new());
        }
        let mut originals = self.files_in(&from.join(LOGS), is_log).await?;
        originals.extend(self.files_in(&from.join(SESSIONS), Session::is_record).await?);
        for (done, FileInfo { path: original, .. }) in originals.iter().enumerate() {
            self.vault().checkpoint(Phase::Writing, done, originals.len()).await?;
            self.copy_record(original, &to.join(original.below(from).unwrap_or_default())).await?;
        }
        Ok(originals.into_iter().map(|original| original.path).collect())
    }

    async fn copy_record(&self, original: &VaultPath, copy: &VaultPath) -> Result<()> {
        self.vault().require_inside(&[copy]).await?;
        let bytes = self.vault().read_own(original).await?.unwrap_or_default();
        let there = self.vault().read_own(copy).await?;
        match there.as_deref() {
            Some(there) if there.starts_with(&bytes) => Ok(()),
            Some(there) if !bytes.starts_with(there) && is_log(original) => {
                let known: HashSet<_> = lines(there).collect();
                let lacking: Vec<_> = lines(&bytes).filter(|line| !known.contains(line)).collect();
                if lacking.is_empty() {
                    return Ok(());
                }
                let gap: &[u8] = if there.ends_with(b"\n") { b"" } else { b"\n" };
                self.vault().append_own(copy, &[gap, &lacking.join(&b'\n'), b"\n"].concat()).await
            }
            Some(there) if !bytes.starts_with(there) => {
                Err(Problem::conflict(format!("It differs from {original}, so the records were not moved."))
                    .at(copy)
                    .hint("Delete or rename one of the two."))
            }
            _ => self.vault().write_own(copy, &bytes).await,
        }
    }
}
