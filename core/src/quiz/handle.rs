//! The handle through which a shell, or a round of reviews, holds a sitting.

use std::cell::RefCell;

use super::order::{self, Asked, QuizRequest};
use super::page::QuizPage;
use super::sitting::{QuizMove, Sitting};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::workspace::{Receipt, Workspace};

/// What a quiz, or the questions of a review, remember between calls: a count of the turns, and the sitting.
#[derive(Default)]
pub struct Quiz(RefCell<(u32, Option<Sitting>)>);

impl Quiz {
    pub async fn start(&self, workspace: &Workspace, request: QuizRequest) -> Result<()> {
        // As a preview, which first saves a question that has just been typed.
        let pick = workspace
            .preview(async |_| order::for_quiz(workspace, &request, &Asked::default()).await)
            .await?;
        self.go_to(Some(Sitting::new(pick, Some(request), Asked::default())));
        Ok(())
    }

    /// A handful of one topic's. The index must have been refreshed.
    pub async fn start_review(&self, workspace: &Workspace, path: &VaultPath) -> Result<()> {
        let pick = order::for_review(workspace, path).await?;
        self.go_to((!pick.asks.is_empty()).then(|| Sitting::new(pick, None, Asked::default())));
        Ok(())
    }

    /// Leaves the other questions unasked.
    pub fn end(&self) {
        if self.is_asking() {
            let sitting = self.0.borrow_mut().1.take();
            self.go_to(sitting.map(|sitting| Sitting { has_ended: true, is_judging: false, ..sitting }));
        }
    }

    pub fn is_asking(&self) -> bool {
        self.0.borrow().1.as_ref().is_some_and(|sitting| sitting.in_view().is_some())
    }

    pub fn close(&self) {
        self.go_to(None);
    }

    /// A move on any `turn` but the present one is void, such as a second press. Gives a receipt if it has problems.
    pub async fn make_move(
        &self,
        workspace: &Workspace,
        turn: u32,
        made: QuizMove,
    ) -> Result<Option<Receipt>> {
        let (present, sitting) = self.0.borrow().clone();
        let (Some(mut sitting), mut told) = (sitting.filter(|_| turn == present), None) else {
            return Ok(None);
        };
        if sitting.make(workspace, made, &mut told).await? {
            self.go_to(Some(sitting));
        }
        Ok(told.filter(|receipt| !receipt.problems.is_empty()))
    }

    /// None before a start. It follows the notes as of the last refresh.
    pub async fn page(&self, workspace: &Workspace) -> Option<QuizPage> {
        let (mut turn, sitting) = self.0.borrow().clone();
        let mut sitting = sitting?;
        while !sitting.follow_note(workspace).await {
            let place = sitting.place();
            sitting.pick.asks.remove(place);
            turn = turn.wrapping_add(1);
        }
        let page = sitting.page(turn);
        self.0.replace((turn, Some(sitting)));
        Some(page)
    }

    fn go_to(&self, sitting: Option<Sitting>) {
        self.0.replace_with(|(turn, _)| (turn.wrapping_add(1), sitting));
    }
}
