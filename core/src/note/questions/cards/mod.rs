//! The Spaced Repetition plugin's cards, which are read by lines, as that plugin reads them.

mod gaps;
mod one_line;
mod start;
mod style;

pub use start::CardStart;
pub use style::CardStyle;

use std::ops::Range;

use super::page::{self, Page};
use super::{Draft, QuestionForm, tidy};
use crate::note::markdown::without_block_id;
use gaps::GapMarks;
use one_line::{Likeness, is_task, without_markers};

#[derive(Default)]
pub(super) struct Cards {
    pub drafts: Vec<Draft>,
    /// Of those with two sides, in the order of the page.
    spans: Vec<Range<usize>>,
}

/// Lines that may turn out to be a card.
struct Run {
    span: Range<usize>,
    /// The line between the two sides, and whether it asks both ways.
    divider: Option<(Range<usize>, bool)>,
}

pub(super) fn read(page: &Page, style: &CardStyle, tags: &[String]) -> Cards {
    let mut cards = Cards::default();
    if !style.has_cards(tags) {
        return cards;
    }
    let (marks, end_marker) = (style.gap_marks(), &*style.multiline_card_end_marker);
    let is_plain_card = |line| {
        one_line::read(page, &line, style)
            .is_some_and(|it| it.likeness == Likeness::Card && !it.is_spaced_as_field && !it.is_reversed)
    };
    let keys_are_cards = style.is_tagged(tags) && !page.lines().any(is_plain_card);
    let mut run: Option<Run> = None;
    for line in page.lines() {
        let text = page.text[line.clone()].trim();
        let is_code = page.is_literal(line.end);
        let is_divided = run.as_ref().is_some_and(|run| run.divider.is_some());
        let is_blank = text.is_empty() || (text == ">" && run.is_none());
        if is_blank && (is_code || (is_divided && !end_marker.is_empty())) {
            continue;
        }
        if is_blank || (!is_code && (text == end_marker || text.starts_with(start::CALLOUT))) {
            cards.add_run(page, run.take(), &marks);
        } else if let Some(card) = one_line::read(page, &line, style).filter(|_| !is_divided) {
            cards.add_run(page, run.take(), &marks);
            let is_scheduled = || !start::after(page, &line).is_empty();
            let is_card =
                card.likeness == Likeness::Card || (card.likeness == Likeness::Either && keys_are_cards);
            if is_card || (!card.back.is_empty() && is_scheduled()) {
                cards.add(page, line, [card.front, card.back], card.is_reversed);
            }
        } else if let Some(run) = &mut run {
            let is_reversed = text == style.multiline_reversed_card_separator;
            if !is_code && !is_divided && (is_reversed || text == style.multiline_card_separator) {
                run.divider = Some((line.clone(), is_reversed));
            }
            run.span.end = line.end;
        } else {
            run = Some(Run { span: line, divider: None });
        }
    }
    cards.add_run(page, run, &marks);
    cards
}

impl Cards {
    pub fn holds(&self, at: usize) -> bool {
        page::holds(&self.spans, at)
    }

    fn add_run(&mut self, page: &Page, run: Option<Run>, marks: &[GapMarks]) {
        let Some(Run { mut span, divider }) = run else { return };
        // A heading or the deck's tag may stand right above a card.
        let front_end = divider.as_ref().map_or(span.end, |(divider, _)| divider.start - 1);
        while is_caption(&page.text[span.start..page.line_end(span.start)])
            && page.line_end(span.start) < front_end
        {
            span.start = page.line_end(span.start) + 1;
        }
        if let Some((divider, is_reversed)) = divider {
            let [front, back] =
                [span.start..divider.start, divider.end..span.end].map(|side| tidy::markdown(page, side, 0));
            let front = if front.starts_with('#') { without_markers(&front) } else { &front };
            return self.add(page, span, [front, &back], is_reversed);
        }
        let questions = gaps::questions(page, &span, marks);
        let mut starts = start::after(page, &span).into_iter();
        for (at, text, answer) in questions {
            let text = if text.starts_with('#') { without_markers(&text) } else { &text };
            let (text, start) = (without_block_id(text.trim()).to_owned(), starts.next().flatten());
            if !is_task(without_markers(&page.text[page.line_start(at)..at])) {
                self.drafts.push(Draft {
                    at,
                    form: QuestionForm::Gap,
                    text,
                    answer,
                    options: Vec::new(),
                    start,
                });
            }
        }
    }

    fn add(&mut self, page: &Page, span: Range<usize>, [front, back]: [&str; 2], is_reversed: bool) {
        let (back, mut starts) = (without_block_id(back), start::after(page, &span).into_iter());
        for (text, answer) in [(front, back)].into_iter().chain(is_reversed.then_some((back, front))) {
            let (text, answer, start) = (text.to_owned(), answer.to_owned(), starts.next().flatten());
            self.drafts.push(Draft {
                at: span.start,
                form: QuestionForm::Card,
                text,
                answer,
                options: Vec::new(),
                start,
            });
        }
        self.spans.push(span);
    }
}

fn is_caption(line: &str) -> bool {
    line.starts_with('#')
        && (line.trim_start_matches('#').starts_with(' ') || without_markers(line).is_empty())
}
