//! A list item that asks. What it holds besides is the answer.

use super::asking::{Asks, after_last_mark};
use super::blocks::{Block, Kind};
use super::lead::{Lead, Standing};
use super::page::Page;
use super::vocabulary::count_words;
use super::{QuestionForm, bold};

pub fn lead(page: &Page, line: usize) -> Option<Lead> {
    let block = &page.blocks[line];
    let number = block.parent.filter(|parent| parent + 1 == line)?;
    let item = &page.blocks[number];
    let Kind::Item { list, is_numbered, .. } = item.kind else { return None };

    let mut lead = Lead::of_lines(page, QuestionForm::Item, line);
    (lead.level, lead.group, lead.is_open_ended) = (item.parent, list, false);
    lead.rest.end = item.span.end;
    if let Some((end, asks)) = bold::head(&block.inline).filter(|(_, asks)| *asks >= Asks::ByCommand) {
        lead.end_head_at(end);
        lead.asks = if asks.has_mark() { Asks::ByMark } else { asks };
    } else if lead.asks == Asks::Midway {
        lead.end_head_at(answer_on_same_line(page, block).unwrap_or(lead.head.end));
    }
    let is_one_word = lead.head.end <= block.span.end && count_words(&block.inline.words) < 2;
    match lead.asks {
        // As in "Redis?", which is a musing unless it stands among questions.
        Asks::ByMark if is_one_word => lead.asks = Asks::ByCommand,
        Asks::ByMark => lead.standing = Standing::Asking,
        _ => {}
    }

    let is_bare =
        page.text.get(lead.rest.clone()).is_none_or(|rest| rest.trim_matches(['>', ' ', '\n']).is_empty());
    let is_last = !page
        .blocks
        .get(item.after)
        .is_some_and(|next| matches!(next.kind, Kind::Item { list: other, .. } if other == list));
    if is_bare && is_last {
        let end = item.parent.map_or(usize::MAX, |parent| page.blocks[parent].span.end);
        lead.reach = page.limits[number].stretch.min(end);
        // Numbered questions with their answers between them are each a list of one.
        if is_numbered && list == item.span.start {
            (lead.rest.end, lead.is_open_ended) = (lead.reach, true);
        }
    } else if lead.asks >= Asks::ByCommand && holds_only_follow_ups(page, &lead) {
        lead.end_head_at(item.span.end);
    }
    Some(lead)
}

/// As in `What is it? A bird.`, but not in `What is it? Give an example.`
fn answer_on_same_line(page: &Page, line: &Block) -> Option<usize> {
    let at = line.span.start + after_last_mark(&page.text[line.span.clone()])?;
    let after = page.text[at..line.span.end].trim_start();
    let goes_on =
        Asks::of(after) == Asks::ByCommand || after.starts_with("If ") || after.starts_with("Please ");
    (!goes_on && !page.is_literal(at)).then_some(at)
}

fn holds_only_follow_ups(page: &Page, lead: &Lead) -> bool {
    let held = page.blocks_in(lead.rest.clone());
    let follows_up = |block: &Block| match block.kind {
        Kind::Item { tick, .. } => tick.is_none(),
        _ => block.is_line() && matches!(Asks::of(&block.inline.words), Asks::ByMark | Asks::ByCommand),
    };
    held.first().is_some_and(Block::is_item) && held.iter().all(follows_up)
}

/// Obsidian takes any letter between the brackets for a task's status.
pub fn is_in_task(page: &Page, line: &Block) -> bool {
    let mut letters = page.text[line.span.clone()].chars();
    let has_status =
        letters.next() == Some('[') && letters.next().is_some() && letters.as_str().starts_with("] ");
    has_status || page.around(line).any(|outer| matches!(outer.kind, Kind::Item { tick: Some(_), .. }))
}
