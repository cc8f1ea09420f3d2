//! What the exams ask for on a day. Today's plan and the forecast both go by this.

use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::schedule::{Memory, Model};

/// The share of the days within which everything is to be read. The rest are for reviews and for missed days.
const READING_SHARE: f64 = 0.6;
/// A review that adds less to its topic's recall on the day is not asked for.
const LEAST_GAIN: f64 = 0.003;
/// A topic that is recalled better than this rests, until a third of the time to the exam has passed.
const FRESH_RECALL: f64 = 0.93;

/// The exams that are today or ahead. Their minutes are one pool, and a topic that they share is one item.
#[derive(Clone, Default)]
pub struct Pool {
    pub items: Vec<Item>,
    /// The nearest comes first.
    pub exams: Vec<Preparation>,
    /// Minutes that have gone into any of them today.
    pub spent: f64,
}

#[derive(Clone)]
pub struct Item {
    pub topic: usize,
    /// The places of the exams that hold it.
    pub exams: Vec<usize>,
    /// None until it has been read.
    pub memory: Option<Memory>,
    pub reading: f64,
    pub review: f64,
    pub is_due: bool,
    /// In a sample: how many topics it stands for, and how many of those have had their turn.
    pub weight: u32,
    pub begun: u32,
}

impl Item {
    fn minutes(&self) -> f64 {
        if self.memory.is_some() { self.review } else { self.reading }
    }

    fn reading_left(&self) -> f64 {
        self.reading * f64::from(self.weight - self.begun)
    }
}

#[derive(Clone)]
pub struct Preparation {
    pub on: Day,
    pub since: Day,
    pub minutes: u32,
    /// Of its items, each after its prerequisites.
    pub places: Vec<usize>,
    /// Minutes that have gone into it today, and those of them that went into first readings.
    pub spent: f64,
    pub spent_reading: f64,
}

/// One exam's claim on a day.
pub struct Turn {
    exam: usize,
    wishes: std::vec::IntoIter<usize>,
    used: f64,
    need: f64,
    /// What follows a topic may build on it.
    has_left_out_reading: bool,
}

pub struct Choice {
    /// The place of each item that was wished for, in order, with how many of its topics fit.
    pub items: Vec<(usize, u32)>,
    /// The minutes that a day has, and those that the longest takes.
    pub minutes: f64,
    pub longest: f64,
}

impl Pool {
    /// The places of the exams that are still studied for on `day`.
    pub fn served_on(&self, day: Day) -> impl Iterator<Item = usize> {
        (0..self.exams.len()).filter(move |exam| self.exams[*exam].on > day)
    }

    pub fn items_of(&self, exam: usize) -> impl Iterator<Item = &Item> {
        self.exams[exam].places.iter().map(|place| &self.items[*place])
    }

    /// For `days` days from `day` on.
    pub fn turn(&self, exam: usize, model: &Model, day: Day, days: i64) -> Turn {
        Turn {
            exam,
            wishes: self.wishes(&self.exams[exam], model, day, days).into_iter(),
            used: self.exams[exam].spent,
            need: self.need(exam, model, day),
            has_left_out_reading: false,
        }
    }

    /// The exams take turns, so that each has had its share at every moment.
    pub fn choose(&self, mut turns: Vec<Turn>, days: i64) -> Choice {
        let minutes = turns.iter().map(|turn| f64::from(self.exams[turn.exam].minutes)).sum();
        let mut time = Time { minutes, used: self.spent, further_days: days - 1, longest: 0.0 };
        let (mut items, mut has_fitted) = (Vec::new(), vec![None::<bool>; self.items.len()]);
        let had = |turn: &Turn| turn.used / turn.need;
        while let Some(turn) =
            turns.iter_mut().filter(|turn| turn.wishes.len() > 0).min_by(|a, b| had(a).total_cmp(&had(b)))
        {
            let Some(place) = turn.wishes.next() else { break };
            let item = &self.items[place];
            let (is_new, wanted) = (item.memory.is_none(), item.weight - item.begun);
            if let Some(has_fitted) = has_fitted[place] {
                turn.has_left_out_reading |= is_new && !has_fitted;
                continue;
            }
            let is_barred = is_new && turn.has_left_out_reading;
            let fitting = (0..wanted).take_while(|_| !is_barred && time.take(item.minutes())).count() as u32;
            turn.has_left_out_reading |= is_new && fitting < wanted;
            has_fitted[place] = Some(fitting == wanted);
            items.push((place, fitting));
            for served in turns.iter_mut().filter(|turn| item.exams.contains(&turn.exam)) {
                served.used += item.minutes() * f64::from(fitting);
            }
        }
        Choice { items, minutes, longest: time.longest }
    }

    /// The most pressing first: the reading that keeps it on time over the next `days`, the reviews that add
    /// most on the day for their minutes, and the rest of the reading.
    fn wishes(&self, exam: &Preparation, model: &Model, day: Day, days: i64) -> Vec<usize> {
        let unread = || exam.places.iter().copied().filter(|place| self.items[*place].memory.is_none());
        let to_read =
            exam.spent_reading + unread().map(|place| self.items[place].reading_left()).sum::<f64>();
        let read_by = exam.since.plus((exam.on.days_since(exam.since) as f64 * READING_SHARE) as i64);
        let mut quota = to_read * days as f64 / read_by.days_since(day).max(days) as f64 - exam.spent_reading;
        let (mut wishes, later): (Vec<_>, Vec<_>) = unread().partition(|place| {
            let is_for_now = quota > 0.01;
            quota -= self.items[*place].reading_left();
            is_for_now
        });
        let worth = |place: usize| {
            let item = &self.items[place];
            let memory = item.memory.filter(|memory| memory.day < day)?;
            let has_rested = day.days_since(memory.day) * 3 >= exam.on.days_since(day);
            let is_ripe = item.is_due || has_rested || model.recall(memory, day) <= FRESH_RECALL;
            let gain = is_ripe.then(|| model.gain(memory, day, exam.on))?;
            (item.is_due || gain >= LEAST_GAIN).then_some((gain / item.review, place))
        };
        let mut reviews: Vec<_> = exam.places.iter().copied().filter_map(worth).collect();
        reviews.order_by(|a, b| b.0.total_cmp(&a.0));
        wishes.extend(reviews.into_iter().map(|(_, place)| place).chain(later));
        wishes
    }

    /// Roughly the minutes a day that it still needs, as of the morning. Exams share the time by this.
    fn need(&self, exam: usize, model: &Model, day: Day) -> f64 {
        let Preparation { on, spent, .. } = self.exams[exam];
        let minutes = |item: &Item| match item.memory {
            None => item.reading + 2.0 * item.review,
            Some(memory) => item.review * ((1.0 - model.recall(memory, on)) * 10.0).min(2.0),
        };
        let all: f64 = self.items_of(exam).map(|item| minutes(item) * f64::from(item.weight)).sum();
        (1.0 + spent + all) / on.days_since(day).max(1) as f64
    }
}

/// Some days, which are filled one after the other.
struct Time {
    minutes: f64,
    used: f64,
    further_days: i64,
    longest: f64,
}

impl Time {
    /// A topic is taken if half of it fits. A day's first is taken however long it is, or it would never be.
    fn take(&mut self, minutes: f64) -> bool {
        if self.used > 0.0 && self.used + minutes / 2.0 > self.minutes {
            if self.further_days == 0 {
                return false;
            }
            (self.used, self.further_days) = (0.0, self.further_days - 1);
        }
        self.used += minutes;
        self.longest = self.longest.max(self.used);
        true
    }
}
