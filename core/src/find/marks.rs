//! Finds the words of a text that a query matched.

use super::query::{Query, Shape};
use super::vocabulary::Vocabulary;
use super::words::each_word;

/// From and to, in UTF-16 units as JavaScript counts.
pub type Mark = (usize, usize);

pub fn marks(text: &str, query: &Query, vocabulary: &Vocabulary) -> Vec<Mark> {
    let mut marks = Vec::<Mark>::new();
    let (mut bytes, mut units) = (0, 0);
    let mut previous = None;
    each_word(text, |word| {
        let Some(spelling) = vocabulary.spelling(word.spelling).map(|id| &vocabulary[id]) else {
            previous = None;
            return;
        };
        let start = units + text[bytes..word.span.start].encode_utf16().count();
        (bytes, units) = (word.span.end, start + text[word.span].encode_utf16().count());
        let from = query.forms().filter_map(|form| match form.shape {
            Shape::Word(term) | Shape::Name(term) => (term == spelling.term).then_some(start),
            Shape::Pair(first, second) => {
                previous.filter(|(term, _)| (*term, spelling.term) == (first, second)).map(|(_, start)| start)
            }
        });
        match (from.min(), marks.last_mut()) {
            (Some(from), Some(last)) if from <= last.1 => last.1 = units,
            (Some(from), _) => marks.push((from, units)),
            (None, _) => {}
        }
        previous = Some((spelling.term, start));
    });
    marks
}

/// The text from a few words before its first match. None if nothing in it matches.
pub fn from_first_match(text: &str, query: &Query, vocabulary: &Vocabulary) -> Option<String> {
    const LEAD: usize = 30;
    let (first, _) = *marks(text, query, vocabulary).first()?;
    let units: Vec<_> = text.encode_utf16().collect();
    let lead = String::from_utf16_lossy(&units[first.saturating_sub(LEAD)..first]);
    let rest = String::from_utf16_lossy(&units[first..]);
    Some(match lead.split_once(' ') {
        _ if first <= LEAD => text.into(),
        Some((_, whole_words)) => format!("…{whole_words}{rest}"),
        None => format!("…{rest}"),
    })
}
