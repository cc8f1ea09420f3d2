//! One operation at a time, and respect for the locks of the PALEE command-line tool.
//!
//! Obsidian has no exclusive create. So a contender writes its own record first and then looks for
//! others: of two that overlap, at least one sees the other and steps back.

use std::cell::Cell;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use crate::base::calendar::{Instant, Now};
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::normalized;
use crate::vault::{FolderEntry, Vault, own_folder};

const HEARTBEAT_MILLIS: i64 = 15_000;
pub const STALE_MILLIS: f64 = 120_000.0;
const EMPTY_LOCK_MILLIS: f64 = 5_000.0;
const ATTEMPTS: u32 = 25;

#[derive(Serialize, Deserialize)]
struct LockData {
    #[serde(default)]
    version: u32,
    lock_id: String,
    target: String,
    pid: u32,
    hostname: String,
    created_at: String,
    #[serde(default)]
    origin: Origin,
}

pub struct Lock<'a> {
    vault: &'a dyn Vault,
    clock: &'a dyn Fn() -> Now,
    record: VaultPath,
    /// By the disk's clock, against which the ages of other files are measured.
    taken_at: f64,
    last_beat: Cell<Instant>,
}

fn lock_name(target: &str) -> String {
    format!("{}.lockdir", Fingerprint::of(target))
}

pub(super) fn operation_lock() -> VaultPath {
    own_folder("locks").join(&lock_name(".palee"))
}

impl<'a> Lock<'a> {
    /// Waits a few seconds for another operation to end.
    pub async fn take(vault: &'a dyn Vault, clock: &'a dyn Fn() -> Now, lock_id: String) -> Result<Self> {
        let folders = [operation_lock(), own_folder("journal"), own_folder("history")];
        vault.require_inside(&folders.each_ref()).await?;
        let host = vault.host();
        let record = operation_lock().join(&format!("{lock_id}.json"));
        let mut lock = Self { vault, clock, record, taken_at: 0.0, last_beat: Cell::new(clock().instant) };
        let mut jitter =
            fastrand::Rng::with_seed(lock_id.bytes().fold(0, |seed, byte| seed << 5 ^ u64::from(byte)));
        let data = LockData {
            version: super::FORMAT,
            lock_id,
            target: format!("{}/.palee", host.root),
            pid: host.pid,
            hostname: host.device.clone(),
            created_at: clock().instant.to_string(),
            origin: Origin::of(host),
        };
        let json = serde_json::to_vec(&data).unwrap_or_default();
        let mut attempts = 0;
        loop {
            let Err(problem) = lock.contend(&json).await else { return Ok(lock) };
            lock.release().await;
            // A holder that leaves takes the folder along, which can fail one write.
            attempts +=
                if problem.kind == crate::base::problem::ProblemKind::Conflict { 1 } else { ATTEMPTS / 3 };
            if attempts >= ATTEMPTS {
                return Err(problem);
            }
            vault.sleep(jitter.u32(40..200)).await;
        }
    }

    async fn contend(&mut self, json: &[u8]) -> Result<()> {
        self.vault
            .write(&self.record, json, false)
            .await
            .map_err(|fault| fault.explain("write", &self.record))?;
        let folder = self.record.parent();
        let (own, others): (Vec<_>, _) =
            self.records_in(&folder).await?.into_iter().partition(|entry| entry.name == self.record.name());
        self.taken_at = own
            .first()
            .ok_or_else(|| Problem::conflict(Code::Busy, "Another PALEE operation is running."))?
            .modified;
        for entry in &others {
            // The writer of a half-written record has yet to look around, and will find ours.
            let Some(holder) = self.read_record(&folder, entry).await? else { continue };
            if self.is_at_work(&holder.hostname, &holder.origin, holder.pid, entry.modified) {
                let who = format!("process {} on {}", holder.pid, holder.hostname);
                return Err(Problem::conflict(
                    Code::Busy,
                    format!("Another PALEE operation is running ({who})."),
                )
                .hint(format!("Try again when it has finished. If none is running, delete {folder}.")));
            }
        }
        self.vault.remove_own(&others.iter().map(|entry| folder.join(&entry.name)).collect::<Vec<_>>()).await
    }

