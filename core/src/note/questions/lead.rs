//! A place where a question may begin, and how far it reaches.

use std::ops::Range;

use super::asking::{Asks, is_field};
use super::blocks::Kind;
use super::numbering::{without_answer_label, without_number};
use super::options::Options;
use super::page::{self, Page};
use super::reveals::{Reveal, RevealKind};
use super::{Draft, QuestionForm, bold, callouts, folds, headings, items, labels, tidy};
use crate::base::order::Order;
use crate::note::markdown::without_block_id;

/// What it takes for a lead to be a question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is none, unless its neighbours, options or a hidden answer make it one.
    Silent,
    /// A fold or a callout that does not ask. It is one unless it holds others, or is part of an answer.
    Wrapper,
    /// It is one unless it is part of an answer.
    Asking,
    /// It was written as a question to study, wherever it stands.
    Sure,
}

pub struct Lead {
    pub form: QuestionForm,
    pub standing: Standing,
    pub asks: Asks,
    /// Where its first line begins.
    pub start: usize,
    /// The words that ask.
    pub head: Range<usize>,
    /// What belongs to it after those.
    pub rest: Range<usize>,
    /// Up to where a hidden answer can be its own.
    pub reach: usize,
    pub quotes: usize,
    /// A heading's level, or else the number of the block that holds the lead.
    pub level: Option<usize>,
    /// The same for those that stand in one list, or under one heading.
    pub group: usize,
    /// Nothing marks the end of `rest`, so the next question does.
    pub is_open_ended: bool,
    pub was_cut: bool,
    /// It is called a question, so what stands before its answer is part of it.
    pub is_labelled: bool,
    /// `rest` is no answer, but more of the question.
    pub is_all_question: bool,
    pub reveal: Option<Reveal>,
    pub options: Option<Options>,
}

/// In the order of the page.
pub fn all(page: &Page) -> Vec<Lead> {
    let (mut leads, mut outline) = (Vec::<Lead>::new(), headings::Outline::default());
    for (number, block) in page.blocks.iter().enumerate() {
        let is_taken = leads.last().is_some_and(|last| block.span.start < last.head.end);
        let lead = match block.kind {
            Kind::Heading(level) => outline.lead(page, number, level),
            Kind::Line { .. } if is_taken || outline.is_in_contents(block) => None,
            Kind::Line { .. } if callouts::is_title(page, number) => callouts::lead(page, number),
            Kind::Line { .. } if block.inline.is_only_links() || items::is_in_task(page, block) => None,
            Kind::Line { .. } if labels::begins_answer(page, number) => None,
            Kind::Line { .. } => labels::lead(page, number)
                .or_else(|| items::lead(page, number))
                .or_else(|| bold::lead(page, number))
                .or_else(|| paragraph(page, number)),
            _ => None,
        };
        let holds_field = |lead: &Lead| {
            is_field(&block.inline.words)
                || page.blocks_in(lead.head.clone()).iter().any(|line| is_field(&line.inline.words))
        };
        leads.extend(lead.filter(|lead| !holds_field(lead)));
    }
    // A summary's words are a line as well, if blank lines stand around them.
    leads.retain(|lead| !folds::is_in_summary(&page.folds, lead.head.start));
    leads.extend(folds::leads(page));
    let scripts = templater_scripts(page);
    leads.retain(|lead| !page::holds(&scripts, lead.head.start));
    leads.order_by_key(|lead| lead.head.start);
    leads
}

fn templater_scripts(page: &Page) -> Vec<Range<usize>> {
    let mut scripts = Vec::<Range<usize>>::new();
    for at in memchr::memmem::find_iter(page.text.as_bytes(), "<%") {
        if scripts.last().is_none_or(|last| last.end <= at) && !page.is_literal(at) {
            let Some(length) = page.text[at..].find("%>") else { break };
            scripts.push(at..at + length);
        }
    }
    scripts
}

