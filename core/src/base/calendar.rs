//! Instants, and the learner's calendar days.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::format_description::StaticFormatDescription;
use time::macros::{date, format_description};
use time::parsing::Parsed;
use time::{Date, Duration, Month, OffsetDateTime, UtcDateTime};
use tsify::Tsify;

const FIRST_DAY: Date = date!(0001 - 01 - 01);
const EPOCH: Day = Day(UtcDateTime::UNIX_EPOCH.date());

const ISO_DAY: StaticFormatDescription = format_description!("[year]-[month]-[day]");
const WRITTEN_INSTANT: StaticFormatDescription =
    format_description!("[year]-[month]-[day]T[hour]:[minute]:[second].[subsecond digits:3]Z");
const COMPACT_INSTANT: StaticFormatDescription =
    format_description!("[year][month][day]T[hour][minute][second]");
/// ISO 8601 as people and YAML tools vary it: with spaces, without seconds, or with an offset such as `+0100`.
const READ_INSTANT: StaticFormatDescription = format_description!(
    version = 2,
    "[year]-[month padding:none]-[day padding:none][first [T][t][ ]]\
     [hour]:[minute][optional [:[second][optional [.[subsecond]]]]][optional [ ]]\
     [first [Z][z][[offset_hour sign:mandatory][optional [:]][offset_minute]]]"
);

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
        Day(instant.utc().saturating_add(Duration::minutes(self.minutes_east_of_utc.into())).date())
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
    fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok().map(Self)
    }

    /// Reads a day as people and their tools spell it. A time after it is ignored.
    pub fn parse(text: &str) -> Result<Self, NotADay> {
        match Date::parse(text, ISO_DAY) {
            Ok(date) if date >= FIRST_DAY => Ok(Self(date)),
            _ => Self::parse_other_spelling(text),
        }
    }

    /// Such as `19.01.2027`, `Jan 19, 2027` or `2027年1月19日`.
    fn parse_other_spelling(text: &str) -> Result<Self, NotADay> {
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
        let days = Duration::seconds(days.saturating_mul(Duration::DAY.whole_seconds()));
        Self(self.0.saturating_add(days).max(FIRST_DAY))
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).whole_days()
    }

    /// Whether only a wrong clock explains something done on this day. Another time zone explains tomorrow.
    pub fn is_yet_to_come(self, today: Self) -> bool {
        self.days_since(today) > 1
    }

    /// Monday is 0.
    pub fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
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

/// The index of the name that `word` is, or abbreviates to three letters or more.
fn position_of(word: &str, names: &[&str]) -> Option<usize> {
    let abbreviates =
        |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    names.iter().position(abbreviates).filter(|_| word.len() >= 3)
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Milliseconds since 1970, written as UTC in ISO 8601.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Tsify)]
pub struct Instant(#[tsify(type = "string")] pub i64);

impl Instant {
    /// Reads `2027-01-09T12:00:00.000Z`, or the same with an offset. One without a zone is refused.
    pub fn parse(text: &str) -> Option<Self> {
        // `Z` sets no offset. `UtcDateTime::parse` would supply it too, but panics at the calendar's end.
        let utc = Parsed::new().with_offset_hour(0)?;
        let time = OffsetDateTime::parse_with_defaults(text.trim().as_bytes(), READ_INSTANT, utc).ok()?;
        Some(Self(time.unix_timestamp() * 1000 + i64::from(time.millisecond())))
    }

    /// `20270109T120000`, as it stands in ids.
    pub fn compact(self) -> String {
        self.utc().format(COMPACT_INSTANT).unwrap_or_default()
    }

    /// Stops at the ends of the calendar.
    fn utc(self) -> UtcDateTime {
        UtcDateTime::UNIX_EPOCH.saturating_add(Duration::milliseconds(self.0))
    }
}

impl fmt::Display for Instant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.utc().format(WRITTEN_INSTANT).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.to_string())
        } else {
            serializer.serialize_i64(self.days_since(EPOCH))
        }
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Self::parse(&String::deserialize(deserializer)?)
                .map_err(|_| serde::de::Error::custom("not a day"))
        } else {
            Ok(EPOCH.plus(i64::deserialize(deserializer)?))
        }
    }
}

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.to_string())
        } else {
            serializer.serialize_i64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Instant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return i64::deserialize(deserializer).map(Self);
        }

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
    fn an_instant_in_many_spellings() {
        let spellings = "2027-01-09T12:00:00.000Z|2027-01-09t12:00:00z| 2027-1-9 12:00Z |2027-01-09T13:00+0100|\
            2027-01-09 17:30:00 +05:30|2027-01-09T11:30:00.000000-00:30";
        for spelling in spellings.split('|') {
            let read = Instant::parse(spelling).map(|instant| instant.to_string());
            assert_eq!(read.as_deref(), Some("2027-01-09T12:00:00.000Z"), "{spelling}");
        }
        for text in ["2027-01-09", "2027-02-30T12:00Z", "2027-01-09T24:00Z", "2027-01-09T12:00Z or so"] {
            assert_eq!(Instant::parse(text), None, "{text}");
        }
    }

    #[test]
    fn nothing_runs_off_the_ends_of_the_calendar() {
        assert_eq!(
            [i64::MIN, i64::MAX].map(|days| EPOCH.plus(days).to_string()),
            ["0001-01-01", "9999-12-31"]
        );
        assert_eq!(Instant(i64::MAX).to_string(), "9999-12-31T23:59:59.999Z");
        assert_eq!(Instant(-1).to_string(), "1969-12-31T23:59:59.999Z");
        assert!(Instant::parse("9999-12-31T23:00-05:00") > Instant::parse("9999-12-31T23:00Z"));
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
