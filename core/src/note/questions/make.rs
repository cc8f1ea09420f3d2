//! The question callout that takes the place of a selection in the editor.

use serde::Serialize;
use tsify::Tsify;

use super::asking::{Asks, after_last_mark};
use super::identity::words_for_asking;
use super::numbering::{without_answer_label, without_number};
use super::tidy::unlabelled;

const OPENING: &str = "> [!question]- ";

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct MadeQuestion {
    pub text: String,
    /// Where in `text` the learner goes on typing, in UTF-16 units: at whichever part is still missing.
    pub cursor: usize,
}

/// A first line that asks becomes the title. Anything else is the answer, and waits for its question.
/// `before` and `after` are the text around the selection, of which two lines each way are enough.
pub fn make_question(before: &str, selection: &str, after: &str) -> MadeQuestion {
    let (title, answer) = split(selection.trim_matches('\n').trim_end());
    let mut text = blank_line(before.rsplit('\n')).to_owned() + OPENING + &title;
    let after_title = text.encode_utf16().count();
    for line in answer.split('\n') {
        text.extend([if line.is_empty() && !answer.is_empty() { "\n>" } else { "\n> " }, line]);
    }
    let cursor = if title.is_empty() { after_title } else { text.encode_utf16().count() };
    // A selection of whole lines takes its last line break with it.
    let gap = blank_line(after.split('\n'));
    text += if gap.is_empty() && selection.ends_with('\n') { "\n" } else { gap };
    MadeQuestion { text, cursor }
}

/// The line breaks that leave a blank line between the callout and `lines`, which lead away from it.
fn blank_line<'a>(mut lines: impl Iterator<Item = &'a str>) -> &'static str {
    let mut has_text = || lines.next().is_some_and(|line| !line.trim().is_empty());
    match (has_text(), has_text()) {
        (true, _) => "\n\n",
        (false, true) => "\n",
        (false, false) => "",
    }
}

fn split(selection: &str) -> (String, String) {
    let first = selection.split('\n').next().unwrap_or_default();
    let bare = first.trim_start().trim_start_matches('#');
    let line =
        bare.strip_prefix(' ').or_else(|| ["- ", "* ", "+ "].iter().find_map(|mark| bare.strip_prefix(mark)));
    let line = line.unwrap_or(first.trim_start());
    let end = match Asks::of(&words_for_asking(line)) {
        Asks::ByMark | Asks::ByCommand => Some(line.len()),
        Asks::Midway => {
            after_last_mark(line).filter(|at| line[..*at].matches(['`', '*']).count().is_multiple_of(2))
        }
        Asks::Perhaps | Asks::No => None,
    };
    let Some(end) = end else { return (String::new(), selection.to_owned()) };
    let answer = selection[first.len() - line.len() + end..].trim_start_matches(' ').trim_start_matches('\n');
    (unlabelled(line[..end].trim(), without_number), without_answer_label(answer).to_owned())
}
