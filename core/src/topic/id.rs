//! Ids: reading a topic's, and minting new ones.

use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::keys;
use crate::calendar::Instant;
use crate::note::Note;
use crate::problem::{Problem, Result};

/// A topic's identity, which outlives its path. Any text is an id.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct TopicId(#[tsify(type = "string")] Rc<str>);

impl TopicId {
    pub fn new(text: &str) -> Self {
        Self(text.trim().into())
    }

    /// None for a note that is no topic.
    pub fn of(note: &Note) -> Result<Option<Self>> {
        let Some(node) = note.filled(keys::ID) else { return Ok(None) };
        let not_text = || Problem { line: note.line_of(keys::ID), ..Problem::usage("palee_id is not text.") };
        Ok(Some(Self::new(
            node.text().ok_or_else(|| not_text().hint("Write the id alone after the colon."))?,
        )))
    }

    /// The id of a topic whose properties can no longer be parsed.
    pub fn salvage(text: &str) -> Option<Self> {
        let mut lines = text.lines().map(|line| line.trim_start_matches(crate::text::BYTE_ORDER_MARK).trim());
        lines.find(|line| !line.is_empty()).filter(|first| first.starts_with("---"))?;
        lines.take_while(|line| !line.starts_with("---")).find_map(|line| {
            let (key, value) = line.split_once(':')?;
            let id = value.split(" #").next()?.trim_matches([' ', '\t', '"', '\'', ',']);
            (key.trim_matches(['{', ' ', '"']).eq_ignore_ascii_case(keys::ID) && !id.is_empty())
                .then(|| Self::new(id))
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for TopicId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::borrow::Borrow<str> for TopicId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

/// Makes ids of the shape `T-20270109T120000-0a1b2c3d`, no two alike.
pub struct Mint {
    stamp: String,
    random: fastrand::Rng,
    // Among 100,000 ids of one second, 32 random bits would probably repeat.
    used: HashSet<u32>,
}

impl Mint {
    pub fn new(now: Instant, seed: u64) -> Self {
        Self { stamp: now.compact(), random: fastrand::Rng::with_seed(seed), used: HashSet::new() }
    }

    pub fn topic(&mut self) -> TopicId {
        TopicId(self.id("T").into())
    }

    pub fn id(&mut self, prefix: &str) -> String {
        loop {
            let suffix = self.random.u32(..);
            if self.used.insert(suffix) {
                return format!("{prefix}-{}-{suffix:08x}", self.stamp);
            }
        }
    }
}
