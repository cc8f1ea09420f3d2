//! What a note's properties say about it as a topic.

mod difficulty;
pub mod field;
mod id;
pub mod keys;
mod mastery;
mod reference;
mod schedule;

pub use difficulty::Difficulty;
pub use id::{Mint, TopicId};
pub use mastery::{Pillar, Pillars, Score};
pub use reference::{Reference, references_in, split_list};
pub use schedule::Schedule;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::note::{Change, Note};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::yaml::{Node, Value};

/// The version of the properties that this release reads and writes.
pub const SCHEMA: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    pub id: TopicId,
    pub path: VaultPath,
    pub title: String,
    /// Ids by which roadmaps know the topic.
    pub aliases: Vec<TopicId>,
    pub schema: Schema,
    pub difficulty: Difficulty,
    pub prerequisites: Vec<Reference>,
    /// The PALEE command-line tool guessed the prerequisites, so they count for cycles but lock nothing.
    pub guessed_prerequisites: bool,
    pub tracks: Vec<Placement>,
    pub tags: Vec<String>,
    pub status: Status,
    /// The stored value, which is what unlocks other topics.
    pub mastery: Score,
    pub pillars: Pillars,
    pub schedule: Schedule,
}

impl Topic {
    /// None for a note that is no topic. Values that make no sense fall back to their defaults.
    pub fn read(note: &Note, path: &VaultPath) -> Result<Option<Self>> {
        let Some(id) = TopicId::of(note)? else { return Ok(None) };
        let pillars = Pillars::of(note);
        let source = note.property(keys::PREREQUISITE_SOURCE).and_then(Node::text);
        Ok(Some(Self {
            id,
            path: path.clone(),
            title: note.title(path),
            aliases: aliases_in(note),
            schema: Schema::of(note),
            difficulty: Difficulty::of(note).unwrap_or_default(),
            prerequisites: references_in(note),
            guessed_prerequisites: matches!(source, Some("toc" | "tie")),
            tracks: Placement::all_in(note),
            tags: note.tags(),
            status: Status::of(note),
            mastery: Score::of(note, keys::MASTERY).unwrap_or_else(|| pillars.mastery()),
            pillars,
            schedule: Schedule::of(note),
        }))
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
        let Some(node) = note.filled(keys::SCHEMA) else { return Self::Missing };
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
        Some(Problem::invalid(message).hint(hint))
    }

    /// Every planner asks this before it edits a note.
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
        // Where the vault has made the property a list, Obsidian writes even one word as a list.
        let under = |key| match &note.property(key)?.items()[..] {
            [word] => Self::named(word),
            _ => None,
        };
        under(keys::OWN_STATUS).or_else(|| under(keys::STATUS)).unwrap_or_default()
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
