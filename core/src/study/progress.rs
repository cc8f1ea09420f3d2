//! The report of how far the learner has come, and of what lies ahead.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use super::log::Reviewed;
use super::questions::pillar_name;
use super::{Scope, is_reviewed, wording};
use crate::calendar::Day;
use crate::index::Curriculum;
use crate::path::VaultPath;
use crate::problem::Result;
use crate::sorting::Arrange;
use crate::text::{count, fold, grouped, natural_order};
use crate::topic::{Pillar, Score, Status, Topic};

const WEEKS_BACK: i64 = 20;
const DAYS_AHEAD: i64 = 30;

#[derive(Debug, Serialize, Tsify)]
pub struct ProgressReport {
    pub day: Day,
    pub summary: String,
    pub overall: Standing,
    pub tracks: Vec<Standing>,
    pub folders: Vec<Standing>,
    /// How many topics the means of `pillars` are taken over.
    pub assessed: usize,
    pub pillars: Vec<PillarMean>,
    /// From a Monday until today.
    pub reviews_by_day: Vec<DayCount>,
    pub reviews_summary: String,
    /// Days in a row with a review, up to today or yesterday.
    pub streak: usize,
    /// From today on, which also holds what is overdue.
    pub load: Vec<DayCount>,
    pub load_summary: String,
}

/// Of some topics, archived ones aside.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Standing {
    pub name: String,
    pub topics: usize,
    pub mastered: usize,
    /// Reviewed or assessed, but not mastered.
    pub started: usize,
    /// The mean.
    pub mastery: Score,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PillarMean {
    pub pillar: Pillar,
    pub name: &'static str,
    pub mean: Score,
    /// The mean as it is to be shown.
    pub figure: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct DayCount {
    pub day: Day,
    pub reviews: usize,
    /// From 0 to 1, against the busiest day.
    pub share: f64,
}

impl ProgressReport {
    pub fn of(curriculum: &Curriculum, scope: &Scope, log: &[Reviewed], today: Day) -> Result<Self> {
        let members: Vec<_> = scope.members(curriculum)?.iter().map(|n| &*curriculum.topics()[*n]).collect();
        let topics: Vec<_> =
            members.iter().copied().filter(|topic| topic.status != Status::Archived).collect();
        let overall = Standing::of("All topics", &topics);
        let is_assessed = |topic: &&Topic| {
            Pillar::ALL.iter().any(|p| topic.pillars.get(*p).is_some_and(|s| s.value() > 0.0))
        };
        let assessed: Vec<_> = topics.iter().copied().filter(is_assessed).collect();
        let pillar_mean = |pillar| {
            let mean = mean(&assessed, |topic| topic.pillars.get(pillar).unwrap_or_default());
            PillarMean { pillar, name: pillar_name(pillar), mean, figure: wording::score(mean) }
        };
        let done = reviews_done(&members, log, *scope == Scope::default());
        let days_back = (WEEKS_BACK - 1) * 7 + i64::from(today.weekday());
        let reviews_by_day = series(&done, today.plus(-days_back), days_back + 1);
        let last = if done.contains_key(&today) { today } else { today.plus(-1) };
        let streak =
            (0..done.len()).take_while(|back| done.contains_key(&last.plus(-(*back as i64)))).count();
        let active = topics.iter().filter(|topic| topic.status != Status::Paused);
        let due = tally(active.filter_map(|topic| Some(topic.schedule.due?.max(today))));
        let load = series(&due, today, DAYS_AHEAD);
        let total = |days: &[DayCount]| count(days.iter().map(|day| day.reviews).sum(), "review");
        let in_a_row =
            if streak > 1 { format!(" · {} days in a row", grouped(streak)) } else { String::new() };
        Ok(Self {
            day: today,
            summary: format!("{} of {} mastered", grouped(overall.mastered), count(overall.topics, "topic")),
            overall,
            tracks: by_name(topics.iter().flat_map(|t| t.tracks.iter().map(|place| (&*place.track, *t)))),
            folders: by_folder(&topics),
            assessed: assessed.len(),
            pillars: Pillar::ALL.map(pillar_mean).into(),
            reviews_summary: format!("{} in {WEEKS_BACK} weeks{in_a_row}", total(&reviews_by_day)),
            reviews_by_day,
            streak,
            load_summary: format!("{} in the next {DAYS_AHEAD} days", total(&load)),
            load,
        })
    }
}

impl Standing {
    fn of(name: &str, topics: &[&Topic]) -> Self {
        let mastered = topics.iter().filter(|topic| topic.mastery.is_mastered()).count();
        let touched = topics.iter().filter(|t| t.mastery.value() > 0.0 || is_reviewed(&t.schedule)).count();
        let mastery = mean(topics, |topic| topic.mastery);
        Self { name: name.to_owned(), topics: topics.len(), mastered, started: touched - mastered, mastery }
    }
}

fn mean(topics: &[&Topic], score: impl Fn(&Topic) -> Score) -> Score {
    let sum = topics.iter().fold(0.0, |sum, topic| sum + score(topic).value());
    Score::clamped(sum / topics.len().max(1) as f64)
}

fn by_name<'a>(named: impl Iterator<Item = (&'a str, &'a Topic)>) -> Vec<Standing> {
    let mut groups = HashMap::<_, (_, Vec<_>)>::new();
    named.for_each(|(name, topic)| groups.entry(fold(name)).or_insert((name, Vec::new())).1.push(topic));
    let mut standings: Vec<_> = groups.values().map(|(name, topics)| Standing::of(name, topics)).collect();
    standings.arrange_by(|a, b| natural_order(&a.name, &b.name));
    standings
}

