//! A reversible change to some bytes of a text.

use serde::{Deserialize, Serialize};

use crate::base::order::Order;
use crate::base::text::shared_beginning;

/// Replaces `old` with `new` at byte `at` of the unpatched text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    pub at: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub old: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub new: String,
}

/// Splices that do not overlap, in the order of the text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch(Vec<Splice>);

impl Patch {
    pub fn new(mut splices: Vec<Splice>) -> Self {
        splices.retain(|splice| splice.old != splice.new);
        splices.order_by_key(|splice| splice.at);
        splices.shrink_to_fit();
        Self(splices)
    }

    /// One splice, from the first difference to the last.
    pub fn between(old: &str, new: &str) -> Self {
        let same = |(a, b): &(u8, u8)| a == b;
        let at = old.floor_char_boundary(shared_beginning(old.as_bytes(), new.as_bytes()));
        let (old, new) = (&old[at..], &new[at..]);
        let shared = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
        let kept = old.len() - old.ceil_char_boundary(old.len() - shared);
        Self::new(vec![Splice {
            at,
            old: old[..old.len() - kept].into(),
            new: new[..new.len() - kept].into(),
        }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn splices(&self) -> &[Splice] {
        &self.0
    }

    /// None if `text` does not hold what the patch replaces.
    pub fn apply(&self, text: &str) -> Option<String> {
        let mut result =
            String::with_capacity(text.len() + self.0.iter().map(|s| s.new.len()).sum::<usize>());
        let mut done = 0;
        for splice in &self.0 {
            result += text.get(done..splice.at)?;
            text[splice.at..].strip_prefix(&splice.old)?;
            result += &splice.new;
            done = splice.at + splice.old.len();
        }
        Some(result + &text[done..])
    }

    /// The patch that turns the result back into the original.
    pub fn reversed(&self) -> Self {
        let mut growth = 0;
        let reverse = |splice: &Splice| {
            let at = splice.at.saturating_add_signed(growth);
            growth += splice.new.len() as isize - splice.old.len() as isize;
            Splice { at, old: splice.new.clone(), new: splice.old.clone() }
        };
        Self(self.0.iter().map(reverse).collect())
    }

    /// How many bytes longer the text becomes.
    pub fn growth(&self) -> i64 {
        self.0.iter().map(|splice| splice.new.len() as i64 - splice.old.len() as i64).sum()
    }
}
