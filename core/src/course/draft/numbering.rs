//! Tells a number that is a position (`02-loops`, `day10`) from one that is not (`2024-recap`, `3d-printing`).

use super::numerals::in_digits;
use crate::base::order::Order;
use crate::base::text::{fold, is_among};

const POSITION_WORDS: &str = "assignment ch chap chapter class day demo ep episode ex exercise homework hw lab \
    lec lecture lesson level mod module part problem project section session stage step topic tutorial unit week \
    aula capitulo capítulo chapitre jour kapitel leccion lección lektion leçon semaine semana tag tema woche 第";
const MONTHS: &str = "jan january feb february mar march apr april may jun june jul july aug august sep sept \
    september oct october nov november dec december";
/// The letters of `W1D2` and `S1E2`: week, season, module or unit, then day, episode or lesson.
const OUTER_LETTERS: [&str; 5] = ["w", "wk", "s", "m", "u"];
const INNER_LETTERS: [char; 6] = ['d', 'e', 'l', 'D', 'E', 'L'];
/// How many numbers of a name may be its position, which in `CS50 week 2` is the second.
const NUMBERS_TRIED: usize = 3;
/// A bare number this far beyond the one before it counts something else: `404 pages`.
const WIDEST_GAP: u32 = 20;

/// A number in a name, read as a position.
#[derive(Debug, Clone)]
struct Position {
    /// The words before it, which all of a series share.
    prefix: String,
    /// `2.10` is `[2, 10]`.
    levels: Vec<u32>,
    /// The `b` of `2b`.
    letter: Option<char>,
    /// Whether it has a leading zero.
    is_padded: bool,
    /// Whether a word such as `week` or `lesson` stands before it.
    has_position_word: bool,
    /// Whether a word follows without a gap, as in `1Intro`.
    is_glued: bool,
}

pub fn is_position_word(folded: &str) -> bool {
    is_among(POSITION_WORDS, folded)
}

/// The numbered series among the names in one folder, each as indices into `names`, in order. Names of notes
/// come without `.md`.
pub fn series(names: &[&str], is_folder: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut readings: Vec<_> = names.iter().map(|name| positions(&in_digits(name))).collect();
    let mut found = Vec::new();
    for attempt in 0..NUMBERS_TRIED {
        let reading = |(index, positions): (usize, &Vec<Option<Position>>)| {
            Some((positions.get(attempt)?.clone()?, index))
        };
        let mut tried: Vec<_> = readings.iter().enumerate().filter_map(reading).collect();
        tried.order_by(|(a, _), (b, _)| {
            (&a.prefix, &a.levels, a.letter).cmp(&(&b.prefix, &b.levels, b.letter))
        });
        for members in tried.chunk_by(|(a, _), (b, _)| a.prefix == b.prefix) {
            let members = counting_up(members.to_vec(), &is_folder);
            members.iter().for_each(|&index| readings[index].clear());
            found.extend((!members.is_empty()).then_some(members));
        }
    }
    found
}

/// The indices of those of the sorted `members` that count up as lessons do. Empty if they form no series.
fn counting_up(mut members: Vec<(Position, usize)>, is_folder: impl Fn(usize) -> bool) -> Vec<usize> {
    let (has_position_word, has_prefix) = (members[0].0.has_position_word, !members[0].0.prefix.is_empty());
    let is_deliberate = has_position_word || members.iter().any(|(position, _)| position.is_padded);
    // `3Sum` does not go on from `2 Pointers`.
    if !is_deliberate && members.iter().any(|(position, _)| !position.is_glued) {
        members.retain(|(position, _)| !position.is_glued);
    }
    let mut previous: Option<Position> = None;
    members.retain(|(position, _)| {
        let last = previous.as_ref();
        // `2b` follows `2` or `2a`. `3d` follows nothing.
        let follows = |letter: char| {
            let before =
                last.filter(|last| last.levels == position.levels).map(|last| last.letter.unwrap_or('a'));
            letter == 'a' || before.is_some_and(|before| letter as u32 <= before as u32 + 1)
        };
        let is_near = last.is_none_or(|last| position.levels[0] - last.levels[0] <= WIDEST_GAP);
        let stays = (has_position_word || position.is_padded || position.letter.is_none_or(follows))
            && (is_deliberate || is_near);
        if stays {
            previous = Some(position.clone());
        }
        stays
    });
    let (Some((first, _)), Some((last, _))) = (members.first(), members.last()) else { return Vec::new() };
    let numbers = || members.iter().map(|(position, _)| position.levels[0]);
    let mut gaps: Vec<_> = numbers().zip(numbers().skip(1)).map(|(a, b)| b - a).collect();
    gaps.order();
    let starts_at_one = first.levels[0] <= 1;
    let in_tens = numbers().all(|number| number % 10 == 0);
    let counts_up = match gaps.get(gaps.len().saturating_sub(1) / 2) {
        None => starts_at_one && (!has_prefix || has_position_word),
        Some(_) if (&first.levels, first.letter) == (&last.levels, last.letter) => false,
        Some(_) if has_position_word => true,
        // `Calculus 1` and `Calculus 2`, but not `Python 2` and `Python 3`.
        Some(&median_gap) if has_prefix => (starts_at_one || is_deliberate) && median_gap <= 2,
        // Folders in tens are a filing system: `10 People`, `20 Work`.
        Some(&median_gap) if median_gap >= 10 => {
            in_tens && median_gap == 10 && !members.iter().any(|m| is_folder(m.1))
        }
        // `5 whys`, `7 habits` and `12 factor app` neither start low nor follow one another.
        Some(&median_gap) => {
            median_gap <= 1 || (median_gap == 2 && first.levels[0] == 2) || starts_at_one || is_deliberate
        }
    };
    members.into_iter().map(|(_, index)| index).filter(|_| counts_up).collect()
}

