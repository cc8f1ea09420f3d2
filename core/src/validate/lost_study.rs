//! Finds topics whose notes lack study that the log has, as after a sync that kept the other device's note.

use super::{Finding, Rule};
use crate::base::problem::{Code, Problem, Result};
use crate::index::Curriculum;
use crate::log::{Log, LogEntry};
use crate::schedule::replay::Lacking;
use crate::topic::Topic;
use crate::workspace::Workspace;

pub async fn check_study(workspace: &Workspace, curriculum: &Curriculum, log: &Log) -> Result<Vec<Finding>> {
    let behind = workspace.behind(curriculum, log, 0..curriculum.topics().len()).await?;
    Ok(behind.iter().filter_map(|(topic, entries)| finding(topic, entries)).collect())
}

fn finding(topic: &Topic, entries: &[&LogEntry]) -> Option<Finding> {
    let lacking = Lacking::of(topic, entries.iter().copied())?.in_words();
    let message = format!("It lacks study that the log has: {lacking}. A sync may have overwritten it.");
    let problem = Problem::invalid(Code::LostStudy, message).at(&topic.path);
    Some(Finding {
        repair: Some(
            "Bring that study back from the log. If a sync is still running, let it finish first.".into(),
        ),
        logged: entries.iter().copied().cloned().collect(),
        ..Finding::warning(Rule::LostStudy, problem)
    })
}
