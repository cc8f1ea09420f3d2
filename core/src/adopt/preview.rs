//! The preview of an adoption, which follows the filters and writes nothing.

use std::collections::HashSet;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::batch::Batch;
use super::edit::check_editable;
use super::one_note::{OneNote, describe_one};
use super::selection::{AdoptionCounts, Standing};
use super::{AdoptRequest, Adoption, AdoptionFate, AdoptionRow, Previewed, adoption_edit};
use crate::base::encoding::without_mark;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, ProblemKind, Result};
use crate::base::text::{count, grouped};
use crate::note::{Note, SharedHeadings, Splice};
use crate::vault::{FileInfo, Phase, Shell};
use crate::workspace::{OpenNote, Planner, PreviewId, Workspace, page};

const NOTES_PER_PAUSE: usize = 1_000;

#[derive(Debug, Serialize, Tsify)]
pub struct AdoptionPreview {
    pub id: PreviewId,
    pub summary: String,
    pub total: usize,
    pub counts: AdoptionCounts,
    /// Present when the request names one note, which needs no further confirmation.
    pub one_note: Option<OneNote>,
    pub warnings: Vec<Problem>,
}

impl Adoption {
    /// One note that cannot be adopted is an error. In a batch it is a row that needs attention.
    pub async fn preview(&self, workspace: &Workspace, request: &AdoptRequest) -> Result<AdoptionPreview> {
        let (batch, mut rows) = workspace
            .preview(async |plan| {
                let mut batch = Batch::of(workspace, request).await?;
                let mut rows = self.judge(workspace, plan, &batch).await?;
                batch.choices.headings = Rc::new(self.give_titles(workspace, &mut rows).await?);
                Ok((batch, rows))
            })
            .await?;
        let (mut one_note, mut warnings) = (None, batch.selection.near_misses(&rows));
        if let ([row], true) = (&rows[..], batch.is_one_note) {
            row.refusal().map_or(Ok(()), Err)?;
            let described = describe_one(workspace, &row.path, &batch.choices).await?;
            (one_note, warnings) = (Some(described.0), described.1);
        }
        // A dialog shows a screenful, which must be what the filters let through.
        if workspace.host().shell == Shell::Plugin {
            let is_left_out = |row: &mut AdoptionRow| {
                !matches!(row.fate, AdoptionFate::Adopt | AdoptionFate::Unticked | AdoptionFate::Attention)
            };
            let left_out: Vec<_> = rows.extract_if(.., is_left_out).collect();
            rows.extend(left_out);
        }
        let (counts, total) = (AdoptionCounts::of(&rows), rows.len());
        let summary = format!("{} of {} will be adopted.", grouped(counts.adopt), count(total, "note"));
        let id = self
            .previews
            .keep(
                workspace,
                Previewed { request: request.clone(), headings: batch.choices.headings, rows: rows.into() },
            )
            .await?;
        Ok(AdoptionPreview { id, summary, total, counts, one_note, warnings })
    }

    /// Rows of the last preview, or of the adoption that followed it. No `fates` means all.
    pub fn rows(&self, fates: &[AdoptionFate], start: usize, count: usize) -> Vec<AdoptionRow> {
        let is_wanted = |row: &&AdoptionRow| fates.is_empty() || fates.contains(&row.fate);
        self.previews
            .last()
            .map_or_else(Vec::new, |last| page(last.rows.borrow().iter().filter(is_wanted), start, count))
    }

    /// A row for each note of the batch, and for each of its folders that could not be listed.
    async fn judge(
        &self,
        workspace: &Workspace,
        plan: &Planner<'_>,
        batch: &Batch,
    ) -> Result<Vec<AdoptionRow>> {
        let (notes, chosen): (Vec<_>, Vec<_>) = workspace.notes_in(&batch.places).into_iter().unzip();
        workspace.let_shell_paint().await?;
        self.survey(workspace, plan, &notes, batch.selection.needs_tags()).await?;

        let mut rows = Vec::with_capacity(notes.len());
        for (some, chosen) in notes.chunks(NOTES_PER_PAUSE).zip(chosen.chunks(NOTES_PER_PAUSE)) {
            workspace.checkpoint(Phase::Preparing, rows.len(), notes.len()).await?;
            let standings = self.standings.borrow();
            let judge = |(note, chosen): (&FileInfo, _)| {
                let (_, standing) = standings.get(&note.path)?;
                let is_listed = batch.is_one_note || !matches!(standing, Standing::Record);
                is_listed.then(|| batch.selection.judge(&note.path, chosen, standing))
            };
            rows.extend(some.iter().zip(chosen).filter_map(judge));
        }
        let is_in_batch = |path: &&VaultPath| batch.places.iter().any(|place| path.is_within(place.path()));
        for problem in workspace.index().unlisted() {
            rows.extend(
                problem
                    .path
                    .iter()
                    .filter(is_in_batch)
                    .map(|path| AdoptionRow::attention(path, problem.clone())),
            );
        }
        Ok(rows)
    }

