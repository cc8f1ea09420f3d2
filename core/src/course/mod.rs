//! Starting and shaping a course: the map, prerequisites, suggestions, drafts, exports and goals.

mod arrangement;
mod depend;
mod draft;
mod export;
mod goal;
mod housekeeping;
mod map;
mod naming;
mod plan_preview;
mod prerequisites;
mod roadmap_yaml;
mod share;
mod start;
mod suggest;

pub use arrangement::Arrangement;
pub use depend::{depend, preview_depend};
pub use draft::{Draft, DraftRequest, Omission, draft, draft_plan};
pub use export::Export;
pub use goal::{GoalPath, goal_path};
pub use map::{CourseMap, Fading, MapFocus, MapMatches, MapRequest, fading, map, map_focus, search_map};
pub use plan_preview::{PlanPreview, PlanPreviewRequest, preview_plan};
pub use prerequisites::{DependPreview, DependRequest};
pub use share::{SavedRoadmap, export, save_roadmap};
pub use start::{
    CourseList, CourseNews, CourseNotes, CourseOffer, CourseProposal, CourseRequest, Start, StartedCourse,
    course_news, course_notes, courses, follow_rename_in_courses, scope_choices,
};
pub use suggest::{Accepted, SuggestRequest, Suggestion, Suggestions, accept_suggestions, suggest};

use serde::Serialize;
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Problem;
use crate::graph::{Graph, describe_cycle};
use crate::index::standing::Standings;
use crate::index::{Curriculum, Scope, TopicState};
use crate::roadmap::cycle_problem;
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

    fn among(standings: &Standings, number: usize) -> Self {
        Self { state: standings.state(number), ..Self::of(standings.curriculum, number, standings.today) }
    }
}

/// Sorts topics by their position in a roadmap, and then by path.
fn in_course_order(curriculum: &Curriculum, scope: &Scope, topics: Vec<usize>) -> Vec<usize> {
    let position = scope.roadmap_order();
    let mut placed: Vec<_> =
        topics.into_iter().map(|number| (position(&curriculum.topics()[number]), number)).collect();
    placed.order();
    placed.into_iter().map(|(_, number)| number).collect()
}

/// A problem for each of the first few cycles. `graph` is the subgraph of `topics`.
fn cycle_problems(curriculum: &Curriculum, topics: &[usize], graph: &Graph) -> Vec<Problem> {
    let topic = |index: usize| &curriculum.topics()[topics[index]];
    let groups = graph.cyclic_groups();
    let cycles =
        groups.iter().filter_map(|group| graph.cycles_in(group, |index| index == group.topics[0]).pop());
    let problem = |cycle: Vec<usize>| {
        cycle_problem(&describe_cycle(&cycle, |index| &topic(index).title)).at(&topic(cycle[0]).path)
    };
    cycles.take(CYCLES_NAMED).map(problem).collect()
}
