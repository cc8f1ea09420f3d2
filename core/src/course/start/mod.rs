//! Starting a course: which ones the vault has (`discovery`), the `notes` of one, a `proposal` of their order and
//! prerequisites, and one change to `begin` it.
//!
//! A course's topics carry its name as a track. Its `record` keeps the scope that they came from, so that notes
//! which come to match are `news`.

mod begin;
mod discovery;
mod groups;
mod news;
mod notes;
mod proposal;
mod record;

pub use begin::StartedCourse;
pub use discovery::{CourseList, CourseOffer, courses};
pub use news::{CourseNews, course_news, scope_choices};
pub use notes::{CourseNotes, CourseRequest, course_notes};
pub use proposal::{CourseProposal, Start};
pub use record::follow_rename_in_courses;
