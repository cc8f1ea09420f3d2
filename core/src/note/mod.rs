//! One note's text: its properties, its title and tags, and edits that leave the rest alone.

mod comparison;
mod edit;
mod fences;
mod key_change;
pub mod markdown;
mod patch;
mod splice;
pub mod tags;
mod title;
mod verify;

pub use comparison::FieldChange;
pub use edit::{Change, Edited};
pub use fences::Layout;
pub use key_change::KeyChange;
pub use patch::{Patch, Splice};

use crate::problem::{Problem, Result};
use crate::text::line_at;
use crate::yaml::{Entry, Mapping, Node};

/// A note whose properties Obsidian and PALEE read alike.
#[derive(Debug)]
pub struct Note<'a> {
    text: &'a str,
    layout: Layout,
    properties: Mapping<'a>,
}

impl<'a> Note<'a> {
    /// Refuses a doubtful note, with the cause.
    pub fn parse(text: &'a str) -> Result<Self> {
        let note = Self::parse_with_repeats(text)?;
        note.properties.refuse_repeats().map_err(|problem| problem.below(1))?;
        Ok(note)
    }

    /// For the repair of keys that a sync merge has repeated.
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

    /// The line of the note on which a property starts.
    pub fn line_of(&self, key: &str) -> Option<u32> {
        self.properties.position(key).map(|index| self.entries()[index].line + 1)
    }
}

/// Strict, because a write would make a replacement character permanent.
pub fn decode(bytes: &[u8]) -> Result<&str> {
    let resave = "Save it as UTF-8 in a text editor.";
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, 0, ..] | [_, 0, _, 0, ..]) {
        return Err(Problem::usage("The file is not UTF-8: it looks like UTF-16.").hint(resave));
    }
    std::str::from_utf8(bytes).map_err(|error| {
        Problem::usage("The file is not UTF-8.").on_line(line_at(bytes, error.valid_up_to())).hint(resave)
    })
}

/// Spares most notes the YAML parser. `key` is `palee_`, or begins so. True for a note whose fences are doubtful.
pub fn may_have_own_key(text: &str, key: &str) -> bool {
    let Ok(layout) = Layout::of(text) else { return true };
    let block = &text.as_bytes()[layout.block.unwrap_or_default()];
    let word_around = |underscore: usize| block[underscore.checked_sub("palee".len())?..].get(..key.len());
    memchr::memchr_iter(b'_', block)
        .filter_map(word_around)
        .any(|word| word.eq_ignore_ascii_case(key.as_bytes()))
}
