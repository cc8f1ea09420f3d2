//! The commands of both shells: each reads through the port, calls a planner, and hands the plan to the writer.
//!
//! Everything takes `&self`, and no borrow crosses an `await`, because vault events arrive mid-operation.

mod adopt;
mod change;
mod check;
pub mod course;
pub mod find;
mod locate;
mod recover;
mod refresh;
mod repair;
mod roadmap;
pub mod study;
mod topics;
mod unadopt;
mod undo;
mod unwritable;
mod whereabouts;

pub use crate::roadmap::ImportPreview;
pub use adopt::{AdoptionPreview, OneNote};
pub use change::Receipt;
pub use locate::Located;
pub use recover::StartupRecovery;
pub use repair::{RepairPreview, RepairRequest};
pub use roadmap::RoadmapFile;
pub use unadopt::{UnadoptPreview, UnadoptRequest};
pub use undo::UndoPreview;

use std::cell::{Cell, LazyCell, RefCell};

use crate::calendar::Now;
use crate::index::Index;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::settings::Settings;
use crate::topic::Mint;
use crate::vault::Vault;

type Random = RefCell<fastrand::Rng>;

pub struct Engine {
    vault: Box<dyn Vault>,
    clock: Box<dyn Fn() -> Now>,
    random: LazyCell<Random, Box<dyn FnOnce() -> Random>>,
    settings: RefCell<Settings>,
    index: RefCell<Index>,
    has_loaded_cache: Cell<bool>,
    /// Paths that events have marked since the last listing.
    dirty: RefCell<Vec<VaultPath>>,
    is_changing: Cell<bool>,
    adoption: RefCell<adopt::Survey>,
    import: RefCell<roadmap::Pending>,
    study: RefCell<study::Memory>,
    find: RefCell<find::Memory>,
}

impl Engine {
    pub fn new(vault: Box<dyn Vault>, clock: Box<dyn Fn() -> Now>, seed: u64) -> Self {
        Self::seeded_late(vault, clock, move || seed)
    }

    /// Asks for the seed when it is first needed, since Node takes a while to load its source of randomness.
    pub fn seeded_late(
        vault: Box<dyn Vault>,
        clock: Box<dyn Fn() -> Now>,
        seed: impl FnOnce() -> u64 + 'static,
    ) -> Self {
        Self {
            vault,
            clock,
            random: LazyCell::new(Box::new(|| RefCell::new(fastrand::Rng::with_seed(seed())))),
            settings: RefCell::default(),
            index: RefCell::default(),
            has_loaded_cache: Cell::default(),
            dirty: RefCell::default(),
            is_changing: Cell::default(),
            adoption: RefCell::default(),
            import: RefCell::default(),
            study: RefCell::default(),
            find: RefCell::default(),
        }
    }

    /// Takes the text of the plugin's `data.json`.
    pub fn use_settings(&self, json: &str) -> Result<Settings> {
        let settings = Settings::parse(json)?;
        self.settings.replace(settings.clone());
        Ok(settings)
    }

    /// For the terminal, which has no Obsidian to load them.
    pub async fn load_settings(&self) -> Result<Settings> {
        let path = self.vault().host().config_folder.join("plugins/palee/data.json");
        let json = self.vault().read_own(&path).await?.unwrap_or_default();
        self.use_settings(&String::from_utf8_lossy(&json)).map_err(|problem| problem.at(&path))
    }

    fn vault(&self) -> &dyn Vault {
        &*self.vault
    }

    fn now(&self) -> Now {
        (self.clock)()
    }

    fn settings(&self) -> Settings {
        self.settings.borrow().clone()
    }

    fn mint(&self) -> Mint {
        Mint::new(self.now().instant, self.random.borrow_mut().u64(..))
    }
}

/// The rows that a scrolling list shows.
fn page<'a, T: Clone + 'a>(rows: impl Iterator<Item = &'a T>, start: usize, count: usize) -> Vec<T> {
    rows.skip(start).take(count).cloned().collect()
}
