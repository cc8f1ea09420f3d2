//! A pass over a roadmap's events before `serde_yaml` sees it.
//!
//! That library knows no lines, has no limits, and reads the id `1.10` as the number 1.1.

use std::ops::Range;

use palee_fast_yaml::{Event, ScalarStyle};

use crate::limits;
use crate::problem::{Problem, Result};
use crate::yaml::{Events, Scalar, Style, Token, Value};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    #[default]
    None,
    /// It has `topics`, but that may be an ordinary property.
    Topics,
    /// `topics` lists mappings.
    Entries,
    /// One of them has an id or a path.
    Roadmap,
}

/// The line of a mapping, and of each of its keys.
#[derive(Debug, Default)]
pub struct KeyLines<'a> {
    pub start: u32,
    keys: Vec<(&'a str, u32)>,
}

impl KeyLines<'_> {
    /// `place` is where the key is expected. It is elsewhere only if a merge key brought it in.
    pub fn of(&self, place: usize, key: &str) -> u32 {
        self.keys.get(place).filter(|(own, _)| *own == key).map_or(self.start, |(_, line)| *line)
    }
}

#[derive(Debug, Default)]
pub struct Outline<'a> {
    yaml: &'a str,
    pub likeness: Likeness,
    pub root: KeyLines<'a>,
    /// One for each item of `topics`.
    pub entries: Vec<KeyLines<'a>>,
    /// Scalars that `serde_yaml` would misread, each with a spelling that it reads right.
    respelled: Vec<(Range<usize>, String)>,
}

/// An open collection. In a mapping, nodes at even counts are keys.
struct Level {
    is_mapping: bool,
    nodes: usize,
}

impl<'a> Outline<'a> {
    pub fn of(yaml: &'a str) -> Result<Self> {
        refuse_long_list(yaml)?;
        let mut outline = Self { yaml, ..Self::default() };
        let mut events = Events::lenient(yaml);
        let mut levels: Vec<Level> = Vec::new();
        while let Some(token) = events.next_token()? {
            match &token.event {
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => drop(levels.pop()),
                // A closing `---` starts an empty document.
                Event::DocumentStart { .. } if events.documents() == 2 => {
                    outline.yaml = &yaml[..token.bytes.start]
                }
                Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, .. }
                    if levels.is_empty() => {}
                event if event.is_node() && events.documents() > 1 => {
                    return Err(Problem::usage("A second YAML document starts here.")
                        .on_line(token.line)
                        .hint("Keep one roadmap in a file."));
                }
                event if event.is_node() => {
                    outline.note(&token, &levels)?;
                    levels.last_mut().into_iter().for_each(|parent| parent.nodes += 1);
                    if matches!(event, Event::SequenceStart { .. } | Event::MappingStart { .. }) {
                        levels.push(Level {
                            is_mapping: matches!(event, Event::MappingStart { .. }),
                            nodes: 0,
                        });
                    }
                }
                _ => {}
            }
        }
        Ok(outline)
    }

    fn note(&mut self, token: &Token, levels: &[Level]) -> Result<()> {
        let source = self.yaml.get(token.bytes.clone()).unwrap_or_default();
        if let Event::Scalar { style: ScalarStyle::Plain { .. }, tag: None, .. } = token.event
            && might_not_be_text(source)
        {
            self.respelled.push((token.bytes.clone(), format!("'{source}'")));
        }
        // JSON spells an emoji as two escapes, which that library refuses.
        if let Event::Scalar { value, .. } = &token.event
            && source.starts_with('"')
            && (source.contains("\\ud") || source.contains("\\uD"))
            && !source.contains('\n')
        {
            self.respelled.push((token.bytes.clone(), Value::text(value).spell(Style::Flow)));
        }
        let key = source.trim_matches(['"', '\'']);
        let awaits_key = |level: &Level| level.is_mapping && level.nodes.is_multiple_of(2);
        let in_topics = self.root.keys.last().is_some_and(|(key, _)| key.eq_ignore_ascii_case("topics"));
        let mut likeness = Likeness::None;
        match levels {
            [] => self.root.start = token.line,
            [root] if awaits_key(root) => self.root.keys.push((key, token.line)),
            [_] if in_topics => likeness = Likeness::Topics,
            [_, list] if in_topics && !list.is_mapping => {
                if self.entries.len() == limits::ROADMAP_TOPICS {
                    return Err(limits::too_many_topics().on_line(token.line));
                }
                self.entries.push(KeyLines { start: token.line, keys: Vec::new() });
            }
            [_, list, entry] if in_topics && !list.is_mapping && awaits_key(entry) => {
                self.entries.last_mut().into_iter().for_each(|lines| lines.keys.push((key, token.line)));
                let is_telling = key.eq_ignore_ascii_case("id") || key.eq_ignore_ascii_case("path");
                likeness = if is_telling { Likeness::Roadmap } else { Likeness::Entries };
            }
            _ => {}
        }
        self.likeness = self.likeness.max(likeness);
        Ok(())
    }

    /// The YAML with quotes around numbers and booleans, on the same lines. All that a roadmap holds is text.
    pub fn as_text(&self) -> String {
        let mut text = String::with_capacity(self.yaml.len() + 2 * self.respelled.len());
        let mut done = 0;
        for (scalar, spelling) in &self.respelled {
            text.extend([&self.yaml[done..scalar.start], spelling]);
            done = scalar.end;
        }
        text + &self.yaml[done..]
    }
}

/// Parsing 100,000 entries takes over a second, but in the usual layout their dashes can be counted at once.
fn refuse_long_list(yaml: &str) -> Result<()> {
    let lines =
        (1..).zip(yaml.lines()).skip_while(|(_, line)| !line.trim_end().eq_ignore_ascii_case("topics:"));
    let in_list = lines.skip(1).take_while(|(_, line)| line.is_empty() || line.starts_with([' ', '-', '#']));
    let indent_of = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let mut dashes = in_list.filter(|(_, line)| line[indent_of(line)..].starts_with("- ")).peekable();
    let Some(indent) = dashes.peek().map(|(_, first)| indent_of(first)) else { return Ok(()) };
    let surplus = dashes.filter(|(_, line)| indent_of(line) == indent).nth(limits::ROADMAP_TOPICS);
    surplus.map_or(Ok(()), |(line, _)| Err(limits::too_many_topics().on_line(line)))
}

fn might_not_be_text(plain: &str) -> bool {
    let is_numeric = |letter: char| letter.is_ascii_digit() || "+-.".contains(letter);
    matches!(Scalar::of_plain(plain), Scalar::Bool(_))
        || (plain.starts_with(is_numeric) && plain.chars().all(|c| is_numeric(c) || c.is_ascii_alphabetic()))
}
