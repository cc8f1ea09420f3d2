//! Editing a topic's prerequisites: a preview, then the write.

use super::prerequisites::{DependPreview, DependRequest, Rewiring};
use crate::base::problem::{Problem, Result};
use crate::base::text::fold;
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

pub async fn preview_depend(workspace: &Workspace, request: &DependRequest) -> Result<DependPreview> {
    workspace.preview(async |plan| plan_depend(workspace, plan, request).await).await
}

pub async fn depend(workspace: &Workspace, request: &DependRequest) -> Result<Receipt> {
    let planner = async |plan: &Planner| {
        let preview = plan_depend(workspace, plan, request).await?;
        Ok(Planned { label: format!("Edit the prerequisites of {}", preview.topic.title), found: preview })
    };
    let (done, preview) = workspace.change(OperationKind::Prerequisites, planner).await?;
    Ok(done.receipt(preview.summary))
}

async fn plan_depend(
    workspace: &Workspace,
    plan: &Planner<'_>,
    request: &DependRequest,
) -> Result<DependPreview> {
    let curriculum = workspace.refresh_quietly().await?;
    let number = workspace.resolve_topic(&curriculum, &request.topic).await?;
    let is_needed = |other: usize| curriculum.graph().needs(number).contains(&other);
    let tracks = |topic: usize| curriculum.topics()[topic].tracks.iter().map(|own| fold(&own.track));
    let shares_a_course = |other: usize| tracks(other).any(|track| tracks(number).any(|own| own == track));
    let file = plan.open(&curriculum.topics()[number].path).await?;
    let (note, here) = (file.parse()?, |problem: Problem| problem.at(&file.path));

    let mut rewiring = Rewiring::new(&curriculum, number, &note).map_err(here)?;
    for typed in &request.remove {
        if !rewiring.remove_spelled(typed) {
            rewiring.remove(workspace.resolve_topic_near(&curriculum, typed, &is_needed).await?)?;
        }
    }
    for typed in &request.add {
        rewiring.add(workspace.resolve_topic_near(&curriculum, typed, &shares_a_course).await?)?;
    }
    let edited = rewiring.edit().map_err(here)?;
    let mut preview = rewiring.preview(&edited);
    workspace.name_prerequisites(&mut preview.changes);
    file.edit(&note, edited)?;
    Ok(preview)
}
