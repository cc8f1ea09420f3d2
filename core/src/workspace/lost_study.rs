//! Finds the study that the log has and a note lacks, as after a sync that kept the other device's note.

use std::collections::{HashMap, HashSet};

use super::{Workspace, beginnings, topic_in};
use crate::base::calendar::Instant;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Result};
use crate::index::Curriculum;
use crate::log::{Log, LogEntry, as_logged};
use crate::note::Change;
use crate::note::yaml::Value;
use crate::schedule::FirstDays;
use crate::schedule::replay::Lacking;
use crate::topic::own_values::own_value;
use crate::topic::{Schema, Topic, TopicId};

const TOPICS_PER_PAUSE: usize = 500;

/// A note as it would be with the study that it lacks.
pub struct CaughtUp {
    pub text: String,
    pub(super) values: Vec<(&'static str, Value)>,
    pub(super) lacking: Lacking,
}

impl CaughtUp {
    /// `entries` are the topic's. None if the note lacks none of them.
    pub(super) fn of(
        path: &VaultPath,
        text: &str,
        entries: &[LogEntry],
        first_days: &mut FirstDays,
    ) -> Result<Option<Self>> {
        let (note, topic) = topic_in(path, text)?;
        let Some(lacking) = Lacking::of(&topic, entries) else { return Ok(None) };
        let mut values = lacking.values(&topic, first_days);
        values.retain(|(key, _)| own_value(&note, key).is_none());
        let changes = values.iter().map(|(key, value)| (*key, Change::Set(value.clone())));
        let edited = note.edit(changes).map_err(|problem| problem.at(path))?;
        Ok(edited.patch.apply(text).map(|text| Self { text, values, lacking }))
    }
}

impl Workspace {
    /// For the topic at `path`, whose note is `text`. As of the last refresh.
    pub async fn caught_up(&self, path: &VaultPath, text: &str) -> Result<Option<CaughtUp>> {
        let Some(entries) = self.lost_study([path]).await?.remove(path) else { return Ok(None) };
        CaughtUp::of(path, text, &entries, &mut self.first_days())
    }

    /// The entries of each topic among `paths` that lacks some. A log that cannot be read does not bar studying.
    pub async fn lost_study<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a VaultPath>,
    ) -> Result<HashMap<VaultPath, Vec<LogEntry>>> {
        let curriculum = self.curriculum();
        let numbers: Vec<_> = paths.into_iter().filter_map(|path| curriculum.at(path)).collect();
        if numbers.is_empty() {
            return Ok(HashMap::new());
        }
        let log = match self.log_quietly().await {
            Err(problem) if problem.code != Code::Cancelled => return Ok(HashMap::new()),
            log => log?,
        };
        let behind = self.behind(&curriculum, &log, numbers).await?.into_iter();
        Ok(behind
            .map(|(topic, entries)| (topic.path.clone(), entries.into_iter().cloned().collect()))
            .collect())
    }

    /// Those of the topics with these `numbers` that lack study, each with all of its entries.
    pub async fn behind<'a>(
        &self,
        curriculum: &'a Curriculum,
        log: &'a Log,
        numbers: impl IntoIterator<Item = usize>,
    ) -> Result<Vec<(&'a Topic, Vec<&'a LogEntry>)>> {
        let (topics, now) = (curriculum.topics(), self.now().instant);
        let holds = |number: usize, id: &TopicId| curriculum.with_id(id.as_str()) == Some(number);
        // Whose study it was is open until one note keeps the id, unless the others are conflict copies.
        let shared: HashSet<_> = topics
            .iter()
            .enumerate()
            .filter(|(number, topic)| {
                !holds(*number, &topic.id) && !self.index().is_conflict_copy(&topic.path)
            })
            .map(|(_, topic)| &topic.id)
            .collect();
        let mut behind = Vec::new();
        for (done, number) in numbers.into_iter().enumerate() {
            if (done + 1) % TOPICS_PER_PAUSE == 0 {
                self.let_shell_paint().await?;
            }
            let topic: &Topic = &topics[number];
            if shared.contains(&topic.id)
                || !holds(number, &topic.id)
                || matches!(topic.schema, Schema::Newer(_))
            {
                continue;
            }
            let ids =
                topic.aliases.iter().filter(|id| **id != topic.id && holds(number, id)).chain([&topic.id]);
            // An entry from a clock that was ahead would otherwise outrank every review for years.
            let mut entries: Vec<_> = ids.flat_map(|id| log.of(id)).filter(|entry| entry.at <= now).collect();
            entries.order_by_key(|entry| entry.at);
            if Lacking::of(topic, entries.iter().copied()).is_some() {
                behind.push((topic, entries));
            }
        }
        self.drop_foreign_entries(curriculum, &mut behind).await?;
        behind.retain(|(topic, entries)| Lacking::of(topic, entries.iter().copied()).is_some());
        Ok(behind)
    }

    /// An id that a roadmap chose may have been another topic's, or this one's before it was started anew.
    async fn drop_foreign_entries(
        &self,
        curriculum: &Curriculum,
        behind: &mut [(&Topic, Vec<&LogEntry>)],
    ) -> Result<()> {
        let logged_ids =
            behind.iter().flat_map(|(_, entries)| entries).filter_map(|entry| entry.event.topic());
        let chosen_ids: HashSet<_> = logged_ids.filter(|id| !id.is_generated()).cloned().collect();
        if chosen_ids.is_empty() {
            return Ok(());
        }
        let (begun, titles) = (beginnings(self, &chosen_ids).await?, self.logged_titles(&chosen_ids).await?);
        let in_vault: HashSet<_> = curriculum.topics().iter().map(|topic| as_logged(&topic.title)).collect();
        for (topic, entries) in behind {
            let own = as_logged(&topic.title);
            let other_title = |entry: &LogEntry| {
                let is_other = |(at, title): &&(Instant, String)| *at == entry.at && *title != own;
                titles.get(entry.event.topic()?)?.iter().find(is_other).map(|(_, title)| title)
            };
            let firsts =
                entries.iter().filter(|entry| entry.as_review().is_some_and(|review| review.was_new));
            let first_read_as: Vec<_> = firsts.map(|entry| other_title(entry)).collect();
            // A topic has one first reading, so a second one tells of a note that may be gone.
            let is_anothers = |title: &String| {
                in_vault.contains(title)
                    || (first_read_as.contains(&None) && first_read_as.contains(&Some(title)))
            };
            entries.retain(|entry| {
                let (title, beginning) =
                    (other_title(entry), entry.event.topic().and_then(|id| begun.get(id)));
                let is_doubtful =
                    title.is_some() || beginning.is_some_and(|beginning| entry.at < beginning.at);
                !title.is_some_and(is_anothers) && (!is_doubtful || was_studied_by(topic, entry))
            });
        }
        Ok(())
    }
}

/// Whether the note shows that it was a topic already on the entry's day.
fn was_studied_by(topic: &Topic, entry: &LogEntry) -> bool {
    [topic.schedule.last_reviewed, topic.assessed].into_iter().flatten().any(|day| day <= entry.day)
}
