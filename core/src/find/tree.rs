//! The folders of the knowledge tree, and the notes that describe each.

use foldhash::HashMap;

use super::index::{Document, SearchIndex, Slot};
use crate::path::VaultPath;
use crate::text::fold;

/// Nothing further from the vault's root is offered.
pub const LAYERS: usize = 6;
pub const ROOT: usize = 0;
const STEPS_PER_PAUSE: usize = 500;

/// Why a note describes its folder. The first of these that a folder has is the one shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Description {
    Readme,
    NoteInside,
    NoteBeside,
    Index,
    /// Such as `README.zh-CN.md`.
    Translation,
}

impl Description {
    /// For the names that describe any folder, and so say nothing of its subject.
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
    /// Those directly in it that do not describe it.
    pub notes: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    pub folder: usize,
    /// The folder's name or a description, rather than one of its notes.
    pub describes: bool,
}

pub struct Tree {
    pub folders: Vec<Folder>,
    /// By slot.
    places: Vec<Place>,
    by_path: HashMap<VaultPath, usize>,
    by_folded_path: HashMap<String, usize>,
}

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self {
            folders: Vec::new(),
            places: Vec::new(),
            by_path: HashMap::default(),
            by_folded_path: HashMap::default(),
        };
        tree.add_folder(VaultPath::root(), None);
        tree
    }
}

/// A tree in the making. It goes through the index twice: for the folders, and then to place every document.
#[derive(Default)]
pub struct Sapling {
    pub tree: Tree,
    steps: usize,
}

impl Sapling {
    /// Takes a few more steps, so that the caller can pause in between. False when the tree is whole.
    pub fn grow(&mut self, index: &SearchIndex) -> bool {
        let slots = index.slot_count();
        let end = (self.steps + STEPS_PER_PAUSE).min(2 * slots);
        for step in std::mem::replace(&mut self.steps, end)..end {
            let slot = (step % slots) as Slot;
            match index.get(slot) {
                document if step >= slots => {
                    let place = document.map(|document| self.tree.place_document(slot, document));
                    self.tree.places.push(place.unwrap_or_default());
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

    fn place_document(&mut self, slot: Slot, Document { path, is_folder, .. }: &Document) -> Place {
        let above = path.as_str().rsplit_once('/').map_or("", |(above, _)| above);
        let above = self.by_path.get(above).copied().unwrap_or(ROOT);
        if *is_folder { self.place_folder(path, above) } else { self.place_note(slot, path, above) }
    }

    fn place_folder(&mut self, path: &VaultPath, parent: usize) -> Place {
        let folder = self.by_path[path];
        self.folders[folder].parent = parent;
        self.folders[parent].has_subfolders = true;
        Place { folder, describes: true }
    }

    fn place_note(&mut self, slot: Slot, path: &VaultPath, home: usize) -> Place {
        let is_namesake = || fold(path.stem()) == fold(self.folders[home].path.name());
        let inside = Description::by_name(path).or_else(|| is_namesake().then_some(Description::NoteInside));
        let beside = || {
            let folder = self.spelled_like(path.as_str().rsplit_once('.')?.0)?;
            (self.folders[folder].depth <= LAYERS).then_some((Description::NoteBeside, folder))
        };
        let Some((why, folder)) = inside.filter(|_| home != ROOT).map(|why| (why, home)).or_else(beside)
        else {
            self.folders[home].notes += 1;
            return Place { folder: home, describes: false };
        };
        let description = &mut self.folders[folder].description;
        *description = Some(description.map_or((why, slot), |known| known.min((why, slot))));
        Place { folder, describes: true }
    }

    pub fn place(&self, slot: Slot) -> Place {
        self.places[slot as usize]
    }

    /// The folder at this path, in any letter case. The exact spelling wins.
    pub fn spelled_like(&self, path: &str) -> Option<usize> {
        self.by_path.get(path).or_else(|| self.by_folded_path.get(&fold(path))).copied()
    }

    /// The folder itself, then those above it, without the root.
    pub fn way_up(&self, folder: usize) -> impl Iterator<Item = usize> {
        let way = std::iter::successors(Some(folder), |&folder| Some(self.folders[folder].parent));
        way.take_while(|&folder| folder != ROOT)
    }

    /// The subfolder of `layer` through which `folder` is reached.
    pub fn step_towards(&self, folder: usize, layer: usize) -> Option<usize> {
        self.way_up(folder).find(|&step| self.folders[step].parent == layer)
    }
}
