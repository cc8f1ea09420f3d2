//! Reads a study plan as people have it. Each format has its reader, and all give a [`Syllabus`].
//!
//! It knows no vault: `course::draft` makes a roadmap of it.

mod arrows;
mod canvas;
mod cells;
mod chart;
mod columns;
mod field;
mod format;
mod item;
mod loose;
mod mermaid;
mod names;
mod needs;
mod outline;
mod position;
mod table;
mod words;

pub use format::read;
pub use item::Item;
pub use position::without_position;
pub use words::name_key;

use crate::base::limits;
use crate::base::problem::{Code, Problem, Result};

const DAYS_OFF: [&str; 8] = [
    "no class ",
    "no classes ",
    "no lecture ",
    "spring break ",
    "fall break ",
    "thanksgiving break ",
    "reading week ",
    "rest day ",
];

#[derive(Debug, Default, PartialEq)]
pub struct Syllabus {
    /// Empty if the plan names none.
    pub title: String,
    pub items: Vec<Item>,
    /// Whether an item that says nothing of prerequisites builds on the one before it.
    pub is_sequence: bool,
    pub warnings: Vec<Problem>,
}

impl Syllabus {
    fn push(&mut self, item: Item) -> Result<()> {
        if self.items.len() == limits::ROADMAP_TOPICS {
            return Err(limits::too_many_topics().on_line(item.line));
        }
        self.items.push(item);
        Ok(())
    }

    /// For a line of a schedule, which may be a day off.
    fn push_scheduled(&mut self, item: Item) -> Result<()> {
        let key = name_key(&item.title) + " ";
        if !DAYS_OFF.iter().any(|words| key.starts_with(words)) {
            return self.push(item);
        }
        let message = format!("\"{}\" was taken for a day off, and left out.", item.title);
        self.warn(item.line, message, "To keep it, word it otherwise.");
        Ok(())
    }

    fn warn(&mut self, line: u32, message: impl Into<String>, hint: &str) {
        self.warnings.push(Problem::invalid(Code::IgnoredList, message).on_line(line).hint(hint));
    }
}

fn unreadable(line: u32, message: impl Into<String>, hint: &str) -> Problem {
    Problem::usage(Code::UnreadablePlan, message).on_line(line).hint(hint)
}
