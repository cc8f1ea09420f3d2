//! The schedule that the Spaced Repetition plugin keeps in a comment after a card.

use std::ops::Range;

use crate::base::calendar::Day;
use crate::note::questions::page::Page;

pub const CALLOUT: &str = "> [!sr|";
/// What that plugin writes for a sibling that has not been reviewed.
const NEVER: &str = "2000-01-01";

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CardStart {
    pub due: Day,
    pub interval_days: u32,
    /// As a factor. Its FSRS entries have none.
    pub ease: Option<f64>,
}

/// One for each of the card's siblings, in their order.
pub fn after(page: &Page, card: &Range<usize>) -> Vec<Option<CardStart>> {
    let next_line = (card.end + 1).min(page.text.len());
    let has_callout = page.text.get(next_line..).is_some_and(|rest| rest.starts_with(CALLOUT));
    let limit = if has_callout { page.line_end(page.line_end(next_line) + 1) } else { next_line };
    let later = &page.comments[page.comments.partition_point(|comment| comment.at <= card.start)..];
    let mut near = later.iter().take_while(|comment| comment.at <= limit);
    let entries = near.find_map(|comment| comment.text.strip_prefix("<!--SR:")?.strip_suffix("-->"));
    entries.unwrap_or_default().split('!').filter(|entry| !entry.is_empty()).map(parse).collect()
}

fn parse(entry: &str) -> Option<CardStart> {
    let fields: Vec<_> = entry.split(',').map(str::trim).collect();
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| (0.0..=100_000.0).contains(number));
    let (due, interval, ease) = match fields[..] {
        ["fsrs", due, interval, ..] => (due.split('T').next()?, interval, None),
        [due, interval, ease] => (due, interval, Some(number(ease)? / 100.0)),
        _ => return None,
    };
    let due = match due.split('-').collect::<Vec<_>>()[..] {
        _ if due == NEVER => return None,
        [day, month, year] if year.len() == 4 => Day::parse(&format!("{year}-{month}-{day}")),
        _ => Day::parse(due),
    };
    Some(CardStart { due: due.ok()?, interval_days: number(interval)?.round() as u32, ease })
}
