//! Plans the repairs of one note.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::Missing;
use super::rebuild::rebuild;
use super::split::own_title;
use super::values::Inspection;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::log::LogEntry;
use crate::note::yaml::Value;
use crate::note::{Change, FieldChange, Note};
use crate::schedule::FirstDays;
use crate::schedule::replay::Lacking;
use crate::topic::own_values::own_value;
use crate::topic::{ImportedEntry, NameMark, Topic, TopicId, keys, references_in};
use crate::workspace::OpenNote;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Repair {
    pub path: VaultPath,
    pub changes: Vec<FieldChange>,
}

/// What is to be done to one note.
#[derive(Default)]
pub struct Job<'a> {
    /// Whether to make the repairs that the note alone tells.
    pub mends_values: bool,
    /// The topic's entries in the log, if it lacks some.
    pub logged: &'a [LogEntry],
    /// In place of one that the check doubts.
    pub title: Option<&'a str>,
    /// For a copy that gives up its id.
    pub new_id: Option<TopicId>,
    /// The note that keeps the id, if the user chose it.
    pub keeper: Option<Rc<Topic>>,
    /// It gives up the original's title too.
    pub was_split_off: bool,
    /// The prerequisites that it loses.
    pub removals: Vec<&'a Missing>,
}

pub fn plan_repair(file: &OpenNote, job: &Job, first_days: &mut FirstDays) -> Result<Option<Repair>> {
    let path = file.path.clone();
    if let Some((_, resolved)) = job.mends_values.then(|| rebuild(file.text())).flatten() {
        let has_changed = file.rewrite(&resolved.text, TopicId::salvage(&resolved.text))?;
        return Ok(has_changed.then_some(Repair { path, changes: resolved.changes }));
    }
    let note = file.parse()?;
    let Some(topic) = Topic::read(&note, &path)? else { return Ok(None) };
    let mut values = if job.mends_values { Inspection::of(&note).repairs } else { Vec::new() };
    let mut set = |key, value| {
        values.retain(|(other, _)| *other != key);
        values.push((key, value));
    };
    for (key, value) in
        Lacking::of(&topic, job.logged).map(|it| it.values(&topic, first_days)).unwrap_or_default()
    {
        set(key, value);
    }
    if !job.removals.is_empty() {
        set(keys::PREREQUISITES, without(&note, &job.removals));
    }
    if let Some(title) = job.title {
        set(keys::TITLE, Value::text(title));
    }
    if job.was_split_off {
        set(keys::TITLE, Value::text(own_title(&note, &path)));
    }
    let mut changes: Vec<_> =
        values.into_iter().map(|(key, value)| (key, keeping_words(&note, key, value))).collect();
    if let Some(id) = &job.new_id {
        // A roadmap's ids for the topic stay with the note that keeps its own. Another course's do not.
        changes.push((keys::ID, Change::Set(Value::text(id))));
        changes.push((keys::ALIASES, Change::Remove));
        let is_own =
            |entry: &&ImportedEntry| job.keeper.as_ref().is_some_and(|keeper| !is_for(keeper, entry));
        let own: Vec<_> = topic.entries.iter().filter(is_own).collect();
        changes.push((
            keys::ENTRIES,
            if own.is_empty() { Change::Remove } else { Change::Set(Value::texts(own)) },
        ));
    }
    let edited = note.edit(changes)?;
    let changes = FieldChange::all_in(&note, &edited);
    Ok(file.edit(&note, edited)?.then_some(Repair { path, changes }))
}

/// Whether a roadmap's entry means `topic`. Two courses may have one name.
fn is_for(topic: &Topic, entry: &ImportedEntry) -> bool {
    match topic.entries.iter().find(|own| own.track == entry.track) {
        Some(own) => own.title == entry.title || own.path == entry.path,
        None => topic.tracks.iter().any(|placement| NameMark::of(&placement.track) == entry.track),
    }
}

/// Words under a key of the study may be the learner's, so they stay as a comment.
fn keeping_words(note: &Note, key: &str, value: Value) -> Change {
    let is_words = keys::studied().any(|studied| studied == key)
        && own_value(note, key).is_some()
        && note.value(key).is_some_and(|old| old.number().is_none());
    if is_words { Change::Overrule(value) } else { Change::Set(value) }
}

fn without(note: &Note, removals: &[&Missing]) -> Value {
    let references = references_in(note).into_iter();
    Value::texts(references.filter(|own| !removals.iter().any(|missing| missing.spellings.contains(own))))
}
