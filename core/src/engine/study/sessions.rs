//! Starting, checkpointing and ending study sessions.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::calendar::Instant;
use crate::engine::Engine;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::session::{Record, Records, Session, SessionRow, Sitting, id_of};
use crate::sorting::Arrange;
use crate::text::excerpt;
use crate::topic::TopicId;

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

impl Engine {
    /// `action` is for every draft, if it is chosen already. Fails if no session could follow it.
    pub async fn session_opening(
        &self,
        topic: Option<&str>,
        action: Option<DraftAction>,
    ) -> Result<SessionOpening> {
        let named = self.topic_id(topic).await?;
        let records = self.latest_sessions().await?;
        let is_other = |draft: &Record| named.as_ref().is_some_and(|id| draft.session.sitting().topic != *id);
        let mut drafts: Vec<_> = records.drafts().collect();
        drafts.arrange_by_key(|draft| is_other(draft));
        drafts.retain(|draft| action != Some(DraftAction::Resume) || !is_other(draft));
        let unfinished = records.drafts().map(|draft| &draft.session.sitting().topic);
        let topic = named.or_else(|| self.last_topic(unfinished.chain(records.topics())));
        if topic.is_none() && action.is_some_and(|action| action != DraftAction::Resume) {
            return Err(no_last_topic());
        }
        Ok(SessionOpening { topic, drafts: drafts.iter().map(|it| self.session_row(it)).collect() })
    }

