//! Exports of `crate::course`.
