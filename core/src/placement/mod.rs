//! "Find my level": a few answers, and what the prerequisites let follow from them.
//!
//! Nothing is kept between calls. Each is given the answers so far, and works out the rest again.

mod ask;
mod choice;
mod placings;
mod request;
mod result;

pub use ask::Ask;
pub use placings::Placing;
pub use request::{Knowing, PlacementAnswer, PlacementRequest, Tick};
pub use result::{PlacementResult, apply_placement, placement_result};

use serde::Serialize;
use tsify::Tsify;

use crate::base::problem::Result;
use crate::base::text::grouped;
use crate::course::{CourseMap, MapRequest, map};
use crate::workspace::Workspace;
use placings::Placings;

const USUAL_QUESTIONS: usize = 20;

#[derive(Debug, Serialize, Tsify)]
pub struct PlacementStep {
    /// None at the end.
    pub ask: Option<Ask>,
    pub asked: usize,
    /// `Question 3 of at most 20`.
    pub position: String,
    /// `12 known, 30 to learn, 5 open`.
    pub standing: String,
    /// Of the topics that are neither mastered nor archived.
    pub counts: PlacementCounts,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PlacementCounts {
    pub known: usize,
    pub to_learn: usize,
    pub open: usize,
    /// How many of the open ones could still be asked about.
    pub unasked: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PlacementMap {
    pub map: CourseMap,
    /// For each of the map's topics. None for one that is mastered or archived already.
    pub placings: Vec<Option<Placing>>,
}

/// The next question, and how things stand.
pub async fn placement(workspace: &Workspace, request: &PlacementRequest) -> Result<PlacementStep> {
    let placings = Placings::of(workspace, request).await?;
    let asked = placings.replies.iter().flatten().count();
    let most = request.questions.unwrap_or(USUAL_QUESTIONS);
    let next = if asked < most { choice::next_question(&placings) } else { None };
    let ask = match next {
        Some(number) => Some(Ask::about(workspace, &placings.curriculum.topics()[number]).await),
        None => None,
    };
    let count = |wanted: &[Placing]| {
        placings
            .all()
            .filter(|number| placings.outcome(*number).is_some_and(|it| wanted.contains(&it)))
            .count()
    };
    let counts = PlacementCounts {
        known: count(&[Placing::Answered, Placing::Inferred]),
        to_learn: count(&[Placing::Lacking, Placing::RuledOut]),
        open: count(&[Placing::Open]),
        unasked: placings.all().filter(|number| placings.can_ask(*number)).count(),
    };
    let [known, to_learn, open] = [counts.known, counts.to_learn, counts.open].map(grouped);
    Ok(PlacementStep {
        ask,
        asked,
        position: next
            .map(|_| format!("Question {} of at most {}", asked + 1, most.min(asked + counts.unasked)))
            .unwrap_or_default(),
        standing: format!("{known} known, {to_learn} to learn, {open} open"),
        counts,
    })
}

/// `near` is the topic to stay around, if the scope is too large to draw.
pub async fn placement_map(
    workspace: &Workspace,
    request: &PlacementRequest,
    near: Option<String>,
) -> Result<PlacementMap> {
    let map =
        map(workspace, &MapRequest { scope: request.scope.clone(), near, ..MapRequest::default() }).await?;
    let found = Placings::of(workspace, request).await?;
    let placings = map.topics.iter().map(|topic| found.outcome(found.curriculum.at(&topic.path)?)).collect();
    Ok(PlacementMap { map, placings })
}
