//! One round through the day's queue: where the learner is, and where each move leads.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::id::OperationId;
use crate::base::path::VaultPath;
use crate::index::Scope;
use crate::study::{ReviewSheet, StuckReport, TimeBox, TodayRequest};
use crate::topic::TopicLabel;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RoundStart {
    /// Comes before the queue.
    pub topic: Option<String>,
    /// The paths of topics that come before the queue too, one after another.
    pub detour: Vec<String>,
    /// In place of what Today is narrowed to.
    pub scope: Option<Scope>,
    /// Lifts the daily limits on this day.
    pub all_on: Option<Day>,
    /// The minutes that Today has been fitted into.
    pub time_box: Option<TimeBox>,
}

/// What the learner has agreed to for the topic in view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Agreed {
    pub force: bool,
    pub replace: bool,
}

#[derive(Clone, Default)]
pub enum RoundPosition {
    /// Whatever Today has next.
    #[default]
    Queue,
    /// A topic whose sheet is still to be read, or could not be.
    Wanted {
        topic: String,
        is_revealed: bool,
    },
    InView(InView),
    /// An assessment is offered: after a good grade, or when its lack stalls the course.
    Offer(TopicLabel),
    /// After a failure that may be owed to other topics.
    Stuck(StuckReport),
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
    pub fn of(sheet: &ReviewSheet, is_revealed: bool) -> Self {
        Self {
            topic: sheet.topic.clone(),
            is_revealed: is_revealed || sheet.is_new,
            agreed: Agreed::default(),
            was_early: sheet.early.is_some(),
            was_set_aside: sheet.is_set_aside,
        }
    }

    /// Whether a fresh sheet shows that the topic was graded or paused elsewhere.
    pub fn is_overtaken_by(&self, sheet: &ReviewSheet) -> bool {
        (sheet.early.is_some() && !self.was_early) || (sheet.is_set_aside && !self.was_set_aside)
    }
}

pub struct Graded {
    pub topic: TopicLabel,
    pub message: String,
    pub operation: OperationId,
}

#[derive(Default)]
pub struct RoundState {
    /// Counts the positions so far. A move names the one on which it was made, and is void on any other.
    pub page: u32,
    pub position: RoundPosition,
    /// Today's grades, which can be taken back from the last.
    pub graded: Vec<Graded>,
    pub skipped: Vec<VaultPath>,
    /// What is still to come before the queue, by path.
    pub detour: Vec<String>,
    pub all_on: Option<Day>,
    pub time_box: Option<TimeBox>,
    /// The scope of the last page.
    shown_scope: Option<Scope>,
    /// Topics whose assessment has been passed over today.
    declined: Vec<VaultPath>,
    scope: Option<Scope>,
    day: Option<Day>,
}

impl RoundState {
    pub fn start(&mut self, RoundStart { topic, detour, scope, all_on, time_box }: RoundStart) {
        (self.detour, self.shown_scope) = (detour, None);
        (self.scope, self.all_on, self.time_box) = (scope, all_on, time_box);
        self.skipped.clear();
        self.go_to(
            topic.map_or(RoundPosition::Queue, |topic| RoundPosition::Wanted { topic, is_revealed: false }),
        );
    }

    pub fn go_to(&mut self, position: RoundPosition) {
        self.position = position;
        self.page = self.page.wrapping_add(1);
    }

    /// Skips and grades belong to the day on which they were made.
    pub fn follow_day(&mut self, today: Day) {
        if self.day.replace(today).is_some_and(|day| day != today) {
            self.skipped.clear();
            self.declined.clear();
            self.graded.clear();
            self.detour.clear();
        }
    }

    pub fn skip(&mut self) {
        let path = match &self.position {
            RoundPosition::InView(in_view) => Some(in_view.topic.path.clone()),
            RoundPosition::Wanted { topic, .. } => VaultPath::exact(topic).ok(),
            RoundPosition::Queue | RoundPosition::Offer(_) | RoundPosition::Stuck(_) => None,
        };
        if let Some(path) = path {
            self.strike_from_detour(&path);
            self.skipped.push(path);
        }
        self.move_on();
    }

    pub fn strike_from_detour(&mut self, path: &VaultPath) {
        self.detour.retain(|other| other != path.as_str());
    }

    /// A detour that begins within another comes first.
    pub fn take_detour(&mut self) {
        let RoundPosition::Stuck(stuck) = &self.position else { return };
        let first = &stuck.found.detour;
        self.detour.retain(|path| !first.contains(path));
        self.detour = [&first[..], &self.detour].concat();
        self.go_to(RoundPosition::Queue);
    }

    pub fn move_on(&mut self) {
        if let RoundPosition::Offer(topic) = &self.position {
            self.declined.push(topic.path.clone());
        }
        self.go_to(RoundPosition::Queue);
    }

    /// `chosen` is what Today is narrowed to.
    pub fn queue(&mut self, chosen: &Scope) -> TodayRequest {
        let scope = self.scope.as_ref().unwrap_or(chosen).clone();
        // The limits were lifted for one scope, such as a goal, and not for whatever follows it.
        if self.shown_scope.replace(scope.clone()).is_some_and(|shown| shown != scope) {
            self.all_on = None;
        }
        TodayRequest {
            scope,
            all_on: self.all_on,
            time_box: self.time_box,
            declined: self.declined.clone(),
            skip: self.skipped.clone(),
            counts_only: true,
            ..TodayRequest::default()
        }
    }
}
