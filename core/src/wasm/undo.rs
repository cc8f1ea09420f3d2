//! Exports for recovery, the history, undo and redo.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_typed, typed};
use crate::base::id::OperationId;
use crate::base::problem::Result;
use crate::undo::{self, Later, UndoPreview};
use crate::workspace::{Receipt, StartupRecovery};
use crate::write::Recovery;
use crate::write::history::HistoryEntry;

#[wasm_bindgen]
impl Palee {
    /// Reads no note and writes nothing unless something was interrupted. A conflict means that work is under way.
    pub async fn recover(&self, other_devices: bool) -> Result<Ts<Recovery>> {
        self.workspace.recover(other_devices).await.map(typed)
    }

    #[wasm_bindgen(js_name = recoverAtStart)]
    pub async fn recover_at_start(&self) -> Result<Ts<StartupRecovery>> {
        self.workspace.recover_at_start().await.map(typed)
    }

    /// The newest first. An entry with `undid` is an undo, which can be redone.
    pub async fn history(&self) -> Result<Vec<Ts<HistoryEntry>>> {
        self.workspace.history_with_undos().await.map(each_typed)
    }

    /// Of the newest entry unless one is named. Undefined if the history is empty.
    #[wasm_bindgen(js_name = previewUndo)]
    pub async fn preview_undo(
        &self,
        operation: Option<String>,
        with_later: Option<bool>,
    ) -> Result<Option<Ts<UndoPreview>>> {
        let operation = operation.map(OperationId);
        Ok(undo::preview_undo(&self.workspace, operation.as_ref(), later(with_later)).await?.map(typed))
    }

    pub async fn undo(&self, operation: String, with_later: Option<bool>) -> Result<Ts<Receipt>> {
        undo::undo(&self.workspace, &OperationId(operation), later(with_later)).await.map(typed)
    }

    /// Of the newest undo unless one is named. Undefined if there is none.
    #[wasm_bindgen(js_name = previewRedo)]
    pub async fn preview_redo(&self, operation: Option<String>) -> Result<Option<Ts<UndoPreview>>> {
        Ok(undo::preview_redo(&self.workspace, operation.map(OperationId).as_ref()).await?.map(typed))
    }

    pub async fn redo(&self, operation: String) -> Result<Ts<Receipt>> {
        undo::redo(&self.workspace, &OperationId(operation)).await.map(typed)
    }
}

fn later(with_later: Option<bool>) -> Later {
    if with_later == Some(true) { Later::TakeAlong } else { Later::Stop }
}
