//! Walks the graph: what a topic leads to, and an order in which to study.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::Graph;
use crate::base::order::Order;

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

    /// The subgraph of `topics`, in which each is numbered by its index in `topics`.
    pub fn subgraph(&self, topics: &[usize]) -> Self {
        let new_numbers: HashMap<_, _> = topics.iter().copied().zip(0..).collect();
        let needs =
            |&topic: &usize| self.needs(topic).iter().filter_map(|n| new_numbers.get(n).copied()).collect();
        Self::new(topics.iter().map(needs).collect())
    }

    /// Every topic after those that it needs, as far as cycles allow, and otherwise by its number.
    pub fn study_order(&self) -> Vec<usize> {
        let (acyclic, _) = self.without_cycles(|_, _| 0);
        let needed_by = acyclic.reversed();
        let mut waiting: Vec<_> = acyclic.needs.iter().map(Vec::len).collect();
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

    /// The graph without cycles, and the sorted edges `(topic, needed)` that were cut to get it. Edges of low
    /// `weight` are the first to be cut.
    pub fn without_cycles(&self, weight: impl Fn(usize, usize) -> u64) -> (Self, Vec<(usize, usize)>) {
        let mut cut = Vec::new();
        for group in self.cyclic_groups() {
            let inner = self.subgraph(&group.topics);
            let edges = inner.edges_to_cut(|topic, needed| weight(group.topics[topic], group.topics[needed]));
            cut.extend(edges.into_iter().map(|(topic, needed)| (group.topics[topic], group.topics[needed])));
        }
        cut.order();
        let kept = |topic| {
            let needs = self.needs(topic).iter().copied();
            needs.filter(|&needed| cut.binary_search(&(topic, needed)).is_err()).collect()
        };
        (Self::new((0..self.len()).map(kept).collect()), cut)
    }

    /// Orders the topics greedily: next comes the one whose edges to unplaced topics weigh least. Those edges
    /// are cut, so that all the others point back along the order.
    fn edges_to_cut(&self, weight: impl Fn(usize, usize) -> u64) -> Vec<(usize, usize)> {
        // Plus one, so that where all weights are 0 the fewest edges are cut.
        let weight = |topic, needed| weight(topic, needed) + 1;
        let total_weight = |topic| self.needs(topic).iter().map(|&needed| weight(topic, needed)).sum();
        let mut waiting: Vec<u64> = (0..self.len()).map(total_weight).collect();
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
