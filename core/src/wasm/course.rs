//! Exports of `crate::course`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, received, typed};
use crate::course::draft::{Draft, DraftRequest};
use crate::course::map::{CourseMap, MapFocus, MapRequest};
use crate::course::{DependPreview, DependRequest, Export, GoalPath};
use crate::engine::Receipt;
use crate::engine::course::{MapMatches, SavedRoadmap};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::study::Scope;

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = courseMap)]
    pub async fn course_map(&self, request: Ts<MapRequest>) -> Result<Ts<CourseMap>> {
        self.engine.map(&received(request)?).await.map(typed)
    }

    /// `shown` are the paths of the map's topics. As of the last refresh.
    #[wasm_bindgen(js_name = mapFocus)]
    pub fn map_focus(&self, path: &str, shown: Vec<String>) -> Option<Ts<MapFocus>> {
        let shown: Vec<_> = shown.iter().filter_map(|path| VaultPath::exact(path).ok()).collect();
        self.engine.map_focus(&VaultPath::exact(path).ok()?, &shown).map(typed)
    }

    /// As of the last refresh.
    #[wasm_bindgen(js_name = searchMap)]
    pub fn search_map(&self, request: Ts<MapRequest>, text: &str) -> Result<Ts<MapMatches>> {
        Ok(typed(self.engine.search_map(&received(request)?, text)))
    }

    /// `topic` is an id, a path or a part of a title.
    #[wasm_bindgen(js_name = goalPath)]
    pub async fn goal_path(&self, topic: String) -> Result<Ts<GoalPath>> {
        self.engine.goal_path(&topic).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewDepend)]
    pub async fn preview_depend(&self, request: Ts<DependRequest>) -> Result<Ts<DependPreview>> {
        self.engine.preview_depend(&received(request)?).await.map(typed)
    }

    pub async fn depend(&self, request: Ts<DependRequest>) -> Result<Ts<Receipt>> {
        self.engine.depend(&received(request)?).await.map(typed)
    }

    pub async fn draft(&self, request: Ts<DraftRequest>) -> Result<Ts<Draft>> {
        self.engine.draft(&received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = exportRoadmap)]
    pub async fn export_roadmap(&self, scope: Ts<Scope>) -> Result<Ts<Export>> {
        self.engine.export(&received(scope)?).await.map(typed)
    }

    /// Keeps the text of a draft or an export as a new note in `folder`.
    #[wasm_bindgen(js_name = saveRoadmap)]
    pub async fn save_roadmap(
        &self,
        folder: String,
        title: String,
        text: String,
    ) -> Result<Ts<SavedRoadmap>> {
        self.engine.save_roadmap(&VaultPath::exact(&folder)?, &title, &text).await.map(typed)
    }
}
