//! What every other part is made of: paths, problems, days, ids, limits, text and wording.

pub mod calendar;
mod code;
pub mod command;
pub mod config_folder;
pub mod encoding;
pub mod fingerprint;
pub mod id;
pub mod limits;
pub mod name_filter;
pub mod order;
pub mod path;
pub mod problem;
pub mod spelling;
pub mod text;
pub mod wording;
