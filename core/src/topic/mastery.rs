//! Scores on the four pillars, and the mastery that they add up to.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::note::Note;
use crate::note::yaml::Value;

/// From 0 to 1, to four decimals.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize, Tsify)]
pub struct Score(f64);

impl Score {
    /// The mastery at which a topic unlocks those that need it.
    pub const MASTERED: Self = Self(0.7);

    pub fn clamped(number: f64) -> Self {
        Self((number.clamp(0.0, 1.0) * 10_000.0).round() / 10_000.0)
    }

    pub fn of(note: &Note, key: &str) -> Option<Self> {
        note.value(key)?.number().map(Self::clamped)
    }

    pub fn value(self) -> f64 {
        self.0
    }

    /// Rounded down, so that a score short of mastery never reads as 0.70.
    pub fn in_words(self) -> String {
        let hundredths = (self.value() * 10_000.0).round() as u32 / 100;
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    }

    /// `0.40 of 0.70`.
    pub fn of_needed(self) -> String {
        format!("{} of {}", self.in_words(), Self::MASTERED.in_words())
    }

    pub fn is_mastered(self) -> bool {
        self >= Self::MASTERED
    }
}

impl From<Score> for Value {
    fn from(score: Score) -> Self {
        Self::Number(score.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Pillar {
    Conceptual,
    Practical,
    Debug,
    Feynman,
}

impl Pillar {
    pub const ALL: [Self; 4] = [Self::Conceptual, Self::Practical, Self::Debug, Self::Feynman];

    pub fn key(self) -> &'static str {
        match self {
            Self::Conceptual => "conceptual",
            Self::Practical => "practical",
            Self::Debug => "debug",
            Self::Feynman => "feynman",
        }
    }
}

/// None is a pillar that has not been assessed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Pillars([Option<Score>; 4]);

impl Pillars {
    pub fn of(note: &Note) -> Self {
        Self(Pillar::ALL.map(|pillar| Score::of(note, pillar.key())))
    }

    pub fn get(self, pillar: Pillar) -> Option<Score> {
        self.0[pillar as usize]
    }

    pub fn with(mut self, pillar: Pillar, score: Score) -> Self {
        self.0[pillar as usize] = Some(score);
        self
    }

    /// Explaining a thing counts double.
    pub fn mastery(self) -> Score {
        let [conceptual, practical, debug, feynman] = self.0.map(|score| score.unwrap_or_default().0);
        Score::clamped((conceptual + practical + debug + 2.0 * feynman) / 5.0)
    }
}
