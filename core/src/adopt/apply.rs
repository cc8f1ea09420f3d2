//! The write that follows the preview of an adoption.

use std::rc::Rc;

use super::batch::Batch;
use super::selection::Standing;
use super::{Adoption, AdoptionFate, AdoptionRow, Previewed, adoption_edit};
use crate::base::problem::Result;
use crate::base::text::count;
use crate::topic::TopicId;
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, PreviewId, Receipt, Workspace, name_of};
use crate::write::OperationKind;

impl Adoption {
    /// Adopts the notes that the preview showed, all or none, planning each again from the disk.
    pub async fn apply(&self, workspace: &Workspace, preview: PreviewId) -> Result<Receipt> {
        let previewed = self.previews.named(preview)?;
        let planner = async |plan: &Planner| {
            let mut batch = Batch::of(workspace, &previewed.request).await?;
            batch.choices.headings = Rc::clone(&previewed.headings);
            plan_adoption(workspace, plan, &batch, &previewed).await?;
            Ok(Planned { label: format!("Adopt {}", name_of(&batch.places)), found: batch.is_one_note })
        };
        let (done, is_one_note) = workspace.change(OperationKind::Adopt, planner).await?;
        self.standings.take();

        let rows = previewed.rows.borrow();
        let mut message = match rows.first().filter(|_| is_one_note && done.notes == 1) {
            Some(row) => format!("Adopted {}.", row.path),
            None => format!("Adopted {}.", count(done.notes, "note")),
        };
        let attention: Vec<_> = rows.iter().filter_map(|row| row.problem.as_deref().cloned()).collect();
        if !attention.is_empty() {
            message += &format!(" Left alone: {} in need of attention.", count(attention.len(), "note"));
        }
        let mut receipt = done.receipt(message);
        receipt.problems.extend(attention);
        Ok(receipt)
    }
}

/// The row of a note that can no longer be adopted is brought up to date.
async fn plan_adoption(
    workspace: &Workspace,
    plan: &Planner<'_>,
    batch: &Batch,
    previewed: &Previewed,
) -> Result<()> {
    let (wanted, files): (Vec<_>, Vec<_>) = {
        let rows = previewed.rows.borrow();
        let wanted = rows.iter().enumerate().filter(|(_, row)| row.fate == AdoptionFate::Adopt);
        wanted.map(|(number, row)| (number, workspace.file_at(&row.path))).unzip()
    };
    let mut mint = workspace.mint();
    let mut adopt = |file: OpenNote| {
        let note = file.parse()?;
        match TopicId::of(&note)? {
            Some(_) => Ok(false),
            None => file.edit(&note, adoption_edit(&note, &file.path, &mint.topic(), &batch.choices)?),
        }
    };
    plan.open_each(&files, Phase::Preparing, |number, file| {
        let path = &files[number].path;
        previewed.rows.borrow_mut()[wanted[number]] = match file.and_then(&mut adopt) {
            Ok(true) => return,
            Ok(false) => batch.selection.judge(path, path, &Standing::Topic),
            Err(problem) => AdoptionRow::attention(path, problem),
        };
    })
    .await?;
    let rows = previewed.rows.borrow();
    rows.first().filter(|_| batch.is_one_note).and_then(AdoptionRow::refusal).map_or(Ok(()), Err)
}
