//! What a note remembers of the roadmap entries that were imported into it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{TopicId, keys};
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::text::fold;
use crate::note::Note;

const DIGITS: usize = 8;

/// A short fingerprint of a name, whatever its letter case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NameMark(u32);

impl NameMark {
    pub fn of(name: &str) -> Self {
        Self::parse(&Fingerprint::of(fold(name)).short()[..DIGITS]).unwrap_or(Self(0))
    }

    fn parse(digits: &str) -> Option<Self> {
        u32::from_str_radix(digits, 16).ok().map(Self)
    }
}

impl fmt::Display for NameMark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:08x}", self.0)
    }
}

/// One roadmap's entry as it was last imported. The note keeps it, so that it reaches every device.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ImportedEntry {
    /// The roadmap's own id, which other roadmaps may use too.
    pub id: TopicId,
    pub track: NameMark,
    pub title: NameMark,
    pub path: NameMark,
}

impl ImportedEntry {
    pub fn new(id: &TopicId, track: NameMark, title: &str, path: &VaultPath) -> Self {
        Self { id: id.clone(), track, title: NameMark::of(title), path: NameMark::of(path.as_str()) }
    }

    /// One for each track. An item that makes no sense is passed over.
    pub fn all_in(note: &Note) -> Vec<Self> {
        let items = note.property(keys::ENTRIES).map(|node| node.items()).unwrap_or_default();
        items.iter().filter_map(|item| Self::parse(item)).collect()
    }

    fn parse(item: &str) -> Option<Self> {
        let (id, marks) = item.rsplit_once(' ').filter(|(_, marks)| marks.len() == 3 * DIGITS)?;
        let mark = |place: usize| NameMark::parse(marks.get(place * DIGITS..(place + 1) * DIGITS)?);
        Some(Self { id: TopicId::new(id), track: mark(0)?, title: mark(1)?, path: mark(2)? })
    }
}

impl fmt::Display for ImportedEntry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}{}{}", self.id, self.track, self.title, self.path)
    }
}
