//! Brings each group of an interrupted operation to all or nothing.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::commit::{conclude, give_up, tidy};
use super::journal::{Header, Journal, Leftover, Mark};
use super::lock::operation_lock;
use super::log_lines::Attempt;
use super::rollback::{State, roll_back, states};
use super::spellings::Spellings;
use super::{Lock, Stored, record};
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::count;
use crate::vault::Vault;

#[derive(Debug, Serialize, Tsify)]
pub struct Recovery {
    /// Heads `done` and `remarks`. None if both are empty.
    pub summary: Option<&'static str>,
    /// What to tell someone who asked, if there is nothing else to tell.
    pub all_clear: Option<&'static str>,
    /// One sentence for each operation that was finished or rolled back.
    pub done: Vec<String>,
    /// Notes that were left as they are, and journals that were.
    pub remarks: Vec<Problem>,
    /// One sentence for each unfinished operation of another device, which is recovered only if asked.
    pub offers: Vec<String>,
}

impl Default for Recovery {
    fn default() -> Self {
        let all_clear = Some("Nothing to recover.");
        Self { summary: None, all_clear, done: Vec::new(), remarks: Vec::new(), offers: Vec::new() }
    }
}

impl Recovery {
    /// What a change that recovered on its way must tell. A journal that is only left is no news.
    pub fn news(self) -> Vec<Problem> {
        let has_recovered = !self.done.is_empty();
        let done = self.done.into_iter().map(|done| Problem::io(Code::Recovered, done));
        done.chain(self.remarks.into_iter().filter(|it| has_recovered || it.code == Code::NoteChanged))
            .collect()
    }

    fn summed_up(self) -> Self {
        let summary = match (self.done.is_empty(), self.remarks.is_empty()) {
            (false, true) => Some("PALEE has recovered"),
            (false, false) => Some("PALEE has recovered what it could"),
            (true, false) => Some("PALEE left a change unfinished"),
            (true, true) => None,
        };
        let all_clear = self.all_clear.filter(|_| summary.is_none() && self.offers.is_empty());
        Self { summary, all_clear, ..self }
    }
}

/// Cheap, and writes nothing.
pub async fn needs_recovery(vault: &dyn Vault) -> Result<bool> {
    Ok(!Journal::leftovers(vault).await?.is_empty()
        || record::any_interrupted(vault).await?
        || !vault.list_own(&operation_lock()).await?.is_empty())
}

/// Safe to interrupt: a journal goes only when nothing is left to do for it.
pub async fn recover(vault: &dyn Vault, lock: &Lock<'_>, other_devices: bool) -> Result<Recovery> {
    let mut recovery = Recovery::default();
    record::mend(vault, &mut recovery).await?;
    let is_ours = |header: &Header| header.origin.is_this_device(&header.operation.device, vault.host());
    for mut leftover in Journal::leftovers(vault).await? {
        let journal = &leftover.journal;
        let leave = |why: &str| {
            Problem::conflict(Code::JournalLeft, format!("{why}, so it was left alone."))
                .at(&journal.header_path())
        };
        let header = match journal.header().await? {
            Stored::Known(header) => Some(header),
            Stored::Unreadable => None,
            Stored::Newer => {
                recovery.remarks.push(leave("A newer PALEE wrote this journal"));
                continue;
            }
        };
        match header {
            Some(header) if leftover.has(Mark::Done) => finish(journal, &header, &mut recovery).await?,
            None if leftover.has(Mark::Done) || journal.slices.is_empty() => journal.discard().await?,
            None if other_devices => settle(&mut leftover, None, lock, &mut recovery).await?,
            None => recovery
                .offers
                .push(format!("The journal {} is unfinished, and names no device.", journal.id)),
            Some(header) if !is_ours(&header) && !other_devices => {
                let (label, device) = (header.operation.label, header.operation.device);
                let device = if device == vault.host().device {
                    format!("another device called {device}")
                } else {
                    device
                };
                recovery
                    .offers
                    .push(format!("\"{label}\" is unfinished on {device}, where it may still be running."));
            }
            Some(header @ Header { pid, .. })
                if is_ours(&header)
                    && lock.is_at_work(
                        &header.operation.device,
                        &header.origin,
                        pid,
                        leftover.last_written(),
                    ) =>
            {
                let label = header.operation.label;
                recovery.remarks.push(leave(&format!("Process {pid} may still be at work on \"{label}\"")));
            }
            Some(header) => settle(&mut leftover, Some(&header), lock, &mut recovery).await?,
        }
    }
    Ok(recovery.summed_up())
}