/// By the folders just below the one that holds them all.
fn by_folder(topics: &[&Topic]) -> Vec<Standing> {
    let mut shared = topics.first().map_or_else(VaultPath::root, |topic| topic.path.parent());
    for topic in topics {
        while !topic.path.is_within(&shared) {
            shared = shared.parent();
        }
    }
    let top = if shared.is_root() { "Top of the vault" } else { shared.name() };
    by_name(topics.iter().map(|topic| {
        let below = topic.path.below(&shared).and_then(|below| below.split_once('/'));
        (below.map_or(top, |(folder, _)| folder), *topic)
    }))
}

/// A note's last review counts even if no log here has it. Topics that are gone count for the whole vault.
fn reviews_done(topics: &[&Topic], log: &[Reviewed], is_whole_vault: bool) -> HashMap<Day, usize> {
    let mut unlogged: HashMap<_, _> =
        topics.iter().filter_map(|topic| Some((&topic.id, topic.schedule.last_reviewed?))).collect();
    let ids: HashSet<_> = topics.iter().filter(|_| !is_whole_vault).map(|topic| &topic.id).collect();
    let mut days = Vec::new();
    for review in log.iter().filter(|review| is_whole_vault || ids.contains(&review.topic)) {
        days.push(review.day);
        if unlogged.get(&review.topic) == Some(&review.day) {
            unlogged.remove(&review.topic);
        }
    }
    tally(days.into_iter().chain(unlogged.into_values()))
}

fn tally(days: impl Iterator<Item = Day>) -> HashMap<Day, usize> {
    let mut counts = HashMap::new();
    days.for_each(|day| *counts.entry(day).or_default() += 1);
    counts
}

fn series(counts: &HashMap<Day, usize>, first: Day, length: i64) -> Vec<DayCount> {
    let days = || (0..length).map(|offset| first.plus(offset));
    let on = |day| counts.get(&day).copied().unwrap_or(0);
    let busiest = days().map(on).max().unwrap_or(0).max(1);
    days().map(|day| DayCount { day, reviews: on(day), share: on(day) as f64 / busiest as f64 }).collect()
}
