//! Whether a line of plain words asks.

use super::numbering::without_number;
use super::vocabulary::{CLOSING_COMMANDS, COMMANDS, INTERROGATIVES, PARTICLES, PLEASANTRIES, count_words};

/// The surest last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asks {
    No,
    /// It is numbered, or a sentence, as an entry in a list of questions would be.
    Perhaps,
    /// "Explain…".
    ByCommand,
    /// More words follow the question mark.
    Midway,
    ByMark,
}

pub fn is_mark(letter: char) -> bool {
    matches!(letter, '?' | '？' | '؟' | '\u{37e}' | '፧' | '‽' | '⁇' | '⁈')
}

impl Asks {
    pub fn of(line: &str) -> Self {
        let words = without_number(line.trim());
        let is_numbered = words.len() < line.trim().len();
        let words = without_afterthoughts(words);
        if !words.contains(char::is_alphanumeric) || PLEASANTRIES.has(words) {
            return if is_numbered { Self::Perhaps } else { Self::No };
        }
        let ending = &words[words.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len()..];
        // As in: He asked "why?"
        let is_quoted =
            ending.trim_end().ends_with(['"', '”', '»', '」']) && words.starts_with(char::is_alphanumeric);
        let is_sentence = || ending.contains(['.', '。', '…', '।']) && count_words(words) >= 3;
        let ends_in_address = words.rsplit(' ').next().is_some_and(|last| last.contains("://"));
        match () {
            () if ends_in_address && count_words(words) < 3 => Self::No,
            () if ending.contains(is_mark) && !is_quoted => Self::ByMark,
            // Armenian puts its mark on the word that asks.
            () if (ending.contains(';') && is_greek(words))
                || words.contains('՞')
                || PARTICLES.end(words) =>
            {
                Self::ByMark
            }
            () if after_last_mark(words).is_some() => Self::Midway,
            () if count_words(words) >= 2 && (COMMANDS.begin(words) || CLOSING_COMMANDS.end(words)) => {
                Self::ByCommand
            }
            () if is_numbered || is_sentence() || INTERROGATIVES.begin(words) => Self::Perhaps,
            () => Self::No,
        }
    }

    pub fn has_mark(self) -> bool {
        self >= Self::Midway
    }
}

/// Its terms may be Latin. A Greek letter in a formula is no word.
fn is_greek(text: &str) -> bool {
    let is_word = |word: &&str| word.chars().filter(|it| matches!(it, 'Ά'..='ώ')).count() >= 2;
    let greek = text.split(' ').filter(is_word).count();
    let begins_so = text.split(' ').next().is_some_and(|first| is_word(&first));
    !text.contains('=') && (begins_so || greek * 2 >= count_words(text).max(1))
}

/// Where the text goes on after its last question. The mark in an address or in `a ? b : c` ends none.
pub fn after_last_mark(text: &str) -> Option<usize> {
    let after_emphasis = |at: usize| text[at..].trim_start_matches(['*', '_', '=']);
    let ends_question = |&(at, mark): &(usize, &str)| {
        let (before, after) = (&text[..at], after_emphasis(at + mark.len()));
        let is_french = || after.trim_start().starts_with(char::is_uppercase);
        mark != "?" || (after.starts_with(' ') && (!before.ends_with(' ') || is_french()))
    };
    text.rmatch_indices(is_mark)
        .find(ends_question)
        .map(|(at, mark)| text.len() - after_emphasis(at + mark.len()).len())
}

/// Without what may trail a question: `(5 marks)`, `#tags` and a `^block-id`.
fn without_afterthoughts(mut words: &str) -> &str {
    for _ in 0..8 {
        let bracket = words.ends_with([')', '）', ']']).then(|| words.rfind(['(', '（', '['])).flatten();
        let tag = || {
            words.rfind(' ').filter(|at| words[at + 1..].starts_with(['#', '^']) && !words.ends_with(is_mark))
        };
        match bracket.or_else(tag).filter(|at| *at > 0) {
            Some(at) => words = words[..at].trim_end(),
            None => break,
        }
    }
    words
}

/// Whether the line is or holds a Dataview field. The `::` of `std::vector` within a sentence is none.
pub fn is_field(words: &str) -> bool {
    words.split_once("::").is_some_and(|(key, value)| {
        !value.starts_with(char::is_alphabetic)
            || !key.ends_with(char::is_alphanumeric)
            || !key.trim().contains(' ')
            || key.rsplit(' ').next().is_some_and(|word| word.starts_with(['[', '(']))
    })
}
