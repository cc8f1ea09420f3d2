//! Appends a finished operation's lines to the study log.
//!
//! They are appended once the operation stands, so a rollback never has to take a line out. Until they are
//! all in, the journal stays and holds them.

use std::collections::{BTreeMap, HashSet};

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::log::{self, HEADER, LogLine};
use crate::vault::{Fault, Vault};

/// Obsidian appends text, and converting much more than this would hold up the page.
const LINES_PER_WRITE: usize = 1_000;

/// After an interruption, some of the lines may be in the log already.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    First,
    Again,
}

pub async fn append(vault: &dyn Vault, lines: &[LogLine], attempt: Attempt) -> Result<()> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    // A journal comes from the disk, and must not lead to a write to a note.
    for line in lines.iter().filter(|line| log::is_log(&line.file)) {
        // The journal may be another device's. A log has one writer, and an entry in two logs counts once.
        by_file
            .entry(log::counterpart(&line.file, vault.host().identity()))
            .or_default()
            .push(line.text.as_str());
    }
    for (file, lines) in by_file {
        append_to(vault, &file, &lines, attempt).await.map_err(|problem| {
            let hint = "The change stands. PALEE adds it to the log as soon as it can write there.";
            Problem { code: Code::LogPending, ..problem }.hint(hint)
        })?;
    }
    Ok(())
}

async fn append_to(vault: &dyn Vault, file: &VaultPath, lines: &[&str], attempt: Attempt) -> Result<()> {
    vault.require_inside(&[file]).await?;
    let limit = if attempt == Attempt::Again { u32::MAX.into() } else { HEADER.len() as u64 };
    let (stored, mut header) = match vault.read(&[file], limit).await.remove(0) {
        Ok(stored) => {
            let stored = stored.unwrap_or_default();
            let missing = if HEADER.as_bytes().starts_with(&stored) { &HEADER[stored.len()..] } else { "" };
            (stored, missing)
        }
        Err(Fault::TooLarge) => (Vec::new(), ""),
        Err(fault) => return Err(fault.explain("read", file)),
    };
    let known: HashSet<_> = log::lines(&stored).collect();
    for some in lines.chunks(LINES_PER_WRITE) {
        let missing: String =
            some.iter().copied().filter(|line| !known.contains(line.trim().as_bytes())).collect();
        if !missing.is_empty() {
            vault.append_own(file, [std::mem::take(&mut header), &missing].concat().as_bytes()).await?;
        }
    }
    Ok(())
}
