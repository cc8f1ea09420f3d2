//! Builds the search index on first use, and afterwards reads only the notes that changed.

use foldhash::HashSet;

use super::Search;
use super::outline::SEARCHED_BYTES;
use super::tree::{Description, TreeBuilder};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::{Index, RecordKind};
use crate::vault::{Fault, Phase, slices};
use crate::workspace::Workspace;

const NOTES_PER_READ: usize = 64;
const FOLDERS_PER_PAUSE: usize = 100;
const BYTES_PER_PAUSE: usize = 8 * 1024;

struct Unread {
    path: VaultPath,
    size: u64,
    revision: u64,
}

impl Search {
    /// Writes nothing but the terminal's cache. If it is cancelled, the next call goes on from there.
    pub async fn prepare(&self, workspace: &Workspace) -> Result<()> {
        workspace.list().await?;
        self.0.borrow_mut().is_complete = false;
        self.load_cache(workspace).await;
        self.forget_what_is_gone(workspace);
        workspace.let_shell_paint().await?;
        let (folders, notes) = self.not_yet_searched(workspace);
        for folders in folders.chunks(FOLDERS_PER_PAUSE) {
            workspace.checkpoint(Phase::Reading, 0, notes.len()).await?;
            folders.iter().for_each(|folder| self.0.borrow_mut().index.add_folder(folder));
        }
        self.read_for_search(workspace, &notes).await?;
        if notes.iter().any(|note| workspace.is_record(&note.path)) {
            self.forget_what_is_gone(workspace);
        }
        let changes = self.0.borrow().index.changes();
        if self.0.borrow().tree_as_of != changes {
            let mut builder = TreeBuilder::default();
            while builder.grow(&self.0.borrow().index) {
                workspace.checkpoint(Phase::Reading, notes.len(), notes.len()).await?;
            }
            let memory = &mut *self.0.borrow_mut();
            (memory.tree, memory.tree_as_of) = (builder.tree, changes);
        }
        self.0.borrow_mut().is_complete = true;
        self.save_cache(workspace).await;
        Ok(())
    }

    pub(super) async fn require_search_index(&self, workspace: &Workspace) -> Result<()> {
        if self.0.borrow().is_complete { Ok(()) } else { self.prepare(workspace).await }
    }

    fn forget_what_is_gone(&self, workspace: &Workspace) {
        let vault = workspace.index();
        let folders: HashSet<_> = searched_folders(&vault).collect();
        let memory = &mut *self.0.borrow_mut();
        memory.cache.unsaved += memory.index.retain(|known| match known.is_folder {
            true => folders.contains(&known.path),
            false => vault.get(&known.path).is_some() && !workspace.is_record(&known.path),
        });
    }

    /// The folders and the notes that are new or changed.
    fn not_yet_searched(&self, workspace: &Workspace) -> (Vec<VaultPath>, Vec<Unread>) {
        let (vault, search) = (workspace.index(), &self.0.borrow().index);
        let folders = searched_folders(&vault).filter(|folder| !search.has_folder(folder));
        let unread =
            vault.notes().filter(|note| !search.has_note(&note.file.path, note.revision)).map(|note| {
                Unread { path: note.file.path.clone(), size: note.file.size, revision: note.revision }
            });
        (folders.cloned().collect(), unread.collect())
    }

    /// Taking a note apart costs far more than reading it, so this pauses by the bytes done.
    async fn read_for_search(&self, workspace: &Workspace, notes: &[Unread]) -> Result<()> {
        let (mut done, mut unpaused) = (0, 0);
        for slice in slices(notes, NOTES_PER_READ, |note| note.size) {
            workspace.checkpoint(Phase::Reading, done, notes.len()).await?;
            let paths: Vec<_> = slice.iter().map(|note| &note.path).collect();
            for (note, read) in slice.iter().zip(workspace.read_at_once(&paths).await) {
                // An unreadable note is still found by its name. A disk that failed may work next time.
                let revision = matches!(read, Ok(Some(_)) | Err(Fault::TooLarge)).then_some(note.revision);
                let bytes = read.ok().flatten().unwrap_or_default();
                if RecordKind::of(&bytes).is_some() {
                    workspace.learn(&note.path, &bytes);
                    done += 1;
                    continue;
                }
                let bytes = &bytes[..bytes.len().min(SEARCHED_BYTES)];
                unpaused += bytes.len();
                if unpaused > BYTES_PER_PAUSE {
                    workspace.checkpoint(Phase::Reading, done, notes.len()).await?;
                    unpaused = bytes.len();
                }
                let name = Description::by_name(&note.path).is_none().then(|| note.path.stem());
                let memory = &mut *self.0.borrow_mut();
                memory.index.add_note(&note.path, name, bytes, revision);
                memory.cache.note_read(bytes);
                done += 1;
            }
        }
        Ok(())
    }
}

/// Records name every topic, and are none.
fn searched_folders(index: &Index) -> impl Iterator<Item = &VaultPath> {
    let of_records = index.record_folders();
    index.folders().iter().filter(move |folder| !of_records.contains(folder.as_str()))
}
