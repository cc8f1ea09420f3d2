//! A note's body as Obsidian shows it.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::base::order::Order;
use crate::base::text::one_line;

pub fn parser(markdown: &str) -> Parser<'_> {
    let extensions = Options::ENABLE_WIKILINKS
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_MATH
        | Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(markdown, extensions)
}

/// The text with a line feed for each lone carriage return, which ends a line in Obsidian too.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n')) {
        return text.into();
    }
    text.split("\r\n").map(|lines| lines.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n").into()
}

/// The body without its `%%` and HTML comments. The same marks in code are not comments.
pub fn without_comments(body: &str) -> Cow<'_, str> {
    if let Cow::Owned(body) = with_line_feeds(body) {
        return without_comments(&body).into_owned().into();
    }
    let comments = comments(body);
    if comments.is_empty() {
        return body.into();
    }
    let (mut shown, mut done) = (String::with_capacity(body.len()), 0);
    for comment in comments {
        shown += &body[done..comment.start];
        done = comment.end;
    }
    (shown + &body[done..]).into()
}

/// Like [`without_comments`], but every line keeps its number.
pub fn with_comments_blank(body: &str) -> String {
    let (mut shown, mut done) = (String::new(), 0);
    for comment in comments(body) {
        shown += &body[done..comment.start];
        shown.extend(body[comment.clone()].matches('\n'));
        done = comment.end;
    }
    shown + &body[done..]
}

/// Where the comments are, in their order.
pub(super) fn comments(body: &str) -> Vec<Range<usize>> {
    let find = |mark: &'static str| memchr::memmem::find_iter(body.as_bytes(), mark);
    let mut openers: Vec<_> = find("%%").chain(find("<!--")).collect();
    if openers.is_empty() {
        return Vec::new();
    }
    openers.order();
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code: Vec<_> =
        parser(body).into_offset_iter().filter(|(event, _)| is_code(event)).map(|e| e.1).collect();
    let in_code =
        |at| code.get(code.partition_point(|span| span.end <= at)).is_some_and(|span| span.start <= at);
    let last_html_closer = body.rfind("-->");

    let (mut comments, mut done) = (Vec::new(), 0);
    for at in openers {
        let is_html = body[at..].starts_with('<');
        if at < done || in_code(at) || (is_html && last_html_closer.is_none_or(|closer| closer < at + 2)) {
            continue;
        }
        let closer = if is_html { "-->" } else { "%%" };

        done = body[at + 2..].find(closer).map_or(body.len(), |inside| at + 2 + inside + closer.len());
        comments.push(at..done);
    }
    comments
}

/// Whether `head`, the beginning of `body`, can be parsed without the rest. It cannot if a comment or a
/// reference link in it may be completed further down.
pub(super) fn parses_the_same_alone(head: &str, body: &str) -> bool {
    !(head.contains("%%") || head.contains("<!--") || (head.contains('[') && body.contains("]:")))
}

/// Whether the byte at `offset` is part of a code block.
pub(super) fn is_in_code_block(body: &str, offset: usize) -> bool {
    let mut events = parser(body)
        .into_offset_iter()
        .take_while(|(event, bytes)| bytes.start <= offset || !matches!(event, Event::Start(_)));
    events.any(|(event, bytes)| matches!(event, Event::Start(Tag::CodeBlock(_))) && bytes.contains(&offset))
}

#[derive(Debug, PartialEq)]
pub struct Heading {
    pub level: u8,
    pub text: String,
    /// Where it stands in the text that was parsed.
    pub bytes: Range<usize>,
}

/// The headings of a body that [`without_comments`] gave, apart from those in quotes and lists.
pub fn headings(shown: &str) -> impl Iterator<Item = Heading> {
    let mut events = parser(shown).into_offset_iter();
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let (event, bytes) = events.next()?;
            match event {
                Event::Start(Tag::Heading { level, .. }) if depth == 0 => {
                    let text = plain_text(&mut events.by_ref().map(|(event, _)| event));
                    // A line of `=` inside display maths looks like an underline to the parser.
                    if !text.is_empty() && !text.starts_with("$$") {
                        return Some(Heading {
                            level: level as u8,
                            text: without_block_id(&text).to_owned(),
                            bytes,
                        });
                    }
                }
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
        }
    })
}

/// Removes Obsidian's trailing ` ^block-id`.
pub(super) fn without_block_id(text: &str) -> &str {
    let is_id =
        |(_, id): &(&str, &str)| !id.is_empty() && id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
    text.rsplit_once(" ^").filter(is_id).map_or(text, |(words, _)| words)
}

/// Consumes the events up to the end of the element that has just started, and gives its text without markup.
pub fn plain_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let mut words = String::new();
    let (mut depth, mut images) = (0, 0);
    let mut shows_target = false;
    for event in events {
        let is_target = std::mem::replace(
            &mut shows_target,
            matches!(
                event,
                Event::Start(Tag::Link { link_type: LinkType::WikiLink { has_pothole: false }, .. })
            ),
        );
        match event {
            Event::End(_) if depth == 0 => break,
            Event::Start(tag) => {
                (depth, images) = (depth + 1, images + i32::from(matches!(tag, Tag::Image { .. })))
            }
            Event::End(tag) => (depth, images) = (depth - 1, images - i32::from(tag == TagEnd::Image)),
            _ if images > 0 => {}
            Event::Text(target) if is_target => words += &target.trim_start_matches('#').replace('#', " > "),
            Event::Text(text) => words += &without_highlights(&text),
            Event::Code(code) => words += &code,
            Event::InlineMath(math) | Event::DisplayMath(math) => words.extend(["$", &math, "$"]),
            Event::InlineHtml(html) => words += shown_for_html(&html),
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            _ => {}
        }
    }
    one_line(&words)
}

/// Removes the marks of `==highlighted==` text.
pub(super) fn without_highlights(text: &str) -> Cow<'_, str> {
    let pieces: Vec<_> = text.split("==").collect();
    let is_marked = |inner: &&str| !inner.is_empty() && inner.trim() == *inner;
    let are_pairs = pieces.len() % 2 == 1 && pieces.iter().skip(1).step_by(2).all(is_marked);
    if are_pairs && pieces.len() > 1 { pieces.concat().into() } else { text.into() }
}

/// The text that an inline HTML tag stands for: none for a known element, but the `<T>` of `Vec<T>` stays.
pub(super) fn shown_for_html(html: &str) -> &str {
    const ELEMENTS: &str = "a abbr b big center cite code del div em font i img ins kbd mark p s small span \
        strong sub sup tt u var";
    let name = html.trim_matches(['<', '/', '>']);
    if name.trim().eq_ignore_ascii_case("br") {
        return " ";
    }
    let is_word = !html.contains('/') && name.chars().all(char::is_alphanumeric);
    if is_word && !ELEMENTS.split(' ').any(|element| element.eq_ignore_ascii_case(name)) { html } else { "" }
}

/// Escapes one line of text, so that as Markdown it shows literally and makes no link, embed, tag or script.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let next = letters.peek().copied().unwrap_or(' ');
        let is_markup = match letter {
            '\\' | '`' | '*' | '[' | ']' | '<' | '$' => true,
            '_' => !(previous.is_alphanumeric() && next.is_alphanumeric()),
            '#' | '^' => previous.is_whitespace(),
            '&' => !next.is_whitespace(),
            '%' | '=' | '~' | '{' => next == letter || previous == letter,
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([letter]));
        previous = letter;
    }
    escaped
}
