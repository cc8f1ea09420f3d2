//! Roadmaps: reading one, matching it to the vault, and planning each topic's note.

mod entries;
mod ids;
mod import;
mod links;
mod list;
mod matches;
mod outline;
mod places;
mod prerequisites;
mod report;
mod source;
mod targets;

pub use ids::NewIds;
pub use import::{Importer, STUB_TEXT};
pub use links::linked_note;
pub use places::{NewNote, Places, Unportable};
pub use report::{ImportCounts, ImportFate, ImportPreview, ImportRow, exit_code_of, refusal_of};
pub use source::{is_roadmap, may_be_roadmap, read};
pub use targets::{Resolution, Target, cycle_problem, resolve};

use std::collections::HashSet;

use crate::path::VaultPath;
use crate::problem::Problem;
use crate::text::excerpt;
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
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub id: TopicId,
    /// Empty keeps the note's.
    pub title: String,
    /// None if it is missing or invalid, which is among the roadmap's errors.
    pub path: Option<VaultPath>,
    /// None keeps the note's.
    pub difficulty: Option<Difficulty>,
    /// None keeps the note's.
    pub prerequisites: Option<Vec<Reference>>,
    pub order: Option<f64>,
    /// Counted from 1.
    pub position: u32,
    pub lines: Lines,
}

impl Entry {
    /// A problem that names the entry.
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
