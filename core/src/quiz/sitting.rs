//! A run of questions, in a quiz or in a review: where the learner is, and where each move leads.

use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use super::answer::{grade_of, log_answer, log_setting_aside};
use super::order::{self, Ask, Asked, Pick, QuizRequest};
use super::record::QuestionState;
use super::sources::{Source, card_style};
use crate::base::id::OperationId;
use crate::base::problem::{Code, Problem, Result};
use crate::note::questions;
use crate::undo::{Later, undo};
use crate::workspace::{Receipt, Workspace};

#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum QuizMove {
    Right,
    Wrong,
    /// The options of a multiple choice, counted from 0.
    Choose(Vec<usize>),
    /// From a judged choice to the next question.
    MoveOn,
    Skip,
    SetAside,
    /// Takes back the last of these moves, and returns to its question.
    Undo,
    /// Leaves the other questions unasked.
    End,
    /// After the end: those that were just missed.
    AskMissed,
    /// After the end: further ones of the same subject.
    AskMore,
}

#[derive(Clone, PartialEq)]
pub(super) enum Outcome {
    Answered { is_right: bool, chosen: Vec<usize> },
    SetAside,
    Skipped,
}

#[derive(Clone)]
pub(super) struct Sitting {
    pub pick: Pick,
    /// For the first of the asks, with what to undo.
    pub outcomes: Vec<(Outcome, Option<OperationId>)>,
    /// The last one is a choice whose verdict is still in view.
    pub is_judging: bool,
    pub has_ended: bool,
    /// None in a review.
    pub request: Option<QuizRequest>,
    /// In earlier sittings of this quiz.
    pub asked: Asked,
}

impl Sitting {
    pub fn new(pick: Pick, request: Option<QuizRequest>, asked: Asked) -> Self {
        Self { pick, outcomes: Vec::new(), is_judging: false, has_ended: false, request, asked }
    }

    pub fn place(&self) -> usize {
        self.outcomes.len() - usize::from(self.is_judging)
    }

    pub fn in_view(&self) -> Option<&Ask> {
        self.pick.asks.get(self.place()).filter(|_| !self.has_ended)
    }

    pub fn missed(&self) -> impl Iterator<Item = &Ask> {
        let is_missed = |outcome: &Outcome| matches!(outcome, Outcome::Answered { is_right: false, .. });
        self.pick.asks.iter().zip(&self.outcomes).filter(move |(_, it)| is_missed(&it.0)).map(|(ask, _)| ask)
    }

    /// False if the move means nothing here.
    pub async fn make(
        &mut self,
        workspace: &Workspace,
        made: QuizMove,
        told: &mut Option<Receipt>,
    ) -> Result<bool> {
        let outcome = match (made, self.in_view()) {
            (QuizMove::Undo, _) => return self.take_back(workspace, told).await,
            (QuizMove::AskMissed, None) => return Ok(self.ask_missed()),
            (QuizMove::AskMore, None) => return self.ask_more(workspace).await,
            (QuizMove::End, Some(_)) => {
                (self.has_ended, self.is_judging) = (true, false);
                return Ok(true);
            }
            (QuizMove::MoveOn, _) => return Ok(std::mem::take(&mut self.is_judging)),
            _ if self.is_judging => return Ok(false),
            (QuizMove::Right, Some(_)) => Outcome::Answered { is_right: true, chosen: Vec::new() },
            (QuizMove::Wrong, Some(_)) => Outcome::Answered { is_right: false, chosen: Vec::new() },
            (QuizMove::Choose(chosen), Some(ask)) => judge(ask, chosen)?,
            (QuizMove::Skip, Some(_)) => Outcome::Skipped,
            (QuizMove::SetAside, Some(ask)) if ask.source.topic.is_some() => Outcome::SetAside,
            _ => return Ok(false),
        };
        let Ask { source, question, .. } = &self.pick.asks[self.place()];
        *told = match (&outcome, &source.topic) {
            (Outcome::Answered { is_right, .. }, Some(topic)) => {
                Some(log_answer(workspace, topic, question, grade_of(*is_right)).await?)
            }
            (Outcome::SetAside, Some(topic)) => {
                Some(log_setting_aside(workspace, topic, question, true).await?)
            }
            _ => None,
        };
        self.is_judging = matches!(&outcome, Outcome::Answered { chosen, .. } if !chosen.is_empty());
        self.outcomes.push((outcome, told.as_ref().and_then(|receipt| receipt.operation.clone())));
        Ok(true)
    }

