//! The report of how far the learner has come, and of what lies ahead.

use foldhash::{HashMap, HashMapExt, HashSet};
use serde::Serialize;
use tsify::Tsify;

use super::exam::{ExamReport, ExamWork, Exams};
use super::pillar_prompts::pillar_name;
use super::queue::{self, StudiedToday, Task};
use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{count, fold, grouped, natural_order};
use crate::index::{Curriculum, Scope, TopicState};
use crate::log::{Log, LogEntry};
use crate::quiz::{QuestionLink, weak_questions};
use crate::topic::{Pillar, Score, Status, Topic, TopicId};
use crate::vault::{Pacer, Phase};
use crate::workspace::{Memories, Workspace};

const WEEKS_BACK: i64 = 20;
const DAYS_AHEAD: i64 = 30;

#[derive(Debug, Serialize, Tsify)]
pub struct ProgressReport {
    pub day: Day,
    /// What was asked for, without a goal: that holds only what is not mastered, and would show no progress.
    pub scope: Scope,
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
    /// From today on. What is overdue is today's, and what the daily limit holds over is the next day's.
    pub load: Vec<DayCount>,
    pub load_summary: String,
    /// Those that are today or ahead, and touch the scope.
    pub exams: Vec<ExamReport>,
    /// The weakest few, the worst first.
    pub weak_questions: Vec<QuestionLink>,
}

/// Of some topics, archived ones aside.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Standing {
    pub name: String,
    pub topics: usize,
    pub mastered: usize,
    /// Reviewed or assessed, but not mastered.
    pub started: usize,
    /// Neither started nor mastered.
    pub to_come: usize,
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

pub async fn progress(workspace: &Workspace, scope: &Scope) -> Result<ProgressReport> {
    let curriculum = workspace.refresh().await?;
    let scope = Scope { goal: None, ..scope.clone() };
    workspace.gather(&scope).await?;
    let members = scope.members(&curriculum)?;
    let (log, memories) = (workspace.log().await?, workspace.memories().await?);
    let exams = Exams::ahead(workspace, &curriculum, &memories).await?;
    let (work, exams) = (exams.work(workspace).await?, exams.reports(workspace, &members).await?);
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let asked = reviews_ahead(workspace, &curriculum, &members, &memories, &work);
    let former_ids = members
        .iter()
        .flat_map(|number| curriculum.former_ids(*number).map(|id| (id, &curriculum.topics()[*number].id)))
        .collect();
    let members: Vec<_> = members.iter().map(|number| &*curriculum.topics()[*number]).collect();
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let done = reviews_done(&members, &former_ids, &log, scope == Scope::default(), workspace.pacer()).await;
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let report = ProgressReport::of(&members, &done, &asked, workspace.today());
    let besides =
        if exams.iter().any(|exam| exam.days_left > 0) { ", besides what exams add after today" } else { "" };
    let load_summary = format!("{}{besides}", report.load_summary);
    workspace.checkpoint(Phase::Preparing, 0, 0).await?;
    let weak_questions = weak_questions(workspace, &members).await?;
    Ok(ProgressReport { scope, exams, load_summary, weak_questions, ..report })
}

impl ProgressReport {
    /// `done` and `asked` have the number of reviews on each day, up to today and from today on.
    fn of(members: &[&Topic], done: &HashMap<Day, usize>, asked: &HashMap<Day, usize>, today: Day) -> Self {
        let topics: Vec<_> =
            members.iter().copied().filter(|topic| topic.status != Status::Archived).collect();
        let overall = Standing::of("All topics", &topics);
        let is_assessed = |topic: &&Topic| {
            let counts = |score: Score| score.value() > 0.0 || topic.assessed.is_some();
            Pillar::ALL.iter().any(|pillar| topic.pillars.get(*pillar).is_some_and(counts))
        };
        let assessed: Vec<_> = topics.iter().copied().filter(is_assessed).collect();
        let pillar_mean = |pillar| {
            let mean = mean(&assessed, |topic| topic.pillars.get(pillar).unwrap_or_default());
            PillarMean { pillar, name: pillar_name(pillar), mean, figure: mean.in_words() }
        };

        let days_back = (WEEKS_BACK - 1) * 7 + i64::from(today.weekday());
        let reviews_by_day = series(done, today.plus(-days_back), days_back + 1);
        let last = if done.contains_key(&today) { today } else { today.plus(-1) };
        let streak =
            (0..done.len()).take_while(|back| done.contains_key(&last.plus(-(*back as i64)))).count();
        let load = series(asked, today, DAYS_AHEAD);
        let total = |days: &[DayCount]| count(days.iter().map(|day| day.reviews).sum(), "review");
        let in_a_row =
            if streak > 1 { format!(" · {} days in a row", grouped(streak)) } else { String::new() };
        Self {
            day: today,
            scope: Scope::default(),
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
            exams: Vec::new(),
            weak_questions: Vec::new(),
        }
    }
}

