//! What the log says of each topic's memory. A topic is replayed only when its entries or the weights change,
//! and while no log has changed, none is even read.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::Workspace;
use super::settings::SchedulerName;
use crate::base::calendar::{Day, Instant};
use crate::base::order::Order;
use crate::base::problem::{Code, Result};
use crate::index::{Cache, RecordKind};
use crate::log::{self, Event, LogEntry};
use crate::schedule::past::{Past, Studied};
use crate::schedule::{FirstDays, Memory, Model, Retention, Scheduler, is_after_first_review};
use crate::topic::{Topic, TopicId};
use crate::vault::{FileInfo, Shell};

/// Raise the number whenever a [`Past`] changes its shape or its meaning.
const VERSION: &str = concat!("palee memories 3, ", env!("CARGO_PKG_VERSION"), "\n");
const ENTRIES_PER_PAUSE: usize = 2_000;
/// The plugin's copy lives on in memory, so a few grades are not worth writing it all out.
const PLUGIN_REPLAYS_PER_SAVE: usize = 50;
/// The learner's pace is that of their latest entries.
const ENTRIES_TIMED: usize = 200;

pub struct Memories {
    pub model: Rc<Model>,
    replayed: Replayed,
}

/// The part that is cached on disk.
#[derive(Serialize, Deserialize)]
struct Replayed {
    today: Day,
    /// The logs and the weights that it was made from.
    files: Vec<FileInfo>,
    weights: Vec<f32>,
    former_ids: FormerIds,
    fitted_to: usize,
    /// Each with a checksum of its entries.
    pasts: HashMap<TopicId, (u64, Past)>,
    timings: Vec<Timing>,
}

/// By the id of each topic that has aliases.
type FormerIds = HashMap<TopicId, Vec<TopicId>>;

/// A review, and the time since the entry before it.
#[derive(Serialize, Deserialize)]
pub struct Timing {
    pub topic: TopicId,
    pub was_new: bool,
    pub seconds: f64,
}

impl Memories {
    fn without_log(today: Day) -> Self {
        let (files, weights, former_ids, pasts, timings) = Default::default();
        Self {
            model: Rc::default(),
            replayed: Replayed { today, files, weights, former_ids, fitted_to: 0, pasts, timings },
        }
    }

    /// None for a topic that has not been started.
    pub fn of(&self, topic: &Topic) -> Option<Memory> {
        self.ask(topic, |past| past.memory(&self.model, topic, self.replayed.today))
    }

    /// The same, if it rests on the note alone. A review overwrites that, so the log has to keep it.
    pub fn unlogged(&self, topic: &Topic) -> Option<Memory> {
        self.of(topic).filter(|_| !self.ask(topic, Past::has_memory))
    }

    /// Today's chance of it. None on the day of a failure, when the model takes it to be certain.
    pub fn recall(&self, topic: &Topic) -> Option<f64> {
        if topic.schedule.last_reviewed == Some(self.replayed.today) && topic.has_failed_last_review() {
            return None;
        }
        let chance = self.model.recall(self.of(topic)?, self.replayed.today);
        Some((chance * 10_000.0).round() / 10_000.0)
    }

    /// A quick sign of lost study, by days alone.
    pub fn is_ahead_of(&self, topic: &Topic) -> bool {
        self.ask(topic, |past| past.is_ahead_of(topic))
    }

    pub fn is_slipping(&self, topic: &Topic) -> bool {
        topic.mastery.is_mastered() && self.ask(topic, |past| past.is_slipping(topic))
    }

    /// The note says whether a review counted. The log says whether it was the first, unless it is elsewhere.
    pub fn studied_today(&self, topic: &Topic) -> Option<Studied> {
        let today = self.replayed.today;
        let logged = self.ask(topic, |past| past.last_day).filter(|(day, _)| *day == today);
        match (topic.schedule.last_reviewed == Some(today), logged.map(|(_, studied)| studied)) {
            (false, studied) => studied.filter(|studied| *studied == Studied::Early),
            (true, Some(studied @ (Studied::Learned | Studied::Reviewed))) => Some(studied),
            (true, _) if is_after_first_review(&topic.schedule, today) => Some(Studied::Learned),
            (true, _) => Some(Studied::Reviewed),
        }
    }

