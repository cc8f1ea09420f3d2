//! Grades, and what SM-2 makes of them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::calendar::Day;
use crate::problem::{Problem, Result};
use crate::text::excerpt;
use crate::topic::Schedule;

/// How well a topic was recalled, from 0 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Serialize, Deserialize, Tsify)]
pub struct Grade(u8);

impl Grade {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub fn parse(text: &str) -> Result<Self> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| {
            Problem::usage(format!("\"{}\" is not a grade.", excerpt(text)))
                .hint("Give a whole number from 0 (nothing came back) to 5 (easy). From 3 on, it is a pass.")
        })
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn is_pass(self) -> bool {
        self.0 >= 3
    }

    /// Good enough to suggest that the topic may be mastered.
    pub fn is_good(self) -> bool {
        self.0 >= 4
    }

    /// A name and a description. A first reading is graded on understanding, since there is nothing to recall.
    pub fn words(self, is_first_reading: bool) -> (&'static str, &'static str) {
        let (name, recall, reading) = match self.0 {
            0 => ("Blank", "Nothing at all", "None of it"),
            1 => ("Barely", "Only familiar", "A little of it"),
            2 => ("Almost", "Big gaps", "Big gaps"),
            3 => ("Hard", "With effort", "With effort"),
            4 => ("Good", "After a pause", "It made sense"),
            _ => ("Easy", "At once", "Clear at once"),
        };
        (name, if is_first_reading { reading } else { recall })
    }

    /// SM-2: the schedule after a review with this grade.
    pub fn applied_to(self, before: &Schedule, today: Day) -> Schedule {
        let repetition = if self.is_pass() { before.repetition.saturating_add(1) } else { 0 };
        let interval_days = match repetition {
            0 | 1 => 1,
            2 => 6,
            _ => ((f64::from(before.interval_days) * before.ease).round() as u32).max(1),
        };
        Schedule {
            ease: self.ease_after(before.ease),
            interval_days,
            repetition,
            lapses: before.lapses.saturating_add(u32::from(!self.is_pass() && before.repetition > 0)),
            last_quality: Some(self.0),
            last_reviewed: Some(today),
            due: Some(today.plus(interval_days.into())),
        }
    }

    fn ease_after(self, ease: f64) -> f64 {
        let change = [-0.8, -0.54, -0.32, -0.14, 0.0, 0.1][usize::from(self.0.min(5))];
        let rounded = ((ease + change).max(Schedule::LEAST_EASE) * 10_000.0 + 1e-10).round() / 10_000.0;
        if rounded.is_finite() { rounded } else { ease }
    }
}

/// Whether exactly one review leads from a fresh topic to this schedule.
pub fn is_after_first_review(schedule: &Schedule) -> bool {
    schedule.last_quality.and_then(Grade::new).is_some_and(|grade| {
        schedule.lapses == 0
            && schedule.repetition == u32::from(grade.is_pass())
            && schedule.ease == grade.ease_after(Schedule::FIRST_EASE)
    })
}
