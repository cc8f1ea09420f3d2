//! `front::back` on one line, which Dataview's fields look just like.

use std::ops::Range;

use super::CardStyle;
use crate::base::calendar::Day;
use crate::base::order::Order;
use crate::note::questions::fields::joins_a_name;
use crate::note::questions::numbering::without_number;
use crate::note::questions::page::Page;
use crate::note::questions::vocabulary::FIELDS;

#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Card,
    /// `word:: text` or `word::7`, which is a card only if all the note's cards are written so.
    Either,
    Field,
}

pub struct OneLine<'a> {
    pub front: &'a str,
    pub back: &'a str,
    pub is_reversed: bool,
    pub likeness: Likeness,
    /// It has a space after the separator and none before, as a field has.
    pub is_spaced_as_field: bool,
}

pub fn read<'a>(page: &'a Page, line: &Range<usize>, style: &CardStyle) -> Option<OneLine<'a>> {
    let text = &page.text[line.clone()];
    let mut separators =
        [(&style.single_line_card_separator, false), (&style.single_line_reversed_card_separator, true)];
    separators.order_by_key(|(separator, _)| std::cmp::Reverse(separator.len()));
    let find = |separator: &str| {
        let mut places = text.match_indices(separator).map(|(at, _)| at);
        let is_in_name = |at: usize| separator == "::" && joins_a_name(&text[..at], &text[at + 2..]);
        places.find(|at| !separator.is_empty() && !page.is_literal(line.start + at) && !is_in_name(*at))
    };
    let found = separators
        .into_iter()
        .find_map(|(separator, is_reversed)| Some((find(separator)?, &**separator, is_reversed)));
    // With separators of another kind, a field is still nothing to ask.
    let is_ours = found.is_some();
    let (at, separator, is_reversed) = found.or_else(|| Some((find(":: ")?, "::", false)))?;
    let (front, back) = (without_markers(&text[..at]), &text[at + separator.len()..]);

    let is_bracketed = front.matches(['[', '(']).count() > front.matches([']', ')']).count();
    let is_incomplete = front.trim().is_empty() || back.trim().is_empty() || back.trim().starts_with("<%");
    let is_spaced_as_field = separator == "::" && !front.ends_with(' ') && back.starts_with(' ');
    let is_within_key =
        |words| separator == "::" && !front.ends_with([' ', '?']) && front.split(' ').count() <= words;
    let has_key = is_within_key(2);
    let is_measure = front.starts_with(char::is_lowercase)
        && front.chars().all(|it| it.is_alphabetic() || " _-".contains(it))
        && back.trim().parse::<f64>().is_ok_and(f64::is_finite);
    let likeness = match () {
        () if !is_ours
            || is_task(front)
            || is_incomplete
            || front.starts_with('|')
            || (separator == "::" && is_bracketed) =>
        {
            Likeness::Field
        }
        () if has_key && (FIELDS.has(front) || is_only_links(back)) => Likeness::Field,
        () if is_within_key(4) && is_recent_date(back.trim()) => Likeness::Field,
        () if has_key && (is_spaced_as_field || is_measure) => Likeness::Either,
        () => Likeness::Card,
    };
    Some(OneLine { front: front.trim(), back: back.trim(), is_reversed, likeness, is_spaced_as_field })
}

/// An earlier one is history to learn.
fn is_recent_date(value: &str) -> bool {
    value.get(..10).is_some_and(|day| day.starts_with("20") && Day::parse(day).is_ok())
}

fn is_only_links(value: &str) -> bool {
    let is_link = |part: &str| {
        part.trim().strip_prefix("[[").is_some_and(|it| it.find("]]").is_some_and(|at| at + 2 == it.len()))
    };

    value.split(',').all(is_link)
}

/// `line` is without its markers.
pub fn is_task(line: &str) -> bool {
    line.starts_with('[') && line.chars().nth(2) == Some(']')
}

/// Without the marks of a quote, a heading or a list, and without the tags that name its deck.
pub fn without_markers(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '>']);
    let mut line = ["- ", "* ", "+ "].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
    while line.starts_with('#') {
        line = line.split_once([' ', '\n']).map_or("", |(_, rest)| rest.trim_start());
    }
    Some(without_number(line)).filter(|rest| !rest.is_empty()).unwrap_or(line)
}
