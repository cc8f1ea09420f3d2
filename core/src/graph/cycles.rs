//! Finds cycles of prerequisites, each as a path.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Graph;
use crate::base::order::Order;
use crate::base::text::{count, excerpt};

/// A group can hold exponentially many cycles, and mending a few usually removes the rest.
const CYCLES_PER_GROUP: usize = 20;

/// Topics that all need each other, directly or not: a strongly connected component that holds a cycle. Every
/// cycle lies within one such group.
#[derive(Debug, PartialEq)]
pub struct CyclicGroup {
    /// In ascending order.
    pub topics: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Colour {
    /// Not reached yet.
    White,
    /// Reached, but more topics may still join its group. Holds its index in the stack of grey topics.
    Grey(usize),
    /// Its group is complete.
    Black,
}

impl Graph {
    /// Every cyclic group, ordered by its first topic.
    ///
    /// A three-colour depth-first search, path-based as in Gabow's algorithm: each topic starts a group of
    /// its own, and an edge back to a grey topic merges all groups since that topic.
    pub fn cyclic_groups(&self) -> Vec<CyclicGroup> {
        let mut colour = vec![Colour::White; self.len()];
        let (mut grey, mut group_starts, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        // In place of recursion: each topic on the current path, with the edges that it has yet to follow.
        let mut path: Vec<(usize, std::slice::Iter<usize>)> = Vec::new();
        let mut roots = 0..self.len();
        loop {
            let next = match path.last_mut() {
                Some((_, unexplored)) => unexplored.next().copied(),
                None => roots.next(),
            };
            match next.map(|topic| (topic, colour[topic])) {
                Some((topic, Colour::White)) => {
                    colour[topic] = Colour::Grey(grey.len());
                    group_starts.push(grey.len());
                    grey.push(topic);
                    path.push((topic, self.needs(topic).iter()));
                }
                Some((_, Colour::Grey(index))) => {
                    while group_starts.pop_if(|start| *start > index).is_some() {}
                }
                Some((_, Colour::Black)) => {}
                None => {
                    let Some((topic, _)) = path.pop() else { break };
                    let Some(start) = group_starts.pop_if(|start| grey[*start] == topic) else { continue };
                    grey[start..].iter().for_each(|&member| colour[member] = Colour::Black);
                    if grey.len() - start > 1 || self.needs(topic).contains(&topic) {
                        grey[start..].order();
                        groups.push(CyclicGroup { topics: grey[start..].to_vec() });
                    }
                    grey.truncate(start);
                }
            }
        }
        groups.order_by_key(|group| group.topics[0]);
        groups
    }

    /// Short cycles that together use every edge from a `wanted` topic to another of its group, up to a
    /// limit.
    /// In a cycle each topic needs the next, and the last needs the first.
    pub fn cycles_in(&self, group: &CyclicGroup, wanted: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let in_group = |topic| group.topics.binary_search(&topic).is_ok();
        let mut covered = HashSet::new();
        let mut cycles = Vec::new();
        for &topic in group.topics.iter().filter(|&&topic| wanted(topic)) {
            for &needed in self.needs(topic) {
                if cycles.len() == CYCLES_PER_GROUP {
                    return cycles;
                }
                if !in_group(needed) || covered.contains(&(topic, needed)) {
                    continue;
                }
                let Some(mut cycle) = self.shortest_path(needed, topic, in_group) else { continue };
                cycle.rotate_right(1);
                covered.extend(cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)));
                cycles.push(cycle);
            }
        }
        cycles
    }

    /// The topics from `from` to `to`, both included, passing only through topics that are `allowed`.
    pub fn shortest_path(
        &self,
        from: usize,
        to: usize,
        allowed: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let mut reached_from = HashMap::from([(from, from)]);
        let mut queue = VecDeque::from([from]);
        while !reached_from.contains_key(&to) {
            let topic = queue.pop_front()?;
            for &needed in self.needs(topic).iter().filter(|&&needed| allowed(needed)) {
                reached_from.entry(needed).or_insert_with(|| {
                    queue.push_back(needed);
                    topic
                });
            }
        }
        let mut path: Vec<_> =
            std::iter::successors(Some(to), |&at| (at != from).then(|| reached_from[&at])).collect();
        path.reverse();
        Some(path)
    }
}

/// `A → B → A`, with the middle of a long cycle left out.
pub fn describe_cycle<'a>(cycle: &[usize], name: impl Fn(usize) -> &'a str) -> String {
    let names =
        |topics: &[usize]| topics.iter().map(|&topic| excerpt(name(topic))).collect::<Vec<_>>().join(" → ");
    let chain = match cycle.len() {
        ..=12 => names(cycle),
        length => {
            format!(
                "{} → … {} … → {}",
                names(&cycle[..5]),
                count(length - 8, "more topic"),
                names(&cycle[length - 3..])
            )
        }
    };
    format!("{chain} → {}", names(&cycle[..1]))
}
