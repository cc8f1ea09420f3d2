//! What a drawing needs of a graph without cycles: layers, and only the edges that no others imply.

use super::Graph;
use crate::base::order::Order;

impl Graph {
    /// The transitive reduction: where A needs B and B needs C, an edge from A to C is dropped. It keeps a
    /// bit for each pair of topics, so it is only for the few hundred that a map shows.
    pub fn without_implied_edges(&self) -> Self {
        let words = self.len().div_ceil(64);
        let mut builds_on = vec![Vec::<u64>::new(); self.len()];
        let mut kept = vec![Vec::new(); self.len()];
        for topic in self.study_order() {
            let mut bits = vec![0; words];
            for &needed in self.needs(topic) {
                bits.iter_mut().zip(&builds_on[needed]).for_each(|(own, theirs)| *own |= theirs);
            }
            let is_implied = |needed: usize| bits[needed / 64] >> (needed % 64) & 1 == 1;
            kept[topic] = self.needs(topic).iter().copied().filter(|&needed| !is_implied(needed)).collect();
            kept[topic].order();
            kept[topic].iter().for_each(|needed| bits[needed / 64] |= 1 << (needed % 64));
            builds_on[topic] = bits;
        }
        Self::new(kept)
    }

    /// Each topic's layer: 0 if it needs nothing, else one more than the highest layer among those it needs.
    pub fn layers(&self) -> Vec<usize> {
        let mut layers = vec![0; self.len()];
        for topic in self.study_order() {
            layers[topic] = self.needs(topic).iter().map(|&needed| layers[needed] + 1).max().unwrap_or(0);
        }
        layers
    }
}
