//! What a review shows: cues, the note, and the grades with what each would do.

use serde::Serialize;
use tsify::Tsify;

use super::own_values::refuse_own_values;
use super::pause::is_set_aside;
use super::review::{awaited_day, is_new, schedule_after};
use super::{Grade, wording};
use crate::calendar::Day;
use crate::note::{Note, markdown};
use crate::roadmap::STUB_TEXT;
use crate::text::{excerpt, fold};
use crate::topic::{Topic, TopicLabel, keys};

const MOST_CUES: usize = 24;
/// More would stall the page that renders it.
const SHOWN_BYTES: usize = 100_000;

#[derive(Debug, Serialize, Tsify)]
pub struct Card {
    pub topic: TopicLabel,
    /// A new topic is read. Any other is recalled first.
    pub is_new: bool,
    /// The note holds nothing to study yet.
    pub is_stub: bool,
    /// Paused or archived.
    #[serde(skip)]
    pub is_set_aside: bool,
    /// One line on where the topic stands.
    pub detail: String,
    pub cues: Vec<Cue>,
    /// Markdown, without a first heading that repeats the title.
    pub body: String,
    pub is_cut_short: bool,
    pub grades: Vec<GradeChoice>,
    /// Set ahead of the due day, when a pass counts only if it is forced.
    pub early: Option<String>,
    /// Set if a grade would replace values of the learner's own.
    pub replaces: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Cue {
    /// 0 for the note's outermost headings.
    pub depth: u8,
    pub text: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct GradeChoice {
    pub grade: Grade,
    pub is_pass: bool,
    pub name: &'static str,
    pub description: &'static str,
    /// How long it would be until the next review.
    pub interval: String,
}

impl Card {
    pub fn of(note: &Note, topic: &Topic, today: Day, force: bool) -> Self {
        let whole = without_title(note.body(), &topic.title);
        let body = &whole[..whole.floor_char_boundary(SHOWN_BYTES)];
        let shown = markdown::without_comments(body);
        let choice = |grade: Grade| {
            let (name, description) = grade.words(is_new(topic));
            let due = schedule_after(topic, grade, today, force).unwrap_or(topic.schedule).due;
            let interval = wording::span(due.unwrap_or(today).days_since(today));
            GradeChoice { grade, is_pass: grade.is_pass(), name, description, interval }
        };
        let early = |due| format!("Not due until {due}. Passing now keeps that day; failing always counts.");
        Self {
            topic: topic.label(),
            is_new: is_new(topic),
            is_stub: is_stub(&shown),
            is_set_aside: is_set_aside(topic.status),
            detail: match topic.schedule.last_reviewed {
                Some(day) => format!("Last reviewed {}", wording::when(day, today)),
                None if is_new(topic) => format!("New topic · {}", topic.difficulty),
                None => "First review".to_owned(),
            },
            cues: cues(&shown),
            body: body.to_owned(),
            is_cut_short: body.len() < whole.len(),
            grades: Grade::ALL.map(choice).into(),
            early: awaited_day(topic, today).map(early),
            replaces: refuse_own_values(note, keys::SCHEDULE).err().map(|problem| problem.message),
        }
    }
}

fn without_title<'a>(body: &'a str, title: &str) -> &'a str {
    let body = body.trim_start_matches(['\r', '\n']);
    let (first, rest) = body.split_once('\n').unwrap_or((body, ""));
    let is_title = markdown::headings(first).next().is_some_and(|heading| fold(&heading.text) == fold(title));
    if is_title { rest.trim_start_matches(['\r', '\n']) } else { body }
}

/// Headings alone are an outline still to be filled.
fn is_stub(shown: &str) -> bool {
    let is_heading = |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    shown.lines().map(str::trim).all(|line| line.is_empty() || line == STUB_TEXT || is_heading(line))
}

/// Of a long outline, the deepest levels are left out first.
fn cues(shown: &str) -> Vec<Cue> {
    let mut headings: Vec<_> = markdown::headings(shown).collect();
    let top = headings.iter().map(|heading| heading.level).min().unwrap_or(1);
    for deepest in (top + 1..6).rev() {
        if headings.len() > MOST_CUES {
            headings.retain(|heading| heading.level <= deepest);
        }
    }
    let cue =
        |heading: &markdown::Heading| Cue { depth: heading.level - top, text: excerpt(&heading.text).into() };
    headings.iter().take(MOST_CUES).map(cue).collect()
}
