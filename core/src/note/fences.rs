//! Finds the block of properties between its fences (the `---` lines), and refuses what only looks like one.

use std::ops::Range;

use crate::base::encoding::BYTE_ORDER_MARK;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::line_at;

const FENCE: &str = "---";

/// Where a note's parts lie, as byte offsets.
#[derive(Debug, Clone)]
pub struct Layout {
    /// Where the text begins: after the byte order mark, if there is one.
    pub start: usize,
    /// The lines between the fences.
    pub block: Option<Range<usize>>,
    /// Where the body begins.
    pub body: usize,
    /// The line end that new lines get: LF or CRLF.
    pub line_end: &'static str,
}

impl Layout {
    /// Accepts every block that Obsidian's metadata cache accepts, so that an edit never adds a second one.
    pub fn of(text: &str) -> Result<Self> {
        let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len_utf8() } else { 0 };
        let Some(block) = find_block(text, start) else {
            refuse_misplaced_block(text, start)?;
            let first_line = text.split_inclusive('\n').next().unwrap_or_default();
            return Ok(Self { start, block: None, body: start, line_end: line_end_of(first_line) });
        };
        let bytes = text.as_bytes();
        let is_stray = |at: &usize| bytes[block.start + at + 1] != b'\n';
        if let Some(at) = memchr::memchr_iter(b'\r', &bytes[block.clone()]).find(is_stray) {
            return Err(stray_carriage_return().on_line(line_at(bytes, block.start + at)));
        }
        let after_closer = &text[block.end + FENCE.len()..];
        let body = text.len() - after_line_end(after_closer).unwrap_or(after_closer).len();
        Ok(Self { start, line_end: line_end_of(&text[..block.end]), block: Some(block), body })
    }
}

fn find_block(text: &str, start: usize) -> Option<Range<usize>> {
    let inside = text.len() - after_line_end(text[start..].strip_prefix(FENCE)?)?.len();
    // From the opener's own line feed, so that an empty block is found too.
    let rest = &text.as_bytes()[inside - 1..];
    let closer =
        memchr::memchr_iter(b'\n', rest).find(|at| matches!(rest[at + 1..], [b'-', b'-', b'-', ..]))?;
    Some(inside..inside + closer)
}

fn after_line_end(text: &str) -> Option<&str> {
    text.strip_prefix('\n').or_else(|| text.strip_prefix("\r\n"))
}

fn line_end_of(lines: &str) -> &'static str {
    if lines.ends_with("\r\n") { "\r\n" } else { "\n" }
}

/// Refuses a note that seems to have properties which Obsidian does not see. A `---` with a `key:` below it
/// was meant as properties, and one without is a horizontal rule.
fn refuse_misplaced_block(text: &str, start: usize) -> Result<()> {
    let unindented =
        text[start..].trim_start_matches(|first: char| first.is_whitespace() || first == BYTE_ORDER_MARK);
    let after_script = unindented.strip_prefix("<%").map(|script| {
        let ends = script.match_indices("%>").map(|(at, _)| script[at + 2..].trim_start());
        ends.into_iter().find(|rest| !rest.starts_with("<%")).unwrap_or_default()
    });
    let fence = after_script.unwrap_or(unindented);
    let Some(rest) = fence.strip_prefix(FENCE) else { return Ok(()) };
    let below = rest.trim_start_matches([' ', '\t']);
    if !below.starts_with(['\n', '\r']) || !starts_with_key(below.trim_start()) {
        return Ok(());
    }
    let at = text.len() - fence.len();
    let problem = if after_script.is_some() {
        Problem::usage(Code::DisplacedProperties, "The properties follow a Templater script.")
            .hint("If this is no template, move them to the top.")
    } else if at > start {
        Problem::usage(
            Code::DisplacedProperties,
            "The properties follow blank space, so Obsidian does not see them.",
        )
        .hint("Remove what stands before the first ---.")
    } else if below.len() < rest.len() {
        Problem::usage(
            Code::DisplacedProperties,
            "The first --- has spaces after it, so Obsidian does not see the properties.",
        )
        .hint("Remove those spaces.")
    } else if after_line_end(below).is_none() {
        stray_carriage_return()
    } else {
        Problem::usage(Code::UnclosedProperties, "The block of properties is not closed.")
            .hint("Add a line with --- after the last property.")
    };
    Err(problem.on_line(line_at(text.as_bytes(), at)))
}

pub(super) fn starts_with_key(text: &str) -> bool {
    let line = text.split('\n').next().unwrap_or_default();
    line.split_once(':').is_some_and(|(key, value)| {
        !key.is_empty() && !key.starts_with('#') && value.chars().next().is_none_or(char::is_whitespace)
    })
}

fn stray_carriage_return() -> Problem {
    Problem::usage(Code::LoneCarriageReturn, "The properties hold a carriage return without a line feed.")
        .hint("Save the note with LF or CRLF line ends.")
}
