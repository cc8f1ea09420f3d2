//! Exports that neither shell calls, kept because a script that was written against a release may.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, typed};
use crate::engine::Receipt;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::study::Card;
use crate::write::OperationId;

#[wasm_bindgen]
impl Palee {
    /// The vault's YAML files and roadmap notes, then its other notes.
    #[wasm_bindgen(js_name = roadmapFiles)]
    pub async fn roadmap_files(&self) -> Result<Vec<String>> {
        Ok(self.engine.roadmap_files().await?.iter().map(VaultPath::to_string).collect())
    }

    /// With `force`, the intervals are those of a forced review.
    #[wasm_bindgen(js_name = reviewCard)]
    pub async fn review_card(&self, topic: String, force: bool) -> Result<Ts<Card>> {
        self.engine.review_card(&topic, force).await.map(typed)
    }

    /// For an early pass, which has no operation to undo.
    #[wasm_bindgen(js_name = retractReview)]
    pub async fn retract_review(&self, logged_as: String) -> Result<Ts<Receipt>> {
        self.engine.retract_review(&OperationId(logged_as)).await.map(typed)
    }
}
