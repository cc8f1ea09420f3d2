//! Recognises the words that introduce a note's prerequisites ("Builds on"), and those that introduce the
//! notes it is a prerequisite for ("Prerequisite for").

use crate::base::text::fold;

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
const PREPOSITIONS: [&str; 7] = ["for", "of", "to", "für", "pour", "para", "de"];
const THIS_NOTE: [&str; 10] =
    ["this", "today", "ce", "cette", "este", "esta", "diese", "dieses", "diesen", "it"];
const OTHER_NOTES: [&str; 6] = ["these", "following", "next", "later", "other", "further"];

/// How the links that follow such words relate to the note.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// The note needs them.
    Needed,
    /// They need the note, as after `Prerequisite for`.
    Unlocked,
}

/// A quick test that saves parsing most notes: false if the body has none of the openings.
pub fn may_announce(body: &str) -> bool {
    let folded = body.to_ascii_lowercase();
    OPENINGS.iter().any(|opening| folded.contains(opening))
}

pub fn relation_named_by(text: &str) -> Option<Relation> {
    let text = fold(text.trim_start_matches(|letter: char| !letter.is_alphabetic()));
    let (opening, rest) = OPENINGS.iter().find_map(|opening| Some((opening, text.strip_prefix(opening)?)))?;
    let mut words = rest.split(|letter: char| !letter.is_alphanumeric());
    let ending = words.next().unwrap_or_default();
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_plural = ending.ends_with('s') || ending == "en" || (ending.is_empty() && opening.ends_with('s'));
    let is_reversed = match &words[..] {
        // A property such as `prerequisiteFor`.
        [] => ["for", "of", "eto"].iter().any(|word| ending.ends_with(word)),
        [first, ..] if opening.ends_with(" on") => THIS_NOTE.contains(first),
        [first, ..] if !PREPOSITIONS.contains(first) => false,
        [_] => true,
        [_, second, ..] if THIS_NOTE.contains(second) => false,
        // The plural, `Prerequisites for the lab`, lists what this note needs.
        [_, rest @ ..] => !is_plural || rest.iter().any(|word| OTHER_NOTES.contains(word)),
    };
    Some(if is_reversed { Relation::Unlocked } else { Relation::Needed })
}
