//! Boxes and arrows, as a flowchart and a canvas both have them.

use std::collections::HashMap;

use super::{Item, Syllabus};
use crate::base::limits;
use crate::base::problem::Result;

#[derive(Default)]
pub struct Chart {
    pub syllabus: Syllabus,
    /// The items that an id stands for: one for a box, and its members for a group.
    pub members: HashMap<String, Vec<usize>>,
    arrows: usize,
}

impl Chart {
    /// Gives the item's place.
    pub fn add(&mut self, id: &str, item: Item) -> Result<usize> {
        let place = self.syllabus.items.len();
        self.syllabus.push(item)?;
        self.members.insert(id.to_owned(), vec![place]);
        Ok(place)
    }

    /// What an arrow points at needs what it comes from.
    pub fn connect(&mut self, from: &str, to: &str, line: u32) -> Result<()> {
        let (Some(from), Some(to)) = (self.members.get(from), self.members.get(to)) else { return Ok(()) };
        self.arrows = self.arrows.saturating_add(from.len().saturating_mul(to.len()));
        if self.arrows > limits::PLAN_PREREQUISITES {
            return Err(limits::too_many_prerequisites().on_line(line));
        }
        for &place in to {
            self.syllabus.items[place].needs.extend(from.iter().filter(|needed| **needed != place));
        }
        Ok(())
    }
}
