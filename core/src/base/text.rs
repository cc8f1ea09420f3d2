//! Comparing text as people do, and wording it for messages.

use std::borrow::Cow;
use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

/// The form in which two spellings are equal that differ only in letter case, or as in [`normalized`].
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let without_final_sigma = |letter| if letter == 'ς' { 'σ' } else { letter };
    text.chars().flat_map(char::to_lowercase).map(without_final_sigma).map(plain_space).nfc().collect()
}

/// As Obsidian spells a path, whatever the disk calls it: in NFC, with spaces for no-break spaces.
pub fn normalized(text: &str) -> String {
    text.chars().map(plain_space).nfc().collect()
}

fn plain_space(letter: char) -> char {
    if matches!(letter, '\u{a0}' | '\u{202f}') { ' ' } else { letter }
}

/// Trimmed, with each run of line breaks, tabs and spaces as one space.
pub fn one_line(text: &str) -> String {
    let is_gap =
        |letter: char| letter == ' ' || letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
    let mut line = String::with_capacity(text.len());
    for word in text.trim().split(is_gap).filter(|word| !word.is_empty()) {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    line
}

/// Whether `word` is one of `words`, which have a space between them.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &[u8], offset: usize) -> u32 {
    memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count() as u32 + 1
}

/// Each line with its line end, and the byte at which it starts.
pub fn lines_with_starts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len(), line)
    })
}

/// The order of a file explorer: `day2` before `day10`, letter case aside, a folder's contents together.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    // Paths share long beginnings. Skip them, but not into a number.
    let shared = shared_beginning(left.as_bytes(), right.as_bytes());
    let start = left[..left.floor_char_boundary(shared)].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let (mut a, mut b) = (&left[start..], &right[start..]);
    while let (Some(x), Some(y)) = (a.chars().next(), b.chars().next()) {
        let order = if x.is_ascii_digit() && y.is_ascii_digit() {
            let (m, n) = (take_number(&mut a), take_number(&mut b));
            m.len().cmp(&n.len()).then_with(|| m.cmp(n))
        } else {
            (a, b) = (&a[x.len_utf8()..], &b[y.len_utf8()..]);
            if x == y { Ordering::Equal } else { sort_key(x).cmp(&sort_key(y)) }
        };
        if order.is_ne() {
            return order;
        }
    }
    a.len().cmp(&b.len()).then_with(|| left.cmp(right))
}

/// How many bytes both begin with. It compares eight at a time, while `==` in wasm compares one by one.
pub fn shared_beginning(left: &[u8], right: &[u8]) -> usize {
    let (ours, theirs) = (left.as_chunks().0, right.as_chunks().0);
    let (mut words, most) = (0, ours.len().min(theirs.len()));
    while words < most && u64::from_ne_bytes(ours[words]) == u64::from_ne_bytes(theirs[words]) {
        words += 1;
    }
    let (mut shared, most) = (words * 8, left.len().min(right.len()));
    while shared < most && left[shared] == right[shared] {
        shared += 1;
    }
    shared
}

fn take_number<'a>(text: &mut &'a str) -> &'a str {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    digits.trim_start_matches('0')
}

fn sort_key(letter: char) -> char {
    match letter {
        '/' => '\0',
        // So that `Lab.md` comes before `Lab 2.md`.
        '.' => '\u{1}',
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}

/// `1 note`, `1,204 notes`.
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(amount), if amount == 1 { "" } else { "s" })
}

/// `1,204`.
pub fn grouped(amount: usize) -> String {
    let mut digits = amount.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// Someone's text, short enough to stand in a message.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The known word that `typed` is probably a slip for.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let allowed = (typed.chars().count() / 3).min(2);
    known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 4 && word.len() <= 200)
        .map(|word| (strsim::osa_distance(&typed, &fold(word)), word))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_sort_as_in_a_file_explorer() {
        let sorted = ["a/z.md", "a b/a.md", "Day2.md", "day010.md", "day10.md", "Lab.md", "lab 2.md"];
        let mut shuffled = sorted;
        shuffled.reverse();
        shuffled.sort_by(|a, b| natural_order(a, b));
        assert_eq!(shuffled, sorted);
    }

    #[test]
    fn a_suggestion_must_resemble_what_was_typed() {
        assert_eq!(
            ["titel", "Z", "a"].map(|typed| closest(typed, ["title", "A"])),
            [Some("title"), None, Some("A")]
        );
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!(count(1, "note"), "1 note");
        assert_eq!(count(999, "note"), "999 notes");
        assert_eq!(count(1_204_000, "note"), "1,204,000 notes");
    }

    #[test]
    fn folding_ignores_case_and_unicode_form() {
        assert_eq!(fold("CAFE\u{301} ΟΔΟΣ"), fold("café οδος"));
        assert_eq!(fold("Green\u{a0}tea 9\u{202f}AM"), "green tea 9 am");
    }
}