impl Standing {
    fn of(name: &str, topics: &[&Topic]) -> Self {
        let mastered = topics.iter().filter(|topic| topic.mastery.is_mastered()).count();
        let touched = topics.iter().filter(|t| t.is_assessed() || t.schedule.is_reviewed()).count();
        let mastery = mean(topics, |topic| topic.mastery);
        Self {
            name: name.to_owned(),
            topics: topics.len(),
            mastered,
            started: touched - mastered,
            to_come: topics.len() - touched,
            mastery,
        }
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
    standings.order_by(|a, b| natural_order(&a.name, &b.name));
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

/// Today's number is that of Today. The limits hold over no review that is for an exam, but its minutes do.
fn reviews_ahead(
    workspace: &Workspace,
    curriculum: &Curriculum,
    members: &[usize],
    memories: &Memories,
    work: &ExamWork,
) -> HashMap<Day, usize> {
    let (topics, today) = (curriculum.topics(), workspace.today());
    let is_ordinary = |number: &usize| work.covering(*number).is_none();
    let due = |number: usize| match TopicState::of(curriculum, number, today) {
        TopicState::Due => Some(today),
        state if state.is_set_aside() => None,
        _ => topics[number].due(today).filter(|due| *due > today),
    };
    let (ordinary, covered): (Vec<usize>, Vec<usize>) = members.iter().copied().partition(is_ordinary);
    let reviews_among = |tasks: &[Task]| {
        tasks.iter().filter(|task| !task.is_new && covered.binary_search(&task.topic).is_ok()).count()
    };
    let mut asked = tally(covered.iter().copied().filter_map(due));
    asked.insert(today, reviews_among(&work.today));
    *asked.entry(today.plus(1)).or_default() += reviews_among(&work.waiting);
    let done =
        StudiedToday::among((0..topics.len()).filter(is_ordinary).map(|number| &*topics[number]), memories);
    let settings = workspace.settings();
    for (offset, reviews) in
        (0..DAYS_AHEAD).zip(queue::load(ordinary.into_iter().filter_map(due), today, &settings, done))
    {
        *asked.entry(today.plus(offset)).or_default() += reviews;
    }
    asked
}

/// A note's last review counts even if no log here has it. Topics that are gone count for the whole vault.
async fn reviews_done(
    topics: &[&Topic],
    former_ids: &HashMap<&TopicId, &TopicId>,
    log: &Log,
    is_whole_vault: bool,
    pacer: Pacer<'_>,
) -> HashMap<Day, usize> {
    let mut unlogged: HashMap<_, _> =
        topics.iter().filter_map(|topic| Some((&topic.id, topic.schedule.last_reviewed?))).collect();
    let ids: HashSet<_> = topics.iter().filter(|_| !is_whole_vault).map(|topic| &topic.id).collect();
    let (mut reviews, mut days) = (log.entries().filter_map(LogEntry::as_review).peekable(), HashMap::new());
    while reviews.peek().is_some() {
        let mut steps = 0;
        for review in reviews.by_ref().take(Pacer::STEPS).inspect(|_| steps += 1) {
            let id = former_ids.get(review.topic).copied().unwrap_or(review.topic);
            if is_whole_vault || ids.contains(id) {
                *days.entry(review.day).or_default() += 1;
            }
            if unlogged.get(id) == Some(&review.day) {
                unlogged.remove(id);
            }
        }
        pacer.after(steps).await;
    }
    unlogged.into_values().for_each(|day| *days.entry(day).or_default() += 1);
    days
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
