//! Carries out a plan, slice by slice: check, journal, write.

use std::collections::{BTreeMap, HashSet};

use super::journal::{Header, Journal, Mark, Step};
use super::log_lines::{self, Attempt};
use super::origin::Origin;
use super::replace::{prune_folders, replace, replacement};
use super::rollback::roll_back;
use super::{Action, Edit, FORMAT, Lock, Operation, Plan, history};
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::vault::{Fault, Phase, Shell, Vault, slices};

const EDITS_PER_SLICE: usize = 250;

#[derive(Debug, Default)]
pub struct Outcome {
    /// Whether anything changed, and can be undone or, after an undo, redone.
    pub is_in_history: bool,
    /// How many notes were changed, created or removed.
    pub notes: usize,
    /// Why a group came to nothing, by its number.
    pub failures: BTreeMap<usize, Problem>,
    /// What the user should know besides, such as notes that a rollback had to leave.
    pub remarks: Vec<Problem>,
}

/// Says in the hint what became of the notes. `left` are those that the rollback had to leave.
pub fn after_rollback(problem: Problem, left: &[Problem]) -> Problem {
    let rest = if left.is_empty() { "Nothing was changed." } else { "Nothing else was changed." };
    problem.after(&[rest]).after(left)
}

/// An error means that the whole plan was rolled back, or else says that the rollback is unfinished.
pub async fn commit(
    vault: &dyn Vault,
    lock: &Lock<'_>,
    operation: Operation,
    plan: &Plan,
) -> Result<Outcome> {
    let journal = Journal::new(vault, operation.id.clone());
    let header = Header {
        version: FORMAT,
        operation,
        pid: vault.host().pid,
        origin: Origin::of(vault.host()),
        undoes: plan.undoes.clone(),
        taken_back: plan.taken_back.clone(),
        log: plan.log.clone(),
    };
    let mut writer = Writer {
        journal,
        lock,
        plan,
        failures: BTreeMap::new(),
        touched: HashSet::new(),
        is_concluding: false,
    };
    let edits: Vec<_> = writer.standing().collect();
    if edits.is_empty() && plan.log.is_empty() && plan.taken_back.is_none() && plan.undoes.is_none() {
        return Ok(Outcome::default());
    }
    let problem = match writer.write(&header, &edits).await {
        Ok(outcome) => return Ok(outcome),
        // The journal is no longer ours to roll back.
        Err(problem) if problem.code == Code::LockLost => return Err(problem),
        Err(problem) => problem,
    };
    match writer.abandon().await {
        Ok(left) => Err(after_rollback(problem, &left)),
        Err(cause) => {
            let message = format!("{problem} The rollback did not finish either: {cause}");
            let sooner = if vault.host().shell == Shell::Terminal {
                ", or when you run \"palee recover\""
            } else {
                ""
            };
            let hint = format!(
                "The originals are safe in .palee/journal. PALEE recovers before its next change{sooner}."
            );
            Err(Problem::io(Code::RollbackUnfinished, message).hint(hint))
        }
    }
}

struct Writer<'a> {
    journal: Journal<'a>,
    lock: &'a Lock<'a>,
    plan: &'a Plan,
    failures: BTreeMap<usize, Problem>,
    /// The notes that were written, or whose write failed halfway.
    touched: HashSet<&'a VaultPath>,
    /// The history and the journal may already say that the operation stands.
    is_concluding: bool,
}

impl<'a> Writer<'a> {
    fn standing(&self) -> impl Iterator<Item = (usize, &'a Edit)> {
        let groups =
            self.plan.groups.iter().enumerate().filter(|(group, _)| !self.failures.contains_key(group));
        groups.flat_map(|(group, edits)| edits.iter().map(move |edit| (group, edit)))
    }

    fn fail(&mut self, group: usize, problem: Problem) {
        self.failures.entry(group).or_insert(problem);
    }

