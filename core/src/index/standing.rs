//! Where a topic stands today.

use std::collections::HashSet;

use serde::Serialize;
use tsify::Tsify;

use super::gates::stated;
use super::{Curriculum, Scope};
use crate::base::calendar::Day;
use crate::topic::Status;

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
        let is_reviewed = topic.schedule.is_reviewed();
        let is_started = is_reviewed || topic.is_assessed();
        // A topic that was reviewed or mastered must not drop out of sight for want of a due day.
        let has_come = topic.due(today).map_or(!topic.is_new(), |due| due <= today);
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

/// Where topics stand while exams are running, in whose way no lock stands.
pub struct Standings<'a> {
    pub curriculum: &'a Curriculum,
    pub today: Day,
    is_for_exam: Vec<bool>,
}

impl<'a> Standings<'a> {
    pub fn new(curriculum: &'a Curriculum, today: Day, exams: &[Scope]) -> Self {
        let mut is_for_exam = vec![false; curriculum.topics().len()];
        let covered = exams.iter().flat_map(|scope| scope.members_and_slips(curriculum).0);
        covered.for_each(|number| is_for_exam[number] = true);
        Self { curriculum, today, is_for_exam }
    }

    pub fn state(&self, number: usize) -> TopicState {
        match TopicState::of(self.curriculum, number, self.today) {
            TopicState::Locked if self.is_for_exam[number] => TopicState::Ready,
            state => state,
        }
    }
}

/// The prerequisites that can lock a topic: none that a tool only guessed, and for an archived one its own.
pub fn gates(curriculum: &Curriculum, number: usize) -> &[usize] {
    curriculum.gates().map_or_else(|| stated(curriculum, number), |gates| gates.needs(number))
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

/// Whether a prerequisite that would lock it is no topic.
pub fn needs_unknown(curriculum: &Curriculum, number: usize) -> bool {
    let topic = &curriculum.topics()[number];
    !topic.prerequisites.is_empty()
        && !topic.guessed_prerequisites
        && !curriculum.unknown_prerequisites(number).is_empty()
}

/// The locked topics that need nothing more once `mastered` are.
pub fn unlocked_by(curriculum: &Curriculum, mastered: &HashSet<usize>, today: Day) -> Vec<usize> {
    let is_unlocked = |&number: &usize| {
        !mastered.contains(&number)
            && unmet(curriculum, number).all(|needed| mastered.contains(&needed))
            && !needs_unknown(curriculum, number)
            && TopicState::of(curriculum, number, today) == TopicState::Locked
    };
    (0..curriculum.topics().len()).filter(is_unlocked).collect()
}
