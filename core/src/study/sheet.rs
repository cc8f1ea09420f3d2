//! What a review shows: cues, the note, and the grades with what each would do.

use serde::Serialize;
use tsify::Tsify;

use super::exam;
use crate::base::calendar::Day;
use crate::base::problem::Result;
use crate::base::text::{excerpt, fold};
use crate::base::wording;
use crate::note::questions::{Cue, cues};
use crate::note::{Note, markdown};
use crate::roadmap::STUB_TEXT;
use crate::schedule::{Review, Scheduler};
use crate::topic::{Grade, Topic, TopicLabel, keys, own_values};
use crate::workspace::{Workspace, topic_in};

/// More would stall the page that renders it.
const SHOWN_BYTES: usize = 100_000;

#[derive(Debug, Serialize, Tsify)]
pub struct ReviewSheet {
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
    /// Says when the next review is, if no grade would differ in that.
    pub same_interval: Option<String>,
    /// Set ahead of the due day, when a pass counts only if it is forced.
    pub early: Option<String>,
    /// Said in its place, if an exam is what the review is for.
    pub counts_toward: Option<String>,
    /// Set if a grade would replace values of the learner's own.
    pub replaces: Option<String>,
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

/// With `force`, the intervals are those of a forced review.
pub async fn review_sheet(workspace: &Workspace, typed: &str, force: bool) -> Result<ReviewSheet> {
    let path = workspace.path_of_topic(typed).await?;
    let text = workspace.read_note(&path).await?;
    let (note, topic) = topic_in(&path, &text)?;
    let mut sheet =
        ReviewSheet::of(&note, &topic, &workspace.scheduler(&topic).await?, workspace.today(), force);
    if let Some(exam) = exam::covering(workspace, &path).await {
        sheet.detail = format!("For {} · {}", excerpt(&exam), sheet.detail);
        let early = format!("A pass counts toward {}, and leaves the due day as it is.", excerpt(&exam));
        sheet.counts_toward = sheet.early.is_some().then_some(early);
    }
    Ok(sheet)
}

impl ReviewSheet {
    fn of(note: &Note, topic: &Topic, scheduler: &Scheduler, today: Day, force: bool) -> Self {
        let whole = without_title(note.body(), &topic.title);
        let body = &whole[..whole.floor_char_boundary(SHOWN_BYTES)];
        let shown = markdown::without_comments(body);
        let choice = |grade: Grade| {
            let (name, description) = grade.words(topic.is_new());
            let due = scheduler
                .after_review(topic, Review { grade, day: today }, force)
                .unwrap_or(topic.schedule)
                .due;
            let interval = wording::span(due.unwrap_or(today).days_since(today));
            GradeChoice { grade, is_pass: grade.is_pass(), name, description, interval }
        };
        let grades = Grade::ALL.map(choice);
        let is_same = grades.iter().all(|choice| choice.interval == grades[0].interval);
        let early = |due| format!("Not due until {due}. Passing now keeps that day; failing always counts.");
        Self {
            topic: topic.label(),
            is_new: topic.is_new(),
            is_stub: is_stub(&shown),
            is_set_aside: topic.status.is_set_aside(),
            detail: match topic.schedule.last_reviewed {
                Some(day) => format!("Last reviewed {}", wording::when(day, today)),
                None if topic.is_new() => format!("New topic · {}", topic.difficulty),
                None => "First review".to_owned(),
            },
            cues: cues(&shown, &topic.title),
            body: body.to_owned(),
            is_cut_short: body.len() < whole.len(),
            same_interval: is_same
                .then(|| format!("Next review in {}, whichever you choose.", grades[0].interval)),
            grades: grades.into(),
            early: scheduler.awaited_day(topic, today).map(early),
            counts_toward: None,
            replaces: own_values::under(note, keys::SCHEDULE).map(|own| own.message),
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
