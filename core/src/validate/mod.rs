//! The vault check: what is wrong with topics, and the repairs that are safe.

mod merge;
mod relations;
mod repair;
mod schema;
mod values;

pub use relations::check_relations;
pub use repair::{Repair, repair};
pub use schema::SchemaReport;
pub use values::check_note;

use serde::Serialize;
use tsify::Tsify;

use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind};
use crate::sorting::Arrange;
use crate::text::count;
use crate::topic::keys;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    BrokenTopic,
    DuplicateId,
    Cycle,
    MissingDependency,
    DependencyList,
    Schema,
    Review,
    Assessment,
    Mastery,
    Status,
    NoteKind,
    OutsideVault,
    Unreadable,
    Session,
}

impl Rule {
    /// The property at fault, for the rules that are about several notes.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::DuplicateId => Some(keys::ID),
            Self::Cycle | Self::MissingDependency => Some(keys::PREREQUISITES),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Finding {
    pub severity: Severity,
    pub rule: Rule,
    pub problem: Problem,
    /// What the safe repair does, if there is one.
    pub repair: Option<String>,
    /// For a duplicate id: the notes, of which the user picks the one that keeps it.
    pub holders: Vec<VaultPath>,
}

impl Finding {
    pub fn error(rule: Rule, problem: Problem) -> Self {
        let problem = problem.of_kind(ProblemKind::Invalid);
        Self { severity: Severity::Error, rule, problem, repair: None, holders: Vec::new() }
    }

    pub fn warning(rule: Rule, problem: Problem) -> Self {
        Self { severity: Severity::Warning, ..Self::error(rule, problem) }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct CheckReport {
    pub summary: String,
    pub topics: usize,
    pub errors: usize,
    pub warnings: usize,
    pub repairable: usize,
    /// Errors first, then by rule, then in the order of the notes.
    pub findings: Vec<Finding>,
    pub exit_code: u8,
}

impl CheckReport {
    pub fn new(topics: usize, mut findings: Vec<Finding>, strict: bool) -> Self {
        findings.arrange_by_key(|finding| (finding.severity, finding.rule));
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        let warnings = findings.len() - errors;
        let found = match findings.len() {
            0 => "nothing is wrong".to_owned(),
            _ => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        };
        Self {
            summary: format!("Checked {}: {found}.", count(topics, "topic")),
            repairable: findings.iter().filter(|finding| finding.repair.is_some()).count(),
            exit_code: if errors > 0 || (strict && warnings > 0) {
                ProblemKind::Invalid.exit_code()
            } else {
                0
            },
            topics,
            errors,
            warnings,
            findings,
        }
    }
}
