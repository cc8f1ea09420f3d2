//! Makes the learner's moves in a round of reviews, and says what is to be shown.

use std::cell::RefMut;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{AssessRequest, ReviewRequest};
use crate::engine::{Engine, Receipt};
use crate::problem::{Problem, Result};
use crate::study::round::{Agreed, Graded, InView, Learned, Place, Round, RoundStart};
use crate::study::{Card, Grade, Scope, Today};
use crate::topic::TopicLabel;

#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum RoundMove {
    Start(RoundStart),
    Agree(Agreed),
    Grade(Grade),
    /// "I already know this".
    Know,
    Skip,
    /// Takes back the last grade, and returns to its topic.
    Undo,
    /// From an offer back to the queue.
    MoveOn,
    TakeUpSkipped,
    GoBeyondLimits,
}

#[derive(Debug, Serialize, Tsify)]
pub struct RoundPage {
    /// To be given with a move.
    pub page: u32,
    pub step: RoundStep,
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
        card: Card,
        agreed: Agreed,
    },
    Grade {
        card: Card,
        agreed: Agreed,
    },
    Offer {
        topic: TopicLabel,
        unlocks: Option<String>,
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
    pub has_changed_note: bool,
}

impl Engine {
    /// A start holds on any page. Gives a receipt if there is more to tell than the next page will.
    pub async fn move_in_round(&self, page: u32, made: RoundMove) -> Result<Option<Receipt>> {
        let (place, is_current) = {
            let round = self.round();
            (round.place.clone(), round.page == page)
        };
        match (made, place) {
            (RoundMove::Start(start), _) => self.round().start(start),
            // Such as a second press, which must not grade a topic that has not been seen.
            _ if !is_current => {}
            (RoundMove::Agree(agreed), Place::Card(mut in_view)) => {
                in_view.agreed = agreed;
                self.round().place = Place::Card(in_view);
            }
            (RoundMove::Grade(grade), Place::Card(in_view)) => {
                return self.grade_in_round(in_view, grade).await;
            }
            (RoundMove::Know, Place::Card(in_view)) => {
                return self.know_in_round(in_view.topic).await.map(Some);
            }
            (RoundMove::Skip, _) => self.round().skip(),
            (RoundMove::Undo, _) => return self.take_back_grade().await,
            (RoundMove::MoveOn, _) => self.round().go_to(Place::Queue),
            (RoundMove::TakeUpSkipped, _) => self.round().skipped.clear(),
            (RoundMove::GoBeyondLimits, _) => self.round().all_on = Some(self.now().today()),
            (RoundMove::Agree(_) | RoundMove::Grade(_) | RoundMove::Know, _) => {}
        }
        Ok(None)
    }

    /// Follows the notes, so it is also for every change in the vault. `chosen` is what Today is narrowed to.
    pub async fn round_page(&self, chosen: &Scope) -> RoundPage {
        let request = self.round().queue(chosen);
        let today = self.today(&request).await;
        let (done, left) = today.as_ref().map_or((0, 0), |it| (it.counts.done_today, it.counts.left));
        let place = self.round().place.clone();
        // A topic that is in view, or was asked for by name, does not depend on the scope.
        let step = match place {
            Place::Queue => None,
            Place::Wanted { topic, is_revealed } => Some(self.bring_up(&topic, is_revealed).await),
            Place::Card(in_view) => self.still_in_view(&in_view).await,
            Place::Offer(topic) => self.still_offered(&topic).await,
        };
        let step = match step {
            Some(step) => step,
            None => self.next_in_queue(today).await,
        };
        let mut round = self.round();
        let is_undone = |graded: &mut Graded| {
            graded.has_changed_note && graded.before.is_some() && graded.before == self.learned(&graded.topic)
        };
        while round.graded.pop_if(is_undone).is_some() {}
        let last_grade = round.graded.last().map(|graded| LastGrade {
            message: graded.message.clone(),
            has_changed_note: graded.has_changed_note,
        });
        RoundPage { page: round.page, step, done, left, last_grade }
    }

