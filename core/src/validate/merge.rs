//! Untangles PALEE keys that a sync service has merged from two devices into one note.

use std::collections::BTreeMap;

use crate::calendar::{Day, Instant};
use crate::note::{Change, FieldChange, Note};
use crate::topic::{Pillar, Schedule, Schema, TopicId, aliases_in, keys};
use crate::yaml::{Node, Value};

pub struct Untangled {
    pub text: String,
    pub changes: Vec<FieldChange>,
}

/// The places of each repeated key. A key's first place is from one side of the merge, its second from the other.
struct Repeats<'n, 'a> {
    note: &'n Note<'a>,
    places: BTreeMap<&'n str, Vec<usize>>,
}

/// None unless repeated keys are the note's only fault, and choosing between them is PALEE's business.
pub fn untangle(text: &str) -> Option<Untangled> {
    let note = Note::parse_with_repeats(text).ok()?;
    let mut places = BTreeMap::<_, Vec<_>>::new();
    note.entries()
        .iter()
        .enumerate()
        .for_each(|(place, entry)| places.entry(entry.name()).or_default().push(place));
    places.retain(|_, places| places.len() > 1);
    Schema::refuse_newer(&note).ok().filter(|()| !places.is_empty())?;
    let repeats = Repeats { note: &note, places };
    let (review, assessment) = (repeats.later_review(), repeats.later_assessment());

    let (mut dropped, mut changes) = (Vec::new(), Vec::new());
    for (&key, places) in &repeats.places {
        let value = |place: usize| &note.entries()[place].value;
        let all_agree = places.iter().all(|&place| value(place) == value(places[0]));
        let side = match key {
            _ if key == keys::ID || keys::SCHEDULE.contains(&key) => review,
            keys::MASTERY | keys::ASSESSED => assessment,
            _ if Pillar::ALL.iter().any(|pillar| pillar.key() == key) => {
                places.iter().all(|&place| value(place).number().is_some()).then_some(assessment)?
            }
            _ if all_agree && (keys::is_reserved(key) || keys::shared().any(|ours| ours == key)) => 0,
            _ => return None,
        };
        let kept = places[side.min(places.len() - 1)];
        dropped.extend(places.iter().filter(|&&place| place != kept));
        let old = places.iter().map(|&place| value(place).describe()).collect::<Vec<_>>().join(" and ");
        changes.push(FieldChange { key: key.into(), old: Some(old), new: Some(value(kept).describe()) });
    }
    let text = note.drop_entries(&dropped).ok()?.patch.apply(text)?;
    let former_ids = repeats.places.get(keys::ID).into_iter().flatten();
    let former_ids = former_ids.filter_map(|&place| note.entries()[place].value.text()).map(TopicId::new);
    Some(Untangled { text: with_aliases(&text, former_ids)?, changes })
}

/// Where two devices adopted the note, prerequisites may name it by either id.
fn with_aliases(text: &str, ids: impl Iterator<Item = TopicId>) -> Option<String> {
    let note = Note::parse(text).ok()?;
    let (own, mut aliases) = (TopicId::of(&note).ok()??, aliases_in(&note));
    let known = aliases.len();
    aliases.extend(ids.filter(|id| *id != own));
    let changes = (aliases.len() > known).then(|| (keys::ALIASES, Change::Set(Value::texts(aliases))));
    note.edit(changes).ok()?.patch.apply(text)
}

impl<'a> Repeats<'_, 'a> {
    fn on_side(&self, key: &str, side: usize) -> Option<&Node<'a>> {
        Some(&self.note.entries()[*self.places.get(key)?.get(side)?].value)
    }

    fn best_side<K: Ord>(&self, rank: impl Fn(usize) -> K) -> usize {
        let sides = self.places.values().map(Vec::len).max().unwrap_or(1);
        (0..sides).rev().max_by_key(|&side| rank(side)).unwrap_or(0)
    }

    fn later_review(&self) -> usize {
        let day = |key, side| Day::parse(self.on_side(key, side)?.text()?).ok();
        let number = |key, side| self.on_side(key, side).and_then(Node::number);
        self.best_side(|side| {
            let counts =
                [keys::LAPSES, keys::REPETITION].map(|key| number(key, side).map(|count| count as u64));
            let was_reviewed = number(keys::EASE, side).is_some_and(|ease| ease != Schedule::FIRST_EASE);
            (day(keys::LAST_REVIEWED, side), counts, day(keys::DUE, side), was_reviewed)
        })
    }

    fn later_assessment(&self) -> usize {
        self.best_side(|side| {
            let at = self.on_side(keys::ASSESSED, side).and_then(Node::text);
            let mastery =
                self.on_side(keys::MASTERY, side).and_then(Node::number).map(|score| (score * 1e4) as i64);
            (at.and_then(|at| Day::parse(at).ok()), at.and_then(Instant::parse), mastery)
        })
    }
}