    /// The first that is still a topic.
    fn last_topic<'a>(&self, mut ids: impl Iterator<Item = &'a TopicId>) -> Option<TopicId> {
        let curriculum = self.index.borrow().curriculum();
        ids.find(|id| curriculum.with_id(id.as_str()).is_some()).cloned()
    }

    /// Without a topic, on that of the last session. Drafts that were interrupted stay as they are.
    pub async fn start_session(&self, topic: Option<&str>) -> Result<SessionReceipt> {
        self.refuse_second_session()?;
        let topic = match self.topic_id(topic).await? {
            Some(id) => id,
            None => self.last_topic(self.latest_sessions().await?.topics()).ok_or_else(no_last_topic)?,
        };
        let draft = self.new_draft(topic);
        self.locked(async |_| {
            self.write_record(&draft).await?;
            self.write_digests().await
        })
        .await?;
        self.study.borrow_mut().running = Some(draft.clone());
        Ok(self.session_receipt("Started a session on", &draft))
    }

    /// Saves the running session's notes. Gives what someone else has added to the draft meanwhile.
    pub async fn checkpoint_session(&self, notes: &str) -> Result<Option<String>> {
        let mut draft = self.study.borrow().running.clone().ok_or_else(none_running)?;
        let mut sitting = draft.session.sitting().clone();
        let checkpoint = self.locked(async |_| {
            let bytes = self.vault().read_own(&draft.file).await?.unwrap_or_default();
            let stored =
                decode(&bytes).and_then(Note::parse).and_then(|note| Session::read(&draft.file, &note));
            if let Ok(stored) = &stored {
                sitting.own_properties.clone_from(&stored.sitting().own_properties);
            }
            let theirs = sitting.rewrite_notes(notes, stored.as_ref().map_or("", |it| &it.sitting().notes));
            draft.session = Session::Draft(sitting);
            self.write_record(&draft).await.map(|()| theirs)
        });
        let theirs = checkpoint.await?;
        self.study.borrow_mut().running = Some(draft);
        Ok(theirs)
    }

    /// Adds a line to the open session, or to the topic's. Begins one for a topic that has none.
    pub async fn add_to_session(&self, topic: Option<&str>, notes: &str) -> Result<SessionReceipt> {
        self.locked(async |_| {
            let draft = self.open_draft(topic, notes).await?;
            self.write_record(&draft).await?;
            Ok(self.session_receipt("Saved the draft of the session on", &draft))
        })
        .await
    }

    /// Like [`Self::add_to_session`], and ends it.
    pub async fn end_session(&self, topic: Option<&str>, notes: &str) -> Result<SessionReceipt> {
        self.locked(async |_| self.complete(self.open_draft(topic, notes).await?, self.now().instant).await)
            .await
    }

    pub async fn settle_draft(&self, id: &str, action: DraftAction) -> Result<SessionReceipt> {
        self.refresh_quietly().await?;
        self.distrust_sessions();
        let gone = || Problem::usage(format!("There is no draft {}.", excerpt(id)));
        let draft = self
            .latest_sessions()
            .await?
            .drafts()
            .find(|it| it.file.stem() == id)
            .cloned()
            .ok_or_else(gone)?;
        let done = match action {
            DraftAction::Resume => {
                self.refuse_second_session()?;
                self.study.borrow_mut().running = Some(draft.clone());
                "Resumed the session on"
            }
            DraftAction::Save => {
                let last_sign = draft.last_written.min(self.now().instant);
                return self.locked(async |_| self.complete(draft, last_sign).await).await;
            }
            DraftAction::Discard => {
                self.locked(async |_| self.remove_draft(&draft).await).await?;
                "Discarded the session on"
            }
            DraftAction::Ignore => {
                self.study.borrow_mut().ignored.insert(id.to_owned());
                "Kept the draft of the session on"
            }
        };
        Ok(self.session_receipt(done, &draft))
    }

    async fn topic_id(&self, typed: Option<&str>) -> Result<Option<TopicId>> {
        let curriculum = self.refresh_quietly().await?;
        let Some(typed) = typed else { return Ok(None) };
        Ok(Some(curriculum.topics()[self.resolve_topic(&curriculum, typed).await?].id.clone()))
    }

    fn refuse_second_session(&self) -> Result<()> {
        let memory = self.study.borrow();
        let Some(running) = &memory.running else { return Ok(()) };
        let title = self.session_row(running).title;
        Err(Problem::usage(format!("A session on {} is running.", excerpt(&title))).hint("End it first."))
    }

    fn new_draft(&self, topic: TopicId) -> Record {
        let now = self.now().instant;
        let sitting = Sitting::begin(topic, now, self.random.borrow_mut().u16(..));
        Record { file: self.session_file(&sitting.id), last_written: now, session: Session::Draft(sitting) }
    }

    /// The running draft, else the newest, with `notes` added.
    async fn open_draft(&self, topic: Option<&str>, notes: &str) -> Result<Record> {
        let topic = self.topic_id(topic).await?;
        let records = self.latest_sessions().await?;
        let running = self.study.borrow().running.clone();
        let fits = |draft: &&Record| topic.as_ref().is_none_or(|id| draft.session.sitting().topic == *id);
        let found = match running.as_ref().filter(fits) {
            Some(running) => records.found.iter().find(|it| it.file == running.file).or(Some(running)),
            None => records.drafts().find(fits),
        };
        let draft = found.cloned().or_else(|| topic.map(|id| self.new_draft(id)));
        let draft = draft.ok_or_else(|| self.none_open_among(&records))?;
        let mut sitting = draft.session.sitting().clone();
        sitting.add_notes(notes);
        Ok(Record { session: Session::Draft(sitting), ..draft })
    }

    fn none_open_among(&self, records: &Records) -> Problem {
        let Some(open) = &records.elsewhere else { return none_running() };
        let curriculum = self.index.borrow().curriculum();
        let id = open.topic.as_str();
        let title = excerpt(curriculum.with_id(id).map_or(id, |number| &curriculum.topics()[number].title));
        Problem::usage(format!("The session on {title} was started by the PALEE command-line tool."))
            .hint("Go on with it there, or start another here.")
    }

    /// The draft goes last, so that its notes are on disk at every moment.
    async fn complete(&self, draft: Record, ended: Instant) -> Result<SessionReceipt> {
        let mut sitting = draft.session.sitting().clone();
        sitting.id = sitting.completed_id();
        while self.vault().read_own(&self.session_file(&sitting.id)).await?.is_some() {
            sitting.id = id_of(sitting.started, self.random.borrow_mut().u16(..));
        }
        let (file, ended) = (self.session_file(&sitting.id), ended.max(sitting.started));
        let record = Record { file, last_written: ended, session: Session::Completed { sitting, ended } };
        self.write_record(&record).await?;
        self.remove_draft(&draft).await?;
        Ok(self.session_receipt("Saved the session on", &record))
    }

    /// After the data folder has moved.
    pub(super) fn follow_running_draft(&self, from: &VaultPath) {
        if let Some(running) = self.study.borrow_mut().running.as_mut().filter(|it| it.file.is_within(from)) {
            running.file = self.session_file(running.file.stem());
        }
    }

    fn session_receipt(&self, done: &str, record: &Record) -> SessionReceipt {
        let session = self.session_row(record);
        SessionReceipt { message: format!("{done} {}.", excerpt(&session.title)), session }
    }
}

fn no_last_topic() -> Problem {
    Problem::usage("Name the topic of this session.")
}

fn none_running() -> Problem {
    Problem::usage("No study session is running.").hint("Start one, or name its topic.")
}
