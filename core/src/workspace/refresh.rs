//! Keeps the index current.

use std::rc::Rc;

use super::Workspace;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::{Cache, Curriculum, Entry, Index, is_backup};
use crate::note::SharedHeadings;
use crate::vault::{FileInfo, Phase, Shell};

/// The plugin's index lives on in memory, so one edited note is not worth writing it all out.
const PLUGIN_CHANGES_PER_SAVE: usize = 50;

impl Workspace {
    /// For vault events. The note is read again by whatever needs it next.
    pub fn touch(&self, path: VaultPath) {
        self.dirty.borrow_mut().push(path);
    }

    /// Brings the index up to date, reading only the notes that changed.
    pub async fn refresh(&self) -> Result<Rc<Curriculum>> {
        let is_first = !self.has_loaded_cache.get();
        let curriculum = self.refresh_quietly().await?;
        let saves_any = is_first || self.host().shell == Shell::Terminal;
        let changes = if saves_any { 1 } else { PLUGIN_CHANGES_PER_SAVE };
        if let Some(bytes) = Cache::take_unsaved(&self.index, changes, self.pacer()).await {
            self.write_cache("index", &bytes).await;
        }
        Ok(curriculum)
    }

    /// A cache that cannot be written only costs time.
    pub async fn write_cache(&self, extension: &str, bytes: &[u8]) {
        let (vault, path) = (self.vault(), Cache::path(self.host(), extension));
        let ignore = path.parent().join(".gitignore");
        if vault.require_inside(&[&path, &ignore]).await.is_err() {
            return;
        }
        let files = vault.list_own(&path.parent()).await.unwrap_or_default();
        if !files.iter().any(|entry| entry.name == ignore.name() && entry.size > 0) {
            vault.write(&ignore, b"*\n", false).await.ok();
        }
        vault.write(&path, bytes, false).await.ok();
    }

    /// For previews and dry runs, which write nothing at all.
    pub async fn refresh_quietly(&self) -> Result<Rc<Curriculum>> {
        self.list().await?;
        self.read_stale(|_, _| {}).await?;
        self.let_shell_paint().await?;
        let curriculum = Index::paced_curriculum(&self.index, self.pacer()).await;
        self.let_shell_paint().await.map(|()| curriculum)
    }

    /// Reads every note, trusting no time stamp, and shows `visit` those that are text.
    pub async fn reread_all(&self, visit: impl FnMut(&VaultPath, &str)) -> Result<()> {
        self.list().await?;
        self.index.borrow_mut().touch_all();
        self.read_stale(visit).await
    }

    /// Brings the index's files and folders up to date, and reads no note.
    pub async fn list(&self) -> Result<()> {
        if !self.has_loaded_cache.replace(true)
            && let Ok(Some(bytes)) = self.vault().read_own(&Cache::path(self.host(), "index")).await
        {
            self.index.replace(Cache::load(&bytes, self.pacer()).await);
        }
        self.mark_stale(self.dirty.take()).await;
        self.let_shell_paint().await?;
        let listing = self.vault().list().await.map_err(|fault| fault.explain("list", &VaultPath::root()))?;
        self.let_shell_paint().await?;
        Index::follow(&self.index, listing, self.pacer()).await;
        self.let_shell_paint().await
    }

    pub(super) async fn mark_stale(&self, paths: Vec<VaultPath>) {
        let (count, mut paths) = (paths.len(), paths.into_iter());
        self.pacer()
            .each(count, &mut |_| paths.next().map_or((), |path| self.index.borrow_mut().touch(&path)))
            .await;
    }

    /// Shows `visit` each of the learner's notes, as of the last listing, and lets the shell paint.
    pub async fn each_note(&self, visit: &mut dyn FnMut(&Index, &Entry)) {
        let count = self.index().entries().len();
        let step = &mut |position: usize| {
            let index = self.index();
            if let Some(entry) = index.entries().get(position).filter(|entry| entry.is_note()) {
                visit(&index, entry);
            }
        };
        self.pacer().each(count, step).await;
    }

    /// As far as the index has read the notes. A copy of a note does not count.
    pub async fn shared_headings(&self) -> SharedHeadings {
        let mut headings = SharedHeadings::default();
        self.each_note(&mut |index, Entry { file, heading, .. }| {
            if let Some(heading) =
                heading.as_ref().filter(|_| !index.is_conflict_copy(&file.path) && !is_backup(&file.path))
            {
                headings.add(&file.path, heading);
            }
        })
        .await;
        headings
    }

    /// Tells the index what a feature has just read in a note.
    pub fn learn(&self, path: &VaultPath, bytes: &[u8]) {
        self.index.borrow_mut().learn(path, Ok(bytes), self.is_roadmap);
    }

    /// Reads the notes that the last listing showed to be new or changed, and shows `visit` those that are text.
    pub async fn read_stale(&self, mut visit: impl FnMut(&VaultPath, &str)) -> Result<()> {
        // Another plugin's settings that cannot be read must not stop the day's study.
        if let Ok(templates) = self.template_folders().await {
            self.index.borrow_mut().use_templates(templates);
        }
        let stale = self.index.borrow().stale_notes();
        let learn = |number: usize, read: Result<&[u8]>| {
            let path = &stale[number].path;
            self.index.borrow_mut().learn(path, read, |text| {
                visit(path, text);
                (self.is_roadmap)(text)
            });
        };
        self.read_each(&stale, Phase::Reading, learn).await
    }

    /// A file that the last listing lacked has no size, and is found to be gone when it is read.
    pub fn file_at(&self, path: &VaultPath) -> FileInfo {
        let unlisted = || FileInfo { path: path.clone(), modified: 0.0, size: 0, read_only: false };
        self.index().get(path).map_or_else(unlisted, |entry| entry.file.clone())
    }

    /// Those of `paths` that the last listing had, in the same order.
    pub fn files_at<'a>(&self, paths: impl IntoIterator<Item = &'a VaultPath>) -> Vec<FileInfo> {
        let index = self.index.borrow();
        paths.into_iter().filter_map(|path| index.get(path)).map(|entry| entry.file.clone()).collect()
    }
}
