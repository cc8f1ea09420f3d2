//! The one way in which notes are written, and the ways back: rollback, recovery and undo.

mod commit;
pub mod history;
mod journal;
mod lock;
mod plan;
mod recovery;
mod replace;
mod revert;
mod rollback;

pub use commit::{Outcome, commit};
pub use lock::Lock;
pub use plan::{Action, Edit, Operation, OperationId, OperationKind, Plan, Trace};
pub use recovery::{Recovery, needs_recovery, recover};
pub use revert::{Reverted, revert};

/// The version of the journal and the history that this release writes.
const FORMAT: u32 = 1;
