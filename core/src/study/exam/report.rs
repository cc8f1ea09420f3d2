//! Where an exam stands: what is unread, the recall to expect, and the minutes that it would take.

use serde::Serialize;
use tsify::Tsify;

use super::Exam;
use super::ahead::{Ahead, Exams};
use super::forecast::Road;
use super::plan::Pool;
use crate::base::calendar::Day;
use crate::base::problem::{Problem, Result};
use crate::base::text::{count, grouped};
use crate::base::wording;
use crate::study::CurvePoint;
use crate::study::minutes::MINUTES_A_DAY;
use crate::workspace::Workspace;

/// An exam is on track if everything will have been read, and this much is expected to be recalled.
const WANTED_RECALL: f64 = 0.9;

#[derive(Debug, Serialize, Tsify)]
pub struct ExamReport {
    #[serde(flatten)]
    pub exam: Exam,
    /// Its scope in words: `the folder Biology`.
    pub covers: String,
    pub days_left: i64,
    pub topics: usize,
    pub unseen: usize,
    /// The mean chance on the day, if the plan is followed until then.
    pub expected_recall: f64,
    pub on_track: bool,
    /// The minutes a day that would put it on track, while the other exams keep theirs.
    /// None if it is, or if a day has too few.
    pub minutes_needed: Option<u32>,
    /// The same in words: `in 12 days`, then the figures, then what to make of them.
    pub when: String,
    pub detail: String,
    pub verdict: String,
    /// The mean chance of recall from today until the day: with the plan, and with no more study.
    pub road: Vec<CurvePoint>,
    pub without_study: Vec<CurvePoint>,
    /// The day by which everything will have been read, if anything is unread now.
    pub all_read_on: Option<Day>,
    /// A name in its scope that no longer fits any topic.
    pub problem: Option<Problem>,
}

impl Exams<'_> {
    /// Of the exams that hold any of `members`, or no topic at all.
    pub async fn reports(&self, workspace: &Workspace, members: &[usize]) -> Result<Vec<ExamReport>> {
        let touches = |place: &usize| {
            self.pool.exams[*place].places.is_empty()
                || self.pool.items_of(*place).any(|item| members.binary_search(&item.topic).is_ok())
        };
        let places: Vec<_> = (0..self.ahead.len()).filter(touches).collect();
        if places.is_empty() {
            return Ok(Vec::new());
        }
        let (prospects, mut reports) = (self.prospects(workspace).await?, Vec::new());
        for place in places {
            reports.push(prospects.report(place).await?);
        }
        Ok(reports)
    }

    pub(super) async fn prospects<'a>(&'a self, workspace: &'a Workspace) -> Result<Prospects<'a>> {
        let mut prospects = Prospects {
            exams: self,
            workspace,
            sample: self.pool.sample(),
            roads: Vec::new(),
            wanted: Vec::new(),
        };
        prospects.roads = prospects.forecast(None, prospects.last_day()).await?;
        for (place, Ahead { exam, .. }) in self.ahead.iter().enumerate() {
            let mut wanted = WANTED_RECALL;
            if prospects.can_be_helped(place) && !prospects.roads[place].reaches(wanted) {
                let unhurried = prospects.forecast(Some((place, u32::MAX)), exam.on).await?;
                wanted = wanted.min(unhurried[place].recall() - 0.01);
            }
            prospects.wanted.push(wanted);
        }
        Ok(prospects)
    }
}

/// Where the plan leads each exam, by its place.
pub(super) struct Prospects<'a> {
    exams: &'a Exams<'a>,
    workspace: &'a Workspace,
    sample: Pool,
    roads: Vec<Road>,
    /// The recall that puts it on track. It is less than usual if no number of minutes would give that.
    wanted: Vec<f64>,
}

