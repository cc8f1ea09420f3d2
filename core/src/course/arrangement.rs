//! What the learner does to a roadmap in its preview: leaves topics out, moves them, or lifts the locks.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use tsify::Tsify;

use super::roadmap_yaml::{Ground, RoadmapYaml, YamlEntry, YamlPrerequisite};
use crate::graph::Graph;

/// Topics go by their ids, so the choices outlast a change to the plan.
#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Arrangement {
    pub unticked: Vec<String>,
    /// In the order in which they were made: an id, and by how many places it went down.
    pub moves: Vec<(String, i32)>,
    /// The order alone is kept, and no topic gains a prerequisite.
    pub order_only: bool,
}

impl Arrangement {
    pub fn changes_nothing(&self) -> bool {
        self.unticked.is_empty() && self.moves.is_empty() && !self.order_only
    }

    /// Gives the entries that were left out, each with its place among all.
    pub fn apply(&self, roadmap: &mut RoadmapYaml) -> Vec<(usize, YamlEntry)> {
        if self.order_only {
            for needs in roadmap.entries.iter_mut().flat_map(|entry| &mut entry.needs) {
                needs.retain(|need| need.ground == Ground::Note);
            }
        }
        if !self.moves.is_empty() {
            self.reorder(&mut roadmap.entries);
        }
        if self.unticked.is_empty() { Vec::new() } else { self.leave_out(&mut roadmap.entries) }
    }

    /// A prerequisite that came from the order stays with its place, and any other goes with its topic.
    fn reorder(&self, entries: &mut Vec<YamlEntry>) {
        let old_places = places_of(entries);
        let by_order = |entry: &mut YamlEntry| match &mut entry.needs {
            Some(needs) => needs
                .extract_if(.., |need| need.ground == Ground::Order)
                .map(|need| old_places[&need.name])
                .collect(),
            None => Vec::new(),
        };
        let follows: Vec<Vec<usize>> = entries.iter_mut().map(by_order).collect();
        for (id, by) in &self.moves {
            if let Some(from) = entries.iter().position(|entry| entry.id.as_str() == id) {
                let entry = entries.remove(from);
                entries.insert(from.saturating_add_signed(*by as isize).min(entries.len()), entry);
            }
        }
        let places = places_of(entries);
        let stated = |entry: &YamlEntry| {
            Vec::from_iter(entry.needs.iter().flatten().filter_map(|need| places.get(&need.name).copied()))
        };
        let stated: Vec<_> = entries.iter().map(stated).collect();
        let all = Graph::new(
            stated.iter().zip(&follows).map(|(stated, follows)| [&stated[..], follows].concat()).collect(),
        );
        let weight: &dyn Fn(usize, usize) -> u64 =
            &|topic, needed| u64::from(stated[topic].contains(&needed)) << 32;
        let (acyclic, _) = all.without_cycles(weight);
        for (place, follows) in follows.iter().enumerate() {
            for before in follows
                .iter()
                .filter(|before| acyclic.needs(place).contains(before) && !stated[place].contains(before))
            {
                let need = YamlPrerequisite::by_order(&entries[*before]);
                entries[place].needs.get_or_insert_default().push(need);
            }
        }
    }

    /// What needed a topic that is left out needs what that one did.
    fn leave_out(&self, entries: &mut Vec<YamlEntry>) -> Vec<(usize, YamlEntry)> {
        let unticked: HashSet<_> = self.unticked.iter().map(String::as_str).collect();
        let (mut left_out, mut places) = (Vec::new(), HashMap::<String, usize>::new());
        for (place, entry) in std::mem::take(entries).into_iter().enumerate() {
            if unticked.contains(entry.id.as_str()) {
                places.insert(entry.id.to_string(), left_out.len());
                left_out.push((place, entry));
            } else {
                entries.push(entry);
            }
        }
        for entry in entries {
            let Some(needs) = &mut entry.needs else { continue };
            let mut pending: Vec<_> = needs.drain(..).rev().collect();
            let mut seen = HashSet::from([entry.id.to_string()]);
            while let Some(need) = pending.pop() {
                match places.get(&need.name) {
                    _ if !seen.insert(need.name.clone()) => {}
                    Some(&place) => pending.extend(left_out[place].1.needs.iter().flatten().rev().cloned()),
                    None => needs.push(need),
                }
            }
        }
        left_out
    }
}

fn places_of(entries: &[YamlEntry]) -> HashMap<String, usize> {
    entries.iter().map(|entry| entry.id.to_string()).zip(0..).collect()
}