    async fn take_back(&mut self, workspace: &Workspace, told: &mut Option<Receipt>) -> Result<bool> {
        if std::mem::take(&mut self.has_ended) {
            return Ok(true);
        }
        let Some((_, operation)) = self.outcomes.last() else { return Ok(false) };
        if let Some(operation) = operation
            && !workspace.log_quietly().await?.is_retracted(operation)
        {
            *told = Some(undo(workspace, operation, Later::Stop).await?);
        }
        self.outcomes.pop();
        self.is_judging = false;
        Ok(true)
    }

    fn ask_missed(&mut self) -> bool {
        let mut asks: Vec<_> = self.missed().cloned().collect();
        asks.iter_mut().for_each(|ask| ask.record.state = QuestionState::Missed);
        let can = !asks.is_empty() && self.request.is_some();
        if can {
            let pick = Pick { asks, coverage: self.coverage(), more: self.more(), problems: Vec::new() };
            *self = Self::new(pick, self.request.take(), self.all_asked());
        }
        can
    }

    async fn ask_more(&mut self, workspace: &Workspace) -> Result<bool> {
        let Some(request) = self.request.clone().filter(|_| self.more() > 0) else { return Ok(false) };
        let asked = self.all_asked();
        *self = Self::new(order::for_quiz(workspace, &request, &asked).await?, Some(request), asked);
        Ok(true)
    }

    pub fn more(&self) -> usize {
        let is_unasked =
            |ask: &&Ask| !self.asked.contains(&(ask.source.path.clone(), ask.question.id.clone()));
        self.pick.more + self.pick.asks[self.outcomes.len()..].iter().filter(is_unasked).count()
    }

    fn all_asked(&self) -> Asked {
        let now = self.pick.asks[..self.outcomes.len()]
            .iter()
            .map(|ask| (ask.source.path.clone(), ask.question.id.clone()));
        self.asked.iter().cloned().chain(now).collect()
    }

    /// Reads the question in view again if its note has changed or moved. False if it has left the note.
    pub async fn follow_note(&mut self, workspace: &Workspace) -> bool {
        let Some(Ask { source, question, .. }) = self.in_view().filter(|_| !self.is_judging) else {
            return true;
        };
        let curriculum = workspace.curriculum();
        let moved = source
            .topic
            .as_ref()
            .filter(|_| curriculum.at(&source.path).is_none())
            .and_then(|id| curriculum.with_id(id.as_str()));
        let path = moved.map_or(&source.path, |number| &curriculum.topics()[number].path).clone();
        let Some(revision) = workspace.index().get(&path).map(|entry| entry.revision) else { return false };
        if source.revision == revision && moved.is_none() {
            return true;
        }
        // What was read before is good enough to ask.
        let Ok(text) = workspace.read_note(&path).await else { return true };
        let mut all = questions::read(&text, &card_style(workspace).await);
        let is_reworded = |it: &questions::Question| {
            it.line == question.line && self.pick.asks.iter().all(|ask| ask.question.id != it.id)
        };
        let found =
            all.iter().position(|it| it.id == question.id).or_else(|| all.iter().position(is_reworded));
        let Some(found) = found else { return false };
        let (source, place) = (Rc::new(Source { path, revision, ..Source::clone(source) }), self.place());
        (self.pick.asks[place].source, self.pick.asks[place].question) = (source, all.swap_remove(found));
        true
    }
}

fn judge(ask: &Ask, chosen: Vec<usize>) -> Result<Outcome> {
    let options = &ask.question.options;
    if chosen.is_empty() || chosen.iter().any(|number| *number >= options.len()) {
        return Err(Problem::usage(
            Code::BadRequest,
            format!("Choose from the options 1 to {}.", options.len()),
        ));
    }
    let is_right =
        options.iter().enumerate().all(|(number, option)| option.is_right == chosen.contains(&number));
    Ok(Outcome::Answered { is_right, chosen })
}
