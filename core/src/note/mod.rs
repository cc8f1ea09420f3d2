//! One note's text: its properties, its title and tags, and edits that leave the rest alone.

mod comparison;
mod conflict;
mod displaced;
mod edit;
mod fences;
mod fields;
mod key_change;
mod links;
pub mod markdown;
mod patch;
mod placeholders;
pub mod questions;
mod section_names;
mod splice;
pub mod tags;
mod title;
mod verify;
pub mod yaml;

pub use crate::base::encoding::decode;
pub use comparison::FieldChange;
pub use conflict::Conflict;
pub use displaced::Displaced;
pub use edit::{Change, Edited};
pub use fences::Layout;
pub use fields::{field_key, field_value};
pub use key_change::KeyChange;
pub use links::{linked_note, links_in};
pub use patch::{Patch, Splice};
pub use title::{SharedHeadings, Title, first_heading, says_nothing};

use crate::base::problem::Result;
use crate::note::yaml::{Entry, Mapping, Node};

/// A note whose properties Obsidian and PALEE read alike.
#[derive(Debug)]
pub struct Note<'a> {
    text: &'a str,
    layout: Layout,
    properties: Mapping<'a>,
}

impl<'a> Note<'a> {
    /// Refuses a note whose properties are invalid, misplaced or repeated, and names the cause.
    pub fn parse(text: &'a str) -> Result<Self> {
        let parsed = Self::parse_top(text).and_then(|note| match Displaced::hidden_by(&note.layout, text) {
            Some(displaced) => Err(displaced.problem(text)),
            None => Ok(note),
        });
        parsed.map_err(|problem| Conflict::in_properties(text).map_or(problem, |found| found.problem(text)))
    }

    /// Like [`Self::parse`], whatever stands in the body.
    pub fn parse_top(text: &'a str) -> Result<Self> {
        let note = Self::parse_with_repeats(text)?;
        note.properties.refuse_repeats().map_err(|problem| problem.below(1))?;
        Ok(note)
    }

    /// Like [`Self::parse`], but accepts repeated keys, which a sync merge leaves behind.
    pub fn parse_with_repeats(text: &'a str) -> Result<Self> {
        let layout = Layout::of(text)?;
        let properties = match &layout.block {
            Some(block) => Mapping::parse(&text[block.clone()]).map_err(|problem| problem.below(1))?,
            None => Mapping::default(),
        };
        Ok(Self { text, layout, properties })
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn body(&self) -> &'a str {
        &self.text[self.layout.body..]
    }

    /// The text between the fences. Empty if there are none.
    pub fn yaml(&self) -> &'a str {
        self.layout.block.clone().map_or("", |block| &self.text[block])
    }

    pub fn entries(&self) -> &[Entry<'a>] {
        &self.properties.entries
    }

    /// The property of this name in any letter case, even if it is blank.
    pub fn property(&self, key: &str) -> Option<&Node<'a>> {
        self.properties.position(key).map(|index| &self.entries()[index].value)
    }

    /// The property of this name, unless it is blank.
    pub fn filled(&self, key: &str) -> Option<&Node<'a>> {
        self.property(key).filter(|node| !node.is_blank())
    }

    /// For a property that holds one value. A list of one is that value, and an empty list is blank.
    pub fn value(&self, key: &str) -> Option<&Node<'a>> {
        let is_empty = |node: &Node| node.is_blank() || matches!(node, Node::List(items) if items.is_empty());
        self.property(key).map(Node::unlisted).filter(|node| !is_empty(node))
    }

    /// The line of the note on which a property starts.
    pub fn line_of(&self, key: &str) -> Option<u32> {
        self.properties.position(key).map(|index| self.entries()[index].line + 1)
    }
}

/// A quick test that saves parsing most notes: false only if the properties cannot hold `key`, which must
/// begin with `palee_`. True for a note with misplaced fences, so that parsing reports them.
pub fn may_have_own_key(text: &str, key: &str) -> bool {
    let Ok(layout) = Layout::of(text) else { return true };
    let block = &text.as_bytes()[layout.block.unwrap_or_default()];
    let word_around = |underscore: usize| block[underscore.checked_sub("palee".len())?..].get(..key.len());
    memchr::memchr_iter(b'_', block)
        .filter_map(word_around)
        .any(|word| word.eq_ignore_ascii_case(key.as_bytes()))
}
