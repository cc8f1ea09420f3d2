//! Exams: a name, a day, a scope and minutes a day, and the plan that serves them.

mod ahead;
mod commands;
mod forecast;
mod plan;
mod record;
mod report;
mod store;
mod words;

pub use ahead::{ExamWork, Exams, covering, running_scopes};
pub use commands::{
    ExamList, ExamPreview, ExamReceipt, ExamRequest, USUAL_MINUTES, check_exams, exam_subject, follow_folder,
    list_exams, preview_exam, remove_exam, set_exam,
};
pub use record::Exam;
pub use report::ExamReport;
