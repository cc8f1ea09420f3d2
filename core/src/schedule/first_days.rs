//! The days on which known topics get their first check.

use crate::base::calendar::Day;
use crate::topic::{Schedule, Topic};

const DAYS_OF_REST: i64 = 7;
/// Limits that are set high mean "no limit", and not that the days are that long.
const MOST_A_DAY: usize = 10;

/// Hands out the earliest day that has room for another check, from a week on.
pub struct FirstDays {
    first: Day,
    per_day: usize,
    /// How many checks each day has, from `first` on.
    load: Vec<usize>,
    /// The days before this one are full.
    next: usize,
}

impl FirstDays {
    pub fn new<'a>(topics: impl Iterator<Item = &'a Topic>, today: Day, per_day: usize) -> Self {
        let mut days = Self { first: today.plus(DAYS_OF_REST), per_day, load: Vec::new(), next: 0 };
        let waiting = topics.filter(|topic| topic.awaits_first_check() && !topic.status.is_set_aside());
        for due in waiting.filter_map(|topic| topic.schedule.due) {
            let offset = due.days_since(days.first);
            if (0..i64::from(Schedule::LONGEST_INTERVAL)).contains(&offset) {
                *days.load_at(offset as usize) += 1;
            }
        }
        days
    }

    /// A third of a day: one check to two new topics, and one in three reviews if those have a limit.
    pub fn checks_a_day(new_per_day: usize, reviews_per_day: usize) -> usize {
        let of_reviews = if reviews_per_day > 0 { reviews_per_day / 3 } else { MOST_A_DAY };
        (new_per_day / 2).min(of_reviews).clamp(1, MOST_A_DAY)
    }

    /// For a topic that has just been found mastered. None if it has reviews, or a due day that can stay.
    pub fn take_for(&mut self, topic: &Topic) -> Option<Day> {
        let can_stay = |due: Day| topic.mastery.is_mastered() || due >= self.first;
        if topic.schedule.is_reviewed() || topic.schedule.due.is_some_and(can_stay) {
            return None;
        }
        while *self.load_at(self.next) >= self.per_day {
            self.next += 1;
        }
        *self.load_at(self.next) += 1;
        Some(self.first.plus(self.next as i64))
    }

    fn load_at(&mut self, offset: usize) -> &mut usize {
        self.load.resize(self.load.len().max(offset + 1), 0);
        &mut self.load[offset]
    }
}
