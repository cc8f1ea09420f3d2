//! The way to a goal: what is still to be mastered, in an order that can be studied.

use serde::Serialize;
use tsify::Tsify;

use super::{CourseTopic, cycle_problems, in_course_order};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt};
use crate::graph::Graph;
use crate::index::standing::{Standings, unmet};
use crate::index::{Curriculum, Scope};
use crate::study::running_scopes;
use crate::topic::Status;
use crate::vault::Phase;
use crate::workspace::Workspace;

const OBSTACLES_LISTED: usize = 20;

#[derive(Debug, Serialize, Tsify)]
pub struct GoalPath {
    pub summary: String,
    pub goal: CourseTopic,
    /// Whether the goal is mastered.
    pub reached: bool,
    /// The goal comes last.
    pub topics: Vec<CourseTopic>,
    /// Cycles and unknown prerequisites, which studying cannot clear.
    pub obstacles: Vec<Problem>,
}

pub async fn goal_path(workspace: &Workspace, topic: &str) -> Result<GoalPath> {
    let curriculum = workspace.refresh().await?;
    let goal = workspace.resolve_topic(&curriculum, topic).await?;
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    Ok(GoalPath::to(goal, &Standings::new(&curriculum, workspace.today(), &running_scopes(workspace).await)))
}

impl GoalPath {
    pub fn to(goal: usize, standings: &Standings) -> Self {
        let curriculum = standings.curriculum;
        let topics = curriculum.topics();
        let reached = topics[goal].mastery.is_mastered();
        let unmet_graph =
            Graph::new((0..topics.len()).map(|topic| unmet(curriculum, topic).collect()).collect());
        let remaining = in_course_order(curriculum, &Scope::default(), unmet_graph.reach(&[goal], |_| true));
        let graph = unmet_graph.subgraph(&remaining);
        let before =
            graph.study_order().into_iter().map(|index| remaining[index]).filter(|&topic| topic != goal);
        let title = excerpt(&topics[goal].title);
        let summary = match remaining.len() {
            1 if reached => format!("You have mastered {title}."),
            steps if reached => {
                format!("You have mastered {title}, but not {} that it builds on.", count(steps - 1, "topic"))
            }
            _ if topics[goal].status == Status::Archived => {
                format!("{title} is skipped. Resume it to make it a goal.")
            }
            1 => format!("No unmastered topic comes before {title}."),
            // The goal counts, as it does in Today.
            steps => format!("{} to go, ending with {title}.", count(steps, "topic")),
        };
        Self {
            summary,
            goal: CourseTopic::among(standings, goal),
            reached,
            topics: before.chain([goal]).map(|topic| CourseTopic::among(standings, topic)).collect(),
            obstacles: if reached { Vec::new() } else { obstacles(curriculum, &remaining, &graph) },
        }
    }
}

fn obstacles(curriculum: &Curriculum, remaining: &[usize], graph: &Graph) -> Vec<Problem> {
    let topic = |index: usize| &curriculum.topics()[remaining[index]];
    let unknown =
        (0..remaining.len()).filter(|&index| !topic(index).guessed_prerequisites).flat_map(|index| {
            curriculum.unknown_prerequisites(remaining[index]).iter().map(move |reference| {
                Problem::invalid(
                    Code::UnknownPrerequisite,
                    format!("It needs {}, which is no topic.", excerpt(reference.as_str())),
                )
                .at(&topic(index).path)
                .hint("Adopt that note, or remove the prerequisite.")
            })
        });
    cycle_problems(curriculum, remaining, graph).into_iter().chain(unknown).take(OBSTACLES_LISTED).collect()
}
