//! Tracks labels that introduce prerequisites without being headings: `Prerequisites:`, the same in bold, and
//! a callout with that title.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::announcement::{Relation, relation_named_by};

const LONGEST_LABEL: usize = 60;
const MOST_WORDS: usize = 4;

/// A label applies to its own line, and to a list or lines of links right after it. A callout's title applies
/// to the whole callout.
#[derive(Default)]
pub struct LabelTracker {
    line: Line,
    /// The previous line's label, which applies to this line if it opens with a link.
    carried: Option<Relation>,
    /// The label that applies to each open list and quote.
    blocks: Vec<Option<Relation>>,
}

#[derive(Default)]
struct Line {
    /// Its first words.
    start: String,
    label: Option<Relation>,
    /// Bold words without a colon, which may yet turn out to open a sentence.
    is_tentative: bool,
    /// Whether anything follows the label.
    has_text_after_label: bool,
    /// Whether its label comes from the previous line.
    is_carried: bool,
}

impl LabelTracker {
    pub fn current_relation(&self) -> Option<Relation> {
        self.line.label.or(self.blocks.last().copied().flatten())
    }

    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Text(text) => self.line.read(text),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) if self.line.label.is_none() => {
                self.line.label = relation_of_label(&self.line.start);
                self.line.is_tentative = self.line.label.is_some();
            }
            Event::Start(Tag::Link { .. }) => {
                if self.line.start.is_empty() && self.line.label.is_none() {
                    (self.line.label, self.line.is_carried) = (self.carried, true);
                }
                self.line.is_tentative = false;
            }
            Event::Start(Tag::List(_)) => self.blocks.push(self.current_relation()),
            Event::Start(Tag::BlockQuote(_)) => {
                self.line = Line::default();
                self.blocks.push(self.current_relation());
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => {
                self.blocks.pop();
                self.line = Line::default();
            }
            Event::End(TagEnd::Paragraph) => self.read_callout(),
            Event::SoftBreak | Event::HardBreak => {
                self.read_callout();
                self.start_line(self.line.is_carried || !self.line.has_text_after_label);
            }
            Event::Start(Tag::Paragraph) => self.start_line(!self.line.has_text_after_label),
            Event::Start(
                Tag::Item | Tag::Heading { .. } | Tag::TableRow | Tag::TableHead | Tag::CodeBlock(_),
            ) => self.start_line(false),
            _ => {}
        }
    }

    fn start_line(&mut self, carries: bool) {
        self.carried = std::mem::take(&mut self.line).label.filter(|_| carries);
    }

    fn read_callout(&mut self) {
        if let (Some((kind, title)), Some(quote)) = (callout(&self.line.start), self.blocks.last_mut()) {
            *quote = relation_named_by(title).or_else(|| relation_named_by(kind)).or(*quote);
        }
    }
}

impl Line {
    fn read(&mut self, text: &str) {
        let has_words = |text: &str| text.contains(char::is_alphanumeric);
        if self.label.is_some() && !self.is_tentative {
            self.has_text_after_label |= has_words(text);
        } else if self.start.len() < LONGEST_LABEL {
            self.start += text;
            if let Some((words, rest)) = self.start.split_once([':', '：']) {
                (self.label, self.is_tentative, self.has_text_after_label) =
                    (relation_of_label(words), false, has_words(rest));
            } else if has_words(text) {
                (self.label, self.is_tentative) = (None, false);
            }
        }
    }
}

fn relation_of_label(words: &str) -> Option<Relation> {
    let words = callout(words).map_or(words, |(_, title)| title);
    relation_named_by(words).filter(|_| words.split_whitespace().count() <= MOST_WORDS)
}

/// The kind and the title of `[!info] Title`.
fn callout(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("[!")?.split_once(']')
}
