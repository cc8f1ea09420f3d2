//! What an undo or a redo comes to, for its preview and its receipt.

use serde::Serialize;
use tsify::Tsify;

use crate::adopt::Dependent;
use crate::base::calendar::Instant;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::base::text::count;
use crate::write::history::HistoryEntry;

/// Of an undo or a redo.
#[derive(Debug, Serialize, Tsify)]
pub struct UndoPreview {
    pub summary: String,
    pub entry: HistoryEntry,
    #[serde(flatten)]
    pub outcome: UndoOutcome,
    /// Nothing would change but the history.
    pub is_spent: bool,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct UndoOutcome {
    /// Notes that go back to what they were.
    pub restored: Vec<VaultPath>,
    /// Notes that the operation created, and that nobody has edited.
    pub removed: Vec<VaultPath>,
    /// How many entries leave the study log, or return to it.
    pub logged: usize,
    /// What stays as it is, and why.
    pub left: Vec<Problem>,
    /// What rests on the change, the oldest first. The rest of the preview includes taking it along.
    pub later: Vec<LaterChange>,
    /// Topics that stay, and will have an unknown prerequisite. `left` names them too.
    pub dependents: Vec<Dependent>,
    /// Why it cannot be done as asked.
    pub refusal: Option<Refusal>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct LaterChange {
    pub label: String,
    /// None for study that only a note shows.
    pub at: Option<Instant>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Refusal {
    pub problem: Problem,
    pub exit_code: u8,
}

impl UndoOutcome {
    pub(super) fn is_empty(&self) -> bool {
        self.restored.is_empty() && self.removed.is_empty() && self.logged == 0
    }

    pub(super) fn refuse(&mut self, problem: Problem) {
        self.refusal = Some(Refusal { exit_code: problem.kind.exit_code(), problem });
    }

    /// The first of the `blocked` notes is the refusal, and the others are left.
    pub(super) fn refuse_for(&mut self, blocked: Vec<Problem>, consequence: &str) {
        self.left = blocked;
        let first = self.left.remove(0);
        let hint = first.hint.as_ref().map_or(consequence.into(), |hint| format!("{hint} {consequence}"));
        self.refuse(first.hint(hint));
        self.restored.clear();
        self.removed.clear();
        self.later.clear();
        self.logged = 0;
    }

    pub(super) fn unless_refused(self) -> Result<Self> {
        match self.refusal {
            Some(refusal) => Err(refusal.problem),
            None => Ok(self),
        }
    }

    /// `2 notes restored, 1 note removed`. `log` is for a change to the log alone.
    pub(super) fn tally(&self, restore: &str, remove: &str, log: &str) -> String {
        let parts = [(self.restored.len(), restore), (self.removed.len(), remove)];
        let parts = parts.iter().filter(|(notes, _)| *notes > 0);
        let parts: Vec<_> = parts.map(|(notes, what)| format!("{} {what}", count(*notes, "note"))).collect();
        if parts.is_empty() { log.to_owned() } else { parts.join(", ") }
    }
}

/// Notes that bar an undo or a redo until they are mended.
#[derive(Default)]
pub(super) struct Blocked {
    notes: Vec<Problem>,
    failure: Option<Problem>,
}

impl Blocked {
    pub fn add(&mut self, problem: Problem) {
        if problem.kind == ProblemKind::Io || problem.code == Code::NoteGone {
            self.failure.get_or_insert(problem);
        } else {
            self.notes.push(problem);
        }
    }

    /// An error if the disk failed, which is nothing to mend in a note.
    pub fn into_notes(self) -> Result<Vec<Problem>> {
        self.failure.map_or(Ok(self.notes), Err)
    }
}

pub(super) fn not_found(path: &VaultPath) -> Problem {
    Problem::conflict(Code::NoteGone, "The note could not be found.").at(path)
}
