//! What is fading under the topics that are now being learned.

use serde::Serialize;
use tsify::Tsify;

use super::lookup::STRONG_RECALL;
use super::{MapMatches, MapRequest};
use crate::base::order::Order;
use crate::base::problem::Result;
use crate::base::text::grouped;
use crate::base::wording;
use crate::index::TopicState;
use crate::index::standing::Standings;
use crate::study::running_scopes;
use crate::workspace::Workspace;

#[derive(Debug, Serialize, Tsify)]
pub struct Fading {
    pub summary: String,
    /// The weakest first. They may lie outside the scope.
    pub matches: MapMatches,
}

/// A topic is being learned from when it is ready until it is mastered.
pub async fn fading(workspace: &Workspace, request: &MapRequest) -> Result<Fading> {
    let (curriculum, memories) = (workspace.refresh().await?, workspace.memories().await?);
    workspace.gather(&request.scope).await?;
    let standings = Standings::new(&curriculum, workspace.today(), &running_scopes(workspace).await);
    let (topics, graph) = (curriculum.topics(), curriculum.graph());
    let is_being_learned = |number: &usize| {
        matches!(standings.state(*number), TopicState::Ready | TopicState::InProgress | TopicState::Due)
            && !topics[*number].mastery.is_mastered()
    };
    let learned = request.members(&curriculum)?.into_iter().filter(is_being_learned);
    let needed: Vec<_> = learned.flat_map(|number| graph.needs(number)).copied().collect();
    let with_percent = |number: usize| {
        let topic = Some(&topics[number]).filter(|topic| !topic.status.is_set_aside())?;
        let percent = (memories.recall(topic)? * 100.0).round() as usize;
        (percent < STRONG_RECALL.into()).then_some((percent, number))
    };
    let mut weak: Vec<_> = graph.reach(&needed, |_| true).into_iter().filter_map(with_percent).collect();
    weak.order();
    let found: Vec<_> = weak.into_iter().map(|(_, number)| number).collect();
    let titles = wording::listing(found.iter().map(|number| topics[*number].title.as_str()));
    let summary = match found.len() {
        0 => "Nothing is fading under what you are learning.".to_owned(),
        1 => format!("{titles} is fading under what you are learning."),
        many => format!("{} topics are fading under what you are learning: {titles}.", grouped(many)),
    };
    Ok(Fading { summary, matches: MapMatches::of(&curriculum, &found) })
}
