//! Grading a topic.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assessment::Assessment;
use super::exam;
use super::named::told_apart;
use super::stall::Stall;
use super::stuck::Diagnosis;
use crate::base::calendar::Day;
use crate::base::id::OperationId;
use crate::base::problem::Result;
use crate::base::text::excerpt;
use crate::base::wording;
use crate::log::Event;
use crate::note::{Change, Note};
use crate::schedule::Review;
use crate::topic::{Grade, Schedule, Score, Status, TopicLabel, keys};
use crate::workspace::{Planned, Planner, Receipt, Workspace};
use crate::write::OperationKind;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
pub struct ReviewRequest {
    pub topic: String,
    /// As it was typed.
    pub grade: String,
    /// Lets a pass count ahead of the due day.
    #[serde(default)]
    pub force: bool,
    /// Agrees to replace values of the learner's own.
    #[serde(default)]
    pub replace: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ReviewReceipt {
    #[serde(flatten)]
    pub receipt: Receipt,
    pub topic: TopicLabel,
    pub grade: Grade,
    /// False for an early pass, which leaves the schedule alone.
    pub counted: bool,
    /// The review's id in the log, which is also `operation`.
    pub logged_as: OperationId,
    pub interval_days: u32,
    pub due_at: Option<Day>,
    /// It went well, and the topic is not mastered yet.
    pub offer_assessment: bool,
    /// The exam that an early pass counts toward.
    pub counts_toward: Option<String>,
    /// Set after a hard pass, if the course cannot go on until the topic is assessed.
    pub stalled: Option<Stall>,
    /// Empty, unless this was a repeated failure or a failed first check.
    #[serde(flatten)]
    pub stuck: Diagnosis,
}

pub async fn review(workspace: &Workspace, request: &ReviewRequest) -> Result<ReviewReceipt> {
    let (grade, today) = (Grade::parse(&request.grade)?, workspace.today());
    let planner = async |plan: &Planner| {
        plan.may_replace_own_values(request.replace);
        let file = plan.open_for_study(&request.topic).await?;
        let open = file.as_topic()?;
        let scheduler = workspace.scheduler(&open.topic).await?;
        let after = scheduler.after_review(&open.topic, Review { grade, day: today }, request.force);
        let mastery = after.and(missing_mastery(&open.note));
        open.change(after.iter().flat_map(|after| changes(after, mastery)))?;
        let (topic, interval_days) = (open.topic, after.map(|after| after.interval_days));
        let before = if topic.is_new() { None } else { workspace.memories().await?.unlogged(&topic) };
        plan.log(Event::Review {
            topic: topic.id.clone(),
            grade,
            new: topic.is_new(),
            interval_days,
            before,
        });
        Ok(Planned {
            label: format!("Review {}", excerpt(&topic.title)),
            found: (topic, after, mastery, file.catching_up()),
        })
    };
    let (done, (topic, after, mastery, caught_up)) = workspace.change(OperationKind::Review, planner).await?;
    let schedule = after.unwrap_or(topic.schedule);
    let title = told_apart(workspace, &topic).await;
    let name = grade.words(false).0.to_lowercase();
    let next = wording::when(schedule.due.unwrap_or(today), today);
    let scored = mastery.map(|it| format!(" Its scores give a mastery of {}.", it.in_words()));
    let is_mastered = mastery.unwrap_or(topic.mastery).is_mastered();
    let may_stall = grade.is_pass() && !grade.is_good() && !is_mastered;
    // The grade is saved, so nothing here may fail it.
    let curriculum = if after.is_none() || may_stall { workspace.refresh_quietly().await.ok() } else { None };
    let exam = if curriculum.is_some() { exam::covering(workspace, &topic.path).await } else { None };
    let stalled = curriculum
        .filter(|_| may_stall && exam.is_none())
        .and_then(|it| Stall::behind(&it, &topic.path, today));
    let stuck = match grade.is_pass() {
        true => Diagnosis::default(),
        false => Diagnosis::after_failure(workspace, &topic).await.unwrap_or_default(),
    };
    let counts_toward = exam.filter(|_| after.is_none());
    let set_aside = |word| format!("{title}: {name}. It is {word}, so its reviews wait until you resume it.");
    let message = match (after, &counts_toward) {
        (Some(_), _) if topic.status == Status::Paused => set_aside("paused"),
        (Some(_), _) if topic.status == Status::Archived => set_aside("skipped"),
        (Some(_), _) => format!("{title}: {name}. Next review {next}."),
        (None, Some(exam)) => format!("{title}: {name}. It counts toward {}.", excerpt(exam)),
        (None, None) => format!("{title} was not due yet, so its next review is still {next}."),
    };
    Ok(ReviewReceipt {
        logged_as: done.id.clone(),
        receipt: done.receipt(message + &scored.unwrap_or_default() + &caught_up),
        topic: topic.label(),
        grade,
        counted: after.is_some(),
        interval_days: schedule.interval_days,
        due_at: schedule.due,
        offer_assessment: grade.is_good() && !is_mastered,
        counts_toward,
        stalled,
        stuck,
    })
}

/// What scores that were typed into the note come to, if it has no mastery yet, or the 0 of its adoption.
/// Any other mastery may be the learner's own judgement, so only an assessment changes it.
fn missing_mastery(note: &Note) -> Option<Score> {
    let is_missing = note.value(keys::MASTERY).is_none_or(|stored| stored.number() == Some(0.0));
    Some(Assessment::new(note, Vec::new()).mastery).filter(|mastery| is_missing && mastery.value() > 0.0)
}

fn changes(schedule: &Schedule, mastery: Option<Score>) -> impl Iterator<Item = (&'static str, Change)> {
    let values = schedule.values().into_iter().chain(mastery.map(|score| (keys::MASTERY, score.into())));
    values.map(|(key, value)| (key, Change::Set(value)))
}
