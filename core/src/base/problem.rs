//! Errors as values: what went wrong, where, and how to mend it.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use super::code::Code;
use super::path::VaultPath;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    /// Some independent parts of the work failed, and the others were done.
    Partial,
    /// The request, or a file that it names, cannot be used.
    Usage,
    /// A roadmap or the vault breaks a rule.
    Invalid,
    /// Someone else changed or holds what was about to be written.
    Conflict,
    Io,
    Cancelled,
}

impl ProblemKind {
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Partial => 1,
            Self::Usage => 2,
            Self::Invalid => 3,
            Self::Conflict => 4,
            Self::Io => 5,
            Self::Cancelled => 130,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Problem {
    pub kind: ProblemKind,
    pub code: Code,
    /// A sentence that does not repeat `path`.
    pub message: String,
    pub path: Option<VaultPath>,
    /// Counted from 1, in the whole file.
    pub line: Option<u32>,
    pub hint: Option<String>,
}

impl Problem {
    pub fn new(kind: ProblemKind, code: Code, message: impl Into<String>) -> Self {
        Self { kind, code, message: message.into(), path: None, line: None, hint: None }
    }

    pub fn usage(code: Code, message: impl Into<String>) -> Self {
        Self::new(ProblemKind::Usage, code, message)
    }

    pub fn invalid(code: Code, message: impl Into<String>) -> Self {
        Self::new(ProblemKind::Invalid, code, message)
    }

    pub fn conflict(code: Code, message: impl Into<String>) -> Self {
        Self::new(ProblemKind::Conflict, code, message)
    }

    pub fn io(code: Code, message: impl Into<String>) -> Self {
        Self::new(ProblemKind::Io, code, message)
    }

    pub fn cancelled() -> Self {
        Self::new(ProblemKind::Cancelled, Code::Cancelled, "Cancelled. Nothing was changed.")
    }

    pub fn at(self, path: &VaultPath) -> Self {
        Self { path: Some(path.clone()), ..self }
    }

    pub fn on_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// For a problem found in a piece of a file that has `lines` lines above it.
    pub fn below(self, lines: u32) -> Self {
        Self { line: self.line.map(|line| line + lines), ..self }
    }

    /// Tells `sentences` before the hint.
    pub fn after(self, sentences: &[impl ToString]) -> Self {
        let all: Vec<_> = sentences.iter().map(ToString::to_string).chain(self.hint.clone()).collect();
        if all.is_empty() { self } else { self.hint(all.join(" ")) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn of_kind(self, kind: ProblemKind) -> Self {
        Self { kind, ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(out, "{path}:{line}: ")?,
            (Some(path), None) => write!(out, "{path}: ")?,
            (None, Some(line)) => write!(out, "line {line}: ")?,
            (None, None) => {}
        }
        out.write_str(&self.message)
    }
}
