//! Adoption: a preview that follows the filters, then the write.

use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::locate::name_of;
use super::unwritable::Unwritable;
use super::{Engine, Located, OneNote, Receipt, page};
use crate::adopt::{
    AdoptRequest, AdoptionCounts, AdoptionFate, AdoptionRow, Choices, Selection, Standing, TemplateFolders,
    adoption,
};
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::count;
use crate::topic::TopicId;
use crate::vault::{FileInfo, Phase};
use crate::write::{Edit, OperationKind, Plan};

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
pub(super) struct Survey {
    /// Each with the index's revision at which the note was read.
    standings: HashMap<VaultPath, (u64, Standing)>,
    request: Option<AdoptRequest>,
    rows: Vec<AdoptionRow>,
}

struct Scope {
    places: Vec<Located>,
    is_one_note: bool,
    choices: Choices,
    selection: Selection,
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
        let summary = format!(
            "{} of {} will be adopted.",
            crate::text::grouped(counts.adopt),
            count(rows.len(), "note")
        );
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
        let whole_lines = |added: &crate::note::Splice| {
            let start = result[..added.at].rfind('\n').map_or(0, |at| at + 1);
            let end = added.at + added.old.trim_end().len();
            let end = result[end..].find('\n').map_or(result.len(), |at| end + at);
            result[start..end].trim_start_matches(crate::text::BYTE_ORDER_MARK).lines()
        };
        let reversed = edited.patch.reversed();
        let added = reversed.splices().iter().filter(|splice| !splice.old.is_empty());
        Ok(added.flat_map(whole_lines).map(|line| line.trim_end().to_owned()).collect())
    }

    /// Adopts the notes that the request's preview showed, all or none, planning each again from the disk.
    pub async fn adopt(&self, request: &AdoptRequest) -> Result<Receipt> {
        if self.adoption.borrow().request.as_ref() != Some(request) {
            self.preview_adoption(request).await?;
        }
        self.adoption.borrow_mut().request = None;
        let (outcome, is_one_note) = self.change(async || self.plan_adoption(request).await).await?;
        let outcome = outcome.whole()?;
        let survey = &mut *self.adoption.borrow_mut();
        survey.standings = HashMap::new();
        let mut message = match survey.rows.first().filter(|_| is_one_note && outcome.notes == 1) {
            Some(row) => format!("Adopted {}.", row.path),
            None => format!("Adopted {}.", count(outcome.notes, "note")),
        };
        let attention: Vec<_> =
            survey.rows.iter().filter_map(|row| row.problem.as_deref().cloned()).collect();
        if !attention.is_empty() {
            message += &format!(" Left alone: {} in need of attention.", count(attention.len(), "note"));
        }
        let mut receipt = Receipt::new(message, outcome);
        receipt.problems.extend(attention);
        Ok(receipt)
    }

    async fn plan_adoption(&self, request: &AdoptRequest) -> Result<(Plan, bool)> {
        let scope = self.scope_of(request).await?;
        let mut rows = std::mem::take(&mut self.adoption.borrow_mut().rows);
        let mut wanted: Vec<_> = rows.iter_mut().filter(|row| row.fate == AdoptionFate::Adopt).collect();
        let gone =
            |path: &VaultPath| FileInfo { path: path.clone(), modified: 0.0, size: 0, read_only: false };
        let files: Vec<_> = wanted
            .iter()
            .map(|row| self.files_at([&row.path]).pop().unwrap_or_else(|| gone(&row.path)))
            .collect();
        let (mut mint, mut edits) = (self.mint(), Vec::with_capacity(files.len()));
        let plan_one = |place: usize, read: Result<&[u8]>| {
            let (row, path) = (&mut *wanted[place], &files[place].path);
            let planned =
                read.and_then(decode).and_then(Note::parse).and_then(|note| match TopicId::of(&note)? {
                    Some(_) => Ok(None),
                    None => {
                        Ok(Edit::change(path, &note, adoption(&note, path, &mint.topic(), &scope.choices)?))
                    }
                });
            match planned {
                Ok(Some(edit)) => edits.push(edit),
                Ok(None) => *row = scope.selection.judge(path, path, &Standing::Topic),
                Err(problem) => *row = AdoptionRow::attention(path, problem),
            }
        };
        let read = read_each(self.vault(), &files, Phase::Preparing, plan_one).await;
        let refusal = rows.first().filter(|_| scope.is_one_note).and_then(refusal_of);
        self.adoption.borrow_mut().rows = rows;
        read.and(refusal.map_or(Ok(()), Err))?;
        let label = format!("Adopt {}", name_of(&scope.places));
        Ok((Plan::all_or_nothing(OperationKind::Adopt, label, edits), scope.is_one_note))
    }

    async fn scope_of(&self, request: &AdoptRequest) -> Result<Scope> {
        request.check_scope()?;
        self.list().await?;
        let places = if request.all {
            vec![Located::Folder(VaultPath::root())]
        } else {
            self.locate_all(&request.paths).await?
        };
        let is_one_note = request.paths.len() == 1 && matches!(places[..], [Located::Note(_)]);
        let mut templates = TemplateFolders::default();
        for (file, key) in TemplateFolders::SOURCES {
            let json = self.vault().read_own(&self.vault().host().config_folder.join(file)).await?;
            templates.add(&json.unwrap_or_default(), key);
        }
        let settings = self.settings();
        let selection = Selection::new(request, &settings, templates, is_one_note)?;
        let mut choices = request.choices(&settings, is_one_note)?;
        if let (Some(typed), [Located::Note(path)]) = (&mut choices.prerequisites, &places[..]) {
            *typed = self.as_ids(typed, path).await?;
        }
        Ok(Scope { places, is_one_note, choices, selection })
    }

    /// Reads the notes that are new to the survey or have changed, and rehearses their adoption.
    async fn survey(&self, notes: &[FileInfo], scope: &Scope) -> Result<()> {
        let with_tags = scope.selection.needs_tags();
        let revision = |path: &VaultPath| self.index.borrow().get(path).map_or(0, |entry| entry.revision);
        let is_known = |note: &&FileInfo| match self.adoption.borrow().standings.get(&note.path) {
            Some((_, Standing::Adoptable { tags: None, .. })) if with_tags => false,
            Some((_, Standing::Doubtful(problem))) if problem.kind == crate::problem::ProblemKind::Io => {
                false
            }
            known => known.is_some_and(|(at, _)| *at == revision(&note.path)),
        };
        let unread: Vec<_> = notes.iter().filter(|note| !is_known(note)).cloned().collect();
        let unwritable = Unwritable::among(self, &unread).await?;
        let (id, defaults) = (self.mint().topic(), Choices::default());
        let rehearse = |file: &FileInfo, note: Note| match Standing::of(&note, &file.path, with_tags)? {
            Standing::Topic => Ok(Standing::Topic),
            standing => unwritable
                .refuse(file)
                .and_then(|()| adoption(&note, &file.path, &id, &defaults))
                .map(|_| standing),
        };
        let record = |place: usize, read: Result<&[u8]>| {
            let file = &unread[place];
            let standing = read.and_then(decode).and_then(Note::parse).and_then(|note| rehearse(file, note));
            let standing = standing.unwrap_or_else(|problem| Standing::Doubtful(Box::new(problem)));
            self.adoption.borrow_mut().standings.insert(file.path.clone(), (revision(&file.path), standing));
        };
        read_each(self.vault(), &unread, Phase::Reading, record).await
    }
}

/// Why a note that was asked for by name is not adopted.
fn refusal_of(row: &AdoptionRow) -> Option<Problem> {
    let is_topic = row.fate == AdoptionFate::AlreadyTopic;
    let problem = is_topic.then(|| Problem::usage("It is already adopted as a topic.").at(&row.path));
    problem.or_else(|| Some(row.problem.as_deref()?.clone().of_kind(crate::problem::ProblemKind::Usage)))
}
