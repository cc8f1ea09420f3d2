//! What one line of prose says, gathered from the parser's events.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::asking::is_mark;
use super::numbering::without_number;

#[derive(Debug, Default)]
pub struct Inline {
    pub source: Range<usize>,
    /// Without markup. Code and maths stand as `X`, so that nothing in them asks or separates.
    pub words: String,
    /// The bold text that the line begins with: where it ends in `source`, and where in `words`.
    pub bold: Option<(usize, usize)>,
    /// Whether it has letters outside code, maths, images and links.
    pub is_prose: bool,
    pub has_link: bool,
}

impl Inline {
    pub fn is_only_links(&self) -> bool {
        self.has_link && !self.is_prose
    }
}

#[derive(Default)]
pub struct InlineReader {
    line: Option<Inline>,
    depth: usize,
    links: usize,
    images: usize,
    is_in_leading_bold: bool,
}

impl InlineReader {
    /// A break within bold text or a link does not end the line.
    pub fn is_within_markup(&self) -> bool {
        self.depth > 0
    }

    /// The question mark of a link is the linked page's, unless the link is a heading.
    pub fn take(&mut self, event: &Event, span: Range<usize>, is_heading: bool) {
        let line = self.line.get_or_insert_with(|| Inline { source: span.clone(), ..Inline::default() });
        line.source.end = line.source.end.max(span.end);
        let is_html = |tags: [&str; 2]| matches!(event, Event::InlineHtml(html) if tags.contains(&&**html));
        if matches!(event, Event::Start(Tag::Strong)) || is_html(["<b>", "<strong>"]) {
            let is_first =
                || line.words.len() < 40 && !without_number(&line.words).contains(char::is_alphanumeric);
            self.is_in_leading_bold |= line.bold.is_none() && is_first();
        }
        if (matches!(event, Event::End(TagEnd::Strong)) || is_html(["</b>", "</strong>"]))
            && std::mem::take(&mut self.is_in_leading_bold)
        {
            line.bold = Some((line.source.end, line.words.len()));
        }
        match event {
            Event::Start(tag) => {
                self.depth += 1;
                self.links += usize::from(matches!(tag, Tag::Link { .. }));
                self.images += usize::from(matches!(tag, Tag::Image { .. }));
                line.has_link |= self.links > 0;
            }
            Event::End(tag) => {
                self.depth = self.depth.saturating_sub(1);
                self.links = self.links.saturating_sub(usize::from(*tag == TagEnd::Link));
                self.images = self.images.saturating_sub(usize::from(*tag == TagEnd::Image));
            }
            _ if self.images > 0 => {}
            Event::Text(text) if self.links > 0 && !is_heading => {
                line.words.extend(text.chars().filter(|it| !is_mark(*it)))
            }
            Event::Text(text) => {
                line.is_prose |= text.contains(char::is_alphabetic);
                line.words += text;
            }
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => line.words.push('X'),
            Event::SoftBreak | Event::HardBreak => line.words.push(' '),
            _ => {}
        }
    }

    pub fn finish(&mut self) -> Option<Inline> {
        std::mem::take(self).line
    }
}
