//! A note's title: its own property, else a heading that titles the whole note, else its file name.

use std::ops::Range;

use foldhash::HashMap;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::section_names::{is_section_name, names_a_subject};
use super::{Note, markdown};
use crate::base::path::VaultPath;
use crate::base::spelling::plain_name;
use crate::base::text::{fold, one_line};

/// A title as the note alone tells it.
#[derive(Debug, Clone)]
pub struct Title {
    text: String,
    /// It is a heading that gives way to the file's name if it stands on other notes too.
    pub must_be_unique: bool,
}

impl Title {
    pub fn among(&self, path: &VaultPath, shared: &SharedHeadings) -> String {
        let is_shared = self.must_be_unique && shared.holders.get(&fold(&self.text)) == Some(&None);
        if is_shared { one_line(path.stem()) } else { self.text.clone() }
    }
}

/// The first headings that stand on several notes, such as a course's code. Folded.
#[derive(Debug, Default)]
pub struct SharedHeadings {
    /// The first note that has each heading, or None once another has it too.
    holders: HashMap<String, Option<VaultPath>>,
}

impl SharedHeadings {
    /// Notes of one name count once, since their name would not tell them apart either.
    pub fn add(&mut self, path: &VaultPath, heading: &str) {
        let holder = self.holders.entry(fold(heading)).or_insert_with(|| Some(path.clone()));
        holder.take_if(|first| first.stem() != path.stem());
    }
}

impl Note<'_> {
    /// Without regard to other notes. A title that is about to be stored takes [`Title::among`].
    pub fn title(&self, path: &VaultPath) -> String {
        self.title_alone(path).text
    }

    pub fn title_alone(&self, path: &VaultPath) -> Title {
        let own = self.value("title").and_then(|node| node.text_or_link());
        match own.map(|title| one_line(&title)).filter(|title| !title.is_empty()) {
            Some(text) => Title { text, must_be_unique: false },
            None => self.title_without_property(path),
        }
    }

    pub fn title_without_property(&self, path: &VaultPath) -> Title {
        let by_name = || Title { text: one_line(path.stem()), must_be_unique: false };
        let Some(heading) = TopHeading::in_body(self.body()) else { return by_name() };
        let letters = |text: &str| {
            let letters = plain_name(text).replace(|letter: char| !letter.is_alphanumeric(), "");
            // Six digits in front are a time stamp. Fewer tell one lecture from the next.
            let words = letters.trim_start_matches(|letter: char| letter.is_ascii_digit());
            if letters.len() - words.len() >= 6 && !words.is_empty() { words.to_owned() } else { letters }
        };
        match () {
            () if heading.is_computed => by_name(),
            () if says_nothing(path.stem()) => Title { text: heading.text, must_be_unique: false },

            // The name again, with the signs that a file's name cannot hold, or without its time stamp.
            () if letters(&heading.text) == letters(path.stem()) => {
                Title { text: heading.text, must_be_unique: false }
            }
            () if heading.opens_a_section => by_name(),
            () if is_section_name(&heading.text) && names_a_subject(path.stem()) => by_name(),
            () => Title { text: heading.text, must_be_unique: true },
        }
    }
}

/// Whether a name tells nothing of the subject: `README`, `README.de`, `index`, `Untitled 2`.
pub fn says_nothing(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or_default().trim_start_matches('_');
    let unnumbered = word.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    ["readme", "index"].iter().any(|known| word.eq_ignore_ascii_case(known))
        || unnumbered.eq_ignore_ascii_case("untitled")
}

/// A note's first heading of level 1.
struct TopHeading {
    text: String,
    is_computed: bool,
    /// Another of its level follows, or prose stands above it.
    opens_a_section: bool,
}

impl TopHeading {
    fn in_body(body: &str) -> Option<Self> {
        let body = markdown::with_line_feeds(body);
        let mut lines = title_lines(&body).map(|line| &body[line]);
        let (line, is_only) = (lines.next()?, lines.next().is_none());
        // Most notes open with their only title, which needs no parser.
        if let Some(text) =
            plain_heading(line).filter(|_| is_only && body.trim_start_matches(['\r', '\n']).starts_with(line))
        {
            return Some(Self { text, is_computed: false, opens_a_section: false });
        }
        let shown = markdown::without_comments(&body);
        let mut headings = markdown::headings(&shown).filter(|heading| heading.level == 1);
        let first = headings.next()?;
        Some(Self {
            is_computed: is_computed(&shown[first.bytes.clone()]),
            opens_a_section: (!is_only && headings.next().is_some())
                || has_prose(&shown[..first.bytes.start]),
            text: first.text,
        })
    }
}

