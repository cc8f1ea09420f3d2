//! A line of a plan without its decoration.

use pulldown_cmark::{Event, Tag};

use crate::base::spelling::plain_name;
use crate::base::text::{is_among, one_line};
use crate::note::{linked_note, markdown};

/// What stands between a title and what follows it.
pub const SEPARATORS: [char; 9] = [' ', ':', '：', '-', '–', '—', '|', ',', '、'];

/// A line as it reads, and where its links lead.
#[derive(Default)]
pub struct Shown {
    pub text: String,
    /// The first note that it links to.
    pub note: Option<String>,
    /// Each as `text: address`.
    pub links: Vec<String>,
}

impl Shown {
    /// Only plain signs of Markdown make it Markdown, so `*args` and `__init__` stay as they are.
    pub fn of(raw: &str) -> Self {
        let raw = one_line(raw);
        let is_italic = ['*', '_']
            .iter()
            .any(|&sign| raw.matches(sign).count() == 2 && raw.starts_with(sign) && raw.ends_with(sign));
        if !is_italic
            && !["**", "[[", "](", "`", "\\", "</", "<http", "&amp;", "~~", "*(", ")*"]
                .iter()
                .any(|sign| raw.contains(sign))
        {
            return Self { text: raw, ..Self::default() };
        }
        // After a word, nothing can start a list or a heading.
        let source = format!("x {raw}");
        let events: Vec<_> = markdown::parser(&source).skip(1).collect();
        let mut shown = Self::default();
        for (place, event) in events.iter().enumerate() {
            shown.note = shown.note.or_else(|| linked_note(event));
            if let Event::Start(Tag::Link { dest_url, .. }) = event
                && is_address(dest_url)
            {
                let text = markdown::plain_text(&mut events[place + 1..].iter().cloned());
                shown.links.push(if is_address(&text) {
                    dest_url.to_string()
                } else {
                    format!("{text}: {dest_url}")
                });
            }
        }
        let text = markdown::plain_text(&mut events.into_iter());
        shown.text = text.strip_prefix('x').unwrap_or(&text).trim_start().to_owned();
        shown
    }
}

pub fn is_address(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

/// Without the emoji and ticks around it.
pub fn undecorated(text: &str) -> &str {
    let is_decoration = |sign: char| {
        sign.is_whitespace()
            || matches!(u32::from(sign), 0x200b..=0x200d | 0x20e3 | 0x2300..=0x23ff | 0x25a0..=0x266c | 0x2670..=0x27bf
                | 0x2b00..=0x2bff | 0xfe0f | 0xf000..=0xf0ff | 0x1f000..=0x1faff)
    };
    text.trim_matches(is_decoration)
}

/// The bold words that open the line, and what follows them.
pub fn split_bold(raw: &str) -> Option<(&str, &str)> {
    let (bold, rest) = undecorated(raw).strip_prefix("**")?.split_once("**")?;
    (!bold.ends_with(' ') || bold.ends_with(": ") || rest.is_empty()).then_some((bold, rest))
}

/// The form in which two spellings of a name are equal: its words, without case, accents and punctuation.
pub fn name_key(name: &str) -> String {
    let plain = plain_name(name).replace('&', " and ");
    let is_gap =
        |sign: char| sign.is_whitespace() || (sign.is_ascii_punctuation() && sign != '+' && sign != '#');
    let key = plain.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if key.is_empty() { plain } else { key }
}

pub fn word_count(text: &str) -> usize {
    // Chinese and Japanese have no spaces, and about two signs to a word.
    text.split_whitespace().count()
        + text.chars().filter(|sign| ('\u{3040}'..='\u{9fff}').contains(sign)).count() / 2
}

pub fn is_sentence(text: &str) -> bool {
    let words = word_count(text);
    words > 12 || (words > 1 && text.ends_with(['.', '!', '。', '！']))
}

/// Whether a cell or a value stands for nothing.
pub fn says_none(text: &str) -> bool {
    let text = text.split(" (").next().unwrap_or_default().trim_matches(|sign: char| !sign.is_alphanumeric());
    text.is_empty()
        || is_among("none n/a na nil null no nothing keine aucun ninguno 无", &text.to_lowercase())
}

/// At semicolons if there are any, else at the commas outside brackets.
pub fn split_names(list: &str) -> impl Iterator<Item = &str> {
    let (separator, mut depth) = (if list.contains(';') { ';' } else { ',' }, 0);
    let separates = move |sign: char| {
        depth += i32::from("([".contains(sign)) - i32::from(")]".contains(sign));
        depth <= 0 && (sign == separator || sign == '、')
    };
    list.split(separates)
        .map(|name| name.trim().trim_start_matches("and "))
        .filter(|name| name.contains(char::is_alphanumeric))
}

/// `lesson Title` for `lessonTitle`.
pub fn camel_apart(key: &str) -> String {
    let mut apart = String::new();
    for sign in key.chars() {
        apart.extend((sign.is_uppercase() && apart.ends_with(char::is_lowercase)).then_some(' '));
        apart.push(sign);
    }
    apart
}
