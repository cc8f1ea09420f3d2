//! A note's body as a row of plain-text blocks.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::note::markdown;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Heading(u8),
    /// Sentences that may say what the note is about.
    Prose,
    /// A list item, a table cell, a caption or a row of links.
    #[default]
    Aside,
    Code,
}

#[derive(Default)]
pub struct Block {
    pub kind: Kind,
    /// With the line breaks of its source.
    pub text: String,
    /// Its bold phrases, one on each line.
    pub bold: String,
}

#[derive(Default)]
struct Reader {
    block: Block,
    lists: usize,
    quotes: usize,
    links: usize,
    images: usize,
    bold_from: Option<usize>,
    first_link: Option<usize>,
    has_words_after_link: bool,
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
    fn take(&mut self, event: Event) -> Option<Kind> {
        match event {
            Event::End(TagEnd::Heading(level)) if self.lists + self.quotes == 0 => {
                return Some(Kind::Heading(level as u8));
            }
            Event::End(TagEnd::Paragraph) if self.is_prose() => return Some(Kind::Prose),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell) => {
                return Some(Kind::Aside);
            }
            Event::Start(Tag::CodeBlock(_)) => return Some(Kind::Aside),
            Event::End(TagEnd::CodeBlock) => return Some(Kind::Code),
            Event::End(TagEnd::HtmlBlock) => {
                self.block.text = without_tags(&self.block.text);
                return Some(Kind::Aside);
            }
            Event::Start(Tag::List(_)) => {
                self.lists += 1;
                return Some(Kind::Aside);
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
            Event::Text(text) | Event::Code(text) | Event::InlineMath(text) | Event::Html(text) => {
                let follows_link = self.links == 0 && self.first_link.is_some();
                self.has_words_after_link |= follows_link && text.contains(char::is_alphanumeric);
                self.block.text += &text;
            }
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.block.text.push('\n'),
            Event::SoftBreak | Event::HardBreak | Event::DisplayMath(_) => self.block.text.push('\n'),
            _ => {}
        }
        None
    }

    fn is_prose(&self) -> bool {
        let text = &self.block.text;
        let only_announces = |link: usize| {
            let before = text.get(..link).unwrap_or_default().trim_end();
            before.ends_with([':', '：']) || !before.contains(char::is_alphanumeric)
        };
        let is_links = !self.has_words_after_link && self.first_link.is_some_and(only_announces);
        let is_caption = self.quotes > 0 && self.follows_image;
        let is_tags = text.split_whitespace().all(|word| word.starts_with('#'));
        let is_for_a_plugin = text.contains(":: ") || text.starts_with("<%") || text.starts_with("{{");
        self.lists == 0
            && text.contains(char::is_alphabetic)
            && !(is_links || is_caption || is_tags || is_for_a_plugin)
    }

    fn finish(&mut self, kind: Kind, visit: &mut impl FnMut(&Block)) {
        let is_empty = self.block.text.trim().is_empty();
        if !is_empty {
            self.block.kind = kind;
            visit(&self.block);
        }
        self.block.text.clear();
        self.block.bold.clear();
        self.follows_image = is_empty && self.has_image;
        (self.first_link, self.has_words_after_link, self.has_image) = (None, false, false);
    }
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    [first].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
}
