//! The way to a goal: what is still to be mastered, in an order that can be studied.

use serde::Serialize;
use tsify::Tsify;

use super::{CourseTopic, cycle_problems, in_course_order};
use crate::calendar::Day;
use crate::graph::Graph;
use crate::index::Curriculum;
use crate::problem::Problem;
use crate::study::{Scope, unmet};
use crate::text::{count, excerpt};

const OBSTACLES_LISTED: usize = 20;

#[derive(Debug, Serialize, Tsify)]
pub struct GoalPath {
    pub summary: String,
    pub goal: CourseTopic,
    /// Whether the goal is mastered.
    pub reached: bool,
    /// The goal comes last.
    pub topics: Vec<CourseTopic>,
    /// What no amount of study would get past.
    pub obstacles: Vec<Problem>,
}

impl GoalPath {
    pub fn to(goal: usize, curriculum: &Curriculum, today: Day) -> Self {
        let topics = curriculum.topics();
        let reached = topics[goal].mastery.is_mastered();
        let locks = Graph::new((0..topics.len()).map(|topic| unmet(curriculum, topic).collect()).collect());
        let way = in_course_order(curriculum, &Scope::default(), locks.reach(&[goal], |_| !reached));
        let graph = locks.among(&way);
        let before = graph.study_order().into_iter().map(|place| way[place]).filter(|&topic| topic != goal);
        let title = excerpt(&topics[goal].title);
        let summary = match way.len() {
            _ if reached => format!("You have mastered {title}."),
            1 => format!("No unmastered topic comes before {title}."),
            // The goal counts, as it does in Today.
            steps => format!("{} to go, ending with {title}.", count(steps, "topic")),
        };
        Self {
            summary,
            goal: CourseTopic::of(curriculum, goal, today),
            reached,
            topics: before.chain([goal]).map(|topic| CourseTopic::of(curriculum, topic, today)).collect(),
            obstacles: if reached { Vec::new() } else { obstacles(curriculum, &way, &graph) },
        }
    }
}

fn obstacles(curriculum: &Curriculum, way: &[usize], graph: &Graph) -> Vec<Problem> {
    let topic = |place: usize| &curriculum.topics()[way[place]];
    let unknown = (0..way.len()).filter(|&place| !topic(place).guessed_prerequisites).flat_map(|place| {
        curriculum.unknown_prerequisites(way[place]).iter().map(move |reference| {
            Problem::invalid(format!("It needs {}, which is no topic.", excerpt(reference.as_str())))
                .at(&topic(place).path)
                .hint("Adopt that note, or remove the prerequisite.")
        })
    });
    cycle_problems(curriculum, way, graph).into_iter().chain(unknown).take(OBSTACLES_LISTED).collect()
}
