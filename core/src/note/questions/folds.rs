//! `<details>`: its summary asks, or it hides the answer to what stands above it.

use std::ops::Range;

use foldhash::HashMap;

use super::asking::{Asks, is_field};
use super::blocks::{DEEPEST, Kind};
use super::identity::words_for_asking;
use super::lead::{Lead, Standing};
use super::page::Page;
use super::reveals::{Reveal, RevealKind};
use super::vocabulary::{ANSWER, ASIDES, CONTENTS, HINT, count_words};
use super::{QuestionForm, tidy};

pub struct Fold {
    span: Range<usize>,
    summary: Range<usize>,
    /// What it hides.
    pub inside: Range<usize>,
    parent: Option<usize>,
    quotes: usize,
    /// Of the summary.
    words: String,
    asks: Asks,
}

/// In the order of their beginnings. One that is never closed ends at the next.
pub fn read(page: &Page) -> Vec<Fold> {
    let (mut folds, mut open) = (Vec::<Fold>::new(), Vec::new());
    for at in memchr::memchr_iter(b'<', page.text.as_bytes()) {
        let Some((name, end)) = tag_at(&page.text, at).filter(|_| !page.is_literal(at)) else { continue };
        match (name, open.last().map(|last: &usize| &mut folds[*last])) {
            ("details", _) => {
                open.push(folds.len());
                let (span, words) = (at..end, String::new());
                folds.push(Fold {
                    span,
                    summary: end..end,
                    inside: end..end,
                    parent: None,
                    quotes: 0,
                    words,
                    asks: Asks::No,
                });
            }
            ("summary", Some(fold)) if fold.summary.is_empty() => fold.summary = end..end,
            ("/summary", Some(fold)) if fold.summary.is_empty() => {
                (fold.summary.end, fold.inside) = (at, end..end)
            }
            ("/details", Some(fold)) => {
                (fold.inside.end, fold.span.end) = (at, end);
                open.pop();
            }
            _ => {}
        }
    }
    for unclosed in open {
        let end = folds.get(unclosed + 1).map_or(page.text.len(), |next| next.span.start);
        (folds[unclosed].inside.end, folds[unclosed].span.end) = (end, end);
    }

    let (mut kept, mut around) = (Vec::<Fold>::new(), Vec::<usize>::new());
    for mut fold in folds {
        around.retain(|outer| kept[*outer].span.end > fold.span.start);
        if around.len() < DEEPEST {
            let holder = page.blocks[..page.block_from(fold.span.start + 1)].last();
            (fold.parent, fold.quotes) = (around.last().copied(), holder.map_or(0, |block| block.quotes));
            fold.words = words_for_asking(&tidy::markdown(page, fold.summary.clone(), fold.quotes));
            fold.asks = Asks::of(&fold.words);
            around.push(kept.len());
            kept.push(fold);
        }
    }
    kept
}

/// The name of the tag that begins at `at`, if it is one of a fold's, and where it ends.
fn tag_at(text: &str, at: usize) -> Option<(&'static str, usize)> {
    let rest = &text.as_bytes()[at + 1..text.len().min(at + 500)];
    let is_named = |name: &&str| {
        rest.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes()))
            && rest.get(name.len()).is_some_and(|next| *next == b'>' || next.is_ascii_whitespace())
    };
    let name = ["details", "/details", "summary", "/summary"].into_iter().find(is_named)?;
    let length = memchr::memchr2(b'>', b'<', rest).filter(|end| rest[*end] == b'>')?;
    Some((name, at + length + 2))
}

/// The innermost fold that hides this byte.
pub fn around(folds: &[Fold], at: usize) -> Option<&Fold> {
    let last = folds[..folds.partition_point(|fold| fold.span.start < at)].last();
    std::iter::successors(last, |fold| fold.parent.map(|parent| &folds[parent]))
        .find(|fold| fold.inside.contains(&at))
}

pub fn is_in_summary(folds: &[Fold], at: usize) -> bool {
    let before = &folds[..folds.partition_point(|fold| fold.span.start <= at)];
    before.last().is_some_and(|fold| at < fold.inside.start)
}

impl Fold {
    fn is_hint(&self) -> bool {
        count_words(&self.words) <= 4 && HINT.are_in(&self.words)
    }

    fn is_answer(&self) -> bool {
        let words = count_words(&self.words);
        ANSWER.has(&self.words) || (self.asks < Asks::ByCommand && words <= 6 && ANSWER.are_in(&self.words))
    }

    /// Such as "Click for an example", a checklist or a list of links.
    fn only_saves_room(&self, page: &Page) -> bool {
        let mut lines = page
            .blocks_in(self.inside.clone())
            .iter()
            .filter(|it| matches!(it.kind, Kind::Line { .. }))
            .peekable();
        (count_words(&self.words) <= 7 && ASIDES.begin(&self.words))
            || CONTENTS.has(&self.words)
            || page
                .blocks_in(self.inside.clone())
                .iter()
                .any(|it| matches!(it.kind, Kind::Item { tick: Some(false), .. }))
            || (lines.peek().is_some() && lines.all(|line| line.inline.is_only_links()))
    }
}

pub fn leads(page: &Page) -> Vec<Lead> {
    let mut times = HashMap::<&str, usize>::default();
    page.folds.iter().for_each(|fold| *times.entry(&fold.words).or_default() += 1);
    let lead = |fold: &Fold| {
        let standing = match () {
            () if fold.words.is_empty() || fold.is_hint() || fold.is_answer() || is_field(&fold.words) => {
                return None;
            }
            () if fold.asks >= Asks::ByCommand => Standing::Sure,
            // What several folds are called is a label, in whichever language.
            () if times[&*fold.words] > 1 || fold.only_saves_room(page) => return None,
            () => Standing::Wrapper,
        };
        Some(Lead {
            form: QuestionForm::Fold,
            standing,
            asks: fold.asks,
            start: fold.span.start,
            head: fold.summary.clone(),
            rest: fold.inside.clone(),
            reach: fold.inside.end,
            quotes: fold.quotes,
            level: fold.parent,
            group: 0,
            is_open_ended: false,
            was_cut: false,
            is_labelled: false,
            is_all_question: false,
            reveal: None,
            options: None,
        })
    };
    page.folds.iter().filter_map(lead).collect()
}

pub fn reveals(page: &Page) -> impl Iterator<Item = Reveal> {
    page.folds.iter().filter_map(|fold| {
        let kind = match () {
            () if fold.is_answer() => RevealKind::of_title(&fold.words),
            () if fold.is_hint() || fold.asks >= Asks::ByCommand => return None,
            () => RevealKind::Unnamed,
        };
        let (start, end) = (fold.span.start, fold.span.end);
        Some(Reveal { kind, start, end, inside: fold.inside.clone(), quotes: fold.quotes })
    })
}
