//! A question's record, which is computed from the log.

use foldhash::HashMap;
use serde::Serialize;
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::log::{Event, LogEntry};
use crate::note::questions::{CardStart, Question, QuestionId};
use crate::schedule::{Model, Review};
use crate::topic::Schedule;

/// From this chance of recall down, a question is fading.
const FADING_FROM: f64 = 0.9;

/// In the order in which they are asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum QuestionState {
    /// Its last answer was wrong.
    Missed,
    Fading,
    /// Never asked, here or by the Spaced Repetition plugin.
    New,
    Known,
    SetAside,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Record {
    pub state: QuestionState,
    /// How often PALEE has had an answer.
    pub asked: usize,
    pub missed: usize,
    pub last_asked: Option<Day>,
    /// An estimate, from 0 to 1.
    pub recall: Option<f64>,
}

impl Record {
    /// It was missed last time, or more than once and at least every other time.
    pub fn is_weak(&self) -> bool {
        let is_often_missed = self.missed >= 2 && self.missed * 2 >= self.asked;
        self.state == QuestionState::Missed || (is_often_missed && self.state != QuestionState::SetAside)
    }
}

#[derive(Default)]
struct Past {
    /// Each with its place in the log, as is `is_set_aside`.
    answers: Vec<(usize, Review)>,
    is_set_aside: Option<(usize, bool)>,
}

/// Those of one topic.
pub struct Records<'a> {
    pasts: HashMap<&'a QuestionId, Past>,
    model: &'a Model,
}

impl<'a> Records<'a> {
    /// `entries` are the topic's, the oldest first.
    pub fn of(entries: Vec<&'a LogEntry>, model: &'a Model) -> Self {
        let mut pasts = HashMap::<_, Past>::default();
        for (place, entry) in entries.into_iter().enumerate() {
            match &entry.event {
                Event::Answer { question, grade, .. } => pasts
                    .entry(question)
                    .or_default()
                    .answers
                    .push((place, Review { grade: *grade, day: entry.day })),
                Event::SetAside { question, is_set_aside, .. } => {
                    pasts.entry(question).or_default().is_set_aside = Some((place, *is_set_aside))
                }
                _ => {}
            }
        }
        Self { pasts, model }
    }

    /// How often the weakest was missed. It may since have left the note.
    pub fn most_misses(&self, today: Day) -> Option<usize> {
        let missed =
            self.pasts.iter().filter(|(_, past)| past.answers.iter().any(|(_, it)| !it.grade.is_pass()));
        missed
            .map(|(id, _)| self.under([*id], None, today))
            .filter(Record::is_weak)
            .map(|record| record.missed)
            .max()
    }

    pub fn get(&self, question: &Question, today: Day) -> Record {
        self.under(question.other_ids.iter().chain([&question.id]), question.start, today)
    }

    fn under<'i>(
        &self,
        ids: impl IntoIterator<Item = &'i QuestionId>,
        start: Option<CardStart>,
        today: Day,
    ) -> Record {
        let pasts: Vec<_> = ids.into_iter().filter_map(|id| self.pasts.get(id)).collect();
        let mut answers: Vec<_> = pasts.iter().flat_map(|past| &past.answers).collect();
        answers.order_by_key(|(place, _)| *place);
        let answers: Vec<_> = answers.into_iter().map(|(_, answer)| *answer).collect();
        let is_set_aside = pasts.iter().filter_map(|past| past.is_set_aside).max().is_some_and(|(_, it)| it);
        let (last, recall) = (answers.last(), recall(self.model, start, &answers, today));
        let state = match recall {
            _ if is_set_aside => QuestionState::SetAside,
            _ if last.is_some_and(|last| !last.grade.is_pass()) => QuestionState::Missed,
            None => QuestionState::New,
            Some(recall) if recall <= FADING_FROM => QuestionState::Fading,
            Some(_) => QuestionState::Known,
        };
        let missed = answers.iter().filter(|answer| !answer.grade.is_pass()).count();
        Record { state, asked: answers.len(), missed, last_asked: last.map(|last| last.day), recall }
    }
}

fn recall(model: &Model, start: Option<CardStart>, answers: &[Review], today: Day) -> Option<f64> {
    let first = start.map(|CardStart { due, interval_days, ease }| {
        let (interval_days, ease) = (interval_days.max(1), ease.unwrap_or(Schedule::FIRST_EASE));
        model
            .behind(&Schedule { interval_days, ease, ..Schedule::FRESH }, due.plus(-i64::from(interval_days)))
    });
    let memory = answers.iter().fold(first, |memory, answer| Some(model.after(memory, *answer)))?;
    // Rounded, so that a card is fading on its due day.
    Some((model.recall(memory, today) * 1_000.0).round() / 1_000.0)
}
