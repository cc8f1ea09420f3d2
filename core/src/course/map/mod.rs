//! The map: which topics it shows, and how they connect. Where they stand on the page is the shell's work.

mod diagram;
mod focus;

pub use diagram::{MapGroup, MapLink};
pub use focus::{MapFocus, Neighbours};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{CourseTopic, cycle_problems, in_course_order};
use crate::calendar::Day;
use crate::graph::Graph;
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::study::{Scope, TopicState};
use crate::text::{count, excerpt, fold, grouped};
use diagram::Diagram;

/// Beyond these, a map is neither readable nor quick, and shows a neighbourhood.
const MOST_TOPICS: usize = 250;
const MOST_INTRICACY: usize = 700;
const SURROUNDING_TOPICS: usize = 40;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct MapRequest {
    pub scope: Scope,
    /// The path of the topic to show the neighbourhood of, if the scope is too large to show.
    pub near: Option<String>,
    /// Show only what `near` builds on and leads to, from the whole vault.
    pub surroundings: bool,
}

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

impl MapRequest {
    fn centre(&self, curriculum: &Curriculum) -> Option<usize> {
        curriculum.at(&VaultPath::exact(self.near.as_ref()?).ok()?)
    }

    /// In the course's order, or for surroundings the nearest first.
    fn members(&self, curriculum: &Curriculum) -> Result<Vec<usize>> {
        if !self.surroundings {
            return Ok(in_course_order(curriculum, &self.scope, self.scope.members(curriculum)?));
        }
        let Some(centre) = self.centre(curriculum) else { return Ok(Vec::new()) };
        let graph = curriculum.graph();
        let [before, after] = [graph, &graph.reversed()].map(|graph| graph.reach(&[centre], |_| true));
        let mut is_taken = vec![false; graph.len()];
        let in_turn = (0..before.len().max(after.len())).flat_map(|step| [before.get(step), after.get(step)]);
        Ok(in_turn
            .flatten()
            .copied()
            .filter(|&topic| !std::mem::replace(&mut is_taken[topic], true))
            .collect())
    }

    /// The topics of the scope, shown or not, with every typed word in their title. The closest come first.
    pub fn search(&self, curriculum: &Curriculum, typed: &str) -> Result<Vec<usize>> {
        let typed = fold(typed.trim());
        let rank = |number: usize| {
            let title = fold(&curriculum.topics()[number].title);
            let fits = !typed.is_empty() && typed.split_whitespace().all(|word| title.contains(word));
            fits.then(|| ((title != typed, !title.starts_with(&typed)), number))
        };
        let mut found: Vec<_> = self.members(curriculum)?.into_iter().filter_map(rank).collect();
        found.sort_by_key(|(rank, _)| *rank);
        Ok(found.into_iter().map(|(_, number)| number).collect())
    }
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

/// Where the learner stands: the first topic under way that leads on, else the first that can be started.
fn frontier(states: &[TopicState], graph: &Graph) -> usize {
    let unlocks = graph.reversed();
    let rank = |&place: &usize| {
        let is_open = matches!(states[place], TopicState::InProgress | TopicState::Ready);
        (!is_open, unlocks.needs(place).is_empty(), states[place] != TopicState::InProgress)
    };
    (0..states.len()).min_by_key(rank).unwrap_or(0)
}

/// Those connected with `centre`, the nearest first, then those that stand near it in the course.
fn nearest(graph: &Graph, centre: usize) -> Vec<usize> {
    let unlocks = graph.reversed();
    let both_ways = Graph::new(
        (0..graph.len()).map(|topic| [graph.needs(topic), unlocks.needs(topic)].concat()).collect(),
    );
    let mut nearest = both_ways.reach(&[centre], |_| true);
    nearest.truncate(MOST_TOPICS);
    let window = centre.saturating_sub(MOST_TOPICS)..graph.len().min(centre + MOST_TOPICS);
    let mut others: Vec<_> = window.filter(|topic| !nearest.contains(topic)).collect();
    others.sort_by_key(|topic| topic.abs_diff(centre));
    nearest.into_iter().chain(others).take(MOST_TOPICS).collect()
}

/// As many of `nearest` as can be drawn clearly, ascending, and their diagram.
fn fitting(graph: &Graph, knot_of: &[Option<usize>], mut nearest: Vec<usize>) -> (Vec<usize>, Diagram) {
    loop {
        let mut shown = nearest.clone();
        shown.sort_unstable();
        let knots: Vec<_> = shown.iter().map(|&topic| knot_of[topic]).collect();
        let diagram = Diagram::of(&graph.among(&shown), &knots);
        if diagram.intricacy() <= MOST_INTRICACY {
            return (shown, diagram);
        }
        nearest.truncate(nearest.len() * 2 / 3);
    }
}

/// In the order of a legend. Paused and archived topics are only counted if there are any.
fn counts(states: &[TopicState]) -> Vec<StateCount> {
    use TopicState::*;
    let count = |state| StateCount { state, topics: states.iter().filter(|own| **own == state).count() };
    let counts = [Mastered, Due, InProgress, Ready, Locked, Paused, Archived].map(count);
    counts.into_iter().filter(|count| count.topics > 0 || !count.state.is_set_aside()).collect()
}
