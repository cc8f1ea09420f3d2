//! Exports of `crate::find`.
