//! YAML or JSON as a tree in which every value is text and knows its line. So the id `1.10` stays `1.10`.

use std::collections::HashSet;
use std::rc::Rc;

use palee_fast_yaml::{Event, ScalarStyle};

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::note::yaml::{Events, Scalar, Token};

/// Up to this many keys are compared one by one.
const FEW_KEYS: usize = 12;
const MERGE_KEY: &str = "<<";

#[derive(Debug, Clone, Default)]
pub struct Tree {
    pub line: u32,
    branch: Branch,
}

#[derive(Debug, Clone, Default)]
enum Branch {
    #[default]
    Null,
    Text(Rc<str>),
    List(Rc<[Tree]>),
    /// Keys and values alternate.
    Map(Rc<[Tree]>),
}

impl Tree {
    pub fn of(yaml: &str) -> Result<Self> {
        let (mut events, mut builder) = (Events::lenient(yaml), TreeBuilder::default());
        while let Some(token) = events.next_token()? {
            builder.add(&token)?;
        }
        Ok(builder.finish())
    }

    pub fn is_null(&self) -> bool {
        matches!(self.branch, Branch::Null)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.branch, Branch::Map(_))
    }

    pub fn text(&self) -> Option<&str> {
        if let Branch::Text(text) = &self.branch { Some(text) } else { None }
    }

    /// An unquoted `[[link]]`, which YAML reads as nested lists, is text too.
    pub fn text_or_link(&self) -> Option<String> {
        match self.list() {
            Some([inner]) => {
                let parts = inner.list()?.iter().map(Self::text).collect::<Option<Vec<_>>>()?;
                Some(format!("[[{}]]", parts.join(", ")))
            }
            _ => self.text().map(str::to_owned),
        }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Branch::List(items) = &self.branch { Some(items) } else { None }
    }

    /// The keys and values of a mapping. Anything else has none.
    pub fn pairs(&self) -> &[[Self; 2]] {
        if let Branch::Map(items) = &self.branch { items.as_chunks().0 } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().iter().find(|[own, _]| own.text() == Some(key)).map(|[_, value]| value)
    }

    /// A line for each item of a list, and one for a mapping such as a title with its address.
    pub fn in_lines(&self) -> Vec<String> {
        match (self.text_or_link(), self.list(), self.pairs()) {
            (Some(text), ..) => vec![text],
            (_, Some(items), _) => items.iter().flat_map(Self::in_lines).collect(),
            (_, _, []) => Vec::new(),
            // `- Book: Chapter 1` is a mapping by accident, and its key belongs to the text.
            (_, _, [[key, value]]) if key.text().is_some_and(|key| key.contains(char::is_uppercase)) => {
                vec![[key.in_lines().concat(), value.in_lines().join(", ")].join(": ")]
            }
            (_, _, pairs) => {
                let lines: Vec<_> = pairs.iter().flat_map(|[_, value]| value.in_lines()).collect();
                // `{books: […], videos: […]}` holds several things.
                let is_one = ["title", "name", "url", "link"].iter().any(|key| self.get(key).is_some());
                if is_one { vec![lines.join(": ")] } else { lines }
            }
        }
    }
}

/// Builds the tree of one document from tokens that [`Events`] has held to the limits.
#[derive(Default)]
pub struct TreeBuilder {
    open: Vec<Open>,
    /// By anchor id.
    anchored: Vec<Tree>,
    root: Option<Tree>,
}

/// A list or a mapping that has begun and not ended.
struct Open {
    line: u32,
    anchor: usize,
    children: Vec<Tree>,
}

impl TreeBuilder {
    pub fn add(&mut self, token: &Token) -> Result<()> {
        let mut line = token.line;
        let is_empty =
            matches!(token.event, Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, .. });
        if self.root.is_some() && token.event.is_node() {
            // A closing `---` starts an empty document.
            let second = Problem::usage(Code::InvalidYaml, "A second YAML document starts here.");
            return if is_empty {
                Ok(())
            } else {
                Err(second.on_line(line).hint("Keep one roadmap in a file."))
            };
        }
        let (anchor, branch) = match &token.event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let is_plain = tag.is_none() && matches!(style, ScalarStyle::Plain { .. });
                let is_null =
                    is_empty || (is_plain && value.len() < 5 && Scalar::of_plain(value) == Scalar::Null);
                (*anchor_id, if is_null { Branch::Null } else { Branch::Text(value.as_ref().into()) })
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                self.open.push(Open { line, anchor: *anchor_id, children: Vec::new() });
                return Ok(());
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(open) = self.open.pop() else { return Ok(()) };
                line = open.line;
                match token.event {
                    Event::SequenceEnd { .. } => (open.anchor, Branch::List(open.children.into())),
                    _ => (open.anchor, mapping(open.children)?),
                }
            }
            Event::Alias { anchor_id, .. } => {
                (0, self.anchored.get(*anchor_id).cloned().unwrap_or_default().branch)
            }
            _ => return Ok(()),
        };
        let tree = Tree { line, branch };
        if anchor != 0 {
            self.anchored.resize(self.anchored.len().max(anchor + 1), Tree::default());
            self.anchored[anchor] = tree.clone();
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(tree),
            None => self.root = Some(tree),
        }
        Ok(())
    }

    pub fn finish(self) -> Tree {
        self.root.unwrap_or_default()
    }
}

/// Refuses a repeated key, and takes in the keys that a merge key (`<<`) brings and the mapping lacks.
fn mapping(children: Vec<Tree>) -> Result<Branch> {
    let pairs: &[[Tree; 2]] = children.as_chunks().0;
    let merged = pairs.iter().find(|[key, _]| key.text() == Some(MERGE_KEY));
    let mut seen = HashSet::new();
    for (place, [key, _]) in pairs.iter().enumerate() {
        let Some(name) = key.text() else { continue };
        let is_repeated = match pairs.len() <= FEW_KEYS && merged.is_none() {
            true => pairs[..place].iter().any(|[earlier, _]| earlier.text() == Some(name)),
            false => !seen.insert(name),
        };
        if is_repeated {
            let message = format!("Invalid YAML: duplicate entry with key \"{}\".", excerpt(name));
            return Err(Problem::usage(Code::InvalidYaml, message)
                .on_line(key.line)
                .hint("Keep one of the two."));
        }
    }
    let Some([key, merged]) = merged else { return Ok(Branch::Map(children.into())) };
    let mut all: Vec<_> =
        pairs.iter().filter(|[key, _]| key.text() != Some(MERGE_KEY)).flatten().cloned().collect();
    for source in merged.list().unwrap_or(std::slice::from_ref(merged)) {
        if !source.is_map() {
            return Err(Problem::usage(Code::InvalidYaml, "Invalid YAML: only a mapping can be merged.")
                .on_line(key.line));
        }
        for pair in source.pairs() {
            if pair[0].text().is_none_or(|name| seen.insert(name)) {
                all.extend_from_slice(pair);
            }
        }
    }
    Ok(Branch::Map(all.into()))
}
