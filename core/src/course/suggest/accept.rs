//! Writes the suggestions that the learner has agreed to, as one change.

use serde::Deserialize;
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::count;
use crate::graph::Graph;
use crate::note::{Change, Note};
use crate::topic::{Reference, TopicId, choose_prerequisites, references_in};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

/// The topic at `path` is to need the one at `needs`.
#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct Accepted {
    pub path: VaultPath,
    pub needs: VaultPath,
}

pub async fn accept_suggestions(workspace: &Workspace, accepted: &[Accepted]) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let curriculum = workspace.refresh_quietly().await?;
        let (topics, graph) = (curriculum.topics(), curriculum.graph());
        let outdated = |path: &VaultPath| {
            let message = "It has changed since the suggestions were made.";
            Problem::conflict(Code::PreviewOutdated, message).at(path).hint("Ask for them again.")
        };
        let number = |path| curriculum.at(path).ok_or_else(|| outdated(path));
        let mut gains = vec![Vec::new(); topics.len()];
        for Accepted { path, needs } in accepted {
            let (topic, needed) = (number(path)?, number(needs)?);
            if !graph.needs(topic).contains(&needed) && !gains[topic].contains(&needed) {
                gains[topic].push(needed);
            }
        }
        let after = Graph::new(
            gains.iter().zip(0..).map(|(gained, at)| [graph.needs(at), gained].concat()).collect(),
        );
        for group in after.cyclic_groups() {
            let closes_it =
                |topic: &&usize| gains[**topic].iter().any(|needed| group.topics.contains(needed));
            if let Some(&topic) = group.topics.iter().find(closes_it) {
                let problem = Problem::invalid(Code::Cycle, "A suggestion for it would now close a cycle.");
                return Err(problem.at(&topics[topic].path).hint("Ask for the suggestions again."));
            }
        }

        let gaining: Vec<_> = (0..topics.len()).filter(|&topic| !gains[topic].is_empty()).collect();
        let files = workspace.files_at(gaining.iter().map(|&topic| &topics[topic].path));
        let edit = |topic: usize, file: OpenNote| {
            let note = file.parse()?;
            if TopicId::of(&note)?.as_ref() != Some(&topics[topic].id) {
                return Err(outdated(&file.path));
            }
            let mut changes = Vec::new();
            add_prerequisites(
                &note,
                &gains[topic].iter().map(|&it| &topics[it].id).collect::<Vec<_>>(),
                &mut changes,
            );
            file.edit(&note, note.edit(changes)?)
        };
        let mut failure = None;
        plan.open_each(&files, Phase::Preparing, |at, file| {
            if let Err(problem) = file.and_then(|file| edit(gaining[at], file)) {
                failure.get_or_insert(problem.at(&files[at].path));
            }
        })
        .await?;
        let added = count(gains.iter().map(Vec::len).sum(), "prerequisite");
        failure.map_or(Ok(Planned { label: format!("Add {added}"), found: added }), Err)
    };
    let (done, added) = workspace.change(OperationKind::Prerequisites, planner).await?;
    let message = format!("Added {added} to {}.", count(done.notes, "topic"));
    Ok(done.receipt(message))
}

/// After those that the note has, which keep their spelling.
pub fn add_prerequisites(note: &Note, ids: &[&TopicId], changes: &mut Vec<(&'static str, Change)>) {
    if ids.is_empty() {
        return;
    }
    let mut references = references_in(note);
    for id in ids.iter().map(|id| Reference::new(id.as_str())) {
        if !references.contains(&id) {
            references.push(id);
        }
    }
    choose_prerequisites(changes, &references);
}
