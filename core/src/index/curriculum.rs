//! The vault's topics with their prerequisites resolved.

use std::rc::Rc;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::Names;
use crate::graph::Graph;
use crate::path::VaultPath;
use crate::topic::{Reference, Topic, TopicId};

/// A topic's number is its place in [`Self::topics`], and is also its number in [`Self::graph`].
pub struct Curriculum {
    topics: Vec<Rc<Topic>>,
    by_id: HashMap<TopicId, usize>,
    by_path: HashMap<VaultPath, usize>,
    /// Only built for a vault that names prerequisites by link.
    names: Option<Rc<Names>>,
    graph: Graph,
    unknown: HashMap<usize, Vec<Reference>>,
}

impl Curriculum {
    pub(super) fn new(topics: Vec<Rc<Topic>>, names: impl FnOnce() -> Rc<Names>) -> Self {
        let mut by_id = HashMap::with_capacity(topics.len());
        for (number, topic) in topics.iter().enumerate() {
            // Of a note and its copies, the one with the shortest name is likely the original.
            let holder = by_id.entry(topic.id.clone()).or_insert(number);
            if topic.path.name().len() < topics[*holder].path.name().len() {
                *holder = number;
            }
        }
        for (number, topic) in topics.iter().enumerate() {
            for alias in &topic.aliases {
                by_id.entry(alias.clone()).or_insert(number);
            }
        }
        let has_links =
            topics.iter().flat_map(|topic| &topic.prerequisites).any(|r| r.link_target().is_some());
        let mut curriculum = Self {
            by_path: topics.iter().enumerate().map(|(number, topic)| (topic.path.clone(), number)).collect(),
            names: has_links.then(names),
            topics,
            by_id,
            graph: Graph::default(),
            unknown: HashMap::new(),
        };
        curriculum.link();
        curriculum
    }

    fn link(&mut self) {
        let mut unknown = HashMap::<_, Vec<_>>::new();
        let needs = self.topics.iter().enumerate().map(|(number, topic)| {
            let mut needs = Vec::with_capacity(topic.prerequisites.len());
            for reference in &topic.prerequisites {
                match self.resolve(reference, &topic.path) {
                    Some(needed) => needs.push(needed),
                    None => unknown.entry(number).or_default().push(reference.clone()),
                }
            }
            if needs.len() > 1 {
                let mut seen = HashSet::new();
                needs.retain(|needed| seen.insert(*needed));
            }
            needs
        });
        self.graph = Graph::new(needs.collect());
        self.unknown = unknown;
    }

    /// In the natural order of their paths.
    pub fn topics(&self) -> &[Rc<Topic>] {
        &self.topics
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// By id or alias.
    pub fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    pub fn at(&self, path: &VaultPath) -> Option<usize> {
        self.by_path.get(path).copied()
    }

    /// The topic that one of the prerequisites of the topic at `from` means.
    pub fn resolve(&self, reference: &Reference, from: &VaultPath) -> Option<usize> {
        match reference.link_target() {
            Some(target) => self.at(self.names.as_ref()?.resolve(target, from)?),
            None => self.with_id(reference.as_str()),
        }
    }

    /// The prerequisites of a topic that are no topics.
    pub fn unknown_prerequisites(&self, topic: usize) -> &[Reference] {
        self.unknown.get(&topic).map_or(&[], Vec::as_slice)
    }
}
