//! A bold line that asks. What follows is the answer, on the same line or below.

use super::QuestionForm;
use super::asking::Asks;
use super::inline::Inline;
use super::lead::{Lead, Standing};
use super::page::Page;

pub fn lead(page: &Page, line: usize) -> Option<Lead> {
    let (end, asks) = head(&page.blocks[line].inline)?;
    let mut lead = Lead::at(page, QuestionForm::Bold, line, asks);
    lead.end_head_at(end);
    lead.standing = if asks.has_mark() { Standing::Asking } else { Standing::Silent };
    Some(lead)
}

/// Where the bold words end, and how they ask, if they are the whole line or a question that begins it.
pub fn head(line: &Inline) -> Option<(usize, Asks)> {
    let (end, words_end) = line.bold?;
    let (bold, after) = line.words.split_at(words_end);
    let is_afterthought =
        after.trim_start().starts_with(['(', '#', '^']) && Asks::of(&line.words) == Asks::ByMark;
    if after.contains(char::is_alphanumeric) && !is_afterthought {
        let asks = Asks::of(bold);
        return (asks == Asks::ByMark || (asks == Asks::ByCommand && bold.ends_with('.')))
            .then_some((end, asks));
    }
    // With a colon it is a small heading within an answer.
    let asks = Some(Asks::of(&line.words))
        .filter(|asks| *asks > Asks::Perhaps || !line.words.trim_end().ends_with(':'));
    Some((line.source.end, asks.unwrap_or(Asks::No)))
}
