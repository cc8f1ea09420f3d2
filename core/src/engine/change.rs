//! The frame around every change to notes: lock, recover, save editors, plan afresh, write.

use serde::Serialize;
use tsify::Tsify;

use super::Engine;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::write::{self, Lock, Operation, OperationId, Outcome, Plan, Recovery};

/// What the user is told after a change.
#[derive(Debug, Serialize, Tsify)]
pub struct Receipt {
    pub message: String,
    /// What to undo, if anything changed.
    pub operation: Option<OperationId>,
    /// How many notes were changed, created or removed.
    pub notes: usize,
    /// Parts that failed, and notes that were left.
    pub problems: Vec<Problem>,
    pub exit_code: u8,
}

impl Receipt {
    pub fn new(message: impl Into<String>, outcome: Outcome) -> Self {
        let Outcome { operation, notes, remarks, .. } = outcome;
        Self { message: message.into(), operation, notes, problems: remarks, exit_code: 0 }
    }
}

impl Engine {
    /// Finishes or rolls back what was interrupted. Work of other devices is only offered, unless asked for.
    pub async fn recover(&self, other_devices: bool) -> Result<Recovery> {
        if !write::needs_recovery(self.vault()).await? {
            return Ok(Recovery::default());
        }
        self.locked(async |lock| self.recover_under(lock, other_devices).await).await
    }

    /// `planner` must read the notes that it edits. It returns the plan and whatever else it learned.
    pub(super) async fn change<T>(
        &self,
        planner: impl AsyncFnOnce() -> Result<(Plan, T)>,
    ) -> Result<(Outcome, T)> {
        self.locked(async |lock| {
            let recovery = self.recover_under(lock, false).await?;
            let (plan, learned) = planner().await?;
            Ok((self.commit(lock, &plan, recovery).await?, learned))
        })
        .await
    }

    /// Also for changes to PALEE's own records, which need no journal but must not interleave.
    pub(super) async fn locked<T>(&self, work: impl AsyncFnOnce(&Lock) -> Result<T>) -> Result<T> {
        if self.is_changing.replace(true) {
            return Err(Problem::conflict("Another PALEE operation is running.")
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

    async fn recover_under(&self, lock: &Lock<'_>, other_devices: bool) -> Result<Recovery> {
        self.save_editors().await?;
        let recovery = write::recover(self.vault(), lock, other_devices).await?;
        if !recovery.done.is_empty() {
            self.index.borrow_mut().touch_all();
        }
        Ok(recovery)
    }

    async fn commit(&self, lock: &Lock<'_>, plan: &Plan, recovery: Recovery) -> Result<Outcome> {
        let operation = Operation {
            id: OperationId(self.mint().id("O")),
            kind: plan.kind,
            label: plan.label.clone(),
            at: self.now().instant,
            device: self.vault().host().device.clone(),
        };
        let outcome = write::commit(self.vault(), lock, operation, plan).await;
        plan.groups.iter().flatten().for_each(|edit| self.index.borrow_mut().touch(&edit.path));
        let mut outcome = outcome?;
        if !recovery.done.is_empty() {
            outcome.remarks.extend(recovery.done.into_iter().map(Problem::io).chain(recovery.remarks));
        }
        Ok(outcome)
    }
}
