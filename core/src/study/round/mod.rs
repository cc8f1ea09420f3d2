//! Makes the learner's moves in a round of reviews, and says what is to be shown.

mod position;
mod questions;

pub use position::{Agreed, RoundStart};

use std::cell::{RefCell, RefMut};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    AssessRequest, ReviewRequest, ReviewSheet, StuckReport, Today, mark_known, preview_assessment, review,
    review_sheet, today,
};
use crate::base::id::OperationId;
use crate::base::problem::{Code, Problem, Result};
use crate::index::Scope;
use crate::quiz::{Quiz, QuizMove, QuizPage};
use crate::topic::{Grade, TopicLabel};
use crate::undo::{Later, undo};
use crate::workspace::{Receipt, Workspace};
use position::{Graded, InView, RoundPosition, RoundState};

#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum RoundMove {
    Start(Box<RoundStart>),
    Agree(Agreed),
    /// Among the topic's questions. `turn` is that of their page.
    Ask {
        turn: u32,
        made: QuizMove,
    },
    /// From the cues or the questions to the note.
    Reveal,
    /// Void until the note has been shown.
    Grade(Grade),
    /// "I already know this".
    Know,
    Skip,
    /// Takes back the last grade, and returns to its topic.
    Undo,
    /// From an offer or a diagnosis back to the queue.
    MoveOn,
    /// From a diagnosis to the topics that it names.
    TakeDetour,
    TakeUpSkipped,
    GoBeyondLimits,
}

#[derive(Debug, Serialize, Tsify)]
pub struct RoundPage {
    /// To be given with a move.
    pub page: u32,
    pub step: RoundStep,
    /// If the topic in view asks any, they take the place of its cues, and then suggest its grade.
    pub questions: Option<QuizPage>,
    /// Of the day's queue.
    pub done: usize,
    pub left: usize,
    pub last_grade: Option<LastGrade>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoundStep {
    /// Until the learner asks for the note, only the cues are shown.
    Recall {
        sheet: ReviewSheet,
        agreed: Agreed,
    },
    Grade {
        sheet: ReviewSheet,
        agreed: Agreed,
    },
    Offer {
        topic: TopicLabel,
        unlocks: Option<String>,
    },
    Stuck {
        report: StuckReport,
    },
    /// `more` are beyond the daily limits.
    Done {
        summary: String,
        outlook: Option<String>,
        skipped: Option<String>,
        more: usize,
    },
    Failed {
        problem: Problem,
        can_skip: bool,
    },
}

#[derive(Debug, Serialize, Tsify)]
pub struct LastGrade {
    pub message: String,
    pub operation: OperationId,
}

/// What a round remembers between calls.
#[derive(Default)]
pub struct Round {
    state: RefCell<RoundState>,
    questions: Quiz,
}

impl Round {
    /// A start holds on any page. Gives a receipt if there is more to tell than the next page will.
    pub async fn make_move(
        &self,
        workspace: &Workspace,
        page: u32,
        made: RoundMove,
    ) -> Result<Option<Receipt>> {
        let (position, is_current) = {
            let round = self.state(workspace);
            (round.position.clone(), round.page == page)
        };
        match (made, position) {
            (RoundMove::Start(start), _) => self.state(workspace).start(*start),
            // Such as a second press, which must not grade a topic that has not been seen.
            _ if !is_current => {}
            (RoundMove::Agree(agreed), RoundPosition::InView(mut in_view)) => {
                in_view.agreed = agreed;
                self.state(workspace).position = RoundPosition::InView(in_view);
            }
            (RoundMove::Ask { turn, made }, RoundPosition::InView(_)) => {
                return self.ask(workspace, turn, made).await;
            }
            (RoundMove::Reveal, RoundPosition::InView(mut in_view)) => {
                self.questions.end();
                in_view.is_revealed = true;
                self.state(workspace).position = RoundPosition::InView(in_view);
            }
            (RoundMove::Grade(grade), RoundPosition::InView(in_view)) if in_view.is_revealed => {
                return self.grade(workspace, in_view, grade).await;
            }
            (RoundMove::Know, RoundPosition::InView(in_view)) => {
                return self.know(workspace, in_view.topic).await.map(Some);
            }
            (RoundMove::Skip, _) => self.state(workspace).skip(),
            (RoundMove::Undo, _) => return self.take_back_grade(workspace).await,
            (RoundMove::MoveOn, _) => self.state(workspace).move_on(),
            (RoundMove::TakeDetour, _) => self.state(workspace).take_detour(),
            (RoundMove::TakeUpSkipped, _) => self.state(workspace).skipped.clear(),
            (RoundMove::GoBeyondLimits, _) => {
                let mut round = self.state(workspace);
                (round.all_on, round.time_box) = (Some(workspace.today()), None);
            }
            (
                RoundMove::Agree(_)
                | RoundMove::Ask { .. }
                | RoundMove::Reveal
                | RoundMove::Grade(_)
                | RoundMove::Know,
                _,
            ) => {}
        }
        Ok(None)
    }

