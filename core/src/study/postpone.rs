//! Postponing a topic's next review by a week.

use super::named::told_apart;
use crate::base::problem::{Code, Problem, Result};
use crate::note::Change;
use crate::note::yaml::Value;
use crate::schedule::replay::POSTPONED_DAYS;
use crate::topic::keys;
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

/// An overdue review comes a week from today.
pub async fn postpone(workspace: &Workspace, typed: &str) -> Result<Receipt> {
    let today = workspace.today();
    let planner = async |plan: &Planner| {
        let file = plan.open_topic(typed).await?;
        let open = file.as_topic()?;
        let title = told_apart(workspace, &open.topic).await;
        if open.topic.is_new() {
            let message = format!("{title} has not been studied yet, so it has no review to postpone.");
            return Err(
                Problem::usage(Code::BadRequest, message).hint("Pause it to keep it out of the plan.")
            );
        }
        let due = open.topic.due(today).unwrap_or(today).max(today).plus(POSTPONED_DAYS);
        open.change([(keys::DUE, Change::Set(Value::date(due)))])?;
        Ok(Planned { label: format!("Postpone {title}"), found: format!("Postponed {title} until {due}.") })
    };
    let (done, message) = workspace.change(OperationKind::Status, planner).await?;
    Ok(done.receipt(message))
}
