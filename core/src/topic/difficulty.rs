//! The three levels of difficulty, and the ways in which people name them.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::keys;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::note::Note;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Beginner,
    #[default]
    Intermediate,
    Advanced,
}

impl Difficulty {
    /// An option or a roadmap's value, which must be one of the three words or 1 to 5.
    pub fn parse(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "beginner" | "1" => Ok(Self::Beginner),
            "intermediate" | "2" | "3" => Ok(Self::Intermediate),
            "advanced" | "4" | "5" => Ok(Self::Advanced),
            _ => Err(Problem::usage(
                Code::BadDifficulty,
                format!("\"{}\" is not a difficulty.", excerpt(text)),
            )
            .hint("Use beginner, intermediate, advanced, or a number from 1 to 5.")),
        }
    }

    /// A note's own value, read leniently. None if it has none that means a level.
    pub fn of(note: &Note) -> Option<Self> {
        let node = note.value(keys::DIFFICULTY)?;
        match (node.number(), node.text()?.to_ascii_lowercase().as_str()) {
            (Some(..=1.0), _) | (_, "easy") => Some(Self::Beginner),
            (Some(..=3.0), _) | (_, "medium") => Some(Self::Intermediate),
            (Some(_), _) | (_, "hard") => Some(Self::Advanced),
            (None, word) => Self::parse(word).ok(),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Advanced => "advanced",
        })
    }
}
