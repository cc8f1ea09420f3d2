//! The parsed logs on disk, beside the index. It may be deleted at any moment.

use std::rc::Rc;

use super::Workspace;
use super::study_log::{ENTRIES_PER_PAUSE, LogFile, LogFiles};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::Cache;
use crate::log::LogEntry;

/// Raise the number whenever an entry changes its shape.
const VERSION: &str = concat!("palee log 5, ", env!("CARGO_PKG_VERSION"), "\n");

/// A file's path, time and size, and some of its entries. Each is unpacked between two pauses.
type Slice<E> = (VaultPath, f64, u64, E);

impl Workspace {
    /// Empty if it is of another version, or was cut off.
    pub(super) async fn load_log_cache(&self) -> Result<LogFiles> {
        let bytes = self.read_own(&Cache::path(self.host(), "log")).await.ok().flatten().unwrap_or_default();
        let (mut rest, mut files) =
            (bytes.strip_prefix(VERSION.as_bytes()).unwrap_or_default(), LogFiles::new());
        while let Ok((slice, after)) = postcard::take_from_bytes::<Option<Slice<Vec<Rc<LogEntry>>>>>(rest) {
            let Some((path, modified, size, entries)) = slice else { return Ok(files) };
            let file =
                files.entry(path).or_insert_with(|| Rc::new(LogFile { modified, size, entries: Vec::new() }));
            Rc::make_mut(file).entries.extend(entries);
            rest = after;
            self.let_shell_paint().await?;
        }
        Ok(LogFiles::new())
    }

    pub(super) async fn save_log_cache(&self, files: &LogFiles) -> Result<()> {
        let mut bytes = VERSION.as_bytes().to_vec();
        let mut pack = |slice: Option<Slice<&[Rc<LogEntry>]>>| {
            bytes.extend(postcard::to_allocvec(&slice).unwrap_or_default())
        };
        for (path, file) in files {
            for entries in file.entries.chunks(ENTRIES_PER_PAUSE) {
                self.let_shell_paint().await?;
                pack(Some((path.clone(), file.modified, file.size, entries)));
            }
        }
        pack(None);
        self.write_cache("log", &bytes).await;
        Ok(())
    }
}
