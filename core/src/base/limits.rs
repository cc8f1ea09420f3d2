//! The stated limits on input. Each refusal names its limit.

use crate::base::problem::{Code, Problem};

pub const FILE_BYTES: u64 = 16 * 1024 * 1024;
pub const ROADMAP_TOPICS: usize = 100_000;
pub const PLAN_PREREQUISITES: usize = 1_000_000;
/// Also for outlines and subgraphs.
pub const YAML_DEPTH: usize = 64;
pub const ALIAS_NODES: usize = 100_000;

pub fn file_too_large() -> Problem {
    Problem::usage(Code::FileTooLarge, "The file is larger than the limit of 16 MiB.")
        .hint("Split it into smaller files.")
}

pub fn edit_too_large() -> Problem {
    Problem::usage(Code::FileTooLarge, "With this change, the note would be larger than the limit of 16 MiB.")
        .hint("Split it into smaller notes.")
}

pub fn too_many_topics() -> Problem {
    Problem::usage(Code::TooManyTopics, "The roadmap has more topics than the limit of 100,000.")
        .hint("Split it into several.")
}

pub fn too_deep() -> Problem {
    Problem::usage(Code::YamlTooDeep, "The YAML is nested deeper than the limit of 64 levels.")
}

pub fn too_many_alias_nodes() -> Problem {
    Problem::usage(Code::TooManyAliases, "YAML aliases add more nodes than the limit of 100,000.")
}

pub fn plan_too_deep() -> Problem {
    Problem::usage(Code::UnreadablePlan, "The plan is nested deeper than the limit of 64 levels.")
}

pub fn too_many_prerequisites() -> Problem {
    Problem::usage(Code::UnreadablePlan, "The plan has more prerequisites than the limit of 1,000,000.")
        .hint("Split it into several.")
}
