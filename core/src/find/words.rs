//! Cuts text into words, spelled without regard to letter case or accents.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::base::spelling::push_plain_letters;

/// In letters. Anything longer is a hash or an encoded picture.
const LONGEST_WORD: usize = 48;

pub struct Word<'a> {
    pub span: Range<usize>,
    pub spelling: &'a str,
    /// One character of a script that puts no spaces between its words.
    pub is_unspaced: bool,
}

pub fn each_word(text: &str, mut visit: impl FnMut(Word)) {
    let mut spelling = String::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let start = at;
        at += first.len_utf8();
        if !first.is_alphanumeric() {
            continue;
        }
        let is_unspaced = is_unspaced(first);
        let belongs = |letter: char| match letter {
            // An apostrophe that Unicode counts as a letter.
            'ʼ' => false,
            _ if letter.is_ascii() => !is_unspaced && letter.is_ascii_alphanumeric(),
            _ => is_mark(letter) || !is_unspaced && letter.is_alphanumeric() && !self::is_unspaced(letter),
        };
        at += text[at..].find(|letter| !belongs(letter)).unwrap_or(text.len() - at);
        if !is_unspaced {
            at += suffix_length(&text[start..at], &text[at..]);
        }
        if at - start <= LONGEST_WORD || text[start..at].chars().nth(LONGEST_WORD).is_none() {
            spelling.clear();
            push_plain_letters(&text[start..at], &mut spelling);
            visit(Word { span: start..at, spelling: &spelling, is_unspaced });
        }
        at += possessive_length(&text[at..]);
    }
}

/// `DockerTLS` as `Docker TLS`. None if that changes nothing.
pub fn without_camel_case(name: &str) -> Option<String> {
    let letters: Vec<_> = name.chars().collect();
    let mut spaced = String::new();
    for (at, letter) in letters.iter().enumerate() {
        let goes_on = letters.get(at + 1..at + 3).is_some_and(|next| next.iter().all(|c| c.is_lowercase()));
        let starts_word = |before: &char| before.is_lowercase() || before.is_uppercase() && goes_on;
        if letter.is_uppercase() && letters[..at].last().is_some_and(starts_word) {
            spaced.push(' ');
        }
        spaced.push(*letter);
    }
    (spaced.len() > name.len()).then_some(spaced)
}

/// Chinese, Japanese and Thai. Also Korean, which writes its particles without a space.
fn is_unspaced(letter: char) -> bool {
    matches!(u32::from(letter),
        0x0e00..=0x0eff | 0x1100..=0x11ff | 0x2e80..=0x9fff | 0xac00..=0xd7ff | 0xf900..=0xfaff
        | 0xff66..=0xff9f | 0x20000..=0x3ffff)
}

/// Whether it belongs to the letter before it: a combining mark, the rest of a decomposed Korean syllable, or
/// a voicing mark of half-width katakana.
fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{1160}'..='\u{11ff}' | '\u{ff9e}' | '\u{ff9f}') || is_combining_mark(letter)
}

/// The length of the signs that make `C#` and `C++` other words than `C`.
fn suffix_length(word: &str, rest: &str) -> usize {
    let sign = match rest.as_bytes() {
        [b'+', b'+', ..] => 2,
        [b'#', ..] if word.len() == 1 => 1,
        _ => return 0,
    };
    let is_name = word.ends_with(char::is_alphabetic);
    if is_name && !rest[sign..].starts_with(|next: char| next.is_ascii_alphabetic()) { sign } else { 0 }
}

/// The length of the `'s` that `rest` starts with, or 0.
fn possessive_length(rest: &str) -> usize {
    let after =
        rest.strip_prefix(['\'', '’', '‘', 'ʼ', '´', '′']).and_then(|rest| rest.strip_prefix(['s', 'S']));
    after
        .filter(|after| !after.starts_with(char::is_alphanumeric))
        .map_or(0, |after| rest.len() - after.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> String {
        let mut words = Vec::new();
        each_word(text, |word| words.push(word.spelling.to_owned()));
        words.join(" ")
    }

    #[test]
    fn words_are_normalised() {
        assert_eq!(words("Wärme-Maß, Ｃafe\u{301}; Euler’s ΟΔΟΣ"), "warme mass cafe euler οδοσ");
        assert_eq!(words("C#, C++17, a#b, x++y, note#"), "c# c++ 17 a b x y note");
        assert_eq!(words("用React写 ｶﾞ カ\u{3099}"), "用 react 写 ガ ガ");
    }

    #[test]
    fn camel_case_is_taken_apart() {
        assert_eq!(without_camel_case("DockerTLS HTMLParser").as_deref(), Some("Docker TLS HTML Parser"));
        assert_eq!(without_camel_case("Shielded VMs"), None);
    }
}
