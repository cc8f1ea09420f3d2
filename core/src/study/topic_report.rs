//! One topic's memory: its chance of recall, its reviews, and its forgetting curve.

use serde::Serialize;
use tsify::Tsify;

use super::exam::running_scopes;
use super::minutes::Pace;
use crate::base::calendar::{Day, Instant};
use crate::base::order::Order;
use crate::base::problem::Result;
use crate::base::wording;
use crate::index::TopicState;
use crate::index::standing::Standings;
use crate::log::{LogEntry, Reviewed};
use crate::quiz::{TopicQuestions, topic_questions};
use crate::schedule::{Memory, Model, past};
use crate::topic::{Grade, Score, Topic, TopicLabel};
use crate::workspace::Workspace;

const REVIEWS_DRAWN: usize = 30;
const POINTS_BETWEEN_REVIEWS: i64 = 24;
const LEAST_DAYS_AHEAD: i64 = 7;

#[derive(Debug, Serialize, Tsify)]
pub struct TopicReport {
    #[serde(flatten)]
    pub topic: TopicLabel,
    pub day: Day,
    pub state: TopicState,
    pub mastery: Score,
    pub due_at: Option<Day>,
    /// These three are estimates, and none until the topic is started. The chance of recall is today's,
    /// and none on the day of a failure.
    pub recall: Option<f64>,
    /// The days after a review until the chance of recall has fallen to 0.9.
    pub stability_days: Option<f64>,
    /// From 1 to 10.
    pub memory_difficulty: Option<f64>,
    /// For its first reading, or else its next review.
    pub minutes: f64,
    pub is_slipping: bool,
    pub summary: String,
    /// Sentences on its stability, its next review and its mastery.
    pub details: Vec<String>,
    /// The oldest first.
    pub reviews: Vec<ReviewRow>,
    /// Until some time after the next review, if that were left out. A day with a review has two points.
    pub curve: Vec<CurvePoint>,
    /// None if its note asks nothing.
    pub questions: Option<TopicQuestions>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ReviewRow {
    pub day: Day,
    pub at: Instant,
    pub grade: Grade,
    pub is_pass: bool,
    pub name: &'static str,
    /// None for an early pass.
    pub interval_days: Option<u32>,
    pub detail: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CurvePoint {
    pub day: Day,
    pub recall: f64,
}

impl CurvePoint {
    pub(super) fn new(day: Day, recall: f64) -> Self {
        Self { day, recall: (recall * 10_000.0).round() / 10_000.0 }
    }
}

pub async fn topic_report(workspace: &Workspace, typed: &str) -> Result<TopicReport> {
    let curriculum = workspace.refresh().await?;
    let number = workspace.resolve_topic(&curriculum, typed).await?;
    let (topic, today) = (&curriculum.topics()[number], workspace.today());
    let (memories, log) = (workspace.memories().await?, workspace.log().await?);
    let (memory, recall) = (memories.of(topic), memories.recall(topic));
    let entries = log.of_all(curriculum.logged_ids(&topic.id));
    let reviews: Vec<_> = entries
        .into_iter()
        .filter_map(LogEntry::as_review)
        .filter(|review| !review.day.is_yet_to_come(today))
        .collect();
    let (minutes, is_slipping) =
        (Pace::of(&curriculum, &memories).minutes_for(topic), memories.is_slipping(topic));
    let to_tenths = |number: f32| (f64::from(number) * 10.0).round() / 10.0;
    Ok(TopicReport {
        topic: topic.label(),
        day: today,
        state: Standings::new(&curriculum, today, &running_scopes(workspace).await).state(number),
        mastery: topic.mastery,
        due_at: topic.due(today),
        recall,
        stability_days: memory.map(|memory| to_tenths(memory.stability)),
        memory_difficulty: memory.map(|memory| to_tenths(memory.difficulty)),
        minutes,
        is_slipping,
        summary: match recall {
            Some(chance) => {
                format!("Your chance of recalling it today is about {}", wording::percent(chance))
            }
            None if memory.is_some() => {
                "It was failed today, so there is no estimate until tomorrow".to_owned()
            }
            None => "Not started yet".to_owned(),
        },
        details: details(topic, memory, minutes, is_slipping, today),
        curve: memory.map(|last| curve(&memories.model, &reviews, last, topic, today)).unwrap_or_default(),
        reviews: reviews.iter().map(ReviewRow::of).collect(),
        questions: topic_questions(workspace, &topic.path).await?,
    })
}

impl ReviewRow {
    fn of(&Reviewed { day, at, grade, was_new, interval_days, .. }: &Reviewed) -> Self {
        let detail = match (was_new, interval_days.map(|days| wording::span(days.into()))) {
            (true, Some(span)) => format!("first reading, next in {span}"),
            (false, Some(span)) => format!("next in {span}"),
            (_, None) => "ahead of its day".to_owned(),
        };
        Self { day, at, grade, is_pass: grade.is_pass(), name: grade.words(was_new).0, interval_days, detail }
    }
}

fn details(
    topic: &Topic,
    memory: Option<Memory>,
    minutes: f64,
    is_slipping: bool,
    today: Day,
) -> Vec<String> {
    let minutes = wording::minutes(minutes);
    let Some(memory) = memory else { return vec![format!("Reading it takes about {minutes}.")] };
    let lasts = match memory.stability.round() as i64 {
        0 => "less than a day".to_owned(),
        days => format!("about {}", wording::span(days)),
    };
    let next = match topic.due(today).map(|due| (due, today.days_since(due))) {
        Some((_, late @ 1..)) => format!("Its review is {} overdue", wording::span(late)),
        Some((due, _)) => format!("Next review {}", wording::when(due, today)),
        None => "Next review now".to_owned(),
    };
    let mastery = match topic.mastery {
        mastery if is_slipping => {
            format!("It is slipping: mastered at {}, but it keeps being failed.", mastery.in_words())
        }
        mastery if mastery.is_mastered() => format!("Mastered, at {}.", mastery.in_words()),
        mastery if topic.is_assessed() => format!("Mastery {}.", mastery.of_needed()),
        _ => "Not assessed yet.".to_owned(),
    };
    vec![
        format!("Stability: it stays above 90% for {lasts} after its last review."),
        format!("{next}, about {minutes}."),
        mastery,
    ]
}

/// `last` is the memory as it is now, which may rest on more than the logged `reviews`.
fn curve(model: &Model, reviews: &[Reviewed], last: Memory, topic: &Topic, today: Day) -> Vec<CurvePoint> {
    let (mut memories, mut memory) = (Vec::<Memory>::new(), None);
    for review in reviews {
        memory = past::step(model, memory, *review);
        memories.pop_if(|earlier| earlier.day >= review.day);
        memories.extend(memory);
    }
    memories.retain(|earlier| earlier.day < last.day);
    memories.push(last);
    let drawn = &memories[memories.len().saturating_sub(REVIEWS_DRAWN)..];
    let next = topic.due(today).unwrap_or(today).max(today);
    let end = next.plus((next.days_since(drawn[0].day) / 4).max(LEAST_DAYS_AHEAD));
    let mut points = Vec::new();
    for (memory, until) in drawn.iter().zip(drawn[1..].iter().map(|later| later.day).chain([end])) {
        let span = until.days_since(memory.day);
        // Closer at the start, where the curve bends.
        let offset = |step: i64| span * step * step / POINTS_BETWEEN_REVIEWS.pow(2);
        let mut days: Vec<_> =
            (0..=POINTS_BETWEEN_REVIEWS).map(|step| memory.day.plus(offset(step))).collect();
        days.extend((memory.day..until).contains(&today).then_some(today));
        days.order();
        days.dedup();
        points.extend(days.into_iter().map(|day| CurvePoint::new(day, model.recall(*memory, day))));
    }
    points
}
