//! Exports for importing roadmaps.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, received, typed};
use crate::base::encoding::{decode_lossy, to_utf8};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::course::{self, PlanPreview, PlanPreviewRequest};
use crate::roadmap::{self, ImportFate, ImportOptions, ImportPreview, ImportRow, RoadmapFile};
use crate::workspace::{PreviewId, Receipt};

/// A roadmap's file as text to edit, decoded as an import decodes it.
#[wasm_bindgen(js_name = roadmapText)]
pub fn roadmap_text(bytes: &[u8]) -> Result<String> {
    Ok(decode_lossy(&to_utf8(bytes)?).into_owned())
}

/// What to ask of an assistant, for a plan that imports at once.
#[wasm_bindgen(js_name = planPrompt)]
pub fn plan_prompt() -> String {
    roadmap::PROMPT.into()
}

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = lookForRoadmaps)]
    pub async fn look_for_roadmaps(&self, other_files: Vec<String>) -> Result<()> {
        let others = other_files.iter().filter_map(|path| VaultPath::exact(path).ok()).collect();
        self.roadmap_files.look_for(&self.workspace, others).await
    }

    /// The roadmaps that were last looked for. With a search, every file that fits it, those first.
    #[wasm_bindgen(js_name = suggestRoadmaps)]
    pub fn suggest_roadmaps(&self, search: &str) -> Vec<Ts<RoadmapFile>> {
        each_typed(self.roadmap_files.suggest(&self.workspace, search))
    }

    /// Whether to offer importing the file, as of the last refresh.
    #[wasm_bindgen(js_name = isRoadmap)]
    pub fn is_roadmap(&self, path: &str) -> bool {
        VaultPath::exact(path).is_ok_and(|path| roadmap::may_hold_roadmap(&self.workspace, &path))
    }

    /// For a roadmap, any other plan, or a folder. `bytes` are those of pasted text or of a file of the device.
    #[wasm_bindgen(js_name = previewPlan)]
    pub async fn preview_plan(
        &self,
        request: Ts<PlanPreviewRequest>,
        bytes: Vec<u8>,
    ) -> Result<Ts<PlanPreview>> {
        course::preview_plan(&self.workspace, &self.import, &received(request)?, &bytes).await.map(typed)
    }

    /// For a roadmap and nothing else. Pasted text has no name.
    #[wasm_bindgen(js_name = previewImport)]
    pub async fn preview_import(
        &self,
        bytes: Vec<u8>,
        file_name: Option<String>,
        options: Option<Ts<ImportOptions>>,
    ) -> Result<Ts<ImportPreview>> {
        let options = options.map(received).transpose()?.unwrap_or_default();
        self.import.preview(&self.workspace, file_name.as_deref(), &bytes, options).await.map(typed)
    }

    /// Rows of the last preview, or of the import that followed it. No `fates` means all.
    #[wasm_bindgen(js_name = importRows)]
    pub fn import_rows(
        &self,
        fates: Vec<Ts<ImportFate>>,
        start: usize,
        count: usize,
    ) -> Result<Vec<Ts<ImportRow>>> {
        Ok(each_typed(self.import.rows(&each_received(fates)?, start, count)))
    }

    #[wasm_bindgen(js_name = importRoadmap)]
    pub async fn import_roadmap(&self, preview: Ts<PreviewId>) -> Result<Ts<Receipt>> {
        self.import.apply(&self.workspace, received(preview)?).await.map(typed)
    }
}
