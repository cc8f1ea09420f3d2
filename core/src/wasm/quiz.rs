//! Exports for questions and quizzes.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Palee, in_bulk, received, typed};
use crate::base::problem::Result;
use crate::note::questions::{MadeQuestion, make_question};
use crate::quiz::{
    self, AnswerReceipt, AnswerRequest, QuestionList, QuizMove, QuizPage, QuizRequest, Subject,
};
use crate::workspace::Receipt;

#[wasm_bindgen]
impl Palee {
    pub async fn questions(&self, subject: Ts<Subject>) -> Result<Ts<QuestionList>> {
        quiz::list_questions(&self.workspace, &received(subject)?).await.map(in_bulk)
    }

    /// What a quiz would ask.
    #[wasm_bindgen(js_name = listQuiz)]
    pub async fn list_quiz(&self, request: Ts<QuizRequest>) -> Result<Ts<QuestionList>> {
        quiz::list_quiz(&self.workspace, &received(request)?).await.map(in_bulk)
    }

    pub async fn answer(&self, request: Ts<AnswerRequest>) -> Result<Ts<AnswerReceipt>> {
        quiz::answer(&self.workspace, &received(request)?).await.map(typed)
    }

    #[wasm_bindgen(js_name = setQuestionAside)]
    pub async fn set_question_aside(
        &self,
        topic: String,
        question: String,
        aside: bool,
    ) -> Result<Ts<Receipt>> {
        quiz::set_aside(&self.workspace, &topic, &question, aside).await.map(typed)
    }

    #[wasm_bindgen(js_name = startQuiz)]
    pub async fn start_quiz(&self, request: Ts<QuizRequest>) -> Result<()> {
        self.quiz.start(&self.workspace, received(request)?).await
    }

    /// Undefined until a quiz has been started.
    #[wasm_bindgen(js_name = quizPage)]
    pub async fn quiz_page(&self) -> Option<Ts<QuizPage>> {
        self.quiz.page(&self.workspace).await.map(typed)
    }

    /// `turn` is that of the page on which the move was made. Gives a receipt if there is one to show.
    #[wasm_bindgen(js_name = moveInQuiz)]
    pub async fn move_in_quiz(&self, turn: u32, made: Ts<QuizMove>) -> Result<Option<Ts<Receipt>>> {
        Ok(self.quiz.make_move(&self.workspace, turn, received(made)?).await?.map(typed))
    }

    /// The callout for a selection in the editor, given a little of the text on each side.
    #[wasm_bindgen(js_name = makeQuestion)]
    pub fn make_question(&self, before: &str, selection: &str, after: &str) -> Ts<MadeQuestion> {
        typed(make_question(before, selection, after))
    }
}
