//! Finds notes that were studied lately and are plain notes again, as after a sync that overwrote the adoption.

use std::collections::{HashMap, HashSet};

use super::{Finding, Rule};
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::Content;
use crate::log::Log;
use crate::note::yaml::{Style, Value};
use crate::note::{Note, decode};
use crate::topic::{TopicId, keys};
use crate::vault::Phase;
use crate::workspace::{Workspace, beginnings};

/// The learner may have removed the properties on purpose, so there is no repair, and the warning ends.
const RECENT_DAYS: i64 = 30;

/// `broken` has the ids of topics that cannot be read.
pub async fn check_ids(
    workspace: &Workspace,
    log: &Log,
    broken: &HashMap<TopicId, VaultPath>,
) -> Result<Vec<Finding>> {
    let (curriculum, today) = (workspace.curriculum(), workspace.today());
    let recent = log.entries().filter(|entry| (-1..=RECENT_DAYS).contains(&today.days_since(entry.day)));
    let is_gone = |id: &&TopicId| curriculum.with_id(id.as_str()).is_none() && !broken.contains_key(*id);
    let gone: HashSet<_> = recent.filter_map(|entry| entry.event.topic()).filter(is_gone).cloned().collect();
    let mut begun = Vec::from_iter(beginnings(workspace, &gone).await?);
    let is_plain =
        |path: &VaultPath| workspace.index().get(path).is_some_and(|note| note.content == Content::Plain);
    begun.retain(|(_, beginning)| !beginning.was_ended && is_plain(&beginning.path));
    begun.order_by_key(|(_, beginning)| (beginning.path.clone(), std::cmp::Reverse(beginning.at)));
    begun.dedup_by(|(_, later), (_, first)| later.path == first.path);

    let files: Vec<_> = begun.iter().map(|(_, beginning)| workspace.file_at(&beginning.path)).collect();
    let mut findings = Vec::new();
    let check = |number: usize, read: Result<&[u8]>| {
        // Stopping the tracking on another device leaves these keys, since its history does not show them as ours.
        let has_no_study = |note: Note| note.property(keys::EASE).or(note.property(keys::MASTERY)).is_none();
        if read.and_then(decode).and_then(Note::parse).is_ok_and(has_no_study) {
            let id = Value::text(&begun[number].0).spell(Style::Block);
            let message =
                "It was studied lately, and has lost its id. A sync may have overwritten its adoption.";
            let hint =
                format!("To get that study back, give it the property palee_id: {id} and check again.");
            let problem = Problem::invalid(Code::LostStudy, message).at(&files[number].path).hint(hint);
            findings.push(Finding::warning(Rule::LostStudy, problem));
        }
    };
    workspace.read_each(&files, Phase::Preparing, check).await?;
    Ok(findings)
}
