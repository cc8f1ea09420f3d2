//! SM-2: what one review makes of a schedule.

use super::Review;
use crate::topic::{Grade, Schedule};

pub fn step(before: Schedule, Review { grade, day }: Review) -> Schedule {
    let repetition = if grade.is_pass() { before.repetition.saturating_add(1) } else { 0 };
    let interval_days = match repetition {
        0 | 1 => 1,
        2 => 6,
        _ => ((f64::from(before.interval_days) * before.ease).round() as u32)
            .clamp(1, Schedule::LONGEST_INTERVAL),
    };
    Schedule {
        ease: ease_after(before.ease, grade),
        interval_days,
        repetition,
        lapses: before.lapses.saturating_add(u32::from(!grade.is_pass() && before.repetition > 0)),
        last_quality: Some(grade.number()),
        last_reviewed: Some(day),
        due: Some(day.plus(interval_days.into())),
    }
}

fn ease_after(ease: f64, grade: Grade) -> f64 {
    let change = [-0.8, -0.54, -0.32, -0.14, 0.0, 0.1][usize::from(grade.number().min(5))];
    let rounded = ((ease + change).max(Schedule::LEAST_EASE) * 10_000.0 + 1e-10).round() / 10_000.0;
    if rounded.is_finite() { rounded } else { ease }
}

/// What a known topic's first pass goes on from: as if it were past the two short intervals, and had lasted
/// for `days_known`.
pub fn settled(schedule: Schedule, days_known: i64) -> Schedule {
    Schedule { repetition: 2, interval_days: days_known.clamp(12, 60) as u32, ..schedule }
}
