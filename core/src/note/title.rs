//! A note's title: its own property, else its first top-level heading, else its file name.

use super::{Note, markdown};
use crate::path::VaultPath;
use crate::text::one_line;

impl Note<'_> {
    pub fn title(&self, path: &VaultPath) -> String {
        let own = self.property("title").and_then(|node| node.text_or_link());
        own.map(|title| one_line(&title))
            .filter(|title| !title.is_empty())
            .or_else(|| first_heading(self.body()))
            .unwrap_or_else(|| one_line(path.stem()))
    }
}

fn first_heading(body: &str) -> Option<String> {
    let parse = |markdown: &str| {
        let shown = markdown::without_comments(markdown);
        markdown::headings(&shown).find(|heading| heading.level == 1).map(|heading| heading.text)
    };
    // Most notes open with their title or have none, and neither needs the whole body parsed.
    let mut lines = body.lines().skip_while(|line| line.trim().is_empty()).peekable();
    let opening = lines.peek().filter(|line| line.starts_with("# ") && !line.contains(['[', '%', '<']));
    opening.and_then(|line| parse(line)).or_else(|| lines.any(may_hold_title).then(|| parse(body)).flatten())
}

fn may_hold_title(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'#', b' ' | b'\t', ..] | [b'=' | b'%' | b'<', ..])
}
