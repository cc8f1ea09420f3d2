//! Walks the graph: what a topic leads to, and an order in which to study.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::Graph;
use crate::sorting::Arrange;

impl Graph {
    /// `from` and all that it needs, directly or not, nearest first. The walk stops at what is not `allowed`.
    pub fn reach(&self, from: &[usize], allowed: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut is_reached = vec![false; self.len()];
        let mut is_new = |topic: usize| !std::mem::replace(&mut is_reached[topic], true);
        let mut reached: Vec<_> = from.iter().copied().filter(|&topic| is_new(topic)).collect();
        let mut next = 0;
        while let Some(&topic) = reached.get(next) {
            reached.extend(self.needs(topic).iter().filter(|&&needed| allowed(needed) && is_new(needed)));
            next += 1;
        }
        reached
    }

    /// The graph among `topics` alone, each numbered by its place there.
    pub fn among(&self, topics: &[usize]) -> Self {
        let places: HashMap<_, _> = topics.iter().copied().zip(0..).collect();
        let needs =
            |&topic: &usize| self.needs(topic).iter().filter_map(|n| places.get(n).copied()).collect();
        Self::new(topics.iter().map(needs).collect())
    }

    /// Every topic after those that it needs, as far as cycles allow, and otherwise by its number.
    pub fn study_order(&self) -> Vec<usize> {
        let (untangled, _) = self.untangled(|_, _| 0);
        let needed_by = untangled.reversed();
        let mut waiting: Vec<_> = untangled.needs.iter().map(Vec::len).collect();
        let mut ready: BinaryHeap<_> = (0..self.len()).filter(|&t| waiting[t] == 0).map(Reverse).collect();
        let mut order = Vec::with_capacity(self.len());
        while let Some(Reverse(topic)) = ready.pop() {
            order.push(topic);
            for &dependent in needed_by.needs(topic) {
                waiting[dependent] -= 1;
                ready.extend((waiting[dependent] == 0).then_some(Reverse(dependent)));
            }
        }
        order
    }

    /// The graph without cycles, and the edges `(topic, needed)` that it cost. The lightest go first.
    pub fn untangled(&self, weight: impl Fn(usize, usize) -> u64) -> (Self, Vec<(usize, usize)>) {
        let mut cut = Vec::new();
        for knot in self.knots() {
            let inner = self.among(&knot.0);
            let edges = inner.cut(|topic, needed| weight(knot.0[topic], knot.0[needed]));
            cut.extend(edges.into_iter().map(|(topic, needed)| (knot.0[topic], knot.0[needed])));
        }
        cut.arrange();
        let kept = |topic| {
            let needs = self.needs(topic).iter().copied();
            needs.filter(|&needed| cut.binary_search(&(topic, needed)).is_err()).collect()
        };
        (Self::new((0..self.len()).map(kept).collect()), cut)
    }

    /// Places the topic that waits for the least, again and again, and cuts what it was still waiting for.
    fn cut(&self, weight: impl Fn(usize, usize) -> u64) -> Vec<(usize, usize)> {
        let weight = |topic, needed| weight(topic, needed) + 1;
        let load = |topic| self.needs(topic).iter().map(|&needed| weight(topic, needed)).sum();
        let mut waiting: Vec<u64> = (0..self.len()).map(load).collect();
        let mut queue: BinaryHeap<_> = waiting.iter().copied().zip(0..self.len()).map(Reverse).collect();
        let (needed_by, mut is_placed, mut cut) = (self.reversed(), vec![false; self.len()], Vec::new());
        while let Some(Reverse((_, topic))) = queue.pop() {
            if is_placed[topic] {
                continue;
            }
            cut.extend(self.needs(topic).iter().filter(|&&n| !is_placed[n]).map(|&needed| (topic, needed)));
            is_placed[topic] = true;
            for &dependent in needed_by.needs(topic).iter().filter(|&&dependent| !is_placed[dependent]) {
                waiting[dependent] -= weight(dependent, topic);
                queue.push(Reverse((waiting[dependent], dependent)));
            }
        }
        cut
    }
}
