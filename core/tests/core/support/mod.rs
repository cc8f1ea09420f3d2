//! A vault in memory with a workspace on it. A test is a few notes as text, one call, and the expected text.

pub mod commands;
mod disk;

pub use disk::{Disk, FOREIGN_TEXT, Mishap};
pub use pollster::block_on;

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use palee_core::adopt::{AdoptRequest, Adoption};
use palee_core::base::calendar::{Instant, Now};
use palee_core::base::path::VaultPath;
use palee_core::base::problem::Result;
use palee_core::find::Search;
use palee_core::note::Note;
use palee_core::roadmap::{Import, ImportPreview, RoadmapFiles, is_roadmap};
use palee_core::session::Sessions;
use palee_core::study::Round;
use palee_core::undo::{Later, redo, undo};
use palee_core::vault::{Host, Shell};
use palee_core::workspace::{PreviewId, Receipt, Workspace};

pub struct Course {
    pub workspace: Workspace,
    pub adoption: Adoption,
    pub import: Import,
    pub roadmap_files: RoadmapFiles,
    pub round: Round,
    pub sessions: Sessions,
    pub search: Search,
    import_preview: Cell<Option<PreviewId>>,
    disk: Rc<RefCell<Disk>>,
    now: Rc<Cell<Now>>,
    pid: u32,
}

pub fn path(text: &str) -> VaultPath {
    VaultPath::exact(text).unwrap()
}

/// The text of a topic with this id, and further lines of properties.
pub fn topic(id: &str, lines: &str) -> String {
    format!("---\npalee_id: {id}\npalee_schema: 1\n{lines}{}---\n", if lines.is_empty() { "" } else { "\n" })
}

pub fn strings(items: &[&str]) -> Vec<String> {
    items.iter().map(|item| item.to_string()).collect()
}

pub fn whole_vault() -> AdoptRequest {
    AdoptRequest { all: true, ..AdoptRequest::default() }
}

