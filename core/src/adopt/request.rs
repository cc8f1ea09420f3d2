//! What a user asks of adoption.

use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::one_line;
use crate::index::Scope;
use crate::note::{Note, SharedHeadings};
use crate::topic::{Difficulty, Reference, split_list};
use crate::workspace::Settings;

/// Every list may be given item by item, or as text with commas.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub struct AdoptRequest {
    /// Notes and folders. One note alone is adopted whatever kind it is.
    pub paths: Vec<String>,
    pub all: bool,
    pub include: Vec<String>,
    pub exclude: Vec<String>,
    pub tags: Vec<String>,
    /// Each as `course=Physics`.
    pub properties: Vec<String>,
    /// Only the notes that one of these links to.
    pub hubs: Vec<String>,
    pub include_special: bool,
    pub unticked: Vec<VaultPath>,
    /// In a batch, for the notes that have none. For one note, in place of its own.
    pub difficulty: Option<String>,
    /// For one note only, in place of its own.
    pub title: Option<String>,
    /// For one note only, in place of its own: ids or `[[links]]`.
    pub depends_on: Option<Vec<String>>,
}

/// The values to write. The optional ones replace the note's own.
#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub default_difficulty: Difficulty,
    pub difficulty: Option<Difficulty>,
    pub title: Option<String>,
    pub prerequisites: Option<Vec<Reference>>,
    /// Headings that title no note.
    pub headings: Rc<SharedHeadings>,
}

impl Choices {
    /// Whether or not another was chosen.
    pub fn own_title(&self, note: &Note, path: &VaultPath) -> String {
        note.title_alone(path).among(path, &self.headings)
    }
}

impl AdoptRequest {
    /// The part of it that takes reading to judge. Without a path, it chooses from the whole vault.
    pub fn scope(&self) -> Option<Scope> {
        let scope =
            Scope { properties: self.properties.clone(), hubs: self.hubs.clone(), ..Scope::default() };
        (scope != Scope::default()).then_some(scope)
    }

    pub fn check_scope(&self) -> Result<()> {
        match (self.all, self.paths.is_empty()) {
            (false, true) if self.scope().is_none() => Err(Problem::usage(
                Code::BadRequest,
                "Name a note or a folder to adopt, or give --all for the whole vault.",
            )),
            (true, false) => Err(Problem::usage(Code::BadRequest, "Give either a path or --all, not both.")),
            _ => Ok(()),
        }
    }

    pub fn choices(&self, settings: &Settings, is_one_note: bool) -> Result<Choices> {
        let difficulty = self.difficulty.as_deref().map(Difficulty::parse).transpose()?;
        let default_difficulty = difficulty.unwrap_or(settings.default_difficulty);
        let prerequisites = self.depends_on.as_ref().map(|lists| {
            let mut seen = std::collections::HashSet::new();
            lists
                .iter()
                .flat_map(|list| split_list(list))
                .filter(|id| seen.insert(*id))
                .map(Reference::new)
                .collect()
        });
        let title = self.title.as_deref().map(one_line).filter(|title| !title.is_empty());
        if is_one_note {
            return Ok(Choices {
                default_difficulty,
                difficulty,
                title,
                prerequisites,
                ..Choices::default()
            });
        }
        if prerequisites.is_some_and(|ids: Vec<_>| !ids.is_empty()) || title.is_some() {
            return Err(Problem::usage(
                Code::BadRequest,
                "Prerequisites and a title can only be given for one note.",
            )
            .hint("To give many notes their prerequisites, import a roadmap."));
        }
        Ok(Choices { default_difficulty, ..Choices::default() })
    }
}
