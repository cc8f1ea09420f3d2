//! The steps of the dialogue: a layer, a jump to a typed path, and the confirmed topic.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::{Engine, Located};
use crate::find::{Evidence, Found, Layer, Outline, Query, Ranking, Reporter, shortened};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::sieve::Sieve;
use crate::text::{count, excerpt, grouped};
use crate::vault::Phase;

const SUMMARY_LETTERS: usize = 600;

/// What the learner confirmed.
#[derive(Debug, Serialize, Tsify)]
pub struct TopicFolder {
    pub path: VaultPath,
    pub title: String,
    /// Its Definition section, else the first paragraph of its description. Empty if it has neither.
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
}

impl Engine {
    /// One layer, as of the last [`Self::prepare_find`]. Without a query it lists every subfolder.
    pub async fn find(&self, typed: &str, folder: &VaultPath) -> Result<Layer> {
        self.require_search_index().await?;
        let shell = self.vault().host().shell;
        if typed.trim().is_empty() {
            return self.report(folder, |reporter| reporter.browse().offered_in(shell));
        }
        let mut evidence = {
            let index = &self.find.borrow().index;
            Evidence::new(Query::parse(typed, index), index)
        };
        while evidence.gather(&self.find.borrow().index) {
            self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        }
        let mut ranking = self.report(folder, |at| Ranking::new(&evidence, at.tree, at.layer))?;
        while self.report(folder, |at| ranking.advance(&evidence, at.index, at.tree))? {
            self.vault().checkpoint(Phase::Preparing, 0, 0).await?;
        }
        self.report(folder, |reporter| reporter.search(typed, &evidence.query, ranking).offered_in(shell))
    }

    fn report<T>(&self, folder: &VaultPath, report: impl FnOnce(Reporter) -> T) -> Result<T> {
        let memory = self.find.borrow();
        let layer = memory.tree.spelled_like(folder.as_str()).ok_or_else(|| no_folder(folder.as_str()))?;
        Ok(report(Reporter { index: &memory.index, tree: &memory.tree, layer }))
    }

    /// The folder that a typed path means: one below `from`, else one from the vault's root.
    pub async fn folder_at(&self, typed: &str, from: &VaultPath) -> Result<VaultPath> {
        self.require_search_index().await?;
        // At the root, `.` and `..` are the terminal's own folder and its parent.
        let below = (!from.is_root() && !typed.starts_with('/')).then(|| format!("./{from}/{typed}"));
        let from_root = (!typed.starts_with('.')).then(|| typed.to_owned());
        let readings = below.into_iter().chain(from_root).filter_map(|path| VaultPath::typed(&path).ok());
        if let Some(folder) =
            readings.flat_map(|path| self.report(&path, |at| at.folder(at.layer).path)).next()
        {
            return Ok(folder);
        }
        match self.locate(typed).await {
            Ok(Located::Folder(folder)) => Ok(folder),
            Ok(other) => Err(Problem::usage("It is a file, not a folder.").at(other.path())),
            Err(problem) if problem.kind == ProblemKind::Usage && problem.path.is_none() => {
                Err(if VaultPath::typed(typed).is_ok() { no_folder(typed) } else { problem })
            }
            Err(problem) => Err(problem),
        }
    }

    /// Folders within the six layers whose paths hold every typed word, those that begin so first.
    pub async fn suggest_folders(&self, typed: &str, most: usize) -> Result<Vec<Found>> {
        self.require_search_index().await?;
        self.report(&VaultPath::root(), |reporter| reporter.suggest(&Sieve::for_paths(typed), most))
    }

    /// `matched` is the note in which the search found its words.
    pub async fn topic_folder(&self, folder: &VaultPath, matched: Option<&VaultPath>) -> Result<TopicFolder> {
        self.require_search_index().await?;
        self.refresh_quietly().await?;
        let (found, description) = self.report(folder, |at| {
            (at.folder(at.layer), at.description(at.layer).map(|note| note.path.clone()))
        })?;
        let outline = match &description {
            Some(note) => self.read_note(note).await.ok().map(|text| Outline::of(&text)),
            None => None,
        };
        let boundary = outline.as_ref().map(Outline::boundary).unwrap_or_default();

        let index = self.index.borrow();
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
            notes: notes.len(),
            topics,
            description,
            path: found.path,
            title: found.title,
        })
    }
}

fn no_folder(typed: &str) -> Problem {
    Problem::usage(format!("There is no folder \"{}\" in the vault.", excerpt(typed)))
        .hint("Give the path of a folder, from the vault's root.")
}
