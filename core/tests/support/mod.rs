//! A vault in memory with an engine on it. A test is a few notes as text, one call, and the expected text.

// Each test file uses its own part of this.
#![allow(dead_code, unused_imports)]

mod disk;

pub use disk::{Disk, FOREIGN_TEXT, Mishap};
pub use pollster::block_on;

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use palee_core::adopt::AdoptRequest;
use palee_core::calendar::{Instant, Now};
use palee_core::engine::{Engine, Receipt};
use palee_core::note::Note;
use palee_core::path::VaultPath;
use palee_core::problem::Result;
use palee_core::roadmap::ImportPreview;
use palee_core::vault::{Host, Shell};

pub struct Course {
    pub engine: Engine,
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
            shell: Shell::Terminal,
            device: device.into(),
            pid,
            root: "/vault".into(),
            config_folder: path(".obsidian"),
            working_folder: None,
        };
        let vault = disk::MemoryVault { disk: Rc::clone(&disk), host, is_dead: Cell::new(false) };
        let (clock, seed) = (Rc::clone(&now), disk.borrow().steps as u64 * 1000 + u64::from(pid));
        Self { engine: Engine::new(Box::new(vault), Box::new(move || clock.get()), seed), disk, now, pid }
    }

    /// A new process on the same disk, which works again.
    pub fn restarted(&self) -> Self {
        self.on_device("laptop")
    }

    pub fn on_device(&self, device: &str) -> Self {
        self.disk().mishap = None;
        self.disk().is_full = false;
        Self::start(Rc::clone(&self.disk), Rc::clone(&self.now), device, self.pid + 1)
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
        let notes = disk.files.iter().filter(|(path, _)| !path.starts_with(".palee/"));
        notes.map(|(path, bytes)| (path.clone(), String::from_utf8_lossy(bytes).into_owned())).collect()
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        self.disk().files.keys().filter(|path| path.starts_with(&format!("{folder}/"))).cloned().collect()
    }

    pub fn adopt_all(&self) -> Result<Receipt> {
        block_on(self.engine.adopt(&whole_vault()))
    }

    pub fn preview_import(&self, yaml: &str) -> Result<ImportPreview> {
        block_on(self.engine.preview_import(Some("Course.yaml"), yaml.as_bytes()))
    }

    pub fn import(&self, yaml: &str) -> Result<Receipt> {
        self.preview_import(yaml)?;
        block_on(self.engine.import_roadmap())
    }

    /// Undoes the newest entry of the history.
    pub fn undo(&self) -> Result<Receipt> {
        let history = block_on(self.engine.history())?;
        block_on(self.engine.undo(&history.first().expect("an entry to undo").operation.id))
    }
}
