//! Exports for Today, reviews, assessments and progress.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, in_bulk, received, typed};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::index::{Scope, ScopeChoice, ScopeEdit, ScopeName};
use crate::study::{
    self, AssessPreview, AssessReceipt, AssessRequest, Lapsed, ProgressReport, ReviewReceipt, ReviewRequest,
    RoundMove, RoundPage, StatusChange, StatusPreview, StuckReport, StudyBlock, Today, TodayRequest, Upkeep,
};
use crate::workspace::Receipt;

#[wasm_bindgen]
impl Palee {
    pub async fn today(&self, request: Ts<TodayRequest>) -> Result<Ts<Today>> {
        study::today(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    pub async fn progress(&self, scope: Ts<Scope>) -> Result<Ts<ProgressReport>> {
        study::progress(&self.workspace, &received(scope)?).await.map(in_bulk)
    }

    /// What to narrow to, as of the last refresh.
    #[wasm_bindgen(js_name = scopeChoices)]
    pub async fn scope_choices(&self, text: String, most: usize) -> Result<Vec<Ts<ScopeChoice>>> {
        Ok(each_typed(
            crate::course::scope_choices(&self.workspace, &text).await?.into_iter().take(most).collect(),
        ))
    }

    #[wasm_bindgen(js_name = scopeNames)]
    pub fn scope_names(&self, scope: Ts<Scope>) -> Result<Vec<Ts<ScopeName>>> {
        Ok(each_typed(received(scope)?.names()))
    }

    #[wasm_bindgen(js_name = editScope)]
    pub fn edit_scope(&self, scope: Ts<Scope>, edit: Ts<ScopeEdit>) -> Result<Ts<Scope>> {
        Ok(typed(self.workspace.edit_scope(&received(scope)?, received(edit)?)))
    }

    /// Reads the text of a `palee` code block.
    #[wasm_bindgen(js_name = readBlock)]
    pub async fn read_block(&self, source: String) -> Result<Ts<StudyBlock>> {
        StudyBlock::parse(&source).map(typed)
    }

    /// What the round of reviews shows now. `scope` is what Today is narrowed to.
    #[wasm_bindgen(js_name = roundPage)]
    pub async fn round_page(&self, scope: Ts<Scope>) -> Result<Ts<RoundPage>> {
        Ok(typed(self.round.page(&self.workspace, &received(scope)?).await))
    }

    /// `page` is the one on which the move was made. Gives a receipt if there is one to show.
    #[wasm_bindgen(js_name = moveInRound)]
    pub async fn move_in_round(&self, page: u32, made: Ts<RoundMove>) -> Result<Option<Ts<Receipt>>> {
        Ok(self.round.make_move(&self.workspace, page, received(made)?).await?.map(typed))
    }

    pub async fn review(&self, request: Ts<ReviewRequest>) -> Result<Ts<ReviewReceipt>> {
        study::review(&self.workspace, &received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = previewAssessment)]
    pub async fn preview_assessment(&self, request: Ts<AssessRequest>) -> Result<Ts<AssessPreview>> {
        study::preview_assessment(&self.workspace, &received(request)?).await.map(typed)
    }

    pub async fn assess(&self, request: Ts<AssessRequest>) -> Result<Ts<AssessReceipt>> {
        study::assess(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    /// Takes topics, notes and folders.
    #[wasm_bindgen(js_name = markKnown)]
    pub async fn mark_known(&self, names: Vec<String>) -> Result<Ts<AssessReceipt>> {
        study::mark_known(&self.workspace, &names).await.map(in_bulk)
    }

    #[wasm_bindgen(js_name = previewStatus)]
    pub async fn preview_status(
        &self,
        names: Vec<String>,
        change: Ts<StatusChange>,
    ) -> Result<Ts<StatusPreview>> {
        study::preview_status(&self.workspace, &names, received(change)?).await.map(typed)
    }

    /// Takes topics, notes and folders.
    #[wasm_bindgen(js_name = setStatus)]
    pub async fn set_status(&self, names: Vec<String>, change: Ts<StatusChange>) -> Result<Ts<Receipt>> {
        study::set_status(&self.workspace, &names, received(change)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = whyStuck)]
    pub async fn why_stuck(&self, topic: String) -> Result<Ts<StuckReport>> {
        study::why_stuck(&self.workspace, &topic).await.map(typed)
    }

    /// Whether the topic's last review failed, as of the last refresh.
    #[wasm_bindgen(js_name = isFailing)]
    pub fn is_failing(&self, path: &str) -> bool {
        VaultPath::exact(path).is_ok_and(|path| study::is_failing(&self.workspace, &path))
    }

    /// Undefined if what Today is narrowed to can stay as it is.
    #[wasm_bindgen(js_name = keepScope)]
    pub async fn keep_scope(&self, chosen: Ts<Scope>, lapsed: Vec<Ts<Lapsed>>) -> Result<Option<Ts<Upkeep>>> {
        Ok(study::keep_scope(&self.workspace, &received(chosen)?, &each_received(lapsed)?).await?.map(typed))
    }

    pub async fn postpone(&self, topic: String) -> Result<Ts<Receipt>> {
        study::postpone(&self.workspace, &topic).await.map(typed)
    }

    /// Whether it would change the topic, or one in the folder, as of the last refresh.
    #[wasm_bindgen(js_name = canSetStatus)]
    pub fn can_set_status(&self, path: &str, change: Ts<StatusChange>) -> Result<bool> {
        let change = received(change)?;
        Ok(VaultPath::exact(path).is_ok_and(|path| change.applies_at(&self.workspace, &path)))
    }
}
