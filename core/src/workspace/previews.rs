//! A preview that a feature keeps, and the name by which its apply asks for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Workspace;
use crate::base::problem::{Code, Problem, Result};
use crate::vault::Phase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct PreviewId(u32);

/// Only the last, since one may hold a row for every note of the vault.
pub struct LastPreview<T> {
    count: Cell<u32>,
    kept: RefCell<Option<Rc<T>>>,
}

impl<T> Default for LastPreview<T> {
    fn default() -> Self {
        Self { count: Cell::default(), kept: RefCell::default() }
    }
}

impl<T> LastPreview<T> {
    /// One that has been cancelled replaces nothing, since the learner may just have agreed to the one before.
    pub async fn keep(&self, workspace: &Workspace, preview: T) -> Result<PreviewId> {
        workspace.checkpoint(Phase::Preparing, 0, 0).await?;
        self.count.set(self.count.get().wrapping_add(1));
        self.kept.replace(Some(Rc::new(preview)));
        Ok(PreviewId(self.count.get()))
    }

    /// For a list, which draws whatever is current.
    pub fn last(&self) -> Option<Rc<T>> {
        self.kept.borrow().clone()
    }

    /// Refuses any but the last, so that nothing is written which the learner has not seen.
    pub fn named(&self, id: PreviewId) -> Result<Rc<T>> {
        self.last().filter(|_| id.0 == self.count.get()).ok_or_else(|| {
            Problem::conflict(Code::PreviewOutdated, "This preview is out of date.").hint("Preview it again.")
        })
    }
}

/// The rows of a preview that a scrolling list shows.
pub fn page<'a, T: Clone + 'a>(rows: impl Iterator<Item = &'a T>, start: usize, count: usize) -> Vec<T> {
    rows.skip(start).take(count).cloned().collect()
}
