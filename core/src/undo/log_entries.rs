//! Takes entries out of the study log, and puts them back.
//!
//! A retraction is for good, so that logs can merge in any order. An entry therefore returns as a copy, with its
//! own time, under its change's id and a number: `O-…+1`. Two devices that do so write the same entry.

use std::collections::BTreeSet;

use crate::base::id::OperationId;
use crate::log::{Log, LogEntry};
use crate::workspace::Planner;

/// The id of the change that first wrote the entry.
pub(super) fn change_of(entry: &LogEntry) -> Option<&str> {
    entry.operation.as_ref()?.0.split('+').next()
}

/// `changes` are retracted even if their entries have not reached the log yet.
pub(super) fn retract(plan: &Planner, log: &Log, changes: &[&OperationId], entries: &[LogEntry]) {
    let named = entries.iter().flat_map(|entry| &entry.operation);
    let ids: BTreeSet<_> = named.chain(changes.iter().copied()).filter(|id| !log.is_retracted(id)).collect();
    ids.iter().for_each(|id| plan.retract(id));
    // A change on another device may have been about other topics too, and those keep their entries.
    let topics: BTreeSet<_> = entries.iter().map(|entry| (&entry.operation, entry.event.topic())).collect();
    let is_bystander = |entry: &&LogEntry| {
        entry.operation.as_ref().is_some_and(|id| ids.contains(id))
            && !topics.contains(&(&entry.operation, entry.event.topic()))
    };
    for entry in log.entries().filter(is_bystander) {
        plan.log_again(&copy_of(entry, |id| log.is_retracted(id) || ids.contains(id)), None);
    }
}

/// False if it stands already.
pub(super) fn bring_back(plan: &Planner, log: &Log, entry: &LogEntry, title: &str) -> bool {
    let is_same = |other: &LogEntry| {
        (other.at, &other.event, change_of(other)) == (entry.at, &entry.event, change_of(entry))
    };
    let is_missing = entry.event.topic().is_some_and(|topic| !log.of(topic).any(is_same));
    if is_missing {
        plan.log_again(&copy_of(entry, |id| log.is_retracted(id)), Some(title));
    }
    is_missing
}

fn copy_of(entry: &LogEntry, is_retracted: impl Fn(&OperationId) -> bool) -> LogEntry {
    let change = change_of(entry).unwrap_or_default();
    let mut ids = (1..u32::MAX).map(|number| OperationId(format!("{change}+{number}")));
    let operation = ids.find(|id| !is_retracted(id) && entry.operation.as_ref() != Some(id));
    LogEntry { operation, ..entry.clone() }
}
