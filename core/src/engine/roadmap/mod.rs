//! Commands of `crate::roadmap`.

mod files;
mod import;
mod obstacles;

pub use files::RoadmapFile;
pub(super) use obstacles::Obstacles;

use std::rc::Rc;

use crate::path::VaultPath;
use crate::roadmap::{ImportRow, Roadmap};

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Pending {
    /// The files that seemed to hold a roadmap when they were last looked for.
    files: Vec<VaultPath>,
    /// That of the last preview.
    roadmap: Option<Rc<Roadmap>>,
    rows: Vec<ImportRow>,
}

impl Pending {
    fn forget_preview(&mut self) {
        (self.roadmap, self.rows) = Default::default();
    }
}
