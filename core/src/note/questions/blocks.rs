//! The parser's events as a flat list of blocks, in which each line of a paragraph is one.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::inline::{Inline, InlineReader};
use crate::note::markdown::parser;

/// What lies deeper is not read, since each level may copy all that it holds.
pub const DEEPEST: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Heading(usize),
    /// The lines of one paragraph share its number.
    Line {
        paragraph: usize,
    },
    /// The items of one list share where it starts.
    Item {
        list: usize,
        is_numbered: bool,
        tick: Option<bool>,
    },
    Quote,
    Rule,
    Code,
    /// A table, HTML or a footnote.
    Other,
}

#[derive(Debug)]
pub struct Block {
    pub kind: Kind,
    pub span: Range<usize>,
    /// Empty but for headings and lines.
    pub inline: Inline,
    /// The item or quote that holds it.
    pub parent: Option<usize>,
    /// The number of the first block that it does not hold.
    pub after: usize,
    /// How many quotes hold it.
    pub quotes: usize,
}

impl Block {
    pub fn is_line(&self) -> bool {
        matches!(self.kind, Kind::Line { .. })
    }

    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Item { .. })
    }
}

/// The blocks in their order, and where the code and maths are.
pub fn read(text: &str) -> (Vec<Block>, Vec<Range<usize>>) {
    let (mut reader, mut literal, mut skipped) = (Reader::default(), Vec::new(), 0);
    for (event, span) in parser(text).into_offset_iter() {
        if matches!(
            event,
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) | Event::Start(Tag::CodeBlock(_))
        ) {
            literal.push(span.clone());
        }
        match event {
            Event::Start(_) if skipped > 0 => skipped += 1,
            Event::End(_) if skipped > 0 => skipped -= 1,
            _ if skipped > 0 => {}
            _ => skipped = usize::from(!reader.take(text, event, span)),
        }
    }
    (reader.blocks, literal)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    /// The items and quotes that have not ended.
    open: Vec<usize>,
    lists: Vec<(usize, bool)>,
    line: InlineReader,
    heading: Option<usize>,
    paragraph: usize,
}

impl Reader {
    /// False if what the element holds is to be passed over.
    fn take(&mut self, text: &str, event: Event, span: Range<usize>) -> bool {
        match event {
            Event::Start(Tag::CodeBlock(_)) => return self.pass_over(Kind::Code, span),
            Event::Start(Tag::Table(_) | Tag::HtmlBlock | Tag::FootnoteDefinition(_)) => {
                return self.pass_over(Kind::Other, span);
            }
            Event::Start(Tag::List(_) | Tag::BlockQuote(_)) if self.open.len() >= DEEPEST => {
                return self.pass_over(Kind::Other, span);
            }
            Event::Start(Tag::List(first)) => self.lists.push((span.start, first.is_some())),
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                let (list, is_numbered) = self.lists.last().copied().unwrap_or_default();
                self.begin(Kind::Item { list, is_numbered, tick: None }, span);
            }
            Event::Start(Tag::BlockQuote(_)) => self.begin(Kind::Quote, span),
            Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => {
                self.end_paragraph();
                if let Some(ended) = self.open.pop() {
                    self.blocks[ended].after = self.blocks.len();
                }
            }
            Event::TaskListMarker(is_ticked) => {
                if let Some(Kind::Item { tick, .. }) =
                    self.open.last().map(|item| &mut self.blocks[*item].kind)
                {
                    *tick = Some(is_ticked);
                }
            }
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => self.end_paragraph(),
            Event::Start(Tag::Heading { level, .. }) => {
                self.end_paragraph();
                // Several lines above `---` are a paragraph and a rule to whoever wrote them.
                self.heading = text[span].lines().nth(2).is_none().then_some(level as usize);
            }
            Event::End(TagEnd::Heading(_)) => self.end_heading(text, span),
            Event::Rule => {
                self.end_paragraph();
                self.push(Kind::Rule, span, Inline::default());
            }
            Event::SoftBreak | Event::HardBreak if !self.line.is_within_markup() => self.end_line(),
            _ => self.line.take(&event, span, self.heading.is_some()),
        }
        true
    }

    fn pass_over(&mut self, kind: Kind, span: Range<usize>) -> bool {
        self.end_paragraph();
        self.push(kind, span, Inline::default());
        false
    }

    fn begin(&mut self, kind: Kind, span: Range<usize>) {
        self.end_paragraph();
        self.push(kind, span, Inline::default());
        self.open.push(self.blocks.len() - 1);
    }

    fn end_heading(&mut self, text: &str, span: Range<usize>) {
        let inline =
            self.line.finish().unwrap_or_else(|| Inline { source: span.end..span.end, ..Inline::default() });
        match self.heading.take() {
            Some(level) => self.push(Kind::Heading(level), span, inline),
            None => {
                let underline = text[..span.end].trim_end().rfind('\n').map_or(span.end, |at| at + 1);
                self.push(Kind::Line { paragraph: self.paragraph }, inline.source.clone(), inline);
                self.push(Kind::Rule, underline..span.end, Inline::default());
            }
        }
        self.paragraph += 1;
    }

    fn end_line(&mut self) {
        if let Some(inline) = self.line.finish() {
            self.push(Kind::Line { paragraph: self.paragraph }, inline.source.clone(), inline);
        }
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        self.paragraph += 1;
    }

    fn push(&mut self, kind: Kind, span: Range<usize>, inline: Inline) {
        let quotes = self.open.iter().filter(|open| self.blocks[**open].kind == Kind::Quote).count();
        let (parent, after) = (self.open.last().copied(), self.blocks.len() + 1);
        self.blocks.push(Block { kind, span, inline, parent, after, quotes });
    }
}
