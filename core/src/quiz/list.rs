//! Questions as rows: all of a subject's, or those that a quiz would ask.

use serde::Serialize;
use tsify::Tsify;

use super::order::{self, Asked, Coverage, QuizRequest};
use super::page::nothing_to_ask;
use super::record::Record;
use super::sources::{Reader, Source, Subject};
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, excerpt};
use crate::note::Note;
use crate::note::questions::{AnswerOption, Cue, Question, QuestionForm, QuestionId, cues, in_plain_words};
use crate::topic::TopicId;
use crate::workspace::Workspace;

#[derive(Debug, Serialize, Tsify)]
pub struct QuestionList {
    pub summary: String,
    pub questions: Vec<QuestionRow>,
    /// Of the notes that have no question.
    pub cues: Vec<CueRow>,
    /// Without those that are set aside.
    pub total: usize,
    pub seen: usize,
    /// Notes that could not be read.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct QuestionRow {
    pub id: QuestionId,
    pub topic: Option<TopicId>,
    pub path: VaultPath,
    pub line: u32,
    pub section: Option<String>,
    pub form: QuestionForm,
    /// On one line, without markup.
    pub excerpt: String,
    pub question: String,
    /// It begins with the right options, if there are any.
    pub answer: String,
    pub options: Vec<AnswerOption>,
    #[serde(flatten)]
    pub record: Record,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CueRow {
    pub path: VaultPath,
    #[serde(flatten)]
    pub cue: Cue,
}

impl QuestionRow {
    fn of(source: &Source, question: Question, record: Record) -> Self {
        let Question { id, form, line, section, text, answer, options, .. } = question;
        let right = options.iter().filter(|option| option.is_right).map(|option| &*option.text);
        let answer = right.chain([&*answer]).collect::<Vec<_>>().join("\n\n").trim_end().to_owned();
        let (topic, path, excerpt) = (source.topic.clone(), source.path.clone(), excerpt_of(&text));
        Self { id, topic, path, line, section, form, excerpt, question: text, answer, options, record }
    }
}

pub fn excerpt_of(question: &str) -> String {
    excerpt(&in_plain_words(&question[..question.floor_char_boundary(2_000)])).into_owned()
}

/// In the order of the notes.
pub async fn list_questions(workspace: &Workspace, subject: &Subject) -> Result<QuestionList> {
    let chosen = subject.notes(workspace).await?;
    let (reader, mut questions, mut cue_rows) = (Reader::new(workspace).await?, Vec::new(), Vec::new());
    let visit = |source: Source, text: &str| {
        let found = reader.questions(&source, text);
        if found.is_empty() {
            let note = Note::parse(text).ok();
            let title = note.as_ref().map_or(source.title.clone(), |note| note.title(&source.path));
            let found = cues(note.map_or(text, |note| note.body()), &title);
            cue_rows.extend(found.into_iter().map(|cue| CueRow { path: source.path.clone(), cue }));
        }
        questions
            .extend(found.into_iter().map(|(question, record)| QuestionRow::of(&source, question, record)));
    };
    let problems = reader.read_each(&chosen, visit).await?;
    let coverage = Coverage::of(questions.iter().map(|row| &row.record));
    let summary = match questions.len() - coverage.total {
        _ if questions.is_empty() => "No questions were found.".to_owned(),
        0 => format!("{}.", coverage.in_words()),
        aside => format!("{}, and {} set aside.", coverage.in_words(), count(aside, "other")),
    };
    Ok(QuestionList {
        summary,
        questions,
        cues: cue_rows,
        total: coverage.total,
        seen: coverage.seen,
        problems,
    })
}

/// In the order of asking.
pub async fn list_quiz(workspace: &Workspace, request: &QuizRequest) -> Result<QuestionList> {
    let pick = order::for_quiz(workspace, request, &Asked::default()).await?;
    let Coverage { total, seen } = pick.coverage;
    let summary = match pick.asks.len() {
        0 => format!("{}.", nothing_to_ask(pick.coverage, request.only_missed)),
        asks => format!("{} to ask; {}.", count(asks, "question"), pick.coverage.in_words()),
    };
    let questions =
        pick.asks.into_iter().map(|ask| QuestionRow::of(&ask.source, ask.question, ask.record)).collect();
    Ok(QuestionList { summary, questions, cues: Vec::new(), total, seen, problems: pick.problems })
}
