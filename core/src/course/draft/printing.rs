//! Sets a wired draft down as a roadmap: its entries in an order to study, and what was left out.

use super::sequence::Role;
use super::wiring::{Drafter, Reason};
use super::{Draft, LeftOut, Omission};
use crate::course::sheet::{Need, Sheet, SheetEntry};
use crate::index::Index;
use crate::problem::Problem;
use crate::roadmap::NewIds;
use crate::sorting::Arrange;
use crate::text::{count, excerpt};
use crate::topic::Reference;

const PREFACE: [&str; 2] = [
    "A draft: change it as you like, then import it.",
    "For no prerequisites write depends_on: [], as a blank keeps the note's.",
];

impl Drafter<'_> {
    pub fn entries(&self, index: &Index) -> Vec<SheetEntry> {
        let mut new_ids = NewIds::new(index);
        let ids: Vec<_> = (self.sources.iter())
            .map(|source| source.id.clone().unwrap_or_else(|| new_ids.for_note(&source.file.path)))
            .collect();
        let need = |&(needed, why): &(usize, Reason)| {
            let (id, title) = self.named(needed);
            let id = id.unwrap_or_else(|| &ids[needed]);
            Need {
                name: id.to_string(),
                comment: Some(format!("{}: {}", excerpt(title), why.words())),
                is_assumed: false,
            }
        };
        let assumed = |reference: &&Reference| Need {
            name: reference.to_string(),
            comment: Some(format!("{}, but no topic", Reason::Written.words())),
            is_assumed: true,
        };
        let order = self.graph().study_order();
        let drafted = order.into_iter().filter(|&vertex| self.is_drafted.get(vertex) == Some(&true));
        let entry = |note: usize| {
            let source = &self.sources[note];
            let needs: Vec<_> =
                self.needs[note].iter().map(need).chain(self.assumed[note].iter().map(assumed)).collect();
            SheetEntry {
                id: ids[note].clone(),
                title: source.title.clone(),
                path: source.file.path.clone(),
                difficulty: None,
                order: None,
                needs: (!needs.is_empty() || !source.written.is_empty()).then_some(needs),
            }
        };
        drafted.map(entry).collect()
    }

    /// `left_out` and `warnings` are about the notes that never became sources.
    pub fn finish(
        self,
        title: String,
        entries: Vec<SheetEntry>,
        mut left_out: Vec<LeftOut>,
        mut warnings: Vec<Problem>,
    ) -> Draft {
        for (note, source) in self.sources.iter().enumerate().filter(|(note, _)| !self.is_drafted[*note]) {
            let is_overview = self.sequence.roles[note] == Role::Overview;
            let reason = if is_overview { Omission::Overview } else { Omission::Supporting };
            left_out.push(LeftOut { path: source.file.path.clone(), reason });
        }
        left_out.arrange_by_key(|note| note.reason);
        warnings.extend(self.warnings);
        let (topics, left) = (entries.len(), tally(&left_out));
        let prerequisites = entries.iter().flat_map(|entry| &entry.needs).map(Vec::len).sum();
        let drafted = format!("{} and {}.", count(topics, "topic"), count(prerequisites, "prerequisite"));
        let preface = PREFACE.map(str::to_owned).into_iter().chain(left.clone());
        let sheet = Sheet { preface: preface.collect(), title, entries };
        Draft {
            summary: left.map_or(drafted.clone(), |left| format!("{drafted} {left}")),
            text: sheet.to_string(),
            title: sheet.title,
            topics,
            prerequisites,
            has_supporting: self.sequence.roles.iter().any(|role| *role != Role::Lesson),
            left_out,
            warnings,
        }
    }
}

/// `Left out: 137 translations, 1 solution.` The notes are in the order of their reasons.
fn tally(left_out: &[LeftOut]) -> Option<String> {
    let by_reason = left_out.chunk_by(|a, b| a.reason == b.reason);
    let counts: Vec<_> = by_reason.map(|notes| count(notes.len(), notes[0].reason.noun())).collect();
    (!counts.is_empty()).then(|| format!("Left out: {}.", counts.join(", ")))
}
