//! Stable sorting through one copy of the standard library's sort.
//!
//! `slice::sort` is compiled again for each type and closure, at about 5 KB of wasm a time.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with. Empty if the order is right already.
#[inline(never)]
fn swaps_that_sort(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..count).all(|place| compare(place - 1, place).is_le()) {
        return Vec::new();
    }
    let mut sorted = Vec::from_iter(0..count);
    let (mut place_of, mut item_at) = (sorted.clone(), sorted.clone());
    sorted.sort_by(|a, b| compare(*a, *b));
    for (place, wanted) in sorted.iter_mut().enumerate() {
        let (from, displaced) = (place_of[*wanted], item_at[place]);
        (place_of[displaced], item_at[from], *wanted) = (from, displaced, from);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_what_a_stable_sort_gives() {
        let mut random = fastrand::Rng::with_seed(3);
        for count in 0..200 {
            let mut items: Vec<_> = (0..count).map(|place| (random.u8(..20), place)).collect();
            let mut sorted = items.clone();
            sorted.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            assert_eq!(items, sorted);
        }
    }
}
