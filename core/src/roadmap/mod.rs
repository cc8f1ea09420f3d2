//! Roadmaps: reading one, matching it to the vault, and planning each topic's note.

mod apply;
mod claims;
mod document;
mod entries;
mod files;
mod ids;
mod import;
mod json;
mod list;
mod matcher;
mod namesakes;
mod new_note;
mod new_text;
mod past;
mod prerequisites;
mod prompt;
mod report;
mod revision;
mod snapshot;
mod source;
mod targets;
mod tree;

pub use apply::Import;
pub use files::{RoadmapFile, RoadmapFiles, may_hold_roadmap};
pub use ids::NewIds;
pub use import::Importer;
pub use json::without_json_comments;
pub use new_note::{NewNote, NewNotePaths, Unportable};
pub use new_text::STUB_TEXT;
pub use past::Past;
pub use prompt::PROMPT;
pub use report::{ImportCounts, ImportFate, ImportPreview, ImportRow, said_once};
pub use revision::ImportOptions;
pub use snapshot::Snapshot;
pub use source::{PASTED_TITLE, is_roadmap, may_be_roadmap, read, read_in_slices};
pub use targets::{Resolution, Target, cycle_problem, resolve};
pub use tree::Tree;

use std::collections::HashSet;

use crate::base::path::VaultPath;
use crate::base::problem::Problem;
use crate::base::text::excerpt;
use crate::topic::{Difficulty, Reference, TopicId};

/// A roadmap as it was typed. It can only be imported if `errors` is empty.
#[derive(Debug, Clone, Default)]
pub struct Roadmap {
    /// The name of its track.
    pub title: String,
    pub entries: Vec<Entry>,
    /// A list of links has these instead of entries, until [`Self::with_links_resolved`].
    pub links: Vec<list::ListedLink>,
    /// Prerequisites from outside the roadmap, which a vault need not have.
    pub assumed: HashSet<Reference>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// No entry has both an id and a path, so it is rather a plan to draft from.
    pub is_loose: bool,
    /// PALEE printed it from something else, so its lines mean nothing to the learner.
    pub is_printed: bool,
}

impl Roadmap {
    /// The places of its entries, by their positions in the track.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = vec![0; self.entries.len()];
        self.entries.iter().enumerate().for_each(|(place, entry)| order[entry.position as usize - 1] = place);
        order
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub id: TopicId,
    /// If empty, the note keeps its title.
    pub title: String,
    /// None if it is missing or invalid, which is among the roadmap's errors.
    pub path: Option<VaultPath>,
    /// If None, the note keeps its difficulty.
    pub difficulty: Option<Difficulty>,
    /// If None, the note keeps its prerequisites.
    pub prerequisites: Option<Vec<Reference>>,
    /// As typed. It only decides `position`.
    pub order: Option<f64>,
    /// Its place in the track, counted from 1.
    pub position: u32,
    /// Like `resources`, only for a note that is created.
    pub description: String,
    pub resources: Vec<String>,
    pub lines: Lines,
}

impl Entry {
    /// The problem at that line, with the entry's id before its message.
    pub fn fault(&self, line: u32, problem: Problem) -> Problem {
        Problem {
            message: format!("{}: {}", excerpt(self.id.as_str()), problem.message),
            ..problem.on_line(line)
        }
    }
}

/// Where the parts of an entry stand in the file.
#[derive(Debug, Clone, Copy)]
pub struct Lines {
    pub entry: u32,
    pub path: u32,
    pub prerequisites: u32,
}
