//! The vault check: what is wrong with topics, and the repairs that are safe.

mod all_clear;
mod apply;
mod check;
mod lost_id;
mod lost_study;
mod merge;
mod missing;
mod rebuild;
mod relations;
mod repair;
mod schema;
mod split;
mod templates;
mod titles;
mod undone_study;
mod values;
mod versions;

pub use all_clear::AllClear;
pub use apply::{RepairPreview, RepairRequest, preview_repair, repair};
pub use check::{check_schema, check_vault};
pub use missing::Missing;
pub use schema::SchemaReport;
pub use values::check_note;

use serde::Serialize;
use tsify::Tsify;

use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, ProblemKind};
use crate::base::text::count;
use crate::log::LogEntry;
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
    LostStudy,
    UndoneStudy,
    Leftover,
    DuplicateId,
    Cycle,
    MissingDependency,
    DependencyList,
    Schema,
    Review,
    Assessment,
    Mastery,
    Status,
    Title,
    NoteKind,
    OutsideVault,
    Unreadable,
    Session,
    Exam,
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
    /// For a prerequisite that is no topic, which the user may remove.
    pub missing: Option<Missing>,
    /// For lost study: the topic's entries in the log.
    #[serde(skip)]
    logged: Vec<LogEntry>,
    /// For a title that can be mended: the better one.
    #[serde(skip)]
    title: Option<String>,
}

impl Finding {
    pub fn error(rule: Rule, problem: Problem) -> Self {
        let problem = problem.of_kind(ProblemKind::Invalid);
        Self {
            severity: Severity::Error,
            rule,
            problem,
            repair: None,
            holders: Vec::new(),
            missing: None,
            logged: Vec::new(),
            title: None,
        }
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
    /// What to show in place of findings, if there are none.
    pub all_clear: Option<AllClear>,
    pub exit_code: u8,
}

impl CheckReport {
    pub fn new(topics: usize, mut findings: Vec<Finding>, strict: bool) -> Self {
        findings.order_by_key(|finding| (finding.severity, finding.rule));
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        let warnings = findings.len() - errors;
        let found = match findings.len() {
            0 => "nothing is wrong".to_owned(),
            _ => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        };
        Self {
            summary: format!("Checked {}: {found}.", count(topics, "topic")),
            all_clear: findings.is_empty().then(|| AllClear::of(topics)),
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
