//! The log of reviews and assessments: one JSON object on each line, only ever appended to.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::calendar::{Day, Instant, Now};
use crate::topic::{Score, TopicId};
use crate::write::OperationId;

const VERSION: u32 = 1;
const OPENING: &[u8] = b"{\"version\"";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    version: u32,
    pub at: Instant,
    /// The learner's day, which the instant alone does not tell.
    pub day: Day,
    /// The change to the notes, if there was one.
    pub operation: Option<OperationId>,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Review {
        topic: TopicId,
        grade: Grade,
        /// It was the first reading of a new topic.
        new: bool,
        /// None for an early pass, which left the schedule alone.
        interval_days: Option<u32>,
    },
    Assess {
        topic: TopicId,
        /// Conceptual, practical, debug and Feynman. None was not answered.
        scores: [Option<Score>; 4],
        mastery: Score,
    },
    /// Takes back every other entry of its operation.
    Retract,
}

impl LogEntry {
    pub fn new(now: Now, operation: Option<OperationId>, event: Event) -> Self {
        Self { version: VERSION, at: now.instant, day: now.today(), operation, event }
    }

    /// None for a line that is damaged, or of a later version.
    pub fn parse(line: &[u8]) -> Option<Self> {
        // An append that was cut off leaves half an entry before the next.
        let entry = &line[memchr::memmem::rfind(line, OPENING).unwrap_or(0)..];
        serde_json::from_slice::<Self>(entry).ok().filter(|entry| entry.version == VERSION)
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

pub fn lines(log: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', log).chain([log.len()]);
    let line = move |end: usize| log[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
    ends.map(line).filter(|line| !line.is_empty())
}

/// A review that has not been taken back.
#[derive(Debug, Clone, PartialEq)]
pub struct Reviewed {
    pub topic: TopicId,
    pub day: Day,
    pub was_new: bool,
    pub counted: bool,
}

/// Gathers the reviews of several logs, in any order. One that a sync has copied counts once.
#[derive(Default)]
pub struct Reviews {
    found: Vec<(Option<OperationId>, Reviewed)>,
    seen: HashSet<(i64, Option<OperationId>, TopicId)>,
    retracted: HashSet<OperationId>,
}

impl Reviews {
    pub fn add(&mut self, LogEntry { at, day, operation, event, .. }: LogEntry) {
        match event {
            Event::Review { topic, new, interval_days, .. } => {
                if self.seen.insert((at.0, operation.clone(), topic.clone())) {
                    let counted = interval_days.is_some();
                    self.found.push((operation, Reviewed { topic, day, was_new: new, counted }));
                }
            }
            Event::Retract => self.retracted.extend(operation),
            Event::Assess { .. } => {}
        }
    }

    pub fn standing(self) -> Vec<Reviewed> {
        let stands = |operation: &Option<_>| operation.as_ref().is_none_or(|id| !self.retracted.contains(id));
        self.found.into_iter().filter(|(operation, _)| stands(operation)).map(|(_, review)| review).collect()
    }
}
