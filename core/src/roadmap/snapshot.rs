//! What matching a roadmap needs of the index, which cannot be held across a pause.

use std::rc::Rc;

use foldhash::HashSet;

use super::NewIds;
use crate::base::path::VaultPath;
use crate::index::{Content, Curriculum, Index, Names};
use crate::topic::{Topic, TopicId};

pub struct Snapshot {
    pub curriculum: Rc<Curriculum>,
    pub names: Rc<Names>,
    pub folders: Vec<VaultPath>,
    /// Each note that has an id. Its topic is None if the note is broken.
    pub holders: Vec<(VaultPath, TopicId, Option<Rc<Topic>>)>,
    pub new_ids: NewIds,
    files: HashSet<VaultPath>,
}

impl Snapshot {
    pub fn of(index: &Index) -> Self {
        let holders = index.notes().filter_map(|note| {
            let topic = if let Content::Topic(topic) = &note.content { Some(Rc::clone(topic)) } else { None };
            Some((note.file.path.clone(), note.content.id()?.clone(), topic))
        });
        Self {
            curriculum: index.curriculum(),
            names: index.names(),
            folders: index.folders().to_vec(),
            holders: holders.collect(),
            new_ids: NewIds::new(index),
            files: index.entries().iter().map(|entry| entry.file.path.clone()).collect(),
        }
    }

    /// The note at this path, in any letter case.
    pub fn note_at(&self, path: &VaultPath) -> Option<VaultPath> {
        self.files.get(path).or_else(|| self.names.at(path)).cloned()
    }
}
