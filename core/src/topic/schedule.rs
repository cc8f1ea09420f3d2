//! Where a topic stands in spaced repetition.

use serde::{Deserialize, Serialize};

use super::{field, keys, spaced_repetition};
use crate::base::calendar::Day;
use crate::base::problem::Problem;
use crate::note::Note;
use crate::note::yaml::Value;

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
    /// A hundred years.
    pub const LONGEST_INTERVAL: u32 = 36_500;
    /// That of a topic which has just been adopted.
    pub const FRESH: Self = Self {
        ease: Self::FIRST_EASE,
        interval_days: 1,
        repetition: 0,
        lapses: 0,
        last_quality: None,
        last_reviewed: None,
        due: None,
    };

    pub fn is_reviewed(&self) -> bool {
        self.last_reviewed.is_some() || self.last_quality.is_some() || self.repetition > 0
    }

    /// As a note holds it.
    pub fn values(&self) -> [(&'static str, Value); 7] {
        let day = |day: Option<Day>| day.map_or(Value::Null, Value::date);
        [
            (keys::EASE, Value::Number(self.ease)),
            (keys::INTERVAL, self.interval_days.into()),
            (keys::REPETITION, self.repetition.into()),
            (keys::LAPSES, self.lapses.into()),
            (keys::LAST_QUALITY, self.last_quality.map_or(Value::Null, |grade| u32::from(grade).into())),
            (keys::LAST_REVIEWED, day(self.last_reviewed)),
            (keys::DUE, day(self.due)),
        ]
    }

    /// Until its first review here, a note goes on from the Spaced Repetition plugin's schedule.
    pub fn of(note: &Note) -> Self {
        let own = Self::with_faults(note).0;
        let theirs = (!own.is_reviewed()).then(|| spaced_repetition::schedule_in(note)).flatten();
        theirs.map_or(own, |theirs| Self { due: own.due.or(theirs.due), ..theirs })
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
