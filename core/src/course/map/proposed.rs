//! The map of a course whose notes need not be topics yet.

use super::neighbourhood::{largest_drawable, nearest};
use super::{CourseMap, counts};
use crate::course::CourseTopic;
use crate::graph::Graph;

impl CourseMap {
    /// `graph` is that of `topics`. Of too many, those around the first are shown.
    pub fn proposed(topics: Vec<CourseTopic>, graph: &Graph) -> Self {
        if topics.is_empty() {
            return Self::default();
        }
        let (shown, diagram) = largest_drawable(graph, &vec![None; topics.len()], nearest(graph, 0));
        Self {
            total: topics.len(),
            counts: counts(&topics.iter().map(|topic| (topic.state, topic.mastery)).collect::<Vec<_>>()),
            topics: shown.iter().map(|&place| topics[place].clone()).collect(),
            groups: diagram.groups,
            links: diagram.links,
            ..Self::default()
        }
    }
}
