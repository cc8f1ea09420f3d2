//! Splits a note's body into blocks of plain text: headings, paragraphs, list items and code.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::note::markdown;

const LONGEST_LABEL: usize = 24;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum BlockKind {
    Heading(u8),
    /// Sentences that may say what the note is about.
    Prose,
    /// A list item, a table cell, a caption, a row of links or a line of inline code.
    #[default]
    Fragment,
    Code,
}

#[derive(Default)]
pub struct Block {
    pub kind: BlockKind,
    /// With the line breaks of its source.
    pub text: String,
    /// Its bold phrases, one on each line.
    pub bold: String,
}

#[derive(Default)]
struct Reader {
    block: Block,
    /// How many lists, quotes, links and images are open.
    lists: usize,
    quotes: usize,
    links: usize,
    images: usize,
    /// Where the open bold phrase and the first link start in the text of `block`.
    bold_from: Option<usize>,
    first_link: Option<usize>,
    has_words_after_link: bool,
    /// Whether it has inline code or a formula, and whether it has words outside them that are no mere label.
    has_code: bool,
    has_own_words: bool,
    has_image: bool,
    follows_image: bool,
}

pub fn each_block(body: &str, mut visit: impl FnMut(&Block)) {
    let shown = markdown::without_comments(body);
    let mut reader = Reader::default();
    for event in markdown::parser(&shown) {
        if let Some(kind) = reader.take(event) {
            reader.finish(kind, &mut visit);
        }
    }
}

impl Reader {
    /// Gives the kind of the block that the event ends, if it ends one.
    fn take(&mut self, event: Event) -> Option<BlockKind> {
        match event {
            Event::End(TagEnd::Heading(level)) if self.lists + self.quotes == 0 => {
                return Some(BlockKind::Heading(level as u8));
            }
            Event::End(TagEnd::Paragraph) if self.is_prose() => return Some(BlockKind::Prose),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell) => {
                return Some(BlockKind::Fragment);
            }
            Event::Start(Tag::CodeBlock(_)) => return Some(BlockKind::Fragment),
            Event::End(TagEnd::CodeBlock) => return Some(BlockKind::Code),
            Event::End(TagEnd::HtmlBlock) => {
                self.block.text = without_tags(&self.block.text);
                return Some(BlockKind::Fragment);
            }
            Event::Start(Tag::List(_)) => {
                self.lists += 1;
                return Some(BlockKind::Fragment);
            }
            Event::End(TagEnd::List(_)) => self.lists -= 1,
            Event::Start(Tag::BlockQuote(_)) => self.quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => self.quotes -= 1,
            Event::Start(Tag::Image { .. }) => (self.images, self.has_image) = (self.images + 1, true),
            Event::End(TagEnd::Image) => self.images -= 1,
            Event::Start(Tag::Link { .. }) => {
                self.links += 1;
                self.first_link.get_or_insert(self.block.text.len());
            }
            Event::End(TagEnd::Link) => self.links -= 1,
            _ if self.images > 0 => {}
            Event::Start(Tag::Strong) => self.bold_from = Some(self.block.text.len()),
            Event::End(TagEnd::Strong) => {
                let phrase = self.bold_from.take().and_then(|from| self.block.text.get(from..));
                self.block.bold.extend([phrase.unwrap_or_default(), "\n"]);
            }
            // Dataview shows a value in its place.
            Event::Code(code) if code.starts_with("= ") || code.starts_with("$=") => self.has_code = true,
            Event::Code(code) | Event::InlineMath(code) => {
                self.has_code = true;
                self.add_text(&code);
            }
            Event::Text(text) | Event::Html(text) => {
                // A label, as in "Install: `npm i`", says nothing either.
                let is_short = self.block.text.len() + text.len() <= LONGEST_LABEL;
                let is_label = is_short && !self.has_code && text.trim_end().ends_with([':', '：']);
                self.has_own_words = !is_label && (self.has_own_words || text.contains(char::is_alphabetic));
                self.add_text(&text);
            }
            Event::SoftBreak | Event::HardBreak if self.has_code && !self.has_own_words => {
                return Some(BlockKind::Fragment);
            }
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.block.text.push('\n'),
            Event::SoftBreak | Event::HardBreak | Event::DisplayMath(_) => self.block.text.push('\n'),
            _ => {}
        }
        None
    }

    fn add_text(&mut self, text: &str) {
        let follows_link = self.links == 0 && self.first_link.is_some();
        self.has_words_after_link |= follows_link && text.contains(char::is_alphanumeric);
        self.block.text += text;
    }

    fn is_prose(&self) -> bool {
        let text = &self.block.text;
        let is_only_a_label = |link: usize| {
            let before = text.get(..link).unwrap_or_default().trim_end();
            before.ends_with([':', '：']) || !before.contains(char::is_alphanumeric)
        };
        let is_row_of_links = !self.has_words_after_link && self.first_link.is_some_and(is_only_a_label);
        let is_caption = self.quotes > 0 && self.follows_image;
        let is_banner = self.quotes > 0
            && text.contains(char::is_uppercase)
            && !text.contains(|letter: char| letter.is_alphabetic() && !letter.is_uppercase());
        let is_tags = text.split_whitespace().all(|word| word.starts_with('#'));
        let is_for_a_plugin = text.contains(":: ") || text.starts_with("<%") || text.starts_with("{{");
        self.lists == 0
            // A callout in a callout is a column of a dashboard.
            && self.quotes <= 1
            && self.has_own_words
            && !(is_row_of_links || is_caption || is_banner || is_tags || is_for_a_plugin)
    }

    fn finish(&mut self, kind: BlockKind, visit: &mut impl FnMut(&Block)) {
        let is_empty = self.block.text.trim().is_empty();
        if !is_empty {
            self.block.kind = kind;
            visit(&self.block);
        }
        self.block.text.clear();
        self.block.bold.clear();
        self.follows_image = is_empty && self.has_image;
        (self.first_link, self.has_words_after_link, self.has_image) = (None, false, false);
        (self.has_code, self.has_own_words) = (false, false);
    }
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    [first].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
}
