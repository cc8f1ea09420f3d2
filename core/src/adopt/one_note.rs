//! What is special about adopting one note: its title, its difficulty and its prerequisites.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use super::{Choices, adoption_edit};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::graph::describe_cycle;
use crate::index::{Index, is_a_template};
use crate::note::{FieldChange, Note};
use crate::topic::{Difficulty, Reference, references_in};
use crate::workspace::Workspace;

/// What the note would be as a topic, with the request's choices.
#[derive(Debug, Serialize, Tsify)]
pub struct OneNote {
    pub path: VaultPath,
    pub title: String,
    pub difficulty: Difficulty,
    pub prerequisites: Vec<NamedReference>,
    /// The note's own values that the choices replace.
    pub replaces: Vec<FieldChange>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct NamedReference {
    /// As it goes into `depends_on`.
    pub reference: String,
    /// Null if it is no topic.
    pub title: Option<String>,
}

/// Topics that were named by a link or a path, as ids. What the note says already keeps its spelling.
pub(super) async fn as_ids(
    workspace: &Workspace,
    typed: &[Reference],
    path: &VaultPath,
) -> Result<Vec<Reference>> {
    let curriculum = workspace.refresh_quietly().await?;
    let text = workspace.read_note(path).await?;
    let own = Note::parse(&text).map(|note| references_in(&note)).unwrap_or_default();
    let index = workspace.index();
    let as_id = |reference: &Reference| {
        let by_path = || topic_meant(&index, &Reference::new(&format!("[[{reference}]]")), path);
        match topic_meant(&index, reference, path).or_else(by_path).filter(|_| !own.contains(reference)) {
            Some(topic) => Reference::new(curriculum.topics()[topic].id.as_str()),
            None => reference.clone(),
        }
    };
    let mut seen = HashSet::new();
    Ok(typed.iter().map(as_id).filter(|reference| seen.insert(reference.clone())).collect())
}

/// Also gives the warnings about its prerequisites.
pub(super) async fn describe_one(
    workspace: &Workspace,
    path: &VaultPath,
    choices: &Choices,
) -> Result<(OneNote, Vec<Problem>)> {
    let text = workspace.read_note(path).await?;
    let note = Note::parse(&text).map_err(|problem| problem.at(path))?;
    let edited =
        adoption_edit(&note, path, &workspace.mint().topic(), choices).map_err(|problem| problem.at(path))?;
    let title = choices.title.clone().unwrap_or_else(|| choices.own_title(&note, path));
    let references = choices.prerequisites.clone().unwrap_or_else(|| references_in(&note));
    if !references.is_empty() {
        workspace.refresh_quietly().await?;
    }
    let is_template = workspace.template_folders().await?.hold(path);
    let index = workspace.index();
    let curriculum = index.curriculum();
    let (mut prerequisites, mut warnings) = (Vec::new(), Vec::from_iter(is_template.then(is_a_template)));
    for reference in references {
        let topic = topic_meant(&index, &reference, path);
        warnings.extend(match topic {
            Some(topic) => cycle_through(&index, topic, path, &title),
            None => Some(
                Problem::invalid(
                    Code::UnknownPrerequisite,
                    format!("The prerequisite {} is no topic yet.", excerpt(reference.as_str())),
                )
                .hint("The note stays locked until that topic exists and is mastered."),
            ),
        });
        let title = topic.map(|topic| curriculum.topics()[topic].title.clone());
        prerequisites.push(NamedReference { reference: reference.to_string(), title });
    }
    let mut replaces = FieldChange::all_in(&note, &edited);
    replaces.retain(|change| change.old.as_ref().is_some_and(|old| !old.is_empty()));
    workspace.name_prerequisites(&mut replaces);
    let difficulty = choices.difficulty.or(Difficulty::of(&note)).unwrap_or(choices.default_difficulty);
    Ok((OneNote { path: path.clone(), title, difficulty, prerequisites, replaces }, warnings))
}

fn topic_meant(index: &Index, reference: &Reference, from: &VaultPath) -> Option<usize> {
    match reference.link_target() {
        Some(target) => index.curriculum().at(index.names().resolve(target, from)?),
        None => index.curriculum().with_id(reference.as_str()),
    }
}

/// A topic may link to a note before that is a topic, so adopting the note can close a loop.
fn cycle_through(index: &Index, needed: usize, note: &VaultPath, title: &str) -> Option<Problem> {
    let curriculum = index.curriculum();
    let topics = curriculum.topics();
    let links_to_note = |topic: &usize| {
        let mut targets = curriculum.unknown_prerequisites(*topic).iter().filter_map(Reference::link_target);
        targets.any(|target| index.names().resolve(target, &topics[*topic].path) == Some(note))
    };
    let mut waiting = (0..topics.len()).filter(links_to_note).take(20);
    let mut cycle = waiting.find_map(|topic| curriculum.graph().shortest_path(needed, topic, |_| true))?;
    cycle.insert(0, topics.len());
    let path = describe_cycle(&cycle, |topic| topics.get(topic).map_or(title, |topic| &topic.title));
    Some(
        Problem::invalid(Code::Cycle, format!("This closes a cycle: {path}."))
            .hint("Each needs the next, so none would unlock."),
    )
}