    fn round(&self) -> RefMut<'_, Round> {
        let mut round = RefMut::map(self.study.borrow_mut(), |memory| &mut memory.round);
        round.follow_day(self.now().today());
        round
    }

    /// Its id, if the note has been renamed.
    fn name_now(&self, topic: &TopicLabel) -> String {
        self.topic_at(&topic.path).map_or_else(|| topic.id.to_string(), |_| topic.path.to_string())
    }

    /// As of the last refresh.
    fn learned(&self, topic: &TopicLabel) -> Option<Learned> {
        let curriculum = self.index.borrow().curriculum();
        let number = curriculum.at(&topic.path).or_else(|| curriculum.with_id(topic.id.as_str()))?;
        let topic = &curriculum.topics()[number];
        Some((topic.schedule, topic.mastery))
    }

    async fn know_in_round(&self, topic: TopicLabel) -> Result<Receipt> {
        let before = self.learned(&topic);
        let receipt = self.mark_known(&[self.name_now(&topic)]).await?.receipt;
        let mut round = self.round();
        round.go_to(Place::Queue);
        if let Some(logged_as) = receipt.operation.clone() {
            let message = receipt.message.clone();
            round.graded.push(Graded { topic, message, logged_as, has_changed_note: true, before });
        }
        Ok(receipt)
    }

    async fn grade_in_round(&self, in_view: InView, grade: Grade) -> Result<Option<Receipt>> {
        let (topic, Agreed { force, replace }) = (self.name_now(&in_view.topic), in_view.agreed);
        let request = ReviewRequest { topic, grade: grade.number().to_string(), force, replace };
        let before = self.learned(&in_view.topic);
        let review = self.review(&request).await?;
        let mut round = self.round();
        round.go_to(if review.offer_assessment { Place::Offer(review.topic.clone()) } else { Place::Queue });
        round.graded.push(Graded {
            topic: review.topic,
            message: review.receipt.message.clone(),
            logged_as: review.logged_as,
            has_changed_note: review.receipt.operation.is_some(),
            before,
        });
        Ok(if_troubled(review.receipt))
    }

    /// A failure gives the grade up, since it may have been undone from the history. If not, it still can be.
    async fn take_back_grade(&self) -> Result<Option<Receipt>> {
        let Some(last) = self.round().graded.pop() else { return Ok(None) };
        let receipt = match last.has_changed_note {
            true => self.undo(&last.logged_as).await?,
            false => self.retract_review(&last.logged_as).await?,
        };
        self.round().go_to(Place::Wanted { topic: self.name_now(&last.topic), is_revealed: true });
        Ok(if_troubled(receipt))
    }

    async fn next_in_queue(&self, today: Result<Today>) -> RoundStep {
        if let Ok(Today { next: Some(next), .. }) = &today {
            return self.bring_up(next.path.as_str(), false).await;
        }
        let mut round = self.round();
        if !matches!(round.place, Place::Queue) {
            round.go_to(Place::Queue);
        }
        match today {
            Ok(Today { summary, outlook, skipped, counts, .. }) => {
                RoundStep::Done { summary, outlook, skipped, more: counts.more_due + counts.more_ready }
            }
            Err(problem) => RoundStep::Failed { problem, can_skip: false },
        }
    }

    async fn bring_up(&self, topic: &str, is_revealed: bool) -> RoundStep {
        match self.review_card(topic, false).await {
            Ok(card) => {
                let in_view = InView::of(&card, is_revealed);
                let step = card_step(card, &in_view);
                self.round().go_to(Place::Card(in_view));
                step
            }
            Err(problem) => {
                let mut round = self.round();
                if !matches!(round.place, Place::Wanted { .. }) {
                    round.go_to(Place::Wanted { topic: topic.to_owned(), is_revealed });
                }
                RoundStep::Failed { problem, can_skip: true }
            }
        }
    }

    async fn still_in_view(&self, in_view: &InView) -> Option<RoundStep> {
        let card = self.review_card(&self.name_now(&in_view.topic), in_view.agreed.force).await.ok()?;
        (!in_view.is_overtaken_by(&card)).then(|| card_step(card, in_view))
    }

    async fn still_offered(&self, topic: &TopicLabel) -> Option<RoundStep> {
        let request = AssessRequest { topic: self.name_now(topic), ..AssessRequest::default() };
        let preview = self.preview_assessment(&request).await.ok()?;
        (!preview.is_mastered).then_some(RoundStep::Offer { topic: preview.topic, unlocks: preview.unlocks })
    }
}

fn card_step(card: Card, &InView { agreed, is_revealed, .. }: &InView) -> RoundStep {
    if is_revealed { RoundStep::Grade { card, agreed } } else { RoundStep::Recall { card, agreed } }
}

fn if_troubled(receipt: Receipt) -> Option<Receipt> {
    (!receipt.problems.is_empty()).then_some(receipt)
}
