//! Repairs a note in which a sync service has merged two devices' changes, so that PALEE's keys repeat.
//!
//! A "side" is one device's version: side 0 is the first occurrence of each repeated key, and side 1 the
//! second. The schedule is kept from the side with the later review, and the scores from the side with the
//! later assessment.

use std::collections::BTreeMap;

use super::versions::with_aliases;
use crate::base::calendar::{Day, Instant};
use crate::note::yaml::Node;
use crate::note::{FieldChange, Note};
use crate::topic::{Pillar, Schedule, Schema, TopicId, keys};

type ReviewRank = (Option<Day>, [Option<u64>; 2], Option<Day>, bool);
type AssessmentRank = (Option<Day>, Option<Instant>, Option<i64>);

/// A note that can be read again, and what was chosen on the way.
pub struct Resolved {
    pub text: String,
    pub changes: Vec<FieldChange>,
}

/// The keys that a note has more than once.
struct Repeats<'n, 'a> {
    note: &'n Note<'a>,
    /// For each such key, its indices in [`Note::entries`].
    indices: BTreeMap<&'n str, Vec<usize>>,
}

/// None if the note has no repeated keys, has another fault too, or repeats a value that only its author can
/// choose.
pub fn resolve_repeated_keys(text: &str) -> Option<Resolved> {
    let note = Note::parse_with_repeats(text).ok()?;
    let mut indices = BTreeMap::<_, Vec<_>>::new();
    note.entries()
        .iter()
        .enumerate()
        .for_each(|(index, entry)| indices.entry(entry.name()).or_default().push(index));
    indices.retain(|_, indices| indices.len() > 1);
    Schema::refuse_newer(&note).ok().filter(|()| !indices.is_empty())?;
    let repeats = Repeats { note: &note, indices };
    let (review_side, assessment_side) = (repeats.side_of_later_review(), repeats.side_of_later_assessment());

    let (mut dropped, mut changes) = (Vec::new(), Vec::new());
    for (&key, indices) in &repeats.indices {
        let value = |index: usize| &note.entries()[index].value;
        let all_agree = indices.iter().all(|&index| value(index) == value(indices[0]));
        let side = match key {
            _ if key == keys::ID || keys::SCHEDULE.contains(&key) => review_side,
            keys::MASTERY | keys::ASSESSED => assessment_side,
            _ if Pillar::ALL.iter().any(|pillar| pillar.key() == key) => {
                indices.iter().all(|&index| value(index).number().is_some()).then_some(assessment_side)?
            }
            _ if all_agree && (keys::is_reserved(key) || keys::shared().any(|ours| ours == key)) => 0,
            _ => return None,
        };
        let kept = indices[side.min(indices.len() - 1)];
        let is_words = |&index: &usize| value(index) != value(kept) && !is_figure(value(index));
        if key != keys::ID && indices.iter().any(is_words) {
            return None;
        }
        dropped.extend(indices.iter().filter(|&&index| index != kept));
        let old = indices.iter().map(|&index| value(index).describe()).collect::<Vec<_>>().join(" and ");
        changes.push(FieldChange { key: key.into(), old: Some(old), new: Some(value(kept).describe()) });
    }
    let text = note.drop_entries(&dropped).ok()?.patch.apply(text)?;
    let former_ids = repeats.indices.get(keys::ID).into_iter().flatten();
    let former_ids = former_ids.filter_map(|&index| note.entries()[index].value.text()).map(TopicId::new);
    Some(Resolved { text: with_aliases(&text, former_ids)?, changes })
}

/// Whether PALEE may have written the value: nothing, a number or a day.
fn is_figure(value: &Node) -> bool {
    let value = value.unlisted();
    value.is_blank()
        || value.number().is_some()
        || value.text_or_link().is_some_and(|text| Day::parse(&text).is_ok())
}

impl<'a> Repeats<'_, 'a> {
    fn value_on_side(&self, key: &str, side: usize) -> Option<&Node<'a>> {
        Some(&self.note.entries()[*self.indices.get(key)?.get(side)?].value)
    }

    /// The side that ranks highest. The first wins a tie.
    fn best_side<K: Ord>(&self, rank: impl Fn(usize) -> K) -> usize {
        let sides = self.indices.values().map(Vec::len).max().unwrap_or(1);
        (0..sides).rev().max_by_key(|&side| rank(side)).unwrap_or(0)
    }

    fn side_of_later_review(&self) -> usize {
        self.best_side(|side| review_rank(|key| self.value_on_side(key, side)))
    }

    fn side_of_later_assessment(&self) -> usize {
        self.best_side(|side| assessment_rank(|key| self.value_on_side(key, side)))
    }
}

/// Higher for the version with the later review. `value` gives its properties.
pub fn review_rank<'n, 'a: 'n>(value: impl Fn(&str) -> Option<&'n Node<'a>>) -> ReviewRank {
    let day = |key| Day::parse(value(key)?.unlisted().text()?).ok();
    let number = |key| value(key)?.unlisted().number();
    let counts = [keys::LAPSES, keys::REPETITION].map(|key| number(key).map(|count| count as u64));
    let was_reviewed = number(keys::EASE).is_some_and(|ease| ease != Schedule::FIRST_EASE);
    (day(keys::LAST_REVIEWED), counts, day(keys::DUE), was_reviewed)
}

pub fn assessment_rank<'n, 'a: 'n>(value: impl Fn(&str) -> Option<&'n Node<'a>>) -> AssessmentRank {
    let at = value(keys::ASSESSED).and_then(|node| node.unlisted().text());
    let mastery = value(keys::MASTERY).and_then(|node| node.unlisted().number()).map(|it| (it * 1e4) as i64);
    (at.and_then(|at| Day::parse(at).ok()), at.and_then(Instant::parse), mastery)
}
