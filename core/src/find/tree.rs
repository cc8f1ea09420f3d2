//! The folders of the knowledge tree, and the notes that describe each.

use foldhash::HashMap;

use super::index::{Document, SearchIndex, Slot};
use crate::base::path::VaultPath;
use crate::base::text::fold;

/// The greatest depth at which a folder is offered.
pub const LAYERS: usize = 6;
pub const ROOT: usize = 0;
const STEPS_PER_PAUSE: usize = 500;

/// Why a note describes its folder. The first of these that a folder has is the one shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Description {
    Readme,
    /// `Genetics/Genetics.md`.
    NoteInside,
    /// `Genetics.md` next to the folder `Genetics`.
    NoteBeside,
    Index,
    /// Such as `README.zh-CN.md`.
    Translation,
}

impl Description {
    /// Recognises `README` and `index`, which describe whichever folder they are in.
    pub fn by_name(note: &VaultPath) -> Option<Self> {
        let (name, language) = note.stem().split_once('.').unwrap_or((note.stem(), ""));
        let is_language = matches!(language.as_bytes(), [_, _] | [_, _, b'-' | b'_', ..]);
        match name {
            _ if name.eq_ignore_ascii_case("readme") && language.is_empty() => Some(Self::Readme),
            _ if name.eq_ignore_ascii_case("readme") && is_language => Some(Self::Translation),
            _ => note.stem().eq_ignore_ascii_case("index").then_some(Self::Index),
        }
    }
}

#[derive(Default)]
pub struct Folder {
    pub path: VaultPath,
    pub parent: usize,
    pub depth: usize,
    pub has_subfolders: bool,
    /// The document that holds its name.
    pub name: Option<Slot>,
    pub description: Option<(Description, Slot)>,
    /// How many notes lie directly in it, without those that describe it.
    pub notes: usize,
}

/// The folder that a document counts for.
#[derive(Clone, Copy, Default)]
pub struct Membership {
    pub folder: usize,
    /// Whether the document is the folder's name or describes it, rather than being an ordinary note in it.
    pub describes: bool,
}

pub struct Tree {
    pub folders: Vec<Folder>,
    /// For each document, by its slot.
    memberships: Vec<Membership>,
    by_path: HashMap<VaultPath, usize>,
    by_folded_path: HashMap<String, usize>,
}

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self {
            folders: Vec::new(),
            memberships: Vec::new(),
            by_path: HashMap::default(),
            by_folded_path: HashMap::default(),
        };
        tree.add_folder(VaultPath::root(), None);
        tree
    }
}

/// Builds a tree in two passes over the index: one adds the folders, and one gives each document its folder.
#[derive(Default)]
pub struct TreeBuilder {
    pub tree: Tree,
    steps: usize,
}

impl TreeBuilder {
    /// Takes a few more steps, so that the caller can pause in between. False when the tree is whole.
    pub fn grow(&mut self, index: &SearchIndex) -> bool {
        let slots = index.slot_count();
        let end = (self.steps + STEPS_PER_PAUSE).min(2 * slots);
        for step in std::mem::replace(&mut self.steps, end)..end {
            let slot = (step % slots) as Slot;
            match index.get(slot) {
                document if step >= slots => {
                    let place = document.map(|document| self.tree.place_document(slot, document));
                    self.tree.memberships.push(place.unwrap_or_default());
                }
                Some(folder) if folder.is_folder => self.tree.add_folder(folder.path.clone(), Some(slot)),
                _ => {}
            }
        }
        end < 2 * slots
    }
}

impl Tree {
    fn add_folder(&mut self, path: VaultPath, name: Option<Slot>) {
        self.by_path.insert(path.clone(), self.folders.len());
        self.by_folded_path.insert(fold(path.as_str()), self.folders.len());
        self.folders.push(Folder { depth: path.parts().count(), path, name, ..Folder::default() });
    }

    fn place_document(&mut self, slot: Slot, Document { path, is_folder, .. }: &Document) -> Membership {
        let above = path.as_str().rsplit_once('/').map_or("", |(above, _)| above);
        let above = self.by_path.get(above).copied().unwrap_or(ROOT);
        if *is_folder { self.place_folder(path, above) } else { self.place_note(slot, path, above) }
    }

    fn place_folder(&mut self, path: &VaultPath, parent: usize) -> Membership {
        let folder = self.by_path[path];
        self.folders[folder].parent = parent;
        self.folders[parent].has_subfolders = true;
        Membership { folder, describes: true }
    }

    fn place_note(&mut self, slot: Slot, path: &VaultPath, home: usize) -> Membership {
        let is_namesake = || fold(path.stem()) == fold(self.folders[home].path.name());
        let inside = Description::by_name(path).or_else(|| is_namesake().then_some(Description::NoteInside));
        let beside = || {
            let folder = self.spelled_like(path.as_str().rsplit_once('.')?.0)?;
            (self.folders[folder].depth <= LAYERS).then_some((Description::NoteBeside, folder))
        };
        let Some((why, folder)) = inside.filter(|_| home != ROOT).map(|why| (why, home)).or_else(beside)
        else {
            self.folders[home].notes += 1;
            return Membership { folder: home, describes: false };
        };
        let description = &mut self.folders[folder].description;
        *description = Some(description.map_or((why, slot), |known| known.min((why, slot))));
        Membership { folder, describes: true }
    }

    pub fn membership(&self, slot: Slot) -> Membership {
        self.memberships[slot as usize]
    }

    /// The folder at this path, in any letter case. The exact spelling wins.
    pub fn spelled_like(&self, path: &str) -> Option<usize> {
        self.by_path.get(path).or_else(|| self.by_folded_path.get(&fold(path))).copied()
    }

    /// The folder itself, then those above it, without the root.
    pub fn ancestors(&self, folder: usize) -> impl Iterator<Item = usize> {
        let way = std::iter::successors(Some(folder), |&folder| Some(self.folders[folder].parent));
        way.take_while(|&folder| folder != ROOT)
    }

    /// The subfolder of `layer` through which `folder` is reached.
    pub fn subfolder_towards(&self, folder: usize, layer: usize) -> Option<usize> {
        self.ancestors(folder).find(|&above| self.folders[above].parent == layer)
    }
}
