//! Where a topic stands in spaced repetition.

use serde::{Deserialize, Serialize};

use super::{field, keys};
use crate::calendar::Day;
use crate::note::Note;
use crate::problem::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub ease: f64,
    pub interval_days: u32,
    /// Passes in a row.
    pub repetition: u32,
    pub lapses: u32,
    pub last_quality: Option<u8>,
    pub last_reviewed: Option<Day>,
    pub due: Option<Day>,
}

impl Schedule {
    pub const FIRST_EASE: f64 = 2.5;
    pub const LEAST_EASE: f64 = 1.3;

    pub fn of(note: &Note) -> Self {
        Self::with_faults(note).0
    }

    /// Also gives each key whose value made no sense and was read as its default.
    pub fn with_faults(note: &Note) -> (Self, Vec<(&'static str, Problem)>) {
        let mut faults = Faults { note, found: Vec::new() };
        let count = |note: &Note, key: &str| {
            field::whole_number(note, key, 0..=u32::MAX, "a whole number of 0 or more")
        };
        let ease = |note: &Note, key: &str| {
            field::number(note, key, Self::LEAST_EASE..=f64::MAX, "a number of 1.3 or more")
        };
        let days = |note: &Note, key: &str| {
            field::whole_number(note, key, 1..=u32::MAX, "a whole number of 1 or more")
        };
        let grade = |note: &Note, key: &str| field::whole_number(note, key, 0..=5, "a grade from 0 to 5");
        let schedule = Self {
            ease: faults.read(keys::EASE, ease).unwrap_or(Self::FIRST_EASE),
            interval_days: faults.read(keys::INTERVAL, days).unwrap_or(1),
            repetition: faults.read(keys::REPETITION, count).unwrap_or(0),
            lapses: faults.read(keys::LAPSES, count).unwrap_or(0),
            last_quality: faults.read(keys::LAST_QUALITY, grade).map(|grade| grade as u8),
            last_reviewed: faults.read(keys::LAST_REVIEWED, field::day),
            due: faults.read(keys::DUE, field::day),
        };
        (schedule, faults.found)
    }
}

struct Faults<'n, 'a> {
    note: &'n Note<'a>,
    found: Vec<(&'static str, Problem)>,
}

impl Faults<'_, '_> {
    fn read<T>(&mut self, key: &'static str, reader: impl Fn(&Note, &str) -> field::Field<T>) -> Option<T> {
        reader(self.note, key).unwrap_or_else(|problem| {
            self.found.push((key, problem));
            None
        })
    }
}
