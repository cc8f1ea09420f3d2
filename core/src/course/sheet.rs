//! Prints a roadmap for people to read and edit. `serde_yaml` cannot write the comments that this needs.

use std::fmt::{self, Display, Formatter};

use crate::note::markdown;
use crate::path::VaultPath;
use crate::sorting::Arrange;
use crate::text::one_line;
use crate::topic::{Difficulty, TopicId};
use crate::yaml::{Style, Value};

pub struct Sheet {
    /// Comments above it all.
    pub preface: Vec<String>,
    pub title: String,
    pub entries: Vec<SheetEntry>,
}

pub struct SheetEntry {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub difficulty: Option<Difficulty>,
    pub order: Option<u32>,
    /// None says nothing of them, so that an import keeps the note's.
    pub needs: Option<Vec<Need>>,
}

pub struct Need {
    pub name: String,
    pub comment: Option<String>,
    /// A vault that imports the roadmap may not have it.
    pub is_assumed: bool,
}

impl Display for Sheet {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for line in &self.preface {
            writeln!(out, "# {}", comment(line))?;
        }
        writeln!(out, "title: {}", spelled(&self.title))?;
        let needs = self.entries.iter().flat_map(|entry| entry.needs.iter().flatten());
        let mut assumed: Vec<_> = needs.filter(|need| need.is_assumed).map(|need| &need.name).collect();
        assumed.arrange();
        assumed.dedup();
        if !assumed.is_empty() {
            writeln!(
                out,
                "# Prerequisites from outside this roadmap. A vault without them can import it too."
            )?;
            writeln!(out, "assumes: {}", Value::texts(assumed).spell(Style::Block))?;
        }
        writeln!(out, "topics:")?;
        self.entries.iter().try_for_each(|entry| entry.fmt(out))
    }
}

impl Display for SheetEntry {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "  - id: {}", spelled(&self.id))?;
        writeln!(out, "    title: {}", spelled(&self.title))?;
        writeln!(out, "    path: {}", spelled(&self.path))?;
        self.difficulty.map_or(Ok(()), |difficulty| writeln!(out, "    difficulty: {difficulty}"))?;
        self.order.map_or(Ok(()), |order| writeln!(out, "    order: {order}"))?;
        let Some(needs) = &self.needs else { return Ok(()) };
        if needs.iter().all(|need| need.comment.is_none()) {
            let names = Value::texts(needs.iter().map(|need| &need.name));
            return writeln!(out, "    depends_on: {}", names.spell(Style::Block));
        }
        writeln!(out, "    depends_on:")?;
        needs.iter().try_for_each(|need| {
            let why = need.comment.as_ref().map(|why| format!(" # {}", comment(why)));
            writeln!(out, "      - {}{}", spelled(&need.name), why.unwrap_or_default())
        })
    }
}

/// A roadmap as a note, which Obsidian can show, edit and sync, unlike a YAML file.
pub fn as_note(title: &str, yaml: &str) -> String {
    let longest_run = yaml.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("# {}\n\n{fence}yaml\n{}\n{fence}\n", markdown::escape(&one_line(title)), yaml.trim_end())
}

fn spelled(text: impl ToString) -> String {
    Value::text(text).spell(Style::Block)
}

fn comment(text: &str) -> String {
    one_line(text).replace(['\u{feff}', '\u{fffe}', '\u{ffff}'], "")
}
