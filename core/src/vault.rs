//! The port: all that a shell does for the core. Nothing else in the core touches a disk.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::limits;
use crate::base::order::Order;
use crate::base::path::{VaultPath, leaves_the_vault};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::grouped;

/// The kinds of file that a listing holds.
pub const LISTED_EXTENSIONS: [&str; 3] = ["md", "yaml", "yml"];

/// Where PALEE keeps its own files.
pub fn own_folder(name: &str) -> VaultPath {
    VaultPath::root().join(".palee").join(name)
}

/// Who is running the core.
#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct Host {
    pub shell: Shell,
    /// What messages call the device: its host name. On a phone, a random name that the device keeps.
    pub device: String,
    /// Random, and kept outside the vault. None where it cannot be kept.
    #[serde(default)]
    pub device_id: Option<String>,
    /// Linux's boot id and pid namespace, outside of which `pid` means nothing. None on other systems.
    #[serde(default)]
    pub pid_space: Option<String>,
    /// 0 where there are no process ids.
    pub pid: u32,
    /// The vault's absolute path, or its name where it has none.
    pub root: String,
    /// Usually `.obsidian`.
    pub config_folder: VaultPath,
    /// The terminal's current folder, if that is in the vault.
    pub working_folder: Option<VaultPath>,
    /// Decides how a suggested command is quoted.
    #[serde(default)]
    pub is_windows: bool,
}

impl Host {
    /// What this device's log and cache are named after.
    pub fn identity(&self) -> &str {
        self.device_id.as_ref().unwrap_or(&self.device)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Shell {
    Plugin,
    Terminal,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FileInfo {
    pub path: VaultPath,
    /// Milliseconds, by the disk's clock.
    pub modified: f64,
    pub size: u64,
    pub read_only: bool,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub files: Vec<FileInfo>,
    pub folders: Vec<VaultPath>,
    /// Folders that could not be listed.
    pub unreadable: Vec<Problem>,
}

#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct FolderEntry {
    pub name: String,
    pub is_folder: bool,
    pub size: u64,
    /// Milliseconds, by the disk's clock.
    pub modified: f64,
}

/// Why the shell could not do what was asked.
#[derive(Debug, Clone, PartialEq, Deserialize, Tsify)]
#[serde(tag = "fault", rename_all = "snake_case")]
pub enum Fault {
    /// The file is not as expected, or an editor holds unsaved text for it. Nothing was written.
    Changed,
    /// Nothing was written.
    ReadOnly,
    TooLarge,
    /// Anything else. A write may have been cut off.
    Failed {
        message: String,
    },
}

impl Fault {
    pub fn explain(self, doing: &str, path: &VaultPath) -> Problem {
        let problem = match self {
            Self::Changed => Problem::conflict(
                Code::NoteChanged,
                "It changed while PALEE was working, so it was not overwritten.",
            )
            .hint("Try again."),
            Self::ReadOnly => read_only(),
            Self::TooLarge => limits::file_too_large(),
            Self::Failed { message } => Problem::io(
                Code::DiskFailed,
                format!("Could not {doing} it: {}.", message.trim_end_matches('.')),
            ),
        };
        problem.at(path)
    }
}

pub fn read_only() -> Problem {
    Problem::usage(Code::ReadOnly, "The note is read-only.").hint("Make it writable if PALEE may change it.")
}

pub type Io<T> = Result<T, Fault>;

pub struct Replacement<'a> {
    pub path: &'a VaultPath,
    /// None: the note must not exist, and missing folders are made.
    pub expected: Option<&'a [u8]>,
    /// None: the note is removed.
    pub text: Option<&'a [u8]>,
}

/// The replacements before the one at `done` were made, and none after it.
#[derive(Debug, Deserialize, Tsify)]
pub struct Stopped {
    /// None if there is no telling how far it came.
    pub done: Option<usize>,
    pub fault: Fault,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Progress {
    pub phase: Phase,
    pub done: usize,
    pub total: usize,
    /// Such as `Reading notes: 64 of 1,204`.
    pub message: String,
    pub can_cancel: bool,
}

impl Progress {
    pub fn new(phase: Phase, done: usize, total: usize) -> Self {
        let doing = match phase {
            Phase::Reading => "Reading notes",
            Phase::Preparing => "Preparing",
            Phase::Writing => "Writing notes",
            Phase::RollingBack => "Rolling back",
        };
        // A rollback counts slices, not notes.
        let message = match total == 0 || phase == Phase::RollingBack {
            true => format!("{doing}…"),
            false => format!("{doing}: {} of {}", grouped(done), grouped(total)),
        };
        Self { phase, done, total, message, can_cancel: phase != Phase::RollingBack }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Reading,
    Preparing,
    Writing,
    RollingBack,
}

/// The TypeScript `Port` in `wasm/port.rs` spells out what each call must do.
#[async_trait(?Send)]
pub trait Vault {
    fn host(&self) -> &Host;
    async fn list(&self) -> Io<Listing>;
    /// One result for each path. None is a file that does not exist.
    async fn read(&self, paths: &[&VaultPath], limit: u64) -> Vec<Io<Option<Vec<u8>>>>;
    async fn replace(&self, replacements: &[Replacement<'_>]) -> Result<(), Stopped>;
    /// Where each path really is once links are followed. None is outside the vault.
    async fn resolve(&self, paths: &[&VaultPath]) -> Io<Vec<Option<VaultPath>>>;
    async fn save_editors(&self) -> Io<()>;

    // For PALEE's own files, never for notes.
    async fn entries(&self, folder: &VaultPath) -> Io<Vec<FolderEntry>>;
    async fn write(&self, path: &VaultPath, bytes: &[u8], flush: bool) -> Io<()>;
    async fn append(&self, path: &VaultPath, bytes: &[u8]) -> Io<()>;
    async fn remove(&self, paths: &[VaultPath]) -> Io<()>;
    async fn remove_empty_folder(&self, folder: &VaultPath) -> Io<()>;

    /// Lets the shell paint. True if the user has cancelled.
    async fn pause(&self, progress: Progress) -> bool;
    async fn sleep(&self, millis: u32);
    /// Whether a process of this device runs, and the device has been up for `age_millis`.
    fn is_running(&self, pid: u32, age_millis: f64) -> bool;
}

/// The same calls, with faults as problems.
impl dyn Vault + '_ {
    pub async fn checkpoint(&self, phase: Phase, done: usize, total: usize) -> Result<()> {
        if self.pause(Progress::new(phase, done, total)).await { Err(Problem::cancelled()) } else { Ok(()) }
    }

    pub async fn read_file(&self, path: &VaultPath, limit: u64) -> Result<Option<Vec<u8>>> {
        self.read(&[path], limit).await.pop().unwrap_or(Ok(None)).map_err(|fault| fault.explain("read", path))
    }

    /// One of PALEE's own files, which have no limit.
    pub async fn read_own(&self, path: &VaultPath) -> Result<Option<Vec<u8>>> {
        self.read_file(path, u32::MAX.into()).await
    }

    /// On disk when this returns, where the shell can promise that.
    pub async fn write_own(&self, path: &VaultPath, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes, true).await.map_err(|fault| fault.explain("write", path))
    }

