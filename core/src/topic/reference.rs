//! How a note names its prerequisites: by id, or by a link.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::keys;
use crate::note::yaml::Node;
use crate::note::{Note, linked_note, markdown};

/// An id, a `[[link]]` or a `[Markdown](link)`, as it is written.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Reference {
    text: String,
    markdown_target: Option<Box<str>>,
}

impl Reference {
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let is_markdown = text.starts_with('[') && text.ends_with(')');
        let target = is_markdown.then(|| markdown::parser(text).find_map(|event| linked_note(&event)));
        Self { text: text.to_owned(), markdown_target: target.flatten().map(Into::into) }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The note that a link points to, without its heading and its shown text. None for an id.
    pub fn link_target(&self) -> Option<&str> {
        let inside = self.text.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
        inside
            .and_then(|inside| inside.split(['|', '#']).next())
            .map(str::trim)
            .or(self.markdown_target.as_deref())
    }
}

impl From<String> for Reference {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Reference> for String {
    fn from(reference: Reference) -> Self {
        reference.text
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// A note's prerequisites, each once.
pub fn references_in(note: &Note) -> Vec<Reference> {
    let mut references = match note.filled(keys::PREREQUISITES) {
        Some(node) => listed_in(node),
        // The older name is also an everyday word, so only what is plainly a topic's id counts.
        None => {
            let legacy = note.filled(keys::LEGACY_PREREQUISITES).map(listed_in).unwrap_or_default();
            legacy.into_iter().filter(|reference| reference.text.starts_with("T-")).collect()
        }
    };
    if references.len() > 1 {
        let mut seen = HashSet::new();
        references.retain(|reference| seen.insert(reference.clone()));
    }
    references
}

fn listed_in(node: &Node) -> Vec<Reference> {
    match node.text() {
        Some(text) => split_list(text).into_iter().map(Reference::new).collect(),
        None => node.items().iter().map(|item| Reference::new(item)).collect(),
    }
}

/// Splits at the commas that are not inside brackets or braces, and drops blank items.
pub fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let separates = |letter| {
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == '\n' || (letter == ',' && depth == 0)
    };
    text.split(separates).map(str::trim).filter(|item| !item.is_empty()).collect()
}
