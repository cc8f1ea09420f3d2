//! What this device's history remembers of topics.

use std::collections::{HashMap, HashSet};

use super::Workspace;
use crate::base::calendar::Instant;
use crate::base::path::VaultPath;
use crate::base::problem::{ProblemKind, Result};
use crate::note::Note;
use crate::topic::{Topic, TopicId, keys};
use crate::write::{Action, Edit, OperationKind, Trace};

/// How a note came by an id.
pub struct Beginning {
    pub at: Instant,
    pub path: VaultPath,
    pub title: String,
    /// Whether tracking was stopped at that path afterwards.
    pub was_ended: bool,
}

/// The latest for each of `ids` that the history has. What is damaged in it is passed over.
pub async fn beginnings(
    workspace: &Workspace,
    ids: &HashSet<TopicId>,
) -> Result<HashMap<TopicId, Beginning>> {
    use OperationKind::{Adopt, Create, Import, Unadopt};
    let (mut found, mut ended) = (HashMap::new(), HashSet::new());
    if ids.is_empty() {
        return Ok(found);
    }
    for entry in workspace.history().await.unwrap_or_default() {
        if found.len() == ids.len() || !matches!(entry.operation.kind, Adopt | Create | Import | Unadopt) {
            continue;
        }
        let edits = match workspace.edits_of(&entry).await {
            Err(problem) if problem.kind == ProblemKind::Cancelled => return Err(problem),
            edits => edits.unwrap_or_default(),
        };
        if entry.operation.kind == Unadopt {
            ended.extend(edits.into_iter().map(|edit| edit.path));
            continue;
        }
        for edit in edits {
            for id in ids_given(&edit).into_iter().filter(|id| ids.contains(id)) {
                let (at, path) = (entry.operation.at, edit.path.clone());
                let was_ended = ended.contains(&path);
                found.entry(id).or_insert_with(|| Beginning {
                    at,
                    path,
                    title: title_given(&edit),
                    was_ended,
                });
            }
        }
    }
    Ok(found)
}

fn ids_given(edit: &Edit) -> Vec<TopicId> {
    let Trace::Id(id) = &edit.trace else { return Vec::new() };
    let Action::Change { keys: changes, .. } = &edit.action else { return vec![id.clone()] };
    let change_of = |key| changes.iter().find(|change| change.key.eq_ignore_ascii_case(key));
    let aliases = change_of(keys::ALIASES).and_then(|change| change.new.as_ref()).map(|new| new.describe());
    let aliases = aliases.iter().flat_map(|list| list.split(", ")).map(TopicId::new);
    change_of(keys::ID).map(|_| id.clone()).into_iter().chain(aliases).collect()
}

/// The file's name stands in for a title that the note had already.
fn title_given(edit: &Edit) -> String {
    let title = match &edit.action {
        Action::Create { text, .. } => Note::parse(text)
            .and_then(|note| Topic::read(&note, &edit.path))
            .ok()
            .flatten()
            .map(|it| it.title),
        Action::Change { keys: changes, .. } => changes
            .iter()
            .find(|change| change.key.eq_ignore_ascii_case(keys::TITLE))
            .and_then(|change| Some(change.new.as_ref()?.describe())),
        Action::Remove { .. } => None,
    };
    title.unwrap_or_else(|| edit.path.stem().to_owned())
}
