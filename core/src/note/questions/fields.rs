//! Dataview's fields and the Tasks plugin's tasks, which are a note's bookkeeping and nothing to learn.

use super::QuestionForm;
use super::blocks::Block;
use super::items::is_in_task;
use super::lead::Lead;
use super::page::{NEARBY, Page};
use super::vocabulary::{FIELDS, NAMESPACES, count_words};

/// The Tasks plugin's dates, by which a real task is known.
const TASK_SIGNS: [char; 6] = ['📅', '⏳', '🛫', '🔁', '✅', '➕'];

pub fn has_task_date(words: &str) -> bool {
    words.contains(TASK_SIGNS) && words.contains("20")
}

/// Whether a heading or a bold line has only fields or dated tasks below it, as a journal's prompt has.
pub fn are_all_below(page: &Page, lead: &Lead) -> bool {
    let below = page.blocks_in(lead.rest.clone());
    let is_record = |block: &Block| {
        let words = block.inline.words.trim();
        has_task_date(words) || (words.contains("::") && without_fields(words).is_empty())
    };
    let is_kept = |block: &Block| {
        block.is_item()
            || (block.is_line() && is_in_task(page, block))
            || (is_record(block) && !has_task_date(&block.inline.words))
    };
    matches!(lead.form, QuestionForm::Heading | QuestionForm::Bold)
        && lead.options.is_none()
        && lead.reveal.is_none()
        && below.len() <= NEARBY
        && below.iter().all(is_kept)
        && below.iter().any(is_record)
}

/// Without each `[key:: value]`. Nothing is left of a line that is a field.
pub fn without_fields(words: &str) -> String {
    let mut kept = String::new();
    for piece in words.split_inclusive([']', ')']) {
        let start = piece
            .rfind(['[', '('])
            .filter(|at| piece.ends_with([']', ')']) && is_surely_field(&piece[at + 1..]));
        kept += start.map_or(piece, |at| piece[..at].trim_end());
    }
    if is_surely_field(&kept) { String::new() } else { kept.trim().to_owned() }
}

/// Neither `std::vector` nor `f :: Int` is one.
fn is_surely_field(words: &str) -> bool {
    words.split_once("::").is_some_and(|(key, value)| {
        (1..=4).contains(&count_words(key))
            && !key.ends_with(' ')
            && (!value.starts_with(char::is_alphabetic) || FIELDS.has(key))
    })
}

/// Whether the `::` between these joins a name in code, as in `Use std::vector.` or `Call Vec::new() first.`
pub fn joins_a_name(before: &str, after: &str) -> bool {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let owner = &before[before.trim_end_matches(is_in_name).len()..];
    let rest = after.trim_start_matches(is_in_name);
    let is_call = rest.starts_with("()") && before.contains(' ') && rest.trim_end().ends_with('.');
    !owner.is_empty() && rest.len() < after.len() && (NAMESPACES.has(owner) || is_call)
}
