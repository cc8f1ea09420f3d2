//! Starting, checkpointing and ending study sessions.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::record::{DRAFT_PREFIX, Sitting, id_of};
use super::store::{latest_sessions, session_file};
use super::{Digest, Record, Records, Session, SessionRow, Sessions};
use crate::base::calendar::Instant;
use crate::base::encoding::without_cut_letter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::note::{Note, decode};
use crate::topic::TopicId;
use crate::workspace::{RecordWriter, Workspace};

/// A silence of this many hours is a break. It takes fewer if the session was interrupted.
const SILENT_HOURS: i64 = 6;
const INTERRUPTED_HOURS: i64 = 1;

/// What to do with a draft that an interruption left.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DraftAction {
    Resume,
    /// Ends it at its last checkpoint.
    Save,
    Discard,
    /// Leaves it, and does not offer it again until the next start.
    Ignore,
}

/// What stands before a start in the terminal, where every draft counts as interrupted.
#[derive(Debug, Serialize, Tsify)]
pub struct SessionOpening {
    /// Known beforehand, since settling a draft may remove the only record that names it.
    pub topic: Option<TopicId>,
    /// To be settled in this order, until one is resumed.
    pub drafts: Vec<SessionRow>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SessionReceipt {
    pub message: String,
    pub session: SessionRow,
}

/// `action` is for every draft, if it is chosen already. Fails if no session could follow it.
pub async fn session_opening(
    workspace: &Workspace,
    topic: Option<&str>,
    action: Option<DraftAction>,
) -> Result<SessionOpening> {
    let named = topic_id(workspace, topic).await?;
    let records = latest_sessions(workspace).await?;
    let is_other = |draft: &Record| named.as_ref().is_some_and(|id| draft.session.sitting().topic != *id);
    let mut drafts: Vec<_> = records.drafts().collect();
    drafts.order_by_key(|draft| is_other(draft));
    drafts.retain(|draft| action != Some(DraftAction::Resume) || !is_other(draft));
    let unfinished = records.drafts().map(|draft| &draft.session.sitting().topic);
    let topic = named.or_else(|| last_topic(workspace, unfinished.chain(records.topics())));
    if topic.is_none() && action.is_some_and(|action| action != DraftAction::Resume) {
        return Err(no_last_topic());
    }
    Ok(SessionOpening { topic, drafts: drafts.iter().map(|it| SessionRow::of(workspace, it)).collect() })
}

/// The first that is still a topic.
fn last_topic<'a>(workspace: &Workspace, mut ids: impl Iterator<Item = &'a TopicId>) -> Option<TopicId> {
    let curriculum = workspace.curriculum();
    ids.find(|id| curriculum.with_id(id.as_str()).is_some()).cloned()
}

impl Sessions {
    /// Without a topic, on that of the last session. Drafts that were interrupted stay as they are.
    pub async fn start(&self, workspace: &Workspace, topic: Option<&str>) -> Result<SessionReceipt> {
        self.refuse_second_session(workspace)?;
        let topic = match topic_id(workspace, topic).await? {
            Some(id) => id,
            None => {
                last_topic(workspace, latest_sessions(workspace).await?.topics()).ok_or_else(no_last_topic)?
            }
        };
        let draft = new_draft(workspace, topic);
        workspace
            .change_records(async |writer| {
                self.save(writer, &draft).await?;
                Digest::write_both(workspace, writer).await
            })
            .await?;
        self.running.replace(Some(draft.clone()));
        Ok(session_receipt(workspace, "Started a session on", &draft))
    }

    /// Saves the running session's notes. Gives what someone else has added to the draft meanwhile.
    pub async fn checkpoint(&self, workspace: &Workspace, notes: &str) -> Result<Option<String>> {
        let checkpoint = workspace.change_records(async |writer| {
            let stored = self.reread_running(workspace).await?;
            let mut draft = self.running.borrow().clone().ok_or_else(none_running)?;
            draft.go_on(workspace.now().instant, SILENT_HOURS);
            let mut sitting = draft.session.sitting().clone();
            if let Some(stored) = &stored {
                sitting.own_properties.clone_from(&stored.sitting().own_properties);
            }
            let theirs = sitting.rewrite_notes(notes, stored.as_ref().map_or("", |it| &it.sitting().notes));
            draft.session = Session::Draft(sitting);
            self.save(writer, &draft).await?;
            self.running.replace(Some(draft));
            Ok(theirs)
        });
        checkpoint.await
    }

