//! The preview in the import dialog: of a roadmap, a plan in any form or a folder, as the learner has arranged it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Arrangement;
use super::draft::{DraftRequest, Drafted, from_folder, from_plan};
use super::roadmap_yaml::{Ground, RoadmapYaml, YamlEntry, YamlPrerequisite};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::roadmap::{self, Entry, Import, ImportFate, ImportOptions, ImportPreview, ImportRow, Roadmap};
use crate::topic::{Reference, TopicLabel};
use crate::workspace::Workspace;

/// One of `folder`, `path` and the bytes that come with the request is the source.
#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct PlanPreviewRequest {
    pub folder: Option<String>,
    /// A file of the vault.
    pub path: Option<VaultPath>,
    /// Of the file that the bytes are from. None for pasted text.
    pub file_name: Option<String>,
    /// For a draft, in place of its own. Empty for none.
    pub title: String,
    pub supporting: bool,
    pub arrangement: Arrangement,
    pub options: ImportOptions,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PlanPreview {
    pub preview: ImportPreview,
    /// The roadmap that would be imported, unless that is the source as it stands.
    pub text: Option<String>,
    /// For a draft: what it holds, and what it left out.
    pub draft_summary: Option<String>,
    pub has_supporting: bool,
}

/// The preview is kept by `import`, which also carries it out.
pub async fn preview_plan(
    workspace: &Workspace,
    import: &Import,
    request: &PlanPreviewRequest,
    bytes: &[u8],
) -> Result<PlanPreview> {
    let Some(path) = &request.path else {
        return preview_from(workspace, import, request, request.file_name.as_deref(), bytes).await;
    };
    let missing = || Problem::usage(Code::NotFound, "There is no such file.").at(path);
    let bytes = workspace.preview(async |_| workspace.read_file(path).await).await?.ok_or_else(missing)?;
    // Only what has a line is about the file's own text.
    let in_file = |problem: Problem| {
        let is_about_it =
            problem.path.is_none() && (problem.line.is_some() || problem.kind == ProblemKind::Usage);
        if is_about_it { problem.at(path) } else { problem }
    };
    let mut shown =
        preview_from(workspace, import, request, Some(path.name()), &bytes).await.map_err(in_file)?;
    for problems in [&mut shown.preview.errors, &mut shown.preview.warnings] {
        *problems = std::mem::take(problems).into_iter().map(in_file).collect();
    }
    Ok(shown)
}

async fn preview_from(
    workspace: &Workspace,
    import: &Import,
    request: &PlanPreviewRequest,
    file_name: Option<&str>,
    bytes: &[u8],
) -> Result<PlanPreview> {
    let PlanPreviewRequest { folder, arrangement, options, .. } = request;
    let drafting = DraftRequest {
        folder: folder.clone().unwrap_or_default(),
        supporting: request.supporting,
        title: request.title.clone(),
        ..DraftRequest::default()
    };
    let strict = if folder.is_some() { None } else { strict_roadmap(workspace, file_name, bytes).await? };
    let is_draft = strict.is_none();
    let mut drafted = match strict {
        None if folder.is_some() => from_folder(workspace, &drafting).await?,
        None => from_plan(workspace, file_name, bytes, &drafting).await?,
        Some(roadmap) => {
            let printable = (!arrangement.changes_nothing()).then(|| printable(workspace, &roadmap));
            let preview = import.preview_roadmap(workspace, roadmap, *options).await?;
            match printable.filter(|_| preview.errors.is_empty()) {
                Some(drafted) => drafted,
                None => {
                    return Ok(PlanPreview {
                        preview,
                        text: None,
                        draft_summary: None,
                        has_supporting: false,
                    });
                }
            }
        }
    };
    let left_out = arrangement.apply(&mut drafted.roadmap);
    let text = drafted.roadmap.to_string();
    let mut roadmap = match drafted.roadmap.entries.is_empty() {
        true => Roadmap { title: drafted.roadmap.title.clone(), ..Roadmap::default() },
        false => roadmap::read_in_slices(workspace, Some("Draft.yaml"), text.as_bytes()).await?,
    };
    roadmap.is_printed = true;
    roadmap.warnings.clone_from(&drafted.warnings);
    let preview = import.preview_roadmap(workspace, roadmap, *options).await?;
    let row = |(place, YamlEntry { id, title, path, .. }): (usize, YamlEntry)| {
        (place, ImportRow::of(TopicLabel { id, title, path }, ImportFate::LeftOut))
    };
    Ok(PlanPreview {
        preview: import.with_left_out(preview, left_out.into_iter().map(row).collect()),
        text: Some(text),
        draft_summary: is_draft.then(|| drafted.summary()),
        has_supporting: drafted.has_supporting,
    })
}

/// None for what is rather a plan in another form. A syllabus with a line `Topics:` is no broken roadmap.
async fn strict_roadmap(
    workspace: &Workspace,
    file_name: Option<&str>,
    bytes: &[u8],
) -> Result<Option<Roadmap>> {
    match roadmap::read_in_slices(workspace, file_name, bytes).await {
        Ok(roadmap) => Ok(Some(roadmap).filter(|roadmap| !roadmap.is_loose)),
        Err(problem) if matches!(problem.code, Code::NoRoadmap | Code::NotUtf8) => Ok(None),
        Err(problem) if problem.code == Code::InvalidYaml && !roadmap::may_be_roadmap(bytes) => Ok(None),
        Err(problem) => Err(problem),
    }
}

/// A roadmap in the form that can be arranged. In a list of links, the prerequisites come from the order.
fn printable(workspace: &Workspace, typed: &Roadmap) -> Drafted {
    let (index, curriculum) = (workspace.index(), workspace.curriculum());
    let listed = typed.with_links_resolved(&index);
    let roadmap = listed.as_ref().unwrap_or(typed);
    let need = |reference: &Reference| YamlPrerequisite {
        name: reference.to_string(),
        comment: None,
        is_assumed: roadmap.assumed.contains(reference),
        ground: if listed.is_some() { Ground::Order } else { Ground::Stated },
    };
    let entry = |entry: &Entry| {
        let path = entry.path.clone().unwrap_or_default();
        let own_title = || match curriculum.at(&path) {
            Some(topic) => curriculum.topics()[topic].title.clone(),
            None => {
                index.get(&path).and_then(|note| note.heading.clone()).unwrap_or_else(|| path.stem().into())
            }
        };
        YamlEntry {
            id: entry.id.clone(),
            title: if entry.title.is_empty() { own_title() } else { entry.title.clone() },
            difficulty: entry.difficulty,
            order: None,
            needs: entry.prerequisites.as_ref().map(|all| all.iter().map(need).collect()),
            description: entry.description.lines().map(str::to_owned).collect(),
            resources: entry.resources.clone(),
            path,
        }
    };
    let entries = roadmap.in_order().into_iter().map(|place| entry(&roadmap.entries[place])).collect();
    Drafted {
        roadmap: RoadmapYaml { preface: Vec::new(), title: roadmap.title.clone(), entries },
        has_supporting: false,
        left_out: Vec::new(),
        warnings: roadmap.warnings.clone(),
    }
}
