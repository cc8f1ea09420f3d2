//! Chooses the question that is expected to settle most.

use super::Knowing;
use super::placings::Placings;
use crate::graph::Graph;

/// Of more open topics than this, a sample is counted, so that time and memory stay linear in the graph.
const MOST_COUNTED: usize = 1024;
/// A pass saves work and a miss saves none, so even the first question leans toward the harder half.
const FIRST_ODDS: f64 = 1.5;

/// None if no topic is open.
///
/// A pass settles the open topics below one, and a miss those above it. The more lie above and the fewer
/// below, the likelier is a pass, and more so for a learner who has been passing. The best question has the
/// greatest chance of a pass times what that pass would settle.
pub fn next_question(placings: &Placings) -> Option<usize> {
    let open: Vec<_> = placings.all().filter(|number| placings.can_ask(*number)).collect();
    let counted = sample(&open);
    let stands_for = open.len() as f64 / counted.len().max(1) as f64;
    let mut order = placings.needs.study_order();
    let below = count_reached(&placings.needs, &order, &counted);
    order.reverse();
    let above = count_reached(&placings.needed_by, &order, &counted);

    let given = |reply| placings.replies.iter().filter(|it| **it == Some(reply)).count() as f64;
    let odds = FIRST_ODDS * ((given(Knowing::Knows) + 1.0) / (given(Knowing::Lacks) + 1.0)).powi(2);
    let worth = |number: usize| {
        let [below, above] =
            [below[number], above[number]].map(|others| 1.0 + f64::from(others) * stands_for);
        below * odds * above / (below + odds * above)
    };
    open.into_iter().reduce(|best, number| if worth(number) > worth(best) { number } else { best })
}

/// The same on every call and device, since the same answers must lead to the same question.
fn sample(open: &[usize]) -> Vec<usize> {
    if open.len() <= MOST_COUNTED {
        return open.to_vec();
    }
    // One from each stretch, at no fixed stride, which could fall in step with a course's strands.
    let mut random = fastrand::Rng::with_seed(0);
    let start = |stretch: usize| (stretch * open.len() / MOST_COUNTED) as u32;
    (0..MOST_COUNTED).map(|stretch| open[random.u32(start(stretch)..start(stretch + 1)) as usize]).collect()
}

/// For each topic: how many others of `counted` it leads to. `order` has each topic after those it leads to.
/// One walk follows 64 of them, as the bits of a word.
fn count_reached(graph: &Graph, order: &[usize], counted: &[usize]) -> Vec<u32> {
    let (mut counts, mut reached) = (vec![0; graph.len()], vec![0_u64; graph.len()]);
    for some in counted.chunks(64) {
        reached.fill(0);
        some.iter().enumerate().for_each(|(bit, number)| reached[*number] = 1 << bit);
        for &number in order {
            let own = reached[number];
            let others = graph.needs(number).iter().fold(0, |bits, next| bits | reached[*next]);
            counts[number] += (others & !own).count_ones();
            reached[number] = own | others;
        }
    }
    counts
}
