//! What the learner has said so far.

use serde::Deserialize;
use tsify::Tsify;

use super::Placing;
use crate::base::problem::{Code, Result};
use crate::index::{Curriculum, Scope};
use crate::workspace::{Located, Workspace};

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct PlacementRequest {
    pub scope: Scope,
    /// Their order does not matter.
    pub answers: Vec<PlacementAnswer>,
    /// Changes to the result, of which the later win.
    pub ticks: Vec<Tick>,
    /// How many to ask at most, if not the usual twenty.
    pub questions: Option<usize>,
    /// The names were not typed, so one that fits nothing is of a note that has gone, and is passed over.
    pub is_stored: bool,
}

#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct PlacementAnswer {
    pub topic: String,
    pub reply: Knowing,
}

/// Of several on one topic, the last here counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Knowing {
    /// Settles nothing, and the topic is not asked about again.
    Unsure,
    Knows,
    Lacks,
}

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct Tick {
    /// A topic or a folder. Without one, it is the whole scope.
    pub name: Option<String>,
    /// Only the topics with this placing.
    pub among: Option<Placing>,
    pub is_ticked: bool,
}

impl PlacementRequest {
    pub(super) async fn topic(
        &self,
        workspace: &Workspace,
        curriculum: &Curriculum,
        members: &[usize],
        name: &str,
    ) -> Result<Option<usize>> {
        match curriculum.with_id(name) {
            found if self.is_stored => Ok(found),
            Some(number) if members.binary_search(&number).is_ok() => Ok(Some(number)),
            _ => workspace.resolve_topic_among(curriculum, name, members).await.map(Some),
        }
    }

    /// The topics that a tick names, and whether it names them as a group.
    pub(super) async fn ticked_by(
        &self,
        workspace: &Workspace,
        curriculum: &Curriculum,
        members: &[usize],
        tick: &Tick,
    ) -> Result<(Vec<usize>, bool)> {
        let (topics, all) = (curriculum.topics(), 0..curriculum.topics().len());
        let Some(name) = &tick.name else { return Ok((all.collect(), true)) };
        if curriculum.with_id(name).is_none() {
            match workspace.locate(name).await {
                Ok(Located::Folder(folder)) => {
                    return Ok((
                        all.filter(|number| topics[*number].path.is_within(&folder)).collect(),
                        true,
                    ));
                }
                Err(problem) if problem.code == Code::Cancelled => return Err(problem),
                _ => {}
            }
        }
        Ok((Vec::from_iter(self.topic(workspace, curriculum, members, name).await?), false))
    }
}
