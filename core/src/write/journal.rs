//! The originals of an unfinished operation, on disk before any note is written.

use serde::{Deserialize, Serialize};

use super::history::TakenBack;
use super::origin::Origin;
use super::spellings::Spellings;
use super::{Edit, FORMAT, Operation, Stored};
use crate::base::id::OperationId;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::log::LogLine;
use crate::vault::{FolderEntry, Vault, own_folder};

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    pub operation: Operation,
    pub pid: u32,
    #[serde(default)]
    pub origin: Origin,
    pub undoes: Option<OperationId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken_back: Option<TakenBack>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub log: Vec<LogLine>,
}

/// One edit, with the note before and after it. None is no note.
pub struct Step<E> {
    pub group: usize,
    pub group_size: usize,
    pub edit: E,
    pub original: Option<Vec<u8>>,
    pub result: Option<Vec<u8>>,
}

/// What can be read of a slice.
#[derive(Default)]
pub struct Slice {
    pub steps: Vec<Step<Edit>>,
    /// The steps whose originals are cut off or damaged. They hold no bytes.
    pub lost: Vec<Step<Edit>>,
    /// False if there is no telling which notes it was for.
    pub is_listed: bool,
}

/// The first line of a slice. The originals follow it, as they were, one after another.
#[derive(Serialize, Deserialize)]
struct Contents<E> {
    version: u32,
    steps: Vec<Listed<E>>,
}

#[derive(Serialize, Deserialize)]
struct Listed<E> {
    group: usize,
    group_size: usize,
    original_size: Option<usize>,
    edit: E,
}

#[derive(Clone, Copy)]
pub enum Mark {
    /// Originals are being written back, so a note may be a cut-off original.
    RollingBack,
    /// The operation stands, and only tidying is left.
    Done,
}

impl Mark {
    fn suffix(self) -> &'static str {
        match self {
            Self::RollingBack => "rollback",
            Self::Done => "done",
        }
    }
}

pub struct Journal<'a> {
    pub vault: &'a dyn Vault,
    pub id: OperationId,
    pub slices: Vec<VaultPath>,
    /// A slice that could not be saved, so that none of its notes has been touched.
    unsaved: Option<VaultPath>,
    pub spellings: Spellings,
}

/// A journal that an earlier run left behind.
pub struct Leftover<'a> {
    pub journal: Journal<'a>,
    files: Vec<FolderEntry>,
}

impl Leftover<'_> {
    pub fn has(&self, mark: Mark) -> bool {
        self.files.iter().any(|file| file.name == self.journal.file(mark.suffix()).name())
    }

    pub fn last_written(&self) -> f64 {
        self.files.iter().map(|file| file.modified).fold(0.0, f64::max)
    }
}

impl<'a> Journal<'a> {
    pub fn new(vault: &'a dyn Vault, id: OperationId) -> Self {
        Self { vault, id, slices: Vec::new(), unsaved: None, spellings: Spellings::default() }
    }

