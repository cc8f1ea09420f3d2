//! A history in; a due day and a chance of recall out. It knows no note, no index and no clock.

mod first_days;
mod fit;
mod memory;
pub mod past;
pub mod replay;
mod sm2;

pub use first_days::FirstDays;
pub use fit::fit;
pub use memory::{Model, Retention};

pub use crate::log::Memory;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::base::calendar::Day;
use crate::topic::{Grade, Schedule, Topic};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub grade: Grade,
    pub day: Day,
}

/// Where `history`, the oldest review first, leads from `start` under SM-2.
pub fn after(start: Schedule, history: impl IntoIterator<Item = Review>) -> Schedule {
    history.into_iter().fold(start, sm2::step)
}

/// What sets one topic's next due day.
pub enum Scheduler {
    Sm2,
    Fsrs { model: Rc<Model>, memory: Option<Memory>, retention: Retention },
}

impl Scheduler {
    /// None for a pass ahead of the awaited day.
    pub fn after_review(&self, topic: &Topic, review: Review, force: bool) -> Option<Schedule> {
        let counts = force || !review.grade.is_pass() || self.awaited_day(topic, review.day).is_none();
        let before = match review.grade.is_pass() && topic.awaits_first_check() {
            true => sm2::settled(topic.schedule, topic.assessed.map_or(0, |day| review.day.days_since(day))),
            false => topic.schedule,
        };
        counts.then(|| self.step(before, review))
    }

    /// FSRS keeps SM-2's ease and counts up to date, so that either can go on from the other.
    pub fn step(&self, before: Schedule, review: Review) -> Schedule {
        let schedule = sm2::step(before, review);
        let Self::Fsrs { model, memory, retention } = self else { return schedule };
        // A failed note has to be read again, however stable it still is. SM-2 brings it back the next day.
        if !review.grade.is_pass() {
            return schedule;
        }
        let interval_days = model.interval(model.after(*memory, review), *retention);
        Schedule { interval_days, due: Some(review.day.plus(interval_days.into())), ..schedule }
    }

    /// The due day that a pass today would leave alone. SM-2 cannot weigh an early pass. FSRS can, once a day.
    pub fn awaited_day(&self, topic: &Topic, today: Day) -> Option<Day> {
        let can_weigh = matches!(self, Self::Fsrs { .. }) && topic.schedule.last_reviewed < Some(today);
        topic.due(today).filter(|due| *due > today && !topic.is_new() && !can_weigh)
    }
}

/// Whether exactly one review, on `day`, leads from a fresh topic to this schedule.
pub fn is_after_first_review(schedule: &Schedule, day: Day) -> bool {
    schedule.last_quality.and_then(Grade::new).is_some_and(|grade| {
        let first = after(Schedule::FRESH, [Review { grade, day }]);
        (schedule.lapses, schedule.repetition, schedule.ease) == (first.lapses, first.repetition, first.ease)
    })
}
