//! Commands of `crate::find`.

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {}