impl Course {
    /// At noon UTC on 2027-01-01.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let mut disk = Disk::default();
        files.iter().for_each(|(path, text)| disk.put(path, *text));
        let now = Now { instant: Instant::parse("2027-01-01T12:00:00Z").unwrap(), minutes_east_of_utc: 0 };
        Self::start(Rc::new(RefCell::new(disk)), Rc::new(Cell::new(now)), "laptop", 1)
    }

    fn start(disk: Rc<RefCell<Disk>>, now: Rc<Cell<Now>>, device: &str, pid: u32) -> Self {
        let host = Host {
            device_id: Some(format!("id of {device}")),
            pid_space: Some(format!("boot of {device}")),
            shell: Shell::Terminal,
            device: device.into(),
            pid,
            root: "/vault".into(),
            config_folder: path(".obsidian"),
            working_folder: None,
            is_windows: false,
        };
        Self::start_on(disk, now, host)
    }

    fn start_on(disk: Rc<RefCell<Disk>>, now: Rc<Cell<Now>>, host: Host) -> Self {
        let pid = host.pid;
        let vault = disk::MemoryVault { disk: Rc::clone(&disk), host, is_dead: Cell::new(false) };
        let (clock, seed) = (Rc::clone(&now), disk.borrow().steps as u64 * 1000 + u64::from(pid));
        Self {
            workspace: Workspace::new(
                Box::new(vault),
                Box::new(move || clock.get()),
                move || seed,
                is_roadmap,
            ),
            adoption: Adoption::default(),
            import: Import::default(),
            roadmap_files: RoadmapFiles::default(),
            round: Round::default(),
            sessions: Sessions::default(),
            search: Search::default(),
            import_preview: Cell::default(),
            disk,
            now,
            pid,
        }
    }

    /// A new process on the same disk, which works again.
    pub fn restarted(&self) -> Self {
        self.on_device("laptop")
    }

    /// A new process on a copy of the disk, which works again.
    pub fn copy(&self) -> Self {
        let Disk { files, modified, folders, time, steps, .. } = &*self.disk();
        let (files, modified, folders) = (files.clone(), modified.clone(), folders.clone());
        let disk = Disk { files, modified, folders, time: *time, steps: *steps, ..Disk::default() };
        Self::start(Rc::new(RefCell::new(disk)), Rc::clone(&self.now), "laptop", self.pid + 1)
    }

    pub fn on_device(&self, device: &str) -> Self {
        self.disk().mishap = None;
        self.disk().is_full = false;
        Self::start(Rc::clone(&self.disk), Rc::clone(&self.now), device, self.pid + 1)
    }

    /// A new process on the same disk, which works again, with a host that `change` has altered.
    pub fn on_host(&self, change: impl FnOnce(&mut Host)) -> Self {
        let mut host = self.restarted().workspace.host().clone();
        change(&mut host);
        Self::start_on(Rc::clone(&self.disk), Rc::clone(&self.now), host)
    }

    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.disk.borrow_mut()
    }

    /// Lets `mishap` happen at the `step`th step from now, counted from 1.
    pub fn fail_at(&self, step: usize, mishap: Mishap) {
        let mut disk = self.disk();
        disk.mishap = Some((disk.steps + step, mishap));
    }

    pub fn set_clock(&self, instant: &str, minutes_east_of_utc: i32) {
        self.now.set(Now { instant: Instant::parse(instant).unwrap(), minutes_east_of_utc });
    }

    pub fn write(&self, path: &str, text: impl Into<Vec<u8>>) {
        self.disk().put(path, text);
    }

    pub fn rename(&self, from: &str, to: &str) {
        let bytes = self.disk().files.remove(from).unwrap();
        self.write(to, bytes);
    }

    #[track_caller]
    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.disk().files.get(path).unwrap_or_else(|| panic!("no {path}")).clone()).unwrap()
    }

    /// A property in words, with commas in a list. None if the note lacks it.
    #[track_caller]
    pub fn property(&self, path: &str, key: &str) -> Option<String> {
        Note::parse(&self.text(path)).unwrap().property(key).map(|node| node.describe())
    }

    /// Every file but PALEE's own.
    pub fn notes(&self) -> BTreeMap<String, String> {
        let disk = self.disk();
        let notes = disk.files.iter().filter(|(path, _)| {
            ![".palee/", "PALEE/log/", "PALEE/exams/", "PALEE/courses/", "PALEE/memory/"]
                .iter()
                .any(|own| path.starts_with(own))
        });
        notes.map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).into_owned())).collect()
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        self.disk().files.keys().filter(|path| path.starts_with(&format!("{folder}/"))).cloned().collect()
    }

    /// How many entries of the log have not been taken back, as a new process reads it.
    pub fn logged(&self) -> usize {
        let copy = self.copy();
        block_on(copy.workspace.log_quietly()).unwrap().entries().count()
    }

    pub fn adopt(&self, request: &AdoptRequest) -> Result<Receipt> {
        let preview = block_on(self.adoption.preview(&self.workspace, request))?;
        block_on(self.adoption.apply(&self.workspace, preview.id))
    }

    pub fn adopt_all(&self) -> Result<Receipt> {
        self.adopt(&whole_vault())
    }

    pub fn preview_import(&self, yaml: &str) -> Result<ImportPreview> {
        self.preview_import_of(Some("Course.yaml"), yaml.as_bytes())
    }

    pub fn preview_import_of(&self, name: Option<&str>, bytes: &[u8]) -> Result<ImportPreview> {
        let preview = block_on(self.import.preview(&self.workspace, name, bytes, Default::default()))?;
        self.import_preview.set(Some(preview.id));
        Ok(preview)
    }

    /// Of the last preview.
    pub fn apply_import(&self) -> Result<Receipt> {
        block_on(self.import.apply(&self.workspace, self.import_preview.get().unwrap()))
    }

    pub fn import(&self, yaml: &str) -> Result<Receipt> {
        self.preview_import(yaml)?;
        self.apply_import()
    }

    /// Undoes the newest entry of the history.
    pub fn undo(&self) -> Result<Receipt> {
        let history = block_on(self.workspace.history())?;
        block_on(undo(&self.workspace, &history.first().expect("an entry to undo").operation.id, Later::Stop))
    }

    /// Redoes the newest undo.
    pub fn redo(&self) -> Result<Receipt> {
        let history = block_on(self.workspace.history_with_undos())?;
        let undo = history.iter().find(|entry| entry.is_undo()).expect("an undo to redo");
        block_on(redo(&self.workspace, &undo.operation.id))
    }
}
