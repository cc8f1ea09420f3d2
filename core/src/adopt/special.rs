//! Notes that are tools or leftovers rather than things to learn.

use std::collections::HashSet;

use regex_lite::{Regex, RegexBuilder};

use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::fold;
use crate::index::{TemplateFolders, is_backup};
use crate::note::Note;
use crate::workspace::Workspace;

/// A kind of note that batches and drafts pass over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Special {
    Template,
    InTemplates,
    Drawing,
    Board,
    Roadmap,
    /// Among Obsidian's excluded files.
    Excluded,
    ConflictCopy,
    Backup,
}

impl Special {
    /// By the note's text. [`SpecialPaths`] knows the other kinds.
    pub fn of(note: &Note, path: &VaultPath) -> Option<Self> {
        if note.property("excalidraw-plugin").is_some() || fold(path.stem()).ends_with(".excalidraw") {
            Some(Self::Drawing)
        } else if note.property("kanban-plugin").is_some() {
            Some(Self::Board)
        } else if note.has_placeholders() {
            Some(Self::Template)
        } else {
            crate::roadmap::is_roadmap(note.text()).then_some(Self::Roadmap)
        }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::Template => "A template",
            Self::InTemplates => "In the templates folder",
            Self::Drawing => "An Excalidraw drawing",
            Self::Board => "A Kanban board",
            Self::Roadmap => "A roadmap",
            Self::Excluded => "In Obsidian's excluded files",
            Self::ConflictCopy => "A sync's conflict copy",
            Self::Backup => "Another app's backup",
        }
    }
}

/// Knows special notes by their paths alone.
pub struct SpecialPaths {
    templates: TemplateFolders,
    excluded: Vec<Exclusion>,
    conflict_copies: HashSet<VaultPath>,
}

impl SpecialPaths {
    pub async fn of(workspace: &Workspace) -> Result<Self> {
        let excluded =
            workspace.excluded_files().await?.iter().filter_map(|entry| Exclusion::new(entry)).collect();
        let templates = workspace.template_folders().await?;
        let mut conflict_copies = HashSet::new();
        workspace
            .each_note(&mut |index, note| {
                if index.is_conflict_copy(&note.file.path) {
                    conflict_copies.insert(note.file.path.clone());
                }
            })
            .await;
        Ok(Self { templates, excluded, conflict_copies })
    }

    pub fn kind_of(&self, path: &VaultPath) -> Option<Special> {
        match () {
            () if self.templates.hold(path) => Some(Special::InTemplates),
            () if self.excluded.iter().any(|exclusion| exclusion.covers(path)) => Some(Special::Excluded),
            () if self.conflict_copies.contains(path) => Some(Special::ConflictCopy),
            () => is_backup(path).then_some(Special::Backup),
        }
    }
}

/// An entry of Obsidian's excluded files. Letter case does not count.
enum Exclusion {
    Beginning(String),
    /// Written between slashes.
    Pattern(Regex),
}

impl Exclusion {
    /// None for a blank or a bad pattern, which Obsidian skips too.
    fn new(entry: &str) -> Option<Self> {
        let entry = entry.trim();
        let Some(pattern) = entry
            .strip_prefix('/')
            .and_then(|rest| rest.strip_suffix('/'))
            .filter(|inside| !inside.is_empty())
        else {
            return (!entry.is_empty()).then(|| Self::Beginning(fold(entry)));
        };
        // As in JavaScript, `\d` and `\w` are ASCII. Other letters lose their case here, and in `covers`.
        let lower =
            |letter: char| if letter.is_ascii() { letter.to_string() } else { fold(&letter.to_string()) };
        let pattern: String = pattern.chars().map(lower).collect();
        RegexBuilder::new(&pattern).case_insensitive(true).build().ok().map(Self::Pattern)
    }

    fn covers(&self, path: &VaultPath) -> bool {
        let path = fold(path.as_str());
        match self {
            Self::Beginning(beginning) => path.starts_with(beginning),
            Self::Pattern(pattern) => pattern.is_match(&path),
        }
    }
}
