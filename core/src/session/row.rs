//! A session as the learner is shown it.

use serde::Serialize;
use tsify::Tsify;

use super::Session;
use crate::calendar::{Instant, Now};
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::study::wording;
use crate::text::{excerpt, one_line};
use crate::topic::TopicId;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct SessionRow {
    pub session_id: String,
    pub topic_id: TopicId,
    pub started_at: Instant,
    pub ended_at: Option<Instant>,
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
    pub fn of(session: &Session, curriculum: &Curriculum, now: Now) -> Self {
        let sitting = session.sitting();
        let topic = curriculum.with_id(sitting.topic.as_str()).map(|number| &curriculum.topics()[number]);
        let when = wording::when(now.day_of(sitting.started), now.today());
        Self {
            session_id: sitting.id.clone(),
            topic_id: sitting.topic.clone(),
            started_at: sitting.started,
            ended_at: session.ended(),
            status: session.status(),
            title: topic.map_or_else(|| sitting.topic.to_string(), |topic| topic.title.clone()),
            path: topic.map(|topic| topic.path.clone()),
            notes: sitting.notes.clone(),
            last_words: excerpt(&one_line(sitting.last_words())).into(),
            detail: match session.ended().map(|ended| (ended.0 - sitting.started.0 + 30_000) / 60_000) {
                None => format!("started {when}"),
                Some(minutes @ 1..60) => format!("{when}, {minutes} min"),
                Some(minutes @ 60..1440) => format!("{when}, {} h {} min", minutes / 60, minutes % 60),
                Some(_) => when,
            },
        }
    }
}
