//! Today's warning of topics that lack study which the log has.

use crate::base::problem::Result;
use crate::base::text::count;
use crate::workspace::{Memories, Workspace};

/// Adds to `warning`. The log is read only if the memories give cause.
pub async fn warn_of_lost_study(
    workspace: &Workspace,
    memories: &Memories,
    warning: Option<String>,
) -> Result<Option<String>> {
    let curriculum = workspace.curriculum();
    let doubted = curriculum.topics().iter().filter(|topic| memories.is_ahead_of(topic));
    let behind = workspace.lost_study(doubted.map(|topic| &topic.path)).await?.len();
    let verb = if behind == 1 { "lacks" } else { "lack" };
    let lost = (behind > 0).then(|| format!("{} {verb} study that the log has.", count(behind, "topic")));
    Ok(warning.into_iter().chain(lost).reduce(|first, second| format!("{first} {second}")))
}
