//! What a note's properties say about it as a topic.

mod difficulty;
pub mod field;
mod grade;
mod id;
mod imported;
pub mod keys;
mod mastery;
pub mod own_values;
mod reference;
mod schedule;
mod spaced_repetition;

pub use difficulty::Difficulty;
pub use grade::Grade;
pub use id::{Mint, TopicId};
pub use imported::{ImportedEntry, NameMark};
pub use mastery::{Pillar, Pillars, Score};
pub use reference::{Reference, references_in, split_list};
pub use schedule::Schedule;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::calendar::{Day, Instant, Now};
use crate::base::name_filter::{Fit, NameFilter};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::fold;
use crate::note::yaml::{Node, Value};
use crate::note::{Change, Note};

/// The version of the properties that this release reads and writes.
pub const SCHEMA: u32 = 1;
const LENGTH_STEP: usize = 256;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    pub id: TopicId,
    pub path: VaultPath,
    pub title: String,
    /// Other ids that mean this topic anywhere in the vault.
    pub aliases: Vec<TopicId>,
    pub entries: Vec<ImportedEntry>,
    pub schema: Schema,
    pub difficulty: Difficulty,
    pub prerequisites: Vec<Reference>,
    /// The PALEE command-line tool guessed the prerequisites, so they count for cycles but lock nothing.
    pub guessed_prerequisites: bool,
    pub tracks: Vec<Placement>,
    pub tags: Vec<String>,
    /// Its title is yet to be filled in, like other properties, and nobody has studied it.
    pub is_template: bool,
    pub status: Status,
    /// The stored value, which is what unlocks other topics.
    pub mastery: Score,
    pub pillars: Pillars,
    /// The day of the last assessment.
    pub assessed: Option<Day>,
    pub schedule: Schedule,
    /// The body's bytes, in steps, so that most edits leave the topic as it was.
    pub length: u32,
}

impl Topic {
    /// None for a note that is no topic. Values that make no sense fall back to their defaults.
    pub fn read(note: &Note, path: &VaultPath) -> Result<Option<Self>> {
        let Some(id) = TopicId::of(note)? else { return Ok(None) };
        let pillars = Pillars::of(note);
        let source = note.value(keys::PREREQUISITE_SOURCE).and_then(Node::text);
        Ok(Some(Self {
            id,
            path: path.clone(),
            title: note.title(path),
            aliases: aliases_in(note),
            entries: ImportedEntry::all_in(note),
            schema: Schema::of(note),
            difficulty: Difficulty::of(note).unwrap_or_default(),
            prerequisites: references_in(note),
            guessed_prerequisites: matches!(source, Some("toc" | "tie")),
            tracks: Placement::all_in(note),
            tags: note.tags(),
            is_template: note.has_placeholders()
                && note.filled(keys::LAST_REVIEWED).is_none_or(|day| day.describe().contains(['{', '<']))
                && note
                    .filled(keys::TITLE)
                    .and_then(Node::text)
                    .is_none_or(|title| title.contains("{{") || title.contains("<%")),
            status: Status::of(note),
            mastery: Score::of(note, keys::MASTERY).unwrap_or_else(|| pillars.mastery()),
            pillars,
            assessed: assessed_in(note),
            schedule: Schedule::of(note),
            length: (note.body().len() / LENGTH_STEP * LENGTH_STEP) as u32,
        }))
    }

    /// Neither reviewed nor known already.
    pub fn is_new(&self) -> bool {
        !self.schedule.is_reviewed() && !self.mastery.is_mastered()
    }

    pub fn has_linked_prerequisites(&self) -> bool {
        self.prerequisites.iter().any(|reference| reference.link_target().is_some())
    }

    /// Known, but never reviewed.
    pub fn awaits_first_check(&self) -> bool {
        !self.schedule.is_reviewed() && self.mastery.is_mastered()
    }

    pub fn has_failed_last_review(&self) -> bool {
        self.schedule.last_quality.and_then(Grade::new).is_some_and(|grade| !grade.is_pass())
    }