    async fn write(&mut self, header: &Header, edits: &[(usize, &'a Edit)]) -> Result<Outcome> {
        let vault = self.journal.vault;
        // Asked for each slice too, but a lock that is there already should not cost a rollback.
        self.respect_locks(edits).await?;
        self.lock.keep_alive().await?;
        self.journal.begin(header).await?;
        let mut done = 0;
        for slice in slices(edits, EDITS_PER_SLICE, |(_, edit)| edit.size()) {
            vault.checkpoint(Phase::Writing, done, edits.len()).await?;
            self.lock.keep_alive().await?;
            self.write_slice(slice, done > 0).await?;
            done += slice.len();
        }
        vault.checkpoint(Phase::Writing, done, edits.len()).await?;
        self.lock.keep_alive().await?;

        let failed = self.failures.keys().flat_map(|&group| &self.plan.groups[group]);
        let doomed: HashSet<_> =
            failed.map(|edit| &edit.path).filter(|path| self.touched.contains(path)).collect();
        let mut remarks = Vec::new();
        if !doomed.is_empty() {
            remarks = roll_back(&self.journal, self.lock, false, |step| doomed.contains(&step.edit.path))
                .await?
                .remarks();
            self.touched.retain(|path| !doomed.contains(path));
        }
        let kept: Vec<_> = self.standing().map(|(_, edit)| edit).collect();
        let has_failed = kept.is_empty() && !edits.is_empty();
        if has_failed {
            give_up(&self.journal).await?;
        } else {
            self.is_concluding = true;
            conclude(&self.journal, header, &kept).await?;
            // The operation stands whatever happens now, and recovery tidies up after a failure.
            let tidied = tidy(&self.journal, header, Attempt::First).await;
            remarks.extend(tidied.err().filter(|problem| problem.code == Code::LogPending));
        }
        let is_in_history = !has_failed && header.undoes.is_none();
        Ok(Outcome {
            is_in_history,
            notes: kept.len(),
            failures: std::mem::take(&mut self.failures),
            remarks,
        })
    }

    async fn respect_locks(&mut self, edits: &[(usize, &'a Edit)]) -> Result<()> {
        let held = self.lock.held_by_others(edits.iter().map(|(_, edit)| &edit.path)).await?;
        for (group, edit) in edits.iter().filter(|(_, edit)| held.contains(&edit.path)) {
            let locked =
                Problem::conflict(Code::NoteLocked, "The PALEE command-line tool has locked this note.");
            self.fail(*group, locked.at(&edit.path).hint("Try again when it has finished."));
        }
        Ok(())
    }

    async fn write_slice(&mut self, slice: &[(usize, &'a Edit)], is_later: bool) -> Result<()> {
        if is_later {
            self.respect_locks(slice).await?;
        }
        let mut steps = self.check(slice).await;
        if !steps.is_empty() {
            self.journal.save(&steps).await?;
        }
        while !steps.is_empty() {
            let writes: Vec<_> =
                steps.iter().map(|s| replacement(&s.edit.path, &s.original, &s.result)).collect();
            let halt = replace(self.journal.vault, &writes).await.err();
            let touched = halt.as_ref().map_or(steps.len(), |halt| halt.touched);
            self.touched.extend(steps[..touched].iter().map(|step| &step.edit.path));
            let Some(halt) = halt else { break };
            self.fail(steps[halt.done].group, halt.problem);
            steps.drain(..halt.done);
            steps.retain(|step| !self.failures.contains_key(&step.group));
        }
        Ok(())
    }

    /// Reads each note, and fails the group of one that is not what its edit was planned on.
    async fn check(&mut self, slice: &[(usize, &'a Edit)]) -> Vec<Step<&'a Edit>> {
        let slice: Vec<_> = slice.iter().filter(|(group, _)| !self.failures.contains_key(group)).collect();
        let paths: Vec<_> = slice.iter().map(|(_, edit)| &edit.path).collect();
        let mut steps = Vec::with_capacity(slice.len());
        for (&(group, edit), read) in
            slice.into_iter().zip(self.journal.vault.read(&paths, limits::FILE_BYTES).await)
        {
            let step = read.and_then(|original| {
                let result = edit.result(original.as_deref()).ok_or(Fault::Changed)?;
                Ok(Step { group, group_size: self.plan.groups[group].len(), edit, original, result })
            });
            match step {
                Ok(step) => steps.push(step),
                Err(fault) => self.fail(group, fault.explain("read", &edit.path)),
            }
        }
        steps.retain(|step| !self.failures.contains_key(&step.group));
        steps
    }

    async fn abandon(&self) -> Result<Vec<Problem>> {
        let mut left = Vec::new();
        if self.is_concluding || !self.touched.is_empty() {
            // The mark may be there although writing it failed.
            self.journal.unmark(Mark::Done).await?;
            left = roll_back(&self.journal, self.lock, true, |step| self.touched.contains(&step.edit.path))
                .await?
                .remarks();
            history::forget(self.journal.vault, Some(&self.journal.id)).await?;
        }
        // Recovery finds nothing to do in a journal that stays behind, and removes it.
        self.journal.discard().await.ok();
        Ok(left)
    }
}

/// Makes the edits that stand final. Until the mark is written, they can still be rolled back.
pub(super) async fn conclude(journal: &Journal<'_>, header: &Header, kept: &[&Edit]) -> Result<()> {
    // A redo only takes its undo out of the history.
    if header.undoes.is_none() {
        history::record(journal.vault, header, kept).await?;
    }
    let emptied = kept.iter().flat_map(|edit| match &edit.action {
        Action::Remove { folders, .. } => &folders[..],
        _ => &[],
    });
    prune_folders(journal.vault, emptied).await;
    journal.mark(Mark::Done).await
}

/// For an operation of which no edit stands.
pub(super) async fn give_up(journal: &Journal<'_>) -> Result<()> {
    history::forget(journal.vault, Some(&journal.id)).await?;
    journal.discard().await.ok();
    Ok(())
}

/// What is left to do for an operation that stands. It can be repeated.
pub(super) async fn tidy(journal: &Journal<'_>, header: &Header, attempt: Attempt) -> Result<()> {
    let forgotten = history::forget(journal.vault, header.undoes.as_ref()).await;
    log_lines::append(journal.vault, &header.log, attempt).await.and(forgotten)?;
    history::trim(journal.vault).await?;
    journal.discard().await
}
