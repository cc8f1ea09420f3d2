//! Remembers what the parser made of short lines, since every topic's properties end in much the same ones.
//!
//! A line is only recalled below another whole top-level entry, where nothing above can change its meaning.

use std::cell::RefCell;

use foldhash::HashMap;

use super::{Entry, Mapping, Node, Style};

const MOST_LINES: usize = 4_096;
const LONGEST_LINE: usize = 48;

struct Meaning {
    key_length: usize,
    value: Node<'static>,
}

thread_local!(static MEANINGS: RefCell<HashMap<Box<str>, Meaning>> = RefCell::default());

/// Splits `text` into what must be parsed and the entries of the familiar lines that follow, the last first.
/// Their `line` is still to be set.
pub fn recall(text: &str) -> (&str, Vec<Entry<'_>>) {
    let (mut head, mut entries) = (text, Vec::new());
    MEANINGS.with_borrow(|meanings| {
        let mut start = last_line_start(head);
        while let Some(meaning) = meanings.get(&head[start..]) {
            let above = last_line_start(&head[..start]);
            if start == 0 || !head.as_bytes()[above].is_ascii_alphabetic() {
                break;
            }
            let key_bytes = start..start + meaning.key_length;
            let key = Node::Scalar { text: text[key_bytes.clone()].into(), plain: true };
            entries.push(Entry { key, key_bytes, line: 0, value: meaning.value.clone() });
            (head, start) = (&head[..start], above);
        }
    });
    (head, entries)
}

/// The entry that is the whole last line of `text`, which `mapping` was parsed from.
pub fn entry_on_last_line<'m, 'a>(text: &str, mapping: &'m Mapping<'a>) -> Option<&'m Entry<'a>> {
    let start = last_line_start(text);
    let line = text[start..].strip_suffix('\n')?;
    // A carriage return of its own would be one more line to the parser.
    let is_plain = line.starts_with(|first: char| first.is_ascii_alphabetic())
        && !line.strip_suffix('\r').unwrap_or(line).contains('\r');
    let fills_line = |entry: &&Entry| entry.key_bytes.start == start && !entry.key_bytes.is_empty();
    mapping.entries.last().filter(fills_line).filter(|_| is_plain && mapping.style == Style::Block)
}

/// Only a line without anchors, tags, quotes and comments, whose meaning is all in its key and value.
pub fn remember(text: &str, entry: &Entry) {
    let line = &text[entry.key_bytes.start..];
    let is_simple = |byte: u8| byte.is_ascii_alphanumeric() || b" _-.:,[]".contains(&byte);
    if line.len() > LONGEST_LINE || !line.lines().flat_map(str::bytes).all(is_simple) {
        return;
    }
    MEANINGS.with_borrow_mut(|meanings| {
        if meanings.len() >= MOST_LINES {
            meanings.clear();
        }
        meanings.insert(
            line.into(),
            Meaning { key_length: entry.key_bytes.len(), value: entry.value.detached() },
        );
    });
}

fn last_line_start(text: &str) -> usize {
    let without_end = &text.as_bytes()[..text.len().saturating_sub(1)];
    without_end.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1)
}
