//! A document whose root is a mapping, with the place of each top-level key in its text.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};
use palee_fast_yaml::{Event, ScalarStyle, StructureStyle};

use super::{Events, Node, Scalar, Token, flat, obsidian};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Block,
    /// Between braces, as in JSON.
    Flow,
}

/// A top-level key with its value.
#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    pub key: Node<'a>,
    pub key_bytes: Range<usize>,
    pub line: u32,
    pub value: Node<'a>,
}

impl Entry<'_> {
    /// Empty for a key that is no scalar.
    pub fn name(&self) -> &str {
        match &self.key {
            Node::Scalar { text, .. } => text,
            _ => "",
        }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Mapping<'a> {
    pub entries: Vec<Entry<'a>>,
    pub style: Style,
    /// Where the last entry must have ended: at the closing brace, a `...` line, or the end of the text.
    pub end: usize,
    /// The bytes of each comment, in order.
    pub comments: Vec<Range<usize>>,
    /// Set if we can read the text but Obsidian cannot, or could not once a key was added. Then it is not
    /// edited.
    pub obsidian_problem: Option<Box<Problem>>,
}

impl<'a> Mapping<'a> {
    /// An empty document is an empty mapping. Top-level keys may repeat: see [`Self::refuse_repeats`].
    pub fn parse(text: &'a str) -> Result<Self> {
        let Some(flat) = flat::read(text) else { return Self::by_parser(text) };
        // So every test and the fuzzer hold the two readers against each other.
        debug_assert_eq!(Ok(&flat), Self::by_parser(text).as_ref(), "{text:?}");
        Ok(flat)
    }

    pub(super) fn by_parser(text: &'a str) -> Result<Self> {
        // Strict parsing refuses one layout that Obsidian accepts. If that is the only fault, parse leniently.
        Self::read(text, Events::strict(text)).or_else(|problem| {
            match obsidian::with_closing_brackets_indented(text) {
                Some(indented) => Mapping::read(&indented, Events::strict(&indented))
                    .map(drop)
                    .and_then(|()| Self::read(text, Events::lenient(text))),
                None => Err(problem),
            }
        })
    }

    fn read(text: &'a str, events: Events<'a>) -> Result<Self> {
        let mut reader =
            Reader { text, events, anchors: HashMap::new(), comments: Vec::new(), obsidian_problem: None };
        let mut mapping = Self { end: text.len(), ..Self::default() };
        let mut document_end = None;
        while let Some(token) = reader.next()? {
            match token.event {
                Event::DocumentStart { .. } if reader.events.documents() > 1 => {
                    return Err(Problem::usage(Code::InvalidYaml, "A second YAML document starts here.")
                        .on_line(token.line));
                }
                Event::MappingStart { style, .. } => reader.read_root(style, &mut mapping)?,
                Event::DocumentEnd { .. } if text.get(token.bytes.clone()) == Some("...") => {
                    document_end = Some(token.bytes.start);
                    mapping.end = mapping.end.min(token.bytes.start);
                }
                ref event if event.is_node() => {
                    let line = token.line;
                    // Read on, since invalid YAML further down would be the more helpful message.
                    while reader.next()?.is_some() {}
                    return Err(Problem::usage(
                        Code::NotProperties,
                        "The block between the --- lines is not a set of properties.",
                    )
                    .on_line(line)
                    .hint(
                        "Write \"name: value\" lines there. If the first --- is a rule, write *** instead.",
                    ));
                }
                _ => {}
            }
        }
        obsidian::refuse_stray_document_end(text, document_end)?;
        mapping.obsidian_problem = reader
            .obsidian_problem
            .or_else(|| obsidian::outdented_comment(text, &reader.comments))
            .or_else(|| obsidian::tab_below_empty_value(text, &reader.comments))
            .map(Box::new);
        mapping.comments = reader.comments;
        Ok(mapping)
    }

    pub fn refuse_repeats(&self) -> Result<()> {
        match first_repeat(self.entries.iter().map(|entry| &entry.key)) {
            Some(index) => Err(repeated(&self.entries[index].key).on_line(self.entries[index].line)),
            None => Ok(()),
        }
    }

    /// The index of a key in any letter case, which is how Obsidian matches names. An exact match wins.
    pub fn position(&self, key: &str) -> Option<usize> {
        let mut in_other_case = None;
        for (index, entry) in self.entries.iter().enumerate() {
            match entry.name() {
                name if name.len() != key.len() || !name.eq_ignore_ascii_case(key) => {}
                name if name == key => return Some(index),
                _ => in_other_case = in_other_case.or(Some(index)),
            }
        }
        in_other_case
    }
}

