//! The preview of an adoption, which follows the filters and writes nothing.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::{OneNote, Scope, refusal_of};
use crate::adopt::{
    AdoptRequest, AdoptionCounts, AdoptionFate, AdoptionRow, Standing, adoption, foresee_refusal,
};
use crate::engine::unwritable::Unwritable;
use crate::engine::{Engine, page};
use crate::index::scan::read_each;
use crate::note::{Note, Splice, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::text::{BYTE_ORDER_MARK, count, grouped};
use crate::vault::{FileInfo, Phase};

const NOTES_PER_PAUSE: usize = 1_000;

#[derive(Debug, Serialize, Tsify)]
pub struct AdoptionPreview {
    pub summary: String,
    pub total: usize,
    pub counts: AdoptionCounts,
    /// Present when the request names one note, which needs no further confirmation.
    pub one_note: Option<OneNote>,
    pub warnings: Vec<Problem>,
}

/// What the last preview found, so that changing a filter reads nothing again.
#[derive(Default)]
pub struct Survey {
    /// Each with the index's revision at which the note was read.
    pub(super) standings: HashMap<VaultPath, (u64, Standing)>,
    pub(super) request: Option<AdoptRequest>,
    pub(super) rows: Vec<AdoptionRow>,
}

impl Engine {
    /// One note that cannot be adopted is an error. In a batch it is a row that needs attention.
    pub async fn preview_adoption(&self, request: &AdoptRequest) -> Result<AdoptionPreview> {
        self.save_editors().await?;
        let scope = self.scope_of(request).await?;
        let (notes, chosen): (Vec<_>, Vec<_>) = self.notes_in(&scope.places).into_iter().unzip();
        self.survey(&notes, &scope).await?;
        let mut rows = Vec::with_capacity(notes.len());
        for (notes, chosen) in notes.chunks(NOTES_PER_PAUSE).zip(chosen.chunks(NOTES_PER_PAUSE)) {
            self.vault().checkpoint(Phase::Preparing, rows.len(), rows.capacity()).await?;
            let survey = self.adoption.borrow();
            let standing = |note: &FileInfo| survey.standings.get(&note.path).map(|(_, standing)| standing);
            rows.extend(
                notes
                    .iter()
                    .zip(chosen)
                    .filter_map(|(n, c)| Some(scope.selection.judge(&n.path, c, standing(n)?))),
            );
        }
        let is_in_scope = |path: &&VaultPath| scope.places.iter().any(|place| path.is_within(place.path()));
        for problem in self.index.borrow().unlisted() {
            rows.extend(
                problem
                    .path
                    .iter()
                    .filter(is_in_scope)
                    .map(|path| AdoptionRow::attention(path, problem.clone())),
            );
        }

        let counts = AdoptionCounts::of(&rows);
        let summary = format!("{} of {} will be adopted.", grouped(counts.adopt), count(rows.len(), "note"));
        let mut preview =
            AdoptionPreview { summary, total: rows.len(), counts, one_note: None, warnings: Vec::new() };
        if let ([row], true) = (&rows[..], scope.is_one_note) {
            refusal_of(row).map_or(Ok(()), Err)?;
            let (note, warnings) = self.describe_one(&row.path, &scope.choices).await?;
            (preview.one_note, preview.warnings) = (Some(note), warnings);
        }
        let mut survey = self.adoption.borrow_mut();
        (survey.request, survey.rows) = (Some(request.clone()), rows);
        Ok(preview)
    }

    /// Rows of the last preview, or of the adoption that followed it. No `fates` means all.
    pub fn adoption_rows(&self, fates: &[AdoptionFate], start: usize, count: usize) -> Vec<AdoptionRow> {
        page(
            self.adoption.borrow().rows.iter().filter(|row| fates.is_empty() || fates.contains(&row.fate)),
            start,
            count,
        )
    }

    /// The lines that adoption would add to one of the request's notes. The id is an example.
    pub async fn adoption_lines(&self, request: &AdoptRequest, path: &VaultPath) -> Result<Vec<String>> {
        let choices = request.choices(&self.settings(), request.paths == [path.as_str()])?;
        let text = self.read_note(path).await?;
        let at_path = |problem: Problem| problem.at(path);
        let edited = adoption(&Note::parse(&text).map_err(at_path)?, path, &self.mint().topic(), &choices)
            .map_err(at_path)?;
        let result = edited.patch.apply(&text).unwrap_or_default();
        let whole_lines = |added: &Splice| {
            let start = result[..added.at].rfind('\n').map_or(0, |at| at + 1);
            let end = added.at + added.old.trim_end().len();
            let end = result[end..].find('\n').map_or(result.len(), |at| end + at);
            result[start..end].trim_start_matches(BYTE_ORDER_MARK).lines()
        };
        let reversed = edited.patch.reversed();
        let added = reversed.splices().iter().filter(|splice| !splice.old.is_empty());
        Ok(added.flat_map(whole_lines).map(|line| line.trim_end().to_owned()).collect())
    }

    /// Reads the notes that are new to the survey or have changed.
    async fn survey(&self, notes: &[FileInfo], scope: &Scope) -> Result<()> {
        let with_tags = scope.selection.needs_tags();
        let revision = |path: &VaultPath| self.index.borrow().get(path).map_or(0, |entry| entry.revision);
        let is_known = |note: &&FileInfo| match self.adoption.borrow().standings.get(&note.path) {
            Some((_, Standing::Adoptable { tags: None, .. })) if with_tags => false,
            Some((_, Standing::Doubtful(problem))) if problem.kind == ProblemKind::Io => false,
            known => known.is_some_and(|(at, _)| *at == revision(&note.path)),
        };
        let unread: Vec<_> = notes.iter().filter(|note| !is_known(note)).cloned().collect();
        let unwritable = Unwritable::among(self, &unread).await?;
        let id = self.mint().topic();
        let judge = |file: &FileInfo, note: Note| match Standing::of(&note, &file.path, with_tags)? {
            Standing::Topic => Ok(Standing::Topic),
            standing => unwritable
                .refuse(file)
                .and_then(|()| foresee_refusal(&note, &file.path, &id))
                .map(|()| standing),
        };
        let record = |place: usize, read: Result<&[u8]>| {
            let file = &unread[place];
            let standing = read.and_then(decode).and_then(Note::parse).and_then(|note| judge(file, note));
            let standing = standing.unwrap_or_else(|problem| Standing::Doubtful(Box::new(problem)));
            self.adoption.borrow_mut().standings.insert(file.path.clone(), (revision(&file.path), standing));
        };
        read_each(self.vault(), &unread, Phase::Reading, record).await
    }
}
