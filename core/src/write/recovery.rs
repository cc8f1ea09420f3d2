//! Brings each group of an interrupted operation to all or nothing.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::commit::{conclude, tidy};
use super::journal::{Header, Journal, Leftover, Mark};
use super::lock::operation_lock;
use super::replace::staging_path;
use super::rollback::{State, roll_back, states};
use super::{Lock, Stored};
use crate::problem::{Problem, Result};
use crate::text::count;
use crate::vault::Vault;

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Recovery {
    /// One sentence for each operation that was finished or rolled back.
    pub done: Vec<String>,
    /// Notes that were left as they are, and journals that were.
    pub remarks: Vec<Problem>,
    /// One sentence for each unfinished operation of another device, which is recovered only if asked.
    pub offers: Vec<String>,
}

/// Cheap, and writes nothing.
pub async fn needs_recovery(vault: &dyn Vault) -> Result<bool> {
    Ok(!Journal::leftovers(vault).await?.is_empty() || !vault.list_own(&operation_lock()).await?.is_empty())
}

/// Safe to interrupt: a journal goes only when nothing is left to do for it.
pub async fn recover(vault: &dyn Vault, lock: &Lock<'_>, other_devices: bool) -> Result<Recovery> {
    let mut recovery = Recovery::default();
    for leftover in Journal::leftovers(vault).await? {
        let journal = &leftover.journal;
        let leave =
            |why: &str| Problem::conflict(format!("{why}, so it was left alone.")).at(&journal.header_path());
        let header = match journal.header().await? {
            Stored::Known(header) => Some(header),
            Stored::Unreadable => None,
            Stored::Newer => {
                recovery.remarks.push(leave("A newer PALEE wrote this journal"));
                continue;
            }
        };
        match header {
            header if leftover.has(Mark::Done) => {
                tidy(journal, header.and_then(|h| h.undoes).as_ref()).await?
            }
            None if journal.slices.is_empty() => journal.discard().await?,
            None if other_devices => settle(&leftover, None, lock, &mut recovery).await?,
            None => recovery
                .offers
                .push(format!("The journal {} is unfinished, and names no device.", journal.id)),
            Some(Header { operation, .. }) if operation.device != vault.host().device && !other_devices => {
                let (label, device) = (operation.label, operation.device);
                recovery
                    .offers
                    .push(format!("\"{label}\" is unfinished on {device}, where it may still be running."));
            }
            Some(Header { operation, pid, .. })
                if operation.device == vault.host().device
                    && lock.is_another_live_process(pid, leftover.last_written()) =>
            {
                recovery
                    .remarks
                    .push(leave(&format!("Process {pid} is still at work on \"{}\"", operation.label)));
            }
            Some(header) => settle(&leftover, Some(&header), lock, &mut recovery).await?,
        }
    }
    Ok(recovery)
}

/// Keeps the groups that were written in full, and rolls back the others.
async fn settle(
    leftover: &Leftover<'_>,
    header: Option<&Header>,
    lock: &Lock<'_>,
    recovery: &mut Recovery,
) -> Result<()> {
    let journal = &leftover.journal;
    let was_rolling_back = leftover.has(Mark::RollingBack);
    let mut written = HashMap::<usize, usize>::new();
    let mut candidates = Vec::new();
    for slice in &journal.slices {
        let steps = journal.load(slice).await?;
        let staged: Vec<_> = steps.iter().map(|step| staging_path(&step.edit.path)).collect();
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
        Some(header) => conclude(journal, header, &kept).await?,
        None => journal.discard().await?,
    }

    let mut parts = Vec::new();
    let mut tell =
        |amount, what| parts.extend((amount > 0).then(|| format!("{} {what}", count(amount, "note"))));
    tell(kept.len(), "finished and kept");
    tell(undone.restored - undone.mended, "rolled back");
    tell(undone.mended, "cut off and mended");
    tell(undone.left.len(), "changed since and left alone");
    let what = header.map_or("An operation".to_owned(), |header| format!("\"{}\"", header.operation.label));
    let result = if parts.is_empty() { "no note had been changed".to_owned() } else { parts.join(", ") };
    recovery.done.push(format!("{what} was interrupted: {result}."));
    recovery.remarks.extend(undone.left);
    Ok(())
}
