//! Prerequisites as a graph of numbered topics. Nothing here recurses, so chains may be any length.

mod cycles;
mod layers;
mod order;

pub use cycles::{CyclicGroup, describe_cycle};

/// `needs(a)` holds `b` when topic `a` needs topic `b` first.
#[derive(Debug, Clone, Default)]
pub struct Graph {
    needs: Vec<Vec<usize>>,
}

impl Graph {
    pub fn new(needs: Vec<Vec<usize>>) -> Self {
        Self { needs }
    }

    pub fn len(&self) -> usize {
        self.needs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.needs.is_empty()
    }

    pub fn needs(&self, topic: usize) -> &[usize] {
        &self.needs[topic]
    }

    /// The same edges the other way round: for each topic, those that need it.
    pub fn reversed(&self) -> Self {
        let mut needed_by = vec![Vec::new(); self.len()];
        for (topic, needs) in self.needs.iter().enumerate() {
            for &prerequisite in needs {
                needed_by[prerequisite].push(topic);
            }
        }
        Self::new(needed_by)
    }
}
