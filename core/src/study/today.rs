//! The report of what to study today.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::behind::warn_of_lost_study;
use super::exam::{ExamReport, ExamWork, Exams};
use super::minutes::{Pace, parse_minutes};
use super::outlook::{next_up, summary, way_on, work};
use super::queue::{Queue, StudiedToday, Task, reviews_and_new};
use super::rows::{Rows, TodayRow};
use super::stall::Stall;
use super::time_box::TimeBox;
use super::upkeep::congratulation;
use crate::base::calendar::Day;
use crate::base::path::VaultPath;
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, grouped};
use crate::base::wording;
use crate::index::{Curriculum, Scope, TopicState};
use crate::topic::{Status, TopicId, TopicLabel};
use crate::vault::{Pacer, Phase};
use crate::workspace::{Memories, Settings, Workspace};

const TOPICS_WORTH_PLACING: usize = 10;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct TodayRequest {
    pub scope: Scope,
    /// Lifts the daily limits.
    pub all: bool,
    /// Lifts them on this day alone, for a view that may stay open overnight.
    pub all_on: Option<Day>,
    /// Fits the day into these minutes, as they were typed.
    pub minutes: Option<String>,
    /// Goes on within the minutes of an earlier request.
    pub time_box: Option<TimeBox>,
    /// Topics whose assessment is not to be asked for.
    pub declined: Vec<VaultPath>,
    /// Topics that are not to be `next`.
    pub skip: Vec<VaultPath>,
    pub rows: RowLimits,
    /// Leaves the lists empty, for those who need only the counts or the next topic.
    pub counts_only: bool,
    /// Gives the exams even with `counts_only`.
    pub with_exams: bool,
}