/// By Dataview, Meta Bind, Templater or a template's placeholder. `heading` is its Markdown.
fn is_computed(heading: &str) -> bool {
    let is_query = |code: &str| {
        let expression = code.strip_prefix("$=").or_else(|| code.strip_prefix('=')).map(str::trim_start);
        expression.is_some_and(|rest| !rest.starts_with(['=', '>']) && rest.contains(char::is_alphabetic))
            || ["VIEW[", "INPUT["].iter().any(|start| code.starts_with(start))
    };
    let mut words = String::new();
    for event in markdown::parser(heading) {
        match event {
            Event::Code(code) if is_query(&code) => return true,
            Event::Text(text) => words += &text,
            _ => {}
        }
    }
    let has_between = |open, close| words.split_once(open).is_some_and(|(_, rest)| rest.contains(close));
    has_between("{{", "}}") || has_between("<%", "%>")
}

/// Whether a paragraph outside quotes and lists has a line of the author's own words.
fn has_prose(markdown: &str) -> bool {
    let (mut depth, mut links, mut in_paragraph) = (0, 0, false);
    let (mut line, mut has_link) = (String::new(), false);
    for (event, bytes) in markdown::parser(markdown).into_offset_iter() {
        match &event {
            Event::Start(tag) if depth == 0 => {
                let source = &markdown[bytes];
                in_paragraph = *tag == Tag::Paragraph && !source.contains("$$") && !source.contains("<%");
            }
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => (links, has_link) = (links + 1, true),
            Event::End(TagEnd::Link | TagEnd::Image) => links -= 1,
            Event::Text(text) if in_paragraph && links == 0 => line += text,
            Event::Code(_) => has_link = true,
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => {
                if is_prose(&line, has_link) {
                    return true;
                }
                (line, has_link) = (String::new(), false);
            }
            _ => {}
        }
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
    }
    false
}

/// Not a field such as `Date: 2027-01-05`, a row of tags, or a few words that go with links or code.
fn is_prose(line: &str, has_link: bool) -> bool {
    let words = |text: &str| {
        let is_word = |word: &&str| {
            !word.starts_with('#') && !word.contains("://") && word.contains(char::is_alphabetic)
        };
        // Chinese and Japanese put no spaces between words, which have about two characters.
        let ideographs =
            |word: &str| word.chars().filter(|letter| ('\u{3040}'..='\u{9fff}').contains(letter)).count();
        text.split_whitespace().filter(is_word).map(|word| (ideographs(word) / 2).max(1)).sum::<usize>()
    };
    match line.split_once([':', '：']).filter(|(label, value)| words(label) <= 2 && !value.starts_with("//"))
    {
        Some((_, value)) => !value.starts_with(':') && words(value) > 4,
        None => words(line) >= if has_link { 4 } else { 1 },
    }
}

/// The text of the first heading of level 1, whether or not it titles the note.
pub fn first_heading(body: &str) -> Option<String> {
    let body = &*markdown::with_line_feeds(body);
    let parse = |markdown: &str| {
        let shown = markdown::without_comments(markdown);
        markdown::headings(&shown).find(|heading| heading.level == 1).map(|heading| heading.text)
    };
    let Range { start, end } = title_lines(body).next()?;
    // Most notes have their title near the top, so try to parse only that far.
    let head = &body[..end];
    plain_heading(&head[start..])
        .filter(|_| head[..start].trim_ascii().is_empty())
        .or_else(|| markdown::parses_the_same_alone(head, body).then(|| parse(head)).flatten())
        .or_else(|| parse(body))
}

/// The lines that may hold a title. It jumps from mark to mark, which is much faster than going line by line.
fn title_lines(body: &str) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (body.as_bytes(), 0);
    let marked = std::iter::from_fn(move || {
        let mark = end + memchr::memchr2(b'#', b'=', &bytes[end..])?;
        let start = memchr::memrchr(b'\n', &bytes[..mark]).map_or(0, |at| at + 1);
        end = memchr::memchr(b'\n', &bytes[mark..]).map_or(bytes.len(), |at| mark + at + 1);
        Some(start..end)
    });
    marked.filter(|line| may_hold_title(&body[line.clone()]))
}

fn may_hold_title(line: &str) -> bool {
    match line.trim_ascii().as_bytes() {
        [b'#', b' ' | b'\t', ..] => true,
        underline @ [b'=', ..] => underline.iter().all(|byte| *byte == b'='),
        // A heading may follow a comment on the same line.
        [b'%' | b'<', ..] => line.contains("# "),
        _ => false,
    }
}

/// The text of a heading without the Markdown parser, if the line is `# ` and words without markup.
fn plain_heading(line: &str) -> Option<String> {
    let words = line.strip_prefix("# ")?;
    let is_plain = |letter: char| letter.is_alphanumeric() || " \r\n-,.:;'\"?!()/+".contains(letter);
    words.chars().all(is_plain).then(|| one_line(words)).filter(|title| !title.is_empty())
}
