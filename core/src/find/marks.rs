//! Finds the words of a text that a query matched.

use super::query::{Pattern, Query};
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
        let from = query.forms().filter_map(|form| match form.pattern {
            Pattern::Word(term) | Pattern::Name(term) => (term == spelling.term).then_some(start),
            Pattern::Pair(first, second) => {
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
    const CONTEXT_UNITS: usize = 30;
    let (first, _) = *marks(text, query, vocabulary).first()?;
    let units: Vec<_> = text.encode_utf16().collect();
    let context = String::from_utf16_lossy(&units[first.saturating_sub(CONTEXT_UNITS)..first]);
    let rest = String::from_utf16_lossy(&units[first..]);
    Some(match context.split_once(' ') {
        _ if first <= CONTEXT_UNITS => text.into(),
        Some((_, whole_words)) => format!("…{whole_words}{rest}"),
        None => format!("…{rest}"),
    })
}
