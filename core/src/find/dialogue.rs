//! The steps of the dialogue: a layer, a jump to a typed path, and the confirmed topic.

use serde::Serialize;
use tsify::Tsify;

use super::evidence::Evidence;
use super::outline::{Outline, shortened};
use super::query::Query;
use super::rank::Ranking;
use super::report::Reporter;
use super::{Found, Layer, Search};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::base::text::{count, excerpt, grouped};
use crate::vault::Phase;
use crate::workspace::{Located, Workspace};

const SUMMARY_LETTERS: usize = 600;

/// What the learner confirmed.
#[derive(Debug, Serialize, Tsify)]
pub struct TopicFolder {
    pub path: VaultPath,
    pub title: String,
    /// Its definition, or the whole paragraph that begins with it. Empty if it has none.
    pub summary: String,
    pub boundary: String,
    /// The README or folder note that the summary is from.
    pub description: Option<VaultPath>,
    /// That, else the note that matched, else its first note.
    pub opens: Option<VaultPath>,
    /// In and below it.
    pub notes: usize,
    /// How many of those are adopted.
    pub topics: usize,
    /// Those two in words.
    pub contents: String,
    pub can_adopt: bool,
    pub can_study: bool,
    /// What to do first, if it cannot be studied yet.
    pub advice: Option<&'static str>,
}

impl Search {
    /// One layer, as of the last [`Self::prepare`]. Without a query it lists every subfolder.
    pub async fn find(&self, workspace: &Workspace, typed: &str, folder: &VaultPath) -> Result<Layer> {
        self.require_search_index(workspace).await?;
        let shell = workspace.host().shell;
        if typed.trim().is_empty() {
            return self.report(folder, |reporter| reporter.browse().offered_in(shell));
        }
        let mut evidence = {
            let index = &self.0.borrow().index;
            Evidence::new(Query::parse(typed, index), index)
        };
        while evidence.gather(&self.0.borrow().index) {
            workspace.checkpoint(Phase::Preparing, 0, 0).await?;
        }
        let mut ranking = self.report(folder, |at| Ranking::new(&evidence, at.tree, at.layer))?;
        while self.report(folder, |at| ranking.advance(&evidence, at.index, at.tree))? {
            workspace.checkpoint(Phase::Preparing, 0, 0).await?;
        }
        self.report(folder, |reporter| reporter.search(typed, &evidence, ranking).offered_in(shell))
    }

    fn report<T>(&self, folder: &VaultPath, report: impl FnOnce(Reporter) -> T) -> Result<T> {
        let memory = self.0.borrow();
        let layer = memory.tree.spelled_like(folder.as_str()).ok_or_else(|| no_folder(folder.as_str()))?;
        Ok(report(Reporter { index: &memory.index, tree: &memory.tree, layer }))
    }

    /// The folder that a typed path means: one below `from`, else one from the vault's root.
    pub async fn folder_at(&self, workspace: &Workspace, typed: &str, from: &VaultPath) -> Result<VaultPath> {
        self.require_search_index(workspace).await?;
        // At the root, `.` and `..` are the terminal's own folder and its parent.
        let below = (!from.is_root() && !typed.starts_with('/')).then(|| format!("./{from}/{typed}"));
        let from_root = (!typed.starts_with('.')).then(|| typed.to_owned());
        let readings = below.into_iter().chain(from_root).filter_map(|path| VaultPath::typed(&path).ok());
        if let Some(folder) =
            readings.flat_map(|path| self.report(&path, |at| at.folder(at.layer).path)).next()
        {
            return Ok(folder);
        }
        match workspace.locate(typed).await {
            Ok(Located::Folder(folder)) => Ok(folder),
            Ok(other) => {
                Err(Problem::usage(Code::NotAFolder, "It is a file, not a folder.").at(other.path()))
            }
            Err(problem) if problem.kind == ProblemKind::Usage && problem.path.is_none() => {
                Err(if VaultPath::typed(typed).is_ok() { no_folder(typed) } else { problem })
            }
            Err(problem) => Err(problem),
        }
    }

    /// Folders within the six layers whose paths hold every typed word, those that begin so first.
    pub async fn suggest_folders(
        &self,
        workspace: &Workspace,
        typed: &str,
        most: usize,
    ) -> Result<Vec<Found>> {
        self.require_search_index(workspace).await?;
        self.report(&VaultPath::root(), |reporter| reporter.suggest(typed, most))
    }

    /// `matched` is the note in which the search found its words.
    pub async fn topic_folder(
        &self,
        workspace: &Workspace,
        folder: &VaultPath,
        matched: Option<&VaultPath>,
    ) -> Result<TopicFolder> {
        self.require_search_index(workspace).await?;
        workspace.refresh_quietly().await?;
        let (found, description) = self.report(folder, |at| {
            (at.folder(at.layer), at.description(at.layer).map(|note| note.path.clone()))
        })?;
        let outline = match &description {
            Some(note) => workspace.read_note(note).await.ok().map(|text| Outline::of(&text)),
            None => None,
        };
        let boundary = outline.as_ref().map(Outline::boundary).unwrap_or_default();

        let index = workspace.index();
        let notes: Vec<_> = index.notes().filter(|note| note.file.path.is_within(&found.path)).collect();
        let topics = notes.iter().filter(|note| note.content.id().is_some()).count();
        let first = notes.iter().map(|note| &note.file.path).min_by_key(|note| note.parts().count());
        let matched = matched.filter(|note| note.parent() == found.path && index.get(note).is_some());
        Ok(TopicFolder {
            summary: outline.map_or(found.summary, |outline| shortened(&outline.summary, SUMMARY_LETTERS)),
            boundary: shortened(&boundary, SUMMARY_LETTERS),
            opens: description.as_ref().or(matched).or(first).cloned(),
            contents: match (notes.len(), topics) {
                (0, _) => "No notes yet".into(),
                (notes, 0) => format!("{}, none adopted", count(notes, "note")),
                (notes, _) => format!("{}, {} adopted", count(notes, "note"), grouped(topics)),
            },
            can_adopt: topics < notes.len(),
            can_study: topics > 0,
            advice: (topics == 0 && !notes.is_empty()).then_some("Adopt the folder to study it."),
            notes: notes.len(),
            topics,
            description,
            path: found.path,
            title: found.title,
        })
    }
}

fn no_folder(typed: &str) -> Problem {
    Problem::usage(Code::NotFound, format!("There is no folder \"{}\" in the vault.", excerpt(typed)))
        .hint("Give the path of a folder, from the vault's root.")
}
