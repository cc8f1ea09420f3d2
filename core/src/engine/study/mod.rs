//! Commands of `crate::study`.

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {}
