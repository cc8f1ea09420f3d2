//! Instants, and the learner's calendar days.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::{Date, Month};
use tsify::Tsify;

const DAY_MILLIS: i64 = 86_400_000;
const JULIAN_DAY_OF_EPOCH: i32 = 2_440_588;

/// The moment at which a command runs, where the learner is.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    pub instant: Instant,
    pub minutes_east_of_utc: i32,
}

impl Now {
    pub fn today(self) -> Day {
        self.day_of(self.instant)
    }

    /// The learner's day at another instant, if their clocks stood as they do now.
    pub fn day_of(self, instant: Instant) -> Day {
        Instant(instant.0 + i64::from(self.minutes_east_of_utc) * 60_000).utc_day()
    }
}

/// A calendar day with no time zone, written `YYYY-MM-DD`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Tsify)]
pub struct Day(#[tsify(type = "string")] Date);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NotADay {
    /// Like `01/02/2027`, which is a different day in different countries.
    Ambiguous,
    Unreadable,
}

impl Day {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok().map(Self)
    }

    /// Reads a day as people and their tools spell it. A time after it is passed over.
    pub fn parse(text: &str) -> Result<Self, NotADay> {
        let words = date_words(text);
        let [first, second, third] = words[..] else { return Err(NotADay::Unreadable) };
        let number =
            |word: &str| word.trim_end_matches(|c: char| c.is_ascii_alphabetic()).parse::<u32>().ok();
        let day = |year: &str, month: Option<u32>, day| {
            Self::new(year.parse().ok().filter(|_| year.len() == 4)?, month?, number(day)?)
        };
        let found = if first.len() == 4 && first.parse::<u32>().is_ok() {
            day(first, number(second).or_else(|| month_named(second)), third)
        } else if let Some(month) = month_named(first) {
            day(third, Some(month), second)
        } else if let Some(month) = month_named(second) {
            day(third, Some(month), first)
        } else {
            match (day(third, number(second), first), day(third, number(first), second)) {
                (Some(one), Some(other)) if one != other => return Err(NotADay::Ambiguous),
                (one, other) => one.or(other),
            }
        };
        found.ok_or(NotADay::Unreadable)
    }

    /// Stops at the ends of the calendar.
    pub fn plus(self, days: i64) -> Self {
        let last = i64::from(Date::MAX.to_julian_day());
        let julian = (i64::from(self.0.to_julian_day()).saturating_add(days)).clamp(1_721_426, last);
        Self(Date::from_julian_day(julian as i32).unwrap_or(Date::MAX))
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        i64::from(self.0.to_julian_day() - earlier.0.to_julian_day())
    }

    /// Monday is 0.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    fn epoch() -> Self {
        Self(Date::from_julian_day(JULIAN_DAY_OF_EPOCH).unwrap_or(Date::MIN))
    }
}

/// The year, month and day of a date, in the order in which they stand.
fn date_words(text: &str) -> Vec<&str> {
    let text = text.trim();
    if text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return vec![&text[..4], &text[4..6], &text[6..]];
    }
    // The time starts at the digits before the first colon.
    let date = text.split_once(':').map_or(text, |(head, _)| {
        head.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['T', 't', ' '])
    });
    let mut words: Vec<_> =
        date.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let weekdays = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    words.retain(|word| position_of(word, &weekdays).is_none());
    words
}

fn month_named(word: &str) -> Option<u32> {
    let months = "january february march april may june july august september october november december";
    position_of(word, &months.split(' ').collect::<Vec<_>>()).map(|index| index as u32 + 1)
}

fn position_of(word: &str, names: &[&str]) -> Option<usize> {
    let abbreviates =
        |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    names.iter().position(abbreviates).filter(|_| word.len() >= 3)
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(out, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

/// Milliseconds since 1970, written as UTC in ISO 8601.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Tsify)]
pub struct Instant(#[tsify(type = "string")] pub i64);

impl Instant {
    /// Reads `2027-01-09T12:00:00.000Z`, or the same with an offset. One without a zone is refused.
    pub fn parse(text: &str) -> Option<Self> {
        let (date, rest) = text.trim().split_once(['T', 't', ' '])?;
        let (clock, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-'])?);
        let offset = match zone.split_at(1) {
            (_, "") if zone.eq_ignore_ascii_case("z") => 0,
            ("+", offset) => clock_millis(offset)?,
            ("-", offset) => -clock_millis(offset)?,
            _ => return None,
        };
        let midnight = Day::parse(date).ok()?.days_since(Day::epoch()) * DAY_MILLIS;
        Some(Self(midnight + clock_millis(clock.trim())? - offset))
    }

    /// `20270109T120000`, as it stands in ids.
    pub fn compact(self) -> String {
        self.to_string()[..19].replace(['-', ':'], "")
    }

    fn utc_day(self) -> Day {
        Day::epoch().plus(self.0.div_euclid(DAY_MILLIS))
    }
}

fn clock_millis(clock: &str) -> Option<i64> {
    let (hours, rest) = clock.split_at_checked(2)?;
    let (minutes, seconds) = rest.trim_start_matches(':').split_at_checked(2)?;
    let seconds =
        seconds.strip_prefix(':').map_or(seconds.is_empty().then_some(0.0), |s| s.parse::<f64>().ok())?;
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (hours < 24 && minutes < 60 && (0.0..61.0).contains(&seconds))
        .then(|| (i64::from(hours) * 60 + i64::from(minutes)) * 60_000 + (seconds * 1000.0).round() as i64)
}

impl fmt::Display for Instant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = self.0.rem_euclid(DAY_MILLIS);
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
        write!(out, "{}T{hours:02}:{minutes:02}:{seconds:02}.{:03}Z", self.utc_day(), millis % 1000)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.to_string())
        } else {
            serializer.serialize_i64(self.days_since(Self::epoch()))
        }
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Self::parse(&String::deserialize(deserializer)?)
                .map_err(|_| serde::de::Error::custom("not a day"))
        } else {
            Ok(Self::epoch().plus(i64::deserialize(deserializer)?))
        }
    }
}

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Instant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("not an instant"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_in_many_spellings() {
        let spellings = "2027-01-19|2027-1-19|2027/01/19|20270119|2027-01-19T23:30:00|2027-01-19 08:00|\
            19.01.2027|1/19/2027|Jan 19, 2027|19th January 2027|Tuesday, 19 Jan 2027|2027年1月19日";
        for spelling in spellings.split('|') {
            assert_eq!(
                Day::parse(spelling).map(|day| day.to_string()),
                Ok("2027-01-19".into()),
                "{spelling}"
            );
        }
    }

    #[test]
    fn a_day_is_never_guessed() {
        assert_eq!(Day::parse("01/02/2027"), Err(NotADay::Ambiguous));
        for text in ["2027-02-30", "soon", "", "1/2/27", "2027-01", "2027-01-02-03"] {
            assert_eq!(Day::parse(text), Err(NotADay::Unreadable), "{text}");
        }
    }

    #[test]
    fn today_is_the_learners_day() {
        let instant = Instant::parse("2027-01-31T20:00:00-08:00").unwrap();
        assert_eq!(instant.to_string(), "2027-02-01T04:00:00.000Z");
        assert_eq!(instant.compact(), "20270201T040000");
        assert_eq!(Now { instant, minutes_east_of_utc: -480 }.today().to_string(), "2027-01-31");
        assert_eq!(Instant::parse("2027-02-01T04:00:00"), None);
    }
}
