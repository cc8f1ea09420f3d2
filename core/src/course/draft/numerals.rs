//! Respells the Roman and Chinese numerals of a name in digits, where they may be positions.

use super::numbering::is_position_word;
use crate::text::fold;

const ROMAN_TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
const ROMAN_UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
const CHINESE_DIGITS: &str = "零一二三四五六七八九";
/// What is counted in `第三章`, and not in `第三方库`.
const COUNTERS: &str = "章课課节節讲講周週天日回话話篇部卷单單集期步";

pub fn in_digits(name: &str) -> String {
    without_roman(&without_chinese(name))
}

fn without_roman(name: &str) -> String {
    let (mut spelled, mut before, mut rest) = (String::new(), "", name);
    for piece in name.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let after = &rest[word.len()..];
        // `Part ii`, `II. Sets` and `Calculus II`, but not `Type II error`.
        let is_position = |_: &usize| match before {
            _ if is_position_word(&fold(before)) => true,
            _ if word.contains(char::is_lowercase) => false,
            "" => after.starts_with(['.', ')']) || after.starts_with(" - "),
            _ => !after.trim_start().starts_with(char::is_alphanumeric),
        };
        match roman(word).filter(is_position) {
            Some(number) => spelled += &format!("{number}{}", &piece[word.len()..]),
            None => spelled += piece,
        }
        rest = &rest[piece.len()..];
        before = if word.is_empty() { before } else { word };
    }
    spelled
}

fn roman(word: &str) -> Option<usize> {
    let number = ROMAN_TENS.iter().enumerate().find_map(|(tens, start)| {
        let (head, tail) = word.split_at_checked(start.len())?;
        let units = ROMAN_UNITS.iter().position(|units| units.eq_ignore_ascii_case(tail))?;
        head.eq_ignore_ascii_case(start).then_some(tens * 10 + units)
    });
    number.filter(|number| *number > 0)
}

/// `第三章` and `三、函数`.
fn without_chinese(name: &str) -> String {
    let respell = |(place, piece): (usize, &str)| {
        let rest = piece.trim_start_matches(|sign| CHINESE_DIGITS.contains(sign) || "十百".contains(sign));
        let numeral = &piece[..piece.len() - rest.len()];
        let is_position =
            rest.starts_with(|next| if place == 0 { next == '、' } else { COUNTERS.contains(next) });
        match chinese(numeral).filter(|_| is_position) {
            Some(number) => format!("{number}{rest}"),
            None => piece.to_owned(),
        }
    };
    name.split_inclusive('第').enumerate().map(respell).collect()
}

fn chinese(numeral: &str) -> Option<usize> {
    let (mut total, mut digit) = (0, None);
    for sign in numeral.chars() {
        match sign {
            '十' => total += digit.take().unwrap_or(1) * 10,
            '百' => total += digit.take().unwrap_or(1) * 100,
            _ => digit = CHINESE_DIGITS.chars().position(|known| known == sign),
        }
    }
    (!numeral.is_empty()).then(|| total + digit.unwrap_or(0))
}