/// Each of the name's first numbers as a position, or None where it cannot be one.
fn positions(name: &str) -> Vec<Option<Position>> {
    let bytes = name.as_bytes();
    let starts_number =
        |&at: &usize| bytes[at].is_ascii_digit() && (at == 0 || !bytes[at - 1].is_ascii_digit());
    let starts: Vec<_> = (0..bytes.len()).filter(starts_number).take(NUMBERS_TRIED).collect();
    if starts.first().is_none_or(|&first| is_date(&name[..first], &name[first..])) {
        return Vec::new();
    }
    starts.into_iter().map(|at| position(&name[..at], &name[at..])).collect()
}

fn position(before: &str, from_number: &str) -> Option<Position> {
    let (digits, mut rest) = split_digits(from_number);
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    if digits.len() > 3 + usize::from(is_padded) {
        return None;
    }
    let mut levels = vec![digits.parse().ok()?];
    while let Some((level @ ..=999, after)) = rest
        .strip_prefix(['.', '-', '_'])
        .map(split_digits)
        .and_then(|(d, after)| Some((d.parse().ok()?, after)))
    {
        levels.push(level);
        rest = after;
    }
    let follows_a_year = before.split(|c: char| !c.is_alphanumeric()).any(|word| {
        !is_course_code(word) && word.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 3)
    });
    let before = fold(before);
    let words: Vec<_> = before.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let last_word = words.last().copied().unwrap_or_default();
    let mut has_position_word = is_position_word(last_word);
    if (has_position_word || OUTER_LETTERS.contains(&last_word))
        && let Some(inner) = rest.trim_start_matches([' ', '.', '-', '_']).strip_prefix(INNER_LETTERS)
        && let (digits, after) = split_digits(inner)
        && let Ok(level) = digits.parse()
    {
        levels.push(level);
        (rest, has_position_word) = (after, true);
    }
    let word: Vec<_> = rest.chars().take_while(char::is_ascii_alphabetic).take(2).collect();
    let letter = match word[..] {
        [] => None,
        [letter] => Some(letter.to_ascii_lowercase()),
        // `1Intro` and `01intro`, but not `2fa` or `1st`.
        [first, second] if is_padded || (first.is_uppercase() && second.is_lowercase()) => None,
        _ => return None,
    };
    let position = Position {
        prefix: words.join(" "),
        levels,
        letter,
        is_padded,
        has_position_word,
        is_glued: word.len() > 1,
    };
    // The `L` of `CS 2106 L1` is a lecture.
    (!follows_a_year || has_position_word || last_word == "l").then_some(position)
}

/// `CS2106` or `MA1101R`.
fn is_course_code(word: &str) -> bool {
    let letters = word.bytes().take_while(u8::is_ascii_uppercase).count();
    (2..=4).contains(&letters) && split_digits(&word[letters..]).0.len() == 4
}

/// `25.12.2024`, `24-12-25`, `12-2024`, `May 3` or `3 May`. A date that opens with its year needs no test, as
/// four digits are no position.
fn is_date(before: &str, from_number: &str) -> bool {
    let is_month = |text: &str| {
        let word = text.trim_matches(|letter: char| !letter.is_alphabetic());
        MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(word))
    };
    let parts = from_number.split(['-', '.', '_']).take(3).map(split_digits);
    let widths: Vec<_> = parts
        .scan(true, |goes_on, (digits, rest)| {
            std::mem::replace(goes_on, rest.is_empty()).then_some(digits.len())
        })
        .collect();
    matches!(widths[..], [1..=2, 1..=2, 4] | [2, 2, 2] | [2, 4, ..])
        || is_month(before)
        || is_month(split_digits(from_number).1)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
