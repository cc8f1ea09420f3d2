//! The events of one YAML document, within the stated limits.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};
use palee_fast_yaml::{ErrorKind, Event, Options, Parser, ScanError, Span};

use crate::base::limits;
use crate::base::problem::{Code, Problem, Result};

/// An event of the parser, with where it stands in the text.
pub struct Token<'a> {
    pub event: Event<'a>,
    pub bytes: Range<usize>,
    pub line: u32,
}

/// How much a node holds once its aliases are followed.
#[derive(Clone, Copy)]
struct NodeSize {
    nodes: usize,
    depth: usize,
}

/// Reads events up to the first error. It enforces the limit on depth, so its callers may recurse.
pub struct Events<'a> {
    text: &'a str,
    parser: Parser<'a>,
    /// The lists and mappings that have begun and not ended, each with its anchor id (0 for none).
    open: Vec<(usize, NodeSize)>,
    /// By anchor id.
    anchored: HashMap<usize, NodeSize>,
    /// How many nodes all aliases so far stand for.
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
            self.parser.next_event().transpose().map_err(|error| syntax_problem(&error, self.text))?
        else {
            return Ok(None);
        };
        let line = span.start.line() as u32;
        self.enforce_limits(&event).map_err(|problem| problem.on_line(line))?;
        Ok(Some(Token { event, bytes: bytes_of(&span), line }))
    }

    fn enforce_limits(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::DocumentStart { .. } => self.documents += 1,
            Event::Scalar { anchor_id, .. } => self.finish_node(anchor_id, NodeSize { nodes: 1, depth: 0 }),
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                self.open.push((anchor_id, NodeSize { nodes: 1, depth: 1 }));
                if self.open.len() > limits::YAML_DEPTH {
                    return Err(limits::too_deep());
                }
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                if let Some((anchor, size)) = self.open.pop() {
                    self.finish_node(anchor, size);
                }
            }
            Event::Alias { anchor_id, .. } => self.count_alias(anchor_id)?,
            _ => {}
        }
        Ok(())
    }

    fn count_alias(&mut self, anchor: usize) -> Result<()> {
        let Some(&size) = self.anchored.get(&anchor) else {
            return Err(Problem::usage(Code::InvalidYaml, "A YAML alias refers to the value that it is in."));
        };
        self.alias_nodes += size.nodes;
        if self.alias_nodes > limits::ALIAS_NODES {
            return Err(limits::too_many_alias_nodes());
        }
        if self.open.len() + size.depth > limits::YAML_DEPTH {
            return Err(limits::too_deep());
        }
        self.finish_node(0, size);
        Ok(())
    }

    fn finish_node(&mut self, anchor: usize, size: NodeSize) {
        if anchor != 0 {
            self.anchored.insert(anchor, size);
        }
        if let Some((_, parent)) = self.open.last_mut() {
            parent.nodes += size.nodes;
            parent.depth = parent.depth.max(size.depth + 1);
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

fn has_misplaced_no_break_space(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '-']);
    line.starts_with('\u{a0}') || line.split_once(':').is_some_and(|(_, value)| value.starts_with('\u{a0}'))
}

fn syntax_problem(error: &ScanError, text: &str) -> Problem {
    let hint = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return limits::too_deep().on_line(error.marker().line() as u32),
        _ if text.lines().take(error.marker().line()).any(has_misplaced_no_break_space) => {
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
    Problem::usage(Code::InvalidYaml, format!("Invalid YAML: {}.", error.info().trim_end_matches('.')))
        .on_line(error.marker().line() as u32)
        .hint(hint)
}
