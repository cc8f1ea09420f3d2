//! The index on disk, one file for each device and shell. It may be deleted at any moment.

use std::cell::RefCell;

use super::listing::positions_of;
use super::{Entry, Index};
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::vault::{Host, Pacer, Shell, own_folder};

/// Raise the number whenever an entry changes its shape or its meaning.
const VERSION: &str = concat!("palee index 12, ", env!("CARGO_PKG_VERSION"), "\n");

const ENTRIES_PER_SLICE: usize = 1_000;

pub struct Cache;

impl Cache {
    pub fn path(host: &Host, extension: &str) -> VaultPath {
        let shell = if host.shell == Shell::Plugin { "plugin" } else { "terminal" };
        own_folder("cache").join(&format!("{}-{shell}.{extension}", Fingerprint::of(host.identity()).short()))
    }

    /// A cache of another version, or one that was cut off, is an empty index.
    pub async fn load(bytes: &[u8], pacer: Pacer<'_>) -> Index {
        let (mut rest, mut entries) =
            (bytes.strip_prefix(VERSION.as_bytes()).unwrap_or_default(), Vec::new());
        // It is written in slices, of which the last is empty.
        loop {
            let Ok((slice, after)) = postcard::take_from_bytes::<Vec<Entry>>(rest) else {
                return Index::default();
            };
            if slice.is_empty() {
                break;
            }
            rest = after;
            entries.extend(slice);
            pacer.after(entries.len()).await;
        }
        let positions =
            positions_of(entries.len(), &|position| entries[position].file.path.clone(), pacer).await;
        Index { entries, positions, ..Index::default() }
    }

    /// The bytes to save, if at least `changes` entries have changed. A vault without topics gets no file.
    pub async fn take_unsaved(index: &RefCell<Index>, changes: usize, pacer: Pacer<'_>) -> Option<Vec<u8>> {
        let has_topics = || index.borrow().entries.iter().any(|entry| entry.content.id().is_some());
        if index.borrow().unsaved < changes || !has_topics() {
            return None;
        }
        index.borrow_mut().unsaved = 0;
        let (count, mut bytes) = (index.borrow().entries.len(), VERSION.as_bytes().to_vec());
        let is_current = |entry: &&Entry| !entry.stale || !entry.file.path.has_extension("md");
        for start in (0..count).step_by(ENTRIES_PER_SLICE) {
            pacer.after(count).await;
            let entries = &index.borrow().entries[start..];
            let current: Vec<_> = entries.iter().take(ENTRIES_PER_SLICE).filter(is_current).collect();
            if !current.is_empty() {
                bytes = postcard::to_extend(&current, bytes).ok()?;
            }
        }
        postcard::to_extend(&Vec::<&Entry>::new(), bytes).ok()
    }
}
