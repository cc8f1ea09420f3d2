//! Where a new note goes, given the folders that are already there.

use foldhash::{HashMap, HashSet};

use crate::base::path::{VaultPath, unportable_name};
use crate::base::text::fold;
use crate::index::Index;

pub struct NewNote {
    /// Folders that exist keep their letter case, however they were typed.
    pub path: VaultPath,
    /// The folders that have yet to be made, the outermost first.
    pub new_folders: Vec<VaultPath>,
}

/// A new file or folder that some device could not hold.
pub struct Unportable {
    pub name: String,
    pub why: String,
}

/// Chooses the paths of new notes, so that no folder is made that differs from another only in letter case.
pub struct NewNotePaths<'a> {
    existing: HashSet<&'a VaultPath>,
    /// The folders that exist and those that are planned, by folded path.
    spellings: HashMap<String, VaultPath>,
}

impl<'a> NewNotePaths<'a> {
    pub fn new(index: &'a Index) -> Self {
        Self::among(index.folders())
    }

    pub fn among(folders: &'a [VaultPath]) -> Self {
        Self {
            existing: folders.iter().collect(),
            spellings: folders.iter().map(|path| (fold(path.as_str()), path.clone())).collect(),
        }
    }

    /// Later notes share the new folders of earlier ones, however they spell them.
    pub fn for_new_note(&mut self, typed: &VaultPath) -> Result<NewNote, Unportable> {
        let check_name = |name: &str| {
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
                check_name(name)?;
                new_folders.push(folder.clone());
            }
        }
        check_name(typed.name())?;
        Ok(NewNote { path: folder.join(typed.name()), new_folders })
    }
}
