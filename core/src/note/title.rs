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
    let mut end = 0;
    let line =
        body.split_inclusive('\n').inspect(|line| end += line.len()).find(|line| may_hold_title(line))?;
    // Most notes have their title near the top.
    let head = &body[..end];
    plain_opening(head, line)
        .or_else(|| markdown::reads_alone(head, body).then(|| parse(head)).flatten())
        .or_else(|| parse(body))
}

fn may_hold_title(line: &str) -> bool {
    match line.trim_ascii().as_bytes() {
        [b'#', b' ' | b'\t', ..] => true,
        underline @ [b'=', ..] => underline.iter().all(|byte| *byte == b'='),
        // Behind a comment.
        [b'%' | b'<', ..] => line.contains("# "),
        _ => false,
    }
}

/// A first line of `# ` and words without any markup needs no parser.
fn plain_opening(head: &str, line: &str) -> Option<String> {
    let words =
        line.strip_prefix("# ").filter(|_| head[..head.len() - line.len()].trim_ascii().is_empty())?;
    let is_plain = |letter: char| letter.is_alphanumeric() || " \r\n-,.:;'\"?!()/+".contains(letter);
    words.chars().all(is_plain).then(|| one_line(words)).filter(|title| !title.is_empty())
}
