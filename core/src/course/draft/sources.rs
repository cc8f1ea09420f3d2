//! Chooses and reads the notes of a folder that a draft is made from.

use std::collections::HashSet;

use super::{Extras, LeftOut, Omission, Source};
use crate::adopt::{Choices, Patterns, Special, SpecialPaths, adoption_edit};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::fold;
use crate::index::Curriculum;
use crate::topic::TopicId;
use crate::vault::{FileInfo, Phase};
use crate::workspace::{Located, OpenNote, Planner, Workspace};

const NOTES_PER_PAUSE: usize = 1_000;

/// The notes that do not get into a draft.
#[derive(Default)]
pub(super) struct Refused {
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<Problem>,
}

impl Refused {
    fn add(&mut self, path: &VaultPath, reason: Omission) {
        self.left_out.push(LeftOut { path: path.clone(), reason });
    }
}

/// The folder's notes, apart from those whose paths say that they are no lessons.
pub(super) async fn course_files(
    workspace: &Workspace,
    folder: &VaultPath,
    refused: &mut Refused,
) -> Result<Vec<FileInfo>> {
    let special = SpecialPaths::of(workspace).await?;
    let settings = workspace.settings();
    let excluded = Patterns::new(std::slice::from_ref(&settings.always_exclude), &workspace.index())?;
    let notes = workspace.notes_in(&[Located::Folder(folder.clone())]);
    let extras = Extras::new(folder, notes.iter().map(|(file, _)| &file.path));
    let (total, mut files) = (notes.len(), Vec::new());
    for (done, (file, _)) in notes.into_iter().enumerate() {
        if done % NOTES_PER_PAUSE == 0 {
            workspace.checkpoint(Phase::Preparing, done, total).await?;
        }
        let path = &file.path;
        let by_settings = (special.kind_of(path).map(omission_of))
            .or_else(|| excluded.matching(path, folder).map(|_| Omission::Excluded));
        match by_settings.or_else(|| extras.kind_of(path)) {
            Some(reason) => refused.add(path, reason),
            None => files.push(file),
        }
    }
    Ok(files)
}

/// Leaves out every note that an import would refuse, so that a draft always imports cleanly.
pub(super) async fn read_sources(
    workspace: &Workspace,
    plan: &Planner<'_>,
    files: &[FileInfo],
    curriculum: &Curriculum,
    refused: &mut Refused,
) -> Result<Vec<Source>> {
    // A folder that is read-only throughout can only be drafted for a copy of it.
    let is_for_elsewhere = files.iter().all(|file| file.read_only);
    let (rehearsal_id, choices) = (workspace.mint().topic(), Choices::default());
    let headings = workspace.shared_headings().await;
    let (mut spellings, mut sources) = (HashSet::new(), Vec::new());
    let broken: HashSet<_> = workspace.index().broken().map(|(id, _)| id.clone()).collect();
    let mut read = |listed: &FileInfo, file: OpenNote| {
        let note = file.parse()?;
        let (path, id) = (&file.path, TopicId::of(&note)?);
        if let (None, Some(special)) = (curriculum.at(path), Special::of(&note, path)) {
            return Ok(Err(omission_of(special)));
        }
        let is_copy =
            |id: &TopicId| curriculum.with_id(id.as_str()) != curriculum.at(path) || broken.contains(id);
        match file.foresee_refusal(&note) {
            Err(problem) if problem.code == Code::ReadOnly && is_for_elsewhere => {}
            admitted => admitted?,
        }
        if id.as_ref().is_some_and(is_copy) {
            return Err(Problem::invalid(Code::DuplicateId, "Another note has the same id."));
        }
        if VaultPath::typed(path.as_str()).as_ref() != Ok(path) || !spellings.insert(fold(path.as_str())) {
            return Err(Problem::invalid(
                Code::AmbiguousPath,
                "A roadmap cannot tell its path from another.",
            )
            .hint("Rename it."));
        }
        adoption_edit(&note, path, id.as_ref().unwrap_or(&rehearsal_id), &choices)?;
        Ok(Ok(Source::new(listed, &note, id, &headings)))
    };
    let visit = |number: usize, opened: Result<OpenNote>| {
        let file = &files[number];
        match opened.and_then(|opened| read(file, opened)) {
            Ok(Ok(source)) => sources.push(source),
            Ok(Err(reason)) => refused.add(&file.path, reason),
            Err(problem) => {
                refused.add(&file.path, Omission::Attention);
                refused.warnings.push(problem.at(&file.path));
            }
        }
    };
    plan.open_each(files, Phase::Reading, visit).await?;
    Ok(sources)
}

fn omission_of(special: Special) -> Omission {
    match special {
        Special::Template | Special::InTemplates => Omission::Template,
        Special::Drawing | Special::Board | Special::Roadmap => Omission::Tool,
        Special::Excluded => Omission::Excluded,
        Special::ConflictCopy | Special::Backup => Omission::Copy,
    }
}
