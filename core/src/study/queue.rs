//! The day's work: what exams ask for, what is due and what is ready, in order and within the daily limits.

use std::collections::HashMap;

use super::minutes::Effort;
use super::today::Situation;
use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::index::{Scope, TopicState};
use crate::schedule::past::Studied;
use crate::topic::Topic;
use crate::workspace::{Memories, Settings};

/// What has been done today.
#[derive(Debug, Clone, Copy, Default)]
pub struct StudiedToday {
    pub learned: usize,
    pub reviewed: usize,
    /// Passed ahead of the due day, which no limit counts.
    pub early: usize,
    pub effort: Effort,
}

impl StudiedToday {
    pub fn among<'a>(topics: impl Iterator<Item = &'a Topic>, memories: &Memories) -> Self {
        let mut done = Self::default();
        for topic in topics {
            let Some(studied) = memories.studied_today(topic) else { continue };
            match studied {
                Studied::Learned => done.learned += 1,
                Studied::Reviewed => done.reviewed += 1,
                Studied::Early => done.early += 1,
            }
            done.effort = done.effort.plus(Effort::of(topic, studied == Studied::Learned));
        }
        done
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Task {
    pub topic: usize,
    /// It is listed as ready to learn, and not as due.
    pub is_new: bool,
    pub minutes: f64,
    pub is_for_exam: bool,
}

pub struct Queue {
    pub today: Vec<Task>,
    /// Beyond the daily limits, or the minutes that there are.
    pub waiting: Vec<Task>,
}

impl Queue {
    /// The work for exams comes first. Then come reviews, the longest overdue first, and then new topics by
    /// roadmap order, difficulty and path. `members` are ascending, which is the natural order of paths.
    pub fn new(situation: &Situation, states: &[TopicState], members: &[usize], scope: &Scope) -> Self {
        let Situation { curriculum, day, settings, memories, pace, exams, .. } = *situation;
        let (topics, position) = (curriculum.topics(), scope.roadmap_order());
        let within = |tasks: &[Task]| -> Vec<_> {
            tasks.iter().filter(|task| members.binary_search(&task.topic).is_ok()).copied().collect()
        };
        let mut queue = Self { today: within(&exams.today), waiting: within(&exams.waiting) };
        // The limits are the learner's and not a course's, and an exam has minutes in their place.
        let ordinary = (0..topics.len()).filter(|number| exams.covering(*number).is_none());
        let done = StudiedToday::among(ordinary.map(|number| &*topics[number]), memories);
        let limits = [
            (TopicState::Due, review_limit(settings).saturating_sub(done.reviewed)),
            (TopicState::Ready, settings.new_per_day.saturating_sub(done.learned)),
        ];
        for (state, limit) in limits {
            let is_new = state == TopicState::Ready;
            let rank = |topic: &Topic| match is_new {
                true => (None, position(topic), Some(topic.difficulty)),
                false => (topic.due(day).or(topic.schedule.last_reviewed), position(topic), None),
            };
            let those = members.iter().filter(|n| states[**n] == state && exams.covering(**n).is_none());
            let mut ranked: Vec<_> = those.map(|&number| (rank(&topics[number]), number)).collect();
            ranked.order();
            let task = |(_, topic): (_, usize)| Task {
                topic,
                is_new,
                minutes: pace.minutes_for(&topics[topic]),
                is_for_exam: false,
            };
            let mut tasks = ranked.into_iter().map(task);
            queue.today.extend(tasks.by_ref().take(limit));
            queue.waiting.extend(tasks);
        }
        queue
    }

    pub fn lift_limits(&mut self) {
        self.today.append(&mut self.waiting);
        self.today.order_by_key(|task| (!task.is_for_exam, !task.is_for_exam && task.is_new));
    }
}

/// How many of `tasks` are reviews, and how many are new topics.
pub fn reviews_and_new(tasks: &[Task]) -> (usize, usize) {
    let new = tasks.iter().filter(|task| task.is_new).count();
    (tasks.len() - new, new)
}

pub fn review_limit(settings: &Settings) -> usize {
    if settings.reviews_per_day > 0 { settings.reviews_per_day } else { usize::MAX }
}

/// How many reviews each day will ask for, from today on. What the daily limit holds over is the next day's.
pub fn load(
    due: impl Iterator<Item = Day>,
    today: Day,
    settings: &Settings,
    done: StudiedToday,
) -> impl Iterator<Item = usize> {
    let mut by_offset = HashMap::<_, usize>::new();
    due.for_each(|day| *by_offset.entry(day.days_since(today).max(0)).or_default() += 1);
    let limit = review_limit(settings);
    (0..).scan(0, move |waiting, offset| {
        *waiting += by_offset.get(&offset).copied().unwrap_or(0);
        let asked = limit.saturating_sub(if offset == 0 { done.reviewed } else { 0 }).min(*waiting);
        *waiting -= asked;
        Some(asked)
    })
}
