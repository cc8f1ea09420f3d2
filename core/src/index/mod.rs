//! The vault's files and topics: a cache that the notes can always rebuild.

mod cache;
mod curriculum;
mod names;
pub mod scan;

pub use cache::Cache;
pub use curriculum::Curriculum;
pub use names::Names;

use std::cell::OnceCell;
use std::rc::Rc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::note::{Note, decode, may_have_own_key};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::sorting::Arrange;
use crate::text::natural_order;
use crate::topic::{Topic, TopicId};
use crate::vault::{FileInfo, Listing};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub file: FileInfo,
    pub content: Content,
    pub is_roadmap: bool,
    /// Differs whenever the file may have changed, so that other caches can follow this one.
    #[serde(skip)]
    pub revision: u64,
    #[serde(skip)]
    stale: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Plain,
    Topic(Rc<Topic>),
    /// A topic that can no longer be read.
    Broken(Box<(TopicId, Problem)>),
    /// A note that could not be read, and is not known to be a topic.
    Unreadable(Box<Problem>),
}

impl Content {
    /// `text` is what decoding `bytes` gave.
    fn of(path: &VaultPath, bytes: &[u8], text: Result<&str>) -> Self {
        let read = |text| {
            if may_have_own_key(text, "palee_") { Topic::read(&Note::parse(text)?, path) } else { Ok(None) }
        };
        match text.and_then(read) {
            Ok(topic) => topic.map_or(Self::Plain, |topic| Self::Topic(Rc::new(topic))),
            Err(problem) => TopicId::salvage(&String::from_utf8_lossy(bytes))
                .map_or(Self::Plain, |id| Self::Broken(Box::new((id, problem.at(path))))),
        }
    }

    pub fn id(&self) -> Option<&TopicId> {
        match self {
            Self::Topic(topic) => Some(&topic.id),
            Self::Broken(broken) => Some(&broken.0),
            Self::Plain | Self::Unreadable(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Index {
    /// In natural order.
    entries: Vec<Entry>,
    places: HashMap<VaultPath, usize>,
    folders: Vec<VaultPath>,
    unlisted: Vec<Problem>,
    revision: u64,
    /// How many entries differ from the saved cache.
    unsaved: usize,
    curriculum: OnceCell<Rc<Curriculum>>,
    names: OnceCell<Rc<Names>>,
}

impl Index {
    /// Notes and YAML files, in natural order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn notes(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.file.path.has_extension("md"))
    }

    pub fn get(&self, path: &VaultPath) -> Option<&Entry> {
        self.places.get(path).map(|&place| &self.entries[place])
    }

    /// Every visible folder but the root, in no order.
    pub fn folders(&self) -> &[VaultPath] {
        &self.folders
    }

    /// Folders that could not be listed.
    pub fn unlisted(&self) -> &[Problem] {
        &self.unlisted
    }

    /// Topics whose notes can no longer be read, with the cause.
    pub fn broken(&self) -> impl Iterator<Item = &(TopicId, Problem)> {
        self.entries.iter().filter_map(|entry| match &entry.content {
            Content::Broken(broken) => Some(&**broken),
            _ => None,
        })
    }

    /// The same `Rc` for as long as no topic and no path changes.
    pub fn curriculum(&self) -> Rc<Curriculum> {
        let topics = self.entries.iter().filter_map(|entry| match &entry.content {
            Content::Topic(topic) => Some(Rc::clone(topic)),
            _ => None,
        });
        Rc::clone(self.curriculum.get_or_init(|| Rc::new(Curriculum::new(topics.collect(), || self.names()))))
    }

    pub fn names(&self) -> Rc<Names> {
        Rc::clone(self.names.get_or_init(|| Rc::new(Names::new(self.notes().map(|entry| &entry.file.path)))))
    }

    /// Marks a file to be read again, whatever its time and size say.
    pub fn touch(&mut self, path: &VaultPath) {
        if let Some(&place) = self.places.get(path) {
            self.mark_stale(place);
        }
    }

    pub fn touch_all(&mut self) {
        (0..self.entries.len()).for_each(|place| self.mark_stale(place));
    }

    fn mark_stale(&mut self, place: usize) {
        self.revision += 1;
        (self.entries[place].stale, self.entries[place].revision) = (true, self.revision);
    }

    /// Follows a listing. New and changed notes are stale until [`Self::learn`] is told of them.
    pub fn reconcile(&mut self, listing: Listing) {
        let known = self.entries.len();
        let mut listed = vec![false; known];
        for file in listing.files.into_iter().filter(|file| !file.path.is_hidden()) {
            let place = match self.places.get(&file.path) {
                Some(&place) => {
                    listed[place] = true;
                    if self.entries[place].file == file {
                        continue;
                    }
                    self.entries[place].file = file;
                    place
                }
                None => {
                    self.entries.push(Entry {
                        file,
                        content: Content::Plain,
                        is_roadmap: false,
                        revision: 0,
                        stale: true,
                    });
                    self.entries.len() - 1
                }
            };
            self.mark_stale(place);
        }
        let gone = listed.iter().filter(|listed| !**listed).count();
        if gone > 0 || self.entries.len() > known {
            let mut listed = listed.into_iter();
            self.entries.retain(|_| listed.next().unwrap_or(true));
            self.entries.arrange_by(|a, b| natural_order(a.file.path.as_str(), b.file.path.as_str()));
            self.unsaved += gone;
            self.find_places();
        }
        self.folders = listing.folders;
        self.folders.retain(|folder| !folder.is_root() && !folder.is_hidden());
        self.unlisted = listing.unreadable;
    }

    fn find_places(&mut self) {
        self.places =
            self.entries.iter().enumerate().map(|(place, entry)| (entry.file.path.clone(), place)).collect();
        (self.curriculum, self.names) = Default::default();
    }

    pub fn stale_notes(&self) -> Vec<FileInfo> {
        self.notes().filter(|entry| entry.stale).map(|entry| entry.file.clone()).collect()
    }

    /// `is_roadmap` is shown the note if it is text.
    pub fn learn(&mut self, path: &VaultPath, read: Result<&[u8]>, is_roadmap: impl FnOnce(&str) -> bool) {
        let Some(entry) = self.places.get(path).map(|&place| &mut self.entries[place]) else { return };
        // A disk that failed may work next time.
        entry.stale = read.as_ref().is_err_and(|problem| problem.kind != ProblemKind::Usage);
        entry.is_roadmap = false;
        let content = match (read, entry.content.id()) {
            (Ok(bytes), _) => {
                let text = decode(bytes);
                entry.is_roadmap = text.as_deref().is_ok_and(is_roadmap);
                Content::of(path, bytes, text)
            }
            (Err(problem), Some(id)) => Content::Broken(Box::new((id.clone(), problem))),
            (Err(problem), None) => Content::Unreadable(Box::new(problem)),
        };
        if content != entry.content {
            self.curriculum.take();
        }
        entry.content = content;
        self.unsaved += 1;
    }
}
