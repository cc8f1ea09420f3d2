//! Proves that an edit changed its keys and nothing else.

use super::edit::Step;
use super::{Change, KeyChange, Note};
use crate::text::shared_beginning;
use crate::yaml::{Entry, Mapping, Node};

impl Note<'_> {
    /// Whether both notes have the same body and, apart from `keys`, the same properties.
    pub fn differs_only_in(&self, other: &Note, keys: &[KeyChange]) -> bool {
        let is_other = |entry: &&Entry| !keys.iter().any(|change| change.key == entry.name());
        let [ours, theirs] = [self.entries(), other.entries()]
            .map(|all| all.iter().filter(is_other).map(|e| (&e.key, &e.value)));
        self.body() == other.body() && ours.eq(theirs)
    }

    /// Whether `result` holds the old properties plus the changes, in order, and the same body.
    pub(super) fn leads_to(&self, result: &Note, steps: &[Step], step_at: &[Option<&Change>]) -> bool {
        let holds = |change: &Change, node: &Node| match change {
            Change::Set(value) | Change::Overrule(value) => value.was_written_as(node),
            Change::Restore(source) => is_spelled_by(node, source),
            Change::Remove => false,
        };
        let mut found = result.entries().iter();
        let mut kept =
            self.entries().iter().zip(step_at).filter(|(_, change)| **change != Some(&Change::Remove));
        let mut added = steps.iter().filter(|step| step.index.is_none());
        kept.all(|(old, change)| {
            found.next().is_some_and(|new| {
                new.key == old.key && change.map_or_else(|| new.value == old.value, |c| holds(c, &new.value))
            })
        }) && added.all(|step| {
            found.next().is_some_and(|new| new.name() == step.key && holds(&step.change, &new.value))
        }) && found.next().is_none()
            && are_same(result.body(), self.body())
    }
}

fn are_same(left: &str, right: &str) -> bool {
    left.len() == right.len() && shared_beginning(left.as_bytes(), right.as_bytes()) == left.len()
}

pub(super) fn is_spelled_by(node: &Node, source: &str) -> bool {
    let alone = format!("key:{source}\n");
    Mapping::parse(&alone).is_ok_and(|mapping| matches!(&mapping.entries[..], [only] if only.value == *node))
}
