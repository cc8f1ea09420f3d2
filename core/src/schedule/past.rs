//! What a topic's entries in the log come to, and what its note adds to that.

use serde::{Deserialize, Serialize};

use super::{Memory, Model, Review};
use crate::base::calendar::Day;
use crate::log::{Event, LogEntry, Reviewed};
use crate::topic::{Grade, Schedule, Topic};

/// How a topic was studied on one day. Of several ways, the last here counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Studied {
    /// Passed ahead of its due day.
    Early,
    Reviewed,
    Learned,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Past {
    memory: Option<Memory>,
    /// Early passes that came before any other review. They go on from what the note says.
    passes: Vec<Review>,
    pub last_day: Option<(Day, Studied)>,
    /// Whether the first review of each of the last three days with one failed, the latest first.
    /// An assessment clears them.
    failures: [bool; 3],
    /// How many reviews a fit of the weights can learn from.
    pub lessons: usize,
    /// The days of the last review that counted, and of the last assessment.
    reviewed: Option<Day>,
    assessed: Option<Day>,
}

impl Past {
    /// `entries` are of one topic, the oldest first.
    pub fn of<'a>(model: &Model, entries: impl Iterator<Item = &'a LogEntry>) -> Self {
        let (mut past, mut is_whole) = (Self::default(), None);
        for entry in entries {
            if matches!(entry.event, Event::Assess { .. }) {
                past.failures = Default::default();
                past.assessed = Some(entry.day);
            }
            let Some(review) = entry.as_review() else { continue };
            past.reviewed = review.interval_days.map(|_| review.day).or(past.reviewed);
            let studied = match review {
                Reviewed { interval_days: None, .. } => Studied::Early,
                Reviewed { was_new: true, .. } => Studied::Learned,
                Reviewed { .. } => Studied::Reviewed,
            };
            let is_whole = *is_whole.get_or_insert(review.was_new);
            let earlier = past.last_day.filter(|(day, _)| *day == review.day).map(|(_, studied)| studied);
            if earlier.is_none() {
                past.failures = [!review.grade.is_pass(), past.failures[0], past.failures[1]];
                past.lessons += usize::from(is_whole && past.last_day.is_some());
            }
            past.last_day = Some((review.day, studied.max(earlier.unwrap_or(studied))));
            past.memory = step(model, past.memory, review);
            if past.memory.is_none() && earlier.is_none() {
                past.passes.push(Review { grade: review.grade, day: review.day });
            }
        }
        past
    }

    /// None for a topic that has not been started.
    pub fn memory(&self, model: &Model, topic: &Topic, today: Day) -> Option<Memory> {
        if topic.is_new() {
            return None;
        }
        let go_on = |memory, review: Review| model.after(Some(memory), review);
        let Some(logged) = self.memory else {
            let noted = noted(model, topic, today);
            return Some(self.passes.iter().copied().filter(|pass| pass.day > noted.day).fold(noted, go_on));
        };
        // The note may know of a review whose log is on another device.
        let grade = topic.schedule.last_quality.and_then(Grade::new).unwrap_or(Grade::GOOD);
        let later =
            topic.schedule.last_reviewed.filter(|day| *day > logged.day && !day.is_yet_to_come(today));
        Some(later.map_or(logged, |day| go_on(logged, Review { grade, day })))
    }

    /// Whether it has study of a later day than the note.
    pub fn is_ahead_of(&self, topic: &Topic) -> bool {
        self.reviewed > topic.schedule.last_reviewed || self.assessed > topic.assessed
    }

    pub fn has_memory(&self) -> bool {
        self.memory.is_some()
    }

    /// Mastered, but its last review failed, and so did one of the two before.
    pub fn is_slipping(&self, topic: &Topic) -> bool {
        let Schedule { last_reviewed, lapses, .. } = topic.schedule;
        let keeps_failing = match self.last_day {
            Some((day, _)) if Some(day) >= last_reviewed => {
                matches!(self.failures, [true, true, _] | [true, _, true])
            }
            _ => topic.has_failed_last_review() && lapses >= 2 && topic.assessed < last_reviewed,
        };
        topic.mastery.is_mastered() && keeps_failing
    }
}

/// The memory after a logged review. None while the log has told nothing of what came before it.
pub fn step(model: &Model, before: Option<Memory>, review: Reviewed) -> Option<Memory> {
    let Reviewed { grade, day, was_new, interval_days, .. } = review;
    let before = before.or(review.before);
    // A pass that left the schedule alone tells nothing new on the day of the last review.
    if interval_days.is_none() && before.is_some_and(|before| before.day == day) {
        return before;
    }
    if before.is_some() || was_new {
        return Some(model.after(before, Review { grade, day }));
    }
    // A line that does not say what came before it was scheduled by SM-2, whose interval tells.
    let schedule =
        Schedule { interval_days: interval_days?, last_quality: Some(grade.number()), ..Schedule::FRESH };
    Some(model.behind(&schedule, day))
}

/// From the note alone. A topic that was mastered without a review starts as a settled memory.
fn noted(model: &Model, topic: &Topic, today: Day) -> Memory {
    let schedule = &topic.schedule;
    let (known_day, interval) = match schedule.is_reviewed() {
        true => (schedule.last_reviewed, schedule.interval_days.into()),
        false => (topic.assessed, 7),
    };
    let by_due_day = || topic.due(today).unwrap_or(today).plus(-interval);
    let day = known_day.filter(|day| !day.is_yet_to_come(today)).unwrap_or_else(by_due_day).min(today);
    match schedule.is_reviewed() {
        true => model.behind(schedule, day),
        false => Memory { stability: 30.0, difficulty: 4.0, day },
    }
}
