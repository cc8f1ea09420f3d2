//! One operation at a time, and respect for the locks of the PALEE command-line tool.
//!
//! Obsidian has no exclusive create. So a contender writes its own record first and then looks for
//! others: of two that overlap, at least one sees the other and steps back.

use std::cell::Cell;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::calendar::{Instant, Now};
use crate::fingerprint::Fingerprint;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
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
        };
        let json = serde_json::to_vec(&data).unwrap_or_default();
        let mut attempts = 0;
        loop {
            let Err(problem) = lock.contend(&json).await else { return Ok(lock) };
            lock.release().await;
            // A holder that leaves takes the folder along, which can fail one write.
            attempts += if problem.kind == crate::problem::ProblemKind::Conflict { 1 } else { ATTEMPTS / 3 };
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
        self.taken_at =
            own.first().ok_or_else(|| Problem::conflict("Another PALEE operation is running."))?.modified;
        for entry in &others {
            // The writer of a half-written record has yet to look around, and will find ours.
            let Some(holder) = self.read_record(&folder, entry).await? else { continue };
            let is_live = match holder.hostname == self.vault.host().device {
                true => self.is_another_live_process(holder.pid, entry.modified),
                false => self.age(entry.modified) < STALE_MILLIS,
            };
            if is_live {
                let who = format!("process {} on {}", holder.pid, holder.hostname);
                return Err(Problem::conflict(format!("Another PALEE operation is running ({who})."))
                    .hint(format!("Try again when it has finished. If none is running, delete {folder}.")));
            }
        }
        self.vault.remove_own(&others.iter().map(|entry| folder.join(&entry.name)).collect::<Vec<_>>()).await
    }

    /// This process runs one operation at a time, so whatever else bears its pid is left over.
    pub(super) fn is_another_live_process(&self, pid: u32, last_sign: f64) -> bool {
        pid != self.vault.host().pid && pid != 0 && self.vault.is_running(pid, self.age(last_sign))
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
        let mut held = HashSet::new();
        let locks = self.vault.list_own(&own_folder("locks")).await?;
        for lock in locks.iter().filter(|lock| lock.is_folder && lock.name != self.record.parent().name()) {
            let folder = own_folder("locks").join(&lock.name);
            let records = self.records_in(&folder).await?;
            let mut is_held = records.is_empty() && self.age(lock.modified) < EMPTY_LOCK_MILLIS;
            for entry in records.iter().filter(|entry| self.age(entry.modified) < STALE_MILLIS) {
                let holder = self.read_record(&folder, entry).await?;
                let here =
                    holder.filter(|holder| holder.hostname == self.vault.host().device && holder.pid != 0);
                is_held |= here.is_none_or(|holder| self.vault.is_running(holder.pid, 0.0));
            }
            held.extend(is_held.then_some(&lock.name));
        }
        Ok(notes
            .filter(|note| !held.is_empty() && held.contains(&lock_name(note.as_str())))
            .cloned()
            .collect())
    }

    /// A record that cannot be removed does no harm to the notes, and the next operation here takes it over.
    pub async fn release(&self) {
        let record = std::slice::from_ref(&self.record);
        if self.vault.remove(record).await.is_ok() || self.vault.remove(record).await.is_ok() {
            self.vault.remove_empty_folder(&self.record.parent()).await.ok();
        }
    }
}
