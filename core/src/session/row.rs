//! A session as the learner is shown it.

use serde::Serialize;
use tsify::Tsify;

use super::Record;
use crate::base::calendar::Instant;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, one_line};
use crate::base::wording;
use crate::topic::TopicId;
use crate::workspace::Workspace;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct SessionRow {
    pub session_id: String,
    pub topic_id: TopicId,
    pub started_at: Instant,
    pub ended_at: Option<Instant>,
    /// Without long breaks. None for a draft.
    pub minutes: Option<u32>,
    #[tsify(type = "\"draft\" | \"completed\"")]
    pub status: &'static str,
    /// The topic's title and note. The id stands in for the title of a topic that is gone.
    pub title: String,
    pub path: Option<VaultPath>,
    pub notes: String,
    /// The last line of the notes.
    pub last_words: String,
    /// `yesterday, 25 min`.
    pub detail: String,
}

impl SessionRow {
    pub(super) fn of(workspace: &Workspace, Record { session, .. }: &Record) -> Self {
        let (curriculum, now) = (workspace.curriculum(), workspace.now());
        let sitting = session.sitting();
        let topic = curriculum.with_id(sitting.topic.as_str()).map(|number| &curriculum.topics()[number]);
        let when = wording::when(now.day_of(sitting.started), now.today());
        Self {
            session_id: sitting.id.clone(),
            topic_id: sitting.topic.clone(),
            started_at: sitting.started,
            ended_at: session.ended(),
            minutes: session.minutes(),
            status: session.status(),
            title: topic.map_or_else(|| sitting.topic.to_string(), |topic| topic.title.clone()),
            path: topic.map(|topic| topic.path.clone()),
            notes: sitting.notes.clone(),
            last_words: excerpt(&one_line(sitting.last_words())).into(),
            detail: match session.minutes() {
                None => format!("started {when}"),
                Some(minutes @ 1..1440) => format!("{when}, {}", wording::minutes(minutes.into())),
                Some(_) => when,
            },
        }
    }
}