    pub fn is_studied(&self) -> bool {
        self.schedule.is_reviewed() || self.is_assessed()
    }

    /// Zeros alone do not tell, since an older tool writes them when it adopts a note.
    pub fn is_assessed(&self) -> bool {
        self.assessed.is_some() || self.mastery.value() > 0.0
    }

    /// The due day. One that was set while the clock was ahead has come, or it would hide the topic for years.
    pub fn due(&self, today: Day) -> Option<Day> {
        let due = self.schedule.due?;
        let set_on = self.schedule.last_reviewed.or(self.assessed);
        Some(if set_on.is_some_and(|day| day.is_yet_to_come(today) && day <= due) { today } else { due })
    }

    /// The id that the roadmap of this track has for it.
    pub fn id_in(&self, track: NameMark) -> &TopicId {
        if let Some(entry) = self.entries.iter().find(|entry| entry.track == track) {
            return &entry.id;
        }
        // Version 0.1 kept a roadmap's id only as an alias.
        match (&self.aliases[..], &self.tracks[..]) {
            ([alias], [_]) if self.entries.is_empty() && !alias.is_generated() => alias,
            _ => &self.id,
        }
    }

    /// By its title or by its note's present name, which differ after a rename.
    pub fn fit(&self, filter: &NameFilter) -> Option<Fit> {
        filter.fit(&self.title).into_iter().chain(filter.fit(self.path.stem())).min()
    }

    pub fn label(&self) -> TopicLabel {
        TopicLabel { id: self.id.clone(), title: self.title.clone(), path: self.path.clone() }
    }
}

/// Enough to show a topic and open its note.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct TopicLabel {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
}

fn assessed_in(note: &Note) -> Option<Day> {
    let millis = || field::epoch_millis(note, keys::ASSESSED);
    let from_millis =
        || millis().map(|it| Now { instant: Instant(it as i64), minutes_east_of_utc: 0 }.today());
    field::day(note, keys::ASSESSED).ok().flatten().or_else(from_millis)
}

pub fn aliases_in(note: &Note) -> Vec<TopicId> {
    note.property(keys::ALIASES).iter().flat_map(|node| node.items()).map(|id| TopicId::new(&id)).collect()
}

/// The changes that make a note a topic: its id, and each of the other keys that it lacks.
pub fn first_properties(
    note: &Note,
    id: &TopicId,
    title: &str,
    difficulty: Difficulty,
) -> Vec<(&'static str, Change)> {
    let ours = [(keys::ID, Value::text(id)), (keys::SCHEMA, SCHEMA.into())];
    let defaults = [
        (keys::TITLE, Value::text(title)),
        (keys::DIFFICULTY, Value::text(difficulty)),
        (keys::PREREQUISITES, Value::texts(references_in(note))),
        (keys::MASTERY, Pillars::of(note).mastery().into()),
        (keys::EASE, Value::Number(Schedule::FIRST_EASE)),
        (keys::INTERVAL, 1.into()),
        (keys::REPETITION, 0.into()),
        (keys::LAPSES, 0.into()),
    ];
    let lacking = defaults.into_iter().filter(|(key, _)| note.property(key).is_none());
    ours.into_iter().chain(lacking).map(|(key, value)| (key, Change::Set(value))).collect()
}