    /// By its pid where that can be trusted, and else by the age of its last sign of life.
    pub(super) fn is_at_work(&self, device: &str, origin: &Origin, pid: u32, last_sign: f64) -> bool {
        let host = self.vault.host();
        if !origin.shares_pids(device, host) {
            return self.age(last_sign) < STALE_MILLIS;
        }
        // This process runs one operation at a time, so whatever else bears its pid is left over.
        pid != host.pid && pid != 0 && self.vault.is_running(pid, self.age(last_sign))
    }

    fn age(&self, modified: f64) -> f64 {
        self.taken_at - modified
    }

    async fn records_in(&self, folder: &VaultPath) -> Result<Vec<FolderEntry>> {
        let mut entries = self.vault.list_own(folder).await?;
        entries.retain(|entry| entry.name.ends_with(".json"));
        Ok(entries)
    }

    async fn read_record(&self, folder: &VaultPath, entry: &FolderEntry) -> Result<Option<LockData>> {
        let bytes = self.vault.read_own(&folder.join(&entry.name)).await?;
        Ok(bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()))
    }

    /// Appends a blank, which refreshes the record's time without its ever being half-written.
    pub(super) async fn keep_alive(&self) -> Result<()> {
        let now = (self.clock)().instant;
        if (now.0 - self.last_beat.get().0).abs() >= HEARTBEAT_MILLIS {
            // A process that was suspended for long looks dead to one that cannot see its pid.
            if self.vault.read_own(&self.record).await?.is_none() {
                let lost = "This change stood still for so long that another PALEE took over.";
                let hint = "What it had written is finished or rolled back there. Look at the history, then try again.";
                return Err(Problem::conflict(Code::LockLost, lost).hint(hint));
            }
            self.last_beat.set(now);
            self.vault.append_own(&self.record, b" ").await?;
        }
        Ok(())
    }

    /// Those of `notes` that the PALEE command-line tool holds, by that tool's rules.
    pub(super) async fn held_by_others(
        &self,
        notes: impl Iterator<Item = &VaultPath>,
    ) -> Result<HashSet<VaultPath>> {
        let (host, mut held, mut targets) = (self.vault.host(), HashSet::new(), HashSet::new());
        let comparable = |path: &str| normalized(path).replace('\\', "/");
        let locks = self.vault.list_own(&own_folder("locks")).await?;
        for lock in locks.iter().filter(|lock| lock.is_folder && lock.name != self.record.parent().name()) {
            let folder = own_folder("locks").join(&lock.name);
            let records = self.records_in(&folder).await?;
            if records.is_empty() && self.age(lock.modified) < EMPTY_LOCK_MILLIS {
                held.insert(&lock.name);
            }
            for entry in records.iter().filter(|entry| self.age(entry.modified) < STALE_MILLIS) {
                let holder = self.read_record(&folder, entry).await?;
                let has_ended = |it: &LockData| {
                    it.origin.shares_pids(&it.hostname, host)
                        && it.pid != 0
                        && !self.vault.is_running(it.pid, 0.0)
                };
                if !holder.as_ref().is_some_and(has_ended) {
                    held.insert(&lock.name);
                    targets.extend(holder.map(|holder| comparable(&holder.target)));
                }
            }
        }
        // That tool names a lock by the disk's spelling of the path, which may not be Obsidian's.
        let is_held = |note: &&VaultPath| {
            held.contains(&lock_name(note.as_str()))
                || targets.contains(&comparable(&format!("{}/{note}", host.root)))
        };
        Ok(notes.filter(|note| !held.is_empty() && is_held(note)).cloned().collect())
    }

    /// A record that cannot be removed does no harm to the notes, and the next operation here takes it over.
    pub async fn release(&self) {
        let record = std::slice::from_ref(&self.record);
        if self.vault.remove(record).await.is_ok() || self.vault.remove(record).await.is_ok() {
            self.vault.remove_empty_folder(&self.record.parent()).await.ok();
        }
    }
}