/// The Markdown of `range`, without the lines that are Dataview fields.
fn without_fields(page: &Page, range: Range<usize>, quotes: usize) -> String {
    let (mut parts, mut from) = (Vec::new(), range.start);
    for field in
        page.blocks_in(range.clone()).iter().filter(|line| line.is_line() && is_field(&line.inline.words))
    {
        parts.push(from..page.line_start(field.span.start));
        from = field.span.end;
    }
    let parts = parts
        .into_iter()
        .chain(std::iter::once(from..range.end))
        .map(|part| tidy::markdown(page, part, quotes));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Prose asks nothing, unless it is numbered as a list would be, or a heading calls it a question.
fn paragraph(page: &Page, line: usize) -> Option<Lead> {
    let mut lead = page.opens_paragraph(line).then(|| Lead::of_lines(page, QuestionForm::Paragraph, line))?;
    let words = page.blocks[line].inline.words.trim();
    let is_numbered = without_number(words).len() < words.len();
    let is_announced = line > 0 && headings::only_announces(&page.blocks[line - 1]);
    if (is_numbered && lead.asks == Asks::ByMark) || (is_announced && lead.asks >= Asks::ByCommand) {
        lead.standing = Standing::Asking;
    }
    Some(lead)
}

/// The last line of the question that begins on `first`, and how it asks. A question may be wrapped, and its
/// answer may follow on the next line.
pub fn last_line(page: &Page, first: usize) -> (usize, Asks) {
    let (mut last, mut asks) = (first, Asks::of(&page.blocks[first].inline.words));
    let mut has_ended = false;
    for next in (first + 1..page.blocks.len()).take(8) {
        let (above, block) = (&page.blocks[next - 1], &page.blocks[next]);
        if block.kind != above.kind
            || labels::is_labelled(page, next)
            || block.inline.bold.is_some()
            || is_field(&block.inline.words)
        {
            break;
        }
        has_ended |= above.inline.words.trim_end().ends_with(['.', '。', '!']);
        let goes_on =
            !has_ended && asks != Asks::ByMark && block.inline.words.starts_with(char::is_lowercase);
        match Asks::of(&block.inline.words) {
            Asks::ByMark => (last, asks) = (next, Asks::ByMark),
            _ if asks == Asks::ByMark => break,
            _ if goes_on && last == next - 1 => last = next,
            _ => {}
        }
    }
    (last, asks)
}

impl Lead {
    /// A silent one whose head is the whole of a heading or a line.
    pub fn at(page: &Page, form: QuestionForm, number: usize, asks: Asks) -> Self {
        let (block, limits) = (&page.blocks[number], page.limits[number]);
        let end =
            block.parent.map_or(limits.stretch, |parent| limits.stretch.min(page.blocks[parent].span.end));
        Self {
            form,
            standing: Standing::Silent,
            asks,
            start: page.line_start(block.span.start),
            head: block.inline.source.clone(),
            rest: block.span.end..end,
            reach: end,
            quotes: block.quotes,
            level: block.parent,
            group: limits.passage,
            is_open_ended: true,
            was_cut: false,
            is_labelled: false,
            is_all_question: false,
            reveal: None,
            options: None,
        }
    }

    /// A silent one whose head runs to its [`last_line`].
    pub fn of_lines(page: &Page, form: QuestionForm, first: usize) -> Self {
        let (last, asks) = last_line(page, first);
        let mut lead = Self::at(page, form, first, asks);
        lead.end_head_at(page.blocks[last].span.end);
        lead
    }

    pub fn end_head_at(&mut self, at: usize) {
        (self.head.end, self.rest.start) = (at, at);
    }

    pub fn into_draft(self, page: &Page) -> Option<Draft> {
        let part = |range: Range<usize>| tidy::markdown(page, range, self.quotes);
        let end = self.rest.end;
        let options = self.options.filter(|options| options.span.start < end);
        let reveal = self.reveal.filter(|reveal| reveal.start <= end);
        let hidden = options.iter().map(|it| it.span.start).chain(reveal.iter().map(|it| it.start)).min();
        let shown_until = hidden.unwrap_or(if self.is_all_question { end } else { self.rest.start });

        let head = tidy::unlabelled(&part(self.head.clone()), without_number);
        let text =
            [without_block_id(&head), &without_fields(page, self.rest.start..shown_until, self.quotes)]
                .join("\n\n")
                .trim()
                .to_owned();
        let answer = match (reveal, &options) {
            (Some(Reveal { kind: RevealKind::Label, inside, .. }), _) => {
                tidy::unlabelled(&part(inside.start..end), without_answer_label).trim().to_owned()
            }
            (Some(reveal), _) => tidy::markdown(page, reveal.inside, reveal.quotes),
            (None, Some(options)) => part(options.span.end..end),
            (None, None) => part(shown_until..end),
        };
        let only_introduces =
            self.form == QuestionForm::Heading && self.was_cut && hidden.is_none() && answer.is_empty();
        let options = options.map(|options| options.each).unwrap_or_default();
        (!only_introduces).then_some(Draft {
            at: self.head.start,
            form: self.form,
            text,
            answer,
            options,
            start: None,
        })
    }
}
