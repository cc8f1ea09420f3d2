//! The grade of a review.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;

/// How well a topic was recalled, from 0 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Serialize, Deserialize, Tsify)]
pub struct Grade(u8);

impl Grade {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub const FAILED: Self = Self(1);
    pub const GOOD: Self = Self(4);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub fn parse(text: &str) -> Result<Self> {
        text.trim().parse().ok().and_then(Self::new).ok_or_else(|| {
            Problem::usage(Code::BadGrade, format!("\"{}\" is not a grade.", excerpt(text)))
                .hint("Give a whole number from 0 (nothing came back) to 5 (easy). From 3 on, it is a pass.")
        })
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn is_pass(self) -> bool {
        self.0 >= 3
    }

    /// Good enough to suggest that the topic may be mastered.
    pub fn is_good(self) -> bool {
        self.0 >= 4
    }

    /// A name and a description. A first reading is graded on understanding, since there is nothing to recall.
    pub fn words(self, is_first_reading: bool) -> (&'static str, &'static str) {
        let (name, recall, reading) = match self.0 {
            0 => ("Blank", "Nothing at all", "None of it"),
            1 => ("Barely", "Only familiar", "A little of it"),
            2 => ("Almost", "Big gaps", "Big gaps"),
            3 => ("Hard", "With effort", "With effort"),
            4 => ("Good", "After a pause", "It made sense"),
            _ => ("Easy", "At once", "Clear at once"),
        };
        (name, if is_first_reading { reading } else { recall })
    }
}
