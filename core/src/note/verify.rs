//! Proves that an edit changed its keys and nothing else.

use super::edit::LocatedChange;
use super::{Change, KeyChange, Note};
use crate::base::text::shared_beginning;
use crate::note::yaml::{Entry, Mapping, Node};

impl Note<'_> {
    /// Whether both notes have the same body and, apart from `keys`, the same properties.
    pub fn differs_only_in(&self, other: &Note, keys: &[KeyChange]) -> bool {
        let is_other = |entry: &&Entry| !keys.iter().any(|change| change.key == entry.name());
        let [ours, theirs] = [self.entries(), other.entries()]
            .map(|all| all.iter().filter(is_other).map(|e| (&e.key, &e.value)));
        self.body() == other.body() && ours.eq(theirs)
    }

    /// Whether `result` holds the old properties plus the changes, in order, and the same body.
    pub(super) fn is_changed_into(
        &self,
        result: &Note,
        changes: &[LocatedChange],
        change_by_entry: &[Option<&Change>],
    ) -> bool {
        let holds = |change: &Change, node: &Node| match change {
            Change::Set(value) | Change::Overrule(value) => value.is_exactly(node),
            Change::Restore(source) => source_parses_to(source, node),
            Change::Remove => false,
        };
        let mut found = result.entries().iter();
        let mut kept = self
            .entries()
            .iter()
            .zip(change_by_entry)
            .filter(|(_, change)| **change != Some(&Change::Remove));
        let mut added = changes.iter().filter(|addition| addition.index.is_none());
        kept.all(|(old, change)| {
            found.next().is_some_and(|new| {
                new.key == old.key && change.map_or_else(|| new.value == old.value, |c| holds(c, &new.value))
            })
        }) && added.all(|addition| {
            found.next().is_some_and(|new| new.name() == addition.key && holds(&addition.change, &new.value))
        }) && found.next().is_none()
            && are_same(result.body(), self.body())
    }
}

/// Like `==`, which in wasm compares byte by byte and is slow on long bodies.
fn are_same(left: &str, right: &str) -> bool {
    left.len() == right.len() && shared_beginning(left.as_bytes(), right.as_bytes()) == left.len()
}

/// Whether `source`, written after a key's colon, has the value `node`.
pub(super) fn source_parses_to(source: &str, node: &Node) -> bool {
    let alone = format!("key:{source}\n");
    Mapping::parse(&alone).is_ok_and(|mapping| matches!(&mapping.entries[..], [only] if only.value == *node))
}
