//! Study sessions: their records, and the two digests that are rebuilt from them.

mod check;
mod data_folder;
mod digest;
mod overview;
mod record;
mod records;
mod row;
mod running;
mod store;

pub use check::{SessionFaults, check_sessions};
pub use data_folder::enter_data_folder;
pub use overview::{SessionList, SessionOverview, list_sessions};
pub use row::SessionRow;
pub use running::{DraftAction, SessionOpening, SessionReceipt, session_opening};

use std::cell::RefCell;
use std::collections::HashSet;

use digest::Digest;
use overview::Recent;
use record::Session;
use records::{Record, Records};

/// What sessions remember between calls.
#[derive(Default)]
pub struct Sessions {
    /// The running session, as it was last written. Any other draft was interrupted.
    running: RefCell<Option<Record>>,
    /// The ids of drafts that are not to be offered again.
    ignored: RefCell<HashSet<String>>,
    recent: RefCell<Option<Recent>>,
}
