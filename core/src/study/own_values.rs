//! Recognises a value of the learner's own under one of PALEE's names, such as `debug: see lab 3`.

use crate::note::Note;
use crate::problem::{Problem, Result};
use crate::topic::{Pillar, field, keys};

/// The value under `key`, if PALEE would never have written it.
pub fn own_value(note: &Note, key: &str) -> Option<String> {
    let node = note.filled(key)?;
    let is_whole = |most| field::whole_number(note, key, 0..=most, "").is_ok();
    let is_ours = match key {
        keys::DUE | keys::LAST_REVIEWED => field::day(note, key).is_ok(),
        keys::ASSESSED => field::day(note, key).is_ok() || node.number().is_some_and(|millis| millis >= 1e9),
        keys::MASTERY => field::score(note, key).is_ok(),
        keys::LAST_QUALITY => is_whole(5),
        keys::INTERVAL | keys::REPETITION | keys::LAPSES => is_whole(u32::MAX),
        _ if Pillar::ALL.iter().any(|pillar| pillar.key() == key) => field::score(note, key).is_ok(),
        _ => node.number().is_some(),
    };
    (!is_ours).then(|| node.describe())
}

/// Refuses to write `keys` over such values, and names each.
pub fn refuse_own_values<'a>(note: &Note, keys: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let found: Vec<_> = keys.into_iter().filter_map(|key| Some((key, own_value(note, key)?))).collect();
    let Some((first, _)) = found.first() else { return Ok(()) };
    let values: Vec<_> = found.iter().map(|(key, value)| format!("\"{key}: {value}\"")).collect();
    let problem = Problem::usage(format!("This would replace your own {}.", values.join(" and ")))
        .hint("Rename the property to keep it, or agree to replace it (--replace in the terminal).");
    Err(Problem { line: note.line_of(first), ..problem })
}
