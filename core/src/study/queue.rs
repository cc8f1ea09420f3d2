//! The day's work: what is due and what is ready, in order, and how much of it the daily limits allow.

use std::collections::HashMap;

use super::grade::is_after_first_review;
use super::log::Reviewed;
use super::{Scope, TopicState};
use crate::calendar::Day;
use crate::index::Curriculum;
use crate::settings::Settings;
use crate::sorting::Arrange;

/// What has been done today in the whole vault, since the limits are the learner's and not a course's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Done {
    pub learned: usize,
    pub reviewed: usize,
}

impl Done {
    /// The notes say what was studied. The log says what of it was new, unless it is on another device.
    pub fn on(day: Day, curriculum: &Curriculum, log: &[Reviewed]) -> Self {
        let mut was_new = HashMap::<_, bool>::new();
        for review in log.iter().filter(|review| review.day == day && review.counted) {
            *was_new.entry(&review.topic).or_default() |= review.was_new;
        }
        let mut done = Self::default();
        for topic in curriculum.topics().iter().filter(|topic| topic.schedule.last_reviewed == Some(day)) {
            match was_new.get(&topic.id).copied().unwrap_or_else(|| is_after_first_review(&topic.schedule)) {
                true => done.learned += 1,
                false => done.reviewed += 1,
            }
        }
        done
    }
}

pub struct Queue {
    /// The longest overdue first.
    pub due: Vec<usize>,
    /// By roadmap order, then difficulty, then path.
    pub ready: Vec<usize>,
    /// How many of each are for today.
    pub due_today: usize,
    pub ready_today: usize,
}

impl Queue {
    /// Without daily limits. `members` are ascending, which is the natural order of paths.
    pub fn new(curriculum: &Curriculum, states: &[TopicState], members: &[usize], scope: &Scope) -> Self {
        let topics = curriculum.topics();
        let position = scope.roadmap_order();
        let in_order = |state| {
            let rank = |number: usize| {
                let topic = &topics[number];
                match state {
                    TopicState::Due => {
                        (topic.schedule.due.or(topic.schedule.last_reviewed), position(topic), None)
                    }
                    _ => (None, position(topic), Some(topic.difficulty)),
                }
            };
            let those = members.iter().filter(|number| states[**number] == state);
            let mut ranked: Vec<_> = those.map(|&number| (rank(number), number)).collect();
            ranked.arrange();
            ranked.into_iter().map(|(_, number)| number).collect::<Vec<_>>()
        };
        let (due, ready) = (in_order(TopicState::Due), in_order(TopicState::Ready));
        Self { due_today: due.len(), ready_today: ready.len(), due, ready }
    }

    pub fn limit(&mut self, settings: &Settings, done: Done) {
        self.ready_today = self.ready.len().min(settings.new_per_day.saturating_sub(done.learned));
        if settings.reviews_per_day > 0 {
            self.due_today = self.due.len().min(settings.reviews_per_day.saturating_sub(done.reviewed));
        }
    }

    /// Reviews come before anything new.
    pub fn for_today(&self) -> impl Iterator<Item = usize> {
        self.due[..self.due_today].iter().chain(&self.ready[..self.ready_today]).copied()
    }
}
