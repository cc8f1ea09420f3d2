//! Redo: reverses an undo in the notes, the log and the history, all or nothing.

use std::collections::{HashMap, HashSet};

use super::log_entries;
use super::outcome::{Blocked, UndoOutcome, UndoPreview, not_found};
use super::renamed::present_notes;
use super::revert::{Reverted, is_untouched, parse_edited, revert};
use crate::base::id::OperationId;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::count;
use crate::note::Note;
use crate::topic::{TopicId, keys};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, Receipt, Workspace, topic_in};
use crate::write::history::HistoryEntry;
use crate::write::{Action, Edit, OperationKind};

/// Of the newest undo unless one is named, by its own id or by that of the change. None if there is no undo.
pub async fn preview_redo(workspace: &Workspace, undo: Option<&OperationId>) -> Result<Option<UndoPreview>> {
    let entry = match undo {
        Some(id) => undo_of(workspace, id).await?,
        None => match workspace.history_with_undos().await?.into_iter().find(HistoryEntry::is_undo) {
            Some(newest) => newest,
            None => return Ok(None),
        },
    };
    let outcome = workspace.preview(async |plan| plan_redo(workspace, plan, &entry).await).await?;
    let what = in_words(&entry);
    let summary = match () {
        () if outcome.refusal.is_some() => format!("{what} cannot be redone now."),
        () if outcome.is_empty() => {
            format!("Nothing of {what} can be brought back, but for its line in the history.")
        }
        () => format!("Redo {what}: {}.", outcome.tally("to restore", "", "only the log changes")),
    };
    Ok(Some(UndoPreview { summary, entry, is_spent: outcome.is_empty(), outcome }))
}

/// The receipt names the change that is back in the history.
pub async fn redo(workspace: &Workspace, undo: &OperationId) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let entry = undo_of(workspace, undo).await?;
        let outcome = plan_redo(workspace, plan, &entry).await?.unless_refused()?;
        Ok(Planned { label: format!("Redo {}", label_of(&entry)), found: (entry, outcome) })
    };
    let (done, (entry, outcome)) = workspace.change(OperationKind::Redo, planner).await?;
    let what = in_words(&entry);
    let mut receipt = done.receipt(match outcome.is_empty() {
        true => format!("Nothing of {what} was brought back: no note and no study has changed."),
        false => format!("Redid {what}: {}.", outcome.tally("restored", "", "back in the log")),
    });
    receipt.operation = changes_of(&entry).first().cloned();
    receipt.problems.extend(outcome.left);
    Ok(receipt)
}

async fn undo_of(workspace: &Workspace, id: &OperationId) -> Result<HistoryEntry> {
    let mut undos = workspace.history_with_undos().await?.into_iter().filter(HistoryEntry::is_undo);
    undos.find(|undo| undo.operation.id == *id || changes_of(undo).contains(id)).ok_or_else(|| {
        Problem::usage(Code::NotInHistory, format!("The history has no undo of {id}."))
            .hint("It may have been redone already.")
    })
}

fn changes_of(undo: &HistoryEntry) -> &[OperationId] {
    undo.undid.as_ref().map_or(&[], |undid| &undid.operations)
}

fn label_of(undo: &HistoryEntry) -> &str {
    undo.undid.as_ref().map_or(&undo.operation.label, |undid| &undid.label)
}

fn in_words(undo: &HistoryEntry) -> String {
    let label = label_of(undo);
    match changes_of(undo).len() {
        0 => format!("part of \"{label}\""),
        1 => format!("\"{label}\""),
        all => format!("\"{label}\" and {}", count(all - 1, "later change")),
    }
}

async fn plan_redo(workspace: &Workspace, plan: &Planner<'_>, undo: &HistoryEntry) -> Result<UndoOutcome> {
    let (edits, entries) = workspace.contents_of(undo).await?;
    let (curriculum, log) = (workspace.refresh_quietly().await?, workspace.log_quietly().await?);
    let (removals, changes): (Vec<_>, Vec<_>) =
        edits.into_iter().partition(|edit| matches!(edit.action, Action::Remove { .. }));
    let mut redoing = Redoing { workspace, outcome: UndoOutcome::default(), titles: HashMap::new() };
    let (mut blocked, mut found, mut files) = (Blocked::default(), Vec::new(), Vec::new());
    let mut missing = Vec::new();
    for (edit, file) in changes.iter().zip(present_notes(workspace, &changes).await?) {
        found.extend(file.as_ref().map(|_| edit));
        missing.extend(
            file.is_none()
                .then(|| not_found(&edit.path).hint("Put it back under this name, and redo again.")),
        );
        files.extend(file);
    }
    plan.open_each(&files, Phase::Preparing, |number, file| {
        if let Err(problem) = file.and_then(|file| redoing.restore(found[number], &file)) {
            blocked.add(problem.at(&files[number].path));
        }
    })
    .await?;
    redoing.create_again(plan, &removals, &mut blocked).await?;

    let Redoing { mut outcome, titles, .. } = redoing;
    let mut has_stray_entries = false;
    for entry in &entries {
        let indexed = |id: &TopicId| Some(&curriculum.topics()[curriculum.with_id(id.as_str())?].title);
        match entry.event.topic().and_then(|id| titles.get(id).or_else(|| indexed(id))) {
            Some(title) => outcome.logged += usize::from(log_entries::bring_back(plan, &log, entry, title)),
            None => has_stray_entries = true,
        }
    }
    let mut blocked = blocked.into_notes()?;
    // The notes may yet come back, from the trash or with a sync, so the undo is not used up.
    blocked.append(&mut missing);
    if outcome.is_empty() && blocked.is_empty() {
        blocked.append(&mut outcome.left);
        if blocked.is_empty() && has_stray_entries {
            blocked.push(Problem::conflict(Code::NoteGone, "Its topic could not be found."));
        }
    }
    if !blocked.is_empty() {
        outcome.refuse_for(blocked, "Nothing was redone.");
    }
    plan.redoes(undo);
    Ok(outcome)
}

