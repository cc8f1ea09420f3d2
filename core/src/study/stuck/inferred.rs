//! Which known topics rest on nothing but an answer about another.

use crate::index::Curriculum;
use crate::log::{Event, Log};
use crate::topic::{Topic, TopicId};

/// The topic that it was inferred from, unless it has been assessed since.
pub fn source_of<'a>(log: &'a Log, topic: &Topic) -> Option<&'a TopicId> {
    log.of(&topic.id).rev().find_map(|entry| match &entry.event {
        Event::Assess { inferred_from, .. } => Some(inferred_from.as_ref()),
        _ => None,
    })?
}

/// The same, for one that has had no review. An early pass is only in the log.
pub fn unchecked_source_of<'a>(log: &'a Log, topic: &Topic) -> Option<&'a TopicId> {
    let is_unchecked =
        topic.awaits_first_check() && log.of(&topic.id).all(|entry| entry.as_review().is_none());
    source_of(log, topic).filter(|_| is_unchecked)
}

/// The unchecked topics that were inferred from `source`. Those that build on the `failed` one are the most
/// doubtful and come first, then those that it builds on.
pub fn along_with(curriculum: &Curriculum, log: &Log, failed: usize, source: &TopicId) -> Vec<usize> {
    let (topics, graph) = (curriculum.topics(), curriculum.graph());
    let near = [&graph.reversed(), graph].map(|graph| graph.reach(&[failed], |_| true)).concat();
    let mut is_seen = vec![false; topics.len()];
    let is_along = |&number: &usize| {
        !std::mem::replace(&mut is_seen[number], true)
            && !topics[number].status.is_set_aside()
            && unchecked_source_of(log, &topics[number]) == Some(source)
    };
    near.into_iter().chain(0..topics.len()).filter(is_along).collect()
}