    pub fn timings(&self) -> &[Timing] {
        &self.replayed.timings
    }

    /// How many reviews a fit could learn from now, and how many there were at the last.
    pub fn lessons(&self) -> (usize, usize) {
        (self.replayed.pasts.values().map(|(_, past)| past.lessons).sum(), self.replayed.fitted_to)
    }

    fn ask<T>(&self, topic: &Topic, question: impl FnOnce(&Past) -> T) -> T {
        match self.replayed.pasts.get(&topic.id) {
            Some((_, past)) => question(past),
            None => question(&Past::default()),
        }
    }
}

impl Workspace {
    /// The notes alone give a fair estimate, so a log that cannot be read does not bar studying.
    pub async fn memories(&self) -> Result<Rc<Memories>> {
        match self.follow_memories().await {
            Err(problem) if problem.code != Code::Cancelled => {
                Ok(Rc::new(Memories::without_log(self.today())))
            }
            followed => followed,
        }
    }

    /// As of the last refresh.
    pub fn first_days(&self) -> FirstDays {
        FirstDays::new(
            self.curriculum().topics().iter().map(AsRef::as_ref),
            self.today(),
            self.checks_a_day(),
        )
    }

    pub fn checks_a_day(&self) -> usize {
        let settings = self.settings.borrow();
        FirstDays::checks_a_day(settings.new_per_day, settings.reviews_per_day)
    }

    /// As the settings choose it.
    pub async fn scheduler(&self, topic: &Topic) -> Result<Scheduler> {
        let settings = self.settings();
        if settings.scheduler == SchedulerName::Sm2 {
            return Ok(Scheduler::Sm2);
        }
        let memories = self.memories().await?;
        let retention = settings.retention.map_or(Retention::USUAL, |fixed| Retention::Fixed(fixed as f32));
        Ok(Scheduler::Fsrs { model: Rc::clone(&memories.model), memory: memories.of(topic), retention })
    }

    async fn follow_memories(&self) -> Result<Rc<Memories>> {
        let (today, weight_files) = (self.today(), self.weight_files().await?);
        let mut files = self.records_in(log::FOLDER, RecordKind::Log, log::is_log).await?;
        files.extend(weight_files.iter().cloned());
        if files.is_empty() {
            return Ok(Rc::new(Memories::without_log(today)));
        }
        let in_memory = self.memories.borrow().clone();
        let known = match in_memory {
            Some(known) => known,
            None => Rc::new(self.load_memories().await.unwrap_or_else(|| Memories::without_log(today))),
        };
        let (former_ids, was) = (self.former_ids(), &known.replayed);
        let current = match was.today == today && was.files == files && was.former_ids == former_ids {
            true => known,
            false => Rc::new(self.replay(&known.replayed, files, &weight_files, former_ids).await?),
        };
        self.memories.replace(Some(Rc::clone(&current)));
        Ok(current)
    }

    /// As of the last refresh.
    fn former_ids(&self) -> FormerIds {
        let curriculum = self.curriculum();
        let aliased = curriculum.topics().iter().enumerate().filter(|(_, topic)| !topic.aliases.is_empty());
        aliased
            .map(|(number, topic)| (topic.id.clone(), curriculum.former_ids(number).cloned().collect()))
            .collect()
    }

    async fn load_memories(&self) -> Option<Memories> {
        let bytes = self.read_own(&Cache::path(self.host(), "memories")).await.ok()??;
        let replayed: Replayed = postcard::from_bytes(bytes.strip_prefix(VERSION.as_bytes())?).ok()?;
        Some(Memories { model: Rc::new(Model::new(&replayed.weights)?), replayed })
    }

