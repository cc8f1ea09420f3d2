//! Which questions are asked: the missed, then the fading, then the never asked, with topics mixed.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use serde::Deserialize;
use tsify::Tsify;

use super::record::{QuestionState, Record};
use super::sources::{Reader, Source, Subject};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt, grouped};
use crate::note::questions::{Question, QuestionId};
use crate::workspace::Workspace;

const QUIZ_LENGTH: usize = 10;
/// A review asks the first number, and of a large topic up to the second.
const HANDFUL: (usize, usize) = (5, 8);

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct QuizRequest {
    pub subject: Subject,
    /// As it was typed.
    pub count: Option<String>,
    pub only_missed: bool,
}

#[derive(Clone)]
pub struct Ask {
    pub source: Rc<Source>,
    pub question: Question,
    pub record: Record,
    /// By state, then second sides and further gaps last, then by turns between the topics, in which the
    /// least seen has the first.
    rank: (QuestionState, usize, usize, usize),
}

/// Questions that have been set aside do not count.
#[derive(Debug, Clone, Copy, Default)]
pub struct Coverage {
    pub total: usize,
    pub seen: usize,
}

impl Coverage {
    pub fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        records.fold(Self::default(), |sum, record| Self {
            total: sum.total + usize::from(record.state != QuestionState::SetAside),
            seen: sum.seen
                + usize::from(!matches!(record.state, QuestionState::New | QuestionState::SetAside)),
        })
    }

    pub fn in_words(self) -> String {
        format!("{} of {} seen", grouped(self.seen), count(self.total, "question"))
    }
}

#[derive(Clone, Default)]
pub struct Pick {
    pub asks: Vec<Ask>,
    pub coverage: Coverage,
    /// How many more would have fitted the request.
    pub more: usize,
    pub problems: Vec<Problem>,
}

pub type Asked = HashSet<(VaultPath, QuestionId)>;

/// Leaves out what has just been `asked`.
pub async fn for_quiz(workspace: &Workspace, request: &QuizRequest, asked: &Asked) -> Result<Pick> {
    let length = request.count.as_deref().map_or(Ok(QUIZ_LENGTH), parse_count)?;
    let chosen = request.subject.notes_to_study(workspace).await?;
    let (reader, mut pick, mut fitting) = (Reader::new(workspace).await?, Pick::default(), 0);
    let is_wanted = |ask: &Ask| {
        (!request.only_missed || ask.record.state == QuestionState::Missed)
            && (asked.is_empty() || !asked.contains(&(ask.source.path.clone(), ask.question.id.clone())))
    };
    let visit = |source: Source, text: &str| {
        let (mut asks, coverage) = ranked(&reader, source, text);
        asks.retain(is_wanted);
        fitting += asks.len();
        pick.coverage = Coverage {
            total: pick.coverage.total + coverage.total,
            seen: pick.coverage.seen + coverage.seen,
        };
        pick.asks.extend(asks.into_iter().take(length));
        if pick.asks.len() / 2 > length {
            keep_first(&mut pick.asks, length);
        }
    };
    let problems = reader.read_each(&chosen, visit).await?;
    keep_first(&mut pick.asks, length);
    Ok(Pick { more: fitting - pick.asks.len(), problems, ..pick })
}

/// Two fifths of the handful are kept for the never asked, or a large topic would never be covered.
pub async fn for_review(workspace: &Workspace, path: &VaultPath) -> Result<Pick> {
    let (reader, text) = (Reader::new(workspace).await?, workspace.read_note(path).await?);
    let (mut asks, coverage) = ranked(&reader, reader.source(path), &text);
    let length = (coverage.total / 10).clamp(HANDFUL.0, HANDFUL.1);
    let kept_for_new = (coverage.total - coverage.seen).min(length * 2 / 5);
    let again = asks.partition_point(|ask| ask.record.state < QuestionState::New);
    asks.drain(again.min(length - kept_for_new)..again);
    asks.truncate(length);
    Ok(Pick { more: coverage.total - asks.len(), asks, coverage, problems: Vec::new() })
}

fn parse_count(typed: &str) -> Result<usize> {
    typed.trim().parse().ok().filter(|count| *count > 0).ok_or_else(|| {
        Problem::usage(Code::BadRequest, format!("\"{}\" is not a number of questions.", excerpt(typed)))
            .hint("Give a whole number from 1 up.")
    })
}

fn keep_first(asks: &mut Vec<Ask>, length: usize) {
    asks.order_by(|a, b| a.rank.cmp(&b.rank).then_with(|| weaker_first(&a.record, &b.record)));
    asks.truncate(length);
}

fn weaker_first(a: &Record, b: &Record) -> std::cmp::Ordering {
    a.recall.unwrap_or_default().total_cmp(&b.recall.unwrap_or_default())
}

/// One note's questions in the order of asking, without those that are set aside.
fn ranked(reader: &Reader, source: Source, text: &str) -> (Vec<Ask>, Coverage) {
    let mut questions = reader.questions(&source, text);
    let (source, coverage) = (Rc::new(source), Coverage::of(questions.iter().map(|(_, record)| record)));
    questions.retain(|(_, record)| record.state != QuestionState::SetAside);
    questions.order_by(|(_, a), (_, b)| a.state.cmp(&b.state).then_with(|| weaker_first(a, b)));

    // One side of a card gives the other away, so they are asked apart.
    let mut siblings = HashMap::<_, usize>::default();
    let ask = |(question, record): (Question, Record)| {
        let sibling = siblings.entry((record.state, question.line)).or_default();
        *sibling += 1;
        Ask { source: Rc::clone(&source), rank: (record.state, *sibling, 0, 0), question, record }
    };
    let mut asks: Vec<_> = questions.into_iter().map(ask).collect();
    asks.order_by_key(|ask| ask.rank);
    for of_one_state in asks.chunk_by_mut(|a, b| a.record.state == b.record.state) {
        for (turn, ask) in of_one_state.iter_mut().enumerate() {
            let seen = if ask.record.state == QuestionState::New { coverage.seen } else { 0 };
            (ask.rank.2, ask.rank.3) = (turn, seen);
        }
    }
    (asks, coverage)
}