/// The most rows to give of each list. The counts are always whole.
#[derive(Debug, Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RowLimits {
    pub reviews_due: Option<usize>,
    pub ready_to_learn: Option<usize>,
    pub slipping: Option<usize>,
    pub in_progress: Option<usize>,
    pub blocked: Option<usize>,
    pub paused: Option<usize>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Today {
    pub day: Day,
    pub summary: String,
    /// How long the work that is left will take, as a number and in words.
    pub minutes: f64,
    pub length: Option<String>,
    pub time_box: Option<TimeBox>,
    /// Says what does not fit the time box.
    pub waits: Option<String>,
    /// What comes after today's work, once that is done.
    pub outlook: Option<String>,
    /// Says what was skipped, once nothing else is left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    pub next: Option<TodayRow>,
    pub reviews_due: Vec<TodayRow>,
    pub ready_to_learn: Vec<TodayRow>,
    /// Mastered, but they keep being failed.
    pub slipping: Vec<TodayRow>,
    pub in_progress: Vec<TodayRow>,
    pub blocked: Vec<TodayRow>,
    pub paused: Vec<TodayRow>,
    pub counts: TodayCounts,
    /// There are many topics and none has been begun, so finding one's level may save work.
    pub offer_placement: bool,
    pub goal: Option<GoalStanding>,
    pub stalled: Option<Stall>,
    /// Those that are today or ahead, and touch the scope. The nearest comes first.
    pub exams: Vec<ExamReport>,
    /// Exams that cannot be read.
    pub problems: Vec<Problem>,
    /// Says how many topics can no longer be read, and how many lack study that the log has.
    pub warning: Option<String>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct TodayCounts {
    pub topics: usize,
    pub mastered: usize,
    pub reviews_due: usize,
    pub ready_to_learn: usize,
    pub slipping: usize,
    pub in_progress: usize,
    pub blocked: usize,
    pub paused: usize,
    /// In no list, and not among `topics`.
    pub archived: usize,
    /// Due or ready, but beyond the daily limits or the minutes that there are.
    pub more_due: usize,
    pub more_ready: usize,
    /// Of today's work, what is neither done nor skipped.
    pub left: usize,
    /// Within the scope.
    pub done_today: usize,
    /// Due, but outside the scope.
    pub due_elsewhere: usize,
    pub unreadable: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct GoalStanding {
    pub topic: TopicLabel,
    pub is_reached: bool,
    pub message: String,
}

/// All that the report is made from.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub curriculum: &'a Curriculum,
    pub day: Day,
    pub settings: &'a Settings,
    pub memories: &'a Memories,
    pub pace: Pace,
    pub exams: &'a ExamWork,
    pub unreadable: usize,
}

/// Reads no note that has not changed.
pub async fn today(workspace: &Workspace, request: &TodayRequest) -> Result<Today> {
    let curriculum = workspace.refresh().await?;
    workspace.gather(&request.scope).await?;
    let members = request.scope.members(&curriculum)?;
    let memories = workspace.memories().await?;
    let exams = Exams::ahead(workspace, &curriculum, &memories).await?;
    let work = exams.work(workspace).await?;
    curriculum.namesakes(workspace.pacer()).await;
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let situation = Situation {
        curriculum: &curriculum,
        day: workspace.today(),
        settings: &workspace.settings(),
        memories: &memories,
        pace: Pace::of(&curriculum, &memories),
        exams: &work,
        unreadable: workspace.index().broken().count(),
    };
    let mut today = Today::of(&situation, request, &members, workspace.pacer()).await?;
    today.warning = warn_of_lost_study(workspace, &memories, today.warning.take()).await?;
    if request.with_exams || !request.counts_only {
        today.exams = exams.reports(workspace, &members).await?;
        today.problems = exams.unreadable;
    }
    Ok(today)
}

impl Today {
    async fn of(
        situation: &Situation<'_>,
        request: &TodayRequest,
        members: &[usize],
        pacer: Pacer<'_>,
    ) -> Result<Self> {
        let Situation { curriculum, day, settings, memories, exams, unreadable, .. } = *situation;
        let TodayRequest { scope, rows: limits, .. } = request;
        let most = |limit| if request.counts_only { Some(0) } else { limit };
        let topics = curriculum.topics();
        let mut states = TopicState::of_all(curriculum, day);
        exams.unlock(&mut states);
        pacer.after(topics.len()).await;
        let mut queue = Queue::new(situation, &states, members, scope);
        if request.all || request.all_on == Some(day) {
            queue.lift_limits();
        }
        let (time_box, left_out) = fit_into_minutes(&mut queue, situation, request)?;
        pacer.after(topics.len()).await;
        let those = |fits: &dyn Fn(usize) -> bool| members.iter().copied().filter(|n| fits(*n)).collect();
        let is_mastered = |number: usize| topics[number].mastery.is_mastered();
        let in_progress: Vec<_> =
            those(&|n| !states[n].is_set_aside() && topics[n].schedule.is_reviewed() && !is_mastered(n));
        let slipping: Vec<_> = those(&|n| !states[n].is_set_aside() && memories.is_slipping(&topics[n]));
        let locked: Vec<_> = those(&|number| states[number] == TopicState::Locked);
        let paused: Vec<_> = those(&|number| states[number] == TopicState::Paused);
        let kept: Vec<_> = those(&|number| states[number] != TopicState::Archived);
        pacer.after(topics.len()).await;
        let skipped: HashSet<_> = request.skip.iter().collect();
        let left: Vec<_> =
            queue.today.iter().filter(|it| !skipped.contains(&topics[it.topic].path)).collect();
        let done = StudiedToday::among(members.iter().map(|number| &*topics[*number]), memories);
        let for_exams = members.iter().filter(|number| exams.covering(**number).is_some());
        let early = StudiedToday::among(for_exams.map(|number| &*topics[*number]), memories).early;
        let is_due = |number: &usize| states[*number] == TopicState::Due;
        let ((reviews_due, ready_to_learn), (more_due, more_ready)) =
            (reviews_and_new(&queue.today), reviews_and_new(&queue.waiting));
        let counts = TodayCounts {
            topics: kept.len(),
            mastered: kept.iter().filter(|number| is_mastered(**number)).count(),
            reviews_due,
            ready_to_learn,
            slipping: slipping.len(),
            in_progress: in_progress.len(),
            blocked: locked.len(),
            paused: paused.len(),
            archived: members.len() - kept.len(),
            more_due,
            more_ready,
            left: left.len(),
            done_today: done.learned + done.reviewed + early,
            due_elsewhere: (0..topics.len()).filter(is_due).count()
                - members.iter().copied().filter(is_due).count(),
            unreadable,
        };
        pacer.after(topics.len()).await;
        let rows = Rows::new(situation, &states);
        let stalled = Stall::find(curriculum, &states, members, &request.declined);
        pacer.after(topics.len()).await;
        let outlook = || {
            let active = members.iter().filter(|number| !states[**number].is_set_aside());
            let upcoming = active.filter_map(|number| topics[*number].due(day)).filter(|due| *due > day);
            let upcoming: Vec<_> = upcoming.chain(std::iter::repeat_n(day.plus(1), more_due)).collect();
            let next = exams.outlook(members, day).or_else(|| next_up(&upcoming, &counts, settings, day));
            let is_stuck = ready_to_learn + more_ready == 0;
            let advice = match (counts.topics, &stalled) {
                (0, _) if counts.archived > 0 => Some("Resume a topic or its folder to study it.".to_owned()),
                (0, _) if scope.selected.is_some() => Some(wording::NONE_SELECTED.to_owned()),
                (0, _) => Some("Adopt some notes or import a roadmap to begin.".to_owned()),
                (_, Some(stall)) => Some(stall.message.clone()),
                (_, None) => rows.blocked(&locked, scope, Some(is_stuck.into())).first().map(way_on),
            };
            let next = next.filter(|_| left_out.is_empty());
            next.into_iter().chain(advice).reduce(|first, second| format!("{first} {second}"))
        };
        let listed =
            |is_new| queue.today.iter().filter(move |task| task.is_new == is_new).map(|task| task.topic);
        let minutes = left.iter().fold(0.0, |sum, task| sum + task.minutes);
        Ok(Self {
            day,
            summary: match time_box {
                Some(time_box) if queue.today.is_empty() && !left_out.is_empty() => {
                    format!("Nothing else fits in {}", wording::minutes(time_box.minutes.into()))
                }
                _ => summary(&counts),
            },
            minutes: (minutes * 10.0).round() / 10.0,
            length: (!left.is_empty()).then(|| format!("About {}", wording::minutes(minutes))),
            time_box,
            waits: (!left_out.is_empty()).then(|| waits(&left_out, queue.waiting.len() - left_out.len())),
            outlook: left.is_empty().then(outlook).flatten(),
            skipped: (left.is_empty() && !queue.today.is_empty())
                .then(|| format!("You skipped {}.", summary(&counts))),
            next: left.first().map(|task| rows.plain(task.topic)),
            reviews_due: rows.each(listed(false), most(limits.reviews_due)),
            ready_to_learn: rows.each(listed(true), most(limits.ready_to_learn)),
            slipping: rows.slipping(&slipping, most(limits.slipping)),
            in_progress: rows.in_progress(&in_progress, most(limits.in_progress)),
            blocked: rows.blocked(&locked, scope, most(limits.blocked)),
            paused: rows.each(paused.iter().copied(), most(limits.paused)),
            goal: scope.goal.as_ref().and_then(|id| goal_standing(curriculum, id, &counts)),
            warning: (unreadable > 0)
                .then(|| format!("{} can no longer be read.", count(unreadable, "topic"))),
            stalled,
            offer_placement: kept.len() >= TOPICS_WORTH_PLACING
                && !kept.iter().any(|n| topics[*n].is_studied()),
            exams: Vec::new(),
            problems: Vec::new(),
            counts,
        })
    }
}

/// Gives the time box that holds, if any, and what it has left out.
fn fit_into_minutes(
    queue: &mut Queue,
    situation: &Situation,
    request: &TodayRequest,
) -> Result<(Option<TimeBox>, Vec<Task>)> {
    let Situation { curriculum, memories, day, .. } = *situation;
    let done = || StudiedToday::among(curriculum.topics().iter().map(AsRef::as_ref), memories).effort;
    let time_box = match &request.minutes {
        Some(typed) => Some(TimeBox { minutes: parse_minutes(typed)?, day, before: done() }),
        None => request.time_box.filter(|time_box| time_box.day == day),
    };
    Ok((time_box, time_box.map(|time_box| time_box.fill(queue, situation, done())).unwrap_or_default()))
}

/// `beyond` more were not part of the day, whatever its minutes.
fn waits(tasks: &[Task], beyond: usize) -> String {
    let ((reviews, new), minutes) = (reviews_and_new(tasks), tasks.iter().map(|task| task.minutes).sum());
    let verb = if tasks.len() == 1 { "waits" } else { "wait" };
    let rest = match beyond {
        0 => String::new(),
        1 => " Another is beyond today's plan.".to_owned(),
        _ => format!(" Another {} are beyond today's plan.", grouped(beyond)),
    };
    format!("{} {verb}, about {}.{rest}", work(reviews, new), wording::minutes(minutes))
}

fn goal_standing(curriculum: &Curriculum, id: &TopicId, counts: &TodayCounts) -> Option<GoalStanding> {
    let topic = &curriculum.topics()[curriculum.with_id(id.as_str())?];
    let is_reached = topic.mastery.is_mastered();
    let message = match is_reached {
        true => congratulation(topic),
        false if topic.status == Status::Archived => "skipped".to_owned(),
        false => format!("{} to go", count(counts.topics - counts.mastered, "topic")),
    };
    Some(GoalStanding { topic: topic.label(), is_reached, message })
}
