//! One round through the day's queue: where the learner is, and where each move leads.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Card, Scope, TodayRequest};
use crate::calendar::Day;
use crate::path::VaultPath;
use crate::topic::{Schedule, Score, TopicLabel};
use crate::write::OperationId;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RoundStart {
    /// Comes before the queue.
    pub topic: Option<String>,
    /// In place of what Today is narrowed to.
    pub scope: Option<Scope>,
    /// Lifts the daily limits on this day.
    pub all_on: Option<Day>,
}

/// What the learner has agreed to for the topic in view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Agreed {
    pub force: bool,
    pub replace: bool,
}

#[derive(Clone, Default)]
pub enum Place {
    /// Whatever Today has next.
    #[default]
    Queue,
    /// A topic whose card is still to be read, or could not be.
    Wanted {
        topic: String,
        is_revealed: bool,
    },
    Card(InView),
    /// After a good grade, an assessment is offered.
    Offer(TopicLabel),
}

#[derive(Clone)]
pub struct InView {
    pub topic: TopicLabel,
    /// Otherwise the cues come before the note.
    pub is_revealed: bool,
    pub agreed: Agreed,
    was_early: bool,
    was_set_aside: bool,
}

impl InView {
    pub fn of(card: &Card, is_revealed: bool) -> Self {
        Self {
            topic: card.topic.clone(),
            is_revealed: is_revealed || card.is_new,
            agreed: Agreed::default(),
            was_early: card.early.is_some(),
            was_set_aside: card.is_set_aside,
        }
    }

    /// Whether a fresh card shows that the topic was graded or paused elsewhere.
    pub fn is_overtaken_by(&self, card: &Card) -> bool {
        (card.early.is_some() && !self.was_early) || (card.is_set_aside && !self.was_set_aside)
    }
}

/// What a grade or "I already know this" changes of a topic.
pub type Learned = (Schedule, Score);

pub struct Graded {
    pub topic: TopicLabel,
    pub message: String,
    pub logged_as: OperationId,
    /// False for an early pass, which is only in the log.
    pub has_changed_note: bool,
    /// If the topic stands there again, the grade was undone elsewhere.
    pub before: Option<Learned>,
}

#[derive(Default)]
pub struct Round {
    /// Counts the places so far. A move names the one on which it was made, and is void on any other.
    pub page: u32,
    pub place: Place,
    /// Today's grades, which can be taken back from the last.
    pub graded: Vec<Graded>,
    pub skipped: Vec<VaultPath>,
    pub all_on: Option<Day>,
    scope: Option<Scope>,
    day: Option<Day>,
}

impl Round {
    pub fn start(&mut self, RoundStart { topic, scope, all_on }: RoundStart) {
        (self.scope, self.all_on) = (scope, all_on);
        self.skipped.clear();
        self.go_to(topic.map_or(Place::Queue, |topic| Place::Wanted { topic, is_revealed: false }));
    }

    pub fn go_to(&mut self, place: Place) {
        self.place = place;
        self.page = self.page.wrapping_add(1);
    }

    /// Skips and grades belong to the day on which they were made.
    pub fn follow_day(&mut self, today: Day) {
        if self.day.replace(today).is_some_and(|day| day != today) {
            self.skipped.clear();
            self.graded.clear();
        }
    }

    pub fn skip(&mut self) {
        self.skipped.extend(match &self.place {
            Place::Card(in_view) => Some(in_view.topic.path.clone()),
            Place::Wanted { topic, .. } => VaultPath::exact(topic).ok(),
            Place::Queue | Place::Offer(_) => None,
        });
        self.go_to(Place::Queue);
    }

    /// `chosen` is what Today is narrowed to.
    pub fn queue(&self, chosen: &Scope) -> TodayRequest {
        TodayRequest {
            scope: self.scope.as_ref().unwrap_or(chosen).clone(),
            all_on: self.all_on,
            skip: self.skipped.clone(),
            counts_only: true,
            ..TodayRequest::default()
        }
    }
}
