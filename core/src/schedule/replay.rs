//! Which of the log's entries a note lacks, and what it would say with them.
//!
//! A note holds only its last review and its last assessment. It lacks those that came after them.

use super::{FirstDays, Review};
use crate::base::calendar::Day;
use crate::base::text::count;
use crate::log::{Event, LogEntry};
use crate::note::yaml::Value;
use crate::topic::{Grade, Pillar, Pillars, Schedule, Score, Topic, keys};

/// How far postponing moves a review.
pub const POSTPONED_DAYS: i64 = 7;

#[derive(Clone, Copy)]
struct Graded {
    review: Review,
    interval_days: u32,
    was_new: bool,
}

#[derive(Clone, Copy)]
struct Assessed {
    day: Day,
    scores: [Option<Score>; 4],
    mastery: Score,
}

/// The oldest first.
pub struct Lacking {
    reviews: Vec<Graded>,
    assessments: Vec<Assessed>,
}

impl Lacking {
    /// `entries` are the topic's, the oldest first. None if the note has them all, or knows more.
    pub fn of<'a>(topic: &Topic, entries: impl IntoIterator<Item = &'a LogEntry>) -> Option<Self> {
        let (mut reviews, mut assessments) = (Vec::new(), Vec::new());
        for &LogEntry { day, ref event, .. } in entries {
            match *event {
                Event::Review { grade, new, interval_days: Some(days @ 1..), .. }
                    if Grade::ALL.contains(&grade) =>
                {
                    reviews.push(Graded { review: Review { grade, day }, interval_days: days, was_new: new });
                }
                Event::Assess { scores, mastery, .. } => {
                    let scores = scores.map(|score| score.map(|it| Score::clamped(it.value())));
                    assessments.push(Assessed { day, scores, mastery: Score::clamped(mastery.value()) });
                }
                _ => {}
            }
        }
        let lacking = Self {
            reviews: reviews_after(&topic.schedule, reviews),
            assessments: assessments_after(topic, assessments),
        };
        lacking.last_day().map(|_| lacking)
    }

    fn last_day(&self) -> Option<Day> {
        self.reviews.last().map(|last| last.review.day).max(self.assessments.last().map(|last| last.day))
    }

    /// `2 reviews and 1 assessment, up to 2027-01-09`.
    pub fn in_words(&self) -> String {
        let amounts = [(self.reviews.len(), "review"), (self.assessments.len(), "assessment")];
        let words: Vec<_> = amounts.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1)).collect();
        let when = if self.reviews.len() + self.assessments.len() == 1 { " of" } else { ", up to" };
        format!(
            "{}{when} {}",
            words.join(" and "),
            self.last_day().map(|day| day.to_string()).unwrap_or_default()
        )
    }

    /// The properties that `topic` has once it has caught up.
    pub fn values(&self, topic: &Topic, first_days: &mut FirstDays) -> Vec<(&'static str, Value)> {
        let mut values = Vec::new();
        if let Some(last) = self.reviews.last() {
            let mut after = self.reviews.iter().fold(topic.schedule, step);
            after.due = after.due.max(postponed_after(&topic.schedule, last.review));
            values.extend(after.values());
        }
        if let Some(last) = self.assessments.last() {
            let scores = Pillar::ALL.into_iter().filter_map(|pillar| {
                Some((pillar, self.assessments.iter().rev().find_map(|it| it.scores[pillar as usize])?))
            });
            let pillars = scores.clone().fold(topic.pillars, |all, (pillar, score)| all.with(pillar, score));
            let mastery = mastery_of(pillars, last.mastery);
            values.extend([(keys::MASTERY, mastery.into()), (keys::ASSESSED, Value::date(last.day))]);
            values.extend(scores.map(|(pillar, score)| (pillar.key(), score.into())));
            // Otherwise nothing would ever bring it up for review.
            if mastery.is_mastered() && self.reviews.is_empty() {
                values.extend(first_days.take_for(topic).map(|day| (keys::DUE, Value::date(day))));
            }
        }
        values
    }
}

/// The interval is the entry's own, since another scheduler or other settings may have chosen it.
fn step(before: Schedule, &Graded { review, interval_days, was_new }: &Graded) -> Schedule {
    // Version 0.1 gave a known topic's first pass one day, like any other's.
    let is_passed_check = !before.is_reviewed() && !was_new && interval_days > 1;
    let before = if is_passed_check { super::sm2::settled(before, 0) } else { before };
    Schedule {
        interval_days,
        due: Some(review.day.plus(interval_days.into())),
        ..super::after(before, [review])
    }
}

fn reviews_after(note: &Schedule, mut reviews: Vec<Graded>) -> Vec<Graded> {
    let Some(day) = note.last_reviewed else {
        // Without its day, nothing tells which review the note holds. With no grade either, as in a schedule
        // of the Spaced Repetition plugin, it holds none from after its interval began.
        let begun = note
            .due
            .filter(|_| note.last_quality.is_none())
            .map(|due| due.plus(-i64::from(note.interval_days)));
        reviews.retain(|it| !note.is_reviewed() || begun.is_some_and(|begun| it.review.day > begun));
        return reviews;
    };
    let is_held = |it: &Graded| {
        (it.review.day, Some(it.review.grade.number()), it.interval_days)
            == (day, note.last_quality, note.interval_days)
    };
    let Some(last_alike) = reviews.iter().rposition(is_held) else {
        // The note's review has not reached this log, so it may be the last of its day.
        reviews.retain(|it| it.review.day > day);
        return reviews;
    };
    // Of like failures on one day, only the ease tells how many the note has seen. Like passes are one
    // review that was given on two devices.
    let (mut replayed, mut held) = (Schedule::FRESH, last_alike);
    if reviews[..last_alike].iter().any(|it| is_held(it) && !it.review.grade.is_pass()) {
        for (place, review) in reviews.iter().enumerate() {
            replayed = step(replayed, review);
            if is_held(review) && (replayed.ease, replayed.lapses) == (note.ease, note.lapses) {
                held = place;
            }
        }
    }
    reviews.split_off(held + 1)
}

fn assessments_after(topic: &Topic, mut assessments: Vec<Assessed>) -> Vec<Assessed> {
    let is_held = |it: &Assessed| {
        let agrees = |pillar: Pillar| {
            it.scores[pillar as usize].is_none_or(|it| topic.pillars.get(pillar) == Some(it))
        };
        let is_of_then = topic.assessed.map_or(topic.mastery == it.mastery, |day| day == it.day);
        is_of_then && Pillar::ALL.into_iter().all(agrees)
    };
    match assessments.iter().rposition(is_held) {
        Some(held) => assessments.split_off(held + 1),
        None => assessments.into_iter().filter(|it| Some(it.day) > topic.assessed).collect(),
    }
}

/// The day to which the note was postponed, unless `review` was a failure or surely came later.
fn postponed_after(note: &Schedule, review: Review) -> Option<Day> {
    let unmoved = note.last_reviewed?.plus(note.interval_days.into());
    note.due.filter(|due| *due > unmoved && review.grade.is_pass() && review.day.plus(POSTPONED_DAYS) < *due)
}

/// `logged` may count pillars that the note does not hold, such as one under which the learner wrote words.
fn mastery_of(pillars: Pillars, logged: Score) -> Score {
    let is_whole = Pillar::ALL.into_iter().all(|pillar| pillars.get(pillar).is_some());
    if is_whole || pillars.mastery() > logged { pillars.mastery() } else { logged }
}
