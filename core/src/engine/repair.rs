//! The repairs that the vault check offers: a preview, then the write.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::unwritable::Unwritable;
use super::{Engine, Receipt};
use crate::index::scan::read_each;
use crate::note::decode;
use crate::path::VaultPath;
use crate::problem::{Problem, Result};
use crate::text::count;
use crate::validate::{Finding, Repair, repair};
use crate::vault::Phase;
use crate::write::{OperationKind, Plan};

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RepairRequest {
    /// Whether to make the repairs that findings offer.
    pub safe_repairs: bool,
    /// Limits those repairs to these notes, unless it is empty.
    pub only: Vec<VaultPath>,
    /// Notes that keep a duplicated id. The other holders get new ones.
    pub keep: Vec<String>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct RepairPreview {
    pub summary: String,
    pub repairs: Vec<Repair>,
    /// Notes that cannot be repaired after all.
    pub problems: Vec<Problem>,
}

impl Engine {
    pub async fn preview_repair(&self, request: &RepairRequest) -> Result<RepairPreview> {
        self.save_editors().await?;
        Ok(self.plan_repair(request).await?.1)
    }

    pub async fn repair(&self, request: &RepairRequest) -> Result<Receipt> {
        let (outcome, preview) = self.change(async || self.plan_repair(request).await).await?;
        let outcome = outcome.whole()?;
        let mut receipt = Receipt::new(format!("Repaired {}.", count(outcome.notes, "note")), outcome);
        receipt.problems.extend(preview.problems);
        Ok(receipt)
    }

    async fn plan_repair(&self, request: &RepairRequest) -> Result<(Plan, RepairPreview)> {
        let findings = self.check_vault(false).await?.findings;
        let copies = self.copies_to_renew(&request.keep, &findings).await?;
        let is_wanted = |path: &&VaultPath| {
            request.safe_repairs && (request.only.is_empty() || request.only.contains(path))
        };
        let repairable = findings.iter().filter(|finding| finding.repair.is_some());
        let to_mend: HashSet<_> =
            repairable.filter_map(|finding| finding.problem.path.as_ref()).filter(is_wanted).collect();
        let is_involved = |path: &VaultPath| to_mend.contains(path) || copies.contains(path);
        let files: Vec<_> =
            self.index.borrow().notes().map(|n| &n.file).filter(|f| is_involved(&f.path)).cloned().collect();

        let unwritable = Unwritable::among(self, &files).await?;
        let (mut preview, mut edits, mut mint) = (RepairPreview::default(), Vec::new(), self.mint());
        let plan_one = |place: usize, read: Result<&[u8]>| {
            let path = &files[place].path;
            let new_id = copies.contains(path).then(|| mint.topic());
            let text = unwritable.refuse(&files[place]).and(read).and_then(decode);
            match text.and_then(|text| repair(path, text, new_id, to_mend.contains(path))) {
                Ok(Some((repair, edit))) => {
                    preview.repairs.push(repair);
                    edits.push(edit);
                }
                Ok(None) => {}
                Err(problem) => preview.problems.push(problem.at(path)),
            }
        };
        read_each(self.vault(), &files, Phase::Preparing, plan_one).await?;
        preview.summary = match edits.len() {
            0 => "There is nothing to repair.".to_owned(),
            notes => format!("{} will be repaired.", count(notes, "note")),
        };
        let label = match &edits[..] {
            [only] => format!("Repair {}", only.path),
            _ => "Repair topics".to_owned(),
        };
        Ok((Plan::all_or_nothing(OperationKind::Repair, label, edits), preview))
    }

    /// The notes that give up their id to one of `keepers`.
    async fn copies_to_renew(&self, keepers: &[String], findings: &[Finding]) -> Result<HashSet<VaultPath>> {
        let mut copies = HashSet::new();
        for typed in keepers {
            let keeper = self.locate(typed).await?.path().clone();
            let Some(duplicate) = findings.iter().find(|finding| finding.holders.contains(&keeper)) else {
                return Err(Problem::usage("It shares its id with no other note.").at(&keeper));
            };
            if copies.contains(&keeper) {
                return Err(Problem::usage("Another note was already chosen to keep this id.").at(&keeper));
            }
            copies.extend(duplicate.holders.iter().filter(|holder| **holder != keeper).cloned());
        }
        Ok(copies)
    }
}
