//! Drafts a roadmap from a folder: its numbering and its links become prerequisites, each with its reason.

mod announcement;
mod extras;
mod label;
mod numbering;
mod numerals;
mod printing;
mod sequence;
mod stated;
mod wiring;

pub use extras::{Extras, Omission};
pub use wiring::Drafter;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::note::Note;
use crate::path::VaultPath;
use crate::problem::Problem;
use crate::text::one_line;
use crate::topic::{Reference, TopicId, keys, references_in};
use crate::vault::FileInfo;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
pub struct DraftRequest {
    pub folder: String,
    /// Also draft overviews, and the notes that go with a lesson.
    #[serde(default)]
    pub supporting: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Draft {
    pub title: String,
    pub summary: String,
    /// The roadmap, as YAML.
    pub text: String,
    pub topics: usize,
    pub prerequisites: usize,
    /// Whether asking for the supporting notes would add any.
    pub has_supporting: bool,
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<Problem>,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct LeftOut {
    pub path: VaultPath,
    pub reason: Omission,
}

/// What a draft keeps of a note that it has read.
pub struct Source {
    file: FileInfo,
    id: Option<TopicId>,
    title: String,
    written: Vec<Reference>,
    stated: Vec<(String, stated::Place)>,
}

impl Source {
    pub fn new(file: &FileInfo, note: &Note, id: Option<TopicId>) -> Self {
        let (title, written) = (title_of(note, &file.path), references_in(note));
        Self { file: file.clone(), id, title, written, stated: stated::prerequisites(note) }
    }
}

/// A `README` that names itself no better goes by its folder.
fn title_of(note: &Note, path: &VaultPath) -> String {
    let (title, folder) = (note.title(path), path.parent());
    // With a capital, `Index` may be the subject.
    let is_generic = title.eq_ignore_ascii_case("readme") || matches!(title.as_str(), "index" | "_index");
    let is_unnamed = is_generic && title == path.stem() && note.filled(keys::TITLE).is_none();
    if is_unnamed && !folder.is_root() { one_line(folder.name()) } else { title }
}
