//! The prerequisites that a note states in its own words: under a heading, after a label, or in a property.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::note::{Note, markdown};
use crate::roadmap::linked_note;
use crate::text::fold;
use crate::topic::{Reference, split_list};

/// How a heading, a label or a property's name begins.
const OPENINGS: [&str; 17] = [
    "prereq",
    "pre-req",
    "pre req",
    "prérequis",
    "pré-requi",
    "prerrequisito",
    "requisitos",
    "voraussetzung",
    "depends on",
    "builds on",
    "before you begin",
    "before you start",
    "prior knowledge",
    "先决条件",
    "前置知识",
    "先修",
    "前提",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Text,
    Property,
}

/// The targets of the links, with where each stands.
pub fn prerequisites(note: &Note) -> Vec<(String, Place)> {
    let in_text = in_text(note.body()).into_iter().map(|target| (target, Place::Text));
    in_properties(note).into_iter().map(|target| (target, Place::Property)).chain(in_text).collect()
}

fn announces(words: &str) -> bool {
    let words = fold(words.trim_start_matches(|letter: char| !letter.is_alphabetic()));
    OPENINGS.iter().any(|opening| words.starts_with(opening))
}

fn in_properties(note: &Note) -> Vec<String> {
    let is_telling = |name: &str| announces(name) || name.eq_ignore_ascii_case("requires");
    let mut targets = Vec::new();
    for entry in note.entries().iter().filter(|entry| is_telling(entry.name())) {
        let items = match entry.value.text() {
            Some(text) => split_list(text).into_iter().map(Into::into).collect(),
            None => entry.value.items(),
        };
        for item in items {
            let linked = markdown::parser(&item).find_map(|event| linked_note(&event));
            targets.push(linked.unwrap_or_else(|| Reference::new(&item).to_string()));
        }
    }
    targets
}

fn in_text(body: &str) -> Vec<String> {
    let folded = body.to_ascii_lowercase();
    let may_open = |opening: &&str| folded.contains(opening);
    if !(body.contains("[[") || body.contains("](") || body.contains("]:")) || !OPENINGS.iter().any(may_open)
    {
        return Vec::new();
    }
    let shown = markdown::without_comments(body);
    let mut events = markdown::parser(&shown);
    let (mut section, mut label) = (None::<HeadingLevel>, Label::default());
    let mut targets = Vec::new();
    while let Some(event) = events.next() {
        label.follow(&event);
        if let Event::Start(Tag::Heading { level, .. }) = event {
            let opens = announces(&markdown::plain_text(&mut events));
            section = section.filter(|open| level > *open).or(opens.then_some(level));
        } else if section.is_some() || label.covers() {
            targets.extend(linked_note(&event));
        }
    }
    targets
}

/// Follows `Prerequisites:` at the start of a line, which covers that line, and a list right after it.
#[derive(Default)]
struct Label {
    /// The line's first words.
    line: String,
    is_on_line: bool,
    list_depth: usize,
    /// The depth of the list that the label introduced.
    covered_list: Option<usize>,
    awaits_list: bool,
}

impl Label {
    fn covers(&self) -> bool {
        self.is_on_line || self.covered_list.is_some()
    }

    fn follow(&mut self, event: &Event) {
        match event {
            Event::Text(text) if self.line.len() < 60 && !self.is_on_line => {
                self.line += text;
                let words = self.line.split_once([':', '：']).map(|(words, _)| words);
                self.is_on_line =
                    words.is_some_and(|words| announces(words) && words.split(' ').count() <= 3);
                self.awaits_list = self.is_on_line;
            }
            Event::Start(Tag::List(_)) => {
                self.list_depth += 1;
                self.covered_list = self.covered_list.or(self.awaits_list.then_some(self.list_depth));
            }
            Event::End(TagEnd::List(_)) => {
                self.covered_list = self.covered_list.filter(|depth| *depth < self.list_depth);
                self.list_depth -= 1;
                self.awaits_list = false;
            }
            Event::Start(
                Tag::Paragraph
                | Tag::Item
                | Tag::Heading { .. }
                | Tag::TableRow
                | Tag::TableHead
                | Tag::CodeBlock(_),
            )
            | Event::SoftBreak
            | Event::HardBreak => {
                self.line.clear();
                (self.is_on_line, self.awaits_list) = (false, false);
            }
            _ => {}
        }
    }
}
