//! The vault's topics with their prerequisites resolved.

use std::cell::OnceCell;
use std::rc::Rc;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::Names;
use super::listing::positions_of;
use crate::base::path::VaultPath;
use crate::base::text::fold;
use crate::graph::Graph;
use crate::topic::{Reference, Topic, TopicId};
use crate::vault::Pacer;

/// A topic's number is its place in [`Self::topics`], and is also its number in [`Self::graph`].
pub struct Curriculum {
    topics: Vec<Rc<Topic>>,
    by_id: HashMap<TopicId, usize>,
    by_path: HashMap<VaultPath, usize>,
    /// Only built for a vault that names prerequisites by link.
    names: Option<Rc<Names>>,
    graph: Graph,
    gates: OnceCell<Option<Graph>>,
    unknown: HashMap<usize, Vec<Reference>>,
    /// For each topic that shares its title, whether it shares its folder too.
    namesakes: OnceCell<HashMap<usize, bool>>,
}

impl Curriculum {
    pub(super) async fn new(topics: Vec<Rc<Topic>>, names: Option<Rc<Names>>, pacer: Pacer<'_>) -> Self {
        let count = topics.len();
        let (mut by_id, mut aliased) = (HashMap::with_capacity(count), Vec::new());
        let enter = &mut |number: usize| {
            // Of a note and its copies, the original is likely named for the title, or has the shortest name.
            let rank =
                |topic: &Topic| (fold(topic.path.stem()) != fold(&topic.title), topic.path.name().len());
            let topic = &topics[number];
            let holder = by_id.entry(topic.id.clone()).or_insert(number);
            if *holder != number && rank(topic) < rank(&topics[*holder]) {
                *holder = number;
            }
            aliased.extend(topic.aliases.iter().map(|alias| (alias.clone(), number)));
        };
        pacer.each(count, enter).await;
        for (alias, number) in aliased {
            by_id.entry(alias).or_insert(number);
        }
        let mut curriculum = Self {
            by_path: positions_of(count, &|number| topics[number].path.clone(), pacer).await,
            names,
            topics,
            by_id,
            graph: Graph::default(),
            gates: OnceCell::new(),
            unknown: HashMap::new(),
            namesakes: OnceCell::new(),
        };
        let mut needs = Vec::with_capacity(count);
        pacer.each(count, &mut |number| needs.push(curriculum.link(number))).await;
        curriculum.graph = Graph::new(needs);
        curriculum
    }

    /// Gives the topics that one needs, and notes those of its prerequisites that are none.
    fn link(&mut self, number: usize) -> Vec<usize> {
        let topic = &self.topics[number];
        let mut needs = Vec::with_capacity(topic.prerequisites.len());
        for reference in &topic.prerequisites {
            match self.resolve(reference, &topic.path) {
                Some(needed) => needs.push(needed),
                None => self.unknown.entry(number).or_default().push(reference.clone()),
            }
        }
        if needs.len() > 1 {
            let mut seen = HashSet::new();
            needs.retain(|needed| seen.insert(*needed));
        }
        needs
    }

    /// In the natural order of their paths.
    pub fn topics(&self) -> &[Rc<Topic>] {
        &self.topics
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Only if they differ from the stated prerequisites.
    pub(super) fn gates(&self) -> Option<&Graph> {
        self.gates.get_or_init(|| super::gates::past_archived(self)).as_ref()
    }

    /// By id or alias.
    pub fn with_id(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// The aliases that mean this topic and no other. The log may know it by them.
    pub fn former_ids(&self, number: usize) -> impl Iterator<Item = &TopicId> {
        let topic = &self.topics[number];
        topic.aliases.iter().filter(move |id| **id != topic.id && self.with_id(id.as_str()) == Some(number))
    }

    /// Every id under which the log may know the topic whose present id is `id`.
    pub fn logged_ids<'a>(&'a self, id: &'a TopicId) -> impl Iterator<Item = &'a TopicId> {
        self.with_id(id.as_str()).into_iter().flat_map(|number| self.former_ids(number)).chain([id])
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

    /// What tells a topic from others of its title, if there are any: its folder, else its whole path.
    pub fn place_of(&self, topic: usize) -> Option<VaultPath> {
        let shares_folder = *Pacer::at_once(async |pacer| self.namesakes(pacer).await).get(&topic)?;
        let path = &self.topics[topic].path;
        Some(
            Some(path.parent())
                .filter(|folder| !shares_folder && !folder.is_root())
                .unwrap_or_else(|| path.clone()),
        )
    }

    /// Whoever can pause calls this before [`Self::place_of`], which cannot.
    pub async fn namesakes(&self, pacer: Pacer<'_>) -> &HashMap<usize, bool> {
        if let Some(namesakes) = self.namesakes.get() {
            return namesakes;
        }
        let count = self.topics.len();
        let (mut first_with, mut first_in, mut namesakes) =
            (HashMap::with_capacity(count), HashMap::new(), HashMap::new());
        let compare = &mut |number: usize| {
            let first = *first_with.entry(fold(&self.topics[number].title)).or_insert(number);
            for namesake in [first, number].into_iter().filter(|_| first != number) {
                let neighbour =
                    *first_in.entry((first, self.topics[namesake].path.parent())).or_insert(namesake);
                for topic in [neighbour, namesake] {
                    *namesakes.entry(topic).or_default() |= neighbour != namesake;
                }
            }
        };
        pacer.each(count, compare).await;
        self.namesakes.get_or_init(|| namesakes)
    }

    /// The prerequisites of a topic that are no topics.
    pub fn unknown_prerequisites(&self, topic: usize) -> &[Reference] {
        self.unknown.get(&topic).map_or(&[], Vec::as_slice)
    }
}
