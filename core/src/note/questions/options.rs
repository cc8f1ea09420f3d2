//! Multiple choice: a task list under a question, with the right options ticked.

use std::ops::Range;

use foldhash::HashSet;
use serde::Serialize;
use tsify::Tsify;

use super::asking::{Asks, is_field};
use super::blocks::{Block, Kind};
use super::fields::has_task_date;
use super::lead::{Lead, Standing};
use super::page::{NEARBY, Page};
use super::reveals::RevealKind;
use super::{QuestionForm, tidy};

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct AnswerOption {
    pub text: String,
    pub is_right: bool,
}

pub struct Options {
    pub span: Range<usize>,
    pub each: Vec<AnswerOption>,
}

pub fn attach(page: &Page, leads: &mut [Lead]) {
    let asks = |lead: &Lead| lead.standing != Standing::Silent || lead.asks.has_mark();
    leads.iter_mut().filter(|lead| asks(lead)).for_each(|lead| attach_to(page, lead));

    // Beside a multiple choice, a sentence to complete is one too. A plain heading above tasks is not.
    let circle = |lead: &Lead| (lead.form, lead.level, lead.group);
    let quizzes: HashSet<_> = leads.iter().filter(|lead| lead.options.is_some()).map(circle).collect();
    for lead in leads {
        let is_entry = lead.form == QuestionForm::Item || lead.asks >= Asks::Perhaps;
        if !asks(lead) && is_entry && quizzes.contains(&circle(lead)) {
            attach_to(page, lead);
        }
    }
}

fn attach_to(page: &Page, lead: &mut Lead) {
    let end = match &lead.reveal {
        Some(reveal) if reveal.kind != RevealKind::Label || reveal.start > lead.rest.start => reveal.start,
        Some(_) => return,
        None if lead.form == QuestionForm::Heading => lead.reach,
        None => lead.rest.end,
    };
    lead.options = below(page, lead, end);
    if lead.options.is_some() && lead.standing == Standing::Silent {
        lead.standing = Standing::Asking;
    }
}

fn below(page: &Page, lead: &Lead, end: usize) -> Option<Options> {
    let first = page.blocks.get(page.block_from(lead.rest.start));
    let siblings = std::iter::successors(first, |block| page.blocks.get(block.after));
    let mut blocks = siblings
        .take(NEARBY)
        .take_while(|block| block.span.start < end)
        .skip_while(|block| tick(block).is_none());

    // Each option with its end. Code that is not indented under its option still belongs to it.
    let first = blocks.next()?;
    let mut found = vec![(first, first.span.end)];
    for block in blocks.take_while(|block| block.parent == first.parent) {
        match (tick(block), found.last_mut()) {
            (Some(_), _) => found.push((block, block.span.end)),
            (None, Some((_, end))) if block.kind == Kind::Code => *end = block.span.end,
            _ => break,
        }
    }
    if let [others @ .., (last, end)] = &mut found[..]
        && others.iter().all(|(item, end)| item.span.end == *end)
    {
        *end = last.span.end;
    }

    let span = page.line_start(first.span.start).max(lead.rest.start)..found.last()?.1;
    let is_task = |block: &Block| is_field(&block.inline.words) || has_task_date(&block.inline.words);
    let ticks = || found.iter().filter_map(|(item, _)| tick(item));
    let is_choice = ticks().any(|tick| tick)
        && ticks().any(|tick| !tick)
        && !page.blocks_in(span.clone()).iter().any(is_task);
    if !is_choice || !(lead.is_labelled || page.only_sets_the_scene(lead.head.end..span.start)) {
        return None;
    }
    let option = |&(item, end): &(&Block, usize)| {
        let from = page.text[item.span.clone()].find(']').map_or(end, |at| item.span.start + at + 1);
        AnswerOption {
            text: tidy::markdown(page, from..end, item.quotes),
            is_right: tick(item) == Some(true),
        }
    };
    Some(Options { each: found.iter().map(option).collect(), span })
}

fn tick(block: &Block) -> Option<bool> {
    if let Kind::Item { tick, .. } = block.kind { tick } else { None }
}
