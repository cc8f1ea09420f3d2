//! One copy of the standard sort for every type, since each further copy adds about 5 KB to `main.js`.

use std::cmp::Ordering;

/// Stable, like the `sort` methods that they stand for.
pub trait Arrange<T> {
    fn arrange_by(&mut self, order: impl FnMut(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut order: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let sources = sorted_places(self.len(), &mut |a, b| order(&self[a], &self[b]));
            permute(sources, &mut |a, b| self.swap(a, b));
        }
    }
}

#[inline(never)]
fn sorted_places(count: usize, order: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|a, b| order(*a, *b));
    places
}

/// Brings to each place the item that `sources` names for it, one cycle of the permutation at a time.
#[inline(never)]
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_orders_as_the_standard_stable_sort_does() {
        let mut random = fastrand::Rng::with_seed(7);
        for length in 0..200 {
            let mut ours: Vec<_> = (0..length).map(|place| (random.u8(..12), place)).collect();
            let mut standard = ours.clone();
            ours.arrange_by_key(|item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
