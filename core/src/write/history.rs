//! Finished operations, each as a summary and the edits that undo reverses.
//!
//! An undo is recorded too. It hides the entries that it took back, until a redo removes its record.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::journal::Header;
use super::{Edit, FORMAT, Operation, OperationKind, Stored};
use crate::base::calendar::Instant;
use crate::base::id::OperationId;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::log::LogEntry;
use crate::vault::{Io, Phase, Vault, own_folder};

const COURSE: &str = "course";
const STUDY: &str = "study";
const QUESTIONS: &str = "questions";
const UNDONE: &str = "undone";
/// Each shelf keeps its newest entries, so that a long run of reviews cannot push out an import,
/// nor a long quiz a review.
const SHELVES: [(&str, usize); 4] = [(COURSE, 50), (STUDY, 200), (QUESTIONS, 50), (UNDONE, 50)];
/// Obsidian appends text, and converting much more than this would hold up the page.
const EDITS_PER_WRITE: usize = 500;

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct HistoryEntry {
    pub version: u32,
    pub operation: Operation,
    /// How many notes it changed.
    pub notes: usize,
    /// Whether it wrote to the study log.
    #[serde(default)]
    logged: bool,
    /// For an undo.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undid: Option<Undid>,
    /// Its summary cannot be read, so only its id and its time are known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_damaged: bool,
    #[serde(skip)]
    name: Name,
}

#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
pub struct Undid {
    /// That of the change which was asked for.
    pub label: String,
    /// That change, and the later ones that went with it. Empty if it was undone only in part.
    pub operations: Vec<OperationId>,
}

/// What a redo needs, besides the edits of its undo.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakenBack {
    pub undid: Undid,
    pub log: Vec<LogEntry>,
}

/// The first line of a file of edits.
#[derive(Serialize, Deserialize)]
struct Preamble {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    retracted: Vec<LogEntry>,
}

impl HistoryEntry {
    /// Even of a damaged entry.
    pub fn is_undo(&self) -> bool {
        self.name.shelf == UNDONE
    }

    /// Entries of the first release do not say so, but its reviews and assessments all did.
    pub fn is_logged(&self) -> bool {
        self.logged || matches!(self.operation.kind, OperationKind::Review | OperationKind::Assess)
    }
}

/// `000012.course.O-20270109T120000-0a1b2c3d`: a number orders entries, since clocks jump and differ.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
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
    names.order_by(|a, b| b.cmp(a));
    names.dedup();
    Ok(names)
}

/// The newest first: the changes that stand, and the undos.
pub async fn entries(vault: &dyn Vault) -> Result<Vec<HistoryEntry>> {
    let mut entries = summaries(vault, names(vault).await?).await?;
    let undids = entries.iter().flat_map(|entry| &entry.undid);
    let hidden: HashSet<_> = undids.flat_map(|undid| undid.operations.clone()).collect();
    entries.retain(|entry| !hidden.contains(&entry.operation.id));
    Ok(entries)
}

async fn summaries(vault: &dyn Vault, names: Vec<Name>) -> Result<Vec<HistoryEntry>> {
    let paths: Vec<_> = names.iter().map(|name| name.file("json")).collect();
    let reads = vault.read(&paths.iter().collect::<Vec<_>>(), 1 << 24).await;
    let summary = |(name, read): (Name, Io<Option<Vec<u8>>>)| {
        let bytes = read.map_err(|fault| fault.explain("read", &name.file("json")))?.unwrap_or_default();
        Ok(match serde_json::from_slice::<HistoryEntry>(&bytes) {
            Ok(entry) => HistoryEntry { name, ..entry },
            Err(_) if matches!(Stored::<()>::parse(&bytes), Stored::Newer) => unreadable(name, FORMAT + 1),
            Err(_) => unreadable(name, FORMAT),
        })
    };
    names.into_iter().zip(reads).map(summary).collect()
}

fn unreadable(name: Name, version: u32) -> HistoryEntry {
    let operation = Operation {
        id: name.id.clone(),
        kind: OperationKind::Other,
        label: "A change that cannot be read".into(),
        at: name.id.time().unwrap_or(Instant(0)),
        device: String::new(),
    };
    HistoryEntry { version, operation, notes: 0, logged: false, undid: None, is_damaged: true, name }
}

