//! What an import needs to know of the vault's past.

use std::collections::{HashMap, HashSet};

use super::Roadmap;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::note::Note;
use crate::note::yaml::Style;
use crate::topic::{Topic, TopicId, keys, references_in};
use crate::workspace::Workspace;
use crate::write::{Action, Edit, OperationKind, Trace};

#[derive(Default)]
pub struct Past {
    /// Ids that the log has study for. A new topic with one of them would inherit that study.
    pub studied: HashSet<TopicId>,
    /// Whether the prerequisites that the learner has removed are put back.
    pub is_overruled: bool,
    /// By a topic's number: whether it came with another course of the roadmap's name. Empty until that matters.
    pub is_namesakes: Vec<bool>,
    /// By a topic's id and a path at which an import found it: the title that it got there, if any.
    imported: HashMap<(TopicId, VaultPath), Option<String>>,
    /// By a topic's number: the topics that imports have given it as prerequisites, and not taken away again.
    /// Empty until [`Self::read_prerequisites`].
    given: Vec<HashSet<usize>>,
}

impl Past {
    pub async fn of(workspace: &Workspace, roadmap: &Roadmap) -> Result<Self> {
        let log = workspace.log_quietly().await?;
        let ids = roadmap.entries.iter().map(|entry| &entry.id);
        let studied = ids.filter(|id| !id.is_generated() && log.of(id).next().is_some()).cloned().collect();
        let mut past = Self { studied, ..Self::default() };
        if has_unmarked_notes_elsewhere(workspace, roadmap) {
            past.read_history(workspace).await?;
        }
        Ok(past)
    }

    /// Whether an earlier import had this title and this path for the topic.
    pub fn had_entry(&self, topic: &Topic, title: &str, path: &VaultPath) -> bool {
        let given = self.imported.get(&(topic.id.clone(), path.clone()));
        given.is_some_and(|given| given.as_ref().is_none_or(|given| given == title))
    }

    /// Whether an import gave the topic this prerequisite. If the topic lacks it now, the learner has removed it.
    pub fn gave(&self, topic: usize, needed: usize) -> bool {
        self.given.get(topic).is_some_and(|given| given.contains(&needed))
    }

    /// Only for the topics that `is_wanted`. What the learner took out with PALEE's editor counts as given.
    pub async fn read_prerequisites(&mut self, workspace: &Workspace, is_wanted: &[bool]) -> Result<()> {
        let (curriculum, history) = (workspace.curriculum(), workspace.history().await.unwrap_or_default());
        self.given = vec![HashSet::new(); is_wanted.len()];
        for entry in history.iter().rev() {
            let is_import = entry.operation.kind == OperationKind::Import;
            if !is_import && entry.operation.kind != OperationKind::Prerequisites {
                continue;
            }
            workspace.let_shell_paint().await?;
            for edit in workspace.edits_of(entry).await.unwrap_or_default() {
                let topic = edit.topic().and_then(|id| curriculum.with_id(id.as_str()));
                let Some(topic) = topic.filter(|&topic| is_wanted[topic]) else { continue };
                let [old, new] = prerequisites_around(&edit).map(|text| {
                    let references = Note::parse(&text).map(|note| references_in(&note)).unwrap_or_default();
                    references
                        .iter()
                        .filter_map(|one| curriculum.resolve(one, &edit.path))
                        .collect::<HashSet<_>>()
                });
                let given = &mut self.given[topic];
                if is_import {
                    given.retain(|needed| !old.contains(needed));
                    given.extend(new);
                } else {
                    given.extend(old.difference(&new));
                }
            }
        }
        Ok(())
    }

    /// A history that cannot be read tells nothing, and is no reason to refuse an import.
    async fn read_history(&mut self, workspace: &Workspace) -> Result<()> {
        let history = workspace.history().await.unwrap_or_default();
        for entry in history.iter().rev().filter(|entry| entry.operation.kind == OperationKind::Import) {
            workspace.let_shell_paint().await?;
            for edit in workspace.edits_of(entry).await.unwrap_or_default() {
                let Trace::Id(id) = edit.trace else { continue };
                let title = title_given_by(&edit.action, &edit.path);
                let known = self.imported.entry((id, edit.path)).or_default();
                *known = title.or(known.take());
            }
        }
        Ok(())
    }
}

/// Version 0.1 left no `palee_entries`, so only the history knows a note that was renamed and retitled since.
fn has_unmarked_notes_elsewhere(workspace: &Workspace, roadmap: &Roadmap) -> bool {
    let curriculum = workspace.curriculum();
    roadmap.entries.iter().filter(|entry| !entry.id.is_generated()).any(|entry| {
        curriculum.with_id(entry.id.as_str()).map(|number| &curriculum.topics()[number]).is_some_and(
            |topic| {
                topic.entries.is_empty()
                    && !topic.tracks.is_empty()
                    && entry.path.as_ref() != Some(&topic.path)
            },
        )
    })
}

fn title_given_by(action: &Action, path: &VaultPath) -> Option<String> {
    match action {
        Action::Create { text, .. } => Some(Note::parse(text).ok()?.title(path)),
        Action::Change { keys: changes, .. } => {
            let change = changes.iter().find(|change| change.key.eq_ignore_ascii_case(keys::TITLE))?;
            Some(change.new.as_ref()?.describe())
        }
        Action::Remove { .. } => None,
    }
}

/// Notes with the prerequisites that there were before the edit, and after it. Empty if it left them alone.
fn prerequisites_around(edit: &Edit) -> [String; 2] {
    let note =
        |yaml: Option<String>| format!("---\n{}: {}\n---\n", keys::PREREQUISITES, yaml.unwrap_or_default());
    match (&edit.action, edit.key(keys::PREREQUISITES)) {
        (Action::Create { text, .. }, _) => [String::new(), text.clone()],
        (_, Some(change)) => {
            [change.old.clone(), change.new.as_ref().map(|new| new.spell(Style::Block))].map(note)
        }
        _ => Default::default(),
    }
}
