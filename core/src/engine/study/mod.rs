//! Commands of `crate::study` and `crate::session`.

mod assess;
mod chosen;
mod data_folder;
mod desk;
mod digests;
mod known;
mod log;
mod records;
mod resolve;
mod review;
mod round;
mod sessions;
mod today;

pub use assess::{AssessPreview, AssessReceipt, AssessRequest};
pub use desk::{SessionDesk, SessionList};
pub use review::{ReviewReceipt, ReviewRequest};
pub use round::{RoundMove, RoundPage, RoundStep};
pub use sessions::{DraftAction, SessionOpening, SessionReceipt};

use std::collections::HashSet;

use crate::session::Record;
use crate::study::round::Round;

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {
    /// The running session, as it was last written. Any other draft was interrupted.
    running: Option<Record>,
    /// The ids of drafts that are not to be offered again.
    ignored: HashSet<String>,
    recent: Option<records::Recent>,
    round: Round,
}
