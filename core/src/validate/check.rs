//! The vault check.

use std::collections::{BTreeMap, HashMap};

use super::lost_id::check_ids;
use super::lost_study::check_study;
use super::missing::check_prerequisites;
use super::relations::check_relations;
use super::templates::pass_over_templates;
use super::titles::check_titles;
use super::undone_study::undone_study;
use super::values::check_note;
use super::{CheckReport, Finding, Rule, SchemaReport, split};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, ProblemKind, Result};
use crate::note::{Note, decode};
use crate::session::{SessionFaults, check_sessions};
use crate::study::check_exams;
use crate::topic::TopicId;
use crate::vault::Phase;
use crate::workspace::Workspace;

pub async fn check_schema(workspace: &Workspace) -> Result<SchemaReport> {
    workspace.reread_all(|_, _| {}).await?;
    Ok(SchemaReport::of(&workspace.index()))
}

/// With `strict`, warnings fail the check too.
pub async fn check_vault(workspace: &Workspace, strict: bool) -> Result<CheckReport> {
    let (mut findings, mut broken_ids) = (Vec::new(), HashMap::new());
    let check = |path: &VaultPath, text: &str| {
        let found = check_note(path, text);
        if found.iter().any(|finding| finding.rule == Rule::BrokenTopic) {
            broken_ids.extend(TopicId::salvage_all(text).into_iter().map(|id| (id, path.clone())));
        }
        findings.extend(found);
    };
    workspace.reread_all(check).await?;
    pass_over_templates(&workspace.index(), &mut findings);
    findings.extend(check_titles(workspace).await?);
    let curriculum = workspace.curriculum();
    let broken = add_broken(workspace, &mut findings, &mut broken_ids);
    let topics = workspace.files_at(curriculum.topics().iter().map(|topic| &topic.path));
    let outside = workspace.outside_vault(&topics).await?;
    findings.extend(outside.into_iter().map(|problem| Finding::error(Rule::OutsideVault, problem)));
    let SessionFaults { errors, warnings } = check_sessions(workspace, &curriculum).await?;
    findings.extend(errors.into_iter().map(|problem| Finding::error(Rule::Session, problem)));
    findings.extend(warnings.into_iter().map(|problem| Finding::warning(Rule::Session, problem)));
    match check_exams(workspace).await {
        Ok(problems) => findings.extend(problems.into_iter().map(|it| Finding::warning(Rule::Exam, it))),
        Err(problem) if problem.kind == ProblemKind::Cancelled => return Err(problem),
        Err(problem) => findings.push(Finding::warning(Rule::Unreadable, problem)),
    }
    match workspace.log_quietly().await {
        Ok(log) => {
            findings.extend(check_study(workspace, &curriculum, &log).await?);
            findings.extend(curriculum.topics().iter().filter_map(|topic| undone_study(topic, &log)));
            findings.extend(check_ids(workspace, &log, &broken_ids).await?);
        }
        Err(problem) if problem.kind == ProblemKind::Cancelled => return Err(problem),
        Err(problem) => findings.push(Finding::warning(Rule::Unreadable, problem)),
    }
    findings.extend(check_relations(&workspace.index()));
    check_prerequisites(workspace, &broken_ids, &mut findings).await?;
    split::offer_repairs(workspace, &mut findings).await?;
    add_lines(workspace, &mut findings).await?;
    Ok(CheckReport::new(topics.len() + broken, findings, strict))
}

/// Completes what reading the notes has found of broken topics, and counts them.
fn add_broken(
    workspace: &Workspace,
    findings: &mut Vec<Finding>,
    ids: &mut HashMap<TopicId, VaultPath>,
) -> usize {
    let (index, curriculum) = (workspace.index(), workspace.curriculum());
    let mut unseen: BTreeMap<_, _> =
        index.broken().map(|(id, problem)| (problem.path.clone(), (id, problem))).collect();
    let total = unseen.len();
    for finding in findings.iter_mut().filter(|finding| finding.rule == Rule::BrokenTopic) {
        let id = unseen.remove(&finding.problem.path).map(|(id, _)| id.as_str());
        // The properties of a topic that stands elsewhere were pasted here, and must not make a second one.
        if finding.problem.code == Code::DisplacedProperties
            && id.and_then(|id| curriculum.with_id(id)).is_some()
        {
            finding.repair = None;
        }
    }
    // Topics that are not even text were never shown to `check_note`.
    for (path, (id, problem)) in unseen {
        ids.extend(path.map(|path| (id.clone(), path)));
        findings.push(Finding::error(Rule::BrokenTopic, problem.clone()));
    }
    total
}

/// The index knows no lines, so the notes at fault are read for them.
async fn add_lines(workspace: &Workspace, findings: &mut [Finding]) -> Result<()> {
    let mut by_note = HashMap::<_, Vec<_>>::new();
    for finding in findings.iter_mut().filter(|finding| finding.rule.key().is_some()) {
        by_note.entry(finding.problem.path.clone().unwrap_or_default()).or_default().push(finding);
    }
    let files = workspace.files_at(by_note.keys());
    let find_lines = |place: usize, read: Result<&[u8]>| {
        let Ok(note) = read.and_then(decode).and_then(Note::parse) else { return };
        for finding in by_note.remove(&files[place].path).unwrap_or_default() {
            finding.problem.line = finding.rule.key().and_then(|key| note.line_of(key));
        }
    };
    workspace.read_each(&files, Phase::Preparing, find_lines).await
}
