//! One pass over YAML that may be a roadmap. It builds the tree, and notices what the tree would not show.

use palee_fast_yaml::{Event, ScalarStyle};

use super::json::without_json_comments;
use super::tree::{Tree, TreeBuilder};
use crate::base::limits;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::note::yaml::{Events, Token};
use crate::vault::Pacer;

/// How much a YAML document looks like a roadmap, from least to most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    #[default]
    None,
    /// It has `topics`, but that may be an ordinary property.
    Topics,
    /// `topics` lists mappings.
    Entries,
    /// One of those mappings has an id or a path.
    Roadmap,
}

#[derive(Debug, Default)]
pub struct Document {
    pub tree: Tree,
    pub resemblance: Resemblance,
    /// Values that a `#` has cut short.
    pub cut: Vec<Problem>,
}

impl Document {
    pub async fn of(yaml: &str, pacer: Pacer<'_>) -> Result<Self> {
        let yaml = &*without_json_comments(yaml)?;
        refuse_long_list(yaml)?;
        let (mut events, mut builder) = (Events::lenient(yaml), TreeBuilder::default());
        let (mut scan, mut tokens) = (Scan { yaml, ..Scan::default() }, 0);
        while let Some(token) = events.next_token()? {
            builder.add(&token)?;
            scan.follow(&token)?;
            pacer.step(tokens).await?;
            tokens += 1;
        }
        Ok(Self { tree: builder.finish(), ..scan.found })
    }
}

#[derive(Default)]
struct Scan<'a> {
    yaml: &'a str,
    found: Document,
    levels: Vec<OpenCollection>,
    /// The last key so far, with its line.
    key: (&'a str, u32),
    is_in_topics: bool,
    topics: usize,
}

/// A list or a mapping that has begun and not ended.
struct OpenCollection {
    is_mapping: bool,
    /// How many children it has so far. In a mapping, keys and values alternate.
    nodes: usize,
}

impl Scan<'_> {
    fn follow(&mut self, token: &Token) -> Result<()> {
        match &token.event {
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => drop(self.levels.pop()),
            event if event.is_node() => {
                self.record_node(token)?;
                self.levels.last_mut().into_iter().for_each(|parent| parent.nodes += 1);
                if matches!(event, Event::SequenceStart { .. } | Event::MappingStart { .. }) {
                    let is_mapping = matches!(event, Event::MappingStart { .. });
                    self.levels.push(OpenCollection { is_mapping, nodes: 0 });
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn record_node(&mut self, token: &Token) -> Result<()> {
        let source = self.yaml.get(token.bytes.clone()).unwrap_or_default();
        let is_key =
            self.levels.last().is_some_and(|level| level.is_mapping && level.nodes.is_multiple_of(2));
        if is_key && source.starts_with(['\u{a0}', '\u{202f}', '\u{2003}', '\u{3000}']) {
            let message =
                "This line is indented with no-break spaces or wide ones, as in text from a web page.";
            return Err(Problem::usage(Code::InvalidYaml, message)
                .on_line(token.line)
                .hint("Indent with plain spaces."));
        }
        if is_key {
            self.key = (source.trim_matches(['"', '\'']), token.line);
        } else if matches!(token.event, Event::Scalar { style: ScalarStyle::Plain { .. }, .. }) {
            self.note_cut_value(token);
        }
        let (key, mut resemblance) = (self.key.0, Resemblance::None);
        match &self.levels[..] {
            [_] if is_key => self.is_in_topics = key.eq_ignore_ascii_case("topics"),
            _ if !self.is_in_topics => {}
            [_] => resemblance = Resemblance::Topics,
            [_, list] if !list.is_mapping => {
                if self.topics == limits::ROADMAP_TOPICS {
                    return Err(limits::too_many_topics().on_line(token.line));
                }
                self.topics += 1;
            }
            [_, list, _] if !list.is_mapping && is_key => {
                let is_id_or_path = key.eq_ignore_ascii_case("id") || key.eq_ignore_ascii_case("path");
                resemblance = if is_id_or_path { Resemblance::Roadmap } else { Resemblance::Entries };
            }
            _ => {}
        }
        self.found.resemblance = self.found.resemblance.max(resemblance);
        Ok(())
    }

    /// In `title: Problem #4`, YAML takes `#4` for a comment. One that is meant has a space after its `#`.
    fn note_cut_value(&mut self, token: &Token) {
        let ((key, line), depth) = (self.key, self.levels.len());
        if line != token.line || !(depth == 1 || (depth == 3 && self.is_in_topics)) {
            return;
        }
        let after = self.yaml.get(token.bytes.end..).unwrap_or_default().trim_start_matches([' ', '\t']);
        let is_cut = after
            .strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|next: char| !next.is_whitespace() && next != '#'));
        if is_cut
            && ["id", "title", "path", "description"].iter().any(|known| key.eq_ignore_ascii_case(known))
        {
            let lost = excerpt(after.lines().next().unwrap_or_default().trim_end());
            let message =
                format!("The {} ends before \"{lost}\", which YAML takes for a comment.", key.to_lowercase());
            let hint = "Put the whole value in quotes. If it is a comment, put a space after the #.";
            self.found.cut.push(Problem::invalid(Code::BadEntry, message).on_line(token.line).hint(hint));
        }
    }
}

/// Refuses too many topics early, by counting dashes. Parsing 100,000 entries would take over a second.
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