    async fn replay(
        &self,
        known: &Replayed,
        files: Vec<FileInfo>,
        weight_files: &[FileInfo],
        former_ids: FormerIds,
    ) -> Result<Memories> {
        let (today, weights, log) = (self.today(), self.best_weights(weight_files).await?, self.log().await?);
        let (model, mut pasts, mut latest) = (weights.model, HashMap::default(), Vec::new());
        let (has_same_weights, mut replays, mut unpaused) = (known.weights == model.weights(), 0, 0);
        // The time of a review includes that of its questions, so their answers must not split it.
        let counts = |entry: &LogEntry| {
            !entry.day.is_yet_to_come(today)
                && !matches!(entry.event, Event::Answer { .. } | Event::SetAside { .. })
        };
        let owners: HashMap<_, _> = former_ids
            .iter()
            .flat_map(|(id, former)| former.iter().map(move |former| (former, id)))
            .collect();
        let topics: HashSet<_> = log.topics().map(|id| owners.get(id).copied().unwrap_or(id)).collect();
        for topic in topics {
            let logged = log.of_all(former_ids.get(topic).into_iter().flatten().chain([topic]));
            let entries: Vec<_> = logged.into_iter().filter(|entry| counts(entry)).collect();
            let sum = checksum(&entries);
            let kept = known.pasts.get(topic).filter(|(other, _)| has_same_weights && *other == sum);
            replays += usize::from(kept.is_none());
            let past =
                kept.map_or_else(|| Past::of(&model, entries.iter().copied()), |(_, past)| past.clone());
            pasts.insert(topic.clone(), (sum, past));
            unpaused += entries.len() + 1;
            latest.extend(entries.into_iter().map(|entry| (entry.at, entry)));
            if unpaused > ENTRIES_PER_PAUSE {
                keep_latest(&mut latest);
                unpaused = 0;
                self.let_shell_paint().await?;
            }
        }
        keep_latest(&mut latest);
        let (fitted_to, timings) = (weights.reviews, timings(latest));
        let replayed =
            Replayed { today, files, weights: model.weights().into(), former_ids, fitted_to, pasts, timings };
        if (self.host().shell == Shell::Terminal || replays >= PLUGIN_REPLAYS_PER_SAVE)
            && let Ok(bytes) = postcard::to_extend(&replayed, VERSION.as_bytes().to_vec())
        {
            self.write_cache("memories", &bytes).await;
        }
        Ok(Memories { model: Rc::new(model), replayed })
    }
}

fn checksum(entries: &[&LogEntry]) -> u64 {
    entries.iter().fold(0, |sum: u64, entry| {
        let graded = entry.as_review().map_or(0, |review| {
            1 + u64::from(review.grade.number()) + 8 * u64::from(review.interval_days.unwrap_or(0))
        });
        [entry.at.0 as u64, graded]
            .into_iter()
            .fold(sum, |sum, part| (sum ^ part).wrapping_mul(0x100_0000_01b3))
    })
}

fn keep_latest(entries: &mut Vec<(Instant, &LogEntry)>) {
    if entries.len() > ENTRIES_TIMED {
        entries.select_nth_unstable_by(ENTRIES_TIMED, |a, b| b.0.cmp(&a.0));
        entries.truncate(ENTRIES_TIMED);
    }
}

fn timings(mut entries: Vec<(Instant, &LogEntry)>) -> Vec<Timing> {
    entries.order_by_key(|(at, _)| *at);
    let timing = |(at, entry): &(Instant, &LogEntry)| {
        let review = entry.as_review()?;
        let before = entries[entries.partition_point(|(other, _)| other < at).checked_sub(1)?].0;
        Some(Timing {
            topic: review.topic.clone(),
            was_new: review.was_new,
            seconds: (at.0 - before.0) as f64 / 1e3,
        })
    };
    entries.iter().filter_map(timing).collect()
}
