//! What a note's body says about its part in a course: a lesson, a table of contents, or a copy of another.

use std::collections::HashMap;

use super::Source;
use crate::base::fingerprint::Fingerprint;
use crate::base::text::fold;

/// Text of this many bytes teaches something.
pub const SUBSTANTIAL: usize = 200;
const LINKS_OF_CONTENTS: usize = 3;
const EXCUSES: [&str; 7] = [
    "placeholder",
    "coming soon",
    "to be translated",
    "not yet translated",
    "not translated",
    "dummy",
    "todo",
];

#[derive(Default)]
pub struct Body {
    /// The bytes of its lines, without headings and without the lists of links to other notes.
    pub prose: usize,
    /// Whether a third of its lines or more list other notes.
    pub is_contents: bool,
    /// Whether it says that its text is yet to come.
    is_excuse: bool,
    fingerprint: String,
}

impl Body {
    pub fn of(text: &str) -> Self {
        let (mut prose, mut lines, mut links) = (0, 0, 0);
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let is_listed = line.starts_with(|first: char| "-*+|[".contains(first) || first.is_ascii_digit());
            let is_local =
                |(_, target): (&str, &str)| !target.starts_with("http") && !target.starts_with('#');
            let lists_note =
                is_listed && (line.contains("[[") || line.split_once("](").is_some_and(is_local));
            (lines, links) = (lines + 1, links + usize::from(lists_note));
            prose += if lists_note { 0 } else { line.len() };
        }
        let is_short = prose < SUBSTANTIAL;
        Self {
            prose,
            is_contents: links >= LINKS_OF_CONTENTS && 3 * links >= lines,
            is_excuse: is_short && EXCUSES.iter().any(|words| text.to_ascii_lowercase().contains(words)),
            fingerprint: if is_short { String::new() } else { Fingerprint::of(text.trim()).short() },
        }
    }
}

/// For each note, whether another of its name is the real lesson: this one has the same text, or has none yet.
pub fn placeholders(sources: &[Source]) -> Vec<bool> {
    let name_of = |source: &Source| fold(source.file.path.subject());
    let mut originals = HashMap::<String, usize>::new();
    for (place, source) in sources.iter().enumerate().filter(|(_, source)| source.body.prose >= SUBSTANTIAL) {
        let original = originals.entry(name_of(source)).or_insert(place);
        // Copies lie deeper than what they copy.
        if source.file.path.parts().count() < sources[*original].file.path.parts().count() {
            *original = place;
        }
    }
    let is_placeholder = |(place, source): (usize, &Source)| {
        let name = name_of(source);
        let original = originals.get(&name).filter(|original| **original != place && source.id.is_none());
        original.is_some_and(|&original| {
            let (own, theirs) = (&source.file.path, &sources[original].file.path);
            // `Physics/Lecture 1` may be empty beside a full `Maths/Lecture 1`, and is no copy of it.
            let is_beside = own.parts().count() == theirs.parts().count()
                && own.parent().name() != theirs.parent().name();
            let is_blank = source.body.prose == 0 && name.contains(char::is_numeric) && !is_beside;
            is_blank || source.body.is_excuse || source.body.fingerprint == sources[original].body.fingerprint
        })
    };
    sources.iter().enumerate().map(is_placeholder).collect()
}
