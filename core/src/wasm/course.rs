//! Exports of `crate::course`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, received, typed};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::course::{
    self, CourseMap, DependPreview, DependRequest, Draft, DraftRequest, Export, Fading, GoalPath, MapFocus,
    MapMatches, MapRequest, SavedRoadmap,
};
use crate::index::Scope;
use crate::workspace::Receipt;

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = courseMap)]
    pub async fn course_map(&self, request: Ts<MapRequest>) -> Result<Ts<CourseMap>> {
        course::map(&self.workspace, &received(request)?).await.map(typed)
    }

    /// From the JSON of a saved workspace, which may hold anything.
    #[wasm_bindgen(js_name = savedMapRequest)]
    pub fn saved_map_request(&self, json: &str) -> Ts<MapRequest> {
        typed(MapRequest::saved(json))
    }

    #[wasm_bindgen(js_name = mapName)]
    pub fn map_name(&self, request: Ts<MapRequest>) -> Result<String> {
        Ok(received(request)?.name())
    }

    /// The saved request once the note or folder `old` has been renamed.
    #[wasm_bindgen(js_name = mapRequestAfterRename)]
    pub fn map_request_after_rename(&self, json: &str, old: &str, renamed: &str) -> Ts<MapRequest> {
        typed(MapRequest::saved(json).after_rename(old, renamed))
    }

    /// `shown` are the paths of the map's topics, and `exams` are the map's too. As of the last refresh.
    #[wasm_bindgen(js_name = mapFocus)]
    pub fn map_focus(&self, path: &str, shown: Vec<String>, exams: Vec<Ts<Scope>>) -> Option<Ts<MapFocus>> {
        let shown: Vec<_> = shown.iter().filter_map(|path| VaultPath::exact(path).ok()).collect();
        course::map_focus(&self.workspace, &VaultPath::exact(path).ok()?, &shown, &each_received(exams).ok()?)
            .map(typed)
    }

    #[wasm_bindgen(js_name = fadingOnMap)]
    pub async fn fading_on_map(&self, request: Ts<MapRequest>) -> Result<Ts<Fading>> {
        course::fading(&self.workspace, &received(request)?).await.map(typed)
    }

    /// As of the last refresh.
    #[wasm_bindgen(js_name = searchMap)]
    pub fn search_map(&self, request: Ts<MapRequest>, text: &str) -> Result<Ts<MapMatches>> {
        Ok(typed(course::search_map(&self.workspace, &received(request)?, text)))
    }

    /// `topic` is an id, a path or a part of a title.
    #[wasm_bindgen(js_name = goalPath)]
    pub async fn goal_path(&self, topic: String) -> Result<Ts<GoalPath>> {
        course::goal_path(&self.workspace, &topic).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewDepend)]
    pub async fn preview_depend(&self, request: Ts<DependRequest>) -> Result<Ts<DependPreview>> {
        course::preview_depend(&self.workspace, &received(request)?).await.map(typed)
    }

    pub async fn depend(&self, request: Ts<DependRequest>) -> Result<Ts<Receipt>> {
        course::depend(&self.workspace, &received(request)?).await.map(typed)
    }

    pub async fn draft(&self, request: Ts<DraftRequest>) -> Result<Ts<Draft>> {
        course::draft(&self.workspace, &received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = draftPlan)]
    pub async fn draft_plan(
        &self,
        request: Ts<DraftRequest>,
        bytes: Vec<u8>,
        file_name: Option<String>,
    ) -> Result<Ts<Draft>> {
        course::draft_plan(&self.workspace, file_name.as_deref(), &bytes, &received(request)?)
            .await
            .map(typed)
    }

    #[wasm_bindgen(js_name = exportRoadmap)]
    pub async fn export_roadmap(&self, scope: Ts<Scope>) -> Result<Ts<Export>> {
        course::export(&self.workspace, &received(scope)?).await.map(typed)
    }

    /// Keeps the text of a draft or an export as a new note in `folder`.
    #[wasm_bindgen(js_name = saveRoadmap)]
    pub async fn save_roadmap(
        &self,
        folder: String,
        title: String,
        text: String,
    ) -> Result<Ts<SavedRoadmap>> {
        course::save_roadmap(&self.workspace, &VaultPath::exact(&folder)?, &title, &text).await.map(typed)
    }
}
