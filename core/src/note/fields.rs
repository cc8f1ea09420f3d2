//! A note's properties and Dataview's inline fields, as names that can be compared.

use super::{Note, linked_note, markdown};
use crate::base::text::{fold, one_line};

const LONGEST_KEY: usize = 40;

impl Note<'_> {
    /// Each value with its [`field_key`]. A list gives one for each item, and a link the name of its note.
    pub fn fields(&self) -> Vec<(String, String)> {
        let mut fields = Vec::new();
        for entry in self.entries() {
            entry.value.items().iter().for_each(|item| add(&mut fields, entry.name(), item));
        }
        if !self.body().contains("::") {
            return fields;
        }
        let mut fence = None;
        for line in markdown::without_comments(self.body()).lines() {
            let line = line.trim_start_matches([' ', '\t', '>']);
            let mark = line.get(..3).filter(|mark| ["```", "~~~"].contains(mark));
            match (fence, mark) {
                (None, Some(_)) => fence = mark,
                (Some(_), _) => fence = fence.filter(|_| fence != mark),
                (None, None) if line.contains("::") => add_inline(&mut fields, line),
                (None, None) => {}
            }
        }
        fields
    }
}

/// Dataview takes `Course code` and `course-code` for one key.
pub fn field_key(typed: &str) -> String {
    fold(typed.trim_matches([' ', '\t', '*', '_'])).replace(' ', "-")
}

/// `CS2106` for `[[Uni/CS2106|OS]]`, `#CS2106` and `"CS2106"`.
pub fn field_value(written: &str) -> String {
    let written = written.trim().trim_matches('"');
    let is_link = written.starts_with('[') && written.ends_with([']', ')']);
    match is_link.then(|| markdown::parser(written).find_map(|event| linked_note(&event))).flatten() {
        Some(target) => one_line(target.rsplit('/').next().unwrap_or_default().trim_end_matches(".md")),
        None => one_line(written.trim_start_matches('#')),
    }
}

/// Text with commas may be one name or a list, so it counts as both.
fn add(fields: &mut Vec<(String, String)>, key: &str, written: &str) {
    let mut depth = 0_usize;
    let separates = |letter| {
        depth = (depth + usize::from(letter == '[')).saturating_sub(usize::from(letter == ']'));
        letter == ',' && depth == 0
    };
    let mut values: Vec<_> = written.split(separates).collect();
    if values.len() > 1 && !written.contains("[[") {
        values.push(written);
    }
    let values = values.into_iter().map(field_value).filter(|value| !value.is_empty());
    fields.extend(values.map(|value| (field_key(key), value)));
}

/// `key:: value` as a line, and `[key:: value]` or `(key:: value)` within one.
fn add_inline(fields: &mut Vec<(String, String)>, line: &str) {
    let line: String = line.split('`').step_by(2).collect();
    let mut rest = line.as_str();
    while let Some((before, after)) = rest.split_once("::") {
        let is_first = rest.len() == line.len();
        let before =
            before.rsplit_once("] ").filter(|_| is_first).map_or(before, |(_, after_task)| after_task);
        let opener = before.rfind(['[', '(']);
        let key = opener.map_or(before.trim_start_matches(['-', '+', '*', ' ']), |at| &before[at + 1..]);
        let end = if opener.is_some() { closing_bracket(after) } else { after.len() };
        if (opener.is_some() || is_first) && (1..=LONGEST_KEY).contains(&key.len()) {
            add(fields, key, after[..end].trim_start_matches("**"));
        }
        rest = &after[end..];
    }
}

/// Where the bracket closes that is open at the start of `text`, or else its end.
fn closing_bracket(text: &str) -> usize {
    let mut depth = 1;
    let closes = |letter| {
        depth += i32::from(matches!(letter, '[' | '(')) - i32::from(matches!(letter, ']' | ')'));
        depth == 0
    };
    text.find(closes).unwrap_or(text.len())
}
