//! Exporting a course as a roadmap, and keeping a roadmap as a note.

use serde::Serialize;
use tsify::Tsify;

use super::draft::safe_name;
use super::naming::name_of_folder;
use super::roadmap_yaml::as_note;
use super::{Export, in_course_order};
use crate::base::limits;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{fold, one_line};
use crate::index::{Scope, ScopeName, ScopePart};
use crate::note::{Note, decode};
use crate::roadmap;
use crate::topic::Difficulty;
use crate::vault::Phase;
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Serialize, Tsify)]
pub struct SavedRoadmap {
    pub path: VaultPath,
    pub receipt: Receipt,
}

pub async fn export(workspace: &Workspace, scope: &Scope) -> Result<Export> {
    let curriculum = workspace.preview(async |_| workspace.refresh_quietly().await).await?;
    let mut folders = Vec::new();
    for typed in &scope.folders {
        folders.push(workspace.locate_folder(typed).await?);
    }
    let names = folders.iter().map(|folder| if folder.is_root() { "/" } else { folder.as_str() }.to_owned());
    let scope = Scope { folders: names.collect(), ..scope.clone() };
    workspace.gather(&scope).await?;
    let members = in_course_order(&curriculum, &scope, scope.members(&curriculum)?);
    if members.is_empty() {
        return Err(Problem::usage(Code::NoTopics, "There are no topics to export."));
    }
    let places = || curriculum.topics().iter().flat_map(|topic| &topic.tracks);
    let as_written = |typed: &String| places().find(|own| fold(&own.track) == fold(typed.trim()));
    let mut names: Vec<_> = scope.tracks.iter().filter_map(as_written).map(|own| own.track.clone()).collect();
    if names.is_empty() {
        names.extend(scope.title());
    }
    if names.is_empty() {
        names.extend(folders.iter().map(|folder| name_of_folder(workspace, folder)));
    }
    if names.is_empty() {
        let goal = |id: &str| curriculum.with_id(id).map(|number| curriculum.topics()[number].title.clone());
        let name_of = |ScopeName { part, name }| match part {
            ScopePart::Goal => goal(&name).unwrap_or(name),
            _ => one_line(name.trim_start_matches('#')),
        };
        names.extend(scope.names().into_iter().map(name_of));
    }
    let title =
        if names.is_empty() { name_of_folder(workspace, &VaultPath::root()) } else { names.join(" and ") };

    // The index cannot tell a stated difficulty from the default, which an import would write down.
    let files = workspace.files_at(members.iter().map(|&number| &curriculum.topics()[number].path));
    let mut stated = Vec::new();
    let visit = |place: usize, bytes: Result<&[u8]>| {
        let note = bytes.and_then(decode).and_then(Note::parse);
        stated.push((members[place], note.ok().and_then(|note| Difficulty::of(&note))));
    };
    workspace.read_each(&files, Phase::Reading, visit).await?;
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    Ok(Export::of(title, &curriculum, stated))
}

/// Creates a note in `folder` that holds `yaml`, under a name that is free. The title in `yaml` names it, since
/// that may have been edited. `title` is for YAML that has none, or cannot be read.
pub async fn save_roadmap(
    workspace: &Workspace,
    folder: &VaultPath,
    title: &str,
    yaml: &str,
) -> Result<SavedRoadmap> {
    let own = roadmap::read_in_slices(workspace, Some(&format!("{title}.yaml")), yaml.as_bytes()).await;
    let title = own.as_ref().map_or(title, |own| &own.title);
    let text = as_note(&format!("{title} roadmap"), yaml);
    if text.len() as u64 > limits::FILE_BYTES {
        return Err(limits::file_too_large());
    }
    let planner = async |plan: &Planner| {
        workspace.list().await?;
        let folder = workspace.locate_folder(if folder.is_root() { "/" } else { folder.as_str() }).await?;
        let names = workspace.index().names();
        let (stem, mut copy) = (safe_name(&format!("{title} roadmap")), 1);
        let mut path = folder.join(&format!("{stem}.md"));
        while names.at(&path).is_some() {
            copy += 1;
            path = folder.join(&format!("{stem} {copy}.md"));
        }
        plan.new_notes(&[]).await?.create(&path, &[], None, text)?;
        Ok(Planned { label: format!("Save {}", path.stem()), found: path })
    };
    let (done, path) = workspace.change(OperationKind::Create, planner).await?;
    Ok(SavedRoadmap { receipt: done.receipt(format!("Saved {path}.")), path })
}
