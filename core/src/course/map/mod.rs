//! The map: which topics it shows, and how they connect. Where they stand on the page is the shell's work.

mod diagram;
mod focus;
mod neighbourhood;
mod request;

pub use diagram::{MapGroup, MapLink};
pub use focus::{MapFocus, Neighbours};
pub use request::MapRequest;

use serde::Serialize;
use tsify::Tsify;

use super::{CourseTopic, cycle_problems};
use crate::calendar::Day;
use crate::index::Curriculum;
use crate::problem::{Problem, Result};
use crate::study::TopicState;
use crate::text::{count, excerpt, grouped};
use neighbourhood::{fitting, frontier, nearest};

const SURROUNDING_TOPICS: usize = 40;

#[derive(Debug, Default, Serialize, Tsify)]
pub struct CourseMap {
    /// With no topics, it says what to do.
    pub summary: String,
    /// How many topics the scope has. `topics` may hold fewer.
    pub total: usize,
    pub counts: Vec<StateCount>,
    pub topics: Vec<CourseTopic>,
    pub groups: Vec<MapGroup>,
    pub links: Vec<MapLink>,
    /// Where to look first, as a place in `topics`.
    pub start: usize,
    /// The places of the topics that lie on a cycle.
    pub tangled: Vec<usize>,
    pub cycles: Vec<Problem>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct StateCount {
    pub state: TopicState,
    pub topics: usize,
}

impl CourseMap {
    pub fn of(request: &MapRequest, curriculum: &Curriculum, today: Day) -> Result<Self> {
        let members = request.members(curriculum)?;
        if members.is_empty() {
            let summary = match curriculum.topics() {
                [] => "There are no topics yet. Draft a roadmap from a folder of notes, or import one.",
                _ if request.surroundings => "Open a topic's note to see what it builds on and leads to.",
                _ => "No topic fits all of that.",
            };
            return Ok(Self { summary: summary.into(), ..Self::default() });
        }
        let states: Vec<_> = members.iter().map(|&topic| TopicState::of(curriculum, topic, today)).collect();
        let named =
            request.centre(curriculum).and_then(|centre| members.iter().position(|&topic| topic == centre));
        let graph = curriculum.graph().among(&members);
        let centre = named.unwrap_or_else(|| frontier(&states, &graph));
        let mut knot_of = vec![None; members.len()];
        let knots = graph.knots();
        for (number, knot) in knots.iter().enumerate() {
            knot.0.iter().for_each(|&member| knot_of[member] = Some(number));
        }
        let (shown, diagram) = match request.surroundings {
            true => fitting(&graph, &knot_of, (0..members.len()).take(SURROUNDING_TOPICS).collect()),
            false => fitting(&graph, &knot_of, nearest(&graph, centre)),
        };
        let topic = |place: usize| &curriculum.topics()[members[place]];
        let summary = match shown.len() < members.len() {
            true => format!(
                "{} of {} topics, around {}",
                shown.len(),
                grouped(members.len()),
                excerpt(&topic(centre).title)
            ),
            false => count(members.len(), "topic"),
        };
        Ok(Self {
            summary,
            total: members.len(),
            counts: counts(&states),
            topics: shown.iter().map(|&place| CourseTopic::of(curriculum, members[place], today)).collect(),
            groups: diagram.groups,
            links: diagram.links,
            start: shown.binary_search(&centre).unwrap_or(0),
            tangled: (0..shown.len()).filter(|&at| knot_of[shown[at]].is_some()).collect(),
            cycles: cycle_problems(curriculum, &members, &graph),
        })
    }
}

/// In the order of a legend. Paused and archived topics are only counted if there are any.
fn counts(states: &[TopicState]) -> Vec<StateCount> {
    use TopicState::*;
    let count = |state| StateCount { state, topics: states.iter().filter(|own| **own == state).count() };
    let counts = [Mastered, Due, InProgress, Ready, Locked, Paused, Archived].map(count);
    counts.into_iter().filter(|count| count.topics > 0 || !count.state.is_set_aside()).collect()
}
