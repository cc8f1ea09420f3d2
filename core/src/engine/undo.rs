//! History and undo.

use serde::Serialize;
use tsify::Tsify;

use super::unwritable::Unwritable;
use super::{Engine, Receipt};
use crate::index::scan::read_each;
use crate::note::decode;
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::text::count;
use crate::vault::Phase;
use crate::write::history::{self, HistoryEntry};
use crate::write::{Action, Edit, OperationId, OperationKind, Plan, revert};

#[derive(Debug, Serialize, Tsify)]
pub struct UndoPreview {
    pub summary: String,
    pub entry: HistoryEntry,
    /// Notes whose properties go back to what they were.
    pub restored: Vec<VaultPath>,
    /// Notes that the operation created, and that nobody has edited.
    pub removed: Vec<VaultPath>,
    /// What stays as it is, and why.
    pub left: Vec<Problem>,
}

struct Undoing {
    edits: Vec<Edit>,
    left: Vec<Problem>,
    /// Some note could not be edited, but might be once it is mended.
    is_blocked: bool,
}

impl Engine {
    /// The newest first.
    pub async fn history(&self) -> Result<Vec<HistoryEntry>> {
        history::entries(self.vault()).await
    }

    /// Of the newest entry unless one is named. None if the history is empty.
    pub async fn preview_undo(&self, operation: Option<&OperationId>) -> Result<Option<UndoPreview>> {
        let Some(entry) = self.history_entry(operation).await? else { return Ok(None) };
        self.save_editors().await?;
        let Undoing { edits, left, .. } = self.plan_undo(&entry).await?;
        let (removed, restored): (Vec<_>, Vec<_>) =
            edits.iter().partition(|e| matches!(e.action, Action::Remove { .. }));
        let summary =
            format!("Undo \"{}\": {}.", entry.operation.label, tally(&edits, "to restore", "to remove"));
        let paths = |edits: Vec<&Edit>| edits.into_iter().map(|edit| edit.path.clone()).collect();
        Ok(Some(UndoPreview { summary, entry, restored: paths(restored), removed: paths(removed), left }))
    }

    /// Takes back what is still as the operation left it, all or nothing, and drops the entry from the history.
    pub async fn undo(&self, operation: &OperationId) -> Result<Receipt> {
        let planner = async || {
            let entry =
                self.history_entry(Some(operation)).await?.ok_or_else(|| not_in_history(operation))?;
            let Undoing { edits, left, is_blocked } = self.plan_undo(&entry).await?;
            // An undo that achieves nothing gives the entry up, so that it cannot bar the way further back.
            let undoes = (!is_blocked || edits.is_empty()).then(|| operation.clone());
            let mut message =
                format!("Undid \"{}\": {}.", entry.operation.label, tally(&edits, "restored", "removed"));
            if undoes.is_none() {
                message += " To take back the rest, mend the notes that were left and undo again.";
            }
            let plan =
                Plan::all_or_nothing(OperationKind::Undo, format!("Undo {}", entry.operation.label), edits);
            Ok((Plan { undoes, ..plan }, (message, left, entry.operation)))
        };
        let (outcome, (message, left, undone)) = self.change(planner).await?;
        let mut receipt = Receipt::new(message, outcome.whole()?);
        receipt.problems.extend(left);
        receipt.problems.extend(self.retract(&undone).await);
        Ok(receipt)
    }

    async fn history_entry(&self, operation: Option<&OperationId>) -> Result<Option<HistoryEntry>> {
        let mut entries = self.history().await?.into_iter();
        match operation {
            Some(id) => {
                entries.find(|entry| entry.operation.id == *id).map(Some).ok_or_else(|| not_in_history(id))
            }
            None => Ok(entries.next()),
        }
    }

    async fn plan_undo(&self, entry: &HistoryEntry) -> Result<Undoing> {
        let recorded = history::edits(self.vault(), entry).await?;
        self.refresh_quietly().await?;
        let (mut edits, mut left) = (Vec::new(), Vec::new());
        let (mut found, mut files) = (Vec::new(), Vec::new());
        for (edit, file) in recorded.iter().zip(self.whereabouts(&recorded).await?) {
            match file {
                Some(file) => {
                    found.push(edit);
                    files.push(file);
                }
                None if matches!(edit.action, Action::Create { .. }) => {}
                None => left.push(Problem::conflict("The note could not be found.").at(&edit.path)),
            }
        }
        let unwritable = Unwritable::among(self, &files).await?;
        let (mut failure, mut is_blocked) = (None, false);
        let plan_one = |place: usize, read: Result<&[u8]>| {
            let file = &files[place];
            let reverted = read.and_then(decode).map(|text| revert(found[place], &file.path, text));
            match reverted
                .and_then(|r| if r.edit.is_some() { unwritable.refuse(file).map(|()| r) } else { Ok(r) })
            {
                Err(problem) if problem.kind != ProblemKind::Usage => failure = Some(problem),
                Err(problem) => {
                    is_blocked = true;
                    left.push(problem.at(&file.path));
                }
                Ok(reverted) => {
                    is_blocked |= reverted.is_blocked;
                    edits.extend(reverted.edit);
                    left.extend(reverted.left);
                }
            }
        };
        read_each(self.vault(), &files, Phase::Preparing, plan_one).await?;
        // With nothing else to take back, a read-only note must not use the entry up.
        let read_only = files.iter().find(|file| file.read_only && is_blocked && edits.is_empty());
        let failure = failure.or_else(|| unwritable.refuse(read_only?).err());
        failure.map_or(Ok(Undoing { edits, left, is_blocked }), Err)
    }
}

fn not_in_history(operation: &OperationId) -> Problem {
    Problem::usage(format!("The change {operation} is not in the history."))
        .hint("It may have been undone already.")
}

fn tally(edits: &[Edit], restore: &str, remove: &str) -> String {
    let removed = edits.iter().filter(|edit| matches!(edit.action, Action::Remove { .. })).count();
    match (edits.len() - removed, removed) {
        (0, 0) => "nothing of it is left to take back".to_owned(),
        (restored, 0) => format!("{} {restore}", count(restored, "note")),
        (0, removed) => format!("{} {remove}", count(removed, "note")),
        (restored, removed) => {
            format!("{} {restore}, {} {remove}", count(restored, "note"), count(removed, "note"))
        }
    }
}
