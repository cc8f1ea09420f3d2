//! Finished operations, each as a summary and the edits that undo reverses.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Edit, FORMAT, Operation, OperationId, OperationKind};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::sorting::Arrange;
use crate::vault::{Phase, Vault, own_folder};

/// Each shelf keeps its newest entries, so that a long run of reviews cannot push out an import.
const SHELVES: [(&str, usize); 2] = [("course", 50), ("study", 200)];
/// Obsidian appends text, and converting much more than this would hold up the page.
const EDITS_PER_WRITE: usize = 500;

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct HistoryEntry {
    pub version: u32,
    pub operation: Operation,
    /// How many notes it changed.
    pub notes: usize,
    #[serde(skip)]
    edits_file: VaultPath,
}

/// `000012.course.O-20270109T120000-0a1b2c3d`: a number orders entries, since clocks jump and differ.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    number: u64,
    id: OperationId,
    shelf: String,
}

impl Name {
    fn parse(file: &str) -> Option<Self> {
        let [number, shelf, id, "json" | "edits"] = file.split('.').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { number: number.parse().ok()?, shelf: shelf.into(), id: OperationId(id.into()) })
    }

    fn file(&self, extension: &str) -> VaultPath {
        own_folder("history").join(&format!("{:06}.{}.{}.{extension}", self.number, self.shelf, self.id))
    }

    fn files(&self) -> [VaultPath; 2] {
        [self.file("json"), self.file("edits")]
    }
}

/// The newest first.
async fn names(vault: &dyn Vault) -> Result<Vec<Name>> {
    let files = vault.list_own(&own_folder("history")).await?;
    let mut names: Vec<_> = files.iter().filter_map(|file| Name::parse(&file.name)).collect();
    names.arrange_by(|a, b| b.cmp(a));
    names.dedup();
    Ok(names)
}

/// The newest first. An entry whose summary is half-written does not count.
pub async fn entries(vault: &dyn Vault) -> Result<Vec<HistoryEntry>> {
    let names = names(vault).await?;
    let paths: Vec<_> = names.iter().map(|name| name.file("json")).collect();
    let mut entries = Vec::new();
    for (name, read) in names.iter().zip(vault.read(&paths.iter().collect::<Vec<_>>(), 1 << 24).await) {
        let bytes = read.map_err(|fault| fault.explain("read", &name.file("json")))?.unwrap_or_default();
        let entry = serde_json::from_slice::<HistoryEntry>(&bytes);
        entries.extend(entry.map(|entry| HistoryEntry { edits_file: name.file("edits"), ..entry }));
    }
    Ok(entries)
}

pub async fn edits(vault: &dyn Vault, entry: &HistoryEntry) -> Result<Vec<Edit>> {
    let label = &entry.operation.label;
    if entry.version > FORMAT {
        return Err(Problem::usage(format!("A newer PALEE recorded \"{label}\".")).hint("Update PALEE."));
    }
    let path = &entry.edits_file;
    let bytes = vault.read_own(path).await?.unwrap_or_default();
    let mut edits = Vec::new();
    for line in bytes.split(|byte| *byte == b'\n').skip(1) {
        if edits.len() % 500 == 0 {
            vault.checkpoint(Phase::Preparing, edits.len(), entry.notes).await?;
        }
        edits.extend(serde_json::from_slice::<Edit>(line).into_iter().filter(|edit| edit.path.is_note()));
    }
    if edits.len() != entry.notes {
        return Err(Problem::usage(format!("The record of \"{label}\" is incomplete."))
            .at(path)
            .hint("If the vault is syncing, wait. Otherwise delete this file and the .json beside it."));
    }
    Ok(edits)
}

pub(super) async fn record(vault: &dyn Vault, operation: &Operation, edits: &[&Edit]) -> Result<()> {
    use OperationKind::{Assess, Review, Status};
    let names = names(vault).await?;
    // Recovery may record an operation a second time.
    let again = names.iter().find(|name| name.id == operation.id).map(|name| name.number);
    let name = Name {
        number: again.unwrap_or_else(|| names.first().map_or(1, |newest| newest.number.saturating_add(1))),
        id: operation.id.clone(),
        shelf: SHELVES[usize::from(matches!(operation.kind, Review | Assess | Status))].0.into(),
    };
    let mut lines = format!("{{\"version\":{FORMAT}}}\n").into_bytes();
    for (written, chunk) in edits.chunks(EDITS_PER_WRITE).enumerate() {
        for edit in chunk {
            serde_json::to_writer(&mut lines, edit).ok();
            lines.push(b'\n');
        }
        match written {
            0 => vault.write_own(&name.file("edits"), &lines).await?,
            _ => vault.append_own(&name.file("edits"), &lines).await?,
        }
        lines.clear();
    }
    let entry = HistoryEntry {
        version: FORMAT,
        operation: operation.clone(),
        notes: edits.len(),
        edits_file: name.file("edits"),
    };
    vault.write_own(&name.file("json"), &serde_json::to_vec(&entry).unwrap_or_default()).await
}

pub(super) async fn forget(vault: &dyn Vault, id: Option<&OperationId>) -> Result<()> {
    let Some(id) = id else { return Ok(()) };
    let names = names(vault).await?;
    vault
        .remove_own(&names.iter().filter(|name| name.id == *id).flat_map(Name::files).collect::<Vec<_>>())
        .await
}

pub(super) async fn trim(vault: &dyn Vault) -> Result<()> {
    let names = names(vault).await?;
    let surplus =
        SHELVES.iter().flat_map(|(shelf, room)| names.iter().filter(move |n| n.shelf == *shelf).skip(*room));
    vault.remove_own(&surplus.flat_map(Name::files).collect::<Vec<_>>()).await
}
