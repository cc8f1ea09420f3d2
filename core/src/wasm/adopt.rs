//! Exports for adoption.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, received, typed};
use crate::adopt::{AdoptRequest, AdoptionFate, AdoptionRow, Patterns};
use crate::engine::{AdoptionPreview, Receipt};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};

#[wasm_bindgen]
impl Palee {
    /// Cheap to call again with other filters: only notes that changed are read again.
    #[wasm_bindgen(js_name = previewAdoption)]
    pub async fn preview_adoption(&self, request: Ts<AdoptRequest>) -> Result<Ts<AdoptionPreview>> {
        self.engine.preview_adoption(&received(request)?).await.map(typed)
    }

    /// Rows of the last preview, or of the adoption that followed it. No `fates` means all.
    #[wasm_bindgen(js_name = adoptionRows)]
    pub fn adoption_rows(
        &self,
        fates: Vec<Ts<AdoptionFate>>,
        start: usize,
        count: usize,
    ) -> Result<Vec<Ts<AdoptionRow>>> {
        Ok(each_typed(self.engine.adoption_rows(&each_received(fates)?, start, count)))
    }

    /// The lines that one of the request's notes would get.
    #[wasm_bindgen(js_name = adoptionLines)]
    pub async fn adoption_lines(&self, request: Ts<AdoptRequest>, path: String) -> Result<Vec<String>> {
        self.engine.adoption_lines(&received(request)?, &VaultPath::exact(&path)?).await
    }

    pub async fn adopt(&self, request: Ts<AdoptRequest>) -> Result<Ts<Receipt>> {
        self.engine.adopt(&received(request)?).await.map(typed)
    }

    /// What is wrong with a list of patterns, if anything.
    #[wasm_bindgen(js_name = checkPatterns)]
    pub fn check_patterns(&self, patterns: String) -> Option<Ts<Problem>> {
        Patterns::new(&[patterns]).err().map(typed)
    }
}
