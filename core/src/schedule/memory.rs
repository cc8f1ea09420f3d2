//! FSRS: how likely a topic is to be recalled, and what a review does to that.

use fsrs::{DEFAULT_PARAMETERS, FSRS, FSRSItem, FSRSReview, MemoryState, current_retrievability};

use super::Review;
use crate::base::calendar::Day;
use crate::log::Memory;
use crate::topic::{Grade, Schedule};

/// SM-2 is taken to have timed its reviews for this chance of recall.
const SM2_RETENTION: f32 = 0.9;

/// The chance of recall at which a topic comes due.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Retention {
    Fixed(f32),
    /// Higher for a stable or easy topic, which is cheap to keep, and lower for the others.
    Around(f32),
}

impl Retention {
    pub const USUAL: Self = Self::Around(0.9);

    fn target(self, Memory { stability, difficulty, .. }: Memory) -> f32 {
        match self {
            Self::Fixed(target) => target,
            Self::Around(usual) => {
                let logit =
                    (usual / (1.0 - usual)).ln() + 0.2 * (stability / 20.0).ln() - 0.1 * (difficulty - 5.0);
                (1.0 / (1.0 + (-logit).exp())).clamp(0.7, 0.98)
            }
        }
    }
}

#[derive(Debug, Clone)]
pub struct Model {
    fsrs: FSRS,
    weights: Vec<f32>,
}

impl Default for Model {
    fn default() -> Self {
        Self { fsrs: FSRS::default(), weights: DEFAULT_PARAMETERS.into() }
    }
}

impl Model {
    /// None unless they are weights of FSRS-6.
    pub fn new(weights: &[f32]) -> Option<Self> {
        let are_sound = weights.len() == DEFAULT_PARAMETERS.len()
            && weights.iter().all(|weight| weight.is_finite())
            && (0.1..=0.8).contains(&weights[20]);
        Some(Self { fsrs: FSRS::new(are_sound.then_some(weights)?).ok()?, weights: weights.into() })
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub fn recall(&self, memory: Memory, day: Day) -> f64 {
        let elapsed = day.days_since(memory.day).max(0) as f32;
        current_retrievability(memory.state(), elapsed, self.weights[20]).into()
    }

    /// With no memory `before`, the review is a first reading.
    pub fn after(&self, before: Option<Memory>, Review { grade, day }: Review) -> Memory {
        let delta_t = before.map_or(0, |before| day.days_since(before.day).max(0) as u32);
        let item = FSRSItem { reviews: vec![FSRSReview { rating: rating(grade), delta_t }] };
        Memory::of(self.fsrs.memory_state(item, before.map(Memory::state)).ok(), day)
    }

    /// For a topic whose earlier reviews are unknown: from the schedule that its review on `day` led to.
    pub fn behind(&self, schedule: &Schedule, day: Day) -> Memory {
        let interval = schedule.interval_days.min(Schedule::LONGEST_INTERVAL) as f32;
        let state = self.fsrs.memory_state_from_sm2(schedule.ease as f32, interval, SM2_RETENTION);
        let by_interval = Memory::of(state.ok(), day);
        let Some(grade) = schedule.last_quality.and_then(Grade::new) else { return by_interval };
        // SM-2's first interval is one day whatever the grade, so there the grade tells more.
        let by_grade = self.after(None, Review { grade, day });
        if interval <= 1.0 || by_grade.stability > by_interval.stability { by_grade } else { by_interval }
    }

    /// The days until the chance of recall has fallen to the target.
    pub fn interval(&self, memory: Memory, retention: Retention) -> u32 {
        let days = self.fsrs.next_interval(Some(memory.stability), retention.target(memory), 0);
        (days.round() as u32).clamp(1, Schedule::LONGEST_INTERVAL)
    }

    /// The memories after a pass and after a failure on `day`, each with its chance.
    pub fn outcomes(&self, memory: Memory, day: Day) -> [(f64, Memory); 2] {
        let passes = self.recall(memory, day);
        [(passes, Grade::GOOD), (1.0 - passes, Grade::FAILED)]
            .map(|(chance, grade)| (chance, self.after(Some(memory), Review { grade, day })))
    }

    /// What a review on `day` is expected to add to the chance of recall on the day `on`.
    pub fn gain(&self, memory: Memory, day: Day, on: Day) -> f64 {
        let reviewed = self.outcomes(memory, day).map(|(chance, after)| chance * self.recall(after, on));
        reviewed.iter().sum::<f64>() - self.recall(memory, on)
    }
}

impl Memory {
    /// Values that FSRS cannot work with, such as an absurd ease, give a middling memory of one day.
    fn of(state: Option<MemoryState>, day: Day) -> Self {
        let (stability, difficulty) = state
            .filter(|state| state.stability.is_finite() && state.difficulty.is_finite())
            .map_or((1.0, 5.0), |state| (state.stability, state.difficulty));
        Self { stability, difficulty, day }
    }

    fn state(self) -> MemoryState {
        MemoryState { stability: self.stability, difficulty: self.difficulty }
    }
}

/// Again, Hard, Good or Easy, from 1 to 4.
pub(super) fn rating(grade: Grade) -> u32 {
    u32::from(grade.number().max(2)) - 1
}
