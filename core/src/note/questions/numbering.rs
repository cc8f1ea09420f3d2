//! The numbers and labels that stand before a question or an answer, and are no part of it.

use super::vocabulary::{ANSWER, QUESTION, Words};

const ENDINGS: [char; 7] = ['.', ')', ':', '．', '）', '：', '、'];

/// Without `12.`, `(3)`, `b)`, `2.1`, `Q7:` or `Question:`.
pub fn without_number(text: &str) -> &str {
    let text = after_number(text).unwrap_or(text);
    after_label(text, &QUESTION).unwrap_or(text)
}

/// Also without `1`, `3 -`, `Q2` or `第8题`, which are too doubtful to hide, or to make a line ask.
pub fn without_any_number(text: &str) -> &str {
    let is_numeral = |it: char| it.is_numeric() || it == ' ' || "一二三四五六七八九十百".contains(it);
    let ordinal = || {
        let rest =
            text.strip_prefix('第')?.trim_start_matches(is_numeral).strip_prefix(['题', '題', '问', '問'])?;
        Some(rest.trim_start_matches(|it| it == ' ' || ENDINGS.contains(&it)))
    };
    let bare = || {
        let (label, numbered) = text.split_at(text.find(is_digit)?);
        let rest = after_digits(numbered).strip_prefix(' ')?;
        let rest = rest.strip_prefix(['-', '–', '—']).map_or(rest, str::trim_start);
        let is_title = rest.starts_with(|it: char| it == '¿' || (it.is_alphabetic() && !it.is_lowercase()));
        (is_title && (label.is_empty() || QUESTION.has(label))).then_some(rest)
    };
    ordinal().or_else(bare).unwrap_or_else(|| without_number(text))
}

pub fn without_answer_label(text: &str) -> &str {
    after_label(text, &ANSWER)
        .filter(|_| !is_lettered(text) || text[1..].starts_with([':', '：']))
        .unwrap_or(text)
}

/// What follows one of `labels`, which may have a number.
pub fn after_label<'a>(text: &'a str, labels: &Words) -> Option<&'a str> {
    let is_in_label = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' | ' ' => true,
        _ => !(letter.is_ascii_punctuation() || letter.is_numeric() || ENDINGS.contains(&letter)),
    };
    let head = &text[..text.floor_char_boundary(40)];
    let label = &head[..head.find(|letter| !is_in_label(letter)).unwrap_or(head.len())];

    let numbered = text[label.len()..].trim_start_matches('#');
    let rest = after_digits(numbered);
    let has_number = rest.len() < numbered.len();
    let rest = match rest.trim_start_matches(' ').strip_prefix([':', '：']) {
        Some(rest) => Some(rest).filter(|rest| !rest.starts_with(':')),
        None if has_number && rest.is_empty() => Some(rest),
        None if has_number => rest.strip_prefix(ENDINGS).or_else(|| rest.strip_prefix(" - ")),
        None if label.trim_end() == "Q" && rest.starts_with([')', '-']) => rest[1..].strip_prefix(' '),
        None => rest.strip_prefix(". ").filter(|_| label == "Q" || label == "Ans"),
    };
    rest.filter(|_| labels.has(label)).map(str::trim_start)
}

/// Whether it begins as `A)`, `b.` or `C:` do.
pub fn is_lettered(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(|first| first.is_ascii_alphabetic()) && letters.as_str().starts_with(ENDINGS)
}

fn after_number(text: &str) -> Option<&str> {
    let inner = text.strip_prefix(['(', '（', '#']).unwrap_or(text);
    let rest = after_digits(inner);
    let number = &inner[..inner.len() - rest.len()];
    let rest = if number.is_empty() {
        let after = |numerals: &str| {
            Some(inner.trim_start_matches(|it| numerals.contains(it))).filter(|rest| rest.len() < inner.len())
        };
        (after("一二三四五六七八九十").and_then(|rest| rest.strip_prefix(ENDINGS)))
            .or_else(|| after("IVX")?.strip_prefix(". "))
            .or_else(|| inner.strip_prefix(|it: char| it.is_ascii_lowercase())?.strip_prefix(") "))?
    } else {
        // Neither `3.14 is…` nor `10:30` is a question's number.
        let is_title = |rest: &&str| {
            number.contains('.') && rest.starts_with(|it: char| it.is_alphabetic() && !it.is_lowercase())
        };
        let ended = rest.strip_prefix('\\').unwrap_or(rest).strip_prefix(ENDINGS);
        ended
            .filter(|rest| !rest.starts_with(char::is_numeric))
            .or_else(|| rest.strip_prefix(' ').filter(is_title))?
    };
    Some(rest.trim_start())
}

/// What follows `12` or `1.2.3`.
fn after_digits(text: &str) -> &str {
    if !text.starts_with(is_digit) {
        return text;
    }
    let run = text.len() - text.trim_start_matches(|letter: char| is_digit(letter) || letter == '.').len();
    &text[text[..run].trim_end_matches('.').len()..]
}

fn is_digit(letter: char) -> bool {
    matches!(letter, '0'..='9' | '０'..='９')
}