    /// Follows the notes, so it is also for every change in the vault. `chosen` is what Today is narrowed to.
    pub async fn page(&self, workspace: &Workspace, chosen: &Scope) -> RoundPage {
        let request = self.state(workspace).queue(chosen);
        let today = today(workspace, &request).await;
        let (done, left) = today.as_ref().map_or((0, 0), |it| (it.counts.done_today, it.counts.left));
        let position = self.state(workspace).position.clone();
        // A topic that is in view, or was asked for by name, does not depend on the scope.
        let step = match position {
            RoundPosition::Queue => None,
            RoundPosition::Wanted { topic, is_revealed } => {
                Some(self.bring_up(workspace, &topic, is_revealed).await)
            }
            RoundPosition::InView(in_view) => {
                let step = self.still_in_view(workspace, &in_view).await;
                if step.is_none() {
                    self.state(workspace).strike_from_detour(&in_view.topic.path);
                }
                step
            }
            RoundPosition::Offer(topic) => still_offered(workspace, &topic).await,
            RoundPosition::Stuck(report) => Some(RoundStep::Stuck { report }),
        };
        let step = match step {
            Some(step) => step,
            None => self.next_in_queue(workspace, today).await,
        };
        let (step, questions) = self.with_questions(workspace, step).await;
        let has_graded = !self.state(workspace).graded.is_empty();
        let log = if has_graded { workspace.log_quietly().await.ok() } else { None };
        let mut round = self.state(workspace);
        round.graded.retain(|graded| !log.as_ref().is_some_and(|log| log.is_retracted(&graded.operation)));
        let last_grade = round
            .graded
            .last()
            .map(|graded| LastGrade { message: graded.message.clone(), operation: graded.operation.clone() });
        RoundPage { page: round.page, step, questions, done, left, last_grade }
    }

    fn state(&self, workspace: &Workspace) -> RefMut<'_, RoundState> {
        let mut round = self.state.borrow_mut();
        round.follow_day(workspace.today());
        round
    }

    async fn know(&self, workspace: &Workspace, topic: TopicLabel) -> Result<Receipt> {
        let receipt = mark_known(workspace, &[name_now(workspace, &topic)]).await?.receipt;
        let mut round = self.state(workspace);
        round.strike_from_detour(&topic.path);
        round.go_to(RoundPosition::Queue);
        if let Some(operation) = receipt.operation.clone() {
            let message = receipt.message.clone();
            round.graded.push(Graded { topic, message, operation });
        }
        Ok(receipt)
    }

    async fn grade(&self, workspace: &Workspace, in_view: InView, grade: Grade) -> Result<Option<Receipt>> {
        let (topic, Agreed { force, replace }) = (name_now(workspace, &in_view.topic), in_view.agreed);
        let request = ReviewRequest { topic, grade: grade.number().to_string(), force, replace };

        let review = review::review(workspace, &request).await?;
        let mut round = self.state(workspace);
        round.strike_from_detour(&in_view.topic.path);
        round.go_to(if review.offer_assessment {
            RoundPosition::Offer(review.topic.clone())
        } else if review.stuck.diagnosis.is_some() {
            RoundPosition::Stuck(StuckReport { topic: review.topic.clone(), found: review.stuck })
        } else {
            RoundPosition::Queue
        });
        round.graded.push(Graded {
            topic: review.topic,
            message: review.receipt.message.clone(),
            operation: review.logged_as,
        });
        Ok(if_troubled(review.receipt))
    }

