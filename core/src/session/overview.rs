//! Reports on study sessions: what is running, what was interrupted, and what has been done.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::running::topic_id;
use super::store::{all_sessions, latest_sessions};
use super::{Record, Records, SessionRow, Sessions};
use crate::base::calendar::Instant;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::workspace::Workspace;
use crate::workspace::settings::default_data_folder;

/// A hidden folder raises no vault event, so what was read from it is trusted only this long.
const TRUSTED_MILLIS: i64 = 60_000;

/// The latest sessions, as they were last read.
pub struct Recent {
    read_at: Instant,
    data_folder: VaultPath,
    records: Rc<Records>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SessionOverview {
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

/// Of all topics, or of the one that is named.
pub async fn list_sessions(workspace: &Workspace, topic: Option<&str>) -> Result<SessionList> {
    let curriculum = workspace.refresh().await?;
    let wanted = topic_id(workspace, topic).await?.map(|id| curriculum.with_id(id.as_str()));
    let mut records = all_sessions(workspace).await?;
    let topic_of = |record: &Record| curriculum.with_id(record.session.sitting().topic.as_str());
    records.found.retain(|record| wanted.is_none_or(|wanted| topic_of(record) == wanted));
    let row = |record| SessionRow::of(workspace, record);
    Ok(SessionList {
        sessions: records.completed().map(row).collect(),
        drafts: records.drafts().map(row).collect(),
        problems: records.unreadable,
    })
}

impl Sessions {
    /// Titles are as of the last refresh.
    pub async fn overview(&self, workspace: &Workspace) -> Result<SessionOverview> {
        let records = self.recent(workspace).await?;
        let (running, ignored) = (self.running.borrow(), self.ignored.borrow());
        let is_offered = |draft: &&Record| {
            running.as_ref().is_none_or(|running| running.file.name() != draft.file.name())
                && !ignored.contains(draft.file.stem())
        };
        let row = |record| SessionRow::of(workspace, record);
        Ok(SessionOverview {
            running: running.as_ref().map(row),
            interrupted: records.drafts().filter(is_offered).map(row).collect(),
            left_off: records.completed().next().map(row),
        })
    }

    /// For a view that asks after every edit. Never for a write.
    async fn recent(&self, workspace: &Workspace) -> Result<Rc<Records>> {
        let (now, data_folder) = (workspace.now().instant, workspace.settings().data_folder);
        if let Some(recent) = &*self.recent.borrow()
            && (0..TRUSTED_MILLIS).contains(&(now.0 - recent.read_at.0))
            && recent.data_folder == data_folder
        {
            return Ok(Rc::clone(&recent.records));
        }
        let records = Rc::new(latest_sessions(workspace).await?);
        self.recent.replace(Some(Recent { read_at: now, data_folder, records: Rc::clone(&records) }));
        Ok(records)
    }

    /// For when another program may have written records, such as while the window was out of use.
    pub fn forget_records(&self) {
        self.recent.take();
    }

    /// For any file that has changed. The running draft is known without reading it.
    pub fn touch(&self, file: &VaultPath) {
        let is_running = self.running.borrow().as_ref().is_some_and(|running| running.file == *file);
        self.recent.borrow_mut().take_if(|recent| {
            !is_running && (file.is_within(&recent.data_folder) || file.is_within(&default_data_folder()))
        });
    }
}
