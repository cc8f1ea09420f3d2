//! The recovery that the plugin makes unasked.

use serde::Serialize;
use tsify::Tsify;

use super::Engine;
use crate::problem::{ProblemKind, Result};
use crate::write::{Recovery, STALE_MILLIS};

#[derive(Debug, Serialize, Tsify)]
pub struct StartupRecovery {
    pub recovery: Recovery,
    /// Set if someone else is at work. By then they have finished, or their lock has gone stale.
    pub retry_in_millis: Option<f64>,
}

impl Engine {
    /// Work that is still going on is no failure, since nobody asked.
    pub async fn recover_at_start(&self) -> Result<StartupRecovery> {
        match self.recover(false).await {
            Err(problem) if problem.kind == ProblemKind::Conflict => {
                Ok(StartupRecovery { recovery: Recovery::default(), retry_in_millis: Some(STALE_MILLIS) })
            }
            result => result.map(|recovery| StartupRecovery { recovery, retry_in_millis: None }),
        }
    }
}
