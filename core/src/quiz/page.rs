//! What a sitting shows: the question in view, or how it went.

use serde::Serialize;
use tsify::Tsify;

use super::order::{Ask, Coverage};
use super::record::QuestionState;
use super::sitting::{Outcome, Sitting};
use super::weak::QuestionLink;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Problem;
use crate::base::text::grouped;
use crate::note::questions::AnswerOption;
use crate::topic::Grade;

/// More would stall the page that renders it.
const SHOWN_BYTES: usize = 50_000;

#[derive(Debug, Serialize, Tsify)]
pub struct QuizPage {
    /// To be given with a move.
    pub turn: u32,
    /// None at the end.
    pub question: Option<AskedQuestion>,
    /// So far.
    pub result: QuizResult,
    /// One for each question of the sitting.
    pub marks: Vec<QuizMark>,
    /// The move that Undo would take back.
    pub last_move: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum QuizMark {
    Right,
    Wrong,
    Passed,
    InView,
    ToCome,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AskedQuestion {
    pub path: VaultPath,
    pub line: u32,
    /// Of its note.
    pub title: String,
    pub section: Option<String>,
    /// `Question 2 of 5 · Missed last time`.
    pub detail: String,
    /// Markdown, as are the answer and the options.
    pub text: String,
    pub answer: String,
    pub is_cut_short: bool,
    pub options: Vec<AnswerOption>,
    pub has_several_right: bool,
    /// Once options have been chosen.
    pub verdict: Option<Verdict>,
    pub can_set_aside: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Verdict {
    pub is_right: bool,
    pub chosen: Vec<usize>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct QuizResult {
    /// `4 of 5 right`, or why nothing was asked.
    pub summary: String,
    /// `12 of 298 questions seen`.
    pub coverage: String,
    /// The same as a sentence, or else what to do next.
    pub remark: String,
    /// The missed questions, note by note. Each has its section as the detail.
    pub reread: Vec<QuestionLink>,
    /// For the topic, if anything was answered.
    pub suggested_grade: Option<Grade>,
    pub has_more: bool,
    /// Notes that could not be read.
    pub problems: Vec<Problem>,
}

pub fn nothing_to_ask(coverage: Coverage, only_missed: bool) -> &'static str {
    if only_missed && coverage.total > 0 {
        "No question was missed last time"
    } else {
        "There are no questions to ask"
    }
}

impl Sitting {
    pub fn page(&self, turn: u32) -> QuizPage {
        let mark = |place: usize| match self.outcomes.get(place).map(|(outcome, _)| outcome) {
            Some(Outcome::Answered { is_right: true, .. }) => QuizMark::Right,
            Some(Outcome::Answered { is_right: false, .. }) => QuizMark::Wrong,
            Some(Outcome::SetAside | Outcome::Skipped) => QuizMark::Passed,
            None if place == self.place() && !self.has_ended => QuizMark::InView,
            None => QuizMark::ToCome,
        };
        let marks: Vec<_> = (0..self.pick.asks.len()).map(mark).collect();
        let last_move = self.outcomes.last().map(|(outcome, _)| match outcome {
            Outcome::Answered { is_right: true, .. } => "The last one was right.",
            Outcome::Answered { is_right: false, .. } => "The last one was wrong.",
            Outcome::SetAside => "The last one was set aside.",
            Outcome::Skipped => "The last one was skipped.",
        });
        let last_move =
            if self.has_ended { Some("You stopped before the last question.") } else { last_move };
        QuizPage {
            turn,
            question: self.in_view().map(|ask| self.asked_question(ask)),
            result: self.result(&marks),
            marks,
            last_move,
        }
    }

    fn asked_question(&self, Ask { source, question, record, .. }: &Ask) -> AskedQuestion {
        let why = match record.state {
            QuestionState::Missed => " · Missed last time",
            QuestionState::Fading => " · Fading",
            QuestionState::New if source.topic.is_some() => " · New",
            _ => "",
        };
        let shown = |text: &str| text[..text.floor_char_boundary(SHOWN_BYTES)].to_owned();
        let verdict = match self.outcomes.last() {
            Some((Outcome::Answered { is_right, chosen }, _)) if self.is_judging => {
                Some(Verdict { is_right: *is_right, chosen: chosen.clone() })
            }
            _ => None,
        };
        AskedQuestion {
            path: source.path.clone(),
            line: question.line,
            title: source.title.clone(),
            section: question.section.clone().filter(|section| *section != source.title),
            detail: format!(
                "Question {} of {}{why}",
                grouped(self.place() + 1),
                grouped(self.pick.asks.len())
            ),
            text: shown(&question.text),
            answer: shown(&question.answer),
            is_cut_short: question.text.len().max(question.answer.len()) > SHOWN_BYTES,
            options: question.options.clone(),
            has_several_right: question.options.iter().filter(|option| option.is_right).count() > 1,
            can_set_aside: source.topic.is_some() && verdict.is_none(),
            verdict,
        }
    }

    /// With this sitting's answers.
    pub fn coverage(&self) -> Coverage {
        let mut coverage = self.pick.coverage;
        for (ask, (outcome, _)) in self.pick.asks.iter().zip(&self.outcomes) {
            let was_new = ask.record.state == QuestionState::New;
            match outcome {
                Outcome::Answered { .. } => coverage.seen += usize::from(was_new),
                Outcome::SetAside => {
                    coverage =
                        Coverage { total: coverage.total - 1, seen: coverage.seen - usize::from(!was_new) }
                }
                Outcome::Skipped => {}
            }
        }
        coverage
    }

    fn result(&self, marks: &[QuizMark]) -> QuizResult {
        let [right, wrong] =
            [QuizMark::Right, QuizMark::Wrong].map(|wanted| marks.iter().filter(|it| **it == wanted).count());
        let (answered, coverage) = (right + wrong, self.coverage());
        let only_missed = self.request.as_ref().is_some_and(|request| request.only_missed);
        let summary = match answered {
            _ if marks.is_empty() => nothing_to_ask(coverage, only_missed).to_owned(),
            0 => "No question was answered".to_owned(),
            _ => format!("{} of {} right", grouped(right), grouped(answered)),
        };
        let remark = match () {
            () if marks.is_empty() && coverage.total == 0 => {
                "Write a heading that ends in a question mark, or a line with Q: above one with A:."
                    .to_owned()
            }
            () if self.pick.asks.iter().any(|ask| ask.source.topic.is_none()) => {
                "Answers are kept only for topics. Adopt a note to have its missed questions come back."
                    .to_owned()
            }
            () => format!("{}.", coverage.in_words()),
        };
        let link = |ask: &Ask| {
            let section = ask.question.section.clone().filter(|section| *section != ask.source.title);
            QuestionLink::new(&ask.source, &ask.question, section, true)
        };
        let mut reread: Vec<_> = self.missed().map(link).collect();
        reread.order_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
        QuizResult {
            summary,
            coverage: coverage.in_words(),
            remark,
            reread,
            suggested_grade: suggested_grade(right, answered),
            has_more: self.request.is_some() && self.more() > 0,
            problems: self.pick.problems.clone(),
        }
    }
}

/// Three of five are a pass. Easy takes a full handful without a miss.
fn suggested_grade(right: usize, answered: usize) -> Option<Grade> {
    Grade::new(match (right * 5).checked_div(answered)? {
        5 if answered >= 5 => 5,
        5 => 4,
        0 if right > 0 => 1,
        fifths => fifths as u8,
    })
}
