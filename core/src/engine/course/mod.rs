//! Commands of `crate::course`.

/// What these commands remember between calls.
#[derive(Default)]
pub(super) struct Memory {}
