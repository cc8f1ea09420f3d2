//! What a scope's properties and hub notes came to. The index holds neither, so they are read on demand.

use std::cell::RefCell;

use foldhash::HashMap;

use super::ScopeName;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::note::{field_key, field_value};

/// The notes of each name, which `Workspace::gather` fills in. Those of a hub are in its order.
#[derive(Debug, Clone, Default)]
pub struct Gathered(RefCell<Vec<(ScopeName, Result<Vec<VaultPath>>)>>);

/// It is no part of what a scope says.
impl PartialEq for Gathered {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Gathered {
    pub fn keep(&self, name: &ScopeName, notes: Result<Vec<VaultPath>>) {
        let mut all = self.0.borrow_mut();
        all.retain(|(other, _)| other != name);
        all.push((name.clone(), notes));
    }

    pub fn notes_of(&self, name: &ScopeName) -> Result<Vec<VaultPath>> {
        let unread =
            || Problem::usage(Code::BadRequest, format!("\"{}\" cannot be used here.", excerpt(&name.name)));
        let all = self.0.borrow();
        all.iter().find(|(other, _)| other == name).map_or_else(|| Err(unread()), |(_, notes)| notes.clone())
    }

    /// Each note's first place among those of `hubs`, one hub after the other.
    pub(super) fn places<'a>(&self, hubs: impl Iterator<Item = &'a ScopeName>) -> HashMap<VaultPath, usize> {
        let mut places = HashMap::default();
        for (place, note) in hubs.flat_map(|hub| self.notes_of(hub).unwrap_or_default()).enumerate() {
            places.entry(note).or_insert(place);
        }
        places
    }
}

/// A property with the value that is wanted of it.
pub struct Condition {
    pub key: String,
    pub value: String,
}

impl Condition {
    /// From `course=CS2106`, or as a note writes it: `course: CS2106`.
    pub fn parse(typed: &str) -> Result<Self> {
        Self::begun(typed).filter(|it| !it.value.is_empty()).ok_or_else(|| {
            Problem::usage(
                Code::BadRequest,
                format!("\"{}\" is not a property with a value.", excerpt(typed)),
            )
            .hint("Write it as course=Physics.")
        })
    }

    /// The value may be empty still.
    pub fn begun(typed: &str) -> Option<Self> {
        let (key, value) = typed.split_once(['=', ':'])?;
        let (key, value) = (field_key(key), field_value(value.trim_start_matches(['=', ':'])));
        (!key.is_empty()).then_some(Self { key, value })
    }
}