    /// A heading is no title if other notes have it too, so one may take reading the rest of the vault.
    async fn give_titles(&self, workspace: &Workspace, rows: &mut [AdoptionRow]) -> Result<SharedHeadings> {
        let title_of = |row: &AdoptionRow| match (row.fate, self.standings.borrow().get(&row.path)) {
            (AdoptionFate::Adopt | AdoptionFate::Unticked, Some((_, Standing::Adoptable { title, .. }))) => {
                Some(title.clone())
            }
            _ => None,
        };
        let mut headings = SharedHeadings::default();
        if rows.iter().filter_map(title_of).any(|title| title.must_be_unique) {
            workspace.read_stale(|_, _| {}).await?;
            headings = workspace.shared_headings().await;
        }
        for some in rows.chunks_mut(NOTES_PER_PAUSE) {
            workspace.let_shell_paint().await?;
            for row in some {
                row.title = title_of(row).map(|title| title.among(&row.path, &headings));
                row.is_retitled = row.title.as_deref().is_some_and(|title| title != row.path.stem());
            }
        }
        Ok(headings)
    }

    /// Reads the notes that have no standing yet, or have changed.
    async fn survey(
        &self,
        workspace: &Workspace,
        plan: &Planner<'_>,
        notes: &[FileInfo],
        with_tags: bool,
    ) -> Result<()> {
        let revision = |path: &VaultPath| workspace.index().get(path).map_or(0, |entry| entry.revision);
        let is_known = |note: &&FileInfo| match self.standings.borrow().get(&note.path) {
            Some((_, Standing::Adoptable { tags: None, .. })) if with_tags => false,
            Some((_, Standing::Doubtful(problem))) if problem.kind == ProblemKind::Io => false,
            known => known.is_some_and(|(at, _)| *at == revision(&note.path)),
        };
        let unread: Vec<_> = notes.iter().filter(|note| !is_known(note)).cloned().collect();
        workspace.let_shell_paint().await?;
        self.standings.borrow_mut().reserve(unread.len());

        let id = workspace.mint().topic();
        let stale: HashSet<_> = workspace.index().stale_notes().into_iter().map(|file| file.path).collect();
        let standing_of = |file: OpenNote| {
            if stale.contains(&file.path) {
                workspace.learn(&file.path, file.text().as_bytes());
            }
            if file.is_record() {
                return Ok(Standing::Record);
            }
            let note = file.parse()?;
            let standing = Standing::of(&note, &file.path, with_tags)?;
            if !matches!(standing, Standing::Topic) {
                file.foresee_refusal(&note)?;
                check_editable(&note, &file.path, &id)?;
            }
            Ok(standing)
        };
        plan.open_each(&unread, Phase::Reading, |number, file| {
            let path = &unread[number].path;
            let standing =
                file.and_then(standing_of).unwrap_or_else(|problem| Standing::Doubtful(Box::new(problem)));
            self.standings.borrow_mut().insert(path.clone(), (revision(path), standing));
        })
        .await
    }
}

/// The lines that adoption would add to one of the request's notes. The id is an example.
pub async fn adoption_lines(
    workspace: &Workspace,
    request: &AdoptRequest,
    path: &VaultPath,
) -> Result<Vec<String>> {
    let mut choices = request.choices(&workspace.settings(), request.paths == [path.as_str()])?;
    choices.headings = Rc::new(workspace.shared_headings().await);
    let text = workspace.read_note(path).await?;
    let at_path = |problem: Problem| problem.at(path);
    let edited =
        adoption_edit(&Note::parse(&text).map_err(at_path)?, path, &workspace.mint().topic(), &choices)
            .map_err(at_path)?;
    let result = edited.patch.apply(&text).unwrap_or_default();
    let whole_lines = |added: &Splice| {
        let start = result[..added.at].rfind('\n').map_or(0, |at| at + 1);
        let end = added.at + added.old.trim_end().len();
        let end = result[end..].find('\n').map_or(result.len(), |at| end + at);
        without_mark(&result[start..end]).lines()
    };
    let reversed = edited.patch.reversed();
    let added = reversed.splices().iter().filter(|splice| !splice.old.is_empty());
    Ok(added.flat_map(whole_lines).map(|line| line.trim_end().to_owned()).collect())
}
