//! Exports of `crate::study`.
