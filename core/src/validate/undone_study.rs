//! Finds notes that hold study which was undone, as after a sync that kept the other device's note.

use super::{Finding, Rule};
use crate::base::problem::{Code, Problem};
use crate::log::{Event, Log, LogEntry};
use crate::topic::Topic;

pub fn undone_study(topic: &Topic, log: &Log) -> Option<Finding> {
    let held = |entry: &LogEntry| match entry.event {
        Event::Review { grade, interval_days: Some(_), .. } => {
            let last = (topic.schedule.last_reviewed, topic.schedule.last_quality);
            (last == (Some(entry.day), Some(grade.number()))).then_some(("review", entry.day))
        }
        Event::Assess { .. } => (topic.assessed == Some(entry.day)).then_some(("assessment", entry.day)),
        _ => None,
    };
    let mut retracted = log.retracted_of(&topic.id).filter_map(held);
    let (what, day) =
        retracted.find(|undone| !log.of(&topic.id).any(|entry| held(entry) == Some(*undone)))?;
    let message = format!("It holds the {what} of {day}, which was undone. A sync may have brought it back.");
    let hint = format!("If a sync is still running, let it finish. Otherwise the next {what} settles it.");
    let problem = Problem::invalid(Code::UndoneStudy, message).at(&topic.path).hint(hint);
    Some(Finding::warning(Rule::UndoneStudy, problem))
}
