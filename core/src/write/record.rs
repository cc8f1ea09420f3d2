//! Writes a record, such as a session, so that an interruption leaves it as it was.
//!
//! Its old and its new bytes go into the journal's folder first. They stay there until it holds one or the other.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::damage::set_aside;
use super::journal::first_line_and_rest;
use super::{FORMAT, Recovery, Stored};
use crate::base::encoding::decode;
use crate::base::fingerprint::Fingerprint;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::vault::{Vault, own_folder};

const EXTENSION: &str = ".record";

/// The first line of a backup. The old bytes follow it, then the new ones.
#[derive(Serialize, Deserialize)]
struct Head {
    version: u32,
    path: VaultPath,
    before_size: Option<usize>,
    after_size: usize,
}

struct Backup {
    path: VaultPath,
    /// None: the record is new.
    before: Option<Vec<u8>>,
    after: Vec<u8>,
}

enum State {
    Whole,
    CutOff,
    /// Someone else has written it since.
    Foreign,
}

impl Backup {
    fn bytes(&self) -> Vec<u8> {
        let (before_size, after_size) = (self.before.as_ref().map(Vec::len), self.after.len());
        let head = Head { version: FORMAT, path: self.path.clone(), before_size, after_size };
        let head = serde_json::to_vec(&head).unwrap_or_default();
        [&head[..], b"\n", self.before.as_deref().unwrap_or_default(), &self.after].concat()
    }

    /// One that is half-written is of no use, and its record has not been touched.
    async fn load(vault: &dyn Vault, file: &VaultPath) -> Result<Stored<Self>> {
        let bytes = vault.read_own(file).await?.unwrap_or_default();
        let (head, rest) = first_line_and_rest(&bytes);
        let Head { path, before_size, after_size, .. } = match Stored::parse(head) {
            Stored::Known(head) => head,
            Stored::Newer => return Ok(Stored::Newer),
            Stored::Unreadable => return Ok(Stored::Unreadable),
        };
        // It comes from the disk, and must not lead to a write to a program or out of the vault.
        let is_record = path.has_extension("md") && vault.real_paths(&[&path]).await?[0].is_some();
        Ok(match rest.split_at_checked(before_size.unwrap_or(0)) {
            Some((before, after)) if is_record && after.len() == after_size => {
                Stored::Known(Self { path, before: before_size.map(|_| before.into()), after: after.into() })
            }
            _ => Stored::Unreadable,
        })
    }

    async fn state(&self, vault: &dyn Vault) -> Result<State> {
        let Some(now) = vault.read_own(&self.path).await? else { return Ok(State::Whole) };
        let either = || self.before.iter().chain([&self.after]);
        Ok(match () {
            () if either().any(|whole| *whole == now) => State::Whole,
            () if either().any(|whole| whole.starts_with(&now)) => State::CutOff,
            () => State::Foreign,
        })
    }

    async fn put_back(&self, vault: &dyn Vault) -> Result<()> {
        match &self.before {
            Some(before) => vault.write_own(&self.path, before).await,
            None => vault.remove_own(std::slice::from_ref(&self.path)).await,
        }
    }
}

/// The caller holds the lock, and has called [`mend`].
pub async fn write(vault: &dyn Vault, path: &VaultPath, bytes: &[u8]) -> Result<()> {
    let backup = Backup { path: path.clone(), before: vault.read_own(path).await?, after: bytes.into() };
    if backup.before.as_deref() == Some(bytes) {
        return Ok(());
    }
    let file =
        own_folder("journal").join(&format!("R-{}{EXTENSION}", Fingerprint::of(path.as_str()).short()));
    let more = backup.before.as_deref().and_then(|before| bytes.strip_prefix(before));
    let written = async {
        vault.write(&file, &backup.bytes(), true).await.map_err(|fault| fault.explain("write", path))?;
        // Obsidian cannot flush the backup. An append at least spares what was saved, even in a power cut.
        match more.filter(|more| decode(more).is_ok()) {
            Some(more) => vault.append_own(path, more).await,
            None => vault.write_own(path, bytes).await,
        }
    };
    let written = written.await;
    let is_whole = written.is_ok()
        || match backup.state(vault).await {
            Ok(State::Whole) => true,
            Ok(State::CutOff) => backup.put_back(vault).await.is_ok(),
            Ok(State::Foreign) | Err(_) => false,
        };
    if is_whole {
        // One that stays behind is removed by the next `mend`.
        vault.remove(&[file]).await.ok();
    }
    written
}

async fn backups(vault: &dyn Vault) -> Result<Vec<VaultPath>> {
    let folder = own_folder("journal");
    let files = vault.list_own(&folder).await?.into_iter().filter(|file| file.name.ends_with(EXTENSION));
    Ok(files.map(|file| folder.join(&file.name)).collect())
}

pub(super) async fn any_interrupted(vault: &dyn Vault) -> Result<bool> {
    Ok(!backups(vault).await?.is_empty())
}

/// The records that are cut off, each with what it held before. A reader takes that, even while the disk is full.
pub async fn cut_off(vault: &dyn Vault) -> Result<HashMap<VaultPath, Option<Vec<u8>>>> {
    let mut found = HashMap::new();
    for file in backups(vault).await? {
        if let Stored::Known(backup) = Backup::load(vault, &file).await?
            && let State::CutOff = backup.state(vault).await?
        {
            found.insert(backup.path, backup.before);
        }
    }
    Ok(found)
}

/// Puts back each record that is cut off. The caller holds the lock.
pub async fn mend(vault: &dyn Vault, recovery: &mut Recovery) -> Result<()> {
    for file in backups(vault).await? {
        match Backup::load(vault, &file).await? {
            Stored::Newer => continue,
            Stored::Unreadable => {}
            Stored::Known(backup) => match (backup.state(vault).await?, &backup.before) {
                (State::CutOff, _) => {
                    backup.put_back(vault).await?;
                    recovery
                        .done
                        .push(format!("Saving {} was interrupted: it is as it was before.", backup.path));
                }
                (State::Foreign, Some(before)) => {
                    let copy = set_aside(vault, file.stem(), backup.path.as_str(), before).await?;
                    let message =
                        format!("It was changed after an interrupted save. What it held is kept as {copy}.");
                    recovery.remarks.push(Problem::conflict(Code::NoteChanged, message).at(&backup.path));
                }
                _ => {}
            },
        }
        vault.remove_own(&[file]).await?;
    }
    Ok(())
}