    /// The running draft as it is on disk. One that someone has made unreadable is left to them, and the
    /// session goes on in a new file.
    async fn reread_running(&self, workspace: &Workspace) -> Result<Option<Session>> {
        let Some(running) = self.running.borrow().clone() else { return Ok(None) };
        let bytes = workspace.read_own(&running.file).await?.unwrap_or_default();
        let stored = decode(without_cut_letter(&bytes))
            .and_then(Note::parse)
            .and_then(|note| Session::read(&running.file, &note));
        let is_cut_off = running.session.text().as_bytes().starts_with(&bytes);
        if stored.is_err() && !is_cut_off {
            let mut sitting = running.session.sitting().clone();
            sitting.id = format!("{DRAFT_PREFIX}{}", id_of(sitting.started, workspace.random() as u16));
            let file = session_file(workspace, &sitting.id);
            self.running.replace(Some(Record { file, session: Session::Draft(sitting), ..running }));
        }
        Ok(stored.ok())
    }

    /// Adds a line to the open session, or to the topic's. Begins one for a topic that has none.
    pub async fn add_to(
        &self,
        workspace: &Workspace,
        topic: Option<&str>,
        notes: &str,
    ) -> Result<SessionReceipt> {
        workspace
            .change_records(async |writer| {
                let draft = self.open_draft(workspace, topic, notes).await?;
                self.save(writer, &draft).await?;
                Ok(session_receipt(workspace, "Saved the draft of the session on", &draft))
            })
            .await
    }

    /// Like [`Self::add_to`], and ends it.
    pub async fn end(
        &self,
        workspace: &Workspace,
        topic: Option<&str>,
        notes: &str,
    ) -> Result<SessionReceipt> {
        workspace
            .change_records(async |writer| {
                self.complete(
                    workspace,
                    writer,
                    self.open_draft(workspace, topic, notes).await?,
                    workspace.now().instant,
                )
                .await
            })
            .await
    }

    pub async fn settle(
        &self,
        workspace: &Workspace,
        id: &str,
        action: DraftAction,
    ) -> Result<SessionReceipt> {
        workspace.refresh_quietly().await?;
        self.forget_records();
        let gone = || Problem::usage(Code::NoSession, format!("There is no draft {}.", excerpt(id)));
        let records = latest_sessions(workspace).await?;
        let draft = records.drafts().find(|it| it.file.stem() == id).cloned().ok_or_else(gone)?;
        let done = match action {
            DraftAction::Resume => {
                self.refuse_second_session(workspace)?;
                let mut resumed = draft.clone();
                // The time since went to another session. Saving that also makes this the one last worked on.
                let was_left = records.have_passed_over(&draft)
                    || records.last_used(|_| true).is_some_and(|last| last.file != draft.file);
                let hours = if was_left { 0 } else { INTERRUPTED_HOURS };
                resumed.go_on(workspace.now().instant, hours);
                if resumed.session != draft.session {
                    workspace.change_records(async |writer| self.save(writer, &resumed).await).await?;
                }
                self.running.replace(Some(resumed));
                "Resumed the session on"
            }
            DraftAction::Save => {
                let last_sign = draft.last_written.min(workspace.now().instant);
                return workspace
                    .change_records(async |writer| self.complete(workspace, writer, draft, last_sign).await)
                    .await;
            }
            DraftAction::Discard => {
                workspace
                    .change_records(async |writer| self.remove_draft(workspace, writer, &draft).await)
                    .await?;
                "Discarded the session on"
            }
            DraftAction::Ignore => {
                self.ignored.borrow_mut().insert(id.to_owned());
                "Kept the draft of the session on"
            }
        };
        Ok(session_receipt(workspace, done, &draft))
    }

    fn refuse_second_session(&self, workspace: &Workspace) -> Result<()> {
        let Some(running) = &*self.running.borrow() else { return Ok(()) };
        let title = SessionRow::of(workspace, running).title;
        Err(Problem::usage(Code::SessionRunning, format!("A session on {} is running.", excerpt(&title)))
            .hint("End it first."))
    }

    /// The running draft, else the one last worked on that was not ignored, with `notes` added.
    async fn open_draft(&self, workspace: &Workspace, topic: Option<&str>, notes: &str) -> Result<Record> {
        let topic = topic_id(workspace, topic).await?;
        let records = latest_sessions(workspace).await?;
        self.reread_running(workspace).await?;
        let running = self.running.borrow().clone();
        let fits = |draft: &&Record| topic.as_ref().is_none_or(|id| draft.session.sitting().topic == *id);
        let is_ignored = |draft: &Record| self.ignored.borrow().contains(draft.file.stem());
        let found = match running.as_ref().filter(fits) {
            Some(running) => records.found.iter().find(|it| it.file == running.file).or(Some(running)),
            None if topic.is_some() => records.drafts().filter(fits).find(|draft| !is_ignored(draft)),
            // Between two commands in the terminal, only a later session tells that a draft was ignored.
            None => records.last_used(|draft| !is_ignored(draft) && !records.have_passed_over(draft)),
        };
        let draft = found.cloned().or_else(|| topic.map(|id| new_draft(workspace, id)));
        let mut draft = draft.ok_or_else(|| none_open_among(workspace, &records))?;
        if let Some(running) = running.as_ref().filter(|running| running.file == draft.file) {
            draft.last_written = draft.last_written.max(running.last_written);
        }
        draft.go_on(workspace.now().instant, SILENT_HOURS);
        let mut sitting = draft.session.sitting().clone();
        sitting.add_notes(notes);
        Ok(Record { session: Session::Draft(sitting), ..draft })
    }