struct Redoing<'a> {
    workspace: &'a Workspace,
    outcome: UndoOutcome,
    /// Of the topics that the restored notes hold, which the index may not know.
    titles: HashMap<TopicId, String>,
}

impl Redoing<'_> {
    fn restore(&mut self, undone: &Edit, file: &OpenNote) -> Result<()> {
        if !undone.keys().is_empty() && !is_untouched(undone, file.text()) {
            refuse_overtaken(undone, &parse_edited(file.text())?)?;
        }
        let mut left = Vec::new();
        let Reverted::Text(text) = revert(undone, file.text(), &mut left)? else { return Ok(()) };
        let id = self.learn_topic(&text, &file.path);
        self.refuse_taken_id(id.as_ref().filter(|_| undone.key(keys::ID).is_some()), &file.path)?;
        self.outcome.restored.extend(file.restore(&text)?.then(|| file.path.clone()));
        self.outcome.left.extend(left.into_iter().map(|problem| problem.at(&file.path)));
        Ok(())
    }

    async fn create_again(
        &mut self,
        plan: &Planner<'_>,
        removals: &[Edit],
        blocked: &mut Blocked,
    ) -> Result<()> {
        let existing: HashSet<_> = self.workspace.index().folders().iter().map(ToString::to_string).collect();
        let missing_folders = |edit: &Edit| {
            let missing = edit.path.folders().filter(|folder| !existing.contains(*folder));
            missing.map(|folder| VaultPath::root().join(folder)).collect::<Vec<_>>()
        };
        let folders: Vec<_> = removals.iter().map(missing_folders).collect();
        let notes = plan.new_notes(&folders.iter().map(Vec::as_slice).collect::<Vec<_>>()).await?;
        for (Edit { path, action, .. }, folders) in removals.iter().zip(&folders) {
            let Action::Remove { text, .. } = action else { continue };
            let id = self.learn_topic(text, path);
            let is_free = match self.workspace.files_at([path]).is_empty() {
                true => self.refuse_taken_id(id.as_ref(), path),
                false => {
                    Err(Problem::conflict(Code::PathTaken, "Another note is there now.").hint("Rename it."))
                }
            };
            match is_free.and_then(|()| notes.create(path, folders, id, text.clone())) {
                Ok(()) => self.outcome.restored.push(path.clone()),
                Err(problem) => blocked.add(problem.at(path)),
            }
        }
        Ok(())
    }

    fn learn_topic(&mut self, text: &str, path: &VaultPath) -> Option<TopicId> {
        let (_, topic) = topic_in(path, text).ok()?;
        self.titles.insert(topic.id.clone(), topic.title);
        Some(topic.id)
    }

    fn refuse_taken_id(&self, id: Option<&TopicId>, path: &VaultPath) -> Result<()> {
        let curriculum = self.workspace.curriculum();
        let holder =
            id.and_then(|id| curriculum.with_id(id.as_str())).map(|number| &curriculum.topics()[number]);
        holder.filter(|holder| Some(&holder.id) == id && holder.path != *path).map_or(Ok(()), |holder| {
            let message = format!("Its id now belongs to {}.", holder.path);
            Err(Problem::conflict(Code::DuplicateId, message).hint("Undo that change first."))
        })
    }
}

/// Study cannot be slipped in under other study, or into what has become another topic or none.
fn refuse_overtaken(undone: &Edit, note: &Note) -> Result<()> {
    let has_moved = |key: &str| undone.key(key).is_some_and(|change| !change.stands_in(note));
    let (message, hint) = match (undone.topic(), TopicId::of(note)?) {
        (Some(_), None) => ("It is no longer a topic.", "Redo its adoption first."),
        (None, Some(_)) => ("It has been adopted again since the undo.", "Undo that first."),
        _ if keys::studied().any(has_moved) => {
            ("Its study has changed since the undo.", "Undo or redo that change first.")
        }
        _ => return Ok(()),
    };
    Err(Problem::conflict(Code::ChangedSince, message).hint(hint))
}
