//! Commands of `crate::study` and `crate::session`.

mod assess;
mod chosen;
mod data_folder;
mod log;
mod records;
mod resolve;
mod review;
mod sessions;
mod today;

pub use assess::{AssessPreview, AssessReceipt, AssessRequest};
pub use review::{ReviewReceipt, ReviewRequest};
pub use sessions::{DraftAction, SessionDesk, SessionList, SessionOpening, SessionReceipt};

use std::collections::HashSet;

/// What these commands remember between calls. Any draft but the running one was interrupted.
#[derive(Default)]
pub(super) struct Memory {
    /// As it was last written.
    running: Option<records::Record>,
    /// The ids of drafts that are not to be offered again.
    ignored: HashSet<String>,
}