/// A log that cannot be written must not bar every other change, so that is only a remark.
async fn finish(journal: &Journal<'_>, header: &Header, recovery: &mut Recovery) -> Result<()> {
    match tidy(journal, header, Attempt::Again).await {
        Err(problem) if problem.code == Code::LogPending => recovery.remarks.push(problem),
        result => result?,
    }
    Ok(())
}

/// Keeps the groups that were written in full, and rolls back the others.
async fn settle(
    leftover: &mut Leftover<'_>,
    header: Option<&Header>,
    lock: &Lock<'_>,
    recovery: &mut Recovery,
) -> Result<()> {
    leftover.journal.spellings = Spellings::in_vault(leftover.journal.vault).await?;
    let journal = &leftover.journal;
    let was_rolling_back = leftover.has(Mark::RollingBack);
    let mut written = HashMap::<usize, usize>::new();
    let mut candidates = Vec::new();
    for slice in &journal.slices {
        let steps = journal.load(slice).await?.steps;
        let staged: Vec<_> = steps.iter().map(|step| released_temp_file(&step.edit.path)).collect();
        let inside = journal.vault.real_paths(&staged.iter().collect::<Vec<_>>()).await?;
        journal.vault.remove_own(&inside.into_iter().flatten().collect::<Vec<_>>()).await?;
        if was_rolling_back || header.is_none() {
            continue;
        }
        for (state, step) in states(journal.vault, &steps, false).await.into_iter().zip(steps) {
            if state? == State::After {
                *written.entry(step.group).or_default() += 1;
                candidates.push((step.group, step.group_size, step.edit));
            }
        }
    }
    let is_whole = |group, size| written.get(&group) == Some(&size);
    let kept: Vec<_> =
        candidates.iter().filter(|(group, size, _)| is_whole(*group, *size)).map(|c| &c.2).collect();
    let undone =
        roll_back(journal, lock, was_rolling_back, |step| !is_whole(step.group, step.group_size)).await?;
    match header {
        Some(_) if kept.is_empty() => give_up(journal).await?,
        Some(header) => {
            conclude(journal, header, &kept).await?;
            finish(journal, header, recovery).await?;
        }
        None => journal.discard().await?,
    }

    let mut parts = Vec::new();
    let mut tell =
        |amount, what| parts.extend((amount > 0).then(|| format!("{} {what}", count(amount, "note"))));
    tell(kept.len(), "finished and kept");
    tell(undone.restored - undone.mended, "rolled back");
    tell(undone.mended, "cut off and mended");
    let changed = undone.left.iter().filter(|left| left.code == Code::NoteChanged).count();
    tell(changed, "changed since and left alone");
    tell(undone.left.len() - changed, "not writable and left alone");
    if !undone.damage.is_empty() {
        parts.push("a damaged part of its journal could not be used".to_owned());
    }
    let what = header.map_or("An operation".to_owned(), |header| format!("\"{}\"", header.operation.label));
    let result = if parts.is_empty() { "no note had been changed".to_owned() } else { parts.join(", ") };
    recovery.done.push(format!("{what} was interrupted: {result}."));
    recovery.remarks.extend(undone.remarks());
    Ok(())
}

/// Where the terminal of release 0.1.0 put a note's text before renaming it.
fn released_temp_file(note: &VaultPath) -> VaultPath {
    note.parent().join(&format!(".palee-{}.tmp", Fingerprint::of(note.name()).short()))
}
