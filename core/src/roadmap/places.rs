//! Where a new note goes, given the folders that are already there.

use std::collections::HashMap;

use crate::index::Index;
use crate::path::{VaultPath, unportable_name};
use crate::problem::{Problem, Result};
use crate::text::{excerpt, fold};

pub struct Places {
    /// By folded path: the folder's spelling, and whether it has yet to be made.
    folders: HashMap<String, (VaultPath, bool)>,
}

impl Places {
    pub fn new(index: &Index) -> Self {
        Self {
            folders: index
                .folders()
                .iter()
                .map(|path| (fold(path.as_str()), (path.clone(), false)))
                .collect(),
        }
    }

    /// The note's path, through folders in the letter case that they have, and the folders to make for it.
    pub fn for_new_note(&mut self, typed: &VaultPath) -> Result<(VaultPath, Vec<VaultPath>)> {
        let refuse = |why: String| {
            Problem::invalid(format!(
                "The path \"{}\" cannot be created on every device: {why}.",
                excerpt(typed.as_str())
            ))
        };
        if typed.as_str().len() > 1000 {
            return Err(refuse("it is longer than 1,000 bytes".into()));
        }
        let mut folder = VaultPath::root();
        let mut new_folders = Vec::new();
        for name in typed.parent().parts() {
            let below = folder.join(name);
            let (known, is_new) = self.folders.entry(fold(below.as_str())).or_insert((below, true));
            if *is_new {
                unportable_name(name).map_or(Ok(()), |why| Err(refuse(why)))?;
                new_folders.push(known.clone());
            }
            folder = known.clone();
        }
        unportable_name(typed.name()).map_or(Ok(()), |why| Err(refuse(why)))?;
        Ok((folder.join(typed.name()), new_folders))
    }
}
