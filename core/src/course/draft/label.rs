//! Follows the labels that are no headings: `Prerequisites:`, the same in bold, and a callout of that title.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::announcement::{Announced, announced};

const LONGEST_LABEL: usize = 60;
const MOST_WORDS: usize = 4;

/// A label covers its line, and a list or lines of links right after it. A callout's title covers the callout.
#[derive(Default)]
pub struct Label {
    line: Line,
    /// For a next line that opens with a link.
    carried: Option<Announced>,
    /// For each open list and quote, what was announced for it.
    blocks: Vec<Option<Announced>>,
}

#[derive(Default)]
struct Line {
    /// Its first words.
    start: String,
    label: Option<Announced>,
    /// Bold words without a colon, which may yet turn out to open a sentence.
    is_tentative: bool,
    /// Whether anything follows the label.
    goes_on: bool,
    is_carried: bool,
}

impl Label {
    pub fn covering(&self) -> Option<Announced> {
        self.line.label.or(self.blocks.last().copied().flatten())
    }

    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Text(text) => self.line.read(text),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) if self.line.label.is_none() => {
                self.line.label = labelled(&self.line.start);
                self.line.is_tentative = self.line.label.is_some();
            }
            Event::Start(Tag::Link { .. }) => {
                if self.line.start.is_empty() && self.line.label.is_none() {
                    (self.line.label, self.line.is_carried) = (self.carried, true);
                }
                self.line.is_tentative = false;
            }
            Event::Start(Tag::List(_)) => self.blocks.push(self.covering()),
            Event::Start(Tag::BlockQuote(_)) => {
                self.line = Line::default();
                self.blocks.push(self.covering());
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => {
                self.blocks.pop();
                self.line = Line::default();
            }
            Event::End(TagEnd::Paragraph) => self.read_callout(),
            Event::SoftBreak | Event::HardBreak => {
                self.read_callout();
                self.start_line(self.line.is_carried || !self.line.goes_on);
            }
            Event::Start(Tag::Paragraph) => self.start_line(!self.line.goes_on),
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
            *quote = announced(title).or_else(|| announced(kind)).or(*quote);
        }
    }
}

impl Line {
    fn read(&mut self, text: &str) {
        let has_words = |text: &str| text.contains(char::is_alphanumeric);
        if self.label.is_some() && !self.is_tentative {
            self.goes_on |= has_words(text);
        } else if self.start.len() < LONGEST_LABEL {
            self.start += text;
            if let Some((words, rest)) = self.start.split_once([':', '：']) {
                (self.label, self.is_tentative, self.goes_on) = (labelled(words), false, has_words(rest));
            } else if has_words(text) {
                (self.label, self.is_tentative) = (None, false);
            }
        }
    }
}

fn labelled(words: &str) -> Option<Announced> {
    let words = callout(words).map_or(words, |(_, title)| title);
    announced(words).filter(|_| words.split_whitespace().count() <= MOST_WORDS)
}

/// The kind and the title of `[!info] Title`.
fn callout(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("[!")?.split_once(']')
}
