//! Builds a draft's graph of prerequisites, without cycles, from three sources: each note's `depends_on`, the
//! links that it states as prerequisites, and the numbering of the files.

use std::collections::{HashMap, HashSet};

use super::sequence::{Role, Sequence};
use super::stated::StatedIn;
use super::{DraftRequest, Source};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem};
use crate::base::text::excerpt;
use crate::course::roadmap_yaml::Ground;
use crate::graph::Graph;
use crate::index::{Curriculum, Names};
use crate::topic::{Reference, TopicId};

/// Why one note needs another, from the weakest reason to the strongest. A cycle is cut at its weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Numbered,
    ListedBefore,
    SupportsLesson,
    Stated(StatedIn),
    InPlan,
    InDependsOn,
}

impl Reason {
    /// Far apart, so that many weak edges are cut before one stronger edge.
    fn weight(self) -> u64 {
        match self {
            Self::Numbered | Self::ListedBefore | Self::SupportsLesson => 1,
            Self::Stated(_) | Self::InPlan => 1 << 12,
            Self::InDependsOn => 1 << 24,
        }
    }

    pub(super) fn ground(self) -> Ground {
        match self {
            Self::Numbered | Self::ListedBefore => Ground::Order,
            Self::InDependsOn => Ground::Note,
            _ => Ground::Stated,
        }
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Numbered => "numbered just before it",
            Self::ListedBefore => "listed just before it",
            Self::InPlan => "named in the plan",
            Self::SupportsLesson => "the lesson in its folder",
            Self::Stated(StatedIn::Text) => "linked under its prerequisites",
            Self::Stated(StatedIn::Property) => "named in its prerequisites property",
            Self::InDependsOn => "already in its depends_on",
        }
    }
}

/// A draft in progress. In its graph, `sources` are numbered first and the vault's topics after them.
pub struct Drafter<'a> {
    pub(super) curriculum: &'a Curriculum,
    names: &'a Names,
    pub(super) sources: &'a [Source],
    vertex_by_path: HashMap<&'a VaultPath, usize>,
    pub(super) sequence: Sequence,
    pub(super) needs: Vec<Vec<(usize, Reason)>>,
    /// For each note, the entries of its `depends_on` that name no topic. An import leaves them as they are.
    pub(super) assumed: Vec<Vec<&'a Reference>>,
    pub(super) is_drafted: Vec<bool>,
    pub(super) warnings: Vec<Problem>,
}

