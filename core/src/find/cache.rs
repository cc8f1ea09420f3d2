//! Keeps the search index between calls of the terminal. The plugin's lives on in memory.

use super::Search;
use super::index::SearchIndex;
use crate::base::encoding::decode_lossy;
use crate::index::Cache;
use crate::topic::TopicId;
use crate::vault::Shell;
use crate::workspace::Workspace;

const EXTENSION: &str = "search";
/// Writing the whole index out costs about as much as reading one in so many notes again.
const NOTES_PER_UNSAVED: usize = 100;

#[derive(Default)]
pub struct CacheState {
    has_looked: bool,
    /// A vault without topics gets no file, as with the index of topics.
    is_wanted: bool,
    /// How many notes have been read or forgotten since the cache was written.
    pub unsaved: usize,
}

impl CacheState {
    pub fn note_read(&mut self, bytes: &[u8]) {
        let is_topic = || {
            memchr::memmem::find(bytes, b"palee_id").is_some()
                && TopicId::salvage(&decode_lossy(bytes)).is_some()
        };
        self.is_wanted = self.is_wanted || is_topic();
        self.unsaved += 1;
    }
}

impl Search {
    /// Comes after a listing, which tells the notes that have changed since.
    pub(super) async fn load_cache(&self, workspace: &Workspace) {
        let host = workspace.host();
        if host.shell != Shell::Terminal || std::mem::replace(&mut self.0.borrow_mut().cache.has_looked, true)
        {
            return;
        }
        let bytes = workspace.read_own(&Cache::path(host, EXTENSION)).await.ok().flatten();
        if let Some(index) = bytes.and_then(|bytes| SearchIndex::from_bytes(&bytes, &workspace.index())) {
            let memory = &mut *self.0.borrow_mut();
            (memory.index, memory.cache.is_wanted) = (index, true);
        }
    }

    pub(super) async fn save_cache(&self, workspace: &Workspace) {
        let bytes = {
            let memory = &mut *self.0.borrow_mut();
            let is_due = memory.cache.unsaved > memory.index.document_count() / NOTES_PER_UNSAVED;
            if workspace.host().shell != Shell::Terminal || !memory.cache.is_wanted || !is_due {
                return;
            }
            memory.cache.unsaved = 0;
            memory.index.to_bytes(&workspace.index())
        };
        workspace.write_cache(EXTENSION, &bytes).await;
    }
}
