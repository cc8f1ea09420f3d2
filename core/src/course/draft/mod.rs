//! Drafts a roadmap from a folder or a plan: the order and the links become prerequisites, each with its reason.

mod announcement;
mod body;
mod extras;
mod from_folder;
mod from_plan;
mod label;
mod meeting;
mod namesakes;
mod narrowing;
mod numbering;
mod numerals;
mod printing;
mod sequence;
mod sources;
mod stated;
mod wiring;

pub use extras::{Extras, Omission, are_translations};
pub use from_folder::from_folder;
pub use from_plan::from_plan;
pub use meeting::safe_name;
pub use printing::Drafted;

pub(super) use stated::prerequisites as stated_prerequisites;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::base::text::one_line;
use crate::index::Scope;
use crate::note::{Note, SharedHeadings};
use crate::syllabus::Item;
use crate::topic::{Reference, TopicId, keys, references_in};
use crate::vault::FileInfo;
use crate::workspace::Workspace;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct DraftRequest {
    /// Ignored for a plan.
    pub folder: String,
    /// Also draft overviews, and the notes that go with a lesson.
    pub supporting: bool,
    /// Only the notes of the folder that are within it.
    pub scope: Scope,
    /// In place of the plan's or the folder's name. Empty for none.
    pub title: String,
    /// The order alone is kept, and no topic gains a prerequisite.
    pub order_only: bool,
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

/// From a folder. It writes nothing.
pub async fn draft(workspace: &Workspace, request: &DraftRequest) -> Result<Draft> {
    from_folder(workspace, request).await?.printed(request)
}

/// From an outline, a table, a chart or loose YAML. `file_name` is None for pasted text. It writes nothing.
pub async fn draft_plan(
    workspace: &Workspace,
    file_name: Option<&str>,
    bytes: &[u8],
    request: &DraftRequest,
) -> Result<Draft> {
    from_plan(workspace, file_name, bytes, request).await?.printed(request)
}

/// What a draft keeps of a note that it has read, or of an item of a plan.
pub struct Source {
    file: FileInfo,
    id: Option<TopicId>,
    title: String,
    depends_on: Vec<Reference>,
    /// The targets of the links that it gives as prerequisites in its own words.
    stated: Vec<(String, stated::StatedIn)>,
    body: body::Body,
    /// The plan's item, and the numbers of the vault's topics that it names as prerequisites.
    listed: Option<Box<(Item, Vec<usize>)>>,
}

impl Source {
    pub fn new(file: &FileInfo, note: &Note, id: Option<TopicId>, headings: &SharedHeadings) -> Self {
        let (title, depends_on) = (title_of(note, &file.path, headings), references_in(note));
        Self {
            file: file.clone(),
            id,
            title,
            depends_on,
            stated: stated::prerequisites(note),
            body: body::Body::of(note.body()),
            listed: None,
        }
    }
}

/// For each of `files`, which lie below `folder` in natural order, those that are numbered just before it.
pub(super) fn numbered_before(folder: &VaultPath, files: &[&FileInfo]) -> Vec<Vec<usize>> {
    sequence::Sequence::of(folder, files).follows
}

/// The note's title, or its folder's name for a `README` or `index` without a title of its own.
fn title_of(note: &Note, path: &VaultPath, headings: &SharedHeadings) -> String {
    let (title, folder) = (note.title_alone(path).among(path, headings), path.parent());
    // With a capital, `Index` may be the subject.
    let is_generic = title.eq_ignore_ascii_case("readme") || matches!(title.as_str(), "index" | "_index");
    let is_unnamed = is_generic && title == path.stem() && note.filled(keys::TITLE).is_none();
    if is_unnamed && !folder.is_root() { one_line(folder.name()) } else { title }
}