impl<'a> Drafter<'a> {
    pub fn new(
        sequence: Sequence,
        sources: &'a [Source],
        curriculum: &'a Curriculum,
        names: &'a Names,
    ) -> Self {
        Self {
            curriculum,
            names,
            sources,
            vertex_by_path: sources.iter().map(|source| &source.file.path).zip(0..).collect(),
            sequence,
            needs: Vec::new(),
            assumed: vec![Vec::new(); sources.len()],
            is_drafted: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Finds each note's prerequisites, decides which notes are drafted, and breaks cycles.
    pub fn wire(&mut self, request: &DraftRequest) {
        self.needs = (0..self.sources.len()).map(|note| self.needs_of(note)).collect();
        let roles = &self.sequence.roles;
        self.is_drafted = roles.iter().map(|role| request.supporting || *role == Role::Lesson).collect();
        // A note that states a prerequisite, or is one, is meant to be learned.
        for (note, needs) in self.needs.iter().enumerate() {
            for &(needed, _) in needs.iter().filter(|(_, reason)| *reason != Reason::SupportsLesson) {
                self.is_drafted[note] = true;
                self.is_drafted.get_mut(needed).into_iter().for_each(|is_drafted| *is_drafted = true);
            }
        }
        self.break_cycles();
    }

    fn needs_of(&mut self, note: usize) -> Vec<(usize, Reason)> {
        let Source { file, depends_on, stated, listed, .. } = &self.sources[note];
        let mut needs = Vec::new();
        let is_guess = |topic: usize| self.curriculum.topics()[topic].guessed_prerequisites;
        for reference in depends_on.iter().filter(|_| !self.curriculum.at(&file.path).is_some_and(is_guess)) {
            let needed = match reference.link_target() {
                Some(target) => self.names.resolve(target, &file.path).and_then(|path| self.vertex_at(path)),
                None => self.curriculum.with_id(reference.as_str()).map(|topic| self.vertex_of(topic)),
            };
            match needed {
                Some(needed) => needs.push((needed, Reason::InDependsOn)),
                None => self.assumed[note].push(reference),
            }
        }
        let mut targets = HashSet::new();
        for (target, stated_in) in stated.iter().filter(|(target, _)| targets.insert(target)) {
            let candidates = [target.clone(), format!("{target}/README"), format!("{target}/index")];
            let Some(path) = candidates.iter().find_map(|target| self.linked(target, &file.path)) else {
                let message =
                    format!("Its prerequisite \"{}\" is no note, and was left out.", excerpt(target));
                self.warnings.push(
                    Problem::invalid(Code::UnknownPrerequisite, message)
                        .at(&file.path)
                        .hint("Link to a note, and draft again."),
                );
                continue;
            };
            match self.vertex_at(path) {
                Some(needed) => {
                    needs.extend((needed != note).then_some((needed, Reason::Stated(*stated_in))))
                }
                None => self.warnings.push(
                    Problem::invalid(
                        Code::UnknownPrerequisite,
                        format!("Its prerequisite {path} is neither in the draft nor a topic."),
                    )
                    .at(&file.path)
                    .hint("Adopt that note, and draft again."),
                ),
            }
        }
        if let Some((item, outside)) = listed.as_deref() {
            let all = item.needs.iter().copied().chain(outside.iter().map(|&topic| self.vertex_of(topic)));
            needs.extend(all.filter(|needed| *needed != note).map(|needed| (needed, Reason::InPlan)));
        }
        let by_order = if listed.is_some() { Reason::ListedBefore } else { Reason::Numbered };
        needs.extend(self.sequence.follows[note].iter().map(|&before| (before, by_order)));
        if let Role::Supporting(Some(lesson)) = self.sequence.roles[note] {
            needs.push((lesson, Reason::SupportsLesson));
        }
        let mut seen = HashSet::new();
        needs.retain(|(needed, _)| seen.insert(*needed));
        needs
    }

    /// The note that a link means. One in the same folder wins over one of that name at the vault's root.
    fn linked(&self, target: &str, from: &VaultPath) -> Option<&'a VaultPath> {
        self.names.resolve(&format!("./{target}"), from).or_else(|| self.names.resolve(target, from))
    }

    fn vertex_at(&self, path: &VaultPath) -> Option<usize> {
        self.vertex_by_path
            .get(path)
            .copied()
            .or_else(|| Some(self.sources.len() + self.curriculum.at(path)?))
    }

    fn vertex_of(&self, topic: usize) -> usize {
        self.vertex_by_path
            .get(&self.curriculum.topics()[topic].path)
            .copied()
            .unwrap_or(self.sources.len() + topic)
    }

    /// The id, if it has one yet, and the title.
    pub(super) fn id_and_title(&self, vertex: usize) -> (Option<&'a TopicId>, &'a str) {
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

    fn break_cycles(&mut self) {
        let edges = self.needs.iter().enumerate();
        let reasons: HashMap<_, _> = edges
            .flat_map(|(note, needs)| needs.iter().map(move |&(needed, why)| ((note, needed), why)))
            .collect();
        // The edges of other topics are not the draft's to cut.
        let (_, cut) =
            self.graph().without_cycles(|a, b| reasons.get(&(a, b)).map_or(1 << 44, |why| why.weight()));
        for &(note, needed) in cut.iter().filter(|(note, _)| self.is_drafted.get(*note) == Some(&true)) {
            let (title, why) = (excerpt(self.id_and_title(needed).1), reasons[&(note, needed)].description());
            let source = &self.sources[note];
            let whose = if source.listed.is_some() {
                format!("the prerequisites of \"{}\"", excerpt(&source.title))
            } else {
                "its prerequisites".into()
            };
            let problem = Problem::invalid(
                Code::Cycle,
                format!("\"{title}\" ({why}) would close a cycle, so it is not among {whose}."),
            );
            self.warnings.push(match source.listed.as_deref() {
                Some((item, _)) => problem.on_line(item.line),
                None => problem.at(&source.file.path),
            });
        }
        for (note, needs) in self.needs.iter_mut().enumerate() {
            needs.retain(|&(needed, _)| cut.binary_search(&(note, needed)).is_err());
        }
    }
}
