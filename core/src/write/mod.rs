//! The one way in which notes are written, and the ways back: rollback, recovery and the history.

mod commit;
mod damage;
pub mod history;
mod journal;
mod lock;
mod log_lines;
mod origin;
mod plan;
pub mod record;
mod recovery;
mod replace;
mod rollback;
mod spellings;

pub use commit::{Outcome, after_rollback, commit};
pub use lock::{Lock, STALE_MILLIS};
pub use plan::{Action, Edit, Operation, OperationKind, Plan, Trace};
pub use recovery::{Recovery, needs_recovery, recover};

use serde::de::DeserializeOwned;

/// The version of the journal and the history that this release writes.
const FORMAT: u32 = 1;

/// One of our JSON files, whose version is read before its shape is assumed.
enum Stored<T> {
    Known(T),
    Newer,
    /// Missing or half-written.
    Unreadable,
}

impl<T: DeserializeOwned> Stored<T> {
    fn parse(json: &[u8]) -> Self {
        let value: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
        match value["version"].as_u64() {
            Some(version) if version > u64::from(FORMAT) => Self::Newer,
            _ => serde_json::from_slice(json).map_or(Self::Unreadable, Self::Known),
        }
    }
}
