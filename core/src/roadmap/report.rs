//! What an import will do or has done: a row for each topic, and all of them in counts and words.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::revision::RemovedPrerequisite;
use super::{Entry, Resolution, Target};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind};
use crate::base::text::{count, grouped};
use crate::base::wording::listing;
use crate::index::Curriculum;
use crate::note::FieldChange;
use crate::topic::{Topic, TopicId, TopicLabel, keys};
use crate::workspace::PreviewId;

/// More than this many errors or warnings are counted, not listed.
const PROBLEMS_LISTED: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ImportFate {
    Create,
    Update,
    Unchanged,
    Failed,
    /// The roadmap no longer lists it.
    Archive,
    /// The learner has unticked it.
    LeftOut,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct ImportRow {
    /// The roadmap's id for the topic.
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub fate: ImportFate,
    /// The titles of the prerequisites that the roadmap gives it, in words.
    pub builds_on: String,
    /// For an update.
    pub changes: Vec<FieldChange>,
    /// For a failure.
    pub problem: Option<Box<Problem>>,
}

impl ImportRow {
    pub fn new(entry: &Entry, target: &Target, fate: ImportFate) -> Self {
        let (id, title, path) = (entry.id.clone(), entry.title.clone(), target.path.clone());
        Self::of(TopicLabel { id, title, path }, fate)
    }

    pub fn of(TopicLabel { id, title, path }: TopicLabel, fate: ImportFate) -> Self {
        Self { id, title, path, fate, builds_on: String::new(), changes: Vec::new(), problem: None }
    }

    /// Shows prerequisites by title, since generated ids mean nothing to the reader of a preview.
    pub fn name_prerequisites(&mut self, target: &Target, titles: &HashMap<TopicId, String>) {
        let needs = target.prerequisites.as_ref().map_or(&[][..], |needs| needs.spelled());
        self.builds_on =
            listing(needs.iter().map(|need| titles.get(need.as_str()).map_or(need.as_str(), String::as_str)));
        for change in
            self.changes.iter_mut().filter(|change| change.key.eq_ignore_ascii_case(keys::PREREQUISITES))
        {
            change.name_items(|id| titles.get(id).cloned());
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
    pub archive: usize,
    pub left_out: usize,
}

impl ImportCounts {
    pub fn of(rows: &[ImportRow]) -> Self {
        let count = |fate| rows.iter().filter(|row| row.fate == fate).count();
        Self {
            create: count(ImportFate::Create),
            update: count(ImportFate::Update),
            unchanged: count(ImportFate::Unchanged),
            failed: count(ImportFate::Failed),
            archive: count(ImportFate::Archive),
            left_out: count(ImportFate::LeftOut),
        }
    }

    /// The counts as a sentence, with the given words for four of them.
    pub fn in_words(&self, [create, update, archive, fail]: [&str; 4]) -> String {
        let if_any =
            |amount, words| if amount > 0 { format!(", {} {words}", grouped(amount)) } else { String::new() };
        let rest = if_any(self.archive, archive) + &if_any(self.failed, fail);
        let [created, updated, unchanged] = [self.create, self.update, self.unchanged].map(grouped);
        format!("{created} {create}, {updated} {update}, {unchanged} unchanged{rest}.")
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct ImportPreview {
    pub id: PreviewId,
    pub summary: String,
    /// The name of the track.
    pub title: String,
    pub total: usize,
    pub counts: ImportCounts,
    /// Whether importing would write anything. Never with errors.
    pub has_changes: bool,
    /// How many topics it would create, update or archive.
    pub changing: usize,
    /// The topics of its track that it no longer lists, and that `archive_dropped` archives.
    pub dropped: Vec<TopicLabel>,
    /// What `restore_prerequisites` puts back.
    pub removed_prerequisites: Vec<RemovedPrerequisite>,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// What the import would end with.
    pub exit_code: u8,
}

impl ImportPreview {
    pub fn of(
        id: PreviewId,
        title: &str,
        resolution: Resolution,
        rows: &[ImportRow],
        curriculum: &Curriculum,
    ) -> Self {
        let label = |topic: usize| curriculum.topics()[topic].label();
        let removed = |&(topic, needed): &(usize, usize)| RemovedPrerequisite {
            topic: label(topic),
            prerequisite: label(needed),
        };
        let counts = ImportCounts::of(rows);
        let (summary, exit_code) = match refusal_of(&resolution) {
            Some(refusal) => (refusal.message, refusal.kind.exit_code()),
            None => {
                (counts.in_words(["to create", "to update", "to archive", "will fail"]), exit_code_of(rows))
            }
        };
        Self {
            id,
            summary,
            title: title.into(),
            total: rows.len(),
            has_changes: counts.create + counts.update + counts.archive > 0,
            changing: counts.create + counts.update + counts.archive,
            dropped: resolution.revision.archivable(curriculum).into_iter().map(Topic::label).collect(),
            removed_prerequisites: resolution.revision.removed.iter().map(removed).collect(),
            counts,
            errors: capped(resolution.errors, "more error"),
            warnings: said_once(resolution.warnings),
            exit_code,
        }
    }
}

/// Why the roadmap cannot be imported, if it has errors. The lowest exit code among them decides the kind, so
/// a path that leaves the vault outweighs validation errors.
pub fn refusal_of(resolution: &Resolution) -> Option<Problem> {
    let kind = resolution.errors.iter().map(|error| error.kind).min_by_key(|kind| kind.exit_code())?;
    Some(Problem::new(
        kind,
        Code::InvalidRoadmap,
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

/// Warnings that differ only in their line and their entry become the first, with a count of the others.
pub fn said_once(warnings: Vec<Problem>) -> Vec<Problem> {
    let (mut places, mut kept, mut repeats) = (HashMap::<String, usize>::new(), Vec::new(), Vec::new());
    for warning in warnings {
        let without_entry = warning.message.split_once(": It ").map_or(&*warning.message, |(_, rest)| rest);
        let path = warning.path.as_ref().map_or("", VaultPath::as_str);
        let place = *places.entry([path, without_entry].concat()).or_insert(kept.len());
        if place == kept.len() {
            kept.push(warning);
            repeats.push(0);
        } else {
            repeats[place] += 1;
        }
    }
    for (warning, repeats) in kept.iter_mut().zip(repeats).filter(|(_, repeats)| *repeats > 0) {
        warning.message += &format!(" The same goes for {}.", count(repeats, "more place"));
    }
    capped(kept, "more warning")
}

fn capped(mut problems: Vec<Problem>, noun: &str) -> Vec<Problem> {
    if let Some(more) = problems.len().checked_sub(PROBLEMS_LISTED).filter(|more| *more > 0) {
        problems.truncate(PROBLEMS_LISTED);
        problems.push(Problem::invalid(Code::MoreProblems, format!("And {}.", count(more, noun))));
    }
    problems
}
