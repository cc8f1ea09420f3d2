//! The cases in which Obsidian's YAML parser and ours disagree.

use std::ops::Range;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::line_at;

/// The text with each lone `]` or `}` indented by one space, or None if it has none. Obsidian accepts a
/// closing bracket directly below its key, where YAML wants it indented.
pub fn with_closing_brackets_indented(text: &str) -> Option<String> {
    let starts_with = |line: &str, marks: &[char]| line.trim_start_matches(' ').starts_with(marks);
    let mut indented = String::with_capacity(text.len() + 8);
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let is_alone = line.split(" #").next().is_some_and(|code| matches!(code.trim(), "]" | "}"));
        if is_alone && !lines.peek().is_some_and(|next| starts_with(next, &[']', '}', ','])) {
            indented.push(' ');
        }
        indented += line;
    }
    (indented.len() > text.len()).then_some(indented)
}

/// Refuses a `...` line other than the one at `document_end`. Our parser skips it, but Obsidian sees another
/// document.
pub fn refuse_stray_document_end(text: &str, document_end: Option<usize>) -> Result<()> {
    let is_stray = |at: &usize| {
        let is_alone = text[at + 3..].chars().next().is_none_or(|next| next.is_ascii_whitespace());
        (*at == 0 || text[..*at].ends_with('\n')) && is_alone && Some(*at) != document_end
    };
    let mut dots = memchr::memchr_iter(b'.', text.as_bytes()).filter(|at| text[*at..].starts_with("..."));
    let Some(at) = dots.find(is_stray) else { return Ok(()) };
    let problem =
        Problem::usage(Code::InvalidYaml, "A line with ... ends the YAML here.").hint("Remove that line.");
    Err(problem.on_line(line_at(text.as_bytes(), at)))
}

/// A problem if the list or the mapping that starts at byte `at` is indented with a tab.
pub fn indented_by_tab(text: &str, at: usize) -> Option<Problem> {
    let above = text.get(..at)?.trim_end_matches([' ', '\t']);
    (above.ends_with('\n') && text[above.len()..at].contains('\t')).then(|| {
        Problem::usage(Code::InvalidYaml, "Invalid YAML: a line is indented with a tab.")
            .on_line(line_at(text.as_bytes(), at))
            .hint("Indent with spaces, not tabs.")
    })
}

/// A line without its indentation.
struct Line<'a> {
    number: u32,
    /// Spaces only.
    indent: usize,
    rest: &'a str,
    is_comment: bool,
}

impl Line<'_> {
    fn is_blank(&self) -> bool {
        self.rest.trim_ascii().is_empty()
    }

    /// The words before any comment.
    fn words(&self) -> impl Iterator<Item = &str> {
        self.rest.split_ascii_whitespace().take_while(|word| !word.starts_with('#'))
    }

    /// Whether the line is unquoted text, and no key or list item.
    fn is_bare_value(&self) -> bool {
        !self.rest.trim_ascii().starts_with(['"', '\'', '[', '{'])
            && !matches!(self.words().next(), Some("-" | "?"))
            && !self.words().any(|word| word.ends_with(':'))
    }

    /// Whether the line ends in `key:` or `-`, so that its value may follow below.
    fn awaits_value(&self) -> bool {
        let last = self.words().filter(|word| !word.starts_with(['&', '!'])).last();
        last.is_none_or(|word| word.ends_with(':') || word == "-")
    }
}

fn lines<'a>(text: &'a str, comments: &'a [Range<usize>]) -> impl Iterator<Item = Line<'a>> {
    let mut end = 0;
    text.split_inclusive('\n').zip(1..).map(move |(line, number)| {
        end += line.len();
        let (rest, first) = (line.trim_start_matches(' '), end - line.trim_ascii_start().len());
        let is_comment =
            first < end && comments.binary_search_by_key(&first, |comment| comment.start).is_ok();
        Line { number, indent: line.len() - rest.len(), rest, is_comment }
    })
}

/// Finds a comment that is indented less than the unquoted value below it, and is either `#word` or an
/// unindented one after a blank line.
/// Obsidian takes the comment's indentation for the value's, so the value would swallow the keys after it.
pub fn outdented_comment(text: &str, comments: &[Range<usize>]) -> Option<Problem> {
    comments.first()?;
    let (mut follows_blank, mut leftmost) = (false, None::<Line>);
    for line in lines(text, comments) {
        let is_after_blank = std::mem::replace(&mut follows_blank, line.is_blank());
        if line.is_comment {
            let lacks_space = line.rest[1..].starts_with(|second: char| !second.is_ascii_whitespace());
            let is_further = leftmost.as_ref().is_none_or(|comment| line.indent < comment.indent);
            if is_further && (lacks_space || (is_after_blank && line.indent == 0)) {
                leftmost = Some(line);
            }
        } else if !line.is_blank()
            && let Some(comment) = leftmost.take()
            && comment.indent < line.indent
            && line.is_bare_value()
        {
            let message =
                "A comment stands left of the value below it, so Obsidian would misread what follows.";
            return Some(
                Problem::usage(Code::InvalidYaml, message)
                    .on_line(comment.number)
                    .hint("Indent it like that value."),
            );
        }
    }
    None
}

/// Obsidian takes a tab on a blank line below an empty property for the indentation of the next key.
pub fn tab_below_empty_value(text: &str, comments: &[Range<usize>]) -> Option<Problem> {
    memchr::memchr(b'\t', text.as_bytes())?;
    let (mut is_value_pending, mut is_in_key, mut tab) = (false, false, None);
    for line in lines(text, comments) {
        if line.is_blank() || line.is_comment {
            let is_stray =
                is_value_pending && line.is_blank() && line.indent == 0 && line.rest.starts_with('\t');
            tab = tab.or(is_stray.then_some(line.number));
        } else if tab.is_some() && line.indent == 0 && line.words().next() != Some("-") {
            break;
        } else {
            is_in_key = line.words().next() == Some("?") || (is_in_key && line.indent > 0);
            (is_value_pending, tab) = (is_in_key || line.awaits_value(), None);
        }
    }
    let message = "A blank line below an empty property holds a tab, so Obsidian would refuse what follows.";
    tab.map(|line| Problem::usage(Code::InvalidYaml, message).on_line(line).hint("Remove that line."))
}
