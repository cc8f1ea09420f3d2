//! An exam, and the Markdown file that holds it.

use serde::Serialize;
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{fold, one_line};
use crate::index::{RecordKind, Scope};
use crate::note::Note;
use crate::note::yaml::{Style, Value};
use crate::study::minutes::MINUTES_A_DAY;
use crate::topic::field;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Exam {
    pub name: String,
    pub on: Day,
    /// A day.
    pub minutes: u32,
    pub scope: Scope,
    /// When the preparation began.
    pub since: Day,
    /// Of two files for one exam, the higher holds.
    #[serde(skip)]
    pub revision: u32,
}

impl Exam {
    pub fn is_named(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// In what the learner sets.
    pub fn differs_from(&self, other: &Self) -> bool {
        (self.on, self.minutes, &self.scope) != (other.on, other.minutes, &other.scope)
    }

    pub fn read(note: &Note) -> Result<Self> {
        if note.property(RecordKind::EXAM_KEY).and_then(|version| version.number()) != Some(1.0) {
            return Err(Problem::invalid(
                Code::NewerSchema,
                "This exam is of a format that this PALEE does not know.",
            )
            .hint("Update PALEE."));
        }
        let missing = |key| Problem::invalid(Code::BadExamRecord, format!("The exam's {key} is missing."));
        let name = note.filled("name").and_then(|name| name.text()).ok_or_else(|| missing("name"))?;
        let on = field::day(note, "day")?.ok_or_else(|| missing("day"))?;
        let minutes =
            field::whole_number(note, "minutes", 1..=MINUTES_A_DAY, "a number of minutes in a day")?;
        Ok(Self {
            name: one_line(name),
            on,
            minutes: minutes.ok_or_else(|| missing("number of minutes"))?,
            scope: Scope::stored_in(note),
            since: field::day(note, "since").ok().flatten().unwrap_or(on),
            revision: note.property("revision").and_then(|node| node.number()).unwrap_or_default() as u32,
        })
    }

    /// All of it is in the properties, so a file whose block is closed is whole.
    pub fn text(&self) -> String {
        let head = [
            (RecordKind::EXAM_KEY, 1.into()),
            ("name", Value::text(&self.name)),
            ("day", Value::date(self.on)),
            ("minutes", self.minutes.into()),
        ];
        let tail = [("since", Value::date(self.since)), ("revision", self.revision.into())];
        let properties = head.into_iter().chain(self.scope.to_store()).chain(tail);
        let lines: Vec<_> =
            properties.map(|(key, value)| format!("{key}: {}\n", value.spell(Style::Block))).collect();
        format!("---\n{}---\n{BODY}", lines.concat())
    }
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    fold(&one_line(a)) == fold(&one_line(b))
}

pub const BODY: &str = "An exam that PALEE plans toward. Changing or removing the exam deletes this file.\n";
