//! Cuts a note's text into the sentences that may tell what it builds on.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::cues::opens_an_aside;
use crate::note::{linked_note, markdown};

/// What a note builds on is said near its top, so the work on one note is bounded.
const BYTES_READ: usize = 16 * 1024;
/// Beyond these, only sentences with links are kept.
const OPENING_SENTENCES: usize = 8;
const MOST_SENTENCES: usize = 48;
const LONGEST_SENTENCE: usize = 600;

#[derive(Default)]
pub struct Sentence {
    pub text: String,
    /// How many sentences of the prose come before it.
    pub number: usize,
    /// Each with the byte of `text` at which it starts.
    pub links: Vec<(usize, String)>,
}

#[derive(Default)]
struct Cutter {
    kept: Vec<Sentence>,
    current: Sentence,
    /// Below a heading or a label such as "See also".
    is_in_aside: bool,
    /// The block opens with a link, as the entries of a table of contents do.
    is_entry: bool,
    is_item: bool,
}

/// Without headings, code, Dataview's fields, lists of links and what stands under "See also".
pub fn sentences_in(body: &str) -> Vec<Sentence> {
    let shown = markdown::without_comments(&body[..body.floor_char_boundary(BYTES_READ)]);
    let (mut cutter, mut events) = (Cutter::default(), markdown::parser(&shown));
    let mut hidden = 0;
    while let Some(event) = events.next().filter(|_| cutter.kept.len() < MOST_SENTENCES) {
        match &event {
            Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => hidden += 1,
            Event::End(TagEnd::CodeBlock | TagEnd::Image) => hidden -= 1,
            _ if hidden > 0 => {}
            Event::Start(Tag::Heading { .. }) => {
                cutter.end_block();
                cutter.is_in_aside = opens_an_aside(&markdown::plain_text(&mut events));
            }
            Event::Start(Tag::Item | Tag::TableCell) => {
                cutter.end_block();
                cutter.is_item = true;
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => cutter.end_block(),
            Event::Start(Tag::Link { .. }) => {
                let Sentence { text, links, .. } = &mut cutter.current;
                cutter.is_entry |= cutter.is_item && text.trim().is_empty();
                links.extend(linked_note(&event).map(|target| (text.len(), target)));
            }
            Event::Text(text) => cutter.read(text),
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => cutter.read("…"),
            Event::SoftBreak | Event::HardBreak => cutter.end_line(),
            _ => {}
        }
    }
    cutter.end_block();
    cutter.kept
}

impl Cutter {
    fn read(&mut self, text: &str) {
        for piece in text.split_inclusive([' ', '。', '！', '？']) {
            if self.current.text.len() < LONGEST_SENTENCE {
                self.current.text += &piece[..piece.floor_char_boundary(LONGEST_SENTENCE)];
            }
            // Not after `e.g.`, `vs.` or an initial.
            let word =
                piece.strip_suffix(". ").filter(|word| !word.contains('.') && !matches!(word.len(), 1 | 2));
            if word.is_some()
                || piece.ends_with(['。', '！', '？'])
                || piece.ends_with("? ")
                || piece.ends_with("! ")
            {
                self.end_sentence();
            }
        }
    }

    /// A line that was merely wrapped goes on.
    fn end_line(&mut self) {
        let text = self.current.text.trim_end();
        if text.ends_with(['.', '!', '?']) || text.contains("::") || text.starts_with(['#', '[']) {
            self.end_sentence();
        } else {
            self.current.text.push(' ');
        }
    }

    fn end_block(&mut self) {
        let label = self.current.text.trim_end().strip_suffix(':');
        let is_label = self.current.links.is_empty() && label.is_some_and(opens_an_aside);
        self.end_sentence();
        self.is_in_aside |= is_label && !self.kept.is_empty();
        (self.is_entry, self.is_item) = (false, false);
    }

    fn end_sentence(&mut self) {
        let mut sentence = std::mem::take(&mut self.current);
        let text = sentence.text.trim();
        let is_prose = text.len() > 12 && !text.contains("::") && !text.starts_with('#');
        let counts = is_prose && !self.is_in_aside && !self.is_entry;
        self.current.number = sentence.number + usize::from(counts);
        if counts && (sentence.number < OPENING_SENTENCES || !sentence.links.is_empty()) {
            sentence.text.shrink_to_fit();
            self.kept.push(sentence);
        }
    }
}
