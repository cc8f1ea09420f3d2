//! Finds a topic's properties after another tool, or a slip of the hand, has pushed them down into the body.

use std::ops::Range;

use memchr::memmem;

use super::fences::starts_with_key;
use super::yaml::Mapping;
use super::{Layout, markdown};
use crate::base::encoding::without_mark;
use crate::base::problem::{Code, Problem};
use crate::base::text::{line_at, lines_with_starts};

/// Byte offsets in the note.
#[derive(Debug)]
pub struct Displaced {
    /// The lines of properties.
    pub yaml: Range<usize>,
    /// Those and their `---` lines.
    pub block: Range<usize>,
    /// What stands between the block and the top, or the block at the top.
    pub above: Range<usize>,
}

impl Displaced {
    /// Only if the properties at the top have no key of PALEE's, so that the note seems to be no topic.
    pub fn hidden_in(text: &str) -> Option<Self> {
        Self::hidden_by(&Layout::of(text).ok()?, text)
    }

    pub(super) fn hidden_by(layout: &Layout, text: &str) -> Option<Self> {
        let top = &text.as_bytes()[layout.block.clone().unwrap_or_default()];
        let is_ours = top.windows(6).any(|word| word.eq_ignore_ascii_case(b"palee_"));
        if is_ours { None } else { Self::below(text, layout.body) }
    }

    /// The first block with a `palee_id` from the byte `start` on, unless it is shown as code.
    pub fn below(text: &str, start: usize) -> Option<Self> {
        let body = &text[start..];
        let begins_line = |at: &usize| *at == 0 || body.as_bytes()[at - 1] == b'\n';
        let id = memmem::find_iter(body.as_bytes(), "palee_id:").find(begins_line)?;
        let is_fence = |line: &str| line.trim_end() == "---";
        // What is typed as the note opens lands before the first dashes.
        let opens = |&(at, line): &(usize, &str)| {
            is_fence(without_mark(line)) || (start + at <= 3 && line.trim_end().ends_with("---"))
        };
        let opener = lines_with_starts(&body[..id]).filter(opens).last();
        let (first, inside) =
            opener.map_or((0, 0), |(at, line)| (at + line.trim_end().len() - 3, at + line.len()));
        let (end, closer) = lines_with_starts(&body[id..]).find(|(_, line)| is_fence(line))?;
        let yaml = &body[inside..id + end];

        // Prose between two rules may mention the key too.
        let has_schema = yaml.lines().any(|line| line.starts_with("palee_schema:"));
        let is_yaml = || Mapping::parse(yaml).is_ok();
        let is_block = match opener {
            Some(_) => is_yaml() || (has_schema && starts_with_key(yaml.trim_start())),
            None => has_schema && is_yaml(),
        };
        (is_block && !markdown::is_in_code_block(body, id)).then(|| Self {
            yaml: start + inside..start + id + end,
            block: start + first..start + id + end + closer.len(),
            above: start..start + first,
        })
    }

    pub fn problem(&self, text: &str) -> Problem {
        let has_top = Layout::of(text).is_ok_and(|layout| layout.block.is_some());
        let (cause, hint) = match () {
            () if has_top => ("stand below a second block", "Join the two blocks."),
            () if self.block.start == self.yaml.start => {
                ("lack their first ---", "Add it as the first line.")
            }
            () => ("stand below other text", "Move that text below them."),
        };
        Problem::usage(
            Code::DisplacedProperties,
            format!("The topic's properties {cause}, so Obsidian does not see them."),
        )
        .on_line(line_at(text.as_bytes(), self.block.start))
        .hint(format!("{hint} If they are only an example, put them in a code block."))
    }
}
