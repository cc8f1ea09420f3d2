//! Reads the schedule that the Spaced Repetition plugin keeps. Its keys are never written.

use super::Schedule;
use crate::base::calendar::Day;
use crate::note::Note;

/// None unless all three keys make sense, as in that plugin.
pub fn schedule_in(note: &Note) -> Option<Schedule> {
    let due = day(&note.filled("sr-due")?.text_or_link()?)?;
    let positive = |key| note.filled(key)?.number().filter(|number| number.is_finite() && *number > 0.0);
    let interval_days = (positive("sr-interval")?.round() as u32).clamp(1, Schedule::LONGEST_INTERVAL);
    Some(Schedule {
        ease: (positive("sr-ease")? / 100.0).max(Schedule::LEAST_EASE),
        interval_days,
        // Past SM-2's two fixed intervals, so that the next is this one times the ease.
        repetition: 2,
        // No day of a last review: that plugin moves due days, so the interval does not tell it.
        due: Some(due),
        ..Schedule::FRESH
    })
}

/// In `01-02-2027`, that plugin has the day first.
fn day(text: &str) -> Option<Day> {
    match text.trim().split('-').collect::<Vec<_>>()[..] {
        [day, month, year] if year.len() == 4 => Day::parse(&format!("{year}-{month}-{day}")).ok(),
        _ => Day::parse(text).ok(),
    }
}