    /// The newest first, which is the order in which to roll back.
    pub async fn leftovers(vault: &'a dyn Vault) -> Result<Vec<Leftover<'a>>> {
        let mut files = vault.list_own(&own_folder("journal")).await?;
        let is_ours =
            |name: &str| [".json", ".slice", ".rollback", ".done"].iter().any(|end| name.ends_with(end));
        files.retain(|file| file.name.starts_with("O-") && is_ours(&file.name));
        let id_of = |file: &FolderEntry| file.name.split('.').next().unwrap_or_default().to_owned();
        let leftover = |files: &[FolderEntry]| {
            let slices = files.iter().filter(|file| file.name.ends_with(".slice"));
            let slices = slices.map(|file| own_folder("journal").join(&file.name)).collect();
            let journal = Self { slices, ..Self::new(vault, OperationId(id_of(&files[0]))) };
            let mut leftover = Leftover { journal, files: files.to_vec() };
            // Slices are removed only behind a mark. Without one, a gap is a slice that has gone missing.
            if !leftover.has(Mark::RollingBack) && !leftover.has(Mark::Done) {
                leftover.journal.fill_gaps();
            }
            leftover
        };
        Ok(files.chunk_by(|a, b| id_of(a) == id_of(b)).rev().map(leftover).collect())
    }

    fn fill_gaps(&mut self) {
        let missing = (0..self.slices.len()).map(|number| self.slice_path(number));
        let missing: Vec<_> = missing.filter(|slice| !self.slices.contains(slice)).collect();
        self.slices.extend(missing);
        self.slices.order();
    }

    fn slice_path(&self, number: usize) -> VaultPath {
        self.file(&format!("{number:06}.slice"))
    }

    pub fn header_path(&self) -> VaultPath {
        self.file("json")
    }

    fn file(&self, suffix: &str) -> VaultPath {
        own_folder("journal").join(&format!("{}.{suffix}", self.id))
    }

    pub async fn begin(&self, header: &Header) -> Result<()> {
        self.vault.write_own(&self.header_path(), &serde_json::to_vec(header).unwrap_or_default()).await
    }

    pub async fn header(&self) -> Result<Stored<Header>> {
        Ok(Stored::parse(&self.vault.read_own(&self.header_path()).await?.unwrap_or_default()))
    }

    pub async fn save(&mut self, steps: &[Step<&Edit>]) -> Result<()> {
        let list = |step: &Step<_>| Listed {
            group: step.group,
            group_size: step.group_size,
            original_size: step.original.as_ref().map(Vec::len),
            edit: step.edit,
        };
        let contents = Contents::<&Edit> { version: FORMAT, steps: steps.iter().map(list).collect() };
        let mut bytes = serde_json::to_vec(&contents).unwrap_or_default();
        bytes.push(b'\n');
        steps.iter().flat_map(|step| &step.original).for_each(|original| bytes.extend_from_slice(original));
        let path = self.slice_path(self.slices.len());
        self.vault.write_own(self.unsaved.insert(path), &bytes).await?;
        self.slices.extend(self.unsaved.take());
        Ok(())
    }

    pub async fn load(&self, path: &VaultPath) -> Result<Slice> {
        let bytes = self.vault.read_own(path).await?.unwrap_or_default();
        let (list, mut originals) = first_line_and_rest(&bytes);
        let Ok(contents) = serde_json::from_slice::<Contents<Edit>>(list) else {
            return Ok(Slice::default());
        };
        let mut slice = Slice { is_listed: true, ..Slice::default() };
        for Listed { group, group_size, original_size, mut edit } in contents.steps {
            let original = original_size.and_then(|size| originals.split_off(..size)).map(<[u8]>::to_vec);
            // A journal comes from the disk, and must not lead to a write to anything but a note.
            if !edit.path.is_note() {
                slice.is_listed = false;
                continue;
            }
            edit.path = self.spellings.of(edit.path);
            match edit.result(original.as_deref()) {
                Some(result) => slice.steps.push(Step { group, group_size, edit, original, result }),
                None => slice.lost.push(Step { group, group_size, edit, original: None, result: None }),
            }
        }
        Ok(slice)
    }

    pub async fn mark(&self, mark: Mark) -> Result<()> {
        self.vault.write_own(&self.file(mark.suffix()), format!("{{\"version\":{FORMAT}}}").as_bytes()).await
    }

    pub async fn unmark(&self, mark: Mark) -> Result<()> {
        self.vault.remove_own(&[self.file(mark.suffix())]).await
    }

    /// The marks go last, so that whatever an interruption leaves still means the same.
    pub async fn discard(&self) -> Result<()> {
        let mut files = self.slices.clone();
        files.extend(self.unsaved.clone());
        files.extend([
            self.header_path(),
            self.file(Mark::RollingBack.suffix()),
            self.file(Mark::Done.suffix()),
        ]);
        self.vault.remove_own(&files).await
    }
}

pub fn first_line_and_rest(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(memchr::memchr(b'\n', bytes).map_or(bytes.len(), |end| end + 1))
}
