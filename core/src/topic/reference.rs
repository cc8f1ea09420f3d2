//! How a note names its prerequisites: by id, or by a link.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::keys;
use crate::note::Note;
use crate::yaml::Node;

/// An id or a `[[link]]`, as it is written.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reference(String);

impl Reference {
    pub fn new(text: &str) -> Self {
        Self(text.trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The note that a link points to, without its heading and its shown text. None for an id.
    pub fn link_target(&self) -> Option<&str> {
        let inside = self.0.strip_prefix("[[")?.strip_suffix("]]")?;
        inside.split(['|', '#']).next().map(str::trim)
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A note's prerequisites, each once.
pub fn references_in(note: &Note) -> Vec<Reference> {
    let mut references = match note.filled(keys::PREREQUISITES) {
        Some(node) => listed_in(node),
        // The older name is also an everyday word, so only what is plainly a topic's id counts.
        None => {
            let legacy = note.filled(keys::LEGACY_PREREQUISITES).map(listed_in).unwrap_or_default();
            legacy.into_iter().filter(|reference| reference.0.starts_with("T-")).collect()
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
