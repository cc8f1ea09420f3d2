//! Finds cycles of prerequisites, each as a path.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Graph;
use crate::sorting::Arrange;
use crate::text::{count, excerpt};

/// A tangle can hold exponentially many cycles, and mending a few usually undoes the rest.
const CYCLES_PER_KNOT: usize = 20;

/// Topics that all need each other, in ascending order. Every cycle lies within one knot.
#[derive(Debug, PartialEq)]
pub struct Knot(pub Vec<usize>);

#[derive(Clone, Copy)]
enum Colour {
    /// Not reached yet.
    White,
    /// Reached, and its knot is still open. Holds its place among such topics.
    Grey(usize),
    Black,
}

impl Graph {
    /// A three-colour depth-first search on a stack of its own, which merges the loops that it closes.
    pub fn knots(&self) -> Vec<Knot> {
        let mut colour = vec![Colour::White; self.len()];
        let (mut grey, mut knot_starts, mut knots) = (Vec::new(), Vec::new(), Vec::new());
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
                    knot_starts.push(grey.len());
                    grey.push(topic);
                    path.push((topic, self.needs(topic).iter()));
                }
                Some((_, Colour::Grey(place))) => {
                    while knot_starts.pop_if(|start| *start > place).is_some() {}
                }
                Some((_, Colour::Black)) => {}
                None => {
                    let Some((topic, _)) = path.pop() else { break };
                    let Some(start) = knot_starts.pop_if(|start| grey[*start] == topic) else { continue };
                    grey[start..].iter().for_each(|&member| colour[member] = Colour::Black);
                    if grey.len() - start > 1 || self.needs(topic).contains(&topic) {
                        grey[start..].arrange();
                        knots.push(Knot(grey[start..].to_vec()));
                    }
                    grey.truncate(start);
                }
            }
        }
        knots.arrange_by_key(|knot| knot.0[0]);
        knots
    }

    /// Shortest cycles that between them use each edge leaving the `wanted` topics of a knot.
    /// In a cycle each topic needs the next, and the last needs the first.
    pub fn cycles_in(&self, knot: &Knot, wanted: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let in_knot = |topic| knot.0.binary_search(&topic).is_ok();
        let mut covered = HashSet::new();
        let mut cycles = Vec::new();
        for &topic in knot.0.iter().filter(|&&topic| wanted(topic)) {
            for &needed in self.needs(topic) {
                if cycles.len() == CYCLES_PER_KNOT {
                    return cycles;
                }
                if !in_knot(needed) || covered.contains(&(topic, needed)) {
                    continue;
                }
                let Some(mut cycle) = self.shortest_path(needed, topic, in_knot) else { continue };
                cycle.rotate_right(1);
                covered.extend(cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)));
                cycles.push(cycle);
            }
        }
        cycles
    }

    /// From `from` to `to`, both included, along prerequisites that are `allowed`.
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
    let around = match cycle.len() {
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
    format!("{around} → {}", names(&cycle[..1]))
}