impl Prospects<'_> {
    /// The exams that are, or are not, on track.
    pub fn those(&self, on_track: bool) -> impl Iterator<Item = &Exam> {
        let places = 0..self.roads.len();
        places
            .filter(move |place| {
                self.can_be_helped(*place) && self.is_on_track(&self.roads, *place) == on_track
            })
            .map(|place| &self.exams.ahead[place].exam)
    }

    pub async fn report(&self, place: usize) -> Result<ExamReport> {
        let Exams { pool, memories, today, ahead, .. } = self.exams;
        let (Ahead { exam, slip }, road) = (&ahead[place], &self.roads[place]);
        let (topics, days_left) = (pool.exams[place].places.len(), exam.on.days_since(*today));
        let unseen = pool.items_of(place).filter(|item| item.memory.is_none()).count();
        let on_track = self.is_on_track(&self.roads, place);
        let minutes_needed =
            if !on_track && self.can_be_helped(place) { self.minutes_needed(place).await? } else { None };
        let read = match unseen {
            0 => format!("{} read", count(topics, "topic")),
            _ => format!("{} of {} unread", grouped(unseen), count(topics, "topic")),
        };
        let all_read = road.stages.windows(2).find(|pair| pair[1].is_all_read).filter(|_| unseen > 0);
        let fading = |day| CurvePoint::new(day, self.sample.stage(place, &memories.model, day).recall);
        let own = wording::minutes(exam.minutes.into());
        let pooled: Vec<_> =
            (0..ahead.len()).filter(|it| self.can_be_helped(*it)).map(|it| ahead[it].exam.minutes).collect();
        Ok(ExamReport {
            exam: exam.clone(),
            covers: exam.scope_in_words(),
            days_left,
            topics,
            unseen,
            expected_recall: CurvePoint::new(exam.on, road.recall()).recall,
            on_track,
            minutes_needed,
            when: match days_left {
                2.. => format!("in {}", count(days_left as usize, "day")),
                _ => wording::when(exam.on, *today),
            },
            detail: format!("{read} · expected recall ~{}", wording::percent(road.recall())),
            verdict: match (on_track, minutes_needed, road.long_day.map(wording::minutes)) {
                _ if topics == 0 => "It holds no topic to study.".to_owned(),
                _ if days_left == 0 => "Good luck!".to_owned(),
                (true, _, None) if pooled.len() > 1 => format!(
                    "On track, at the {} a day that your {} exams share.",
                    wording::minutes(pooled.iter().sum::<u32>().into()),
                    pooled.len()
                ),
                (true, _, None) => format!("On track, at {own} a day."),
                (true, _, Some(long)) => {
                    format!("On track, but long topics make some days take up to {long}.")
                }
                (false, Some(needed), _) => format!(
                    "Not on track: it would take {} a day, not {own}.{}",
                    wording::minutes(needed.into()),
                    self.also_mended(place, needed).await?
                ),
                (false, None, _) => {
                    "Not on track, even with whole days. Narrow it to fewer topics.".to_owned()
                }
            },
            road: road.stages.iter().map(|stage| CurvePoint::new(stage.day, stage.recall)).collect(),
            without_study: road.stages.iter().map(|stage| fading(stage.day)).collect(),
            all_read_on: all_read.map(|pair| pair[1].day.plus(-1)),
            problem: slip.clone(),
        })
    }

    /// `changed` gives one exam other minutes.
    async fn forecast(&self, changed: Option<(usize, u32)>, until: Day) -> Result<Vec<Road>> {
        let mut sample = self.sample.clone();
        if let Some((place, minutes)) = changed {
            sample.exams[place].minutes = minutes;
        }
        sample.forecast(self.workspace, &self.exams.memories.model, self.exams.today, until).await
    }

    async fn minutes_needed(&self, place: usize) -> Result<Option<u32>> {
        let exam = &self.exams.ahead[place].exam;
        // In steps of five minutes, from ten on.
        let choices: Vec<_> =
            (exam.minutes + 1..=MINUTES_A_DAY).filter(|it| *it < 10 || it % 5 == 0).collect();
        let (mut low, mut high) = (0, choices.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.is_on_track(&self.forecast(Some((place, choices[middle])), exam.on).await?, place) {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        Ok(choices.get(low).copied())
    }

    /// Names the other exams that these minutes put on track, so that theirs are not raised as well.
    async fn also_mended(&self, place: usize, minutes: u32) -> Result<String> {
        let is_behind = |other: &usize| {
            *other != place && self.can_be_helped(*other) && !self.is_on_track(&self.roads, *other)
        };
        let mut others: Vec<_> = (0..self.roads.len()).filter(is_behind).collect();
        if !others.is_empty() {
            let roads = self.forecast(Some((place, minutes)), self.last_day()).await?;
            others.retain(|other| self.is_on_track(&roads, *other));
        }
        let names = wording::listing(others.iter().map(|other| &*self.exams.ahead[*other].exam.name));
        Ok(if others.is_empty() { String::new() } else { format!(" That is enough for {names} too.") })
    }

    fn is_on_track(&self, roads: &[Road], place: usize) -> bool {
        roads[place].reaches(self.wanted[place])
    }

    fn can_be_helped(&self, place: usize) -> bool {
        let exam = &self.sample.exams[place];
        exam.on > self.exams.today && !exam.places.is_empty()
    }

    fn last_day(&self) -> Day {
        self.sample.exams.last().map_or(self.exams.today, |exam| exam.on)
    }
}
