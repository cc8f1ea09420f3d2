//! Prints a draft as a roadmap: its entries in an order to study, and what was left out.

use super::sequence::Role;
use super::wiring::{Drafter, Reason};
use super::{Draft, DraftRequest, LeftOut, Omission};
use crate::base::limits;
use crate::base::order::Order;
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, excerpt};
use crate::course::Arrangement;
use crate::course::roadmap_yaml::{Ground, RoadmapYaml, YamlEntry, YamlPrerequisite};
use crate::index::Index;
use crate::roadmap::{NewIds, said_once};
use crate::topic::Reference;

const PREFACE: [&str; 2] = [
    "A draft: change it as you like, then import it.",
    "For no prerequisites write depends_on: [], as a blank keeps the note's.",
];

impl Drafter<'_> {
    pub fn entries(&self, index: &Index) -> Vec<YamlEntry> {
        let mut new_ids = NewIds::new(index);
        let ids: Vec<_> = (self.sources.iter())
            .map(|source| source.id.clone().unwrap_or_else(|| new_ids.for_note(&source.file.path)))
            .collect();
        let need = |&(needed, why): &(usize, Reason)| {
            let (id, title) = self.id_and_title(needed);
            let id = id.unwrap_or_else(|| &ids[needed]);
            YamlPrerequisite {
                name: id.to_string(),
                comment: Some(format!("{}: {}", excerpt(title), why.description())),
                is_assumed: false,
                ground: why.ground(),
            }
        };
        let assumed = |reference: &&Reference| YamlPrerequisite {
            name: reference.to_string(),
            comment: Some(format!("{}, but no topic", Reason::InDependsOn.description())),
            is_assumed: true,
            ground: Ground::Note,
        };
        let graph = self.graph();
        let preferred: Vec<_> =
            self.sequence.order.iter().copied().chain(self.sources.len()..graph.len()).collect();
        let order = graph.subgraph(&preferred).study_order().into_iter().map(|place| preferred[place]);
        let drafted = order.filter(|&vertex| self.is_drafted.get(vertex) == Some(&true));
        let entry = |note: usize| {
            let source = &self.sources[note];
            let needs: Vec<_> =
                self.needs[note].iter().map(need).chain(self.assumed[note].iter().map(assumed)).collect();
            let item = source.listed.as_ref().map(|listed| &listed.0);
            let section =
                item.filter(|item| !item.section.is_empty()).map(|item| format!("Part of: {}", item.section));
            // A revised plan may take a prerequisite away.
            let had_any = !source.depends_on.is_empty()
                || (item.is_some() && self.curriculum.at(&source.file.path).is_some());
            YamlEntry {
                id: ids[note].clone(),
                title: source.title.clone(),
                path: source.file.path.clone(),
                difficulty: item.and_then(|item| item.difficulty),
                order: None,
                needs: (!needs.is_empty() || had_any).then_some(needs),
                description: item.iter().flat_map(|item| &item.description).cloned().chain(section).collect(),
                resources: item.map(|item| item.resources.clone()).unwrap_or_default(),
            }
        };
        drafted.map(entry).collect()
    }

    /// `left_out` and `warnings` are about the notes that never became sources.
    pub fn finish(
        self,
        title: String,
        entries: Vec<YamlEntry>,
        mut left_out: Vec<LeftOut>,
        mut warnings: Vec<Problem>,
    ) -> Drafted {
        for (note, source) in self.sources.iter().enumerate().filter(|(note, _)| !self.is_drafted[*note]) {
            let is_overview = self.sequence.roles[note] == Role::Overview;
            let reason = if is_overview { Omission::Overview } else { Omission::Supporting };
            left_out.push(LeftOut { path: source.file.path.clone(), reason });
        }
        left_out.order_by_key(|note| note.reason);
        warnings.extend(self.warnings);
        let preface = PREFACE.map(str::to_owned).into_iter().chain(left_out_summary(&left_out));
        Drafted {
            roadmap: RoadmapYaml { preface: preface.collect(), title, entries },
            has_supporting: self.sequence.roles.iter().any(|role| *role != Role::Lesson),
            left_out,
            warnings,
        }
    }
}

/// A draft that can still be arranged.
pub struct Drafted {
    pub roadmap: RoadmapYaml,
    pub has_supporting: bool,
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<Problem>,
}

impl Drafted {
    pub fn summary(&self) -> String {
        let (topics, left) = (self.roadmap.entries.len(), left_out_summary(&self.left_out));
        let drafted =
            format!("{} and {}.", count(topics, "topic"), count(self.prerequisites(), "prerequisite"));
        left.map_or(drafted.clone(), |left| format!("{drafted} {left}"))
    }

    fn prerequisites(&self) -> usize {
        self.roadmap.entries.iter().flat_map(|entry| &entry.needs).map(Vec::len).sum()
    }

    pub(super) fn printed(mut self, request: &DraftRequest) -> Result<Draft> {
        Arrangement { order_only: request.order_only, ..Arrangement::default() }.apply(&mut self.roadmap);
        let text = self.roadmap.to_string();
        if text.len() as u64 > limits::FILE_BYTES {
            return Err(Problem {
                message: "Its roadmap would be larger than the limit of 16 MiB.".into(),
                ..limits::file_too_large()
            });
        }
        Ok(Draft {
            summary: self.summary(),
            text,
            topics: self.roadmap.entries.len(),
            prerequisites: self.prerequisites(),
            title: self.roadmap.title,
            has_supporting: self.has_supporting,
            left_out: self.left_out,
            warnings: said_once(self.warnings),
        })
    }
}

/// `Left out: 137 translations, 1 solution.` The notes are in the order of their reasons.
fn left_out_summary(left_out: &[LeftOut]) -> Option<String> {
    let by_reason = left_out.chunk_by(|a, b| a.reason == b.reason);
    let counts: Vec<_> = by_reason.map(|notes| count(notes.len(), notes[0].reason.noun())).collect();
    (!counts.is_empty()).then(|| format!("Left out: {}.", counts.join(", ")))
}
