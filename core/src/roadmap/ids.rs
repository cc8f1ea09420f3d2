//! Ids for notes that a roadmap is about to make topics.

use std::collections::HashSet;

use crate::fingerprint::Fingerprint;
use crate::index::{Content, Index};
use crate::path::VaultPath;
use crate::topic::TopicId;

const WORDS_KEPT: usize = 5;

pub struct NewIds {
    taken: HashSet<TopicId>,
}

impl NewIds {
    pub fn new(index: &Index) -> Self {
        let mut taken = HashSet::new();
        for note in index.notes() {
            taken.extend(note.content.id().cloned());
            if let Content::Topic(topic) = &note.content {
                taken.extend(topic.aliases.iter().cloned());
            }
        }
        Self { taken }
    }

    /// Such as `T-loops-3fa2c1`: readable, the same each time, and unlike that of a namesake elsewhere.
    pub fn for_note(&mut self, path: &VaultPath) -> TopicId {
        let speaks_for_folder = ["readme", "index"].iter().any(|name| path.stem().eq_ignore_ascii_case(name));
        let name = if speaks_for_folder { path.parent().name().to_owned() } else { path.stem().to_owned() };
        let words =
            name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let slug: String = words.take(WORDS_KEPT).map(|word| word.to_ascii_lowercase() + "-").collect();
        let mut fingerprint = Fingerprint::of(path.as_str());
        loop {
            let id = TopicId::new(&format!("T-{slug}{}", &fingerprint.short()[..6]));
            if self.taken.insert(id.clone()) {
                return id;
            }
            fingerprint = Fingerprint::of(fingerprint.to_string());
        }
    }
}
