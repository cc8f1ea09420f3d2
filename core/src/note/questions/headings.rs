//! A heading that asks. Its section is the answer.

use super::QuestionForm;
use super::asking::Asks;
use super::blocks::{Block, Kind};
use super::lead::{Lead, Standing};
use super::numbering::after_label;
use super::page::{Page, names_an_answer};
use super::vocabulary::{CONTENTS, QUESTION, count_words};

/// The headings so far.
#[derive(Default)]
pub struct Outline {
    /// The level and the number of each that is still open.
    open: Vec<(usize, usize)>,
    contents_end: usize,
}

impl Outline {
    pub fn lead(&mut self, page: &Page, number: usize, level: usize) -> Option<Lead> {
        let (block, limits) = (&page.blocks[number], page.limits[number]);
        let words = block.inline.words.trim();
        if names_an_answer(block) {
            return None;
        }
        self.open.retain(|(above, _)| *above < level);
        let group = self.open.last().map_or(usize::MAX, |(_, parent)| *parent);
        self.open.push((level, number));
        if CONTENTS.has(words) {
            self.contents_end = limits.stretch;
        }
        let asks = match Asks::of(words) {
            _ if only_announces(block) => Asks::No,
            Asks::No if count_words(words) >= 7 => Asks::Perhaps,
            asks => asks,
        };
        Some(Lead {
            standing: if asks.has_mark() { Standing::Asking } else { Standing::Silent },
            rest: block.span.end..limits.section,
            reach: limits.passage,
            level: Some(level),
            group,
            is_labelled: after_label(words, &QUESTION).is_some() || QUESTION.has(words),
            ..Lead::at(page, QuestionForm::Heading, number, asks)
        })
    }

    /// Whether the line is listed under a heading such as "Table of contents".
    pub fn is_in_contents(&self, line: &Block) -> bool {
        line.span.start < self.contents_end && line.parent.is_some() && line.quotes == 0
    }
}

/// Whether it is a heading such as "Question 3", below which the question stands.
pub fn only_announces(block: &Block) -> bool {
    let words = block.inline.words.trim();
    matches!(block.kind, Kind::Heading(_))
        && (QUESTION.has(words) || after_label(words, &QUESTION) == Some(""))
}
