//! Drafting a roadmap from a folder. It writes nothing.

use super::body::placeholders;
use super::narrowing::{in_hub_order, narrow};
use super::sequence::Sequence;
use super::sources::{Refused, course_files, read_sources};
use super::wiring::Drafter;
use super::{DraftRequest, Drafted, LeftOut, Omission};
use crate::base::limits;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::one_line;
use crate::course::naming::NamesInUse;
use crate::vault::Phase;
use crate::workspace::Workspace;

pub async fn from_folder(workspace: &Workspace, request: &DraftRequest) -> Result<Drafted> {
    let mut refused = Refused::default();
    let (curriculum, folder, files, mut sources) = workspace
        .preview(async |plan| {
            let curriculum = workspace.refresh_quietly().await?;
            let folder = workspace.locate_folder(&request.folder).await?;
            if workspace.index().record_folders().contains(folder.as_str()) {
                let problem = Problem::usage(Code::NoTopics, "It holds only PALEE's own records.");
                return Err(problem.at(&folder).hint("Choose a folder with notes of yours."));
            }
            let mut files = course_files(workspace, &folder, &mut refused).await?;
            narrow(workspace, &request.scope, &mut files, &mut refused.left_out).await?;
            let sources = read_sources(workspace, plan, &files, &curriculum, &mut refused).await?;
            Ok((curriculum, folder, files.len(), sources))
        })
        .await?;

    let pause = async || workspace.checkpoint(Phase::Preparing, files, files).await;
    pause().await?;
    let names = workspace.index().names();
    pause().await?;
    let mut is_placeholder = placeholders(&sources).into_iter();
    let copies = sources.extract_if(.., |_| is_placeholder.next() == Some(true));
    refused
        .left_out
        .extend(copies.map(|copy| LeftOut { path: copy.file.path, reason: Omission::Placeholder }));
    let (notes, bodies): (Vec<_>, Vec<_>) = sources.iter().map(|source| (&source.file, &source.body)).unzip();
    let mut drafter =
        Drafter::new(Sequence::with_bodies(&folder, &notes, &bodies), &sources, &curriculum, &names);
    pause().await?;
    drafter.wire(request);
    pause().await?;
    let entries = in_hub_order(drafter.entries(&workspace.index()), &request.scope);
    pause().await?;
    let title = Some(one_line(&request.title)).filter(|title| !title.is_empty());
    let after_folder = || NamesInUse::of(&curriculum).for_folder(workspace, &folder);
    let title = title.or_else(|| request.scope.title()).unwrap_or_else(after_folder);
    let draft = drafter.finish(title, entries, refused.left_out, refused.warnings);
    let refusal = match draft.roadmap.entries.len() {
        0 => Problem::usage(Code::NoTopics, "It has no notes to draft.")
            .hint(draft.warnings.first().map_or(draft.summary(), Problem::to_string)),
        topics if topics > limits::ROADMAP_TOPICS => limits::too_many_topics(),
        _ => return Ok(draft),
    };
    Err(if folder.is_root() { refusal } else { refusal.at(&folder) })
}
