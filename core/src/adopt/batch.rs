//! A request with its paths found and its options read.

use super::one_note::as_ids;
use super::selection::Selection;
use super::{AdoptRequest, Choices, SpecialPaths};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::workspace::{Located, Workspace, is_a_record};

pub struct Batch {
    pub places: Vec<Located>,
    pub is_one_note: bool,
    pub choices: Choices,
    pub selection: Selection,
}

impl Batch {
    pub async fn of(workspace: &Workspace, request: &AdoptRequest) -> Result<Self> {
        request.check_scope()?;
        workspace.list().await?;
        let places = match request.paths.is_empty() {
            true => vec![Located::Folder(VaultPath::root())],
            false => workspace.locate_all(&request.paths).await?,
        };
        if let [Located::Note(path)] = &places[..]
            && workspace.is_record(path)
        {
            return Err(is_a_record().at(path));
        }
        let is_one_note = request.paths.len() == 1 && matches!(places[..], [Located::Note(_)]);
        let settings = workspace.settings();
        let special = SpecialPaths::of(workspace).await?;
        let mut selection = Selection::new(request, &settings, &workspace.index(), special, is_one_note)?;
        if let Some(scope) = request.scope() {
            selection.within = Some(workspace.notes_within(&scope).await?.into_iter().collect());
        }
        let mut choices = request.choices(&settings, is_one_note)?;
        if let (Some(typed), [Located::Note(path)]) = (&mut choices.prerequisites, &places[..]) {
            *typed = as_ids(workspace, typed, path).await?;
        }
        Ok(Self { places, is_one_note, choices, selection })
    }
}
