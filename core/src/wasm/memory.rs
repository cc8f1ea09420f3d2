//! Exports for a topic's memory, and for fitting FSRS to the learner.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, received, typed};
use crate::base::problem::Result;
use crate::study::{self, Fit, TopicReport};

#[wasm_bindgen]
impl Palee {
    /// The learner's day, which may start at another hour than the calendar's.
    pub fn day(&self) -> String {
        self.workspace.today().to_string()
    }

    #[wasm_bindgen(js_name = topicReport)]
    pub async fn topic_report(&self, topic: String) -> Result<Ts<TopicReport>> {
        study::topic_report(&self.workspace, &topic).await.map(typed)
    }

    /// What `fit` takes, if a fit is due.
    #[wasm_bindgen(js_name = fitTask)]
    pub async fn fit_task(&self) -> Result<Option<Vec<u8>>> {
        study::fit_task(&self.workspace).await
    }

    /// Gives what to tell the learner, if anything.
    #[wasm_bindgen(js_name = keepFit)]
    pub async fn keep_fit(&self, fit: Ts<Fit>) -> Result<Option<String>> {
        study::keep_fit(&self.workspace, &received(fit)?).await
    }
}

/// Takes up to seconds without a pause, and needs no handle, so that a worker can run it.
#[wasm_bindgen]
pub fn fit(task: &[u8]) -> Option<Ts<Fit>> {
    study::fit(task).map(typed)
}
