//! Undo: takes a change out of the notes, the log and the history, with all that rests on it.

use super::later::Chain;
use super::log_entries;
use super::notes::plan_notes;
use super::outcome::{LaterChange, UndoOutcome, UndoPreview};
use crate::base::id::OperationId;
use crate::base::order::Order;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::base::text::count;
use crate::base::wording::listing;
use crate::log::LogEntry;
use crate::vault::Shell;
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;
use crate::write::history::HistoryEntry;

/// What to do about later study and other changes that rest on the one to undo.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Later {
    Stop,
    TakeAlong,
}

struct Undoing {
    entry: HistoryEntry,
    outcome: UndoOutcome,
    /// Some notes must be mended first, so the entry stays in the history.
    is_partial: bool,
}

/// Of the newest entry unless one is named. None if the history is empty.
pub async fn preview_undo(
    workspace: &Workspace,
    operation: Option<&OperationId>,
    later: Later,
) -> Result<Option<UndoPreview>> {
    let planned = workspace.preview(async |plan| plan_undo(workspace, plan, operation, later).await).await?;
    Ok(planned.map(|undoing| {
        let (what, outcome) = (undoing.in_words(), undoing.outcome);
        let summary = match () {
            () if !outcome.is_empty() => {
                format!("Undo {what}: {}.", outcome.tally("to restore", "to remove", "only the log changes"))
            }
            () if outcome.refusal.is_some() => format!("{what} cannot be undone yet."),
            () => format!("Undo {what}: nothing of it is left to take back."),
        };
        UndoPreview { summary, entry: undoing.entry, is_spent: outcome.is_empty(), outcome }
    }))
}

/// Takes back what is still as the operation left it. The receipt says what to redo.
pub async fn undo(workspace: &Workspace, operation: &OperationId, later: Later) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let undoing = plan_undo(workspace, plan, Some(operation), later).await?;
        let mut undoing = undoing.ok_or_else(|| not_in_history(operation))?;
        undoing.outcome = undoing.outcome.unless_refused()?;
        Ok(Planned { label: format!("Undo {}", undoing.entry.operation.label), found: undoing })
    };
    let (done, undoing) = workspace.change(OperationKind::Undo, planner).await?;
    let (what, outcome) = (undoing.in_words(), undoing.outcome);
    let tally = outcome.tally("restored", "removed", "taken out of the log");
    let mut receipt = done.receipt(match () {
        () if undoing.is_partial => {
            format!("Took back {what}: {tally}. For the rest, mend the notes that were left and undo again.")
        }
        () if outcome.is_empty() => {
            format!("Removed {what} from the history: nothing of it is left to take back.")
        }
        () => format!("Undid {what}: {tally}."),
    });
    receipt.redo = receipt.operation.take().filter(|_| !outcome.is_empty());
    receipt.problems.extend(outcome.left);
    if undoing.is_partial {
        receipt.exit_code = ProblemKind::Partial.exit_code();
    }
    Ok(receipt)
}

impl Undoing {
    fn in_words(&self) -> String {
        let label = &self.entry.operation.label;
        match self.outcome.later.len() {
            _ if self.is_partial => format!("part of \"{label}\""),
            0 => format!("\"{label}\""),
            later => format!("\"{label}\" and {}", count(later, "later change")),
        }
    }
}

async fn plan_undo(
    workspace: &Workspace,
    plan: &Planner<'_>,
    operation: Option<&OperationId>,
    later: Later,
) -> Result<Option<Undoing>> {
    let history = workspace.history().await?;
    let place = match operation {
        Some(id) => history.iter().position(|it| it.operation.id == *id).ok_or_else(|| not_in_history(id))?,
        None if history.is_empty() => return Ok(None),
        None => 0,
    };
    workspace.refresh_quietly().await?;
    let (entry, log) = (history[place].clone(), workspace.log_quietly().await?);
    let chain = Chain::of(workspace, &log, &history, place).await?;
    let (mut outcome, blocked) = plan_notes(workspace, plan, &chain).await?;

    let own = chain.links.iter().flat_map(|link| &link.logged);
    let mut entries: Vec<LogEntry> = own.chain(&chain.elsewhere).map(|&entry| entry.clone()).collect();
    entries.order_by_key(|entry| entry.at);
    outcome.logged = entries.len();
    // The log and later changes go as a whole, so with those no note may stay behind.
    let can_part = !outcome.is_empty() && entries.is_empty() && outcome.later.is_empty();
    let is_partial = !blocked.is_empty() && can_part;
    if is_partial {
        outcome.left.splice(..0, blocked);
        plan.undoes(&entry.operation.label, Vec::new(), Vec::new());
    } else if !blocked.is_empty() {
        outcome.refuse_for(blocked, "Nothing was undone, and the change stays in the history.");
    } else {
        if later == Later::Stop && !outcome.later.is_empty() {
            outcome.refuse(rests_on(workspace, &entry, &outcome.later));
        }
        let logged = chain.links.iter().filter(|link| link.entry.is_logged());
        let logged: Vec<_> = logged.map(|link| &link.entry.operation.id).collect();
        log_entries::retract(plan, &log, &logged, &entries);
        let operations = chain.links.iter().map(|link| link.entry.operation.id.clone()).collect();
        plan.undoes(&entry.operation.label, operations, entries);
    }
    Ok(Some(Undoing { entry, outcome, is_partial }))
}

fn rests_on(workspace: &Workspace, entry: &HistoryEntry, later: &[LaterChange]) -> Problem {
    let names = listing(later.iter().map(|change| change.label.as_str()));
    let hint = match workspace.host().shell {
        Shell::Plugin => "Nothing was undone. You can undo all of it together, and redo it afterwards.",
        Shell::Terminal => "Nothing was undone. Add --with-later to undo all of it. It can be redone.",
    };
    let message = format!("Later work rests on \"{}\": {names}.", entry.operation.label);
    Problem::conflict(Code::LaterStudy, message).hint(hint)
}

fn not_in_history(operation: &OperationId) -> Problem {
    Problem::usage(Code::NotInHistory, format!("The change {operation} is not in the history."))
        .hint("It may have been undone already.")
}
