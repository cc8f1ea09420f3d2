//! Days, scores and lists of topics in the learner's words.

use crate::calendar::Day;
use crate::text::{count, excerpt, grouped};
use crate::topic::Score;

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

/// Rounded down, so that a score short of mastery never reads as 0.70.
pub fn score(score: Score) -> String {
    let hundredths = (score.value() * 10_000.0).round() as u32 / 100;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// `0.40 of 0.70`.
pub fn score_of_needed(mastery: Score) -> String {
    format!("{} of {}", score(mastery), score(Score::MASTERED))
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
