//! Where a new note goes, given the folders that are already there.

use foldhash::{HashMap, HashSet};

use crate::index::Index;
use crate::path::{VaultPath, unportable_name};
use crate::text::fold;

pub struct NewNote {
    /// Through folders in the letter case that they have.
    pub path: VaultPath,
    /// Those of them that have yet to be made, the outermost first.
    pub new_folders: Vec<VaultPath>,
}

/// A new file or folder that some device could not hold.
pub struct Unportable {
    pub name: String,
    pub why: String,
}

pub struct Places<'a> {
    existing: HashSet<&'a VaultPath>,
    /// The folders that exist and those that are planned, by folded path.
    spellings: HashMap<String, VaultPath>,
}

impl<'a> Places<'a> {
    pub fn new(index: &'a Index) -> Self {
        let folders = index.folders();
        Self {
            existing: folders.iter().collect(),
            spellings: folders.iter().map(|path| (fold(path.as_str()), path.clone())).collect(),
        }
    }

    /// Later notes share the new folders of earlier ones, however they spell them.
    pub fn for_new_note(&mut self, typed: &VaultPath) -> Result<NewNote, Unportable> {
        let judge = |name: &str| {
            unportable_name(name).map_or(Ok(()), |why| Err(Unportable { name: name.into(), why }))
        };
        let (mut folder, mut new_folders) = (VaultPath::root(), Vec::new());
        for name in typed.parent().parts() {
            folder = folder.join(name);
            // A disk may hold two folders that differ only in letter case.
            if !self.existing.contains(&folder) {
                folder = self.spellings.entry(fold(folder.as_str())).or_insert(folder).clone();
            }
            if !self.existing.contains(&folder) {
                judge(name)?;
                new_folders.push(folder.clone());
            }
        }
        judge(typed.name())?;
        Ok(NewNote { path: folder.join(typed.name()), new_folders })
    }
}
