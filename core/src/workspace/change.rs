//! The one way to change notes: lock, recover, save editors, plan afresh under the guards, write, log.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use tsify::Tsify;

use super::{Planner, Workspace};
use crate::base::id::OperationId;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::write::{self, Lock, Operation, OperationKind, Outcome, Plan};

/// What a planner returns. Its edits are with the [`Planner`] that it was given.
pub struct Planned<T> {
    /// What the history calls the change, such as `Import Cloud`.
    pub label: String,
    /// Whatever the command wants to keep of the planning.
    pub found: T,
}

/// A change that has been carried out.
pub struct Done {
    /// Its name in the log.
    pub id: OperationId,
    /// How many notes were changed, created or removed.
    pub notes: usize,
    /// Why an edit came to nothing. Empty unless the plan went [`Planner::one_by_one`].
    pub failures: HashMap<VaultPath, Problem>,
    is_in_history: bool,
    remarks: Vec<Problem>,
}

/// What the user is told after a change.
#[derive(Debug, Serialize, Tsify)]
pub struct Receipt {
    pub message: String,
    /// What to undo, if anything changed.
    pub operation: Option<OperationId>,
    /// What to redo, after an undo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redo: Option<OperationId>,
    /// How many notes were changed, created or removed.
    pub notes: usize,
    /// Parts that failed, and notes that were left.
    pub problems: Vec<Problem>,
    pub exit_code: u8,
}

impl Done {
    pub fn receipt(self, message: impl Into<String>) -> Receipt {
        let operation = self.is_in_history.then_some(self.id);
        Receipt {
            message: message.into(),
            operation,
            redo: None,
            notes: self.notes,
            problems: self.remarks,
            exit_code: 0,
        }
    }
}

impl Workspace {
    /// Runs `planner` as [`Self::change`] would, and writes nothing.
    pub async fn preview<T>(&self, planner: impl AsyncFnOnce(&Planner) -> Result<T>) -> Result<T> {
        self.require_settings().await?;
        self.save_editors().await?;
        self.look(planner).await
    }

    /// A preview that the learner has not asked for, so it leaves their editors unsaved.
    pub async fn look<T>(&self, planner: impl AsyncFnOnce(&Planner) -> Result<T>) -> Result<T> {
        planner(&Planner::for_preview(self)).await
    }

    /// Carries out what `planner` plans, all or nothing unless it says otherwise.
    pub async fn change<T>(
        &self,
        kind: OperationKind,
        planner: impl AsyncFnOnce(&Planner) -> Result<Planned<T>>,
    ) -> Result<(Done, T)> {
        self.require_settings().await?;
        self.locked(async |lock| {
            let news = self.recover_under(lock, false).await?.news();
            let with_news = |problem: Problem| problem.after(&news);
            let plan = Planner::for_change(self);
            let Planned { label, found } = planner(&plan).await.map_err(with_news)?;
            let operation = Operation {
                id: OperationId(self.mint().id("O")),
                kind,
                label,
                at: self.now().instant,
                device: self.host().device.clone(),
            };
            let mut done = self.carry_out(lock, operation, plan).await.map_err(with_news)?;
            done.remarks.extend(news);
            Ok((done, found))
        })
        .await
    }

    async fn carry_out(&self, lock: &Lock<'_>, operation: Operation, planner: Planner<'_>) -> Result<Done> {
        let (id, may_fail_in_part) = (operation.id.clone(), planner.is_one_by_one());
        let mut plan = planner.into_plan(&operation);
        if !plan.log.is_empty() {
            // An old log that cannot be read must not bar studying.
            plan.log.splice(..0, self.lines_to_carry_over().await.unwrap_or_default());
        }
        let Outcome { is_in_history, notes, mut failures, remarks } =
            self.commit(lock, operation, &plan).await?;
        if !may_fail_in_part && let Some((_, problem)) = failures.pop_first() {
            return Err(write::after_rollback(problem, &remarks));
        }
        let with_path = |(group, problem): (usize, _)| (plan.groups[group][0].path.clone(), problem);
        let failures = failures.into_iter().map(with_path).collect();
        // Even freeing 100,000 edits would hold the page.
        let count = plan.groups.iter().map(Vec::len).sum();
        let mut edits = plan.groups.into_iter().flatten();
        self.pacer().each(count, &mut |_| drop(edits.next())).await;
        Ok(Done { id, notes, failures, is_in_history, remarks })
    }

    async fn commit(&self, lock: &Lock<'_>, operation: Operation, plan: &Plan) -> Result<Outcome> {
        let logs: BTreeSet<_> = plan.log.iter().map(|line| &line.file).collect();
        self.vault().require_inside(&Vec::from_iter(logs)).await?;
        let outcome = write::commit(self.vault(), lock, operation, plan).await;
        self.mark_stale(plan.groups.iter().flatten().map(|edit| edit.path.clone()).collect()).await;
        outcome
    }

    /// Also for changes to PALEE's own records, which must not interleave either.
    pub(super) async fn locked<T>(&self, work: impl AsyncFnOnce(&Lock) -> Result<T>) -> Result<T> {
        if self.is_changing.replace(true) {
            return Err(Problem::conflict(Code::Busy, "Another PALEE operation is running.")
                .hint("Try again when it has finished."));
        }
        let result = async {
            let lock = Lock::take(self.vault(), &*self.clock, self.mint().id("L")).await?;
            let result = work(&lock).await;
            lock.release().await;
            result
        };
        let result = result.await;
        self.is_changing.set(false);
        result
    }

    pub(super) async fn save_editors(&self) -> Result<()> {
        self.vault().save_editors().await.map_err(|fault| Problem {
            path: None,
            ..fault.explain("save an open note before changing", &VaultPath::root())
        })
    }
}
