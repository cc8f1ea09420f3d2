//! The vault's files and topics: a cache that the notes can always rebuild.

mod cache;
mod copies;
mod curriculum;
pub mod gates;
mod gathered;
mod listing;
mod names;
mod record;
mod scope;
mod scope_choice;
pub mod standing;
mod stored_scope;
mod templates;

pub use cache::Cache;
pub use copies::is_backup;
pub use curriculum::Curriculum;
pub use gathered::{Condition, Gathered};
pub use names::Names;
pub use record::RecordKind;
pub use scope::{Scope, ScopeEdit, ScopeName, ScopePart};
pub use scope_choice::ScopeChoice;
pub use standing::TopicState;
pub use templates::{TemplateFolders, is_a_template};

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use crate::base::encoding::decode_lossy;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, ProblemKind, Result};
use crate::note::{Displaced, Layout, Note, decode, first_heading, may_have_own_key};
use crate::topic::{Topic, TopicId};
use crate::vault::{FileInfo, Pacer};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub file: FileInfo,
    pub content: Content,
    pub is_roadmap: bool,
    /// The first of level 1.
    pub heading: Option<String>,
    /// Differs whenever the file may have changed, so that other caches can follow this one.
    #[serde(skip)]
    pub revision: u64,
    #[serde(skip)]
    stale: bool,
}

impl Entry {
    /// The learner's, and not known to be one of PALEE's records.
    pub fn is_note(&self) -> bool {
        self.file.path.has_extension("md") && !matches!(self.content, Content::Record(_))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Plain,
    Topic(Rc<Topic>),
    /// A topic that can no longer be read.
    Broken(Box<(TopicId, Problem)>),
    /// A note that could not be read, and is not known to be a topic.
    Unreadable(Box<Problem>),
    /// One of PALEE's own files.
    Record(RecordKind),
}

impl Content {
    /// `text` is what decoding `bytes` gave.
    fn of(path: &VaultPath, bytes: &[u8], text: Result<&str>) -> Self {
        if let Some(kind) =
            text.as_ref().map_or_else(|_| RecordKind::of(bytes), |text| RecordKind::of_text(text))
        {
            return Self::Record(kind);
        }
        let read = |text| {
            let may_be_topic = may_have_own_key(text, "palee_") || Displaced::hidden_in(text).is_some();
            if may_be_topic { Topic::read(&Note::parse(text)?, path) } else { Ok(None) }
        };
        match text.and_then(read) {
            Ok(topic) => topic.map_or(Self::Plain, |topic| Self::Topic(Rc::new(topic))),
            Err(problem) => TopicId::salvage(&decode_lossy(bytes))
                .map_or(Self::Plain, |id| Self::Broken(Box::new((id, problem.at(path))))),
        }
    }

    /// Why a note that is not known to be a topic could not be read, if it may well be read next time.
    pub fn disk_failure(&self) -> Option<&Problem> {
        let Self::Unreadable(problem) = self else { return None };
        (problem.kind == ProblemKind::Io).then_some(problem)
    }

    pub fn id(&self) -> Option<&TopicId> {
        match self {
            Self::Topic(topic) => Some(&topic.id),
            Self::Broken(broken) => Some(&broken.0),
            Self::Plain | Self::Unreadable(_) | Self::Record(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Index {
    /// In natural order.
    entries: Vec<Entry>,
    positions: HashMap<VaultPath, usize>,
    folders: Vec<VaultPath>,
    unlisted: Vec<Problem>,
    templates: TemplateFolders,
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
        self.entries.iter().filter(|entry| entry.is_note())
    }

    /// Wherever they lie, outside hidden folders.
    pub fn records(&self, kind: RecordKind) -> impl Iterator<Item = &FileInfo> {
        self.entries
            .iter()
            .filter(move |entry| matches!(entry.content, Content::Record(found) if found == kind))
            .map(|entry| &entry.file)
    }

    /// The folders that hold records, and no note of the learner's.
    pub fn record_folders(&self) -> HashSet<&str> {
        let (records, notes): (Vec<_>, _) =
            self.markdown().partition(|entry| matches!(entry.content, Content::Record(_)));
        let mut folders: HashSet<_> = records.iter().flat_map(|record| record.file.path.folders()).collect();
        if !folders.is_empty() {
            notes
                .iter()
                .flat_map(|note| note.file.path.folders())
                .for_each(|folder| _ = folders.remove(folder));
        }
        folders
    }

    fn markdown(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.file.path.has_extension("md"))
    }

    pub fn get(&self, path: &VaultPath) -> Option<&Entry> {
        self.positions.get(path).map(|&position| &self.entries[position])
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
            Content::Broken(broken) if !self.is_template(entry) => Some(&**broken),
            _ => None,
        })
    }

