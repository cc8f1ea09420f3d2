//! Exports for importing roadmaps.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, typed};
use crate::engine::{Receipt, RoadmapFile};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::roadmap::{ImportFate, ImportPreview, ImportRow};

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = lookForRoadmaps)]
    pub async fn look_for_roadmaps(&self) -> Result<()> {
        self.engine.look_for_roadmaps().await
    }

    /// The roadmaps that were last looked for. With a search, every file that fits it, those first.
    #[wasm_bindgen(js_name = suggestRoadmaps)]
    pub fn suggest_roadmaps(&self, search: &str) -> Vec<Ts<RoadmapFile>> {
        each_typed(self.engine.suggest_roadmaps(search))
    }

    /// Whether to offer importing the file, as of the last refresh.
    #[wasm_bindgen(js_name = isRoadmap)]
    pub fn is_roadmap(&self, path: &str) -> bool {
        VaultPath::exact(path).is_ok_and(|path| self.engine.is_roadmap(&path))
    }

    /// For a file of the vault.
    #[wasm_bindgen(js_name = previewImportOf)]
    pub async fn preview_import_of(&self, path: String) -> Result<Ts<ImportPreview>> {
        self.engine.preview_import_of(&VaultPath::exact(&path)?).await.map(typed)
    }

    /// For a file of the device, or for pasted text, which has no name.
    #[wasm_bindgen(js_name = previewImport)]
    pub async fn preview_import(
        &self,
        bytes: Vec<u8>,
        file_name: Option<String>,
    ) -> Result<Ts<ImportPreview>> {
        self.engine.preview_import(file_name.as_deref(), &bytes).await.map(typed)
    }

    /// Rows of the last preview, or of the import that followed it. No `fates` means all.
    #[wasm_bindgen(js_name = importRows)]
    pub fn import_rows(
        &self,
        fates: Vec<Ts<ImportFate>>,
        start: usize,
        count: usize,
    ) -> Result<Vec<Ts<ImportRow>>> {
        Ok(each_typed(self.engine.import_rows(&each_received(fates)?, start, count)))
    }

    /// Imports the roadmap of the last preview.
    #[wasm_bindgen(js_name = importRoadmap)]
    pub async fn import_roadmap(&self) -> Result<Ts<Receipt>> {
        self.engine.import_roadmap().await.map(typed)
    }
}
