//! Fits FSRS to the learner, in three steps, so that a shell can run the long one on another thread.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::order::Order;
use crate::base::problem::Result;
use crate::base::text::count;
use crate::log::LogEntry;
use crate::schedule::{self, Model, Review};
use crate::topic::TopicId;
use crate::workspace::settings::SchedulerName;
use crate::workspace::{Weights, Workspace};

/// With fewer reviews, a fit learns chance as much as the learner.
const LEAST_REVIEWS: usize = 400;
const TOPICS_PER_PAUSE: usize = 500;

#[derive(Serialize, Deserialize)]
struct Task {
    reviews: usize,
    weights: Vec<f32>,
    histories: Vec<Vec<Review>>,
}

#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct Fit {
    pub reviews: usize,
    /// The fitted ones if they predict better, and otherwise those that there were.
    pub weights: Vec<f32>,
    pub is_better: bool,
}

/// What [`fit`] takes. None unless FSRS is on, and there are enough reviews and a quarter more than last time.
/// The latest fifth, on which a fit is judged, is then new to the present weights too.
pub async fn fit_task(workspace: &Workspace) -> Result<Option<Vec<u8>>> {
    if workspace.settings().scheduler != SchedulerName::Fsrs {
        return Ok(None);
    }
    let memories = workspace.memories().await?;
    let (reviews, last_time) = memories.lessons();
    if reviews < LEAST_REVIEWS.max(last_time.saturating_add(last_time / 4)) {
        return Ok(None);
    }
    let (log, today, mut histories) = (workspace.log().await?, workspace.today(), Vec::new());
    let curriculum = workspace.curriculum();
    let own_id =
        |id| curriculum.with_id(TopicId::as_str(id)).map_or(id, |number| &curriculum.topics()[number].id);
    let mut topics: Vec<_> = log.topics().map(own_id).collect();
    // So that the same log gives the same weights.
    topics.order_by_key(|topic| topic.as_str());
    topics.dedup();
    for some in topics.chunks(TOPICS_PER_PAUSE) {
        workspace.let_shell_paint().await?;
        for topic in some {
            let entries = log.of_all(curriculum.logged_ids(topic));
            let mut logged = entries
                .into_iter()
                .filter_map(LogEntry::as_review)
                .filter(|review| !review.day.is_yet_to_come(today))
                .peekable();
            if logged.peek().is_some_and(|first| first.was_new) {
                histories
                    .push(logged.map(|review| Review { grade: review.grade, day: review.day }).collect());
            }
        }
    }
    workspace.let_shell_paint().await?;
    Ok(postcard::to_allocvec(&Task { reviews, weights: memories.model.weights().into(), histories }).ok())
}

/// Needs no workspace. Takes about a second for 100,000 reviews. None if `task` is not from [`fit_task`].
pub fn fit(task: &[u8]) -> Option<Fit> {
    let Task { reviews, weights, histories } = postcard::from_bytes(task).ok()?;
    let better = schedule::fit(&histories, &Model::new(&weights)?);
    Some(Fit {
        reviews,
        is_better: better.is_some(),
        weights: better.map_or(weights, |model| model.weights().into()),
    })
}

/// Also records a fit that was no better, so that it is not tried again at once. Says so if it was better.
pub async fn keep_fit(workspace: &Workspace, fit: &Fit) -> Result<Option<String>> {
    let Some(model) = Model::new(&fit.weights) else { return Ok(None) };
    workspace.save_weights(&Weights { model, reviews: fit.reviews }).await?;
    Ok(fit
        .is_better
        .then(|| format!("FSRS now follows your own memory, fitted to {}.", count(fit.reviews, "review"))))
}
