//! Exports for study sessions and the data folder.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, in_bulk, received, typed};
use crate::base::problem::Result;
use crate::session::{self, DraftAction, SessionList, SessionOpening, SessionOverview, SessionReceipt};

#[wasm_bindgen]
impl Palee {
    /// Titles are as of the last refresh.
    #[wasm_bindgen(js_name = sessionOverview)]
    pub async fn session_overview(&self) -> Result<Ts<SessionOverview>> {
        self.sessions.overview(&self.workspace).await.map(typed)
    }

    /// Has the next `sessionOverview` read the records again. Safe at any moment.
    #[wasm_bindgen(js_name = forgetSessionRecords)]
    pub fn forget_session_records(&self) {
        self.sessions.forget_records();
    }

    pub async fn sessions(&self, topic: Option<String>) -> Result<Ts<SessionList>> {
        session::list_sessions(&self.workspace, topic.as_deref()).await.map(in_bulk)
    }

    /// Without a topic, on that of the last session.
    #[wasm_bindgen(js_name = startSession)]
    pub async fn start_session(&self, topic: Option<String>) -> Result<Ts<SessionReceipt>> {
        self.sessions.start(&self.workspace, topic.as_deref()).await.map(typed)
    }

    /// The drafts to settle before a start, and the topic to start on. `action` is for all of them.
    #[wasm_bindgen(js_name = sessionOpening)]
    pub async fn session_opening(
        &self,
        topic: Option<String>,
        action: Option<Ts<DraftAction>>,
    ) -> Result<Ts<SessionOpening>> {
        session::session_opening(&self.workspace, topic.as_deref(), action.map(received).transpose()?)
            .await
            .map(typed)
    }

    /// Saves the running session's notes. Gives what someone else has added to the draft meanwhile.
    #[wasm_bindgen(js_name = checkpointSession)]
    pub async fn checkpoint_session(&self, notes: String) -> Result<Option<String>> {
        self.sessions.checkpoint(&self.workspace, &notes).await
    }

    #[wasm_bindgen(js_name = addToSession)]
    pub async fn add_to_session(&self, topic: Option<String>, notes: String) -> Result<Ts<SessionReceipt>> {
        self.sessions.add_to(&self.workspace, topic.as_deref(), &notes).await.map(typed)
    }

    /// `notes` are added to those that it has.
    #[wasm_bindgen(js_name = endSession)]
    pub async fn end_session(&self, topic: Option<String>, notes: String) -> Result<Ts<SessionReceipt>> {
        self.sessions.end(&self.workspace, topic.as_deref(), &notes).await.map(typed)
    }

    #[wasm_bindgen(js_name = settleDraft)]
    pub async fn settle_draft(&self, id: String, action: Ts<DraftAction>) -> Result<Ts<SessionReceipt>> {
        self.sessions.settle(&self.workspace, &id, received(action)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = rebuildSessionIndex)]
    pub async fn rebuild_session_index(&self) -> Result<String> {
        self.sessions.rebuild_digests(&self.workspace).await
    }

    /// Copies the records to a new data folder, and gives the value to store in the settings.
    #[wasm_bindgen(js_name = enterDataFolder)]
    pub async fn enter_data_folder(&self, folder: String) -> Result<String> {
        Ok(session::enter_data_folder(&self.workspace, &folder).await?.to_string())
    }

    /// Once the new folder is in the settings: clears the old one, and says what was moved.
    #[wasm_bindgen(js_name = leaveDataFolder)]
    pub async fn leave_data_folder(&self, old: String) -> Result<String> {
        self.sessions.leave_data_folder(&self.workspace, &old).await
    }
}
