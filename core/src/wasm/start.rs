//! Exports for starting a course, and for suggested prerequisites.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, each_received, each_typed, in_bulk, received, typed};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::course::{
    self, Accepted, CourseList, CourseMap, CourseNews, CourseNotes, CourseProposal, CourseRequest,
    StartedCourse, SuggestRequest, Suggestions,
};
use crate::index::Scope;
use crate::workspace::{PreviewId, Receipt};

#[wasm_bindgen]
impl Palee {
    pub async fn courses(&self) -> Result<Ts<CourseList>> {
        course::courses(&self.workspace).await.map(typed)
    }

    #[wasm_bindgen(js_name = courseNotes)]
    pub async fn course_notes(&self, request: Ts<CourseRequest>) -> Result<Ts<CourseNotes>> {
        course::course_notes(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    /// `ticked` are paths of the course's notes.
    #[wasm_bindgen(js_name = proposeCourse)]
    pub async fn propose_course(
        &self,
        request: Ts<CourseRequest>,
        ticked: Vec<String>,
    ) -> Result<Ts<CourseProposal>> {
        let ticked: Vec<_> = ticked.iter().filter_map(|path| VaultPath::exact(path).ok()).collect();
        self.start.propose(&self.workspace, &received(request)?, &ticked).await.map(in_bulk)
    }

    /// `accepted` are places among the proposal's suggestions, here and below.
    #[wasm_bindgen(js_name = proposedMap)]
    pub fn proposed_map(&self, proposal: Ts<PreviewId>, accepted: Vec<usize>) -> Result<Ts<CourseMap>> {
        self.start.map(&self.workspace, received(proposal)?, &accepted).map(typed)
    }

    #[wasm_bindgen(js_name = startCourse)]
    pub async fn start_course(
        &self,
        proposal: Ts<PreviewId>,
        accepted: Vec<usize>,
    ) -> Result<Ts<StartedCourse>> {
        self.start.begin(&self.workspace, received(proposal)?, &accepted).await.map(typed)
    }

    /// The new notes of the courses in `scope`, as of the last refresh.
    #[wasm_bindgen(js_name = courseNews)]
    pub async fn course_news(&self, scope: Ts<Scope>) -> Result<Vec<Ts<CourseNews>>> {
        course::course_news(&self.workspace, &received(scope)?).await.map(each_typed)
    }

    #[wasm_bindgen(js_name = followRenameInCourses)]
    pub async fn follow_rename_in_courses(&self, from: String, to: String) -> Result<()> {
        course::follow_rename_in_courses(&self.workspace, &from, &to).await
    }

    #[wasm_bindgen(js_name = suggestPrerequisites)]
    pub async fn suggest_prerequisites(&self, request: Ts<SuggestRequest>) -> Result<Ts<Suggestions>> {
        course::suggest(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    #[wasm_bindgen(js_name = acceptSuggestions)]
    pub async fn accept_suggestions(&self, accepted: Vec<Ts<Accepted>>) -> Result<Ts<Receipt>> {
        course::accept_suggestions(&self.workspace, &each_received(accepted)?).await.map(typed)
    }
}
