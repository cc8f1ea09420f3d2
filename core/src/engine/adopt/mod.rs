//! Adoption: what a request covers, and the write that follows its preview.

mod one_note;
mod preview;

pub use one_note::OneNote;
pub use preview::{AdoptionPreview, Survey};

use std::collections::HashMap;

use super::locate::name_of;
use super::{Engine, Located, Receipt};
use crate::adopt::{
    AdoptRequest, AdoptionFate, AdoptionRow, Choices, Selection, Standing, TemplateFolders, adoption,
};
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::text::count;
use crate::topic::TopicId;
use crate::vault::{FileInfo, Phase};
use crate::write::{Edit, OperationKind, Plan};

struct Scope {
    places: Vec<Located>,
    is_one_note: bool,
    choices: Choices,
    selection: Selection,
}

impl Engine {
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
}

/// Why a note that was asked for by name is not adopted.
fn refusal_of(row: &AdoptionRow) -> Option<Problem> {
    let is_topic = row.fate == AdoptionFate::AlreadyTopic;
    let problem = is_topic.then(|| Problem::usage("It is already adopted as a topic.").at(&row.path));
    problem.or_else(|| Some(row.problem.as_deref()?.clone().of_kind(ProblemKind::Usage)))
}
