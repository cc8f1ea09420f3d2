//! Builds the search index on first use, and afterwards reads only the notes that changed.

use foldhash::HashSet;

use crate::engine::Engine;
use crate::find::{Description, SEARCHED_BYTES, Sapling};
use crate::limits;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::vault::{Fault, Phase, slices};

const NOTES_PER_READ: usize = 64;
const FOLDERS_PER_PAUSE: usize = 100;
const BYTES_PER_PAUSE: usize = 8 * 1024;

struct Unread {
    path: VaultPath,
    size: u64,
    revision: u64,
}

impl Engine {
    /// Writes nothing. If it is cancelled, the next call goes on from there.
    pub async fn prepare_find(&self) -> Result<()> {
        self.list().await?;
        self.find.borrow_mut().is_complete = false;
        self.forget_what_is_gone();
        self.breathe().await?;
        let (folders, notes) = self.not_yet_searched();
        for folders in folders.chunks(FOLDERS_PER_PAUSE) {
            self.vault().checkpoint(Phase::Reading, 0, notes.len()).await?;
            folders.iter().for_each(|folder| self.find.borrow_mut().index.add_folder(folder));
        }
        self.read_for_search(&notes).await?;
        let changes = self.find.borrow().index.changes();
        if self.find.borrow().tree_as_of != changes {
            let mut sapling = Sapling::default();
            while sapling.grow(&self.find.borrow().index) {
                self.vault().checkpoint(Phase::Reading, notes.len(), notes.len()).await?;
            }
            let memory = &mut *self.find.borrow_mut();
            (memory.tree, memory.tree_as_of) = (sapling.tree, changes);
        }
        self.find.borrow_mut().is_complete = true;
        Ok(())
    }

    pub(super) async fn require_search_index(&self) -> Result<()> {
        if self.find.borrow().is_complete { Ok(()) } else { self.prepare_find().await }
    }

    /// Study records name every topic, and are none.
    fn is_searched(&self, path: &VaultPath) -> bool {
        !path.is_within(&self.settings.borrow().data_folder)
    }

    fn forget_what_is_gone(&self) {
        let vault = self.index.borrow();
        let folders: HashSet<_> = vault.folders().iter().collect();
        self.find.borrow_mut().index.retain(|known| {
            let path = &known.path;
            let is_there = if known.is_folder { folders.contains(path) } else { vault.get(path).is_some() };
            is_there && self.is_searched(path)
        });
    }

    /// The folders and the notes that are new or changed.
    fn not_yet_searched(&self) -> (Vec<VaultPath>, Vec<Unread>) {
        let (vault, search) = (self.index.borrow(), &self.find.borrow().index);
        let folders =
            vault.folders().iter().filter(|folder| self.is_searched(folder) && !search.has_folder(folder));
        let unread = vault
            .notes()
            .filter(|note| {
                self.is_searched(&note.file.path) && !search.has_note(&note.file.path, note.revision)
            })
            .map(|note| Unread {
                path: note.file.path.clone(),
                size: note.file.size,
                revision: note.revision,
            });
        (folders.cloned().collect(), unread.collect())
    }

    /// Taking a note apart costs far more than reading it, so this pauses by the bytes done.
    async fn read_for_search(&self, notes: &[Unread]) -> Result<()> {
        let (mut done, mut unpaused) = (0, 0);
        for slice in slices(notes, NOTES_PER_READ, |note| note.size) {
            self.vault().checkpoint(Phase::Reading, done, notes.len()).await?;
            let paths: Vec<_> = slice.iter().map(|note| &note.path).collect();
            for (note, read) in slice.iter().zip(self.vault().read(&paths, limits::FILE_BYTES).await) {
                // An unreadable note is still found by its name. A disk that failed may work next time.
                let revision = matches!(read, Ok(Some(_)) | Err(Fault::TooLarge)).then_some(note.revision);
                let bytes = read.ok().flatten().unwrap_or_default();
                let bytes = &bytes[..bytes.len().min(SEARCHED_BYTES)];
                unpaused += bytes.len();
                if unpaused > BYTES_PER_PAUSE {
                    self.vault().checkpoint(Phase::Reading, done, notes.len()).await?;
                    unpaused = bytes.len();
                }
                let name = Description::by_name(&note.path).is_none().then(|| note.path.stem());
                self.find.borrow_mut().index.add_note(&note.path, name, bytes, revision);
                done += 1;
            }
        }
        Ok(())
    }
}
