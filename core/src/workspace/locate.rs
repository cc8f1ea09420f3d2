//! Finds the notes and folders that a user names.

use std::collections::HashMap;

use super::Workspace;
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::index::Entry;
use crate::vault::FileInfo;

#[derive(Debug, Clone, PartialEq)]
pub enum Located {
    Note(VaultPath),
    Folder(VaultPath),
    /// A file that is no note.
    Other(VaultPath),
}

impl Located {
    pub fn path(&self) -> &VaultPath {
        let (Self::Note(path) | Self::Folder(path) | Self::Other(path)) = self;
        path
    }
}

impl Workspace {
    /// From the vault's root, else from the terminal's folder; in any letter case; `.md` may be left off.
    /// The index must have been listed.
    pub async fn locate(&self, typed: &str) -> Result<Located> {
        let exact = VaultPath::exact(typed).ok().filter(|_| !typed.is_empty());
        if let Some(path) = exact.as_ref().filter(|path| self.index.borrow().get(path).is_some()) {
            return Ok(if path.is_note() {
                Located::Note(path.clone())
            } else {
                Located::Other(path.clone())
            });
        }
        let from_here = self.host().working_folder.as_ref().filter(|_| !typed.starts_with('/'));
        let from_here = from_here.map(|folder| VaultPath::typed(&format!("./{folder}/{typed}")));

        let readings = match from_here {
            _ if typed.trim().is_empty() => Vec::new(),
            Some(path) if starts_here(typed) => vec![path.map_err(|_| leaves_the_vault(typed))?],
            other => [exact.map_or_else(|| VaultPath::typed(typed), Ok)?]
                .into_iter()
                .chain(other.and_then(Result::ok))
                .collect(),
        };
        for path in &readings {
            let real = self
                .vault()
                .real_paths(&[path])
                .await?
                .pop()
                .flatten()
                .ok_or_else(|| leaves_the_vault(typed))?;
            if real.is_hidden() {
                return Err(Problem::usage(
                    Code::HiddenPath,
                    "PALEE never looks into node_modules, or at names that start with a dot.",
                )
                .at(path));
            }
            if let Some(found) = self.listed(&real) {
                return Ok(found);
            }
        }
        Err(Problem::usage(
            Code::NotFound,
            format!("There is no note or folder \"{}\" in the vault.", excerpt(typed)),
        )
        .hint("Give the path of a Markdown note or a folder, from the vault's root."))
    }

    /// What starts with `.` or `..` as a path from the vault's root, and anything else as it is.
    pub fn spelled_from_root(&self, typed: &str) -> Result<String> {
        let Some(folder) = self.host().working_folder.as_ref().filter(|_| starts_here(typed)) else {
            return Ok(typed.to_owned());
        };
        let path = VaultPath::typed(&format!("./{folder}/{typed}")).map_err(|_| leaves_the_vault(typed))?;
        Ok(if path.is_root() { "/".into() } else { path.to_string() })
    }

    fn listed(&self, path: &VaultPath) -> Option<Located> {
        let index = self.index.borrow();
        if path.is_root() || index.folders().contains(path) {
            return Some(Located::Folder(path.clone()));
        }
        let folded = fold(path.as_str());
        let folder = index.folders().iter().find(|folder| fold(folder.as_str()) == folded);
        folder.cloned().map(Located::Folder).or_else(|| index.names().at(path).cloned().map(Located::Note))
    }

    pub async fn locate_folder(&self, typed: &str) -> Result<VaultPath> {
        match self.locate(typed).await? {
            Located::Folder(folder) => Ok(folder),
            other => Err(Problem::usage(Code::NotAFolder, "It is not a folder.").at(other.path())),
        }
    }

    /// Like [`Self::locate`] for each path. In a selection, attachments are passed over.
    pub async fn locate_all(&self, paths: &[String]) -> Result<Vec<Located>> {
        let mut found = Vec::new();
        for typed in paths {
            let is_attachment =
                |path: &VaultPath| paths.len() > 1 && path.name().contains('.') && !path.has_extension("md");
            let is_folder = |path: &VaultPath| self.index.borrow().folders().contains(path);
            if VaultPath::exact(typed).is_ok_and(|path| is_attachment(&path) && !is_folder(&path)) {
                continue;
            }
            match self.locate(typed).await? {
                Located::Other(path) => {
                    return Err(Problem::usage(Code::NotANote, "It is not a Markdown note.").at(&path));
                }
                located => found.push(located),
            }
        }
        Ok(found)
    }

    /// A problem for each note in or below `places` that a disk failed to read, and that may be a topic.
    pub fn unread_in(&self, places: &[Located]) -> Vec<Problem> {
        let index = self.index();
        let is_within = |note: &&Entry| places.iter().any(|place| note.file.path.is_within(place.path()));
        let unread = index.notes().filter(|note| note.content.disk_failure().is_some()).filter(is_within);
        unread.filter_map(|note| note.content.disk_failure().cloned()).collect()
    }

    /// Each note in or below `places`, in natural order, with the folder through which it was chosen.
    pub fn notes_in(&self, places: &[Located]) -> Vec<(FileInfo, VaultPath)> {
        let places: HashMap<_, _> = places.iter().map(|place| (place.path().as_str(), place)).collect();
        let chosen = |path: &VaultPath| {
            let mut ancestors = [""].into_iter().chain(path.folders()).chain([path.as_str()]);
            ancestors.find_map(|ancestor| places.get(ancestor)).map(|place| match place {
                Located::Folder(folder) => folder.clone(),
                _ => path.parent(),
            })
        };
        let index = self.index.borrow();
        index
            .notes()
            .filter_map(|note| chosen(&note.file.path).map(|folder| (note.file.clone(), folder)))
            .collect()
    }
}

/// `Biology`, `the vault` or `a selection of 3`, for the history.
pub fn name_of(places: &[Located]) -> String {
    match places {
        [only] if only.path().is_root() => "the vault".into(),
        [only] => only.path().to_string(),
        _ => format!("a selection of {}", places.len()),
    }
}

fn starts_here(typed: &str) -> bool {
    matches!(typed.split(['/', '\\']).next(), Some("." | ".."))
}
