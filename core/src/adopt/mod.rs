//! Turning notes into topics, and back: which ones, and with which lines.

mod apply;
mod batch;
mod edit;
mod offer;
mod one_note;
mod patterns;
mod preview;
mod request;
mod selection;
mod special;
mod unadopt;

pub use edit::{adoption_edit, check_editable};
pub use offer::can_adopt;
pub use patterns::Patterns;
pub use preview::{AdoptionPreview, adoption_lines};
pub use request::{AdoptRequest, Choices};
pub use selection::{AdoptionFate, AdoptionRow};
pub use special::{Special, SpecialPaths};
pub use unadopt::{Dependent, UnadoptPreview, UnadoptRequest, dependents, preview_unadopt, unadopt};

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::base::path::VaultPath;
use crate::note::SharedHeadings;
use crate::workspace::LastPreview;
use selection::Standing;

/// What adoption remembers between calls.
#[derive(Default)]
pub struct Adoption {
    /// Each with the index's revision at which the note was read, so that changing a filter reads nothing again.
    standings: RefCell<HashMap<VaultPath, (u64, Standing)>>,
    previews: LastPreview<Previewed>,
}

struct Previewed {
    request: AdoptRequest,
    /// Kept, so that the titles are those that were shown.
    headings: Rc<SharedHeadings>,
    rows: RefCell<Vec<AdoptionRow>>,
}
