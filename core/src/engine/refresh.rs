//! Keeps the index current.

use std::rc::Rc;

use super::Engine;
use crate::index::scan::read_each;
use crate::index::{Cache, Curriculum};
use crate::limits;
use crate::note::decode;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::roadmap::is_roadmap;
use crate::vault::{FileInfo, Phase, Shell};

/// The plugin's index lives on in memory, so one edited note is not worth writing it all out.
const PLUGIN_CHANGES_PER_SAVE: usize = 50;

impl Engine {
    /// For vault events. The note is read again by whatever needs it next.
    pub fn touch(&self, path: VaultPath) {
        self.touch_record(&path);
        self.dirty.borrow_mut().push(path);
    }

    /// Brings the index up to date, reading only the notes that changed.
    pub async fn refresh(&self) -> Result<Rc<Curriculum>> {
        let is_first = !self.has_loaded_cache.get();
        let curriculum = self.refresh_quietly().await?;
        let saves_any = is_first || self.vault().host().shell == Shell::Terminal;
        let unsaved = Cache::take_unsaved(
            &mut self.index.borrow_mut(),
            if saves_any { 1 } else { PLUGIN_CHANGES_PER_SAVE },
        );
        let path = Cache::path(self.vault().host());
        if let Some(bytes) = unsaved
            && self.vault().require_inside(&[&path]).await.is_ok()
        {
            // A cache that cannot be written only costs time.
            self.vault().write(&path, &bytes, false).await.ok();
        }
        Ok(curriculum)
    }

    /// For previews and dry runs, which write nothing at all.
    pub(super) async fn refresh_quietly(&self) -> Result<Rc<Curriculum>> {
        self.list().await?;
        self.read_stale(|_, _| {}).await?;
        self.breathe().await?;
        let curriculum = self.index.borrow().curriculum();
        self.breathe().await.map(|()| curriculum)
    }

    /// Reads every note, trusting no time stamp, and shows `visit` those that are text.
    pub(super) async fn reread_all(&self, visit: impl FnMut(&VaultPath, &str)) -> Result<()> {
        self.list().await?;
        self.index.borrow_mut().touch_all();
        self.read_stale(visit).await
    }

    /// Brings the index's files and folders up to date, and reads no note.
    pub(super) async fn list(&self) -> Result<()> {
        if !self.has_loaded_cache.replace(true)
            && let Ok(Some(bytes)) = self.vault().read_own(&Cache::path(self.vault().host())).await
        {
            self.breathe().await?;
            self.index.replace(Cache::load(&bytes));
            self.breathe().await?;
        }
        for path in self.dirty.take() {
            self.index.borrow_mut().touch(&path);
        }
        self.breathe().await?;
        let listing = self.vault().list().await.map_err(|fault| fault.explain("list", &VaultPath::root()))?;
        self.breathe().await?;
        self.index.borrow_mut().reconcile(listing);
        self.breathe().await
    }

    /// Between steps that each take a while on a large vault, and have no progress to report.
    pub(super) async fn breathe(&self) -> Result<()> {
        self.vault().checkpoint(Phase::Reading, 0, 0).await
    }

    async fn read_stale(&self, mut visit: impl FnMut(&VaultPath, &str)) -> Result<()> {
        let stale = self.index.borrow().stale_notes();
        let learn = |place: usize, read: Result<&[u8]>| {
            let path = &stale[place].path;
            self.index.borrow_mut().learn(path, read, |text| {
                visit(path, text);
                is_roadmap(text)
            });
        };
        read_each(self.vault(), &stale, Phase::Reading, learn).await
    }

    /// One note, fresh from the disk.
    pub(super) async fn read_note(&self, path: &VaultPath) -> Result<String> {
        let missing = || Problem::usage("There is no such note.").at(path);
        let bytes = self.vault().read_file(path, limits::FILE_BYTES).await?.ok_or_else(missing)?;
        decode(&bytes).map(str::to_owned).map_err(|problem| problem.at(path))
    }

    /// Those of `paths` that the last listing had, in the same order.
    pub(super) fn files_at<'a>(&self, paths: impl IntoIterator<Item = &'a VaultPath>) -> Vec<FileInfo> {
        let index = self.index.borrow();
        paths.into_iter().filter_map(|path| index.get(path)).map(|entry| entry.file.clone()).collect()
    }
}
