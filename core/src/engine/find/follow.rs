//! Builds the search index on first use, and afterwards reads only the notes that changed.

use foldhash::HashSet;

use crate::engine::Engine;
use crate::find::{Description, SEARCHED_BYTES, Tree};
use crate::limits;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::vault::{Fault, Phase, slices};

const NOTES_PER_READ: usize = 64;
const FOLDERS_PER_PAUSE: usize = 500;
const BYTES_PER_PAUSE: usize = 32 * 1024;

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
        self.vault().checkpoint(Phase::Reading, 0, 0).await?;
        let (folders, notes) = self.compare_with_vault();
        for folders in folders.chunks(FOLDERS_PER_PAUSE) {
            self.vault().checkpoint(Phase::Reading, 0, notes.len()).await?;
            folders.iter().for_each(|folder| self.find.borrow_mut().index.add_folder(folder));
        }
        self.read_for_search(&notes).await?;
        self.vault().checkpoint(Phase::Reading, notes.len(), notes.len()).await?;
        let memory = &mut *self.find.borrow_mut();
        if memory.tree_as_of != memory.index.changes() {
            (memory.tree, memory.tree_as_of) = (Tree::of(&memory.index), memory.index.changes());
        }
        memory.is_complete = true;
        Ok(())
    }

    pub(super) async fn require_search_index(&self) -> Result<()> {
        if self.find.borrow().is_complete { Ok(()) } else { self.prepare_find().await }
    }

    /// Forgets what has left the vault, and gives the folders and the notes that are new or changed.
    /// Study records name every topic, and are none.
    fn compare_with_vault(&self) -> (Vec<VaultPath>, Vec<Unread>) {
        let (vault, search) = (self.index.borrow(), &mut self.find.borrow_mut().index);
        let records = self.settings().data_folder;
        let is_searched = |path: &VaultPath| !path.is_within(&records);
        let folders = || vault.folders().iter().filter(|folder| is_searched(folder));
        let present: HashSet<_> = folders().collect();
        search.retain(|known| match known.is_folder {
            true => present.contains(&known.path),
            false => is_searched(&known.path) && vault.get(&known.path).is_some(),
        });
        let unread = vault
            .notes()
            .filter(|note| is_searched(&note.file.path) && !search.has_note(&note.file.path, note.revision))
            .map(|note| Unread {
                path: note.file.path.clone(),
                size: note.file.size,
                revision: note.revision,
            });
        (folders().filter(|folder| !search.has_folder(folder)).cloned().collect(), unread.collect())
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
