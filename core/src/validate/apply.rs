//! The repairs that the vault check offers: a preview, then the write.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::repair::{Job, Repair, plan_repair};
use super::{Finding, Missing, check_vault};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt};
use crate::base::wording::listing;
use crate::vault::Phase;
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RepairRequest {
    /// Whether to make the repairs that findings offer.
    pub safe_repairs: bool,
    /// Limits those repairs to these notes, unless it is empty.
    pub only: Vec<VaultPath>,
    /// Notes that keep a duplicated id. The other holders get new ones.
    pub keep: Vec<String>,
    /// Prerequisites that are no topics, each by id, link or title. Every topic that needs one loses it.
    pub remove: Vec<String>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct RepairPreview {
    pub summary: String,
    pub repairs: Vec<Repair>,
    /// Notes that cannot be repaired after all.
    pub problems: Vec<Problem>,
}

pub async fn preview_repair(workspace: &Workspace, request: &RepairRequest) -> Result<RepairPreview> {
    workspace.preview(async |plan| plan_repairs(workspace, plan, request).await).await
}

pub async fn repair(workspace: &Workspace, request: &RepairRequest) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let preview = plan_repairs(workspace, plan, request).await?;
        let label = match &preview.repairs[..] {
            [only] => format!("Repair {}", only.path),
            _ => "Repair topics".to_owned(),
        };
        Ok(Planned { label, found: preview.problems })
    };
    let (done, problems) = workspace.change(OperationKind::Repair, planner).await?;
    let message = format!("Repaired {}.", count(done.notes, "note"));
    let mut receipt = done.receipt(message);
    receipt.problems.extend(problems);
    Ok(receipt)
}

async fn plan_repairs(
    workspace: &Workspace,
    plan: &Planner<'_>,
    request: &RepairRequest,
) -> Result<RepairPreview> {
    // The preview shows each value that a repair replaces, and words are kept in a comment.
    plan.may_replace_own_values(true);
    let findings = check_vault(workspace, false).await?.findings;
    let jobs = jobs(workspace, request, &findings).await?;
    let files: Vec<_> =
        workspace.index().notes().map(|n| &n.file).filter(|f| jobs.contains_key(&f.path)).cloned().collect();

    let (mut first_days, mut preview) = (workspace.first_days(), RepairPreview::default());
    plan.open_each(&files, Phase::Preparing, |number, file| {
        let path = &files[number].path;
        match file.and_then(|file| plan_repair(&file, &jobs[path], &mut first_days)) {
            Ok(repair) => preview.repairs.extend(repair),
            Err(problem) => preview.problems.push(problem.at(path)),
        }
    })
    .await?;
    preview.summary = match preview.repairs.len() {
        0 => "There is nothing to repair.".to_owned(),
        notes => format!("{} will be repaired.", count(notes, "note")),
    };
    Ok(preview)
}

async fn jobs<'a>(
    workspace: &Workspace,
    request: &RepairRequest,
    findings: &'a [Finding],
) -> Result<BTreeMap<VaultPath, Job<'a>>> {
    let (mut jobs, mut mint) = (BTreeMap::<_, Job>::new(), workspace.mint());
    let copies = copies_to_renew(workspace, &request.keep, findings).await?;
    for finding in findings.iter().filter(|finding| request.safe_repairs && finding.repair.is_some()) {
        let is_wanted = |path: &&VaultPath| request.only.is_empty() || request.only.contains(path);
        let Some(path) = finding.problem.path.as_ref().filter(is_wanted) else { continue };
        match &finding.holders[..] {
            [] => {
                let job = jobs.entry(path.clone()).or_default();
                job.mends_values = true;
                job.title = job.title.or(finding.title.as_deref());
                if !finding.logged.is_empty() {
                    job.logged = &finding.logged;
                }
            }
            // The user's choice goes before ours.
            holders if holders.iter().any(|holder| copies.contains_key(holder)) => {}
            [_, parts @ ..] => {
                for part in parts {
                    let job = jobs.entry(part.clone()).or_default();
                    (job.new_id, job.was_split_off) = (Some(mint.topic()), true);
                }
            }
        }
    }
    let curriculum = workspace.curriculum();
    for (copy, keeper) in copies {
        let job = jobs.entry(copy).or_default();
        job.new_id = Some(mint.topic());
        job.keeper = curriculum.at(&keeper).map(|number| curriculum.topics()[number].clone());
    }
    for typed in &request.remove {
        let missing = missing_named(findings, typed)?;
        missing
            .needed_by
            .iter()
            .for_each(|path| jobs.entry(path.clone()).or_default().removals.push(missing));
    }
    Ok(jobs)
}

fn missing_named<'a>(findings: &'a [Finding], typed: &str) -> Result<&'a Missing> {
    let all = || findings.iter().filter_map(|finding| finding.missing.as_ref());
    let named: Vec<_> = all().filter(|missing| missing.is_named(typed)).collect();
    match (all().find(|missing| missing.reference == typed), &named[..]) {
        (Some(only), _) | (None, &[only]) => Ok(only),
        (None, []) => Err(Problem::usage(
            Code::NotAPrerequisite,
            format!("\"{}\" is none of the prerequisites that are missing.", excerpt(typed)),
        )),
        (None, several) => Err(Problem::usage(
            Code::AmbiguousTopic,
            format!("\"{}\" fits several prerequisites that are missing.", excerpt(typed)),
        )
        .hint(format!("Give one of {}.", listing(several.iter().map(|it| it.reference.as_str()))))),
    }
}

/// The notes that give up their id to one of `keepers`, each with that note.
async fn copies_to_renew(
    workspace: &Workspace,
    keepers: &[String],
    findings: &[Finding],
) -> Result<BTreeMap<VaultPath, VaultPath>> {
    let mut copies = BTreeMap::new();
    for typed in keepers {
        let keeper = workspace.locate(typed).await?.path().clone();
        let Some(duplicate) = findings.iter().find(|finding| finding.holders.contains(&keeper)) else {
            return Err(
                Problem::usage(Code::NotDuplicateId, "It shares its id with no other note.").at(&keeper)
            );
        };
        if copies.contains_key(&keeper) {
            return Err(Problem::usage(
                Code::NotDuplicateId,
                "Another note was already chosen to keep this id.",
            )
            .at(&keeper));
        }
        copies.extend(
            duplicate
                .holders
                .iter()
                .filter(|holder| **holder != keeper)
                .map(|copy| (copy.clone(), keeper.clone())),
        );
    }
    Ok(copies)
}
