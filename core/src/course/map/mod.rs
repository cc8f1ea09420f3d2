//! The map: which topics it shows, and how they connect. Where they stand on the page is the shell's work.

mod diagram;
mod fading;
mod focus;
mod lookup;
mod neighbourhood;
mod proposed;
mod request;

pub use diagram::{MapGroup, MapLink};
pub use fading::{Fading, fading};
pub use focus::MapFocus;
pub use lookup::{MapMatches, MapRecall, map, map_focus, search_map};
pub use request::MapRequest;

use serde::Serialize;
use tsify::Tsify;

use super::{CourseTopic, cycle_problems};
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, excerpt, grouped};
use crate::base::wording::NONE_SELECTED;
use crate::index::standing::Standings;
use crate::index::{Scope, TopicState};
use crate::topic::Score;
use crate::vault::Pacer;
use neighbourhood::{largest_drawable, nearest, starting_topic};

const SURROUNDING_TOPICS: usize = 40;

#[derive(Debug, Default, Serialize, Tsify)]
pub struct CourseMap {
    /// With no topics, it says what to do.
    pub summary: String,
    /// How many topics the scope has, with its guests. `topics` may hold fewer.
    pub total: usize,
    pub counts: Vec<StateCount>,
    pub topics: Vec<CourseTopic>,
    /// For each of `topics`. None until it is started.
    pub recall: Vec<Option<MapRecall>>,
    pub groups: Vec<MapGroup>,
    pub links: Vec<MapLink>,
    /// The topic to show first, as an index into `topics`.
    pub start: usize,
    /// The indices in `topics` of those that lie on a cycle.
    #[serde(rename = "tangled")]
    pub on_cycle: Vec<usize>,
    pub cycles: Vec<Problem>,
    /// The indices in `topics` of those that were brought in from outside the scope.
    pub guests: Vec<usize>,
    /// The scopes of the running exams, to be given when a topic is selected.
    pub exams: Vec<Scope>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct StateCount {
    pub state: TopicState,
    pub topics: usize,
}

impl CourseMap {
    async fn of(request: &MapRequest, standings: &Standings<'_>, pacer: Pacer<'_>) -> Result<Self> {
        let curriculum = standings.curriculum;
        let mut members = request.members(curriculum)?;
        if members.is_empty() {
            let summary = match curriculum.topics() {
                _ if request.scope.selected.is_some() => NONE_SELECTED,
                [] => "There are no topics yet. Draft a roadmap from a folder of notes, or import one.",
                _ if request.surroundings => "Open a topic's note to see what it builds on and leads to.",
                _ => "No topic fits all of that.",
            };
            return Ok(Self { summary: summary.into(), ..Self::default() });
        }
        let own = members.len();
        request.add_guests(curriculum, &mut members);
        let mut states = Vec::with_capacity(members.len());
        pacer.each(members.len(), &mut |index| states.push(standings.state(members[index]))).await;
        let named =
            request.centre(curriculum).and_then(|centre| members.iter().position(|&topic| topic == centre));
        let graph = curriculum.graph().subgraph(&members);
        pacer.after(members.len()).await;
        let centre = named.unwrap_or_else(|| starting_topic(&states, &graph));
        let mut cyclic_group_of = vec![None; members.len()];
        let cyclic_groups = graph.cyclic_groups();
        for (number, group) in cyclic_groups.iter().enumerate() {
            group.topics.iter().for_each(|&member| cyclic_group_of[member] = Some(number));
        }
        pacer.after(members.len()).await;
        let (shown, diagram) = match request.surroundings {
            true => largest_drawable(
                &graph,
                &cyclic_group_of,
                (0..members.len()).take(SURROUNDING_TOPICS).collect(),
            ),
            false => largest_drawable(&graph, &cyclic_group_of, nearest(&graph, centre)),
        };
        pacer.after(members.len()).await;
        let topic = |index: usize| &curriculum.topics()[members[index]];
        let summary = match shown.len() < members.len() {
            true => format!(
                "{} of {} topics, around {}",
                shown.len(),
                grouped(members.len()),
                excerpt(&topic(centre).title)
            ),
            false if own < members.len() => {
                format!("{}, and {} from outside", count(own, "topic"), members.len() - own)
            }
            false => count(own, "topic"),
        };
        Ok(Self {
            summary,
            total: members.len(),
            counts: counts(&Vec::from_iter((0..own).map(|index| (states[index], topic(index).mastery)))),
            topics: shown.iter().map(|&index| CourseTopic::among(standings, members[index])).collect(),
            recall: Vec::new(),
            groups: diagram.groups,
            links: diagram.links,
            start: shown.binary_search(&centre).unwrap_or(0),
            on_cycle: (0..shown.len()).filter(|&at| cyclic_group_of[shown[at]].is_some()).collect(),
            cycles: cycle_problems(curriculum, &members, &graph),
            guests: (0..shown.len()).filter(|&at| shown[at] >= own).collect(),
            exams: Vec::new(),
        })
    }
}

/// In the order of a legend. Paused and archived topics are only counted if there are any.
/// As in Today and Progress, a topic that is due is also mastered or in progress.
fn counts(topics: &[(TopicState, Score)]) -> Vec<StateCount> {
    use TopicState::*;
    let is = |state, (own, mastery): (TopicState, Score)| match state {
        Mastered => own != Archived && mastery.is_mastered(),
        InProgress => matches!(own, InProgress | Due) && !mastery.is_mastered(),
        _ => own == state,
    };
    let count = |state| StateCount { state, topics: topics.iter().filter(|own| is(state, **own)).count() };
    let counts = [Mastered, Due, InProgress, Ready, Locked, Paused, Archived].map(count);
    counts.into_iter().filter(|count| count.topics > 0 || !count.state.is_set_aside()).collect()
}
