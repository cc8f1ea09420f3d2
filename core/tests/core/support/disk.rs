//! A vault in memory that writes in place, as Obsidian does, and can go wrong at any step.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use async_trait::async_trait;
use palee_core::base::path::VaultPath;
use palee_core::vault::{
    Fault, FileInfo, FolderEntry, Host, Io, Listing, Progress, Replacement, Stopped, Vault,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mishap {
    /// The step fails and has no effect.
    Error,
    /// The process dies before the step.
    Crash,
    /// The process dies with half of the step's bytes written.
    CutOff,
    /// Half of the bytes are written, the step fails, and the process goes on.
    ShortWrite,
    /// Like a short write, and so is every write after it.
    FullDisk,
    /// Another program appends to this note just before the step.
    ForeignEdit(&'static str),
}

pub const FOREIGN_TEXT: &str = "\nWritten by someone else.\n";

/// Decides at each pause whether to cancel, and may change the disk meanwhile.
pub type OnPause = Box<dyn FnMut(&mut Disk, Progress) -> bool>;

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub modified: BTreeMap<String, f64>,
    pub folders: BTreeSet<String>,
    pub read_only: BTreeSet<String>,
    /// Folders that are links out of the vault.
    pub outside: BTreeSet<String>,
    /// Text that has been typed into an open editor, at the end of these notes.
    pub unsaved: BTreeMap<String, &'static str>,
    pub live_pids: BTreeSet<u32>,
    /// The disk's own clock, in milliseconds.
    pub time: f64,
    pub steps: usize,
    /// Every path that was read, in order.
    pub reads: Vec<String>,
    /// What happens at which step.
    pub mishap: Option<(usize, Mishap)>,
    pub is_full: bool,
    pub on_pause: Option<OnPause>,
}

impl Disk {
    pub fn put(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.time += 1.0;
        self.folders.extend(path.match_indices('/').map(|(at, _)| path[..at].to_owned()));
        self.modified.insert(path.to_owned(), self.time);
        self.files.insert(path.to_owned(), bytes.into());
    }

    fn children(&self, folder: &VaultPath) -> Vec<FolderEntry> {
        let entry = |path: &String, is_folder| {
            let name = path.strip_prefix(&format!("{folder}/")).filter(|name| !name.contains('/'))?;
            let modified = self.modified.get(path).copied().unwrap_or(self.time);
            Some(FolderEntry {
                name: name.to_owned(),
                is_folder,
                size: self.files.get(path).map_or(0, Vec::len) as u64,
                modified,
            })
        };
        let files = self.files.keys().filter_map(|path| entry(path, false));
        files.chain(self.folders.iter().filter_map(|path| entry(path, true))).collect()
    }
}

/// One process's view of the disk.
pub struct MemoryVault {
    pub disk: Rc<RefCell<Disk>>,
    pub host: Host,
    pub is_dead: Cell<bool>,
}

fn failure(message: &str) -> Fault {
    Fault::Failed { message: message.into() }
}

impl MemoryVault {
    /// Counts one step. An error says whether a write gets half done.
    fn begin(&self) -> Result<(), bool> {
        if self.is_dead.get() {
            return Err(false);
        }
        let mut disk = self.disk.borrow_mut();
        disk.steps += 1;
        let Some((_, mishap)) = disk.mishap.filter(|(step, _)| *step == disk.steps) else { return Ok(()) };
        if let Mishap::ForeignEdit(path) = mishap {
            let edited =
                [disk.files.get(path).map_or(&[][..], Vec::as_slice), FOREIGN_TEXT.as_bytes()].concat();
            disk.put(path, edited);
            return Ok(());
        }
        self.is_dead.set(matches!(mishap, Mishap::Crash | Mishap::CutOff));
        disk.is_full |= mishap == Mishap::FullDisk;
        Err(!matches!(mishap, Mishap::Error | Mishap::Crash))
    }

    fn step(&self) -> Io<()> {
        self.begin().map_err(|_| failure("the disk failed"))
    }

    /// `begun` is the step's outcome, and `kept` what the file holds already.
    fn store(&self, begun: Result<(), bool>, path: &VaultPath, kept: &[u8], bytes: &[u8]) -> Io<()> {
        let mut disk = self.disk.borrow_mut();
        match begun {
            Err(false) => return Err(failure("the disk failed")),
            Ok(()) if !disk.is_full => disk.put(path.as_str(), [kept, bytes].concat()),
            _ => {
                disk.put(path.as_str(), [kept, &bytes[..bytes.len() / 2]].concat());
                return Err(failure("no space is left"));
            }
        }
        Ok(())
    }

    fn replace_one(&self, Replacement { path, expected, text, .. }: &Replacement) -> Io<()> {
        let begun = self.begin();
        if self.disk.borrow().files.get(path.as_str()).map(Vec::as_slice) != *expected {
            return Err(Fault::Changed);
        }
        if self.disk.borrow().unsaved.contains_key(path.as_str()) {
            return Err(Fault::Changed);
        }
        if self.disk.borrow().read_only.contains(path.as_str()) {
            return Err(Fault::ReadOnly);
        }
        let Some(text) = text else {
            begun.map_err(|_| failure("the disk failed"))?;
            self.disk.borrow_mut().files.remove(path.as_str());
            return Ok(());
        };
        self.store(begun, path, &[], text)
    }
}

#[async_trait(?Send)]
impl Vault for MemoryVault {
    fn host(&self) -> &Host {
        &self.host
    }

    async fn list(&self) -> Io<Listing> {
        self.step()?;
        let disk = self.disk.borrow();
        let exact = |path: &String| VaultPath::exact(path).unwrap();
        let info = |(path, bytes): (&String, &Vec<u8>)| FileInfo {
            path: exact(path),
            modified: disk.modified[path],
            size: bytes.len() as u64,
            read_only: disk.read_only.contains(path),
        };
        let is_listed =
            |file: &FileInfo| palee_core::vault::LISTED_EXTENSIONS.iter().any(|e| file.path.has_extension(e));
        let files = disk.files.iter().map(info).filter(is_listed).collect();
        Ok(Listing { files, folders: disk.folders.iter().map(exact).collect(), unreadable: Vec::new() })
    }

    async fn read(&self, paths: &[&VaultPath], limit: u64) -> Vec<Io<Option<Vec<u8>>>> {
        let read = |path: &&VaultPath| {
            self.step()?;
            let mut disk = self.disk.borrow_mut();
            if disk.files.get(path.as_str()).is_some_and(|bytes| bytes.len() as u64 > limit) {
                return Err(Fault::TooLarge);
            }
            disk.reads.push(path.to_string());
            Ok(disk.files.get(path.as_str()).cloned())
        };
        paths.iter().map(read).collect()
    }

    async fn replace(&self, replacements: &[Replacement<'_>]) -> Result<(), Stopped> {
        let one = |(done, each)| self.replace_one(each).map_err(|fault| Stopped { done: Some(done), fault });
        replacements.iter().enumerate().try_for_each(one)
    }

    async fn resolve(&self, paths: &[&VaultPath]) -> Io<Vec<Option<VaultPath>>> {
        self.step()?;
        let disk = self.disk.borrow();
        let is_outside = |path: &VaultPath| {
            disk.outside.iter().any(|link| path.is_within(&VaultPath::exact(link).unwrap()))
        };
        Ok(paths.iter().map(|&path| (!is_outside(path)).then(|| path.clone())).collect())
    }

    async fn save_editors(&self) -> Io<()> {
        self.step()?;
        let mut disk = self.disk.borrow_mut();
        for (path, typed) in std::mem::take(&mut disk.unsaved) {
            let text = [&disk.files[&path], typed.as_bytes()].concat();
            disk.put(&path, text);
        }
        Ok(())
    }

    async fn entries(&self, folder: &VaultPath) -> Io<Vec<FolderEntry>> {
        self.step().map(|()| self.disk.borrow().children(folder))
    }

    async fn write(&self, path: &VaultPath, bytes: &[u8], _flush: bool) -> Io<()> {
        self.store(self.begin(), path, &[], bytes)
    }

    async fn append(&self, path: &VaultPath, bytes: &[u8]) -> Io<()> {
        let begun = self.begin();
        let kept = self.disk.borrow().files.get(path.as_str()).cloned().unwrap_or_default();
        self.store(begun, path, &kept, bytes)
    }

    async fn remove(&self, paths: &[VaultPath]) -> Io<()> {
        paths.iter().try_for_each(|path| {
            self.step().map(|()| drop(self.disk.borrow_mut().files.remove(path.as_str())))
        })
    }

    async fn remove_empty_folder(&self, folder: &VaultPath) -> Io<()> {
        self.step()?;
        let mut disk = self.disk.borrow_mut();
        if disk.children(folder).is_empty() {
            disk.folders.remove(folder.as_str());
        }
        Ok(())
    }

    async fn pause(&self, progress: Progress) -> bool {
        let mut disk = self.disk.borrow_mut();
        let Some(mut on_pause) = disk.on_pause.take() else { return false };
        let is_cancelled = on_pause(&mut disk, progress);
        disk.on_pause = Some(on_pause);
        is_cancelled
    }

    async fn sleep(&self, millis: u32) {
        self.disk.borrow_mut().time += f64::from(millis);
    }

    fn is_running(&self, pid: u32, _age_millis: f64) -> bool {
        self.disk.borrow().live_pids.contains(&pid)
    }
}
