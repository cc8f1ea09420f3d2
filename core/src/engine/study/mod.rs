//! Commands of `crate::study`.

mod resolve;

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {}
