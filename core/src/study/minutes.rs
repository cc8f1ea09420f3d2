//! How long a topic takes: first by its length, then at the learner's own pace.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::order::Order;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::Curriculum;
use crate::topic::Topic;
use crate::workspace::Memories;

/// About 180 English words, or 370 Chinese characters.
const BYTES_A_MINUTE: f64 = 1_100.0;
/// Beyond this, a note's bytes are likely a table, a drawing or a book that is not read in one sitting.
const LONGEST_READING: f64 = 45.0;
/// A shorter gap between two entries of the log is no study, and a longer one is a break.
const TIMED_SECONDS: RangeInclusive<f64> = 5.0..=3_600.0;
const LEAST_TIMINGS: usize = 3;
pub const MINUTES_A_DAY: u32 = 1_440;

/// Minutes of first readings and of reviews, by the notes' lengths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Effort {
    reading: f64,
    review: f64,
}

impl Effort {
    pub fn of(topic: &Topic, is_new: bool) -> Self {
        let reading = (2.0 + f64::from(topic.length) / BYTES_A_MINUTE).min(LONGEST_READING);
        match is_new {
            true => Self { reading, review: 0.0 },
            false => Self { reading: 0.0, review: (reading / 3.0).max(1.0) },
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { reading: self.reading + other.reading, review: self.review + other.review }
    }
}

/// How many times as long as its length suggests the learner takes over a topic.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    reading: f64,
    review: f64,
}

impl Pace {
    pub fn of(curriculum: &Curriculum, memories: &Memories) -> Self {
        let factor = |is_new: bool| {
            let timed = memories.timings().iter();
            let timed =
                timed.filter(|timing| timing.was_new == is_new && TIMED_SECONDS.contains(&timing.seconds));
            let mut ratios: Vec<_> = timed
                .filter_map(|timing| {
                    let effort =
                        Effort::of(&curriculum.topics()[curriculum.with_id(timing.topic.as_str())?], is_new);
                    Some(timing.seconds / 60.0 / (effort.reading + effort.review))
                })
                .collect();
            ratios.order_by(f64::total_cmp);
            // The median ignores interruptions, and a few timings move the estimate only part of the way.
            let trust = ratios.len() as f64 / (ratios.len() + LEAST_TIMINGS) as f64;
            if ratios.len() < LEAST_TIMINGS { 1.0 } else { ratios[ratios.len() / 2].powf(trust) }
        };
        Self { reading: factor(true), review: factor(false) }
    }

    pub fn minutes(self, effort: Effort) -> f64 {
        effort.reading * self.reading + effort.review * self.review
    }

    /// For its first reading, or else its next review. To a tenth.
    pub fn minutes_for(self, topic: &Topic) -> f64 {
        (self.minutes(Effort::of(topic, topic.is_new())) * 10.0).round().max(1.0) / 10.0
    }
}

/// `15`, also with `m`, `min` or `minutes` after it.
pub fn parse_minutes(typed: &str) -> Result<u32> {
    let lower = typed.trim().to_lowercase();
    let number = ["minutes", "minute", "mins", "min", "m"].iter().find_map(|unit| lower.strip_suffix(unit));
    let minutes = number.unwrap_or(&lower).trim().parse().ok();
    minutes.filter(|minutes| (1..=MINUTES_A_DAY).contains(minutes)).ok_or_else(|| {
        Problem::usage(
            Code::BadMinutes,
            format!("\"{}\" is not a number of minutes in a day.", excerpt(typed)),
        )
        .hint("Give a whole number from 1 to 1440.")
    })
}
