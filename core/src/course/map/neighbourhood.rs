//! The part of a course that a map draws when the whole would be too much.

use super::diagram::Diagram;
use crate::graph::Graph;
use crate::sorting::Arrange;
use crate::study::TopicState;

/// Beyond these, a map is neither readable nor quick.
const MOST_TOPICS: usize = 250;
const MOST_INTRICACY: usize = 700;

/// Where the learner stands: the first topic under way that leads on, else the first that can be started.
pub fn frontier(states: &[TopicState], graph: &Graph) -> usize {
    let unlocks = graph.reversed();
    let rank = |&place: &usize| {
        let is_open = matches!(states[place], TopicState::InProgress | TopicState::Ready);
        (!is_open, unlocks.needs(place).is_empty(), states[place] != TopicState::InProgress)
    };
    (0..states.len()).min_by_key(rank).unwrap_or(0)
}

/// Those connected with `centre`, the nearest first, then those that stand near it in the course.
pub fn nearest(graph: &Graph, centre: usize) -> Vec<usize> {
    let unlocks = graph.reversed();
    let both_ways = Graph::new(
        (0..graph.len()).map(|topic| [graph.needs(topic), unlocks.needs(topic)].concat()).collect(),
    );
    let mut nearest = both_ways.reach(&[centre], |_| true);
    nearest.truncate(MOST_TOPICS);
    let window = centre.saturating_sub(MOST_TOPICS)..graph.len().min(centre + MOST_TOPICS);
    let mut others: Vec<_> = window.filter(|topic| !nearest.contains(topic)).collect();
    others.arrange_by_key(|topic| topic.abs_diff(centre));
    nearest.into_iter().chain(others).take(MOST_TOPICS).collect()
}

/// As many of `nearest` as can be drawn clearly, ascending, and their diagram.
pub fn fitting(graph: &Graph, knot_of: &[Option<usize>], mut nearest: Vec<usize>) -> (Vec<usize>, Diagram) {
    loop {
        let mut shown = nearest.clone();
        shown.arrange();
        let knots: Vec<_> = shown.iter().map(|&topic| knot_of[topic]).collect();
        let diagram = Diagram::of(&graph.among(&shown), &knots);
        if diagram.intricacy() <= MOST_INTRICACY {
            return (shown, diagram);
        }
        nearest.truncate(nearest.len() * 2 / 3);
    }
}
