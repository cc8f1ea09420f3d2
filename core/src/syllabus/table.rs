//! Markdown tables. Several with a column of topics, such as one for each week, are one plan.

use super::Syllabus;
use super::columns::{Columns, Row};
use super::position::Position;
use super::words::{Shown, undecorated};
use crate::base::problem::{Code, Problem, Result};

/// With `guesses`, also a table in which no column is named as the topics'.
pub fn read(text: &str, guesses: bool) -> Result<Syllabus> {
    let (mut syllabus, mut section) = (Syllabus::default(), String::new());
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    while let Some((line, words)) = lines.next() {
        if words.starts_with('#') || (words.starts_with("**") && words.ends_with("**")) {
            section = undecorated(&Shown::of(words.trim_matches('#')).text).to_owned();
            if syllabus.title.is_empty() && syllabus.items.is_empty() && Position::of(&section).is_none() {
                syllabus.title = std::mem::take(&mut section);
            }
        }
        if !words.contains('|') || lines.next_if(|(_, next)| is_rule(next)).is_none() {
            continue;
        }
        let (header, mut rows) = (row(line, words), Vec::new());
        while let Some((line, words)) = lines.next_if(|(_, next)| next.contains('|')) {
            rows.extend((!is_rule(words)).then(|| row(line, words)));
        }
        if let Some(columns) =
            Columns::new(&header.cells, &rows).filter(|_| guesses || header.known_columns() > 0)
        {
            let hint = "Write a bar within a cell as \\|.";
            let mend = |problem: Problem| {
                if problem.code == Code::UnreadablePlan { problem.hint(hint) } else { problem }
            };
            columns.read(&rows, &section, &mut syllabus).map_err(mend)?;
        }
    }
    Ok(syllabus)
}

pub fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|sign| "|-:+ \t".contains(sign))
}

/// A bar in a `[[link|text]]` or in code parts no cells, although strict Markdown wants it escaped.
fn row(line: u32, text: &str) -> Row {
    let text = text.strip_prefix('|').unwrap_or(text).replace("<br/>", "<br>").replace("<br />", "<br>");
    let mut cells: Vec<String> = Vec::new();
    let (mut is_in_link, mut is_in_code, mut is_escaped) = (false, false, false);
    let has_pairs = text.matches('`').count().is_multiple_of(2);
    for piece in text.split('|') {
        match cells.last_mut().filter(|_| is_in_link || is_in_code || is_escaped) {
            Some(cell) => {
                cell.truncate(cell.len() - usize::from(is_escaped));
                cell.extend(["|", piece]);
            }
            None => cells.push(piece.to_owned()),
        }
        is_escaped = piece.ends_with('\\');
        is_in_link = piece.rfind("[[") > piece.rfind("]]");
        is_in_code ^= has_pairs && !piece.matches('`').count().is_multiple_of(2);
    }
    cells.pop_if(|last| last.is_empty());
    Row { line, cells }
}
