//! Exports for recovery, undo, stopping to track, and the vault check.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_typed, received, typed};
use crate::engine::{
    Receipt, RepairPreview, RepairRequest, StartupRecovery, UnadoptPreview, UnadoptRequest, UndoPreview,
};
use crate::problem::Result;
use crate::validate::{CheckReport, SchemaReport};
use crate::write::history::HistoryEntry;
use crate::write::{OperationId, Recovery};

#[wasm_bindgen]
impl Palee {
    /// Reads no note and writes nothing unless something was interrupted. A conflict means that work is under way.
    pub async fn recover(&self, other_devices: bool) -> Result<Ts<Recovery>> {
        self.engine.recover(other_devices).await.map(typed)
    }

    #[wasm_bindgen(js_name = recoverAtStart)]
    pub async fn recover_at_start(&self) -> Result<Ts<StartupRecovery>> {
        self.engine.recover_at_start().await.map(typed)
    }

    /// The newest first.
    pub async fn history(&self) -> Result<Vec<Ts<HistoryEntry>>> {
        self.engine.history().await.map(each_typed)
    }

    /// Of the newest entry unless one is named. Undefined if the history is empty.
    #[wasm_bindgen(js_name = previewUndo)]
    pub async fn preview_undo(&self, operation: Option<String>) -> Result<Option<Ts<UndoPreview>>> {
        Ok(self.engine.preview_undo(operation.map(OperationId).as_ref()).await?.map(typed))
    }

    pub async fn undo(&self, operation: String) -> Result<Ts<Receipt>> {
        self.engine.undo(&OperationId(operation)).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewUnadopt)]
    pub async fn preview_unadopt(&self, request: Ts<UnadoptRequest>) -> Result<Ts<UnadoptPreview>> {
        self.engine.preview_unadopt(&received(request)?).await.map(typed)
    }

    pub async fn unadopt(&self, request: Ts<UnadoptRequest>) -> Result<Ts<Receipt>> {
        self.engine.unadopt(&received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = checkSchema)]
    pub async fn check_schema(&self) -> Result<Ts<SchemaReport>> {
        self.engine.check_schema().await.map(typed)
    }

    /// With `strict`, warnings set the exit code too.
    #[wasm_bindgen(js_name = checkVault)]
    pub async fn check_vault(&self, strict: bool) -> Result<Ts<CheckReport>> {
        self.engine.check_vault(strict).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewRepair)]
    pub async fn preview_repair(&self, request: Ts<RepairRequest>) -> Result<Ts<RepairPreview>> {
        self.engine.preview_repair(&received(request)?).await.map(typed)
    }

    pub async fn repair(&self, request: Ts<RepairRequest>) -> Result<Ts<Receipt>> {
        self.engine.repair(&received(request)?).await.map(typed)
    }
}
