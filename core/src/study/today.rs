//! The report of what to study today.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::queue::{Done, Queue};
use super::rows::{Rows, TodayRow};
use super::{Scope, TopicState, is_reviewed, wording};
use crate::calendar::Day;
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::settings::Settings;
use crate::text::{count, excerpt};
use crate::topic::{TopicId, TopicLabel};

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct TodayRequest {
    pub scope: Scope,
    /// Lifts the daily limits.
    pub all: bool,
    /// Lifts them on this day alone, for a view that may stay open overnight.
    pub all_on: Option<Day>,
    /// Topics that are not to be `next`.
    pub skip: Vec<VaultPath>,
    pub rows: RowLimits,
    /// Leaves the lists empty, for those who need only the counts or the next topic.
    pub counts_only: bool,
}

/// The most rows to give of each list. The counts are always whole.
#[derive(Debug, Clone, Copy, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct RowLimits {
    pub reviews_due: Option<usize>,
    pub ready_to_learn: Option<usize>,
    pub in_progress: Option<usize>,
    pub blocked: Option<usize>,
    pub paused: Option<usize>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Today {
    pub day: Day,
    pub summary: String,
    /// What comes after today's work, once that is done.
    pub outlook: Option<String>,
    /// Says what was skipped, once nothing else is left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    pub next: Option<TodayRow>,
    pub reviews_due: Vec<TodayRow>,
    pub ready_to_learn: Vec<TodayRow>,
    pub in_progress: Vec<TodayRow>,
    pub blocked: Vec<TodayRow>,
    pub paused: Vec<TodayRow>,
    pub counts: TodayCounts,
    pub goal: Option<GoalStanding>,
    /// Says how many topics can no longer be read, if any.
    pub warning: Option<String>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct TodayCounts {
    pub topics: usize,
    pub mastered: usize,
    pub reviews_due: usize,
    pub ready_to_learn: usize,
    pub in_progress: usize,
    pub blocked: usize,
    pub paused: usize,
    /// Due or ready, but beyond the daily limits.
    pub more_due: usize,
    pub more_ready: usize,
    /// Of today's work, what is neither done nor skipped.
    pub left: usize,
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
pub struct Situation<'a> {
    pub curriculum: &'a Curriculum,
    pub day: Day,
    pub settings: &'a Settings,
    pub done: Done,
    pub unreadable: usize,
}

impl Today {
    pub fn of(situation: &Situation, request: &TodayRequest) -> Result<Self> {
        let Situation { curriculum, day, done, unreadable, .. } = *situation;
        let TodayRequest { scope, rows: limits, .. } = request;
        let most = |limit| if request.counts_only { Some(0) } else { limit };
        let topics = curriculum.topics();
        let states = TopicState::of_all(curriculum, day);
        let members = scope.members(curriculum)?;
        let mut queue = Queue::new(curriculum, &states, &members, scope);
        if !request.all && request.all_on != Some(day) {
            queue.limit(situation.settings, done);
        }
        let those = |fits: &dyn Fn(usize) -> bool| members.iter().copied().filter(|n| fits(*n)).collect();
        let is_mastered = |number: usize| topics[number].mastery.is_mastered();
        let in_progress: Vec<_> =
            those(&|n| !states[n].is_set_aside() && is_reviewed(&topics[n].schedule) && !is_mastered(n));
        let locked: Vec<_> = those(&|number| states[number] == TopicState::Locked);
        let paused: Vec<_> = those(&|number| states[number] == TopicState::Paused);
        let kept: Vec<_> = those(&|number| states[number] != TopicState::Archived);
        let skipped: HashSet<_> = request.skip.iter().collect();
        let left: Vec<_> = queue.for_today().filter(|n| !skipped.contains(&topics[*n].path)).collect();
        let counts = TodayCounts {
            topics: kept.len(),
            mastered: kept.iter().filter(|number| is_mastered(**number)).count(),
            reviews_due: queue.due_today,
            ready_to_learn: queue.ready_today,
            in_progress: in_progress.len(),
            blocked: locked.len(),
            paused: paused.len(),
            more_due: queue.due.len() - queue.due_today,
            more_ready: queue.ready.len() - queue.ready_today,
            left: left.len(),
            done_today: done.learned + done.reviewed,
            due_elsewhere: states.iter().filter(|state| **state == TopicState::Due).count() - queue.due.len(),
            unreadable,
        };
        let rows = Rows::new(curriculum, &states, day);
        let upcoming = members.iter().filter(|n| !states[**n].is_set_aside());
        let upcoming = upcoming.filter_map(|n| topics[*n].schedule.due).filter(|due| *due > day);
        Ok(Self {
            day,
            summary: summary(&counts),
            outlook: left.is_empty().then(|| outlook(&counts, &upcoming.collect::<Vec<_>>(), day)).flatten(),
            skipped: (left.is_empty() && queue.for_today().next().is_some())
                .then(|| format!("You skipped {}.", summary(&counts))),
            next: left.first().map(|number| rows.plain(*number)),
            reviews_due: rows.each(&queue.due[..queue.due_today], most(limits.reviews_due)),
            ready_to_learn: rows.each(&queue.ready[..queue.ready_today], most(limits.ready_to_learn)),
            in_progress: rows.in_progress(&in_progress, most(limits.in_progress)),
            blocked: rows.blocked(&locked, scope, most(limits.blocked)),
            paused: rows.each(&paused, most(limits.paused)),
            goal: scope.goal.as_ref().and_then(|id| goal_standing(curriculum, id, &counts)),
            warning: (unreadable > 0)
                .then(|| format!("{} can no longer be read.", count(unreadable, "topic"))),
            counts,
        })
    }
}

fn summary(counts: &TodayCounts) -> String {
    let (reviews, new) = (count(counts.reviews_due, "review"), count(counts.ready_to_learn, "new topic"));
    match (counts.reviews_due, counts.ready_to_learn) {
        (0, 0) if counts.topics == 0 => "No topics yet".to_owned(),
        (0, 0) if counts.done_today > 0 => "Done for today".to_owned(),
        (0, 0) => "Nothing is due today".to_owned(),
        (_, 0) => reviews,
        (0, _) => new,
        _ => format!("{reviews} and {new}"),
    }
}

fn outlook(counts: &TodayCounts, upcoming: &[Day], today: Day) -> Option<String> {
    let next = upcoming.iter().min().map(|first| {
        let reviews = upcoming.iter().filter(|day| *day == first).count();
        format!("Next up: {} {}.", count(reviews, "review"), wording::when(*first, today))
    });
    let is_stuck = counts.ready_to_learn + counts.more_ready == 0 && counts.blocked > 0;
    let advice = match () {
        () if counts.topics == 0 => Some("Adopt some notes or import a roadmap to begin."),
        () if is_stuck && counts.in_progress > 0 => Some("Assess a topic in progress to unlock more."),
        () => None,
    };
    next.into_iter().chain(advice.map(str::to_owned)).reduce(|first, second| format!("{first} {second}"))
}

fn goal_standing(curriculum: &Curriculum, id: &TopicId, counts: &TodayCounts) -> Option<GoalStanding> {
    let topic = &curriculum.topics()[curriculum.with_id(id.as_str())?];
    let is_reached = topic.mastery.is_mastered();
    let message = match is_reached {
        true => format!("Goal reached: you have mastered {}. Well done!", excerpt(&topic.title)),
        false => format!("{} to go", count(counts.topics - counts.mastered, "topic")),
    };
    Some(GoalStanding { topic: topic.label(), is_reached, message })
}