struct Reader<'a> {
    text: &'a str,
    events: Events<'a>,
    anchors: HashMap<usize, Node<'a>>,
    comments: Vec<Range<usize>>,
    obsidian_problem: Option<Problem>,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            match self.events.next_token()? {
                Some(Token { event: Event::Comment { .. }, bytes, .. }) => self.comments.push(bytes),
                other => return Ok(other),
            }
        }
    }

    fn expect(&mut self) -> Result<Token<'a>> {
        self.next()?.ok_or_else(|| Problem::usage(Code::InvalidYaml, "Invalid YAML: it ends too early."))
    }

    fn read_root(&mut self, style: StructureStyle, mapping: &mut Mapping<'a>) -> Result<()> {
        mapping.entries.reserve(16);
        loop {
            let token = self.expect()?;
            if !token.event.is_node() {
                if style == StructureStyle::Flow {
                    (mapping.style, mapping.end) = (Style::Flow, token.bytes.start);
                }
                return Ok(());
            }
            let (key_bytes, line) = (token.bytes.clone(), token.line);
            let key = self.read(token)?;
            let token = self.expect()?;
            let (is_inline, value) = (token.line == line, self.read(token)?);
            if is_inline && key.is_blank() && style != StructureStyle::Flow && matches!(value, Node::Map(_)) {
                return Err(
                    Problem::usage(Code::InvalidYaml, "Invalid YAML: a property has no name.").on_line(line)
                );
            }
            mapping.entries.push(Entry { key, key_bytes, line, value });
        }
    }

    fn read(&mut self, token: Token<'a>) -> Result<Node<'a>> {
        if let Event::SequenceStart { style, .. } | Event::MappingStart { style, .. } = token.event
            && style != StructureStyle::Flow
            && self.obsidian_problem.is_none()
        {
            self.obsidian_problem = obsidian::indented_by_tab(self.text, token.bytes.start);
        }
        let (anchor, node) = match token.event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let plain = match tag {
                    Some(tag) => matches!(tag.core_suffix(), Some("null" | "bool" | "int" | "float")),
                    None => matches!(style, ScalarStyle::Plain { .. }),
                };
                let absent = matches!(style, ScalarStyle::Plain { implicit: true, .. });
                (anchor_id, Node::Scalar { text: if absent { Cow::Borrowed("") } else { value }, plain })
            }
            Event::SequenceStart { anchor_id, .. } => (anchor_id, Node::List(self.read_children()?.into())),
            Event::MappingStart { anchor_id, .. } => {
                let mut children = self.read_children()?.into_iter();
                let pairs: Vec<_> = std::iter::from_fn(|| children.next().zip(children.next())).collect();
                if let Some(index) = first_repeat(pairs.iter().map(|(key, _)| key)) {
                    return Err(repeated(&pairs[index].0).on_line(token.line));
                }
                (anchor_id, Node::Map(pairs.into()))
            }
            event => {
                let target = event.alias_id().and_then(|anchor| self.anchors.get(&anchor));
                let missing = || {
                    Problem::usage(Code::InvalidYaml, "Invalid YAML: a value is missing.").on_line(token.line)
                };
                (0, target.cloned().ok_or_else(missing)?)
            }
        };
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn read_children(&mut self) -> Result<Vec<Node<'a>>> {
        let mut children = Vec::new();
        loop {
            let token = self.expect()?;
            if !token.event.is_node() {
                return Ok(children);
            }
            children.push(self.read(token)?);
        }
    }
}

/// The index of the first key that equals an earlier one. The parser accepts those, and Obsidian does not.
fn first_repeat<'n, 'a: 'n>(keys: impl ExactSizeIterator<Item = &'n Node<'a>>) -> Option<usize> {
    let mut seen = HashSet::with_capacity(keys.len());
    keys.map(Node::scalar).position(|key| {
        let identity = match key {
            None => return false,
            Some(Scalar::Null) => (0, "null"),
            Some(Scalar::Bool(truth)) => (0, if truth { "true" } else { "false" }),
            Some(Scalar::Number(number)) => ((number + 0.0).to_bits(), ""),
            Some(Scalar::Text(text)) => (u64::MAX, text),
        };
        !seen.insert(identity)
    })
}

fn repeated(key: &Node) -> Problem {
    Problem::usage(
        Code::RepeatedKey,
        format!("Invalid YAML: the key \"{}\" is repeated.", excerpt(key.text().unwrap_or_default())),
    )
    .hint("Keep one of the two.")
}
