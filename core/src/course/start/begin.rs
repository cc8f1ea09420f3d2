//! Carries out a proposal: one change, and so one undo.

use serde::Serialize;
use tsify::Tsify;

use super::Start;
use super::proposal::Proposal;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::course::suggest::add_prerequisites;
use crate::index::TopicState;
use crate::topic::{Placement, TopicId, first_properties};
use crate::vault::Phase;
use crate::workspace::{OpenNote, Planned, Planner, PreviewId, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Serialize, Tsify)]
pub struct StartedCourse {
    pub name: String,
    /// The topic to study first. None where notes were only added to a course, or none is ready.
    pub first: Option<VaultPath>,
    pub receipt: Receipt,
}

impl Start {
    /// `accepted` are places among the proposal's suggestions.
    pub async fn begin(
        &self,
        workspace: &Workspace,
        id: PreviewId,
        accepted: &[usize],
    ) -> Result<StartedCourse> {
        let proposal = self.0.named(id)?;
        let (name, is_new) = (excerpt(&proposal.course.name), proposal.members.is_empty());
        let order = proposal.order(&proposal.graph(accepted));
        let planner = async |plan: &Planner| {
            plan_joining(workspace, plan, &proposal, &order, accepted).await?;
            Ok(Planned {
                label: format!("{} {name}", if is_new { "Start" } else { "Add notes to" }),
                found: (),
            })
        };
        let (done, ()) = workspace.change(OperationKind::Adopt, planner).await?;
        let size = proposal.size(accepted);
        let mut receipt = done.receipt(match order.len() {
            0 => format!("{name} will not offer those notes again."),
            _ if is_new => format!("Started {name} with {size}."),
            _ => format!("Added {size} to {name}."),
        });
        // The notes have changed by now, so nothing below may fail the whole.
        if let Err(problem) = proposal.course.save(workspace).await {
            receipt
                .problems
                .push(problem.hint("The course works, but does not know which new notes to offer."));
        }
        let curriculum = workspace.refresh().await.ok().filter(|_| is_new);
        let first = curriculum.and_then(|curriculum| {
            let is_ready = |at| TopicState::of(&curriculum, at, workspace.today()) == TopicState::Ready;
            order
                .iter()
                .map(|&note| &proposal.survey.paths[note])
                .find(|path| curriculum.at(path).is_some_and(is_ready))
        });
        Ok(StartedCourse { name: proposal.course.name.clone(), first: first.cloned(), receipt })
    }
}

async fn plan_joining(
    workspace: &Workspace,
    plan: &Planner<'_>,
    proposal: &Proposal,
    order: &[usize],
    accepted: &[usize],
) -> Result<()> {
    let (curriculum, Proposal { course, survey, .. }) = (workspace.refresh_quietly().await?, proposal);
    let (topics, track) = (curriculum.topics(), fold(&course.name));
    let known: Vec<_> =
        survey.paths.iter().map(|path| curriculum.at(path).map(|at| topics[at].id.clone())).collect();
    let (mut ids, mut mint) = (known.clone(), workspace.mint());
    order.iter().for_each(|&note| _ = ids[note].get_or_insert_with(|| mint.topic()));
    let changed = |note: usize| {
        let problem = Problem::conflict(Code::NoteChanged, "It has changed since the course was proposed.");
        problem.at(&survey.paths[note]).hint("Go back, and continue again.")
    };
    let mut gains = vec![Vec::new(); ids.len()];
    for need in proposal.accepted(accepted) {
        gains[need.note].push(ids[need.needs].as_ref().ok_or_else(|| changed(need.needs))?);
    }
    let places = topics.iter().flat_map(|topic| &topic.tracks).filter(|place| fold(&place.track) == track);
    let last = places.filter_map(|place| place.position).max().unwrap_or(0);
    let difficulty = workspace.settings().default_difficulty;

    let join = |place: usize, file: OpenNote| {
        let (number, note) = (order[place], file.parse()?);
        let mut changes = match (TopicId::of(&note)?, &ids[number]) {
            (own, _) if own != known[number] => return Err(changed(number)),
            (None, Some(id)) => first_properties(&note, id, &survey.titles[number], difficulty),
            _ => Vec::new(),
        };
        add_prerequisites(&note, &gains[number], &mut changes);
        Placement::choose(&note, &course.name, last.saturating_add(place as u32 + 1), &mut changes);
        file.edit(&note, note.edit(changes)?)
    };
    let files: Vec<_> = order.iter().map(|&note| workspace.file_at(&survey.paths[note])).collect();
    let mut failure = None;
    plan.open_each(&files, Phase::Preparing, |place, file| {
        if let Err(problem) = file.and_then(|file| join(place, file)) {
            failure.get_or_insert(problem.at(&files[place].path));
        }
    })
    .await?;
    failure.map_or(Ok(()), Err)
}
