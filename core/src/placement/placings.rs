//! What follows from the answers: a pass stands for its prerequisites, and a miss rules out what builds on it.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Knowing, PlacementRequest};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::graph::Graph;
use crate::index::Curriculum;
use crate::index::gates::stated;
use crate::topic::{Status, Topic};
use crate::workspace::Workspace;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    /// The learner says that they know it.
    Answered,
    Inferred,
    Open,
    RuledOut,
    /// The learner says that they do not. Nothing can tick it.
    Lacking,
}

/// Everything is by topic number.
pub struct Placings {
    pub curriculum: Rc<Curriculum>,
    /// Inference also runs through topics that are outside the scope, mastered or archived.
    pub needs: Graph,
    pub needed_by: Graph,
    pub replies: Vec<Option<Knowing>>,
    /// None for a topic that is not being placed.
    pub found: Vec<Option<Placing>>,
    /// The nearest answer that an inferred or ruled-out topic follows from.
    pub sources: Vec<Option<usize>>,
    ticks: Vec<Option<bool>>,
}

impl Placings {
    pub async fn of(workspace: &Workspace, request: &PlacementRequest) -> Result<Self> {
        let curriculum = workspace.refresh().await?;
        workspace.gather(&request.scope).await?;
        let members = request.scope.members(&curriculum)?;
        let mut replies = vec![None; curriculum.topics().len()];
        for answer in &request.answers {
            if let Some(number) = request.topic(workspace, &curriculum, &members, &answer.topic).await? {
                replies[number] = replies[number].max(Some(answer.reply));
            }
        }
        let mut placings = Self::from_replies(Rc::clone(&curriculum), &members, replies);
        for tick in &request.ticks {
            let (numbers, is_group) = request.ticked_by(workspace, &curriculum, &members, tick).await?;
            let is_placed =
                |number: &usize| members.binary_search(number).is_ok() || placings.replies[*number].is_some();
            if let Some(name) = tick.name.as_ref().filter(|_| !request.is_stored)
                && !numbers.iter().any(is_placed)
            {
                let message = format!("\"{}\" is not among the topics being placed.", excerpt(name));
                return Err(
                    Problem::usage(Code::BadRequest, message).hint("Widen the scope, or leave it out.")
                );
            }
            for number in numbers {
                let Some(found) = placings.found[number] else { continue };
                // A folder is ticked at a glance, which must not overrule a miss.
                let is_spared = is_group && tick.is_ticked && found == Placing::RuledOut;
                if tick.among.map_or(!is_spared, |among| among == found) {
                    placings.ticks[number] = Some(tick.is_ticked);
                }
            }
        }
        Ok(placings)
    }

    fn from_replies(curriculum: Rc<Curriculum>, members: &[usize], replies: Vec<Option<Knowing>>) -> Self {
        let topics = curriculum.topics();
        let needs =
            Graph::new((0..topics.len()).map(|number| stated(&curriculum, number).to_vec()).collect());
        let needed_by = needs.reversed();
        let is_vouched_for =
            |number: usize| replies[number] == Some(Knowing::Knows) || topics[number].mastery.is_mastered();
        let ruled_out = spread(&needed_by, &replies, Knowing::Lacks, &is_vouched_for);
        let inferred = spread(&needs, &replies, Knowing::Knows, &|number| ruled_out[number].is_some());
        let mut found = vec![None; topics.len()];
        let answered = (0..topics.len()).filter(|number| replies[*number].is_some());
        for number in members.iter().copied().chain(answered).filter(|number| can_place(&curriculum, *number))
        {
            found[number] = Some(match replies[number] {
                Some(Knowing::Lacks) => Placing::Lacking,
                Some(Knowing::Knows) => Placing::Answered,
                _ if ruled_out[number].is_some() => Placing::RuledOut,
                _ if inferred[number].is_some() && !was_found_wanting(&topics[number]) => Placing::Inferred,
                _ => Placing::Open,
            });
        }
        let sources = ruled_out.into_iter().zip(inferred).map(|(miss, pass)| miss.or(pass)).collect();
        let ticks = vec![None; found.len()];
        Self { curriculum, needs, needed_by, replies, found, sources, ticks }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.found.len()
    }

    /// Whether applying the result marks it as known.
    pub fn is_ticked(&self, number: usize) -> bool {
        match self.found[number] {
            None | Some(Placing::Lacking) => false,
            Some(found) => {
                self.ticks[number].unwrap_or(matches!(found, Placing::Answered | Placing::Inferred))
            }
        }
    }

    /// The placing with the ticks, of which one counts as an answer.
    pub fn outcome(&self, number: usize) -> Option<Placing> {
        Some(match (self.found[number]?, self.is_ticked(number)) {
            (Placing::Open | Placing::RuledOut, true) => Placing::Answered,
            (Placing::Answered | Placing::Inferred, false) => Placing::Open,
            (found, _) => found,
        })
    }

    pub fn can_ask(&self, number: usize) -> bool {
        self.found[number] == Some(Placing::Open) && self.replies[number].is_none() && !self.is_ticked(number)
    }
}

/// An answer names a topic by its id, so a copy of a note is left out.
fn can_place(curriculum: &Curriculum, number: usize) -> bool {
    let topic = &curriculum.topics()[number];
    !topic.mastery.is_mastered()
        && topic.status != Status::Archived
        && curriculum.with_id(topic.id.as_str()) == Some(number)
}

/// With a low assessment or a failed review, the learner has said before that they lack it.
fn was_found_wanting(topic: &Topic) -> bool {
    topic.is_assessed() || topic.has_failed_last_review()
}

/// For each topic that `graph` leads to from those with this reply: the nearest of them.
fn spread(
    graph: &Graph,
    replies: &[Option<Knowing>],
    reply: Knowing,
    stops: &dyn Fn(usize) -> bool,
) -> Vec<Option<usize>> {
    let starts: Vec<_> = (0..graph.len()).filter(|number| replies[*number] == Some(reply)).collect();
    let mut sources = vec![None; graph.len()];
    starts.iter().for_each(|start| sources[*start] = Some(*start));
    for number in graph.reach(&starts, |number| !stops(number)) {
        for &next in graph.needs(number).iter().filter(|next| !stops(**next)) {
            sources[next] = sources[next].or(sources[number]);
        }
    }
    sources
}
