//! Respells the numerals of a name in the digits 0 to 9, where they may be positions.

use chinese_number::{ChineseCountMethod, ChineseToNumber};
use roman_numerals_rs::RomanNumeral;
use unicode_normalization::UnicodeNormalization;

use super::numbering::is_position_word;
use crate::base::spelling::{plain_digit, plain_name};
use crate::base::text::fold;

/// Above it lie `C`, `CD`, `CLI` and `MD`, which are words.
const HIGHEST_ROMAN: u16 = 89;
const CHINESE_NUMERALS: &str = "〇零一二三四五六七八九十百壹贰貳叁參肆伍陆陸柒捌玖拾";
/// Words such as "chapter" and "lesson". One follows the numeral in `第三章` (chapter 3), and none in `第三方库`
/// (third-party library).
const COUNTERS: &str = "章课課节節讲講周週天日回话話篇部卷巻单單集期步";
/// With a numeral they name a day of the week.
const WEEKS: [&str; 5] = ["周", "週", "星期", "礼拜", "禮拜"];
/// The first, middle and last part of a work.
const PARTS: [&str; 3] = ["上", "中", "下"];
/// "The first" to "the tenth" in plain letters, then the "first" of "eleventh".
const ARABIC_ORDINALS: &str = "الاول الثانی الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر الحادی";
const ARABIC_TEEN: &str = " عشر";

pub fn in_digits(name: &str) -> String {
    match name.is_ascii() {
        true => words_in_digits(name),
        false => words_in_digits(&chinese_in_digits(&signs_in_digits(name))),
    }
}

/// Respells what is a number wherever it stands: `٣`, `３`, `③`, `❸` and `Ⅲ`. Not `x²` or `½`.
fn signs_in_digits(name: &str) -> String {
    let mut spelled = String::new();
    for sign in name.chars() {
        let plain = || std::iter::once(sign).nfkc().collect::<String>();
        let code = u32::from(sign);
        let number = match code {
            0x2160..=0x217f => roman_value(&plain()).map(u32::from),
            // Unicode decomposes no white number on a black circle, and none in two circles.
            0x2776..=0x2793 => Some((code - 0x2776) % 10 + 1),
            0x24eb..=0x24f4 => Some(code - 0x24eb + 11),
            0x24f5..=0x24fe => Some(code - 0x24f5 + 1),
            0x1f51f => Some(10),
            _ => None,
        };
        match (number, code) {
            (Some(number), _) => spelled.extend([&number.to_string(), " "]),
            (_, 0x2460..=0x24ea | 0x3220..=0x32bf) if sign.is_numeric() => spelled.extend([&plain(), " "]),
            (_, 0xff01..=0xff5e) => spelled += &plain(),
            _ => spelled.push(plain_digit(sign)),
        }
    }
    spelled
}

/// Respells Roman numerals and Arabic ordinals.
fn words_in_digits(name: &str) -> String {
    let (mut spelled, mut before, mut rest) = (String::new(), "", name);
    for piece in name.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let after = &rest[word.len()..];
        // `Part ii`, `II. Sets` and `Calculus II`, but not `Type II error`.
        let is_position = |_: &u16| match before {
            _ if is_position_word(&fold(before)) => true,
            _ if word.contains(char::is_lowercase) => false,
            "" => after.starts_with(['.', ')']) || after.starts_with(" - "),
            _ => !after.trim_start().starts_with(char::is_alphanumeric),
        };
        match roman_value(word).filter(is_position).or_else(|| arabic_value(word, after)) {
            Some(number) => spelled.extend([&number.to_string(), &piece[word.len()..]]),
            None => spelled += piece,
        }
        rest = &rest[piece.len()..];
        before = if word.is_empty() { before } else { word };
    }
    spelled
}

fn roman_value(word: &str) -> Option<u16> {
    let number = word.to_ascii_uppercase().parse::<RomanNumeral>().ok()?.as_u16();
    (number <= HIGHEST_ROMAN).then_some(number)
}

/// Of an ordinal of either gender, up to the nineteenth.
fn arabic_value(word: &str, after: &str) -> Option<u16> {
    let plain = plain_name(Some(word).filter(|word| word.starts_with('ا'))?);
    let is_meant = |ordinal| matches!(plain.strip_prefix(ordinal), Some("" | "ه" | "ی"));
    let units = ARABIC_ORDINALS.split(' ').position(is_meant)? as u16 % 10 + 1;
    Some(if after.starts_with(ARABIC_TEEN) { units + 10 } else { units })
}

/// Respells the numerals in names like `第三章`, `三、函数`, `实验三`, `代数(三)` and `代数(下)`.
fn chinese_in_digits(name: &str) -> String {
    let is_numeral = |sign: char| CHINESE_NUMERALS.contains(sign);
    let (mut spelled, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        let length = rest.len() - rest.trim_start_matches(is_numeral).len();
        let (signs, after) = rest.split_at(length.max(first.len_utf8()));
        let ends_word = !after.starts_with(char::is_alphanumeric);
        let number = match PARTS.iter().position(|part| *part == signs) {
            Some(part) => {
                let stands_alone = ends_word && !spelled.ends_with(char::is_alphanumeric);
                (stands_alone || after.starts_with(['篇', '册', '冊'])).then_some(part as u16 + 1)
            }
            None if length == 0 || WEEKS.iter().any(|week| spelled.ends_with(week)) => None,
            None => {
                let is_counted = spelled.ends_with('第') && after.starts_with(|next| COUNTERS.contains(next));
                chinese_value(signs).filter(|_| ends_word || is_counted)
            }
        };
        spelled += &number.map_or_else(|| signs.into(), |number| number.to_string());
        rest = after;
    }
    spelled
}

/// `二十一`, or digit by digit as in `二一`.
fn chinese_value(numeral: &str) -> Option<u16> {
    numeral.to_number(ChineseCountMethod::TenThousand).or_else(|_| numeral.to_number_naive()).ok()
}
