//! Exports of `crate::placement`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, in_bulk, received, typed};
use crate::base::problem::Result;
use crate::placement::{self, PlacementMap, PlacementRequest, PlacementResult, PlacementStep};
use crate::study::AssessReceipt;

#[wasm_bindgen]
impl Palee {
    /// The next question, and how things stand.
    pub async fn placement(&self, request: Ts<PlacementRequest>) -> Result<Ts<PlacementStep>> {
        placement::placement(&self.workspace, &received(request)?).await.map(typed)
    }

    /// `near` is the path of the topic to stay around, if the scope is too large to draw.
    #[wasm_bindgen(js_name = placementMap)]
    pub async fn placement_map(
        &self,
        request: Ts<PlacementRequest>,
        near: Option<String>,
    ) -> Result<Ts<PlacementMap>> {
        placement::placement_map(&self.workspace, &received(request)?, near).await.map(typed)
    }

    #[wasm_bindgen(js_name = placementResult)]
    pub async fn placement_result(&self, request: Ts<PlacementRequest>) -> Result<Ts<PlacementResult>> {
        placement::placement_result(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    #[wasm_bindgen(js_name = applyPlacement)]
    pub async fn apply_placement(&self, request: Ts<PlacementRequest>) -> Result<Ts<AssessReceipt>> {
        placement::apply_placement(&self.workspace, &received(request)?).await.map(in_bulk)
    }
}
