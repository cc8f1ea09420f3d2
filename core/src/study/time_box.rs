//! "I have 15 minutes": keeps of the day's work what is worth most.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::minutes::Effort;
use super::queue::{Queue, Task};
use super::today::Situation;
use crate::base::calendar::Day;
use crate::base::order::Order;

/// A review is worth what it adds to recall this many days on.
const HORIZON_DAYS: i64 = 30;

/// A view hands it back with each request, so that what is studied uses the minutes up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TimeBox {
    pub minutes: u32,
    /// It holds on this day alone.
    pub day: Day,
    /// What had been studied that day when it began.
    pub before: Effort,
}

impl TimeBox {
    /// What an exam asks for comes first, then the reviews that add most for their minutes, then new topics.
    /// Until something has been studied, one topic is kept however long it is. Gives what has to wait.
    pub(super) fn fill(self, queue: &mut Queue, situation: &Situation, done: Effort) -> Vec<Task> {
        let Situation { curriculum, memories, pace, day, .. } = *situation;
        let worth = |task: &Task| match memories.of(&curriculum.topics()[task.topic]) {
            _ if task.is_for_exam => f64::INFINITY,
            Some(memory) => memories.model.gain(memory, day, day.plus(HORIZON_DAYS)) / task.minutes,
            None => f64::NEG_INFINITY,
        };
        let spent = (pace.minutes(done) - pace.minutes(self.before)).max(0.0);
        let mut left = f64::from(self.minutes) - spent;
        // If an exam's reading does not fit, its due reviews are worth more than any others.
        if queue.today.iter().filter(|task| task.is_for_exam).map(|task| task.minutes).sum::<f64>() > left {
            queue.today.extend(queue.waiting.extract_if(.., |task| task.is_for_exam && !task.is_new));
        }
        let mut ranked: Vec<_> = queue.today.drain(..).map(|task| (worth(&task), task)).collect();
        ranked.order_by(|a, b| b.0.total_cmp(&a.0));
        let (mut waiting, mut has_left_out_new) = (Vec::new(), false);
        for (_, task) in ranked {
            // New topics keep their order, since one may build on another.
            if task.minutes <= left && !(task.is_new && has_left_out_new) {
                left -= task.minutes;
                queue.today.push(task);
            } else {
                has_left_out_new |= task.is_new;
                waiting.push(task);
            }
        }
        if queue.today.is_empty() && done == self.before && !waiting.is_empty() {
            queue.today.push(waiting.remove(0));
        }
        queue.waiting.extend(&waiting);
        waiting
    }
}
