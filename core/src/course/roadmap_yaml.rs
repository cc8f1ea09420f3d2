//! Prints a roadmap for people to read and edit, with the reasons as comments.

use std::fmt::{self, Display, Formatter};

use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, one_line};
use crate::note::markdown;
use crate::note::yaml::{Style, Value};
use crate::topic::{Difficulty, TopicId};

pub struct RoadmapYaml {
    /// Comment lines at the top.
    pub preface: Vec<String>,
    pub title: String,
    pub entries: Vec<YamlEntry>,
}

pub struct YamlEntry {
    pub id: TopicId,
    pub title: String,
    pub path: VaultPath,
    pub difficulty: Option<Difficulty>,
    pub order: Option<u32>,
    /// If None, `depends_on` is left out, so that an import keeps the note's prerequisites.
    pub needs: Option<Vec<YamlPrerequisite>>,
    /// Line by line.
    pub description: Vec<String>,
    pub resources: Vec<String>,
}

#[derive(Clone)]
pub struct YamlPrerequisite {
    pub name: String,
    pub comment: Option<String>,
    /// It is not in the roadmap, so it is also listed under `assumes`: the importing vault may lack it.
    pub is_assumed: bool,
    pub ground: Ground,
}

/// Where a prerequisite comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// Only from the order of the topics.
    Order,
    Stated,
    /// The note has it already.
    Note,
}

impl YamlPrerequisite {
    pub fn by_order(before: &YamlEntry) -> Self {
        let comment = Some(format!("{}: listed just before it", excerpt(&before.title)));
        Self { name: before.id.to_string(), comment, is_assumed: false, ground: Ground::Order }
    }
}

impl Display for RoadmapYaml {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for line in &self.preface {
            writeln!(out, "# {}", comment(line))?;
        }
        writeln!(out, "title: {}", scalar(&self.title))?;
        let needs = self.entries.iter().flat_map(|entry| entry.needs.iter().flatten());
        let mut assumed: Vec<_> = needs.filter(|need| need.is_assumed).map(|need| &need.name).collect();
        assumed.order();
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

impl Display for YamlEntry {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "  - id: {}", scalar(&self.id))?;
        writeln!(out, "    title: {}", scalar(&self.title))?;
        writeln!(out, "    path: {}", scalar(&self.path))?;
        self.difficulty.map_or(Ok(()), |difficulty| writeln!(out, "    difficulty: {difficulty}"))?;
        self.order.map_or(Ok(()), |order| writeln!(out, "    order: {order}"))?;
        match &self.description[..] {
            [] => {}
            [line] => writeln!(out, "    description: {}", scalar(line))?,
            lines => {
                writeln!(out, "    description: |")?;
                lines.iter().try_for_each(|line| writeln!(out, "      {}", comment(line).trim_start()))?;
            }
        }
        if !self.resources.is_empty() {
            writeln!(out, "    resources:")?;
        }
        self.resources.iter().try_for_each(|resource| writeln!(out, "      - {}", scalar(resource)))?;
        let Some(needs) = &self.needs else { return Ok(()) };
        if needs.iter().all(|need| need.comment.is_none()) {
            let names = Value::texts(needs.iter().map(|need| &need.name));
            return writeln!(out, "    depends_on: {}", names.spell(Style::Block));
        }
        writeln!(out, "    depends_on:")?;
        needs.iter().try_for_each(|need| {
            let why = need.comment.as_ref().map(|why| format!(" # {}", comment(why)));
            writeln!(out, "      - {}{}", scalar(&need.name), why.unwrap_or_default())
        })
    }
}

/// A roadmap as a note, which Obsidian can show, edit and sync, unlike a YAML file.
pub fn as_note(title: &str, yaml: &str) -> String {
    let longest_run = yaml.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("# {}\n\n{fence}yaml\n{}\n{fence}\n", markdown::escape(&one_line(title)), yaml.trim_end())
}

fn scalar(text: impl ToString) -> String {
    Value::text(text).spell(Style::Block)
}

/// The text on one line, without the characters that YAML forbids outside quotes.
fn comment(text: &str) -> String {
    one_line(text).replace(['\u{feff}', '\u{fffe}', '\u{ffff}'], "")
}
