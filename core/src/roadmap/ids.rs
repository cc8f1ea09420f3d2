//! Ids for notes that a roadmap is about to make topics.

use std::collections::HashSet;

use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::index::{Content, Index};
use crate::topic::TopicId;

const WORDS_KEPT: usize = 5;

#[derive(Clone)]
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

    /// Keeps `ids` from being given out.
    pub fn reserve(&mut self, ids: impl IntoIterator<Item = TopicId>) {
        self.taken.extend(ids);
    }

    /// A roadmap's own id, unless it means something else in the vault.
    pub fn take(&mut self, id: &TopicId) -> Option<TopicId> {
        self.taken.insert(id.clone()).then(|| id.clone())
    }

    /// An unused id such as `T-loops-3fa2c1`, made from the path: the same each time, and different for notes
    /// of one name in different folders.
    pub fn for_note(&mut self, path: &VaultPath) -> TopicId {
        let name = path.subject();
        let words =
            name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let slug: String = words.take(WORDS_KEPT).map(|word| word.to_ascii_lowercase() + "-").collect();
        let mut fingerprint = Fingerprint::of(path.as_str());
        loop {
            let id = TopicId::new(&format!("T-{slug}{}", &fingerprint.short()[..6]));
            if id.is_generated() && self.taken.insert(id.clone()) {
                return id;
            }
            fingerprint = Fingerprint::of(fingerprint.to_string());
        }
    }
}
