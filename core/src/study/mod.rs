//! The study loop: what to learn today, reviews, assessments and progress.

mod assess;
mod assessment;
mod behind;
mod block;
mod blockers;
mod exam;
mod fitting;
mod known;
mod link;
mod minutes;
mod named;
mod outlook;
mod pillar_prompts;
mod postpone;
mod progress;
mod queue;
mod review;
mod round;
mod rows;
mod sheet;
mod stall;
mod status;
mod stuck;
mod time_box;
mod today;
mod topic_report;
mod upkeep;

pub use assess::{AssessPreview, AssessReceipt, AssessRequest, assess, preview_assessment};
pub use block::{BlockView, StudyBlock};
pub use exam::{
    Exam, ExamList, ExamPreview, ExamReceipt, ExamReport, ExamRequest, USUAL_MINUTES, check_exams,
    exam_subject, follow_folder, list_exams, preview_exam, remove_exam, running_scopes, set_exam,
};
pub use fitting::{Fit, fit, fit_task, keep_fit};
pub use known::{Placed, mark_known, mark_placed};
pub use link::{LinkTarget, follow_link};
pub use pillar_prompts::PillarPrompt;
pub use postpone::postpone;
pub use progress::{ProgressReport, progress};
pub use review::{ReviewReceipt, ReviewRequest, review};
pub use round::{Agreed, Round, RoundMove, RoundPage, RoundStart, RoundStep};
pub use rows::TodayRow;
pub use sheet::{ReviewSheet, review_sheet};
pub use status::{StatusChange, StatusPreview, preview_status, set_status};
pub use stuck::{Diagnosis, StuckReport, Suspect, is_failing, why_stuck};
pub use time_box::TimeBox;
pub use today::{RowLimits, Today, TodayRequest, today};
pub use topic_report::{CurvePoint, TopicReport, topic_report};
pub use upkeep::{Lapsed, Upkeep, keep_scope};
