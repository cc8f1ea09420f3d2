//! What the logs of all devices add up to.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::LogEntry;
use crate::base::id::OperationId;
use crate::base::order::Order;
use crate::topic::TopicId;

/// Takes entries in any order. One that stands in several files counts once.
#[derive(Clone, Default)]
pub struct Log {
    /// The oldest first.
    by_topic: HashMap<TopicId, Vec<Rc<LogEntry>>>,
    retracted: HashSet<OperationId>,
}

impl Log {
    /// False if it was there already.
    pub fn add(&mut self, entry: &Rc<LogEntry>) -> bool {
        let Some(topic) = entry.event.topic() else {
            return entry
                .operation
                .as_ref()
                .is_some_and(|operation| self.retracted.insert(operation.clone()));
        };
        let entries = self.by_topic.entry(topic.clone()).or_default();
        let place = entries.partition_point(|other| other.at <= entry.at);
        let mut at_same_time = entries[..place].iter().rev().take_while(|other| other.at == entry.at);
        let is_new = !at_same_time.any(|other| other == entry);
        if is_new {
            entries.insert(place, Rc::clone(entry));
        }
        is_new
    }

    /// A topic's entries that have not been taken back, the oldest first.
    pub fn of(&self, topic: &TopicId) -> impl DoubleEndedIterator<Item = &LogEntry> + use<'_> {
        self.standing(self.by_topic.get(topic).map_or(&[], Vec::as_slice))
    }

    /// The same of a topic that has had several ids.
    pub fn of_all<'a>(&self, ids: impl IntoIterator<Item = &'a TopicId>) -> Vec<&LogEntry> {
        let mut entries: Vec<_> = ids.into_iter().flat_map(|id| self.of(id)).collect();
        entries.order_by_key(|entry| entry.at);
        entries
    }

    pub fn topics(&self) -> impl Iterator<Item = &TopicId> {
        self.by_topic.keys()
    }

    /// Every entry that has not been taken back, topic by topic.
    pub fn entries(&self) -> impl Iterator<Item = &LogEntry> {
        self.by_topic.values().flat_map(|entries| self.standing(entries))
    }

    /// A topic's entries that have been taken back, the oldest first.
    pub fn retracted_of(&self, topic: &TopicId) -> impl Iterator<Item = &LogEntry> + use<'_> {
        let entries = self.by_topic.get(topic).into_iter().flatten().map(Rc::as_ref);
        entries.filter(|entry| entry.operation.as_ref().is_some_and(|id| self.is_retracted(id)))
    }

    pub fn is_retracted(&self, operation: &OperationId) -> bool {
        self.retracted.contains(operation)
    }

    fn standing<'a>(&'a self, entries: &'a [Rc<LogEntry>]) -> impl DoubleEndedIterator<Item = &'a LogEntry> {
        let stands =
            |entry: &&LogEntry| entry.operation.as_ref().is_none_or(|id| !self.retracted.contains(id));
        entries.iter().map(Rc::as_ref).filter(stands)
    }
}
