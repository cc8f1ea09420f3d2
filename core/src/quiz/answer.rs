//! Answering a question, and setting one aside. Each is a line of the log, and edits no note.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::list::excerpt_of;
use super::record::{QuestionState, Record};
use super::sources::Reader;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::log::Event;
use crate::note::questions::{Question, QuestionId};
use crate::topic::{Grade, TopicId};
use crate::vault::Shell;
use crate::workspace::{Planned, Planner, Receipt, Workspace, topic_in};
use crate::write::OperationKind;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
pub struct AnswerRequest {
    pub topic: String,
    /// Its id.
    pub question: String,
    /// `right`, `wrong`, or 0 to 5.
    pub grade: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AnswerReceipt {
    #[serde(flatten)]
    pub receipt: Receipt,
    pub topic: TopicId,
    pub question: QuestionId,
    pub grade: Grade,
    pub is_right: bool,
}

/// Good for a right answer, and Barely for a wrong one.
pub(super) fn grade_of(is_right: bool) -> Grade {
    Grade::ALL[if is_right { 4 } else { 1 }]
}

pub async fn answer(workspace: &Workspace, request: &AnswerRequest) -> Result<AnswerReceipt> {
    let grade = match &*fold(request.grade.trim()) {
        "right" => grade_of(true),
        "wrong" => grade_of(false),
        _ => Grade::parse(&request.grade).map_err(|problem| {
            problem.hint("Give right, wrong, or a whole number from 0 to 5. From 3 on, it is right.")
        })?,
    };
    let (topic, question, record) = find(workspace, &request.topic, &request.question).await?;
    let mut receipt = log_answer(workspace, &topic, &question, grade).await?;
    if record.state == QuestionState::SetAside {
        receipt.message += " It stays set aside until you bring it back.";
    }
    Ok(AnswerReceipt { receipt, topic, question: question.id, grade, is_right: grade.is_pass() })
}

/// With false, it is asked again.
pub async fn set_aside(
    workspace: &Workspace,
    topic: &str,
    question: &str,
    is_set_aside: bool,
) -> Result<Receipt> {
    let (topic, question, record) = find(workspace, topic, question).await?;
    if (record.state == QuestionState::SetAside) == is_set_aside {
        let message = if is_set_aside {
            "That question is set aside already."
        } else {
            "That question is not set aside."
        };
        return Err(Problem::usage(Code::BadRequest, message));
    }
    log_setting_aside(workspace, &topic, &question, is_set_aside).await
}

pub(super) async fn log_answer(
    workspace: &Workspace,
    topic: &TopicId,
    question: &Question,
    grade: Grade,
) -> Result<Receipt> {
    let (words, verdict) = (excerpt_of(&question.text), if grade.is_pass() { "Right" } else { "Wrong" });
    let event = Event::Answer { topic: topic.clone(), question: question.id.clone(), grade };
    log(workspace, event, format!("Answer {words}"), format!("{verdict}: {words}")).await
}

pub(super) async fn log_setting_aside(
    workspace: &Workspace,
    topic: &TopicId,
    question: &Question,
    is_set_aside: bool,
) -> Result<Receipt> {
    let words = excerpt_of(&question.text);
    let (asked, done) =
        if is_set_aside { ("Set aside", "Set aside") } else { ("Bring back", "Brought back") };
    let event = Event::SetAside { topic: topic.clone(), question: question.id.clone(), is_set_aside };
    log(workspace, event, format!("{asked} {words}"), format!("{done}: {words}")).await
}

async fn log(workspace: &Workspace, event: Event, label: String, message: String) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        plan.log(event);
        Ok(Planned { label, found: () })
    };
    let (done, ()) = workspace.change(OperationKind::Question, planner).await?;
    let stop = if message.ends_with(char::is_alphanumeric) { "." } else { "" };
    Ok(done.receipt(message + stop))
}

async fn find(workspace: &Workspace, topic: &str, id: &str) -> Result<(TopicId, Question, Record)> {
    let path = workspace.path_of_topic(topic).await?;
    let (reader, text) = (Reader::new(workspace).await?, workspace.read_note(&path).await?);
    let (_, topic) = topic_in(&path, &text)?;
    let mut questions = reader.questions(&reader.source(&path), &text).into_iter();
    let missing = || {
        let hint = match workspace.host().shell {
            Shell::Terminal => format!("For the ids, run: palee questions {}", topic.id),
            Shell::Plugin => "Its wording may have changed.".to_owned(),
        };
        Problem::usage(Code::NoSuchQuestion, format!("It has no question \"{}\".", excerpt(id)))
            .at(&path)
            .hint(hint)
    };
    let (question, record) =
        questions.find(|(it, _)| it.id.as_str().eq_ignore_ascii_case(id.trim())).ok_or_else(missing)?;
    Ok((topic.id, question, record))
}
