//! The handful of questions that a due topic asks before its note is shown.

use super::position::{InView, RoundPosition};
use super::{Round, RoundStep};
use crate::base::problem::Result;
use crate::quiz::{QuizMove, QuizPage};
use crate::workspace::{Receipt, Workspace};

impl Round {
    /// If the log cannot be read, the cues will do.
    pub(super) async fn pick_questions(&self, workspace: &Workspace, in_view: &InView) {
        if in_view.is_revealed || self.questions.start_review(workspace, &in_view.topic.path).await.is_err() {
            self.questions.close();
        }
    }

    pub(super) async fn ask(
        &self,
        workspace: &Workspace,
        turn: u32,
        made: QuizMove,
    ) -> Result<Option<Receipt>> {
        let receipt = self.questions.make_move(workspace, turn, made).await?;
        // An undo may have led back from the note to a question.
        if self.questions.is_asking() {
            self.set_revealed(workspace, false);
        }
        Ok(receipt)
    }

    /// After the last question comes the note.
    pub(super) async fn with_questions(
        &self,
        workspace: &Workspace,
        step: RoundStep,
    ) -> (RoundStep, Option<QuizPage>) {
        if !matches!(step, RoundStep::Recall { .. } | RoundStep::Grade { .. }) {
            return (step, None);
        }
        // An edit may have taken all of them out of the note.
        let questions = self.questions.page(workspace).await.filter(|page| !page.marks.is_empty());
        match step {
            RoundStep::Recall { sheet, agreed }
                if questions.as_ref().is_some_and(|page| page.question.is_none()) =>
            {
                self.set_revealed(workspace, true);
                (RoundStep::Grade { sheet, agreed }, questions)
            }
            step => (step, questions),
        }
    }

    fn set_revealed(&self, workspace: &Workspace, is_revealed: bool) {
        if let RoundPosition::InView(in_view) = &mut self.state(workspace).position {
            in_view.is_revealed = is_revealed;
        }
    }
}
