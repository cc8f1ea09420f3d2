//! The rows of Today's lists: their order, and why each topic is there.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::blockers::{Blockers, HeldBack};
use super::today::Situation;
use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, grouped};
use crate::base::wording;
use crate::index::standing::unmet;
use crate::index::{Curriculum, Scope, TopicState};
use crate::topic::{Difficulty, Score, TopicId, TopicLabel};

#[derive(Debug, Serialize, Tsify)]
pub struct TodayRow {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    /// Tells it from other topics of its title, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<VaultPath>,
    pub state: TopicState,
    /// Why it is in this list.
    pub detail: String,
    pub difficulty: Difficulty,
    pub mastery: Score,
    pub due_at: Option<Day>,
    /// The estimated chance of recalling it today, as a number and in words. None until it is started.
    pub recall: Option<f64>,
    pub estimate: Option<String>,
    /// For its first reading, or else its next review.
    pub minutes: f64,
    /// For a locked topic: the nearest one on the way to it that can be studied now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_with: Option<FirstStep>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FirstStep {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub state: TopicState,
}

pub(super) struct Rows<'a> {
    curriculum: &'a Curriculum,
    day: Day,
    situation: &'a Situation<'a>,
    states: &'a [TopicState],
    blockers: Blockers<'a>,
}

impl<'a> Rows<'a> {
    pub fn new(situation: &'a Situation<'a>, states: &'a [TopicState]) -> Self {
        let Situation { curriculum, day, .. } = *situation;
        Self { curriculum, day, situation, states, blockers: Blockers::new(curriculum, states) }
    }

    fn with_detail(&self, number: usize, detail: String) -> TodayRow {
        let topic = &self.curriculum.topics()[number];
        let recall = self.situation.memories.recall(topic);
        TodayRow {
            id: topic.id.clone(),
            title: topic.title.clone(),
            path: topic.path.clone(),
            place: self.curriculum.place_of(number),
            state: self.states[number],
            detail,
            difficulty: topic.difficulty,
            mastery: topic.mastery,
            due_at: topic.due(self.day),
            recall,
            estimate: recall.map(|chance| format!("~{}", wording::percent(chance))),
            minutes: self.situation.pace.minutes_for(topic),
            start_with: None,
        }
    }

    pub fn plain(&self, number: usize) -> TodayRow {
        let topic = &self.curriculum.topics()[number];
        if let Some(exam) = self.situation.exams.covering(number) {
            return self.with_detail(number, format!("for {}", excerpt(exam)));
        }
        let detail = match (self.states[number], topic.due(self.day).map(|due| self.day.days_since(due))) {
            (TopicState::Due, _) if topic.due(self.day) != topic.schedule.due => {
                "last studied with a wrong clock".to_owned()
            }
            (TopicState::Due, Some(late @ 1..)) => format!("{} overdue", wording::span(late)),
            (TopicState::Due, None) => "no due day".to_owned(),
            (TopicState::Due, _) => "due today".to_owned(),
            _ => topic.difficulty.to_string(),
        };
        self.with_detail(number, detail)
    }

    pub fn each(&self, numbers: impl Iterator<Item = usize>, most: Option<usize>) -> Vec<TodayRow> {
        numbers.take(most.unwrap_or(usize::MAX)).map(|number| self.plain(number)).collect()
    }

    pub fn slipping(&self, numbers: &[usize], most: Option<usize>) -> Vec<TodayRow> {
        let row = |number: &usize| self.with_detail(*number, "keeps being failed".to_owned());
        numbers.iter().take(most.unwrap_or(usize::MAX)).map(row).collect()
    }

    /// Those that hold back the most come first.
    pub fn in_progress(&self, numbers: &[usize], most: Option<usize>) -> Vec<TodayRow> {
        if most == Some(0) {
            return Vec::new();
        }
        let mut ranked: Vec<_> = numbers.iter().copied().zip(self.blockers.held_back(numbers)).collect();
        ranked.order_by_key(|(_, held)| Reverse(held.topics));
        let row = |(number, held): (usize, HeldBack)| {
            let topic = &self.curriculum.topics()[number];
            let standing =
                if topic.is_assessed() { topic.mastery.of_needed() } else { "not assessed".into() };
            let detail = match held {
                HeldBack { topics: 0, .. } => standing,
                HeldBack { topics, is_exact } => {
                    format!("{standing} · holds back {}{}", grouped(topics), if is_exact { "" } else { "+" })
                }
            };
            self.with_detail(number, detail)
        };
        ranked.into_iter().take(most.unwrap_or(usize::MAX)).map(row).collect()
    }

    /// Those that are closest to being unlocked come first.
    pub fn blocked(&self, numbers: &[usize], scope: &Scope, most: Option<usize>) -> Vec<TodayRow> {
        if most == Some(0) {
            return Vec::new();
        }
        let (topics, leads, position) =
            (self.curriculum.topics(), self.blockers.leads(), scope.roadmap_order());
        let distance = |number: usize| {
            let steps = leads[number].map_or(usize::MAX, |lead| lead.steps);
            (steps, unmet(self.curriculum, number).count(), position(&topics[number]))
        };
        let mut ranked: Vec<_> = numbers.iter().map(|&number| (distance(number), number)).collect();
        ranked.order();
        let first_step = |number: usize| {
            let TopicLabel { id, title, path } = topics[number].label();
            FirstStep { id, title, path, state: self.states[number] }
        };
        let row = |(_, number): (_, usize)| TodayRow {
            start_with: leads[number].map(|lead| first_step(lead.topic)),
            ..self.with_detail(number, self.blockers.reason(number))
        };
        ranked.into_iter().take(most.unwrap_or(usize::MAX)).map(row).collect()
    }
}
