//! Exports for exams.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, received, typed};
use crate::base::problem::Result;
use crate::quiz::Subject;
use crate::study::{self, ExamList, ExamPreview, ExamReceipt, ExamRequest};

#[wasm_bindgen]
impl Palee {
    #[wasm_bindgen(js_name = previewExam)]
    pub async fn preview_exam(&self, request: Ts<ExamRequest>) -> Result<Ts<ExamPreview>> {
        study::preview_exam(&self.workspace, &received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = setExam)]
    pub async fn set_exam(&self, request: Ts<ExamRequest>) -> Result<Ts<ExamReceipt>> {
        study::set_exam(&self.workspace, &received(request)?).await.map(typed)
    }

    /// Gives what to tell the learner.
    #[wasm_bindgen(js_name = removeExam)]
    pub async fn remove_exam(&self, name: String) -> Result<String> {
        study::remove_exam(&self.workspace, &name).await
    }

    pub async fn exams(&self) -> Result<Ts<ExamList>> {
        study::list_exams(&self.workspace).await.map(typed)
    }

    #[wasm_bindgen(js_name = usualExamMinutes)]
    pub fn usual_exam_minutes(&self) -> u32 {
        study::USUAL_MINUTES
    }

    /// For a quiz.
    #[wasm_bindgen(js_name = examSubject)]
    pub async fn exam_subject(&self, name: String) -> Result<Ts<Subject>> {
        study::exam_subject(&self.workspace, &name).await.map(typed)
    }

    /// For a folder that has been renamed or moved.
    #[wasm_bindgen(js_name = followFolderInExams)]
    pub async fn follow_folder_in_exams(&self, from: String, to: String) -> Result<()> {
        study::follow_folder(&self.workspace, &from, &to).await
    }
}
