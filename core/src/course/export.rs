//! Prints topics as a roadmap to share: what to learn and in which order, and nothing of how it went.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use super::cycle_problems;
use super::sheet::{Need, Sheet, SheetEntry};
use crate::index::Curriculum;
use crate::problem::Problem;
use crate::text::{count, fold};
use crate::topic::{Difficulty, Reference};

#[derive(Debug, Serialize, Tsify)]
pub struct Export {
    pub title: String,
    pub summary: String,
    /// The roadmap, as YAML.
    pub text: String,
    pub topics: usize,
    pub warnings: Vec<Problem>,
}

impl Export {
    /// `members` are in the course's order, each with the difficulty that its note states.
    pub fn of(title: String, curriculum: &Curriculum, mut members: Vec<(usize, Option<Difficulty>)>) -> Self {
        let (topics, track) = (curriculum.topics(), fold(&title));
        let mut warnings = Vec::new();
        members.retain(|&(number, _)| {
            let is_original = curriculum.with_id(topics[number].id.as_str()) == Some(number);
            let copy = || Problem::invalid("Another note has the same id, so this one is left out.");
            warnings.extend((!is_original).then(|| copy().at(&topics[number].path)));
            is_original
        });
        let numbers: Vec<_> = members.iter().map(|(number, _)| *number).collect();
        warnings.extend(cycle_problems(curriculum, &numbers, &curriculum.graph().among(&numbers)));
        let inside: HashSet<_> = numbers.into_iter().collect();
        let placement = |number: usize| topics[number].tracks.iter().find(|own| fold(&own.track) == track);
        let position = |number| placement(number).and_then(|own| own.position);
        // Once topics have left a track, its positions have gaps, which an import must not close.
        let is_counted = (1..).zip(&members).all(|(count, (number, _))| position(*number) == Some(count));
        let entry = |&(number, difficulty): &(usize, Option<Difficulty>)| {
            let topic = &topics[number];
            let known = curriculum.graph().needs(number).iter();
            let known = known.map(|needed| (topics[*needed].id.as_str(), !inside.contains(needed)));
            let unknown = curriculum.unknown_prerequisites(number).iter().map(Reference::as_str);
            let needs = known.chain(unknown.map(|name| (name, true)));
            let needs: Vec<_> = needs
                .map(|(name, is_assumed)| Need { name: name.into(), comment: None, is_assumed })
                .collect();
            if topic.guessed_prerequisites && !needs.is_empty() {
                warnings.push(
                    Problem::invalid("Its prerequisites are a tool's guess, and are left out.")
                        .at(&topic.path),
                );
            }
            SheetEntry {
                id: topic.id.clone(),
                title: topic.title.clone(),
                path: topic.path.clone(),
                difficulty,
                order: position(number).filter(|_| !is_counted),
                needs: (!topic.guessed_prerequisites && !needs.is_empty()).then_some(needs),
            }
        };
        let sheet = Sheet { preface: Vec::new(), title, entries: members.iter().map(entry).collect() };
        let prerequisites = sheet.entries.iter().flat_map(|entry| &entry.needs).map(Vec::len).sum();
        let [listed, needed] = [count(members.len(), "topic"), count(prerequisites, "prerequisite")];
        Self {
            summary: format!("{listed} and {needed}, without your notes' text or your progress."),
            text: sheet.to_string(),
            title: sheet.title,
            topics: members.len(),
            warnings,
        }
    }
}
