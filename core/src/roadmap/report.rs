//! What an import will do or has done: a row for each topic, and all of them in counts and words.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Resolution;
use crate::note::FieldChange;
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind};
use crate::text::{count, grouped};
use crate::topic::{TopicId, keys};

/// More than this many errors or warnings are counted, not listed.
const PROBLEMS_LISTED: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ImportFate {
    Create,
    Update,
    Unchanged,
    Failed,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct ImportRow {
    /// The roadmap's id for the topic.
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub fate: ImportFate,
    /// For an update.
    pub changes: Vec<FieldChange>,
    /// For a failure.
    pub problem: Option<Box<Problem>>,
}

impl ImportRow {
    /// Nobody can check a list of minted ids.
    pub fn name_prerequisites(&mut self, titles: &HashMap<TopicId, String>) {
        for change in
            self.changes.iter_mut().filter(|change| change.key.eq_ignore_ascii_case(keys::PREREQUISITES))
        {
            for list in [&mut change.old, &mut change.new].into_iter().flatten() {
                let named = list.split(", ").map(|id| titles.get(id).map_or(id, String::as_str));
                *list = named.collect::<Vec<_>>().join(", ");
            }
        }
    }

    pub fn fail(&mut self, problem: Problem) {
        let message = format!("Failed {}: {}", self.id, problem.message);
        self.problem = Some(Box::new(Problem { message, ..problem.at(&self.path) }));
        (self.fate, self.changes) = (ImportFate::Failed, Vec::new());
    }
}

#[derive(Debug, Clone, Default, Serialize, Tsify)]
pub struct ImportCounts {
    pub create: usize,
    pub update: usize,
    pub unchanged: usize,
    pub failed: usize,
}

impl ImportCounts {
    pub fn of(rows: &[ImportRow]) -> Self {
        let count = |fate| rows.iter().filter(|row| row.fate == fate).count();
        Self {
            create: count(ImportFate::Create),
            update: count(ImportFate::Update),
            unchanged: count(ImportFate::Unchanged),
            failed: count(ImportFate::Failed),
        }
    }

    pub fn in_words(&self, [create, update, fail]: [&str; 3]) -> String {
        let failed =
            if self.failed > 0 { format!(", {} {fail}", grouped(self.failed)) } else { String::new() };
        let [created, updated, unchanged] = [self.create, self.update, self.unchanged].map(grouped);
        format!("{created} {create}, {updated} {update}, {unchanged} unchanged{failed}.")
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct ImportPreview {
    pub summary: String,
    /// The name of the track.
    pub title: String,
    pub total: usize,
    pub counts: ImportCounts,
    /// Whether importing would write anything. Never with errors.
    pub has_changes: bool,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// What the import would end with.
    pub exit_code: u8,
}

impl ImportPreview {
    pub fn of(title: &str, resolution: Resolution, rows: &[ImportRow]) -> Self {
        let counts = ImportCounts::of(rows);
        let (summary, exit_code) = match refusal_of(&resolution) {
            Some(refusal) => (refusal.message, refusal.kind.exit_code()),
            None => (counts.in_words(["to create", "to update", "will fail"]), exit_code_of(rows)),
        };
        Self {
            summary,
            title: title.into(),
            total: rows.len(),
            has_changes: counts.create + counts.update > 0,
            counts,
            errors: shortened(resolution.errors, "more error"),
            warnings: shortened(resolution.warnings, "more warning"),
            exit_code,
        }
    }
}

/// A path that leaves the vault outweighs the validation errors.
pub fn refusal_of(resolution: &Resolution) -> Option<Problem> {
    let kind = resolution.errors.iter().map(|error| error.kind).min_by_key(|kind| kind.exit_code())?;
    Some(Problem::new(
        kind,
        format!("The roadmap has {}. Nothing was changed.", count(resolution.errors.len(), "error")),
    ))
}

pub fn exit_code_of(rows: &[ImportRow]) -> u8 {
    let kind = |problem: &Problem| {
        if problem.kind == ProblemKind::Conflict { problem.kind } else { ProblemKind::Partial }
    };
    rows.iter()
        .filter_map(|row| row.problem.as_deref())
        .map(|problem| kind(problem).exit_code())
        .max()
        .unwrap_or(0)
}

fn shortened(mut problems: Vec<Problem>, noun: &str) -> Vec<Problem> {
    if let Some(more) = problems.len().checked_sub(PROBLEMS_LISTED).filter(|more| *more > 0) {
        problems.truncate(PROBLEMS_LISTED);
        problems.push(Problem::invalid(format!("And {}.", count(more, noun))));
    }
    problems
}
