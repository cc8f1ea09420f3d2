//! The study loop: what to learn today, reviews, assessments and progress.

pub mod assess;
mod block;
mod blockers;
mod card;
mod grade;
pub mod log;
mod own_values;
pub mod pause;
mod progress;
mod questions;
mod queue;
pub mod review;
pub mod round;
mod rows;
mod scope;
mod state;
mod today;
pub mod wording;

pub use block::{BlockView, StudyBlock};
pub use card::Card;
pub use grade::Grade;
pub use progress::ProgressReport;
pub use questions::Question;
pub use queue::Done;
pub use rows::TodayRow;
pub use scope::{Scope, ScopeChoice, ScopePart};
pub use state::{TopicState, gates, is_locked, is_reviewed, unmet};
pub use today::{RowLimits, Situation, Today, TodayRequest};
