//! Where a topic stands today.

use serde::Serialize;
use tsify::Tsify;

use crate::calendar::Day;
use crate::index::Curriculum;
use crate::topic::{Schedule, Status};

/// Of the states that apply to a topic, it has the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum TopicState {
    Archived,
    Paused,
    Due,
    Mastered,
    /// Reviewed, but not mastered.
    InProgress,
    Locked,
    Ready,
}

impl TopicState {
    pub fn of(curriculum: &Curriculum, number: usize, today: Day) -> Self {
        let topic = &curriculum.topics()[number];
        let is_reviewed = is_reviewed(&topic.schedule);
        let is_started = is_reviewed || topic.mastery.value() > 0.0;
        // A review whose due day was lost must not drop out of sight.
        let has_come = topic.schedule.due.map_or(is_reviewed, |due| due <= today);
        match topic.status {
            Status::Archived => Self::Archived,
            Status::Paused => Self::Paused,
            _ if has_come && (is_started || !is_locked(curriculum, number)) => Self::Due,
            _ if topic.mastery.is_mastered() => Self::Mastered,
            _ if is_reviewed => Self::InProgress,
            _ if is_locked(curriculum, number) => Self::Locked,
            _ => Self::Ready,
        }
    }

    /// By topic number.
    pub fn of_all(curriculum: &Curriculum, today: Day) -> Vec<Self> {
        (0..curriculum.topics().len()).map(|number| Self::of(curriculum, number, today)).collect()
    }

    pub fn is_set_aside(self) -> bool {
        matches!(self, Self::Paused | Self::Archived)
    }
}

pub fn is_reviewed(schedule: &Schedule) -> bool {
    schedule.last_reviewed.is_some() || schedule.last_quality.is_some() || schedule.repetition > 0
}

/// The prerequisites that can lock a topic: none of those that a tool only guessed.
pub fn gates(curriculum: &Curriculum, number: usize) -> &[usize] {
    if curriculum.topics()[number].guessed_prerequisites { &[] } else { curriculum.graph().needs(number) }
}

/// The prerequisites that lock a topic now.
pub fn unmet(curriculum: &Curriculum, number: usize) -> impl Iterator<Item = usize> {
    let is_unmet = |needed: &usize| !curriculum.topics()[*needed].mastery.is_mastered();
    gates(curriculum, number).iter().copied().filter(is_unmet)
}

/// Whether a prerequisite is unmastered, or is no topic at all.
pub fn is_locked(curriculum: &Curriculum, number: usize) -> bool {
    unmet(curriculum, number).next().is_some() || needs_unknown(curriculum, number)
}

pub(super) fn needs_unknown(curriculum: &Curriculum, number: usize) -> bool {
    let topic = &curriculum.topics()[number];
    !topic.prerequisites.is_empty()
        && !topic.guessed_prerequisites
        && !curriculum.unknown_prerequisites(number).is_empty()
}
