//! An answer that is set apart, by a fold, a callout or a label. Its question is what stands above it.

use std::ops::Range;

use super::asking::Asks;
use super::lead::{Lead, Standing};
use super::page::{NEARBY, Page};
use super::vocabulary::{ANSWER, ASIDES};
use super::{QuestionForm, callouts, folds, labels};
use crate::base::order::Order;

/// In bytes. More text than this above an answer is a lesson, of which only the end is the question.
const LONGEST_SCENE: usize = 1_500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RevealKind {
    /// A fold or a folded callout that is called the answer. Whatever stands above it is a question.
    Answer,
    /// One that is not folded, as in a worked example, or only mentions answers. It needs a question above it.
    Shown,
    /// One that is called something else. It answers only a question right above it.
    Unnamed,
    /// `A:`. It runs on to the end of its question.
    Label,
}

#[derive(Debug, Clone)]
pub struct Reveal {
    pub kind: RevealKind,
    pub start: usize,
    pub end: usize,
    pub inside: Range<usize>,
    pub quotes: usize,
}

impl RevealKind {
    /// For a folded title that holds a word for "answer". "Show the answer" is one, and "Long answers" may not be.
    pub fn of_title(title: &str) -> Self {
        if ANSWER.begin(title) || ASIDES.begin(title) { Self::Answer } else { Self::Shown }
    }
}

pub fn attach(page: &Page, leads: &mut [Lead]) {
    let mut reveals: Vec<_> =
        folds::reveals(page).chain(callouts::reveals(page)).chain(labels::reveals(page)).collect();
    reveals.order_by_key(|reveal| reveal.start);
    let mut floor = 0;
    for (number, reveal) in reveals.iter().enumerate() {
        let from = leads.partition_point(|lead| lead.head.start < floor);
        let to = leads.partition_point(|lead| lead.head.start < reveal.start);
        if reveal.start < floor || from >= to {
            continue;
        }
        let later = &reveals[number + 1..];
        let later = &later[later.partition_point(|next| next.start < reveal.end)..];
        let next = later
            .iter()
            .take(NEARBY)
            .find(|next| next.kind == reveal.kind)
            .map_or(usize::MAX, |next| next.start);
        let above = &mut leads[from.max(to.saturating_sub(NEARBY))..to];
        let Some(lead) = owner(above, reveal, next).map(|owner| &mut above[owner]) else { continue };

        let is_right_below = || {
            (lead.standing != Standing::Silent || lead.asks >= Asks::ByCommand)
                && page.only_sets_the_scene(lead.head.end..reveal.start)
        };
        let is_its_answer = match reveal.kind {
            RevealKind::Answer => true,
            RevealKind::Unnamed => {
                lead.form != QuestionForm::Fold
                    && (lead.form != QuestionForm::Heading || next >= lead.reach)
                    && is_right_below()
            }
            RevealKind::Label | RevealKind::Shown => lead.is_labelled || is_right_below(),
        };
        if !is_its_answer {
            continue;
        }
        if reveal.kind != RevealKind::Label {
            (lead.rest.end, lead.is_open_ended) = (reveal.end, false);
        } else if lead.rest.end <= reveal.start {
            (lead.rest.end, lead.is_open_ended) = (lead.reach, true);
        }
        (lead.standing, lead.reveal, floor) = (Standing::Sure, Some(reveal.clone()), reveal.end);
    }
}

/// Which of the leads since the last answer it answers. `next` is where the next of its kind begins.
fn owner(above: &[Lead], reveal: &Reveal, next: usize) -> Option<usize> {
    let reaches = |lead: &Lead| lead.reach > reveal.start && lead.head.end <= reveal.start;
    let last = |fits: &dyn Fn(&Lead) -> bool| above.iter().rposition(|lead| reaches(lead) && fits(lead));
    let is_heading = |lead: &Lead| lead.form == QuestionForm::Heading;
    let holds = |lead: &Lead| !lead.is_open_ended && lead.rest.end > reveal.start;
    // A heading with several answers under it is the title of several questions.
    let has_one_answer = |lead: &Lead| is_heading(lead) && next >= lead.reach;
    let asks = |lead: &Lead| match lead.form {
        QuestionForm::Heading => false,
        QuestionForm::Item => lead.standing != Standing::Silent,
        _ => lead.standing != Standing::Silent || lead.asks >= Asks::ByCommand,
    };
    let is_near = |lead: &Lead| reveal.start - lead.head.end <= LONGEST_SCENE;
    let is_own_question =
        |lead: &Lead| matches!(lead.form, QuestionForm::Label | QuestionForm::Callout | QuestionForm::Fold);
    last(&|lead| is_own_question(lead) && (lead.is_open_ended || holds(lead)))
        .or_else(|| {
            last(&|lead| {
                lead.form == QuestionForm::Callout
                    && (lead.is_all_question || lead.rest.end + 2 >= reveal.start)
            })
        })
        .or_else(|| {
            last(&|lead| {
                has_one_answer(lead) && lead.level > Some(1) && (lead.asks > Asks::No || lead.is_labelled)
            })
        })
        .or_else(|| {
            last(&|lead| asks(lead) && lead.form != QuestionForm::Paragraph && lead.rest.end > reveal.start)
        })
        .or_else(|| last(&holds))
        .or_else(|| last(&asks))
        .or_else(|| last(&|lead| has_one_answer(lead) && is_near(lead)))
        .or_else(|| above.iter().position(|lead| reaches(lead) && !is_heading(lead) && is_near(lead)))
        .or_else(|| last(&|_| true))
}
