//! Shaping a course: the map, prerequisites, drafts, exports and goals.

pub mod draft;
mod export;
mod goal;
pub mod map;
mod prerequisites;
mod sheet;

pub use export::Export;
pub use goal::GoalPath;
pub use prerequisites::{DependPreview, DependRequest, Prerequisite, Rewiring};
pub use sheet::as_note;

use serde::Serialize;
use tsify::Tsify;

use crate::calendar::Day;
use crate::graph::{Graph, describe_cycle};
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::problem::Problem;
use crate::roadmap::cycle_problem;
use crate::sorting::Arrange;
use crate::study::{Scope, TopicState};
use crate::topic::{Score, TopicId};

/// Mending the first few usually shows what is wrong with the rest.
const CYCLES_NAMED: usize = 3;

/// A topic, and where it stands today.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct CourseTopic {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub state: TopicState,
    pub mastery: Score,
}

impl CourseTopic {
    pub fn of(curriculum: &Curriculum, number: usize, today: Day) -> Self {
        let topic = &curriculum.topics()[number];
        Self {
            id: topic.id.clone(),
            title: topic.title.clone(),
            path: topic.path.clone(),
            state: TopicState::of(curriculum, number, today),
            mastery: topic.mastery,
        }
    }
}

/// By their place in a roadmap, and then by path.
pub fn in_course_order(curriculum: &Curriculum, scope: &Scope, topics: Vec<usize>) -> Vec<usize> {
    let position = scope.roadmap_order();
    let mut placed: Vec<_> =
        topics.into_iter().map(|number| (position(&curriculum.topics()[number]), number)).collect();
    placed.arrange();
    placed.into_iter().map(|(_, number)| number).collect()
}

/// Names the first cycles of `graph`, which is that among `topics`.
fn cycle_problems(curriculum: &Curriculum, topics: &[usize], graph: &Graph) -> Vec<Problem> {
    let topic = |place: usize| &curriculum.topics()[topics[place]];
    let knots = graph.knots();
    let cycles = knots.iter().filter_map(|knot| graph.cycles_in(knot, |place| place == knot.0[0]).pop());
    let problem = |cycle: Vec<usize>| {
        cycle_problem(&describe_cycle(&cycle, |place| &topic(place).title)).at(&topic(cycle[0]).path)
    };
    cycles.take(CYCLES_NAMED).map(problem).collect()
}
