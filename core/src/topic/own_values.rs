//! Recognises a value of the learner's own under one of PALEE's names, such as `debug: see lab 3`.

use super::{Pillar, field, keys};
use crate::base::problem::{Code, Problem, Result};
use crate::note::Note;
use crate::note::yaml::Node;

/// The value under `key`, if PALEE would never have written it.
pub fn own_value(note: &Note, key: &str) -> Option<String> {
    let node = note.value(key)?;
    let is_whole = |most| field::whole_number(note, key, 0..=most, "").is_ok();
    let is_ours = match key {
        // The Repeat plugin keeps a schedule of its own under this name, always with a time of day.
        keys::DUE if note.filled("repeat").is_some() && node.describe().contains(':') => false,
        keys::DUE | keys::LAST_REVIEWED => field::day(note, key).is_ok(),
        keys::ASSESSED => field::day(note, key).is_ok() || field::epoch_millis(note, key).is_some(),
        keys::MASTERY => field::score(note, key).is_ok(),
        keys::LAST_QUALITY => is_whole(5),
        keys::INTERVAL | keys::REPETITION | keys::LAPSES => is_whole(u32::MAX),
        _ if Pillar::ALL.iter().any(|pillar| pillar.key() == key) => field::score(note, key).is_ok(),
        _ => node.number().is_some(),
    };
    (!is_ours).then(|| node.describe())
}

/// Names each such value under `keys`, if there is any.
pub fn under<'a>(note: &Note, keys: impl IntoIterator<Item = &'a str>) -> Option<Problem> {
    let found: Vec<_> = keys.into_iter().filter_map(|key| Some((key, own_value(note, key)?))).collect();
    let line = note.line_of(found.first()?.0);
    let values: Vec<_> = found.iter().map(|(key, value)| format!("\"{key}: {value}\"")).collect();
    let message = format!("This would replace your own {}.", values.join(" and "));
    Some(Problem { line, ..Problem::usage(Code::OwnValue, message) })
}

/// PALEE writes prerequisites as a flat list, which has no place for anything else.
pub fn refuse_nested_prerequisites(note: &Note) -> Result<()> {
    if note.property(keys::PREREQUISITES).is_none_or(Node::is_list_of_text) {
        return Ok(());
    }
    let message = "depends_on holds more than ids and links, and the rest would be lost.";
    let problem = Problem::usage(Code::UnsafeEdit, message).hint("Edit it by hand.");
    Err(Problem { line: note.line_of(keys::PREREQUISITES), ..problem })
}
