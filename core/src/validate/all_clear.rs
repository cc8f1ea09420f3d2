//! What a check says when it has found nothing.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct AllClear {
    /// False if there was nothing to check.
    pub is_well: bool,
    pub heading: &'static str,
    pub detail: &'static str,
}

impl AllClear {
    pub(super) fn of(topics: usize) -> Self {
        let (heading, detail) = match topics {
            0 => ("No topics yet", "Adopt a note or a folder, or import a roadmap."),
            _ => (
                "All is well",
                "Every id is unique, every prerequisite is known, and there is no cycle. \
                 Every topic is in the current format, so no migration is needed.",
            ),
        };
        Self { is_well: topics > 0, heading, detail }
    }
}
