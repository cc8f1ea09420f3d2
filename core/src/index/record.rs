//! Knows PALEE's own records by what they hold, since the setting that names their folder may not have synced.

use serde::{Deserialize, Serialize};

use crate::base::encoding::{decode_lossy, without_mark};
use crate::base::path::VaultPath;
use crate::log::is_log_text;
use crate::note::Layout;
use crate::topic::keys;

/// Enough for the properties of any record.
const HEAD_BYTES: usize = 2_048;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordKind {
    Log,
    Session,
    /// `hot.md` or `index.md`.
    Digest,
    Exam,
    /// Of FSRS, fitted to the learner.
    Weights,
    Course,
}

impl RecordKind {
    /// The first property of an exam, a course and weights. Its value is the version of the format.
    pub const EXAM_KEY: &str = "palee_exam";
    pub const COURSE_KEY: &str = "palee_course";
    pub const WEIGHTS_KEY: &str = "palee_weights";
    /// Within the folder of shared records.
    pub const EXAM_FOLDER: &str = "exams";
    pub const COURSE_FOLDER: &str = "courses";
    pub const WEIGHTS_FOLDER: &str = "memory";

    /// By its name, for a file in the folder of exams.
    pub fn is_exam(file: &VaultPath) -> bool {
        is_named(file, "exam-")
    }

    pub fn is_course(file: &VaultPath) -> bool {
        is_named(file, "course-")
    }

    pub fn is_weights(file: &VaultPath) -> bool {
        is_named(file, "weights-")
    }

    /// Takes bytes, since an append that was cut off may have left half a letter.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::of_text(&decode_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]))
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let head = without_mark(&text[..text.floor_char_boundary(HEAD_BYTES)]);
        if !head.starts_with(['-', '{', 'W', '\n', '\r']) {
            return None;
        }
        let mut lines = head.lines();
        let is_fence = |line: &str| line.starts_with("---");
        let has_block = lines.next().is_some_and(is_fence);
        let properties: Vec<_> = lines.take_while(|line| has_block && !is_fence(line)).collect();
        let value = |key: &str| properties.iter().find_map(|line| line.strip_prefix(key)?.strip_prefix(':'));
        let has = |key: &str| value(key).is_some();
        match () {
            // These are known even if they were cut off, or are longer than the head.
            () if has(Self::EXAM_KEY) => Some(Self::Exam),
            () if has(Self::COURSE_KEY) => Some(Self::Course),
            () if has(Self::WEIGHTS_KEY) => Some(Self::Weights),
            () if is_log_text(has, &head[Layout::of(head).ok()?.body..]) => Some(Self::Log),
            () if has(keys::ID) || !has(keys::SCHEMA) => None,
            () if has("session_id") => Some(Self::Session),
            () => (has("memory_id") || value("type")?.contains("session_index")).then_some(Self::Digest),
        }
    }
}

/// Whether the name is `prefix` and eight hexadecimal digits.
fn is_named(file: &VaultPath, prefix: &str) -> bool {
    let is_code = |code: &str| code.len() == 8 && code.bytes().all(|digit| digit.is_ascii_hexdigit());
    file.has_extension("md") && file.stem().strip_prefix(prefix).is_some_and(is_code)
}