    pub async fn append_own(&self, path: &VaultPath, bytes: &[u8]) -> Result<()> {
        self.append(path, bytes).await.map_err(|fault| fault.explain("write", path))
    }

    pub async fn remove_own(&self, paths: &[VaultPath]) -> Result<()> {
        let Some(first) = paths.first() else { return Ok(()) };
        self.remove(paths).await.map_err(|fault| fault.explain("remove", first))
    }

    /// Sorted by name. A missing folder is empty.
    pub async fn list_own(&self, folder: &VaultPath) -> Result<Vec<FolderEntry>> {
        let mut entries = self.entries(folder).await.map_err(|fault| fault.explain("list", folder))?;
        entries.order_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }

    pub async fn real_paths(&self, paths: &[&VaultPath]) -> Result<Vec<Option<VaultPath>>> {
        let Some(first) = paths.first() else { return Ok(Vec::new()) };
        self.resolve(paths).await.map_err(|fault| fault.explain("find", first))
    }

    /// To be asked before writing one of PALEE's own files, since no write may follow a link out of the vault.
    pub async fn require_inside(&self, paths: &[&VaultPath]) -> Result<()> {
        let outside = self.real_paths(paths).await?.iter().position(Option::is_none);
        outside.map_or(Ok(()), |index| Err(leaves_the_vault(paths[index].as_str())))
    }
}

/// Lets the shell paint now and then. Only [`Self::checkpoint`] and [`Self::step`] can be cancelled.
#[derive(Clone, Copy)]
pub struct Pacer<'a>(Option<&'a dyn Vault>);

impl<'a> Pacer<'a> {
    /// Some milliseconds of light work, such as looking up paths.
    pub const STEPS: usize = 2_048;

    pub fn new(vault: &'a dyn Vault) -> Self {
        Self(Some(vault))
    }

    /// Does paced work without a pause, for a caller that cannot wait.
    pub fn at_once<T>(work: impl AsyncFnOnce(Self) -> T) -> T {
        match pin!(work(Self(None))).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending => unreachable!("paced work waits only for its pacer"),
        }
    }

    /// Pauses. An error if the user has cancelled.
    pub async fn checkpoint(self) -> Result<()> {
        match self.0 {
            Some(vault) => vault.checkpoint(Phase::Reading, 0, 0).await,
            None => Ok(()),
        }
    }

    /// For each turn of a loop whose turns are heavier than those of [`Self::each`].
    pub async fn step(self, number: usize) -> Result<()> {
        if number.is_multiple_of(Self::STEPS / 4) { self.checkpoint().await } else { Ok(()) }
    }

    /// Calls `step` with each number below `count`.
    pub async fn each(self, count: usize, step: &mut dyn FnMut(usize)) {
        for start in (0..count).step_by(Self::STEPS) {
            (start..count.min(start + Self::STEPS)).for_each(&mut *step);
            self.after(count).await;
        }
    }

    /// Pauses if work on so many things may have taken a while.
    pub async fn after(self, things: usize) {
        if let Some(vault) = self.0.filter(|_| things >= Self::STEPS) {
            vault.pause(Progress::new(Phase::Reading, 0, 0)).await;
        }
    }
}

/// Cuts work into runs of at most `most` items and about 2 MiB, so that time and memory stay bounded.
pub fn slices<T>(items: &[T], most: usize, size: impl Fn(&T) -> u64) -> impl Iterator<Item = &[T]> {
    let mut rest = items;
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let has_room = |item: &&T| {
            let had_room = bytes < 2 << 20;
            bytes += size(item);
            had_room
        };
        let slice;
        (slice, rest) = rest.split_at(rest.iter().take(most).take_while(has_room).count());
        (!slice.is_empty()).then_some(slice)
    })
}