    /// The same `Rc` for as long as no topic and no path changes.
    pub fn curriculum(&self) -> Rc<Curriculum> {
        let build = || {
            let topics: Vec<_> = self.entries.iter().filter_map(|entry| self.topic_of(entry)).collect();
            let names = topics.iter().any(|topic| topic.has_linked_prerequisites()).then(|| self.names());
            Rc::new(Pacer::at_once(async |pacer| Curriculum::new(topics, names, pacer).await))
        };
        Rc::clone(self.curriculum.get_or_init(build))
    }

    /// The same, with pauses while it is built.
    pub async fn paced_curriculum(index: &RefCell<Self>, pacer: Pacer<'_>) -> Rc<Curriculum> {
        if let Some(curriculum) = index.borrow().curriculum.get() {
            return Rc::clone(curriculum);
        }
        let (count, mut topics, mut has_links) = (index.borrow().entries.len(), Vec::new(), false);
        let gather = &mut |position: usize| {
            let index = index.borrow();
            if let Some(topic) = index.topic_of(&index.entries[position]) {
                has_links |= topic.has_linked_prerequisites();
                topics.push(topic);
            }
        };
        pacer.each(count, gather).await;
        if has_links && index.borrow().names.get().is_none() {
            let paths = index.borrow().note_paths();
            let names = Names::new(&paths, pacer).await;
            index.borrow().names.get_or_init(|| Rc::new(names));
        }
        let names = has_links.then(|| index.borrow().names());
        let curriculum = Curriculum::new(topics, names, pacer).await;
        Rc::clone(index.borrow().curriculum.get_or_init(|| Rc::new(curriculum)))
    }

    fn topic_of(&self, entry: &Entry) -> Option<Rc<Topic>> {
        let Content::Topic(topic) = &entry.content else { return None };
        (!self.is_template(entry)).then(|| Rc::clone(topic))
    }

    /// Such a note is in no curriculum, even if it has an id.
    pub fn is_template(&self, entry: &Entry) -> bool {
        matches!(&entry.content, Content::Topic(topic) if topic.is_template)
            || self.templates.hold(&entry.file.path)
    }

    pub fn use_templates(&mut self, templates: TemplateFolders) {
        if templates != self.templates {
            self.templates = templates;
            self.curriculum.take();
        }
    }

    pub fn names(&self) -> Rc<Names> {
        let build = || Pacer::at_once(async |pacer| Names::new(&self.note_paths(), pacer).await);
        Rc::clone(self.names.get_or_init(|| Rc::new(build())))
    }

    fn note_paths(&self) -> Vec<VaultPath> {
        self.notes().map(|entry| entry.file.path.clone()).collect()
    }

    /// Marks a file to be read again, whatever its time and size say.
    pub fn touch(&mut self, path: &VaultPath) {
        if let Some(&position) = self.positions.get(path) {
            self.mark_stale(position);
        }
    }

    pub fn touch_all(&mut self) {
        (0..self.entries.len()).for_each(|position| self.mark_stale(position));
    }

    fn mark_stale(&mut self, position: usize) {
        self.revision += 1;
        (self.entries[position].stale, self.entries[position].revision) = (true, self.revision);
    }

    pub fn stale_notes(&self) -> Vec<FileInfo> {
        let stale = self.entries.iter().filter(|entry| entry.stale && entry.file.path.has_extension("md"));
        stale.map(|entry| entry.file.clone()).collect()
    }

    /// `is_roadmap` is shown the note if it is text.
    pub fn learn(&mut self, path: &VaultPath, read: Result<&[u8]>, is_roadmap: impl FnOnce(&str) -> bool) {
        let Some(entry) = self.positions.get(path).map(|&position| &mut self.entries[position]) else {
            return;
        };
        // A disk that failed may work next time.
        entry.stale = read.as_ref().is_err_and(|problem| problem.kind != ProblemKind::Usage);
        (entry.is_roadmap, entry.heading) = (false, None);
        let content = match (read, entry.content.id()) {
            (Ok(bytes), _) => {
                let text = decode(bytes);
                entry.is_roadmap = text.as_deref().is_ok_and(is_roadmap);
                let heading_in = |text: &str| first_heading(&text[Layout::of(text).ok()?.body..]);
                entry.heading = text.as_deref().ok().and_then(heading_in);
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
