//! The events of one YAML document, within the stated limits.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};
use palee_fast_yaml::{ErrorKind, Event, Options, Parser, ScanError, Span};

use crate::limits;
use crate::problem::{Problem, Result};

pub struct Token<'a> {
    pub event: Event<'a>,
    pub bytes: Range<usize>,
    pub line: u32,
}

/// How much a node holds once its aliases are followed.
#[derive(Clone, Copy)]
struct Extent {
    nodes: usize,
    depth: usize,
}

/// Stops at the first error. Whatever reads these events may recurse, as depth is bounded.
pub struct Events<'a> {
    text: &'a str,
    parser: Parser<'a>,
    open: Vec<(usize, Extent)>,
    anchored: HashMap<usize, Extent>,
    alias_nodes: usize,
    documents: usize,
}

impl<'a> Events<'a> {
    /// Refuses the loose indentation that Obsidian refuses.
    pub fn strict(text: &'a str) -> Self {
        Self::new(text, true)
    }

    pub fn lenient(text: &'a str) -> Self {
        Self::new(text, false)
    }

    fn new(text: &'a str, strict_indentation: bool) -> Self {
        let mut options = Options::default();
        options.strict_indentation = strict_indentation;
        options.max_buffered_comment_events = usize::MAX;
        Self {
            text,
            parser: Parser::new(text, options),
            open: Vec::new(),
            anchored: HashMap::new(),
            alias_nodes: 0,
            documents: 0,
        }
    }

    pub fn next_token(&mut self) -> Result<Option<Token<'a>>> {
        let Some((event, span)) =
            self.parser.next_event().transpose().map_err(|error| explain(&error, self.text))?
        else {
            return Ok(None);
        };
        let line = span.start.line() as u32;
        self.measure(&event).map_err(|problem| problem.on_line(line))?;
        Ok(Some(Token { event, bytes: bytes_of(&span), line }))
    }

    fn measure(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::DocumentStart { .. } => self.documents += 1,
            Event::Scalar { anchor_id, .. } => self.close(anchor_id, Extent { nodes: 1, depth: 0 }),
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                self.open.push((anchor_id, Extent { nodes: 1, depth: 1 }));
                if self.open.len() > limits::YAML_DEPTH {
                    return Err(limits::too_deep());
                }
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                if let Some((anchor, extent)) = self.open.pop() {
                    self.close(anchor, extent);
                }
            }
            Event::Alias { anchor_id, .. } => self.follow(anchor_id)?,
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, anchor: usize) -> Result<()> {
        let Some(&extent) = self.anchored.get(&anchor) else {
            return Err(Problem::usage("A YAML alias refers to the value that it is in."));
        };
        self.alias_nodes += extent.nodes;
        if self.alias_nodes > limits::ALIAS_NODES {
            return Err(limits::too_many_alias_nodes());
        }
        if self.open.len() + extent.depth > limits::YAML_DEPTH {
            return Err(limits::too_deep());
        }
        self.close(0, extent);
        Ok(())
    }

    fn close(&mut self, anchor: usize, extent: Extent) {
        if anchor != 0 {
            self.anchored.insert(anchor, extent);
        }
        if let Some((_, parent)) = self.open.last_mut() {
            parent.nodes += extent.nodes;
            parent.depth = parent.depth.max(extent.depth + 1);
        }
    }

    /// How many documents have begun so far.
    pub fn documents(&self) -> usize {
        self.documents
    }
}

fn bytes_of(span: &Span) -> Range<usize> {
    span.byte_range().unwrap_or_default()
}

fn has_false_space(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '-']);
    line.starts_with('\u{a0}') || line.split_once(':').is_some_and(|(_, value)| value.starts_with('\u{a0}'))
}

fn explain(error: &ScanError, text: &str) -> Problem {
    let hint = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return limits::too_deep().on_line(error.marker().line() as u32),
        _ if text.lines().take(error.marker().line()).any(has_false_space) => {
            "A no-break space stands after a colon or in the indentation, as in text from a web page. Type a plain one."
        }
        ErrorKind::TabNotAllowed | ErrorKind::TabInBlockIndentation | ErrorKind::TabInIndentation => {
            "Indent with spaces, not tabs."
        }
        ErrorKind::MappingValueNotAllowed => {
            "Put a value that contains \": \" in quotes, and check the indentation."
        }
        ErrorKind::UnexpectedCharacter { .. } | ErrorKind::UnknownAnchor => {
            "Put a value that starts with a symbol in quotes."
        }
        ErrorKind::UnknownQuotedScalarEscape | ErrorKind::InvalidQuotedScalarHexEscape => {
            "Put a value that contains a backslash in single quotes."
        }
        _ => "Check the indentation, and put links and values with symbols in quotes.",
    };
    Problem::usage(format!("Invalid YAML: {}.", error.info().trim_end_matches('.')))
        .on_line(error.marker().line() as u32)
        .hint(hint)
}