    /// After a failure the grade can be tried again, unless the history no longer has it.
    async fn take_back_grade(&self, workspace: &Workspace) -> Result<Option<Receipt>> {
        let Some(last) = self.state(workspace).graded.pop() else { return Ok(None) };
        let receipt = match undo(workspace, &last.operation, Later::Stop).await {
            Ok(receipt) => receipt,
            Err(problem) => {
                self.state(workspace).graded.extend((problem.code != Code::NotInHistory).then_some(last));
                return Err(problem);
            }
        };
        self.state(workspace)
            .go_to(RoundPosition::Wanted { topic: name_now(workspace, &last.topic), is_revealed: true });
        Ok(if_troubled(receipt))
    }

    async fn next_in_queue(&self, workspace: &Workspace, today: Result<Today>) -> RoundStep {
        let detour = self.state(workspace).detour.first().cloned();
        if let Some(next) = detour {
            return self.bring_up(workspace, &next, false).await;
        }
        if let Ok(Today { next: Some(next), .. }) = &today {
            return self.bring_up(workspace, next.path.as_str(), false).await;
        }
        if let Ok(Today { stalled: Some(stall), skipped: None, .. }) = &today
            && let Some(offer) = still_offered(workspace, &stall.topic).await
        {
            self.state(workspace).go_to(RoundPosition::Offer(stall.topic.clone()));
            return offer;
        }
        let mut round = self.state(workspace);
        if !matches!(round.position, RoundPosition::Queue) {
            round.go_to(RoundPosition::Queue);
        }
        match today {
            Ok(Today { summary, waits, outlook, skipped, counts, .. }) => {
                let outlook = waits.or(outlook);
                RoundStep::Done { summary, outlook, skipped, more: counts.more_due + counts.more_ready }
            }
            Err(problem) => RoundStep::Failed { problem, can_skip: false },
        }
    }

    async fn bring_up(&self, workspace: &Workspace, topic: &str, is_revealed: bool) -> RoundStep {
        match review_sheet(workspace, topic, false).await {
            Ok(sheet) => {
                let in_view = InView::of(&sheet, is_revealed);
                self.pick_questions(workspace, &in_view).await;
                let step = sheet_step(sheet, &in_view);
                self.state(workspace).go_to(RoundPosition::InView(in_view));
                step
            }
            Err(problem) => {
                let mut round = self.state(workspace);
                if !matches!(round.position, RoundPosition::Wanted { .. }) {
                    round.go_to(RoundPosition::Wanted { topic: topic.to_owned(), is_revealed });
                }
                RoundStep::Failed { problem, can_skip: true }
            }
        }
    }

    async fn still_in_view(&self, workspace: &Workspace, in_view: &InView) -> Option<RoundStep> {
        let sheet =
            review_sheet(workspace, &name_now(workspace, &in_view.topic), in_view.agreed.force).await.ok()?;
        (!in_view.is_overtaken_by(&sheet)).then(|| sheet_step(sheet, in_view))
    }
}

fn sheet_step(sheet: ReviewSheet, &InView { agreed, is_revealed, .. }: &InView) -> RoundStep {
    if is_revealed { RoundStep::Grade { sheet, agreed } } else { RoundStep::Recall { sheet, agreed } }
}

fn if_troubled(receipt: Receipt) -> Option<Receipt> {
    (!receipt.problems.is_empty()).then_some(receipt)
}

/// Its id, if the note has been renamed.
fn name_now(workspace: &Workspace, topic: &TopicLabel) -> String {
    workspace.topic_at(&topic.path).map_or_else(|| topic.id.to_string(), |_| topic.path.to_string())
}

async fn still_offered(workspace: &Workspace, topic: &TopicLabel) -> Option<RoundStep> {
    let request = AssessRequest { topic: name_now(workspace, topic), ..AssessRequest::default() };
    let preview = preview_assessment(workspace, &request).await.ok()?;
    (!preview.is_mastered).then_some(RoundStep::Offer { topic: preview.topic, unlocks: preview.unlocks })
}
