//! Repairs a topic whose block of properties was broken up: by Git, by a second block, or by a stray line.

use super::merge::{Resolved, resolve_repeated_keys};
use super::versions::unite;
use crate::base::encoding::without_mark;
use crate::base::problem::Code;
use crate::note::{Conflict, Displaced, FieldChange, Layout, Note};

/// Below more text than this, a block may well have been pasted there.
const STRAY_LINES: usize = 10;

/// The repair in words, and its result. None if there is no safe one.
pub fn rebuild(text: &str) -> Option<(&'static str, Resolved)> {
    let (words, resolved) = match Note::parse(text).err().map(|problem| problem.code) {
        Some(Code::ConflictMarkers) => (
            "Keep the later review. Where your own values or text differ, both versions stay.",
            resolve_conflicts(text)?,
        ),
        Some(Code::DisplacedProperties) => ("Put the properties at the top, in one block.", move_up(text)?),
        None => ("Join the two blocks, and keep the later review.", second_block(text).and(move_up(text))?),
        Some(_) => ("Keep the later review, and drop the repeated keys.", resolve_repeated_keys(text)?),
    };
    Note::parse(&resolved.text).is_ok().then_some((words, resolved))
}

/// The block right below a topic's own, of a topic that was pushed down and then adopted again.
pub fn second_block(text: &str) -> Option<Displaced> {
    let body = Layout::of(text).ok()?.body;
    Displaced::below(text, body).filter(|found| text[found.above.clone()].trim().is_empty())
}

fn move_up(text: &str) -> Option<Resolved> {
    let mark = &text[..text.len() - without_mark(text).len()];
    let (top, body) = match Layout::of(text) {
        Ok(layout) => (&text[layout.block.unwrap_or_default()], layout.body),
        // A Templater script stays where it is.
        Err(_) if without_mark(text).trim_start().starts_with("---") => ("", mark.len()),
        Err(_) => return None,
    };
    let Displaced { yaml, block, above } = Displaced::below(text, body)?;
    let (yaml, above) = (&text[yaml], without_mark(&text[above]));
    if above.lines().filter(|line| !line.trim().is_empty()).count() > STRAY_LINES {
        return None;
    }
    let line_end = line_end_of(yaml);
    let Resolved { text: united, mut changes } = unite([top, yaml], line_end)?;
    let above = match above.trim() {
        "" => String::new(),
        _ if above.ends_with('\n') => above.to_owned(),
        _ => [above, line_end].concat(),
    };
    changes.insert(0, described("Properties", "pushed down", "at the top"));
    Some(Resolved { text: [mark, &united, &above, &text[block.end..]].concat(), changes })
}

/// Conflicts in the body stay as they are, since only the author can choose there.
fn resolve_conflicts(text: &str) -> Option<Resolved> {
    let versions = [version(text, 0)?, version(text, 1)?];
    let notes = [Note::parse_top(&versions[0]).ok()?, Note::parse_top(&versions[1]).ok()?];
    let line_end = line_end_of(text);
    let Resolved { text: united, mut changes } = unite(notes.each_ref().map(Note::yaml), line_end)?;
    let has_mark = versions.iter().any(|version| without_mark(version).len() < version.len());
    let body = both_bodies(notes.each_ref().map(Note::body), line_end);
    changes.insert(0, described("Properties", "in conflict", "merged"));
    Some(Resolved { text: [if has_mark { "\u{feff}" } else { "" }, &united, &body].concat(), changes })
}

/// The note with one side of each conflict that begins among its properties.
fn version(text: &str, side: usize) -> Option<String> {
    let mut text = text.to_owned();
    while let Some(Conflict { whole, sides }) = Conflict::in_properties(&text) {
        text = [&text[..whole.start], &text[sides?[side].clone()], &text[whole.end..]].concat();
    }
    Some(text)
}

/// They differ where a conflict ran on from the properties into the text. That part keeps its markers.
fn both_bodies(bodies: [&str; 2], line_end: &str) -> String {
    let [first, second] = bodies;
    let [ours, theirs] = bodies.map(|body| body.split_inclusive('\n').rev());
    let shared: usize = ours.zip(theirs).take_while(|(a, b)| a == b).map(|(line, _)| line.len()).sum();
    let [ours, theirs] = bodies.map(|body| &body[..body.len() - shared]);
    match (ours.trim(), theirs.trim()) {
        (_, "") => first.to_owned(),
        ("", _) => second.to_owned(),
        _ => {
            let rest = &first[ours.len()..];
            format!("<<<<<<< ours{line_end}{ours}======={line_end}{theirs}>>>>>>> theirs{line_end}{rest}")
        }
    }
}

fn line_end_of(text: &str) -> &'static str {
    if text.split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" }
}

fn described(what: &str, old: &str, new: &str) -> FieldChange {
    FieldChange { key: what.into(), old: Some(old.into()), new: Some(new.into()) }
}
