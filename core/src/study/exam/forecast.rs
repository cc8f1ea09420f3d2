//! Where the plan leads: it is followed, for all exams at once, until their days.

use std::collections::BTreeMap;

use super::plan::{Item, Pool};
use crate::base::calendar::Day;
use crate::base::problem::Result;
use crate::schedule::{Memory, Model, Review};
use crate::topic::Grade;
use crate::workspace::Workspace;

/// The exams share this many topics that are followed, but each has at least the second number.
const TOPICS_FOLLOWED: usize = 120;
const LEAST_TOPICS_FOLLOWED: usize = 40;
/// The same for the steps from one exam to the next.
const STEPS: i64 = 30;
const LEAST_STEPS: i64 = 10;
const ITEMS_PER_PAUSE: usize = 4_000;

/// One exam's way from today to its day.
#[derive(Default)]
pub struct Road {
    pub stages: Vec<Stage>,
    /// The minutes of the longest day, if long topics take any well past the minutes that there are.
    pub long_day: Option<f64>,
}

/// The morning of a day on the way.
pub struct Stage {
    pub day: Day,
    /// The mean, in which an unread topic has none.
    pub recall: f64,
    pub is_all_read: bool,
}

impl Road {
    pub fn recall(&self) -> f64 {
        self.stages.last().map_or(0.0, |end| end.recall)
    }

    pub fn reaches(&self, recall: f64) -> bool {
        self.stages.last().is_some_and(|end| end.is_all_read && end.recall >= recall)
    }
}

impl Pool {
    /// Evenly spaced topics that stand for their neighbours in the same exams.
    pub fn sample(&self) -> Self {
        let followed = (TOPICS_FOLLOWED / self.exams.len().max(1)).max(LEAST_TOPICS_FOLLOWED);
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        self.items
            .iter()
            .enumerate()
            .for_each(|(place, item)| alike.entry(&item.exams).or_default().push(place));
        let (mut items, mut moved_to) = (Vec::new(), vec![None; self.items.len()]);
        for (exams, places) in alike {
            let smallest = exams.iter().map(|exam| self.exams[*exam].places.len()).min().unwrap_or(1);
            for neighbours in places.chunks(smallest.div_ceil(followed)) {
                let middle = neighbours[neighbours.len() / 2];
                moved_to[middle] = Some(items.len());
                items.push(Item { weight: neighbours.len() as u32, ..self.items[middle].clone() });
            }
        }
        let mut exams = self.exams.clone();
        for exam in &mut exams {
            exam.places = exam.places.iter().filter_map(|place| moved_to[*place]).collect();
        }
        Self { items, exams, spent: self.spent }
    }

    /// A road for each exam, which is whole if its day is no later than `until`. Every first reading is taken
    /// to go well, and every review to go as its chance of recall says.
    pub async fn forecast(
        mut self,
        workspace: &Workspace,
        model: &Model,
        today: Day,
        until: Day,
    ) -> Result<Vec<Road>> {
        let mut roads: Vec<_> = self.exams.iter().map(|_| Road::default()).collect();
        let (mut day, mut steps_left, mut unpaused) = (today, STEPS, ITEMS_PER_PAUSE);
        loop {
            if unpaused >= ITEMS_PER_PAUSE {
                unpaused = 0;
                workspace.let_shell_paint().await?;
            }
            for (exam, road) in roads.iter_mut().enumerate().filter(|(exam, _)| self.exams[*exam].on >= day) {
                road.stages.push(self.stage(exam, model, day));
                unpaused += self.exams[exam].places.len();
            }
            let served: Vec<_> = self.served_on(day).collect();
            let Some(nearest) = served.first().filter(|_| day < until) else { return Ok(roads) };
            let days_left = self.exams[*nearest].on.days_since(day);
            let days = if day == today { 1 } else { (days_left + steps_left - 1) / steps_left };
            steps_left = (steps_left - 1).max(if days == days_left { LEAST_STEPS } else { 1 });

            let choice =
                self.choose(served.iter().map(|exam| self.turn(*exam, model, day, days)).collect(), days);
            if choice.longest > (choice.minutes * 1.25).max(choice.minutes + 5.0) {
                for exam in served {
                    roads[exam].long_day = Some(roads[exam].long_day.unwrap_or(0.0).max(choice.longest));
                }
            }
            for (place, fitting) in choice.items {
                let item = &mut self.items[place];
                item.begun += fitting;
                if item.begun == item.weight {
                    (item.memory, item.is_due, item.begun) =
                        (Some(expected(model, item.memory, day)), false, 0);
                }
            }
            self.exams.iter_mut().for_each(|exam| (exam.spent, exam.spent_reading) = (0.0, 0.0));
            (self.spent, day) = (0.0, day.plus(days));
        }
    }

    /// If nothing more were studied until `day`.
    pub fn stage(&self, exam: usize, model: &Model, day: Day) -> Stage {
        let recalled = |item: &Item| {
            item.memory.map_or(0.0, |memory| model.recall(memory, day)) * f64::from(item.weight)
        };
        let all: u32 = self.items_of(exam).map(|item| item.weight).sum();
        Stage {
            day,
            recall: self.items_of(exam).map(recalled).fold(0.0, |sum, part| sum + part)
                / f64::from(all.max(1)),
            is_all_read: self.items_of(exam).all(|item| item.memory.is_some()),
        }
    }
}

/// Between a pass and a failure, by their chances.
fn expected(model: &Model, before: Option<Memory>, day: Day) -> Memory {
    let Some(before) = before else { return model.after(None, Review { grade: Grade::GOOD, day }) };
    let outcomes = model.outcomes(before, day);
    let mean = |of: fn(&Memory) -> f32| {
        outcomes.iter().map(|(chance, after)| *chance as f32 * of(after)).sum::<f32>()
    };
    Memory { stability: mean(|it| it.stability.ln()).exp(), difficulty: mean(|it| it.difficulty), day }
}
