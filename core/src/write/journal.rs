//! The originals of an unfinished operation, on disk before any note is written.

use serde::{Deserialize, Serialize};

use super::{Edit, FORMAT, Operation, OperationId, Stored};
use crate::path::VaultPath;
use crate::problem::Result;
use crate::vault::{FolderEntry, Vault, own_folder};

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    pub operation: Operation,
    pub pid: u32,
    pub undoes: Option<OperationId>,
}

/// One edit, with the note before and after it. None is no note.
pub struct Step<E> {
    pub group: usize,
    pub group_size: usize,
    pub edit: E,
    pub original: Option<Vec<u8>>,
    pub result: Option<Vec<u8>>,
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
        Self { vault, id, slices: Vec::new() }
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
            Leftover {
                journal: Self { vault, id: OperationId(id_of(&files[0])), slices },
                files: files.to_vec(),
            }
        };
        Ok(files.chunk_by(|a, b| id_of(a) == id_of(b)).rev().map(leftover).collect())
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
        let path = self.file(&format!("{:06}.slice", self.slices.len()));
        self.slices.push(path.clone());
        self.vault.write_own(&path, &bytes).await
    }

    /// The steps whose originals are whole. No note of a half-written slice has been touched.
    pub async fn load(&self, slice: &VaultPath) -> Result<Vec<Step<Edit>>> {
        let bytes = self.vault.read_own(slice).await?.unwrap_or_default();
        let Some(line_end) = memchr::memchr(b'\n', &bytes) else { return Ok(Vec::new()) };
        let listed =
            serde_json::from_slice::<Contents<Edit>>(&bytes[..line_end]).map_or(Vec::new(), |c| c.steps);
        let mut originals = &bytes[line_end + 1..];
        let step = |Listed { group, group_size, original_size, edit }: Listed<Edit>| {
            let original = match original_size {
                Some(size) => Some(originals.split_off(..size)?.to_vec()),
                None => None,
            };
            let result = edit.result(original.as_deref()).filter(|_| edit.path.is_note())?;
            Some(Step { group, group_size, edit, original, result })
        };
        Ok(listed.into_iter().filter_map(step).collect())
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
        files.extend([
            self.header_path(),
            self.file(Mark::RollingBack.suffix()),
            self.file(Mark::Done.suffix()),
        ]);
        self.vault.remove_own(&files).await
    }
}
