//! Tells study that came after an edit from a note's properties, and takes it out of them.

use super::revert::apply;
use crate::base::problem::Result;
use crate::log::Event;
use crate::note::{Change, KeyChange, Note};
use crate::topic::own_values::own_value;
use crate::topic::{Pillar, keys};
use crate::write::{Action, Edit};

/// The two kinds of study that a note holds. Neither rests on the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Study {
    Reviews,
    Assessment,
}

impl Study {
    const ALL: [Self; 2] = [Self::Reviews, Self::Assessment];

    /// None for an event that no property shows.
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Review { .. } => Some(Self::Reviews),
            Event::Assess { .. } => Some(Self::Assessment),
            _ => None,
        }
    }

    /// Those that would rest on `edit`.
    pub fn resting_on(edit: &Edit) -> impl Iterator<Item = Self> {
        let rests = |study: &Self| makes_topic(edit) || study.signs().any(|key| edit.key(key).is_some());
        Self::ALL.into_iter().filter(rests)
    }

    fn keys(self) -> impl Iterator<Item = &'static str> {
        let is_assessed = |key: &str| {
            [keys::MASTERY, keys::ASSESSED].contains(&key) || Pillar::ALL.map(Pillar::key).contains(&key)
        };
        keys::studied().filter(move |key| is_assessed(key) == (self == Self::Assessment))
    }

    /// The keys that show such study. The others are also adjusted by hand.
    fn signs(self) -> impl Iterator<Item = &'static str> {
        let of_review = [keys::LAST_REVIEWED, keys::LAST_QUALITY, keys::REPETITION, keys::LAPSES];
        self.keys().filter(move |key| match self {
            Self::Reviews => of_review.contains(key),
            Self::Assessment => *key != keys::MASTERY,
        })
    }
}

pub(super) fn makes_topic(edit: &Edit) -> bool {
    let is_new = matches!(edit.action, Action::Create { .. });
    edit.topic().is_some() && (is_new || edit.key(keys::ID).is_some())
}

/// `note` without the study that came after `edit`, or None if it shows none. `logged` is what the log knows of.
pub(super) fn without_later_study(edit: &Edit, note: &Note, logged: &[Study]) -> Result<Option<String>> {
    let differs = |key: &&'static str| {
        note.filled(key).is_some()
            && own_value(note, key).is_none()
            && recorded(edit, key).is_some_and(|then| !then.stands_in(note) && !then.is_undone_in(note))
    };
    let has_come = |study: &Study| logged.contains(study) || study.signs().any(|key| differs(&key));
    let mut studied: Vec<_> = Study::resting_on(edit).filter(has_come).flat_map(Study::keys).collect();
    if studied.is_empty() {
        return Ok(None);
    }
    // An assessment gives a new topic its first due day.
    if makes_topic(edit) && !studied.contains(&keys::DUE) {
        studied.push(keys::DUE);
    }
    let way_back = |key: &'static str| {
        let change = match recorded(edit, key) {
            Some(then) if then.is_undone_in(note) => return None,
            Some(then) => then.old.map_or(Change::Remove, Change::Restore),
            None if makes_topic(edit) => Change::Remove,
            None => return None,
        };
        own_value(note, key).is_none().then(|| (key.to_owned(), change))
    };
    apply(note, studied.into_iter().filter_map(way_back).collect(), false).map(Some)
}

/// What the key was before and after the edit. None if the history does not say.
fn recorded(edit: &Edit, key: &'static str) -> Option<KeyChange> {
    let absent = || KeyChange { key: key.into(), old: None, new: None };
    match &edit.action {
        Action::Create { text, .. } => {
            Some(KeyChange::of(key, &Note::parse("").ok()?, &Note::parse(text).ok()?))
        }
        Action::Change { kept, .. } => edit.key(key).cloned().or_else(|| {
            Some(kept.as_ref()?.iter().find(|kept| kept.key == key).cloned().unwrap_or_else(absent))
        }),
        Action::Remove { .. } => None,
    }
}
