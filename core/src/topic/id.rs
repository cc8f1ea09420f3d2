//! Ids: reading a topic's, and minting new ones.

use std::collections::HashSet;
use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::keys;
use crate::base::calendar::Instant;
use crate::base::encoding::without_mark;
use crate::base::problem::{Code, Problem, Result};
use crate::note::{Displaced, Note};

/// A topic's identity, which outlives its path. Any text is an id.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify)]
pub struct TopicId(#[tsify(type = "string")] Rc<str>);

impl TopicId {
    pub fn new(text: &str) -> Self {
        Self(text.trim().into())
    }

    /// None for a note that is no topic.
    pub fn of(note: &Note) -> Result<Option<Self>> {
        let Some(node) = note.value(keys::ID) else { return Ok(None) };
        let not_text = || Problem {
            line: note.line_of(keys::ID),
            ..Problem::usage(Code::BadValue, "palee_id is not text.")
        };
        Ok(Some(Self::new(
            node.text().ok_or_else(|| not_text().hint("Write the id alone after the colon."))?,
        )))
    }

    /// Finds the id line by line, in a topic whose properties can no longer be parsed.
    pub fn salvage(text: &str) -> Option<Self> {
        property_lines(text).find_map(|line| {
            let id = value_under(keys::ID, line)?.trim_matches([' ', '\t', '"', '\'', ',', '[', ']']);
            (!id.is_empty()).then(|| Self::new(id))
        })
    }

    /// Whether PALEE made it, as it does `T-20270109T120000-0a1b2c3d` and `T-loops-3fa2c1`. Such an id means
    /// one note, while two roadmaps may well both use `intro` or `T-001`.
    pub fn is_generated(&self) -> bool {
        let Some(rest) = self.0.strip_prefix("T-") else { return false };
        let (start, end) = rest.rsplit_once('-').unwrap_or(("", rest));
        let is_number = |text: &str, digits| text.len() == digits && text.bytes().all(|b| b.is_ascii_digit());
        let is_instant =
            start.split_once('T').is_some_and(|(day, time)| is_number(day, 8) && is_number(time, 6));
        // Neither a word such as `facade` nor a number such as `202701`.
        let is_mixed = end.contains(char::is_alphabetic) && end.contains(char::is_numeric);
        end.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
            && ((is_instant && end.len() >= 4) || (is_mixed && end.len() == 6))
    }

    /// Like [`Self::salvage`], for every id that such a topic answers to.
    pub fn salvage_all(text: &str) -> Vec<Self> {
        let (mut ids, mut is_in_list) = (Vec::new(), false);
        for line in property_lines(text) {
            let item = line.strip_prefix("- ").filter(|_| is_in_list);
            let value =
                item.or_else(|| value_under(keys::ID, line)).or_else(|| value_under(keys::ALIASES, line));
            is_in_list = value.is_some();
            let listed = value.unwrap_or_default().split(',');
            ids.extend(listed.map(|id| Self::new(id.trim_matches([' ', '"', '\'', '[', ']']))));
        }
        ids.retain(|id| !id.0.is_empty());
        ids
    }

    /// The time in a minted id, as `20270109T120000`.
    pub fn minted_at(&self) -> Option<&str> {
        let (time, suffix) = self.0.strip_prefix("T-")?.split_once('-')?;
        let is_time = time.len() == 15 && time.bytes().all(|byte| byte.is_ascii_digit() || byte == b'T');
        (is_time && suffix.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(time)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The lines that were meant as a topic's properties, trimmed.
fn property_lines(text: &str) -> impl Iterator<Item = &str> {
    let displaced = Displaced::hidden_in(text).map(|found| &text[found.yaml]);
    let mut lines = displaced.unwrap_or(text).lines().map(|line| without_mark(line).trim());
    let is_opener = |first: &str| first.starts_with("---");
    let is_block = displaced.is_some() || lines.find(|line| !line.is_empty()).is_some_and(is_opener);
    lines.take_while(move |line| is_block && !line.starts_with("---"))
}

fn value_under<'a>(wanted: &str, line: &'a str) -> Option<&'a str> {
    let (key, value) = line.split_once(':')?;
    value.split(" #").next().filter(|_| key.trim_matches(['{', ' ', '"']).eq_ignore_ascii_case(wanted))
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
    timestamp: String,
    random: fastrand::Rng,
    // The suffixes given out so far. Among 100,000 ids of one second, 32 random bits would probably repeat.
    used: HashSet<u32>,
}

impl Mint {
    pub fn new(now: Instant, seed: u64) -> Self {
        Self { timestamp: now.compact(), random: fastrand::Rng::with_seed(seed), used: HashSet::new() }
    }

    pub fn topic(&mut self) -> TopicId {
        TopicId(self.id("T").into())
    }

    pub fn id(&mut self, prefix: &str) -> String {
        loop {
            let suffix = self.random.u32(..);
            if self.used.insert(suffix) {
                return format!("{prefix}-{}-{suffix:08x}", self.timestamp);
            }
        }
    }
}
