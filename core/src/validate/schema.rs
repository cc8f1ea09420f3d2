//! The schema check of `migrate`.

use serde::Serialize;
use tsify::Tsify;

use crate::base::problem::{Problem, ProblemKind};
use crate::index::{Content, Index};

#[derive(Debug, Serialize, Tsify)]
pub struct SchemaReport {
    pub summary: String,
    pub schema_v1: usize,
    /// Topics whose `palee_schema` is missing or not 1.
    pub unrecognized: Vec<Problem>,
    /// Topics that cannot be parsed, and notes and folders that cannot be read.
    pub unreadable: Vec<Problem>,
    pub exit_code: u8,
}

impl SchemaReport {
    pub fn of(index: &Index) -> Self {
        let (mut schema_v1, mut unrecognized, mut unreadable) = (0, Vec::new(), index.unlisted().to_vec());
        for note in index.notes() {
            match &note.content {
                Content::Topic(topic) => match topic.schema.problem() {
                    Some(problem) => unrecognized.push(problem.at(&topic.path)),
                    None => schema_v1 += 1,
                },
                Content::Broken(broken) => unreadable.push(broken.1.clone()),
                Content::Unreadable(problem) => unreadable.push((**problem).clone()),
                Content::Plain | Content::Record(_) => {}
            }
        }
        let (summary, exit_code) = if index.broken().next().is_some() {
            ("Some topics cannot be read, so their schema is unknown.", ProblemKind::Io.exit_code())
        } else if !unrecognized.is_empty() {
            ("Some topics are not schema v1. Nothing was changed.", ProblemKind::Invalid.exit_code())
        } else if !unreadable.is_empty() {
            ("All readable notes are schema v1 - no migration needed", 0)
        } else {
            ("All notes are schema v1 - no migration needed", 0)
        };
        Self { summary: summary.into(), schema_v1, unrecognized, unreadable, exit_code }
    }
}
