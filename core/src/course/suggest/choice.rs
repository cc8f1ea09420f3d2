//! Keeps those suggestions that close no cycle and that no other prerequisites imply.

use super::Need;
use crate::base::order::Order;
use crate::graph::Graph;

/// A prerequisite that is there already outweighs any number of suggestions.
const FIXED: u64 = 1 << 44;
/// How many topics one pass over the graph looks for, in words of 64 bits. It bounds the memory.
const WORDS_PER_PASS: usize = 16;

/// `wanted` has the suggestions of each topic of `fixed`, none of which is in `fixed` itself.
pub fn admit(fixed: &Graph, wanted: &mut [Vec<Need>]) {
    let weight = |topic: usize, needed| {
        wanted[topic].iter().find(|it| it.needs == needed).map_or(FIXED, |it| (it.score as u64).pow(3))
    };
    let (_, cut) = with(fixed, wanted).without_cycles(weight);
    for (topic, needed) in cut {
        wanted[topic].retain(|it| it.needs != needed);
    }
    // Where `fixed` has cycles of its own, the cut may have spared a suggestion that joins one.
    for group in with(fixed, wanted).cyclic_groups() {
        let mut members = group.topics;
        members.order();
        members
            .iter()
            .for_each(|&topic| wanted[topic].retain(|it| members.binary_search(&it.needs).is_err()));
    }
    drop_implied(&with(fixed, wanted), wanted);
}

pub fn with(fixed: &Graph, wanted: &[Vec<Need>]) -> Graph {
    let needs = |topic: usize| {
        fixed.needs(topic).iter().copied().chain(wanted[topic].iter().map(|it| it.needs)).collect()
    };
    Graph::new((0..fixed.len()).map(needs).collect())
}

/// A suggestion is implied if another of the topic's prerequisites builds on it.
fn drop_implied(graph: &Graph, wanted: &mut [Vec<Need>]) {
    let order = graph.study_order();
    let mut is_sought = vec![false; graph.len()];
    let doubtful = wanted.iter().flatten().filter(|it| graph.needs(it.note).len() > 1);
    doubtful.for_each(|it| is_sought[it.needs] = true);
    let sought: Vec<_> = (0..order.len()).filter(|&place| is_sought[order[place]]).collect();
    for places in sought.chunks(WORDS_PER_PASS * 64) {
        let mut bit_of = vec![None; graph.len()];
        for (bit, &place) in places.iter().enumerate() {
            bit_of[order[place]] = Some((bit / 64, 1_u64 << (bit % 64)));
        }
        let mut builds_on = vec![[0_u64; WORDS_PER_PASS]; graph.len()];
        for &topic in &order[places[0]..] {
            let mut bits = [0; WORDS_PER_PASS];
            for &needed in graph.needs(topic) {
                bits.iter_mut().zip(&builds_on[needed]).for_each(|(own, theirs)| *own |= theirs);
            }
            wanted[topic].retain(|it| bit_of[it.needs].is_none_or(|(word, bit)| bits[word] & bit == 0));
            graph
                .needs(topic)
                .iter()
                .filter_map(|&needed| bit_of[needed])
                .for_each(|(word, bit)| bits[word] |= bit);
            builds_on[topic] = bits;
        }
    }
}
