//! The index on disk, one file for each device and shell. It may be deleted at any moment.

use super::{Entry, Index};
use crate::fingerprint::Fingerprint;
use crate::path::VaultPath;
use crate::vault::{Host, Shell, own_folder};

/// Raise the number whenever an entry changes its shape or its meaning.
const VERSION: &str = concat!("palee index 1, ", env!("CARGO_PKG_VERSION"), "\n");

pub struct Cache;

impl Cache {
    pub fn path(host: &Host) -> VaultPath {
        let shell = if host.shell == Shell::Plugin { "plugin" } else { "terminal" };
        own_folder("cache").join(&format!("{}-{shell}.index", Fingerprint::of(&host.device).short()))
    }

    /// A cache of another version, or one that was cut off, is an empty index.
    pub fn load(bytes: &[u8]) -> Index {
        let entries =
            bytes.strip_prefix(VERSION.as_bytes()).and_then(|bytes| postcard::from_bytes(bytes).ok());
        let mut index = Index { entries: entries.unwrap_or_default(), ..Index::default() };
        index.find_places();
        index
    }

    /// The bytes to save, if at least `changes` entries have changed. A vault without topics gets no file.
    pub fn take_unsaved(index: &mut Index, changes: usize) -> Option<Vec<u8>> {
        if index.unsaved < changes || !index.entries.iter().any(|entry| entry.content.id().is_some()) {
            return None;
        }
        index.unsaved = 0;
        let is_current = |entry: &&Entry| !entry.stale || !entry.file.path.has_extension("md");
        let current: Vec<_> = index.entries.iter().filter(is_current).collect();
        postcard::to_extend(&current, VERSION.as_bytes().to_vec()).ok()
    }
}
