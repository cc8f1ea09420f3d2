//! Prints topics as a roadmap to share: what to learn and in which order, without the learner's progress.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use super::cycle_problems;
use super::roadmap_yaml::{Ground, RoadmapYaml, YamlEntry, YamlPrerequisite};
use crate::base::problem::{Code, Problem};
use crate::base::text::{count, fold};
use crate::base::wording::listing;
use crate::index::Curriculum;
use crate::topic::{Difficulty, NameMark, Reference, Status, TopicId};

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
            let copy = || {
                Problem::invalid(Code::DuplicateId, "Another note has the same id, so this one is left out.")
            };
            warnings.extend((!is_original).then(|| copy().at(&topics[number].path)));
            is_original
        });
        let numbers: Vec<_> = members.iter().map(|(number, _)| *number).collect();
        warnings.extend(cycle_problems(curriculum, &numbers, &curriculum.graph().subgraph(&numbers)));
        let archived =
            numbers.iter().map(|&number| &topics[number]).filter(|it| it.status == Status::Archived);
        let archived: Vec<_> = archived.map(|topic| topic.title.as_str()).collect();
        if !archived.is_empty() {
            let message = format!("It includes what you have archived: {}.", listing(archived.into_iter()));
            let hint = "If that is no part of the course any more, take it out of the roadmap.";
            warnings.push(Problem::invalid(Code::ArchivedTopic, message).hint(hint));
        }
        let ids = ids_to_print(curriculum, &numbers, &title);
        let printed: HashSet<_> = ids.values().copied().collect();
        let name_of = |needed: &usize| match (ids.get(needed), &topics[*needed]) {
            (Some(id), _) => (id.to_string(), false),
            // The roadmap's own id would win.
            (None, outside) if printed.contains(&outside.id) => (format!("[[{}]]", outside.path), true),
            (None, outside) => (outside.id.to_string(), true),
        };
        let placement = |number: usize| topics[number].tracks.iter().find(|own| fold(&own.track) == track);
        let position = |number| placement(number).and_then(|own| own.position);
        // Positions have gaps once topics have left a track. Then each is printed as `order`, so that an
        // import does not renumber them.
        let has_gaps = (1..).zip(&members).any(|(count, (number, _))| position(*number) != Some(count));
        let entry = |&(number, difficulty): &(usize, Option<Difficulty>)| {
            let topic = &topics[number];
            let known = curriculum.graph().needs(number).iter().map(name_of);
            let unknown =
                curriculum.unknown_prerequisites(number).iter().map(|name| (name.to_string(), true));
            let needs: Vec<_> = (known.chain(unknown))
                .map(|(name, is_assumed)| YamlPrerequisite {
                    name,
                    comment: None,
                    is_assumed,
                    ground: Ground::Note,
                })
                .collect();
            if topic.guessed_prerequisites && !needs.is_empty() {
                warnings.push(
                    Problem::invalid(
                        Code::GuessedPrerequisites,
                        "Its prerequisites are a tool's guess, and are left out.",
                    )
                    .at(&topic.path),
                );
            }
            YamlEntry {
                id: ids[&number].clone(),
                title: topic.title.clone(),
                path: topic.path.clone(),
                difficulty,
                order: position(number).filter(|_| has_gaps),
                needs: (!topic.guessed_prerequisites && !needs.is_empty()).then_some(needs),
                description: Vec::new(),
                resources: Vec::new(),
            }
        };
        let roadmap =
            RoadmapYaml { preface: Vec::new(), title, entries: members.iter().map(entry).collect() };
        let prerequisites = roadmap.entries.iter().flat_map(|entry| &entry.needs).map(Vec::len).sum();
        let [listed, needed] = [count(members.len(), "topic"), count(prerequisites, "prerequisite")];
        Self {
            summary: format!("{listed} and {needed}, without your notes' text or your progress."),
            text: roadmap.to_string(),
            title: roadmap.title,
            topics: members.len(),
            warnings,
        }
    }
}

/// The ids of the course's own roadmap, if all `members` are in one track. Where two would clash, the vault's.
fn ids_to_print<'a>(
    curriculum: &'a Curriculum,
    members: &[usize],
    title: &str,
) -> HashMap<usize, &'a TopicId> {
    let topics = curriculum.topics();
    let holds_all = |track: &&str| {
        let track = fold(track);
        members.iter().all(|&number| topics[number].tracks.iter().any(|own| fold(&own.track) == track))
    };
    let others =
        members.iter().take(1).flat_map(|&first| &topics[first].tracks).map(|own| own.track.as_str());
    let in_vault = || members.iter().map(|&number| (number, &topics[number].id)).collect::<HashMap<_, _>>();
    let Some(track) = [title].into_iter().chain(others).find(holds_all).map(NameMark::of) else {
        return in_vault();
    };
    let unknown = members.iter().flat_map(|&number| curriculum.unknown_prerequisites(number));
    let mut uses: HashMap<_, usize> = unknown.map(Reference::as_str).map(|name| (name, 1)).collect();
    for &number in members {
        *uses.entry(topics[number].id_in(track).as_str()).or_default() += 1;
    }
    let id_of = |&number: &usize| match topics[number].id_in(track) {
        id if uses[id.as_str()] == 1 => (number, id),
        _ => (number, &topics[number].id),
    };
    let ids: HashMap<_, _> = members.iter().map(id_of).collect();
    if ids.values().collect::<HashSet<_>>().len() == ids.len() { ids } else { in_vault() }
}
