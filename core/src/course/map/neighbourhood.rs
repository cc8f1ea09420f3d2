//! The part of a course that a map draws when the whole would be too much.

use super::diagram::Diagram;
use crate::base::order::Order;
use crate::graph::Graph;
use crate::index::TopicState;

/// Beyond these, a map is neither readable nor quick.
const MOST_TOPICS: usize = 250;
const MOST_LINE_SEGMENTS: usize = 700;

/// The topic to centre on: one that can be studied now, if possible one that unlocks others and is under way.
pub fn starting_topic(states: &[TopicState], graph: &Graph) -> usize {
    let unlocks = graph.reversed();
    let rank = |&topic: &usize| {
        let is_open = matches!(states[topic], TopicState::InProgress | TopicState::Ready);
        (!is_open, unlocks.needs(topic).is_empty(), states[topic] != TopicState::InProgress)
    };
    (0..states.len()).min_by_key(rank).unwrap_or(0)
}

/// The topics connected with `centre`, the nearest first, then those that are numbered close to it.
pub fn nearest(graph: &Graph, centre: usize) -> Vec<usize> {
    let unlocks = graph.reversed();
    let both_ways = Graph::new(
        (0..graph.len()).map(|topic| [graph.needs(topic), unlocks.needs(topic)].concat()).collect(),
    );
    let mut nearest = both_ways.reach(&[centre], |_| true);
    nearest.truncate(MOST_TOPICS);
    let window = centre.saturating_sub(MOST_TOPICS)..graph.len().min(centre + MOST_TOPICS);
    let mut others: Vec<_> = window.filter(|topic| !nearest.contains(topic)).collect();
    others.order_by_key(|topic| topic.abs_diff(centre));
    nearest.into_iter().chain(others).take(MOST_TOPICS).collect()
}

/// As many of `nearest` as can be drawn clearly, in ascending order, and their diagram.
pub fn largest_drawable(
    graph: &Graph,
    cyclic_group_of: &[Option<usize>],
    mut nearest: Vec<usize>,
) -> (Vec<usize>, Diagram) {
    loop {
        let mut shown = nearest.clone();
        shown.order();
        let cyclic_groups: Vec<_> = shown.iter().map(|&topic| cyclic_group_of[topic]).collect();
        let diagram = Diagram::of(&graph.subgraph(&shown), &cyclic_groups);
        if diagram.line_segments() <= MOST_LINE_SEGMENTS {
            return (shown, diagram);
        }
        nearest.truncate(nearest.len() * 2 / 3);
    }
}
