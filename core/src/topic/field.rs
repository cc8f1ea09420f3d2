//! Reads a number or a day from a property, and says what is wrong with one that is neither.

use std::ops::RangeInclusive;

use crate::base::calendar::{Day, NotADay};
use crate::base::problem::{Code, Problem, Result};
use crate::note::Note;

/// None where the property is absent or blank.
pub type Field<T> = Result<Option<T>>;

pub fn number(note: &Note, key: &str, allowed: RangeInclusive<f64>, wanted: &str) -> Field<f64> {
    let Some(node) = note.value(key) else { return Ok(None) };
    node.number().filter(|number| allowed.contains(number)).map(Some).ok_or_else(|| bad(note, key, wanted))
}

pub fn whole_number(note: &Note, key: &str, allowed: RangeInclusive<u32>, wanted: &str) -> Field<u32> {
    match number(note, key, f64::from(*allowed.start())..=f64::from(*allowed.end()), wanted)? {
        Some(number) if number.fract() != 0.0 => Err(bad(note, key, wanted)),
        found => Ok(found.map(|number| number as u32)),
    }
}

pub fn score(note: &Note, key: &str) -> Field<f64> {
    number(note, key, 0.0..=1.0, "a number from 0 to 1")
}

pub fn day(note: &Note, key: &str) -> Field<Day> {
    let Some(node) = note.value(key) else { return Ok(None) };
    let text = node.text_or_link().unwrap_or_default();
    Day::parse(&text).map(Some).map_err(|fault| {
        let wanted = match fault {
            NotADay::Ambiguous => "one clear day: the month could come first or second",
            NotADay::Unreadable => "a real day",
        };
        bad(note, key, wanted).hint("Write it as YYYY-MM-DD.")
    })
}

/// The PALEE command-line tool may have written a time as milliseconds.
pub fn epoch_millis(note: &Note, key: &str) -> Option<f64> {
    note.value(key)?.number().filter(|millis| *millis >= 1e9)
}

fn bad(note: &Note, key: &str, wanted: &str) -> Problem {
    let value = note.property(key).map(|node| node.describe()).unwrap_or_default();
    Problem {
        line: note.line_of(key),
        ..Problem::invalid(Code::BadValue, format!("{key} is \"{value}\", which is not {wanted}."))
    }
}
