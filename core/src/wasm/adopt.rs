//! Exports for adopting notes, and for ceasing to track them.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, received, typed};
use crate::adopt::{
    self, AdoptRequest, AdoptionFate, AdoptionPreview, AdoptionRow, Patterns, UnadoptPreview, UnadoptRequest,
};
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::workspace::{PreviewId, Receipt};

#[wasm_bindgen]
impl Palee {
    /// Cheap to call again with other filters: only notes that changed are read again.
    #[wasm_bindgen(js_name = previewAdoption)]
    pub async fn preview_adoption(&self, request: Ts<AdoptRequest>) -> Result<Ts<AdoptionPreview>> {
        self.adoption.preview(&self.workspace, &received(request)?).await.map(typed)
    }

    /// Rows of the last preview, or of the adoption that followed it. No `fates` means all.
    #[wasm_bindgen(js_name = adoptionRows)]
    pub fn adoption_rows(
        &self,
        fates: Vec<Ts<AdoptionFate>>,
        start: usize,
        count: usize,
    ) -> Result<Vec<Ts<AdoptionRow>>> {
        Ok(each_typed(self.adoption.rows(&each_received(fates)?, start, count)))
    }

    /// The lines that one of the request's notes would get.
    #[wasm_bindgen(js_name = adoptionLines)]
    pub async fn adoption_lines(&self, request: Ts<AdoptRequest>, path: String) -> Result<Vec<String>> {
        adopt::adoption_lines(&self.workspace, &received(request)?, &VaultPath::exact(&path)?).await
    }

    pub async fn adopt(&self, preview: Ts<PreviewId>) -> Result<Ts<Receipt>> {
        self.adoption.apply(&self.workspace, received(preview)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewUnadopt)]
    pub async fn preview_unadopt(&self, request: Ts<UnadoptRequest>) -> Result<Ts<UnadoptPreview>> {
        adopt::preview_unadopt(&self.workspace, &received(request)?).await.map(typed)
    }

    pub async fn unadopt(&self, request: Ts<UnadoptRequest>) -> Result<Ts<Receipt>> {
        adopt::unadopt(&self.workspace, &received(request)?).await.map(typed)
    }

    /// Whether a menu offers to adopt it, as of the last refresh.
    #[wasm_bindgen(js_name = canAdopt)]
    pub fn can_adopt(&self, path: &str, is_folder: bool) -> bool {
        VaultPath::exact(path).is_ok_and(|path| adopt::can_adopt(&self.workspace, &path, is_folder))
    }

    /// What is wrong with a list of patterns, if anything.
    #[wasm_bindgen(js_name = checkPatterns)]
    pub fn check_patterns(&self, patterns: String) -> Option<Ts<Problem>> {
        Patterns::new(&[patterns], &self.workspace.index()).err().map(typed)
    }
}
