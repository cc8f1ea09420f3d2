//! Days and lists of titles in the learner's words.

use crate::base::calendar::Day;
use crate::base::text::{count, excerpt, grouped};

/// `6 days`, `3 months`, `1.5 years`.
pub fn span(days: i64) -> String {
    match days {
        ..60 => count(days as usize, "day"),
        60..350 => count((days as f64 / 30.4).round() as usize, "month"),
        350..384 => "1 year".to_owned(),
        _ => format!("{} years", (days as f64 / 36.5).round() / 10.0),
    }
}

/// `yesterday`, `today`, `in 6 days`.
pub fn when(day: Day, today: Day) -> String {
    match day.days_since(today) {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        -1 => "yesterday".to_owned(),
        days @ 2.. => format!("in {}", span(days)),
        days => format!("{} ago", span(-days)),
    }
}

/// `A`, `A and B`, `A, B, C and 4 more`.
pub fn listing<'a>(titles: impl ExactSizeIterator<Item = &'a str>) -> String {
    let total = titles.len();
    let mut names: Vec<_> = titles.take(if total > 4 { 3 } else { 4 }).map(excerpt).collect();
    if total > names.len() {
        names.push(format!("{} more", grouped(total - names.len())).into());
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// `25 min`, `1 h 5 min`.
pub fn minutes(minutes: f64) -> String {
    match (minutes.round() as usize).max(1) {
        whole @ ..60 => format!("{whole} min"),
        whole if whole.is_multiple_of(60) => format!("{} h", grouped(whole / 60)),
        whole => format!("{} h {} min", grouped(whole / 60), whole % 60),
    }
}

/// `84%`, for a chance that is estimated, and so never certain.
pub fn percent(chance: f64) -> String {
    format!("{}%", (chance * 100.0).round().min(99.0))
}

pub const NONE_SELECTED: &str = "This base selects no topic. Change its filters, or adopt its notes.";
