//! Takes back a change from the history, and brings back what was taken back.

mod later;
mod log_entries;
mod naming;
mod notes;
mod outcome;
mod redo;
mod renamed;
mod revert;
mod studied;
mod take_back;

pub use outcome::{LaterChange, Refusal, UndoOutcome, UndoPreview};
pub use redo::{preview_redo, redo};
pub use revert::{Reverted, revert};
pub use take_back::{Later, preview_undo, undo};
