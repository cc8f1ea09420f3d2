//! The session records of a vault, taken together.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Session;
use super::record::{instant_under, text_under};
use crate::base::calendar::Instant;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::note::Note;
use crate::topic::TopicId;

#[derive(Clone)]
pub struct Record {
    pub file: VaultPath,
    pub last_written: Instant,
    pub session: Session,
}

impl Record {
    /// For a draft that goes on `now`: if it has been silent for these `hours`, that time was a break.
    pub fn go_on(&mut self, now: Instant, hours: i64) {
        let silence = now.0 - self.last_sign().0;
        if let Session::Draft(sitting) = &mut self.session
            && silence >= hours * 3_600_000
        {
            sitting.away_minutes = sitting.away_minutes.saturating_add((silence / 60_000).max(1) as u32);
        }
        self.last_written = now;
    }

    /// When the learner was last known to be at it. A sync may have set the file's time back.
    fn last_sign(&self) -> Instant {
        let sitting = self.session.sitting();
        self.last_written.max(Instant(sitting.started.0 + i64::from(sitting.away_minutes) * 60_000))
    }
}

/// The session that the PALEE command-line tool has started. Only that tool ends it.
pub struct OpenElsewhere {
    pub topic: TopicId,
    started: Instant,
}

impl OpenElsewhere {
    pub const FILE_NAME: &str = "active-session.md";

    pub fn read(note: &Note) -> Result<Self> {
        let topic = TopicId::new(text_under(note, "topic_id")?);
        Ok(Self { topic, started: instant_under(note, "started_at")? })
    }
}

pub struct Records {
    /// The newest first, without drafts that have ended but whose file was left behind.
    pub found: Vec<Record>,
    pub unreadable: Vec<Problem>,
    /// Only if no session has started since.
    pub elsewhere: Option<OpenElsewhere>,
}

impl Records {
    pub fn new(found: Vec<Record>, unreadable: Vec<Problem>, elsewhere: Option<OpenElsewhere>) -> Self {
        let mut found = without_spent_drafts(found);
        found.order_by(|a, b| recency(a).cmp(&recency(b)));
        let newest = found.first().map(|record| record.session.sitting().started);
        Self { found, unreadable, elsewhere: elsewhere.filter(|open| Some(open.started) > newest) }
    }

    pub fn completed(&self) -> impl Iterator<Item = &Record> {
        self.found.iter().filter(|record| record.session.ended().is_some())
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Record> {
        self.found.iter().filter(|record| record.session.ended().is_none())
    }

    /// Of the drafts that `fit`, the one last worked on.
    pub fn last_used(&self, fit: impl Fn(&Record) -> bool) -> Option<&Record> {
        self.drafts().filter(|draft| fit(draft)).min_by_key(|draft| Reverse(draft.last_sign()))
    }

    /// Whether a whole other session has been held since `draft` was left.
    pub fn have_passed_over(&self, draft: &Record) -> bool {
        self.completed().next().is_some_and(|later| later.session.sitting().started > draft.last_sign())
    }

    /// The topic of each session, the newest first.
    pub fn topics(&self) -> impl Iterator<Item = &TopicId> {
        let recorded = self.found.iter().map(|record| &record.session.sitting().topic);
        self.elsewhere.iter().map(|open| &open.topic).chain(recorded)
    }
}

fn recency(record: &Record) -> Reverse<(Instant, &str)> {
    Reverse((record.session.sitting().started, record.file.name()))
}

/// A draft is spent once a completed session holds its notes, or names it as a checkpoint.
fn without_spent_drafts(records: Vec<Record>) -> Vec<Record> {
    let (mut checkpoints, mut notes_of) = (HashSet::new(), HashMap::new());
    for record in records.iter().filter(|record| record.session.ended().is_some()) {
        let sitting = record.session.sitting();
        checkpoints.extend(sitting.checkpoints());
        for id in sitting.saved_from.iter().chain([&sitting.id]) {
            notes_of.insert(id.as_str(), sitting.notes.as_str());
        }
    }
    let is_spent = |record: &Record| {
        let Session::Draft(draft) = &record.session else { return false };
        let holds_it = |id: &str| notes_of.get(id).is_some_and(|notes| notes.starts_with(&draft.notes));
        checkpoints.contains(draft.id.as_str()) || holds_it(&draft.id) || holds_it(&draft.completed_id())
    };
    let spent: Vec<_> = records.iter().map(is_spent).collect();
    records.into_iter().zip(spent).filter_map(|(record, is_spent)| (!is_spent).then_some(record)).collect()
}
