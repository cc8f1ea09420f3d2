//! A seeded year of study under each scheduler, for the benchmark. Prints one JSON object.

use std::rc::Rc;

use palee_core::base::calendar::Day;
use palee_core::schedule::{Memory, Model, Retention, Review, Scheduler};
use palee_core::topic::{Grade, Schedule};
use serde_json::{Value, json};

const DAYS: i64 = 365;
const NEW_A_DAY: u64 = 5;

struct Year {
    reviews: usize,
    /// Of every started topic on every day.
    recall: f64,
}

/// The learner's memory follows `truth`, while FSRS schedules by its default weights. Without a `retention`,
/// SM-2 schedules. Each review is done on its day.
fn year(truth: &Model, retention: Option<Retention>) -> Year {
    let (model, first) = (Rc::new(Model::default()), Day::parse("2027-01-01").expect("a day"));
    let (mut reviews, mut recalled, mut counted) = (0, 0.0, 0.0);
    for topic in 0..DAYS as u64 * NEW_A_DAY {
        let mut random = fastrand::Rng::with_seed(topic);
        let (mut schedule, mut real, mut estimated) = (Schedule::FRESH, None::<Memory>, None);
        for day in ((topic / NEW_A_DAY) as i64..DAYS).map(|day| first.plus(day)) {
            let recall = real.map(|real| truth.recall(real, day));
            if let Some(recall) = recall {
                (recalled, counted) = (recalled + recall, counted + 1.0);
            }
            if schedule.due.is_some_and(|due| due > day) {
                continue;
            }
            let review = Review { grade: grade(recall.unwrap_or(0.85), &mut random), day };
            let fsrs = |retention| Scheduler::Fsrs { model: Rc::clone(&model), memory: estimated, retention };
            schedule = retention.map_or(Scheduler::Sm2, fsrs).step(schedule, review);
            reviews += usize::from(real.is_some());
            (real, estimated) = (Some(truth.after(real, review)), Some(model.after(estimated, review)));
        }
    }
    Year { reviews, recall: recalled / counted }
}

/// Of the passes, 15% are hard and 10% easy.
fn grade(chance: f64, random: &mut fastrand::Rng) -> Grade {
    let number = match (random.f64() < chance, random.u8(..100)) {
        (false, _) => 1,
        (true, ..15) => 3,
        (true, ..90) => 4,
        (true, _) => 5,
    };
    Grade::ALL[number]
}

/// The year at the lowest target that reaches `recall`.
fn matching(recall: f64, truth: &Model, retention: fn(f32) -> Retention) -> Year {
    let (mut low, mut high) = (0.7, 0.99);
    for _ in 0..8 {
        let middle = (low + high) / 2.0;
        *(if year(truth, Some(retention(middle))).recall < recall { &mut low } else { &mut high }) = middle;
    }
    year(truth, Some(retention(high)))
}

fn compare(truth: &Model) -> Value {
    let sm2 = year(truth, None);
    let [varying, fixed] =
        [Retention::Around, Retention::Fixed].map(|kind| matching(sm2.recall, truth, kind));
    let shown = |Year { reviews, recall }| json!({ "reviews": reviews, "recall": recall });
    let as_shipped = year(truth, Some(Retention::USUAL));
    json!({ "sm2": shown(sm2), "varying": shown(varying), "fixed": shown(fixed), "as_shipped": shown(as_shipped) })
}

fn main() {
    let mut weights = Model::default().weights().to_vec();
    weights[..4].iter_mut().for_each(|stability| *stability /= 2.0);
    weights[20] = 0.3;
    let forgetful = Model::new(&weights).expect("sound weights");
    println!("{}", json!({ "average": compare(&Model::default()), "forgetful": compare(&forgetful) }));
}
