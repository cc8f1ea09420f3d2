//! Names later study with its day and its result, so that two reviews of one topic can be told apart.

use super::later::Link;
use super::outcome::LaterChange;
use crate::base::calendar::Day;
use crate::base::text::excerpt;
use crate::log::{Event, LogEntry};
use crate::topic::{Grade, Score, Topic};

impl LaterChange {
    /// For a change in the history.
    pub(super) fn of(link: &Link) -> Self {
        let operation = &link.entry.operation;
        let details = match link.logged[..] {
            [] => String::new(),
            [only] => details_of(only),
            [first, ..] => format!(" ({})", first.day),
        };
        Self { label: format!("{}{details}", operation.label), at: Some(operation.at) }
    }

    /// For study that only the log has.
    pub(super) fn logged(title: &str, entry: &LogEntry) -> Self {
        let verb = match entry.event {
            Event::Review { .. } => "Review",
            Event::Assess { .. } => "Assess",
            _ => "A question of",
        };
        Self { label: format!("{verb} {}{}", excerpt(title), details_of(entry)), at: Some(entry.at) }
    }

    /// For study that only the note shows. That is its last.
    pub(super) fn noted(topic: &Topic) -> Self {
        let (title, schedule) = (excerpt(&topic.title), &topic.schedule);
        let review = schedule.last_reviewed.zip(schedule.last_quality.and_then(Grade::new));
        let label = match (review.filter(|(day, _)| Some(*day) >= topic.assessed), topic.assessed) {
            (Some((day, grade)), _) => format!("Review {title}{}", graded(day, grade)),
            (None, Some(day)) => format!("Assess {title}{}", assessed(day, topic.mastery)),
            (None, None) => format!("Study of {title}"),
        };
        Self { label, at: None }
    }
}

fn details_of(entry: &LogEntry) -> String {
    match entry.event {
        Event::Review { grade, .. } => graded(entry.day, grade),
        Event::Assess { mastery, .. } => assessed(entry.day, mastery),
        _ => format!(" ({})", entry.day),
    }
}

fn graded(day: Day, grade: Grade) -> String {
    format!(" ({day}, {})", grade.words(false).0.to_lowercase())
}

fn assessed(day: Day, mastery: Score) -> String {
    format!(" ({day}, {})", mastery.in_words())
}
