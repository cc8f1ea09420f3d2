//! The study log: how each topic came to stand where it does. Each device appends to files of its own.

mod entry;
mod line;
mod standing;

pub use entry::{Event, LogEntry, Memory, Reviewed};
pub use line::{HEADER, LogLine, as_logged, is_log_text, lines, title_in};
pub use standing::Log;

use crate::base::calendar::Day;
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;

/// Within the folder of shared records.
pub const FOLDER: &str = "log";

/// One a month, which keeps each small enough to sync and to open.
pub fn file_of(device: &str, day: Day, shared_folder: &VaultPath) -> VaultPath {
    let day = day.to_string();
    let month = day.rsplit_once('-').map_or(&*day, |(month, _)| month);
    named_for(device, &shared_folder.join(FOLDER), &format!("log-{month}"))
}

/// The log that `device` has for the month of another's `file`.
pub fn counterpart(file: &VaultPath, device: &str) -> VaultPath {
    named_for(device, &file.parent(), file.stem().rsplit_once('-').map_or("log", |(start, _)| start))
}

fn named_for(device: &str, folder: &VaultPath, start: &str) -> VaultPath {
    folder.join(&format!("{start}-{}.md", &Fingerprint::of(device).short()[..8]))
}

/// By its name, for a file in a folder of logs.
pub fn is_log(file: &VaultPath) -> bool {
    file.name().starts_with("log-") && file.has_extension("md")
}