    /// The draft goes last, so that its notes are on disk at every moment.
    async fn complete(
        &self,
        workspace: &Workspace,
        writer: &RecordWriter<'_>,
        draft: Record,
        ended: Instant,
    ) -> Result<SessionReceipt> {
        let mut sitting = draft.session.sitting().clone();
        sitting.id = sitting.completed_id();
        while workspace.read_own(&session_file(workspace, &sitting.id)).await?.is_some() {
            sitting.id = id_of(sitting.started, workspace.random() as u16);
        }
        let (file, ended) = (session_file(workspace, &sitting.id), ended.max(sitting.started));
        let record = Record { file, last_written: ended, session: Session::Completed { sitting, ended } };
        self.save(writer, &record).await?;
        // From here on it has ended, and ending it again would make a second record.
        self.running.borrow_mut().take_if(|running| running.file == draft.file);
        let tidied = self.remove_draft(workspace, writer, &draft).await;
        tidied.map_err(|problem| problem.hint("The session itself is saved, and has ended."))?;
        Ok(session_receipt(workspace, "Saved the session on", &record))
    }

    async fn save(&self, writer: &RecordWriter<'_>, record: &Record) -> Result<()> {
        self.touch(&record.file);
        writer.write(&record.file, record.session.text().as_bytes()).await
    }

    async fn remove_draft(
        &self,
        workspace: &Workspace,
        writer: &RecordWriter<'_>,
        draft: &Record,
    ) -> Result<()> {
        self.forget_records();
        writer.remove(std::slice::from_ref(&draft.file)).await?;
        self.running.borrow_mut().take_if(|running| running.file == draft.file);
        Digest::write_both(workspace, writer).await.map(drop)
    }

    pub async fn rebuild_digests(&self, workspace: &Workspace) -> Result<String> {
        self.forget_records();
        let written =
            workspace.change_records(async |writer| Digest::write_both(workspace, writer).await).await?;
        Ok(Digest::rebuilt(&written, &workspace.settings().data_folder))
    }

    /// After the data folder has moved.
    pub(super) fn follow_running_draft(&self, workspace: &Workspace, from: &VaultPath) {
        if let Some(running) = self.running.borrow_mut().as_mut().filter(|it| it.file.is_within(from)) {
            running.file = session_file(workspace, running.file.stem());
        }
    }
}

pub(super) async fn topic_id(workspace: &Workspace, typed: Option<&str>) -> Result<Option<TopicId>> {
    let curriculum = workspace.refresh_quietly().await?;
    let Some(typed) = typed else { return Ok(None) };
    Ok(Some(curriculum.topics()[workspace.resolve_topic(&curriculum, typed).await?].id.clone()))
}

fn new_draft(workspace: &Workspace, topic: TopicId) -> Record {
    let now = workspace.now().instant;
    let sitting = Sitting::begin(topic, now, workspace.random() as u16);
    Record { file: session_file(workspace, &sitting.id), last_written: now, session: Session::Draft(sitting) }
}

fn none_open_among(workspace: &Workspace, records: &Records) -> Problem {
    let Some(open) = &records.elsewhere else { return none_running() };
    let curriculum = workspace.curriculum();
    let id = open.topic.as_str();
    let title = excerpt(curriculum.with_id(id).map_or(id, |number| &curriculum.topics()[number].title));
    Problem::usage(
        Code::SessionRunning,
        format!("The session on {title} was started by the PALEE command-line tool."),
    )
    .hint("Go on with it there, or start another here.")
}

fn session_receipt(workspace: &Workspace, done: &str, record: &Record) -> SessionReceipt {
    let session = SessionRow::of(workspace, record);
    SessionReceipt { message: format!("{done} {}.", excerpt(&session.title)), session }
}

fn no_last_topic() -> Problem {
    Problem::usage(Code::BadRequest, "Name the topic of this session.")
}

fn none_running() -> Problem {
    Problem::usage(Code::NoSession, "No study session is running.").hint("Start one, or name its topic.")
}
