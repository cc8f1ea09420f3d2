//! Today in words: what there is to do, and what comes after it.

use super::queue::review_limit;
use super::rows::TodayRow;
use super::today::TodayCounts;
use crate::base::calendar::Day;
use crate::base::text::{count, excerpt};
use crate::base::wording;
use crate::index::TopicState;
use crate::workspace::Settings;

pub fn summary(counts: &TodayCounts) -> String {
    match (counts.reviews_due, counts.ready_to_learn) {
        (0, 0) if counts.topics == 0 && counts.archived > 0 => "All of this is skipped".to_owned(),
        (0, 0) if counts.topics == 0 => "No topics yet".to_owned(),
        (0, 0) if counts.done_today > 0 => "Done for today".to_owned(),
        (0, 0) => "Nothing is due today".to_owned(),
        (reviews, new) => work(reviews, new),
    }
}

/// `3 reviews and 1 new topic`.
pub fn work(reviews: usize, new: usize) -> String {
    match (reviews, new) {
        (_, 0) => count(reviews, "review"),
        (0, _) => count(new, "new topic"),
        _ => format!("{} and {}", count(reviews, "review"), count(new, "new topic")),
    }
}

/// `upcoming` has a day for each review that is not today's.
pub fn next_up(upcoming: &[Day], counts: &TodayCounts, settings: &Settings, today: Day) -> Option<String> {
    let new = counts.more_ready.min(settings.new_per_day);
    let first = if new > 0 { today.plus(1) } else { *upcoming.iter().min()? };
    let due = upcoming.iter().filter(|day| **day == first).count();
    let reviews = due.min(review_limit(settings));
    Some(format!("Next up: {} {}.", work(reviews, new), wording::when(first, today)))
}

/// For when nothing is ready: what holds back the topic that is closest to being unlocked.
pub fn way_on(locked: &TodayRow) -> String {
    let why = format!("{} is locked: it {}.", excerpt(&locked.title), locked.detail);
    match &locked.start_with {
        Some(first) if first.state == TopicState::InProgress => {
            format!("{why} Assess {} to go on.", excerpt(&first.title))
        }
        Some(first) => format!("{why} Start with {}.", excerpt(&first.title)),
        None => why,
    }
}
