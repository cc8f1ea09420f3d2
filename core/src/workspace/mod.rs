//! What a feature is given: the index, the log, the settings, the clock, and the one way to change notes.
//!
//! The port is private to this folder, so a feature cannot write past [`Workspace::change`].
//! Everything takes `&self`, and no borrow crosses an `await`, because vault events arrive mid-operation.

mod app_settings;
mod beginnings;
mod change;
mod folders;
mod gathering;
mod guards;
mod locate;
mod log_cache;
mod lost_study;
mod memories;
mod new_notes;
mod open_note;
mod planner;
mod previews;
mod reading;
mod records;
mod recovery;
mod refresh;
mod resolve;
pub mod settings;
mod settings_file;
mod study_log;
mod topics;
mod weights;

pub use beginnings::{Beginning, beginnings};
pub use change::{Done, Planned, Receipt};
pub use guards::is_a_record;
pub use locate::{Located, name_of};
pub use memories::Memories;
pub use new_notes::NewNotes;
pub use open_note::{OpenNote, OpenTopic, topic_in};
pub use planner::Planner;
pub use previews::{LastPreview, PreviewId, page};
pub use records::RecordWriter;
pub use recovery::StartupRecovery;
pub use settings::Settings;
pub use weights::Weights;

use std::cell::{Cell, LazyCell, Ref, RefCell};
use std::rc::Rc;

use crate::base::calendar::{Day, Now};
use crate::base::command::suggested_command;
use crate::base::path::VaultPath;
use crate::index::{Curriculum, Index};
use crate::topic::Mint;
use crate::vault::{Host, Pacer, Vault};
use settings_file::SettingsState;
use study_log::Logs;

type Random = RefCell<fastrand::Rng>;

pub struct Workspace {
    vault: Box<dyn Vault>,
    clock: Box<dyn Fn() -> Now>,
    random: LazyCell<Random, Box<dyn FnOnce() -> Random>>,
    is_roadmap: fn(&str) -> bool,
    settings: RefCell<Settings>,
    settings_state: Cell<SettingsState>,
    index: RefCell<Index>,
    has_loaded_cache: Cell<bool>,
    logs: RefCell<Logs>,
    memories: RefCell<Option<Rc<Memories>>>,
    aspects: gathering::Aspects,
    /// Paths that events have marked since the last listing.
    dirty: RefCell<Vec<VaultPath>>,
    is_changing: Cell<bool>,
}

impl Workspace {
    /// `seed` is asked when it is first needed, since Node takes a while to load its source of randomness.
    /// `is_roadmap` judges each note's text as the index reads it, so that a menu can ask without waiting.
    pub fn new(
        vault: Box<dyn Vault>,
        clock: Box<dyn Fn() -> Now>,
        seed: impl FnOnce() -> u64 + 'static,
        is_roadmap: fn(&str) -> bool,
    ) -> Self {
        Self {
            vault,
            clock,
            random: LazyCell::new(Box::new(|| RefCell::new(fastrand::Rng::with_seed(seed())))),
            is_roadmap,
            settings: RefCell::default(),
            settings_state: Cell::default(),
            index: RefCell::default(),
            has_loaded_cache: Cell::default(),
            logs: RefCell::default(),
            memories: RefCell::default(),
            aspects: gathering::Aspects::default(),
            dirty: RefCell::default(),
            is_changing: Cell::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings.borrow().clone()
    }

    pub fn host(&self) -> &Host {
        self.vault.host()
    }

    /// For a hint in the terminal: `command("review {TOPIC} 0-5", &[id])`, with each value quoted.
    pub fn command(&self, template: &str, values: &[&str]) -> String {
        suggested_command(template, values, self.host().is_windows)
    }

    /// As of the last refresh. Not to be held across an `await`.
    pub fn index(&self) -> Ref<'_, Index> {
        self.index.borrow()
    }

    /// As of the last refresh.
    pub fn curriculum(&self) -> Rc<Curriculum> {
        self.index().curriculum()
    }

    /// A day that starts at a later hour is that of a zone further west.
    pub fn now(&self) -> Now {
        let (now, hour) = ((self.clock)(), i32::from(self.settings.borrow().day_starts_at));
        Now { minutes_east_of_utc: now.minutes_east_of_utc - hour * 60, ..now }
    }

    pub fn today(&self) -> Day {
        self.now().today()
    }

    pub fn random(&self) -> u64 {
        self.random.borrow_mut().u64(..)
    }

    pub fn mint(&self) -> Mint {
        Mint::new(self.now().instant, self.random())
    }

    pub fn pacer(&self) -> Pacer<'_> {
        Pacer::new(self.vault())
    }

    fn vault(&self) -> &dyn Vault {
        &*self.vault
    }
}
