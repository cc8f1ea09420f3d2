//! The study loop: what to learn today, reviews, assessments and progress.

mod scope;
mod state;

pub use scope::{Scope, ScopeChoice, ScopePart};
pub use state::{TopicState, gates, is_locked, is_reviewed, unmet};
