//! Which bytes to change to add, replace or remove one property.
//!
//! An `index` is into [`Note::entries`], and byte ranges count from the start of [`Note::yaml`]. None means
//! that the change cannot be made safely.

use std::ops::Range;

use super::{Note, Splice};
use crate::note::yaml::{Node, Style, Value};

impl Note<'_> {
    /// A value as it is written, from just after the colon. None if no colon follows the key on its line.
    pub(super) fn value_source(&self, index: usize) -> Option<&str> {
        self.yaml().get(self.value_bytes(index)?)
    }

    /// One insertion for all `additions`, each a key and the YAML that follows its colon. `has_entries` tells
    /// whether a comma must come first between braces.
    pub(super) fn append(&self, additions: &[(&str, String)], has_entries: bool) -> Splice {
        let line_end = self.layout.line_end;
        if self.properties.style == Style::Flow {
            let at = self.content_end(0..self.properties.end);
            let entries: Vec<_> =
                additions.iter().map(|(key, source)| format!("\"{key}\":{source}")).collect();
            return self
                .splice(at..at, format!("{}{}", if has_entries { ", " } else { "" }, entries.join(", ")));
        }
        let indent = self.indent();
        let mut lines = String::with_capacity(256);
        for (key, source) in additions {
            lines.extend([indent, key, ":", source, line_end]);
        }
        if self.layout.block.is_some() {
            return self.splice(self.properties.end..self.properties.end, lines);
        }
        Splice {
            at: self.layout.start,
            old: String::new(),
            new: format!("---{line_end}{lines}---{line_end}"),
        }
    }

    pub(super) fn replace(&self, index: usize, value: &Value) -> Option<Vec<Splice>> {
        let bytes = self.value_bytes(index)?;
        if let (Value::List(new), Node::List(old)) = (value, &self.entries()[index].value)
            && let Some(splices) = self.replace_items(bytes.clone(), old, new)
        {
            return Some(splices);
        }
        let mut new = self.source_of(value);
        // Comments inside the old value are the author's, so they stay, each on a line of its own.
        for comment in self.comments_in(bytes.clone()) {
            new.extend([self.layout.line_end, self.indent(), &self.yaml()[comment.clone()]]);
        }
        if self.properties.style == Style::Flow && !self.comments_in(bytes.clone()).is_empty() {
            new += self.layout.line_end;
        }
        Some(vec![self.splice(bytes, new)])
    }

    pub(super) fn replace_keeping_old_as_comment(&self, index: usize, value: &Value) -> Option<Splice> {
        let bytes = self.value_bytes(index)?;
        let line_end = if self.properties.style == Style::Flow { self.layout.line_end } else { "" };
        let old = crate::base::text::one_line(&self.yaml()[bytes.clone()]);
        Some(self.splice(bytes, format!("{} # was: {old}{line_end}", self.source_of(value))))
    }

    pub(super) fn replace_source(&self, index: usize, source: &str) -> Option<Splice> {
        Some(self.splice(self.value_bytes(index)?, self.with_note_line_ends(source)))
    }

    /// `keeps_earlier` tells whether an entry before this one stays, and so which comma goes with it.
    pub(super) fn remove(&self, index: usize, keeps_earlier: bool) -> Option<Splice> {
        let (key, value) = (self.entries()[index].key_bytes.start, self.value_bytes(index)?);
        if self.properties.style == Style::Block {
            return Some(self.remove_lines(key..value.end));
        }
        let bytes = match self.entries().get(index + 1) {
            _ if keeps_earlier => self.value_bytes(index - 1)?.end..value.end,
            Some(next) => key..next.key_bytes.start,
            None => key..value.end,
        };
        self.comments_in(bytes.clone()).is_empty().then(|| self.splice(bytes, String::new()))
    }

    /// The YAML to write after the colon, with its leading space.
    pub(super) fn source_of(&self, value: &Value) -> String {
        match value {
            Value::Null if self.properties.style == Style::Block => String::new(),
            _ => [" ", &value.spell(self.properties.style)].concat(),
        }
    }

    pub(super) fn with_note_line_ends(&self, source: &str) -> String {
        source.replace("\r\n", "\n").replace('\n', self.layout.line_end)
    }

    /// Edits a list of one item per line in place, so that the items that stay keep their spelling.
    fn replace_items(&self, bytes: Range<usize>, old: &[Node], new: &[Value]) -> Option<Vec<Splice>> {
        let yaml = self.yaml();
        let mut lines = Vec::new();
        let mut at = bytes.start;
        for line in yaml[bytes.clone()].split_inclusive('\n') {
            match line.trim_start().bytes().next() {
                Some(b'-') if at > bytes.start => lines.push(at..at + line.trim_end().len()),
                Some(b'#') | None => {}
                Some(_) => return None,
            }
            at += line.len();
        }
        if new.is_empty() || lines.is_empty() || lines.len() != old.len() {
            return None;
        }
        let mut wanted = new.iter().peekable();
        let dropped = old
            .iter()
            .zip(&lines)
            .filter(|(node, _)| wanted.next_if(|value| value.is_said_by(node)).is_none());
        let mut splices: Vec<_> = dropped.map(|(_, line)| self.remove_lines(line.clone())).collect();
        let indent = indent_of(&yaml[lines[0].clone()]);
        let added = wanted.flat_map(|value| {
            [indent.into(), "- ".into(), value.spell(Style::Block), self.layout.line_end.to_owned()]
        });
        let end = self.next_line(bytes.end);
        splices.push(self.splice(end..end, added.collect()));
        Some(splices)
    }

    /// Removes the whole lines that `bytes` touches, but keeps their comments.
    fn remove_lines(&self, bytes: Range<usize>) -> Splice {
        let lines = self.line_start(bytes.start)..self.next_line(bytes.end);
        let kept = self.comments_in(lines.clone()).iter();
        let kept =
            kept.flat_map(|comment| [self.indent(), &self.yaml()[comment.clone()], self.layout.line_end]);
        self.splice(lines, kept.collect())
    }

    /// The bytes of a value, found from the keys around it. The parser's own spans leave out anchors and run
    /// into comments.
    fn value_bytes(&self, index: usize) -> Option<Range<usize>> {
        let yaml = self.yaml();
        let after_key = yaml.get(self.entries()[index].key_bytes.end..)?;
        let start = yaml.len() - after_key.trim_start_matches([' ', '\t']).strip_prefix(':')?.len();
        let limit = match self.entries().get(index + 1) {
            Some(next) if self.properties.style == Style::Block => self.line_start(next.key_bytes.start),
            Some(next) => next.key_bytes.start,
            None => self.properties.end,
        };
        let mut end = (start <= limit).then(|| self.content_end(start..limit))?;
        // After `|+`, the blank lines belong to the value.
        if let Node::Scalar { text, .. } = &self.entries()[index].value
            && text.ends_with("\n\n")
        {
            let blank = &yaml[end..limit - yaml[end..limit].trim_start().len()];
            end += blank.rfind(self.layout.line_end).unwrap_or(0);
        }
        Some(start..end)
    }

    /// The end of `bytes` without trailing blanks, comments and, between braces, the comma.
    fn content_end(&self, bytes: Range<usize>) -> usize {
        let is_filler =
            |letter| " \t\r\n".contains(letter) || (letter == ',' && self.properties.style == Style::Flow);
        let trimmed =
            |end: usize| bytes.start + self.yaml()[bytes.start..end].trim_end_matches(is_filler).len();
        let mut end = trimmed(bytes.end);
        for comment in self.comments_in(bytes.clone()).iter().rev() {
            if comment.end < end {
                break;
            }
            end = trimmed(comment.start);
        }
        end
    }

    fn comments_in(&self, bytes: Range<usize>) -> &[Range<usize>] {
        let comments = &self.properties.comments;
        let before = |offset| comments.partition_point(|comment| comment.start < offset);
        &comments[before(bytes.start)..before(bytes.end)]
    }

    fn indent(&self) -> &str {
        let first = self.entries().first();
        first.map_or("", |entry| indent_of(&self.yaml()[self.line_start(entry.key_bytes.start)..]))
    }

    fn line_start(&self, offset: usize) -> usize {
        memchr::memrchr(b'\n', &self.yaml().as_bytes()[..offset]).map_or(0, |at| at + 1)
    }

    fn next_line(&self, offset: usize) -> usize {
        let yaml = self.yaml().as_bytes();
        memchr::memchr(b'\n', &yaml[offset..]).map_or(yaml.len(), |at| offset + at + 1)
    }

    /// `bytes` counts from the start of the block.
    fn splice(&self, bytes: Range<usize>, new: String) -> Splice {
        let block = self.layout.block.as_ref().map_or(0, |block| block.start);
        Splice { at: block + bytes.start, old: self.yaml()[bytes].to_owned(), new }
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(' ').len()]
}
