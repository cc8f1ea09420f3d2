//! What a note without questions is recalled from: its headings and its bold terms.

use foldhash::HashSet;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Serialize;
use tsify::Tsify;

use super::fields::without_fields;
use super::vocabulary::{APPARATUS, APPARATUS_OR_SUBJECT, SIGNPOSTS, count_words};
use crate::base::order::Order;
use crate::base::text::{excerpt, fold};
use crate::note::markdown::{parser, plain_text, without_block_id, without_comments};

const MOST_CUES: usize = 24;
const LONGEST_TERM: usize = 6;
const FEWEST_WORDS_OF_PROSE: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Cue {
    /// 0 for the note's outermost headings.
    pub depth: u8,
    pub text: String,
}

/// The first to be left out come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Heading(u8),
    /// As in `**Term**: text`.
    Defined,
    Stressed,
}

/// Of too many, bold terms go first, then the deepest headings. A first heading that is the title is none.
pub fn cues(body: &str, title: &str) -> Vec<Cue> {
    let mut found = headings_and_terms(&without_comments(body), title);
    if found
        .first()
        .is_some_and(|(source, text)| matches!(source, Source::Heading(_)) && fold(text) == fold(title))
    {
        found.remove(0);
    }
    let mut sources: Vec<_> = found.iter().map(|(source, _)| *source).collect();
    sources.order();
    let top = if let Some(Source::Heading(level)) = sources.first() { *level } else { 0 };
    if let Some(&last) = sources.get(MOST_CUES) {
        // A part of a lower level would look like all of it.
        let is_partial = matches!(last, Source::Heading(level) if level > top);
        let mut room =
            if is_partial { 0 } else { MOST_CUES - sources.partition_point(|source| *source < last) };
        found.retain(|(source, _)| {
            let fits = *source == last && room > 0;
            room -= usize::from(fits);
            *source < last || fits
        });
    }
    let mut below_heading = 0;
    let cue = |(source, text): (Source, String)| {
        let depth = if let Source::Heading(level) = source { level - top } else { below_heading };
        below_heading = depth + u8::from(matches!(source, Source::Heading(_)));
        Cue { depth, text: excerpt(&text).into() }
    };
    found.into_iter().map(cue).collect()
}

fn headings_and_terms(shown: &str, title: &str) -> Vec<(Source, String)> {
    let (mut found, mut seen, mut depth) = (Vec::new(), HashSet::from_iter([fold(title)]), 0);
    let mut events = parser(shown).into_offset_iter();
    // A heading that is a cue only if prose follows it.
    let mut in_doubt = None;
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                let text = without_fields(&plain_text(&mut events.by_ref().map(|(event, _)| event)));
                in_doubt = None;
                // A line of `=` inside display maths looks like an underline to the parser.
                if depth == 0 && !text.is_empty() && !text.starts_with("$$") && !APPARATUS.has(&text) {
                    seen.insert(fold(&text));
                    let cue = (Source::Heading(level as u8), without_block_id(&text).to_owned());
                    match APPARATUS_OR_SUBJECT.has(&text) {
                        true => in_doubt = Some((found.len(), cue)),
                        false => found.push(cue),
                    }
                }
            }
            Event::Start(Tag::Paragraph) => {
                if let Some((place, cue)) = in_doubt.take_if(|_| depth == 0 && is_prose(&shown[span])) {
                    found.insert(place, cue);
                }
                depth += 1;
            }
            Event::Start(Tag::Strong) => {
                let text = plain_text(&mut events.by_ref().map(|(event, _)| event));
                let (term, after) = (text.trim_end_matches([':', '：', '.', ' ']), &shown[span.end..]);
                let is_field = after.starts_with("::")
                    || text.contains("::")
                    || (text.ends_with(':') && after.starts_with(':'));
                let is_term = term.contains(char::is_alphabetic)
                    && count_words(term) <= LONGEST_TERM
                    && !SIGNPOSTS.has(term);
                if is_term && !is_field && seen.insert(fold(term)) {
                    let is_defined = term.len() < text.len()
                        || after.trim_start_matches(' ').starts_with([':', '：', '-', '–', '—']);
                    found
                        .push((if is_defined { Source::Defined } else { Source::Stressed }, term.to_owned()));
                }
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    found
}

/// Not a citation, which has a year, nor a link, nor the lead-in to a list.
fn is_prose(paragraph: &str) -> bool {
    let (mut unlinked, mut links) = (String::new(), 0);
    for event in parser(paragraph) {
        match event {
            Event::Start(Tag::Link { .. }) => links += 1,
            Event::End(TagEnd::Link) => links -= 1,
            Event::Text(text) if links == 0 => unlinked.extend([&*text, " "]),
            _ => {}
        }
    }
    let has_year = unlinked.split(|sign: char| !sign.is_ascii_digit()).any(|digits| digits.len() == 4);
    count_words(&unlinked) >= FEWEST_WORDS_OF_PROSE
        && !has_year
        && !unlinked.trim_end().ends_with([':', '：'])
}
