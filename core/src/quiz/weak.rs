//! The questions that keep being missed, for a topic's panel and for Progress.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::list::excerpt_of;
use super::order::Coverage;
use super::record::{QuestionState, Record};
use super::sources::{Chosen, Reader, Source};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{count, grouped};
use crate::note::questions::{Question, QuestionId};
use crate::topic::Topic;
use crate::workspace::Workspace;

const MOST_SHOWN: usize = 8;
/// A report reads no more notes than this.
const MOST_READ: usize = 24;

/// Enough to show a question on one line, and to open its note there.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct QuestionLink {
    pub id: QuestionId,
    pub path: VaultPath,
    pub line: u32,
    /// Of its note.
    pub title: String,
    pub excerpt: String,
    pub detail: Option<String>,
    /// Its last answer was wrong, so a drill would ask it.
    pub is_missed: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct TopicQuestions {
    pub summary: String,
    pub total: usize,
    pub seen: usize,
    /// The weakest few, the worst first.
    pub weak: Vec<QuestionLink>,
    pub set_aside: Vec<QuestionLink>,
}

impl QuestionLink {
    pub(super) fn new(source: &Source, question: &Question, detail: Option<String>, is_missed: bool) -> Self {
        let (id, path, title) = (question.id.clone(), source.path.clone(), source.title.clone());
        Self { id, path, line: question.line, title, excerpt: excerpt_of(&question.text), detail, is_missed }
    }

    fn weak(source: &Source, question: &Question, record: &Record) -> Self {
        let detail = match record.asked {
            1 => "Missed once".to_owned(),
            asked => format!("Missed {} of {}", grouped(record.missed), count(asked, "time")),
        };
        Self::new(source, question, Some(detail), record.state == QuestionState::Missed)
    }
}

/// None if the note asks nothing. The index must have been refreshed.
pub async fn topic_questions(workspace: &Workspace, path: &VaultPath) -> Result<Option<TopicQuestions>> {
    let (reader, text) = (Reader::new(workspace).await?, workspace.read_note(path).await?);
    let source = reader.source(path);
    let mut questions = reader.questions(&source, &text);
    let coverage = Coverage::of(questions.iter().map(|(_, record)| record));
    let aside = questions.iter().filter(|(_, record)| record.state == QuestionState::SetAside);
    let set_aside = aside.map(|(question, _)| QuestionLink::new(&source, question, None, false)).collect();
    questions.order_by_key(|(_, record)| weakness(record));
    let weak = questions.iter().filter(|(_, record)| record.is_weak()).take(MOST_SHOWN);
    let weak = weak.map(|(question, record)| QuestionLink::weak(&source, question, record)).collect();
    let Coverage { total, seen } = coverage;
    Ok((!questions.is_empty()).then(|| TopicQuestions {
        summary: coverage.in_words(),
        total,
        seen,
        weak,
        set_aside,
    }))
}

/// The weakest few of these topics, the worst first. Only notes in which the log knows of one are read.
pub async fn weak_questions(workspace: &Workspace, topics: &[&Topic]) -> Result<Vec<QuestionLink>> {
    let (reader, today) = (Reader::new(workspace).await?, workspace.today());
    let mut troubled = Vec::new();
    let look = &mut |number: usize| {
        let topic = topics[number];
        let misses =
            reader.records(Some(&topic.id)).most_misses(today).filter(|_| !topic.status.is_set_aside());
        troubled.extend(misses.map(|misses| (Reverse(misses), topic.path.clone())));
    };
    workspace.pacer().each(topics.len(), look).await;
    troubled.order_by_key(|(misses, _)| *misses);
    let paths = troubled.into_iter().take(MOST_READ).map(|(_, path)| path).collect();

    let mut weak = Vec::new();
    let visit = |source: Source, text: &str| {
        let questions = reader.questions(&source, text);
        let links = questions.iter().filter(|(_, record)| record.is_weak());
        weak.extend(
            links.map(|(question, record)| (weakness(record), QuestionLink::weak(&source, question, record))),
        );
    };
    reader.read_each(&Chosen { paths, is_one_note: false }, visit).await?;
    weak.order_by_key(|(weakness, _)| *weakness);
    Ok(weak.into_iter().take(MOST_SHOWN).map(|(_, link)| link).collect())
}

fn weakness(record: &Record) -> (Reverse<usize>, QuestionState, usize) {
    (Reverse(record.missed), record.state, record.asked)
}
