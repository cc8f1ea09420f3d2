//! Joins what a folder's notes have, state and are numbered into one graph without cycles.

use std::collections::{HashMap, HashSet};

use super::sequence::{Role, Sequence};
use super::stated::Place;
use super::{DraftRequest, Source};
use crate::graph::Graph;
use crate::index::{Curriculum, Names};
use crate::path::VaultPath;
use crate::problem::Problem;
use crate::text::excerpt;
use crate::topic::{Reference, TopicId};

/// Why one note needs another. In a cycle, the earlier of these gives way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Numbered,
    GoesWith,
    Stated(Place),
    Written,
}

impl Reason {
    fn weight(self) -> u64 {
        match self {
            Self::Numbered | Self::GoesWith => 1,
            Self::Stated(_) => 1 << 12,
            Self::Written => 1 << 24,
        }
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Numbered => "numbered just before it",
            Self::GoesWith => "the lesson in its folder",
            Self::Stated(Place::Text) => "linked under its prerequisites",
            Self::Stated(Place::Property) => "named in its prerequisites property",
            Self::Written => "already in its depends_on",
        }
    }
}

/// The drafted notes come first among its vertices, and then the vault's other topics.
pub struct Drafter<'a> {
    curriculum: &'a Curriculum,
    names: &'a Names,
    pub(super) sources: &'a [Source],
    places: HashMap<&'a VaultPath, usize>,
    pub(super) sequence: Sequence,
    pub(super) needs: Vec<Vec<(usize, Reason)>>,
    /// What each note names that is no topic. An import leaves it as it is.
    pub(super) assumed: Vec<Vec<&'a Reference>>,
    pub(super) is_drafted: Vec<bool>,
    pub(super) warnings: Vec<Problem>,
}

impl<'a> Drafter<'a> {
    /// `sources` are in natural order.
    pub fn new(
        folder: &VaultPath,
        sources: &'a [Source],
        curriculum: &'a Curriculum,
        names: &'a Names,
    ) -> Self {
        let files: Vec<_> = sources.iter().map(|source| &source.file).collect();
        Self {
            curriculum,
            names,
            sources,
            places: files.iter().map(|file| &file.path).zip(0..).collect(),
            sequence: Sequence::of(folder, &files),
            needs: Vec::new(),
            assumed: vec![Vec::new(); sources.len()],
            is_drafted: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn wire(&mut self, request: &DraftRequest) {
        self.needs = (0..self.sources.len()).map(|note| self.needs_of(note)).collect();
        let roles = &self.sequence.roles;
        self.is_drafted = roles.iter().map(|role| request.supporting || *role == Role::Lesson).collect();
        // A note that states a prerequisite, or is one, is meant to be learned.
        for (note, needs) in self.needs.iter().enumerate() {
            for &(needed, _) in needs.iter().filter(|(_, reason)| *reason != Reason::GoesWith) {
                self.is_drafted[note] = true;
                self.is_drafted.get_mut(needed).into_iter().for_each(|is_drafted| *is_drafted = true);
            }
        }
        self.untangle();
    }

    fn needs_of(&mut self, note: usize) -> Vec<(usize, Reason)> {
        let Source { file, written, stated, .. } = &self.sources[note];
        let mut needs = Vec::new();
        let is_guess = |topic: usize| self.curriculum.topics()[topic].guessed_prerequisites;
        for reference in written.iter().filter(|_| !self.curriculum.at(&file.path).is_some_and(is_guess)) {
            let needed = match reference.link_target() {
                Some(target) => self.names.resolve(target, &file.path).and_then(|path| self.vertex_at(path)),
                None => self.curriculum.with_id(reference.as_str()).map(|topic| self.vertex_of(topic)),
            };
            match needed {
                Some(needed) => needs.push((needed, Reason::Written)),
                None => self.assumed[note].push(reference),
            }
        }
        let mut targets = HashSet::new();
        for (target, place) in stated.iter().filter(|(target, _)| targets.insert(target)) {
            let readings = [target.clone(), format!("{target}/README"), format!("{target}/index")];
            let Some(path) = readings.iter().find_map(|target| self.linked(target, &file.path)) else {
                let message =
                    format!("Its prerequisite \"{}\" is no note, and was left out.", excerpt(target));
                self.warnings
                    .push(Problem::invalid(message).at(&file.path).hint("Link to a note, and draft again."));
                continue;
            };
            match self.vertex_at(path) {
                Some(needed) => needs.extend((needed != note).then_some((needed, Reason::Stated(*place)))),
                None => self.warnings.push(
                    Problem::invalid(format!("Its prerequisite {path} is neither in the draft nor a topic."))
                        .at(&file.path)
                        .hint("Adopt that note, and draft again."),
                ),
            }
        }
        needs.extend(self.sequence.follows[note].iter().map(|&before| (before, Reason::Numbered)));
        if let Role::Supporting(Some(lesson)) = self.sequence.roles[note] {
            needs.push((lesson, Reason::GoesWith));
        }
        let mut seen = HashSet::new();
        needs.retain(|(needed, _)| seen.insert(*needed));
        needs
    }

    /// In a course, a link means the note beside it rather than its namesake at the vault's root.
    fn linked(&self, target: &str, from: &VaultPath) -> Option<&'a VaultPath> {
        self.names.resolve(&format!("./{target}"), from).or_else(|| self.names.resolve(target, from))
    }

    fn vertex_at(&self, path: &VaultPath) -> Option<usize> {
        self.places.get(path).copied().or_else(|| Some(self.sources.len() + self.curriculum.at(path)?))
    }

    fn vertex_of(&self, topic: usize) -> usize {
        self.places.get(&self.curriculum.topics()[topic].path).copied().unwrap_or(self.sources.len() + topic)
    }

    /// The id, if it has one yet, and the title.
    pub(super) fn named(&self, vertex: usize) -> (Option<&'a TopicId>, &'a str) {
        match self.sources.get(vertex) {
            Some(source) => (source.id.as_ref(), &source.title),
            None => {
                let topic = &self.curriculum.topics()[vertex - self.sources.len()];
                (Some(&topic.id), &topic.title)
            }
        }
    }

    pub(super) fn graph(&self) -> Graph {
        let own = self.needs.iter().map(|needs| needs.iter().map(|(needed, _)| *needed).collect());
        let vault = self.curriculum.graph();
        let others =
            (0..vault.len()).map(|topic| vault.needs(topic).iter().map(|&n| self.vertex_of(n)).collect());
        Graph::new(own.chain(others).collect())
    }

    fn untangle(&mut self) {
        let edges = self.needs.iter().enumerate();
        let reasons: HashMap<_, _> = edges
            .flat_map(|(note, needs)| needs.iter().map(move |&(needed, why)| ((note, needed), why)))
            .collect();
        // The edges of other topics are not the draft's to cut.
        let (_, cut) =
            self.graph().untangled(|a, b| reasons.get(&(a, b)).map_or(1 << 44, |why| why.weight()));
        for &(note, needed) in cut.iter().filter(|(note, _)| self.is_drafted.get(*note) == Some(&true)) {
            let (title, why) = (excerpt(self.named(needed).1), reasons[&(note, needed)].words());
            let message =
                format!("\"{title}\" ({why}) would close a cycle, so it is not among its prerequisites.");
            self.warnings.push(Problem::invalid(message).at(&self.sources[note].file.path));
        }
        for (note, needs) in self.needs.iter_mut().enumerate() {
            needs.retain(|&(needed, _)| cut.binary_search(&(note, needed)).is_err());
        }
    }
}
