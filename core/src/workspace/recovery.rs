//! Finishes or rolls back what was interrupted.

use serde::Serialize;
use tsify::Tsify;

use super::Workspace;
use crate::base::problem::{ProblemKind, Result};
use crate::write::{self, Lock, Recovery, STALE_MILLIS};

#[derive(Debug, Serialize, Tsify)]
pub struct StartupRecovery {
    pub recovery: Recovery,
    /// Set if someone else is at work. By then they have finished, or their lock has gone stale.
    pub retry_in_millis: Option<f64>,
}

impl Workspace {
    /// The work of other devices is only offered, unless it is asked for.
    pub async fn recover(&self, other_devices: bool) -> Result<Recovery> {
        if !write::needs_recovery(self.vault()).await? {
            return Ok(Recovery::default());
        }
        self.locked(async |lock| self.recover_under(lock, other_devices).await).await
    }

    pub(super) async fn recover_under(&self, lock: &Lock<'_>, other_devices: bool) -> Result<Recovery> {
        self.save_editors().await?;
        let recovery = write::recover(self.vault(), lock, other_devices).await?;
        if !recovery.done.is_empty() {
            self.index.borrow_mut().touch_all();
        }
        Ok(recovery)
    }

    /// The plugin recovers unasked, so work that is still going on is no failure.
    pub async fn recover_at_start(&self) -> Result<StartupRecovery> {
        match self.recover(false).await {
            Err(problem) if problem.kind == ProblemKind::Conflict => {
                Ok(StartupRecovery { recovery: Recovery::default(), retry_in_millis: Some(STALE_MILLIS) })
            }
            result => result.map(|recovery| StartupRecovery { recovery, retry_in_millis: None }),
        }
    }
}
