//! Study sessions and their records.
