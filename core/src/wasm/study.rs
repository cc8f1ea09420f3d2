//! Exports for Today, reviews, assessments, progress and study sessions.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Palee, each_typed, received, typed};
use crate::engine::Receipt;
use crate::engine::study::{
    AssessPreview, AssessReceipt, AssessRequest, DraftAction, ReviewReceipt, ReviewRequest, RoundMove,
    RoundPage, SessionDesk, SessionList, SessionOpening, SessionReceipt,
};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::study::{ProgressReport, Scope, ScopeChoice, StudyBlock, Today, TodayRequest};

/// Thousands of rows cross much faster as one string than field by field.
fn in_bulk<T: Tsify + Serialize>(value: T) -> Ts<T> {
    Ts::new_unchecked(js_sys::JSON::parse(&serde_json::to_string(&value).unwrap_throw()).unwrap_throw())
}

#[wasm_bindgen]
impl Palee {
    pub async fn today(&self, request: Ts<TodayRequest>) -> Result<Ts<Today>> {
        self.engine.today(&received(request)?).await.map(in_bulk)
    }

    pub async fn progress(&self, scope: Ts<Scope>) -> Result<Ts<ProgressReport>> {
        self.engine.progress(&received(scope)?).await.map(in_bulk)
    }

    /// Tracks, folders and tags to narrow to, as of the last refresh.
    #[wasm_bindgen(js_name = scopeChoices)]
    pub fn scope_choices(&self, text: &str, most: usize) -> Vec<Ts<ScopeChoice>> {
        each_typed(self.engine.scope_choices(text, most))
    }

    /// Reads the text of a `palee` code block.
    #[wasm_bindgen(js_name = readBlock)]
    pub async fn read_block(&self, source: String) -> Result<Ts<StudyBlock>> {
        StudyBlock::parse(&source).map(typed)
    }

    /// What the round of reviews shows now. `scope` is what Today is narrowed to.
    #[wasm_bindgen(js_name = roundPage)]
    pub async fn round_page(&self, scope: Ts<Scope>) -> Result<Ts<RoundPage>> {
        Ok(typed(self.engine.round_page(&received(scope)?).await))
    }

    /// `page` is the one on which the move was made. Gives a receipt if there is one to show.
    #[wasm_bindgen(js_name = moveInRound)]
    pub async fn move_in_round(&self, page: u32, made: Ts<RoundMove>) -> Result<Option<Ts<Receipt>>> {
        Ok(self.engine.move_in_round(page, received(made)?).await?.map(typed))
    }

    pub async fn review(&self, request: Ts<ReviewRequest>) -> Result<Ts<ReviewReceipt>> {
        self.engine.review(&received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewAssessment)]
    pub async fn preview_assessment(&self, request: Ts<AssessRequest>) -> Result<Ts<AssessPreview>> {
        self.engine.preview_assessment(&received(request)?).await.map(typed)
    }

    pub async fn assess(&self, request: Ts<AssessRequest>) -> Result<Ts<AssessReceipt>> {
        self.engine.assess(&received(request)?).await.map(in_bulk)
    }

    /// Takes topics, notes and folders.
    #[wasm_bindgen(js_name = markKnown)]
    pub async fn mark_known(&self, names: Vec<String>) -> Result<Ts<AssessReceipt>> {
        self.engine.mark_known(&names).await.map(in_bulk)
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub async fn set_paused(&self, topic: String, paused: bool) -> Result<Ts<Receipt>> {
        self.engine.set_paused(&topic, paused).await.map(typed)
    }

    /// Whether the topic is paused or archived, as of the last refresh.
    #[wasm_bindgen(js_name = isSetAside)]
    pub fn is_set_aside(&self, path: &str) -> bool {
        VaultPath::exact(path).is_ok_and(|path| self.engine.is_set_aside(&path))
    }

    /// Titles are as of the last refresh.
    #[wasm_bindgen(js_name = sessionDesk)]
    pub async fn session_desk(&self) -> Result<Ts<SessionDesk>> {
        self.engine.session_desk().await.map(typed)
    }

    /// Has the next `sessionDesk` read the records again. Safe at any moment.
    #[wasm_bindgen(js_name = distrustSessions)]
    pub fn distrust_sessions(&self) {
        self.engine.distrust_sessions();
    }

    pub async fn sessions(&self) -> Result<Ts<SessionList>> {
        self.engine.sessions().await.map(in_bulk)
    }

    /// Without a topic, on that of the last session.
    #[wasm_bindgen(js_name = startSession)]
    pub async fn start_session(&self, topic: Option<String>) -> Result<Ts<SessionReceipt>> {
        self.engine.start_session(topic.as_deref()).await.map(typed)
    }

    /// The drafts to settle before a start, and the topic to start on. `action` is for all of them.
    #[wasm_bindgen(js_name = sessionOpening)]
    pub async fn session_opening(
        &self,
        topic: Option<String>,
        action: Option<Ts<DraftAction>>,
    ) -> Result<Ts<SessionOpening>> {
        self.engine.session_opening(topic.as_deref(), action.map(received).transpose()?).await.map(typed)
    }

    /// Saves the running session's notes. Gives what someone else has added to the draft meanwhile.
    #[wasm_bindgen(js_name = checkpointSession)]
    pub async fn checkpoint_session(&self, notes: String) -> Result<Option<String>> {
        self.engine.checkpoint_session(&notes).await
    }

    #[wasm_bindgen(js_name = addToSession)]
    pub async fn add_to_session(&self, topic: Option<String>, notes: String) -> Result<Ts<SessionReceipt>> {
        self.engine.add_to_session(topic.as_deref(), &notes).await.map(typed)
    }

    /// `notes` are added to those that it has.
    #[wasm_bindgen(js_name = endSession)]
    pub async fn end_session(&self, topic: Option<String>, notes: String) -> Result<Ts<SessionReceipt>> {
        self.engine.end_session(topic.as_deref(), &notes).await.map(typed)
    }

    #[wasm_bindgen(js_name = settleDraft)]
    pub async fn settle_draft(&self, id: String, action: Ts<DraftAction>) -> Result<Ts<SessionReceipt>> {
        self.engine.settle_draft(&id, received(action)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = rebuildSessionIndex)]
    pub async fn rebuild_session_index(&self) -> Result<String> {
        self.engine.rebuild_session_index().await
    }

    /// Copies the records to a new data folder, and gives the value to store in the settings.
    #[wasm_bindgen(js_name = enterDataFolder)]
    pub async fn enter_data_folder(&self, folder: String) -> Result<String> {
        Ok(self.engine.enter_data_folder(&folder).await?.to_string())
    }

    /// Once the new folder is in the settings: clears the old one, and says what was moved.
    #[wasm_bindgen(js_name = leaveDataFolder)]
    pub async fn leave_data_folder(&self, old: String) -> Result<String> {
        self.engine.leave_data_folder(&old).await
    }
}
