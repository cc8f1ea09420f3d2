//! Fits the weights of FSRS to a learner's reviews.

use fsrs::{ComputeParametersInput, FSRS, FSRSItem, FSRSReview, compute_parameters};

use super::memory::rating;
use super::{Model, Review};
use crate::base::order::Order;

/// Each review is learned from with all that came before it, so the work grows with the square of this.
const MOST_REVIEWS_A_TOPIC: usize = 64;

/// Fits to the earlier four fifths of the reviews. None unless that predicts the rest better than `present` does.
/// Each of `histories` is a topic's, from its first reading on.
pub fn fit(histories: &[Vec<Review>], present: &Model) -> Option<Model> {
    let mut lessons = Vec::new();
    for (topic, history) in (0..).zip(histories) {
        let mut reviews = Vec::new();
        for (place, review) in history.iter().take(MOST_REVIEWS_A_TOPIC).enumerate() {
            let delta_t = review.day.days_since(history[place.saturating_sub(1)].day).max(0) as u32;
            reviews.push(FSRSReview { rating: rating(review.grade), delta_t });
            if delta_t > 0 {
                lessons.push((review.day, topic, FSRSItem { reviews: reviews.clone() }));
            }
        }
    }
    lessons.order_by_key(|(day, ..)| *day);
    let held_out: Vec<_> =
        lessons.split_off(lessons.len() * 4 / 5).into_iter().map(|(.., item)| item).collect();
    let (topics, train_set) = lessons.into_iter().map(|(_, topic, item)| (topic, item)).unzip();
    let input = ComputeParametersInput { train_set, card_ids: Some(topics), ..Default::default() };
    let fitted = Model::new(&compute_parameters(input).ok()?)?;
    let loss = |model: &Model| {
        Some(FSRS::new(model.weights()).ok()?.evaluate(held_out.clone(), |_| true).ok()?.log_loss)
    };
    (loss(&fitted)? < loss(present)?).then_some(fitted)
}
