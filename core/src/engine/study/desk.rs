//! Reports on study sessions: what is running, what was interrupted, and what has been done.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::Engine;
use crate::problem::{Problem, Result};
use crate::session::{Record, SessionRow};

#[derive(Debug, Serialize, Tsify)]
pub struct SessionDesk {
    pub running: Option<SessionRow>,
    pub interrupted: Vec<SessionRow>,
    /// The latest completed session.
    pub left_off: Option<SessionRow>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SessionList {
    /// Both have the newest first.
    pub sessions: Vec<SessionRow>,
    pub drafts: Vec<SessionRow>,
    /// Records that could not be read.
    pub problems: Vec<Problem>,
}

impl Engine {
    pub async fn session_desk(&self) -> Result<SessionDesk> {
        let records = self.recent_sessions().await?;
        let memory = self.study.borrow();
        let is_offered = |draft: &&Record| {
            memory.running.as_ref().is_none_or(|running| running.file.name() != draft.file.name())
                && !memory.ignored.contains(draft.file.stem())
        };
        Ok(SessionDesk {
            running: memory.running.as_ref().map(|running| self.session_row(running)),
            interrupted: records.drafts().filter(is_offered).map(|draft| self.session_row(draft)).collect(),
            left_off: records.completed().next().map(|record| self.session_row(record)),
        })
    }

    pub async fn sessions(&self) -> Result<SessionList> {
        self.refresh().await?;
        let records = self.all_sessions().await?;
        Ok(SessionList {
            sessions: records.completed().map(|record| self.session_row(record)).collect(),
            drafts: records.drafts().map(|record| self.session_row(record)).collect(),
            problems: records.unreadable,
        })
    }

    pub(super) fn session_row(&self, record: &Record) -> SessionRow {
        SessionRow::of(&record.session, &self.index.borrow().curriculum(), self.now())
    }
}
