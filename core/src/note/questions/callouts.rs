//! `> [!question]`, and callouts that hold an answer.

use super::QuestionForm;
use super::asking::Asks;
use super::blocks::{Block, Kind};
use super::lead::{Lead, Standing, last_line};
use super::numbering::without_number;
use super::page::Page;
use super::reveals::{Reveal, RevealKind};
use super::vocabulary::{ANSWER, HINT, QUESTION};

const QUESTION_TYPES: [&str; 5] = ["question", "q", "quiz", "flashcard", "card"];
/// These are as often advice or a worked example, so they must ask.
const KINDRED_TYPES: [&str; 4] = ["faq", "help", "exercise", "problem"];

struct Callout<'a> {
    /// The number of its quote.
    quote: usize,
    /// In lower case.
    name: String,
    is_folded: bool,
    title: &'a str,
    title_start: usize,
}

fn callout(page: &Page, line: usize) -> Option<Callout<'_>> {
    let block = &page.blocks[line];
    let quote =
        block.parent.filter(|parent| parent + 1 == line && page.blocks[*parent].kind == Kind::Quote)?;
    let (name, after) = page.text[block.inline.source.clone()].strip_prefix("[!")?.split_once(']')?;
    let title = block.inline.words.split_once(']').map_or("", |(_, title)| title);
    Some(Callout {
        quote,
        name: name.split('|').next()?.trim().to_lowercase(),
        is_folded: after.starts_with('-'),
        title: title.strip_prefix(['-', '+']).unwrap_or(title).trim(),
        title_start: block.inline.source.end
            - after.strip_prefix(['-', '+']).unwrap_or(after).trim_start().len(),
    })
}

pub fn is_title(page: &Page, line: usize) -> bool {
    callout(page, line).is_some()
}

pub fn lead(page: &Page, line: usize) -> Option<Lead> {
    let Callout { quote, name, is_folded, title, title_start } = callout(page, line)?;
    let is_question = QUESTION_TYPES.contains(&&*name);
    let is_kindred = is_question || KINDRED_TYPES.contains(&&*name);
    let mut lead = Lead::at(page, QuestionForm::Callout, line, Asks::of(title));
    (lead.head.start, lead.rest.end) = (title_start, page.blocks[quote].span.end);
    (lead.reach, lead.standing) = (page.limits[quote].stretch, Standing::Sure);
    (lead.is_open_ended, lead.is_labelled) = (false, true);
    if lead.asks >= Asks::ByCommand && is_kindred {
        return Some(lead);
    }
    if !is_kindred {
        return (is_folded && lead.asks == Asks::ByMark && !HINT.are_in(title)).then_some(lead);
    }

    let has_title =
        !without_number(title).is_empty() && !QUESTION.has(title) && !title.eq_ignore_ascii_case(&name);
    let body = &page.blocks[line + 1..page.blocks[quote].after];
    let asking = body.first().filter(|first| first.is_line()).map(|_| last_line(page, line + 1));
    if !has_title {
        lead.head.start = lead.head.end;
    }
    match asking.filter(|(_, asks)| *asks == Asks::ByMark && !(has_title && is_folded)) {
        Some((last, asks)) => {
            lead.end_head_at(page.blocks[last].span.end);
            lead.asks = asks;
            lead.is_all_question =
                !page.blocks_in(lead.rest.clone()).iter().any(|block| block.inline.is_prose);
        }
        None if is_question => (lead.standing, lead.is_all_question) = (Standing::Wrapper, !has_title),
        None => return None,
    }
    Some(lead)
}

pub fn reveals(page: &Page) -> impl Iterator<Item = Reveal> {
    let reveal = |(line, block): (usize, &Block)| {
        let Callout { quote, name, is_folded, title, title_start } = callout(page, line)?;
        let is_named = Asks::of(title) < Asks::ByCommand && ANSWER.are_in(title);
        let is_aside = HINT.has(&name) || HINT.are_in(title) || QUESTION_TYPES.contains(&&*name);
        let kind = match () {
            () if is_folded && ANSWER.has(&name) => RevealKind::Answer,
            () if is_folded && is_named => RevealKind::of_title(title),
            () if is_named || ANSWER.has(&name) => RevealKind::Shown,
            () if is_folded && !is_aside && !Asks::of(title).has_mark() => RevealKind::Unnamed,
            () => return None,
        };
        let span = &page.blocks[quote].span;
        let from = if ANSWER.has(title) || (is_named && page.blocks[quote].after > line + 1) {
            block.span.end
        } else {
            title_start
        };
        Some(Reveal {
            kind,
            start: page.line_start(span.start),
            end: span.end,
            inside: from..span.end,
            quotes: block.quotes,
        })
    };
    page.blocks.iter().enumerate().filter_map(reveal)
}
