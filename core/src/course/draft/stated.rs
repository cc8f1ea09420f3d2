//! The prerequisites that a note states in its own words: under a heading, after a label, or in a property.

use pulldown_cmark::{Event, Tag};

use super::announcement::{Relation, may_announce, relation_named_by};
use super::label::LabelTracker;
use crate::note::{Note, linked_note, markdown};
use crate::topic::{Reference, split_list};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StatedIn {
    Text,
    Property,
}

/// The targets of the links, with where each stands.
pub fn prerequisites(note: &Note) -> Vec<(String, StatedIn)> {
    let in_text = in_text(note.body()).into_iter().map(|target| (target, StatedIn::Text));
    in_properties(note).into_iter().map(|target| (target, StatedIn::Property)).chain(in_text).collect()
}

fn in_properties(note: &Note) -> Vec<String> {
    let lists_prerequisites = |name: &str| {
        relation_named_by(name) == Some(Relation::Needed) || name.eq_ignore_ascii_case("requires")
    };
    let mut targets = Vec::new();
    for entry in note.entries().iter().filter(|entry| lists_prerequisites(entry.name())) {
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
    let (mut sections, mut labels) = (Vec::new(), LabelTracker::default());
    let mut targets = Vec::new();
    while let Some(event) = events.next() {
        labels.follow(&event);
        if let Event::Start(Tag::Heading { level, .. }) = event {
            sections.retain(|(open, _)| *open < level);
            sections.extend(relation_named_by(&markdown::plain_text(&mut events)).map(|what| (level, what)));
        } else if labels.current_relation().or(sections.last().map(|(_, what)| *what))
            == Some(Relation::Needed)
        {
            targets.extend(linked_note(&event));
        }
    }
    targets
}