/// Sets `key` among `changes`, in place of what they had for it.
pub fn choose(changes: &mut Vec<(&'static str, Change)>, key: &'static str, value: Value) {
    match changes.iter_mut().find(|(other, _)| *other == key) {
        Some((_, change)) => *change = Change::Set(value),
        None => changes.push((key, Change::Set(value))),
    }
}

/// Sets the prerequisites, which from then on are the learner's and not a tool's guess.
pub fn choose_prerequisites(changes: &mut Vec<(&'static str, Change)>, references: &[Reference]) {
    choose(changes, keys::PREREQUISITES, Value::texts(references));
    changes.push((keys::PREREQUISITE_SOURCE, Change::Remove));
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Schema {
    Current,
    Missing,
    /// Written by a later release, whose rules this one cannot know.
    Newer(String),
    Unknown(String),
}

impl Schema {
    pub fn of(note: &Note) -> Self {
        let Some(node) = note.value(keys::SCHEMA) else { return Self::Missing };
        match node.number() {
            Some(version) if version == f64::from(SCHEMA) => Self::Current,
            Some(version) if version > f64::from(SCHEMA) => Self::Newer(node.describe()),
            _ => Self::Unknown(node.describe()),
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        let mend = "Set it to 1.";
        let (message, hint) = match self {
            Self::Current => return None,
            Self::Missing => ("palee_schema is missing.".to_owned(), mend),
            Self::Newer(version) => {
                (format!("palee_schema is {version}, which is newer than this PALEE knows."), "Update PALEE.")
            }
            Self::Unknown(value) => {
                (format!("palee_schema is \"{value}\", which is no schema version."), mend)
            }
        };
        let code = if matches!(self, Self::Newer(_)) { Code::NewerSchema } else { Code::BadSchema };
        Some(Problem::invalid(code, message).hint(hint))
    }

    /// What a later release wrote may mean something else, so it is neither studied nor edited.
    pub fn refuse_newer(note: &Note) -> Result<()> {
        match Self::of(note) {
            newer @ Self::Newer(_) => newer.problem().map_or(Ok(()), Err),
            _ => Ok(()),
        }
    }
}

/// A topic's place in a roadmap.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub track: String,
    /// Counted from 1.
    pub position: Option<u32>,
}

impl Placement {
    /// Puts the note at `position` in `track`, and keeps its places in others.
    pub fn choose(note: &Note, track: &str, position: u32, changes: &mut Vec<(&'static str, Change)>) {
        let mut tracks = Self::all_in(note);
        match tracks.iter_mut().find(|placement| fold(&placement.track) == fold(track)) {
            Some(placement) => placement.position = Some(position),
            None => tracks.push(Self { track: track.to_owned(), position: Some(position) }),
        }
        let positions = tracks.iter().map(|placement| placement.position.unwrap_or(0).into());
        choose(changes, keys::TRACKS, Value::texts(tracks.iter().map(|placement| &placement.track)));
        choose(changes, keys::ORDER, Value::List(positions.collect()));
    }

    pub fn all_in(note: &Note) -> Vec<Self> {
        let positions = match note.property(keys::ORDER) {
            Some(Node::List(items)) => &items[..],
            other => other.map(std::slice::from_ref).unwrap_or_default(),
        };
        let position =
            |index: usize| positions.get(index)?.number().filter(|at| *at >= 1.0).map(|at| at as u32);
        let tracks = note.property(keys::TRACKS).map(Node::items).unwrap_or_default();
        tracks
            .iter()
            .enumerate()
            .map(|(at, track)| Self { track: track.to_string(), position: position(at) })
            .collect()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    NotStarted,
    Learning,
    Paused,
    Archived,
}

impl Status {
    /// `palee_status` wins, since `status` may be the author's own word for something else.
    pub fn of(note: &Note) -> Self {
        let under = |key| Self::named(note.value(key)?.text()?);
        under(keys::OWN_STATUS).or_else(|| under(keys::STATUS)).unwrap_or_default()
    }

    /// The key to write a status under: PALEE's own, if `status` holds a word of the learner's.
    pub fn key_in(note: &Note) -> &'static str {
        let is_learners_own = |shared: &Node| shared.unlisted().text().and_then(Self::named).is_none();
        let uses_own_key = note.property(keys::STATUS).is_some_and(is_learners_own)
            || note.property(keys::OWN_STATUS).is_some();
        if uses_own_key { keys::OWN_STATUS } else { keys::STATUS }
    }

    pub fn is_set_aside(self) -> bool {
        matches!(self, Self::Paused | Self::Archived)
    }

    pub fn named(word: &str) -> Option<Self> {
        match word.trim().to_ascii_lowercase().as_str() {
            "not_started" => Some(Self::NotStarted),
            "learning" => Some(Self::Learning),
            "paused" => Some(Self::Paused),
            "archived" => Some(Self::Archived),
            _ => None,
        }
    }
}
