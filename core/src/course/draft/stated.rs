//! The prerequisites that a note states in its own words: under a heading, after a label, or in a property.

use pulldown_cmark::{Event, Tag};

use super::announcement::{Announced, announced, may_announce};
use super::label::Label;
use crate::note::{Note, markdown};
use crate::roadmap::linked_note;
use crate::topic::{Reference, split_list};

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

fn in_properties(note: &Note) -> Vec<String> {
    let is_telling =
        |name: &str| announced(name) == Some(Announced::Needed) || name.eq_ignore_ascii_case("requires");
    let mut targets = Vec::new();
    for entry in note.entries().iter().filter(|entry| is_telling(entry.name())) {
        let items = match entry.value.text() {
            Some(text) => split_list(text).into_iter().map(Into::into).collect(),
            None => entry.value.items(),
        };
        for item in items.iter().filter(|item| !says_none(item)) {
            let linked = markdown::parser(item).find_map(|event| linked_note(&event));
            targets.push(linked.unwrap_or_else(|| Reference::new(item).to_string()));
        }
    }
    targets
}

fn says_none(item: &str) -> bool {
    ["", "-", "none", "n/a"].iter().any(|word| item.trim().eq_ignore_ascii_case(word))
}

fn in_text(body: &str) -> Vec<String> {
    if !(body.contains("[[") || body.contains("](") || body.contains("]:")) || !may_announce(body) {
        return Vec::new();
    }
    let shown = markdown::without_comments(body);
    let mut events = markdown::parser(&shown);
    // The open headings that announce something, the innermost last.
    let (mut sections, mut label) = (Vec::new(), Label::default());
    let mut targets = Vec::new();
    while let Some(event) = events.next() {
        label.follow(&event);
        if let Event::Start(Tag::Heading { level, .. }) = event {
            sections.retain(|(open, _)| *open < level);
            sections.extend(announced(&markdown::plain_text(&mut events)).map(|what| (level, what)));
        } else if label.covering().or(sections.last().map(|(_, what)| *what)) == Some(Announced::Needed) {
            targets.extend(linked_note(&event));
        }
    }
    targets
}
