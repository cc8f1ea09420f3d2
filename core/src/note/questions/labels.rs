//! `Q:` and `A:`, and their kin in other languages.

use super::asking::{Asks, is_mark};
use super::blocks::{Block, Kind};
use super::lead::{Lead, Standing};
use super::numbering::{after_label, is_lettered, without_answer_label};
use super::page::{NEARBY, Page, names_an_answer};
use super::reveals::{Reveal, RevealKind};
use super::vocabulary::QUESTION;
use super::{QuestionForm, bold};

pub fn lead(page: &Page, line: usize) -> Option<Lead> {
    let block = &page.blocks[line];
    let words = block.inline.words.trim();
    after_label(words, &QUESTION)?;
    let mut lead = Lead::of_lines(page, QuestionForm::Label, line);
    // In a list, the answer may be the next item.
    lead.reach = page.limits[line].stretch;
    (lead.rest.end, lead.is_labelled) = (lead.reach, true);
    let after_bold = || {
        let (end, asks) = bold::head(&block.inline)?;
        (asks == Asks::ByMark && end < block.inline.source.end && lead.asks != Asks::ByMark).then_some(end)
    };
    if let Some(at) = answer_on_same_line(page, block).or_else(after_bold) {
        lead.end_head_at(at);
        lead.asks = Asks::ByMark;
    }
    if lead.asks.has_mark() {
        lead.standing = Standing::Sure;
    } else if is_lettered(words) && !words.starts_with(['Q', 'q']) {
        // As in "P: pressure", or the option "D: none".
        return Some(Lead::of_lines(page, QuestionForm::Paragraph, line));
    }
    lead.rest.end = end_of_last(page, line, lead.reach).unwrap_or(lead.reach);
    Some(lead)
}

/// An answer runs to the next question. After the last, one that was written right under its question ends
/// where the prose goes on.
fn end_of_last(page: &Page, line: usize, limit: usize) -> Option<usize> {
    let first = &page.blocks[line];
    let below = (line + 1..page.block_from(limit)).take(NEARBY);
    if below.clone().any(|number| after_label(page.blocks[number].inline.words.trim(), &QUESTION).is_some()) {
        return None;
    }
    let answer = below.clone().find(|number| begins_answer(page, *number)).map(|number| &page.blocks[number]);
    let answer = answer.or_else(|| answer_on_same_line(page, first).map(|_| first))?;
    let is_close = page.line_number(answer.span.start) <= page.line_number(first.span.end) + 1
        || answer.kind == first.kind;
    let has_words = !without_answer_label(answer.inline.words.trim()).is_empty();
    let goes_on = |block: &&Block| {
        block.span.start > answer.span.start
            && block.is_line()
            && block.kind != answer.kind
            && block.inline.is_prose
            && (block.parent.is_none() || block.parent == first.parent)
    };
    let prose = below.map(|number| &page.blocks[number]).find(goes_on)?;
    (is_close && has_words).then(|| page.line_start(prose.span.start))
}

fn answer_on_same_line(page: &Page, line: &Block) -> Option<usize> {
    let source = &page.text[line.span.clone()];
    let after = |(at, mark): (usize, &str)| {
        let rest = source[at + mark.len()..].trim_start_matches(['*', '_']).trim_start();
        let bare = rest.trim_start_matches(['*', '_']);
        (without_answer_label(bare).len() < bare.len()).then_some(line.span.end - rest.len())
    };
    source.match_indices(is_mark).find_map(after)
}

pub fn is_labelled(page: &Page, line: usize) -> bool {
    begins_answer(page, line) || after_label(page.blocks[line].inline.words.trim(), &QUESTION).is_some()
}

/// `A:` above `B:` is the first option instead.
pub fn begins_answer(page: &Page, number: usize) -> bool {
    let block = &page.blocks[number];
    let words = block.inline.words.trim();
    let is_option = || {
        let next = page.blocks[number + 1..].iter().take(3).find(|next| next.is_line());
        is_lettered(words)
            && next.is_some_and(|next| {
                is_lettered(&next.inline.words) && next.inline.words.starts_with(['B', 'b'])
            })
    };
    names_an_answer(block)
        || (without_answer_label(words).len() < words.len() && !is_option())
        || is_lone_a(page, number)
}

/// `A)` or `A -` just below a labelled question, with no `B` that would make it an option.
fn is_lone_a(page: &Page, number: usize) -> bool {
    let words = page.blocks[number].inline.words.trim();
    let Some(mark) =
        [") ", " - "].into_iter().find(|mark| words.strip_prefix('A').is_some_and(|it| it.starts_with(mark)))
    else {
        return false;
    };
    let is_question = |block: &Block| after_label(block.inline.words.trim(), &QUESTION).is_some();
    let mut from_here = page.blocks[number..].iter().take(8).take_while(|block| !is_question(block));
    page.blocks[..number].iter().rev().take(4).any(is_question)
        && !from_here.any(|block| block.inline.words.contains(&format!("B{mark}")))
}

/// Where the answer's words begin, if its label is one that only [`is_lone_a`] knows.
fn after_lone_a(page: &Page, line: &Block) -> Option<usize> {
    let source = &page.text[line.inline.source.clone()];
    let rest = ["A) ", "A - ", "**A)** ", "**A** - "].iter().find_map(|label| source.strip_prefix(label))?;
    Some(line.inline.source.end - rest.len())
}

pub fn reveals(page: &Page) -> impl Iterator<Item = Reveal> {
    page.blocks.iter().enumerate().filter_map(|(number, block)| {
        let (start, from) = match block.kind {
            Kind::Line { .. } | Kind::Heading(_) if begins_answer(page, number) => {
                let from = if names_an_answer(block) {
                    block.span.end
                } else {
                    after_lone_a(page, block).unwrap_or(block.inline.source.start)
                };
                (page.line_start(block.span.start), from)
            }
            Kind::Line { .. } if is_labelled(page, number) => {
                answer_on_same_line(page, block).map(|at| (at, at))?
            }
            _ => return None,
        };
        let end = block.span.end;
        Some(Reveal { kind: RevealKind::Label, start, end, inside: from..end, quotes: block.quotes })
    })
}
