//! Exports for the vault check and its repairs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, received, typed};
use crate::base::problem::Result;
use crate::validate::{self, CheckReport, RepairPreview, RepairRequest, SchemaReport};
use crate::workspace::Receipt;

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = checkSchema)]
    pub async fn check_schema(&self) -> Result<Ts<SchemaReport>> {
        validate::check_schema(&self.workspace).await.map(typed)
    }

    /// With `strict`, warnings set the exit code too.
    #[wasm_bindgen(js_name = checkVault)]
    pub async fn check_vault(&self, strict: bool) -> Result<Ts<CheckReport>> {
        validate::check_vault(&self.workspace, strict).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewRepair)]
    pub async fn preview_repair(&self, request: Ts<RepairRequest>) -> Result<Ts<RepairPreview>> {
        validate::preview_repair(&self.workspace, &received(request)?).await.map(typed)
    }

    pub async fn repair(&self, request: Ts<RepairRequest>) -> Result<Ts<Receipt>> {
        validate::repair(&self.workspace, &received(request)?).await.map(typed)
    }
}
