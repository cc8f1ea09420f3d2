//! Cuts text into words, spelled without regard to letter case or accents.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Anything longer is a hash or an encoded picture.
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
            _ if letter.is_ascii() => !is_unspaced && letter.is_ascii_alphanumeric(),
            _ => is_mark(letter) || !is_unspaced && letter.is_alphanumeric() && !self::is_unspaced(letter),
        };
        at += text[at..].find(|letter| !belongs(letter)).unwrap_or(text.len() - at);
        if !is_unspaced {
            at += sign_after(&text[start..at], &text[at..]);
        }
        if at - start <= LONGEST_WORD {
            respell(&text[start..at], &mut spelling);
            visit(Word { span: start..at, spelling: &spelling, is_unspaced });
        }
        at += possessive(&text[at..]);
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

/// Chinese, Japanese and Thai, and Korean, whose particles cling to its words.
fn is_unspaced(letter: char) -> bool {
    matches!(u32::from(letter),
        0x0e00..=0x0eff | 0x1100..=0x11ff | 0x2e80..=0x9fff | 0xac00..=0xd7ff | 0xf900..=0xfaff
        | 0xff66..=0xff9f | 0x20000..=0x3ffff)
}

/// With the halves of a decomposed Korean syllable, and the voicing marks of half-width katakana.
fn is_mark(letter: char) -> bool {
    matches!(letter, '\u{1160}'..='\u{11ff}' | '\u{ff9e}' | '\u{ff9f}') || is_combining_mark(letter)
}

/// The length of the signs that make `C#` and `C++` other words than `C`.
fn sign_after(word: &str, rest: &str) -> usize {
    let sign = match rest.as_bytes() {
        [b'+', b'+', ..] => 2,
        [b'#', ..] if word.len() == 1 => 1,
        _ => return 0,
    };
    let is_name = word.ends_with(char::is_alphabetic);
    if is_name && !rest[sign..].starts_with(|next: char| next.is_ascii_alphabetic()) { sign } else { 0 }
}

fn possessive(rest: &str) -> usize {
    let after = rest.strip_prefix(['\'', '’']).and_then(|rest| rest.strip_prefix(['s', 'S']));
    after
        .filter(|after| !after.starts_with(char::is_alphanumeric))
        .map_or(0, |after| rest.len() - after.len())
}

fn respell(word: &str, spelling: &mut String) {
    spelling.clear();
    if word.chars().all(|letter| letter.is_ascii() || ('一'..='\u{9fff}').contains(&letter)) {
        spelling.push_str(word);
        return spelling.make_ascii_lowercase();
    }
    // Other marks, such as Japanese voicing and Indic vowels, make another word.
    let is_accent =
        |letter: &char| matches!(u32::from(*letter), 0x300..=0x36f | 0x5b0..=0x5c7 | 0x64b..=0x652 | 0xfe0f);
    for letter in word.nfkd().flat_map(char::to_lowercase).filter(|letter| !is_accent(letter)).nfc() {
        match letter {
            'ß' => spelling.push_str("ss"),
            'æ' => spelling.push_str("ae"),
            'œ' => spelling.push_str("oe"),
            'ø' => spelling.push('o'),
            'ł' => spelling.push('l'),
            'đ' => spelling.push('d'),
            'ı' => spelling.push('i'),
            'ς' => spelling.push('σ'),
            _ => spelling.push(letter),
        }
    }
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
    fn words_are_respelled() {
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
