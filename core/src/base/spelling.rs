//! Spells names so that they are equal however a keyboard types them.

use unicode_normalization::UnicodeNormalization;

/// For finding a name that was typed: without letter case, accents and apostrophes, and with one kind of dash.
/// Two files may differ in just that, so paths are compared by `fold`.
pub fn plain_name(name: &str) -> String {
    let unify = |letter| match letter {
        '\'' | '`' | '´' | '‘' | '’' | '‛' | 'ʻ' | 'ʼ' | '′' | '＇' | '\u{ad}' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '“' | '”' | '„' => Some('"'),
        // Persian parts a word with a non-joiner, which other keyboards type as a space.
        '\u{200c}' => Some(' '),
        _ => Some(letter),
    };
    let mut spelling = String::with_capacity(name.len());
    push_plain_letters(&name.chars().filter_map(unify).collect::<String>(), &mut spelling);
    spelling
}

/// Appends `word` in lower case and without accents.
pub fn push_plain_letters(word: &str, spelling: &mut String) {
    if word.chars().all(|letter| letter.is_ascii() || ('一'..='\u{9fff}').contains(&letter)) {
        let start = spelling.len();
        spelling.push_str(word);
        return spelling[start..].make_ascii_lowercase();
    }
    // Other marks, such as Japanese voicing and Indic vowels, make another word.
    let is_accent = |letter: &char| matches!(u32::from(*letter), 0x300..=0x36f | 0x5b0..=0x5c7 | 0x610..=0x61a | 0x640 | 0x64b..=0x65f | 0x670 | 0x6d6..=0x6ed | 0xfe0f);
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
            // Arabic and Persian keyboards differ in yeh, kaf and heh, and few have the alef wasla.
            '\u{64a}' | '\u{649}' => spelling.push('\u{6cc}'),
            '\u{643}' => spelling.push('\u{6a9}'),
            '\u{629}' | '\u{6d5}' => spelling.push('\u{647}'),
            '\u{671}' => spelling.push('\u{627}'),
            _ => spelling.push(plain_digit(letter)),
        }
    }
}

/// A decimal digit of another script as `0` to `9`. Unicode has no decomposition for these.
pub fn plain_digit(letter: char) -> char {
    /// Arabic, Persian, the Indic scripts, Thai, Lao, Tibetan, Burmese, Khmer and Mongolian.
    const ZEROS: [u32; 18] = [
        0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
        0xf20, 0x1040, 0x17e0, 0x1810,
    ];
    let zero = ZEROS.iter().take_while(|zero| **zero <= u32::from(letter)).last();
    zero.and_then(|zero| char::from_digit(u32::from(letter) - zero, 10)).unwrap_or(letter)
}
