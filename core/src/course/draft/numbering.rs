//! Tells a number that is a position (`02-loops`, `day10`) from one that is not (`2024-recap`, `3d-printing`).

use super::numerals::in_digits;
use crate::sorting::Arrange;
use crate::text::fold;

const POSITION_WORDS: &str = "assignment ch chap chapter class day demo ep episode ex exercise homework hw lab \
    lec lecture lesson level mod module part problem project section session stage step topic tutorial unit week \
    aula capitulo capítulo chapitre jour kapitel leccion lección lektion leçon semaine semana tag tema woche 第";
const MONTHS: &str = "jan january feb february mar march apr april may jun june jul july aug august sep sept \
    september oct october nov november dec december";
/// The letters of `W1D2` and `S1E2`: week, season, module or unit, then day, episode or lesson.
const OUTER_LETTERS: [&str; 5] = ["w", "wk", "s", "m", "u"];
const INNER_LETTERS: [char; 6] = ['d', 'e', 'l', 'D', 'E', 'L'];
/// Such as the `2` of `CS50 week 2`. Later numbers are part of the title.
const NUMBERS_TRIED: usize = 3;
/// A bare number this far beyond the one before it counts something else: `404 pages`.
const WIDEST_LEAP: u32 = 20;

/// A number in a name, read as a position.
#[derive(Debug, Clone)]
struct Position {
    /// The words before it, which all of a series share.
    lead: String,
    /// `2.10` is two steps.
    steps: Vec<u32>,
    letter: Option<char>,
    is_padded: bool,
    /// Whether its lead says that it is a position.
    is_announced: bool,
}

pub fn is_position_word(folded: &str) -> bool {
    POSITION_WORDS.split(' ').any(|word| word == folded)
}

/// The series among the names of one folder, each as places in `names`, in order. Notes come without `.md`.
pub fn series(names: &[&str], is_folder: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut readings: Vec<_> = names.iter().map(|name| positions(&in_digits(name))).collect();
    let mut found = Vec::new();
    for attempt in 0..NUMBERS_TRIED {
        let reading = |(place, positions): (usize, &Vec<Option<Position>>)| {
            Some((positions.get(attempt)?.clone()?, place))
        };
        let mut tried: Vec<_> = readings.iter().enumerate().filter_map(reading).collect();
        tried.arrange_by(|(a, _), (b, _)| (&a.lead, &a.steps, a.letter).cmp(&(&b.lead, &b.steps, b.letter)));
        for members in tried.chunk_by(|(a, _), (b, _)| a.lead == b.lead) {
            let members = in_step(members.to_vec(), &is_folder);
            members.iter().for_each(|&place| readings[place].clear());
            found.extend((!members.is_empty()).then_some(members));
        }
    }
    found
}

/// Those of `members`, which are in order, that count up as lessons do. None if they do not.
fn in_step(mut members: Vec<(Position, usize)>, is_folder: impl Fn(usize) -> bool) -> Vec<usize> {
    let (is_announced, is_bare) = (members[0].0.is_announced, members[0].0.lead.is_empty());
    let is_deliberate = is_announced || members.iter().any(|(position, _)| position.is_padded);
    let mut previous: Option<Position> = None;
    members.retain(|(position, _)| {
        let last = previous.as_ref();
        // `2b` follows `2` or `2a`. `3d` follows nothing.
        let follows = |letter: char| {
            let before =
                last.filter(|last| last.steps == position.steps).map(|last| last.letter.unwrap_or('a'));
            letter == 'a' || before.is_some_and(|before| letter as u32 <= before as u32 + 1)
        };
        let is_near = last.is_none_or(|last| position.steps[0] - last.steps[0] <= WIDEST_LEAP);
        let stays = (is_announced || position.is_padded || position.letter.is_none_or(follows))
            && (is_deliberate || is_near);
        if stays {
            previous = Some(position.clone());
        }
        stays
    });
    let (Some((first, _)), Some((last, _))) = (members.first(), members.last()) else { return Vec::new() };
    let numbers = || members.iter().map(|(position, _)| position.steps[0]);
    let mut gaps: Vec<_> = numbers().zip(numbers().skip(1)).map(|(a, b)| b - a).collect();
    gaps.arrange();
    let starts_at_one = first.steps[0] <= 1;
    let in_tens = numbers().all(|number| number % 10 == 0);
    let counts_up = match gaps.get(gaps.len().saturating_sub(1) / 2) {
        None => starts_at_one && (is_bare || is_announced),
        Some(_) if (&first.steps, first.letter) == (&last.steps, last.letter) => false,
        Some(_) if is_announced => true,
        // `Calculus 1` and `Calculus 2`, but not `Python 2` and `Python 3`.
        Some(&usual) if !is_bare => (starts_at_one || is_deliberate) && usual <= 2,
        // Folders in tens are a filing system: `10 People`, `20 Work`.
        Some(&usual) if usual >= 10 => in_tens && usual == 10 && !members.iter().any(|m| is_folder(m.1)),
        // `5 whys`, `7 habits` and `12 factor app` neither start low nor follow one another.
        Some(&usual) => usual <= 1 || (usual == 2 && first.steps[0] == 2) || starts_at_one || is_deliberate,
    };
    members.into_iter().map(|(_, place)| place).filter(|_| counts_up).collect()
}

/// A reading for each of the name's first numbers.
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
    let mut steps = vec![digits.parse().ok()?];
    while let Some((step @ ..=999, after)) = rest
        .strip_prefix(['.', '-', '_'])
        .map(split_digits)
        .and_then(|(d, after)| Some((d.parse().ok()?, after)))
    {
        steps.push(step);
        rest = after;
    }
    let before = fold(before);
    let words: Vec<_> = before.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let last_word = words.last().copied().unwrap_or_default();
    let mut is_announced = is_position_word(last_word);
    if (is_announced || OUTER_LETTERS.contains(&last_word))
        && let Some(inner) = rest.trim_start_matches([' ', '.', '-', '_']).strip_prefix(INNER_LETTERS)
        && let (digits, after) = split_digits(inner)
        && let Ok(step) = digits.parse()
    {
        steps.push(step);
        (rest, is_announced) = (after, true);
    }
    let word: Vec<_> = rest.chars().take_while(char::is_ascii_alphabetic).take(2).collect();
    let letter = match word[..] {
        [] => None,
        [letter] => Some(letter.to_ascii_lowercase()),
        // `1Intro` and `01intro`, but not `2fa` or `1st`.
        [first, second] if is_padded || (first.is_uppercase() && second.is_lowercase()) => None,
        _ => return None,
    };
    let position = Position { lead: words.join(" "), steps, letter, is_padded, is_announced };
    let follows_a_year = before.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() > 3);
    (!follows_a_year || is_announced).then_some(position)
}

/// `25.12.2024`, `24-12-25`, `12-2024`, `May 3` or `3 May`. One that opens with its year is too long a number.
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
