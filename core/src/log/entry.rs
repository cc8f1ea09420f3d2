//! One event of the log.

use serde::{Deserialize, Serialize};

use crate::base::calendar::{Day, Instant, Now};
use crate::base::id::OperationId;
use crate::base::wording;
use crate::note::questions::QuestionId;
use crate::topic::{Grade, Score, TopicId};

/// The log's cache holds these too, in a format that allows no `flatten`, `tag` or `skip_serializing_if`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Instant,
    /// The learner's day, which the instant alone does not tell.
    pub day: Day,
    /// The change that wrote it, or for a retraction the one that it takes back.
    pub operation: Option<OperationId>,
    pub event: Event,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Review {
        topic: TopicId,
        grade: Grade,
        /// It was the first reading of a new topic.
        new: bool,
        /// None for an early pass, which left the schedule alone.
        interval_days: Option<u32>,
        /// Only in the first logged review of a topic that was started before.
        #[serde(default)]
        before: Option<Memory>,
    },
    Assess {
        topic: TopicId,
        /// Conceptual, practical, debug and Feynman. None was not answered.
        scores: [Option<Score>; 4],
        mastery: Score,
        /// In a placement: the topic whose pass stood for this one.
        #[serde(default)]
        inferred_from: Option<TopicId>,
    },
    /// Takes back every other entry of its operation.
    Retract,
    /// To one of the questions in the topic's note.
    Answer { topic: TopicId, question: QuestionId, grade: Grade },
    /// With false, the question is brought back.
    SetAside { topic: TopicId, question: QuestionId, is_set_aside: bool },
}

/// What the last review left, as FSRS has it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// The days after which the chance of recall has fallen to 0.9.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    pub day: Day,
}

/// An [`Event::Review`], with its time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reviewed<'a> {
    pub topic: &'a TopicId,
    pub at: Instant,
    pub day: Day,
    pub grade: Grade,
    pub was_new: bool,
    /// None for an early pass.
    pub interval_days: Option<u32>,
    pub before: Option<Memory>,
}

impl LogEntry {
    pub fn new(now: Now, operation: Option<OperationId>, event: Event) -> Self {
        Self { at: now.instant, day: now.today(), operation, event }
    }

    pub fn as_review(&self) -> Option<Reviewed<'_>> {
        let Event::Review { ref topic, grade, new, interval_days, before } = self.event else { return None };
        Some(Reviewed { topic, at: self.at, day: self.day, grade, was_new: new, interval_days, before })
    }
}

impl Event {
    pub fn topic(&self) -> Option<&TopicId> {
        match self {
            Self::Review { topic, .. }
            | Self::Assess { topic, .. }
            | Self::Answer { topic, .. }
            | Self::SetAside { topic, .. } => Some(topic),
            Self::Retract => None,
        }
    }

    /// For someone who opens the log.
    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Review { grade, interval_days, .. } => {
                let next = interval_days.map_or("ahead of its day".into(), |days| {
                    format!("next in {}", wording::span(days.into()))
                });
                format!("{}, {next}", grade.words(false).0.to_lowercase())
            }
            Self::Assess { inferred_from: Some(_), .. } => "inferred to be known".into(),
            Self::Assess { mastery, .. } => format!("assessed at {}", mastery.in_words()),
            Self::Retract => "taken back".into(),
            Self::Answer { grade, .. } if grade.is_pass() => "answered a question".into(),
            Self::Answer { .. } => "missed a question".into(),
            Self::SetAside { is_set_aside: true, .. } => "set a question aside".into(),
            Self::SetAside { .. } => "brought a question back".into(),
        }
    }
}