/// An entry's edits and, for an undo, what it took out of the log.
pub async fn contents(vault: &dyn Vault, entry: &HistoryEntry) -> Result<(Vec<Edit>, Vec<LogEntry>)> {
    let label = &entry.operation.label;
    let refuse = |message: String, file: &str, other: &str| {
        let hint =
            format!("If the vault is syncing, wait. Otherwise delete this file and the .{other} beside it.");
        Problem::usage(Code::IncompleteHistory, message).at(&entry.name.file(file)).hint(hint)
    };
    if entry.version > FORMAT {
        return Err(Problem::usage(Code::NewerHistory, format!("A newer PALEE recorded \"{label}\"."))
            .hint("Update PALEE."));
    }
    if entry.is_damaged {
        return Err(refuse(
            format!("The record of the change {} is damaged.", entry.name.id),
            "json",
            "edits",
        ));
    }
    let bytes = vault.read_own(&entry.name.file("edits")).await?.unwrap_or_default();
    let (mut lines, mut edits) = (bytes.split(|byte| *byte == b'\n'), Vec::new());
    let preamble = lines.next().and_then(|line| serde_json::from_slice::<Preamble>(line).ok());
    for line in lines {
        if edits.len() % 500 == 0 {
            vault.checkpoint(Phase::Preparing, edits.len(), entry.notes).await?;
        }
        edits.extend(serde_json::from_slice::<Edit>(line).into_iter().filter(|edit| edit.path.is_note()));
    }
    match preamble {
        Some(preamble) if edits.len() == entry.notes => Ok((edits, preamble.retracted)),
        _ => Err(refuse(format!("The record of \"{label}\" is incomplete."), "edits", "json")),
    }
}

pub(super) async fn record(vault: &dyn Vault, header: &Header, edits: &[&Edit]) -> Result<()> {
    use OperationKind::{Assess, Review, Status};
    let operation = &header.operation;
    let names = names(vault).await?;
    // Recovery may record an operation a second time.
    let again = names.iter().find(|name| name.id == operation.id).map(|name| name.number);
    let shelf = match () {
        () if header.taken_back.is_some() => UNDONE,
        () if operation.kind == OperationKind::Question => QUESTIONS,
        () if edits.is_empty() || matches!(operation.kind, Review | Assess | Status) => STUDY,
        () => COURSE,
    };
    let name = Name {
        number: again.unwrap_or_else(|| names.first().map_or(1, |newest| newest.number.saturating_add(1))),
        id: operation.id.clone(),
        shelf: shelf.into(),
    };
    let retracted = header.taken_back.iter().flat_map(|taken| &taken.log).cloned().collect();
    let mut lines = serde_json::to_vec(&Preamble { version: FORMAT, retracted }).unwrap_or_default();
    lines.push(b'\n');
    let mut chunks = edits.chunks(EDITS_PER_WRITE);
    lines.extend(as_lines(chunks.next().unwrap_or_default()));
    vault.write_own(&name.file("edits"), &lines).await?;
    for chunk in chunks {
        vault.append_own(&name.file("edits"), &as_lines(chunk)).await?;
    }
    let entry = HistoryEntry {
        version: FORMAT,
        operation: operation.clone(),
        notes: edits.len(),
        logged: !header.log.is_empty(),
        undid: header.taken_back.as_ref().map(|taken| taken.undid.clone()),
        is_damaged: false,
        name: name.clone(),
    };
    vault.write_own(&name.file("json"), &serde_json::to_vec(&entry).unwrap_or_default()).await
}

fn as_lines(edits: &[&Edit]) -> Vec<u8> {
    let mut lines = Vec::new();
    for edit in edits {
        serde_json::to_writer(&mut lines, edit).ok();
        lines.push(b'\n');
    }
    lines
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
    let beyond =
        |&(shelf, room): &(&'static str, usize)| names.iter().filter(move |n| n.shelf == shelf).skip(room);
    let surplus: Vec<_> = SHELVES.iter().flat_map(beyond).collect();
    // What an undo hides goes before it does, or it would seem to stand again.
    let undos: Vec<_> = surplus.iter().copied().filter(|name| name.shelf == UNDONE).cloned().collect();
    let undos = if undos.is_empty() { Vec::new() } else { summaries(vault, undos).await? };
    let hidden: Vec<_> =
        undos.into_iter().filter_map(|undo| undo.undid).flat_map(|it| it.operations).collect();
    let doomed = names.iter().filter(|name| hidden.contains(&name.id)).chain(surplus);
    vault.remove_own(&doomed.flat_map(Name::files).collect::<Vec<_>>()).await
}
