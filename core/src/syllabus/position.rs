//! The words that place a line in a plan: `Week 1:`, `Days 3–4`, `Part II`, `Monday`, `Sep 3`, `第三周`.

use super::words::{SEPARATORS, undecorated};
use crate::base::text::{fold, is_among};

/// From the largest parts of a plan to the smallest.
const LEVELS: [&str; 4] = [
    "phase part stage month term semester level milestone teil fase parte partie etapa monat mes mois 阶 部",
    "module unit block modul modulo módulo unidad unité einheit 单",
    "week wk chapter ch section sprint woche semana semaine kapitel capítulo chapitre 周 週 章",
    "day lesson lecture session class topic step lab tag día dia jour lektion lección leçon vorlesung aula tema 天 课 讲 节",
];
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve";
const WEEKDAYS: &str =
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat";
const MONTHS: &str = "jan january feb february mar march apr april may jun june jul july aug august sep sept \
    september oct october nov november dec december";
/// The level of a day or a lesson: one sitting, with one subject.
pub const SITTING: u8 = 3;

pub struct Position<'a> {
    pub level: u8,
    /// Such as `Week 1`.
    pub label: &'a str,
    /// The title that follows, if any.
    pub rest: &'a str,
}

impl<'a> Position<'a> {
    /// Of `Week 1, Day 2: Loops` the level is that of the day.
    pub fn of(text: &'a str) -> Option<Self> {
        let (mut level, mut rest) = opening(text).or_else(|| Some((SITTING, after_date(text)?)))?;
        rest = after_date(title_in(rest)).unwrap_or(rest);
        if let Some(inner) = opening(title_in(rest)).filter(|(inner, _)| *inner > level) {
            (level, rest) = inner;
        }
        // `rest` may have lost an ornament at its end, so its length does not tell where it begins.
        let label = text.get(..rest.as_ptr().addr().checked_sub(text.as_ptr().addr())?)?;
        Some(Self { level, label, rest: title_in(rest) })
    }
}

/// A note's name without the position or the number that it starts with.
pub fn without_position(name: &str) -> &str {
    let after_number = name.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    match Position::of(name) {
        Some(position) => position.rest,
        None if after_number.starts_with([' ', '-', '_', ')']) => {
            after_number.trim_start_matches([' ', '-', '_', ')'])
        }
        None => name,
    }
}

fn title_in(rest: &str) -> &str {
    undecorated(rest.trim_start_matches(|sign| SEPARATORS.contains(&sign) || ".)·•".contains(sign)))
}

fn opening(text: &str) -> Option<(u8, &str)> {
    let level_of = |word: &str| {
        let one = word.strip_suffix('s').unwrap_or(word);
        LEVELS
            .iter()
            .position(|words| words.split(' ').any(|known| known == word || known == one))
            .map(|level| level as u8)
    };
    if let Some(numbered) = text.strip_prefix('第') {
        let rest = numbered
            .trim_start_matches(|sign: char| sign.is_ascii_digit() || " 一二三四五六七八九十".contains(sign));
        let (counter, after) = rest.split_at(rest.chars().next()?.len_utf8());
        return Some((level_of(counter)?, after.trim_start_matches(['段', '分', '元'])));
    }
    let (word, rest) = split_word(text);
    let word = fold(word);
    if is_among(WEEKDAYS, &word) {
        return (rest.is_empty()
            || rest.starts_with(':')
            || rest.starts_with(" - ")
            || rest.starts_with(" – "))
        .then_some((SITTING, rest));
    }
    let level = level_of(&word)?;
    let mut rest = after_number(rest.trim_start_matches([' ', '.', '#']))?;
    // `Days 1-3`, but not `Day 1 - 3 kinds of loop`.
    let range = rest.trim_start().strip_prefix(['-', '–', '&']).or_else(|| rest.strip_prefix(" to "));
    if let Some(after) = range.and_then(|end| after_number(end.trim_start()))
        && !(rest.starts_with(' ') && after.trim_start().starts_with(char::is_alphabetic))
    {
        rest = after;
    }
    if let Some((_, after)) = rest.trim_start().strip_prefix('(').and_then(|dates| dates.split_once(')')) {
        rest = after;
    }
    // `Phase 2 trials` is a subject.
    (!rest.trim_start().starts_with(char::is_lowercase)).then_some((level, rest))
}

/// What follows `Sep 3`, `Tue, 3rd September`, `2027-09-03` or `9/3:`.
fn after_date(text: &str) -> Option<&str> {
    if !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let rest = after_word(WEEKDAYS, text).map_or(text, |rest| rest.trim_start_matches([',', ' ']));
    let after_figures = rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || "/-".contains(sign));
    let figures = rest[..rest.len() - after_figures.len()].split(['/', '-']);
    let widths: Vec<_> = figures.map(str::len).take(4).collect();
    let rest = match widths[..] {
        [4, 2, 2] | [1..=2, 1..=2, 4] => after_figures,
        // `3/4 Time` is a subject.
        [1..=2, 1..=2]
            if rest[widths[0]..].starts_with('/') && after_figures.trim_start().starts_with(SEPARATORS) =>
        {
            after_figures
        }
        _ => match after_word(MONTHS, rest) {
            Some(rest) => after_day(rest.trim_start())?,
            None => after_word(MONTHS, after_day(rest)?.trim_start())?,
        },
    };
    // So are `September 11 attacks` and `14 July 1789`.
    let next = rest.trim_start_matches([' ', ',']);
    (!next.starts_with(|sign: char| sign.is_lowercase() || sign.is_ascii_digit())).then_some(rest)
}

fn after_word<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    let (word, rest) = split_word(text);
    is_among(words, &word.to_ascii_lowercase()).then(|| rest.trim_start_matches('.'))
}

/// `3`, `3rd` or `3-7`.
fn after_day(text: &str) -> Option<&str> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let rest = Some(&text[digits(text)..]).filter(|_| (1..=2).contains(&digits(text)))?;
    let last = rest.strip_prefix(['-', '–']).filter(|last| (1..=2).contains(&digits(last)));
    let rest = last.map_or(rest, |last| &last[digits(last)..]);
    Some(after_word("st nd rd th", rest).unwrap_or(rest))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(text.len()))
}

fn after_number(text: &str) -> Option<&str> {
    if text.starts_with(|sign: char| sign.is_ascii_digit()) {
        let number =
            text.split(|sign: char| !sign.is_ascii_digit() && sign != '.').next()?.trim_end_matches('.');
        return Some(&text[number.len()..])
            .filter(|rest| !rest.starts_with(|sign: char| sign.is_ascii_alphabetic()));
    }
    let (word, rest) = split_word(text);
    let is_roman = !word.is_empty() && word.chars().all(|sign| "IVX".contains(sign));
    (is_roman || is_among(NUMBER_WORDS, &fold(word))).then_some(rest)
}
