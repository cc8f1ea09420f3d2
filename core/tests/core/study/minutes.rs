//! How long the day is, and what fits the minutes that there are.

use palee_core::base::problem::{Code, Result};
use palee_core::study::{Today, TodayRequest, today};

use super::{course, titles};
use crate::support::{Course, block_on, topic};

fn within(course: &Course, minutes: &str) -> Result<Today> {
    block_on(today(&course.workspace, &TodayRequest { minutes: Some(minutes.into()), ..Default::default() }))
}

#[test]
fn minutes_follow_the_length_and_then_the_learners_pace() {
    let course = course(&[("short", "")]);
    for name in ["a", "b", "c", "d", "e", "f", "g", "long"] {
        course.write(
            &format!("{name}.md"),
            topic(&format!("T-{name}"), "") + &"Six plain words stand in here. ".repeat(150),
        );
    }
    course.workspace.use_settings(r#"{"newPerDay": 20}"#).unwrap();
    let minutes =
        || course.today().ready_to_learn.iter().rev().take(2).map(|row| row.minutes).collect::<Vec<_>>();
    assert_eq!((minutes(), course.today().length.unwrap()), (vec![2.0, 6.2], "About 52 min".into()));
    for (name, time) in [
        ("a", "09:00"),
        ("b", "09:20"),
        ("c", "09:40"),
        ("d", "10:00"),
        ("e", "17:00"),
        ("f", "17:20"),
        ("g", "17:40"),
    ] {
        course.set_clock(&format!("2027-01-01T{time}Z"), 0);
        course.review(&format!("T-{name}"), 3).unwrap();
    }
    assert_eq!(minutes(), [4.2, 12.9]);
}

#[test]
fn a_few_minutes_go_to_what_is_worth_most_and_are_used_up() {
    let due = |day| format!("repetition: 3\ninterval_days: 10\ndue_at: {day}");
    let course = course(&[
        ("new", ""),
        ("solid", &due("2027-01-01")),
        ("weak", &due("2026-12-01")),
        ("weaker", &due("2026-10-01")),
    ]);
    course.write(
        "long.md",
        topic("T-long", &due("2026-09-01")) + &"Six plain words stand in here. ".repeat(150),
    );
    let planned = within(&course, "2 min").unwrap();
    assert_eq!((titles(&planned.reviews_due), planned.minutes), (vec!["weaker", "weak"], 2.0));
    assert_eq!(planned.waits.unwrap(), "2 reviews and 1 new topic wait, about 5 min.");

    let request = TodayRequest { time_box: planned.time_box, ..Default::default() };
    let summary = || block_on(today(&course.workspace, &request)).unwrap().summary;
    course.review("weaker", 4).unwrap();
    assert_eq!(summary(), "1 review");
    course.review("T-weak", 4).unwrap();
    assert_eq!(summary(), "Nothing else fits in 2 min");
    course.go_to("2027-01-02");
    assert_eq!(summary(), "2 reviews and 1 new topic");
}

#[test]
fn one_topic_is_offered_however_few_the_minutes_and_a_bad_number_is_refused() {
    let course = course(&[("a", ""), ("b", "")]);
    assert_eq!(titles(&within(&course, "1").unwrap().ready_to_learn), ["a"]);
    for typed in ["soon", "0", "-5", "1.5", "2000", ""] {
        assert_eq!(within(&course, typed).unwrap_err().code, Code::BadMinutes, "{typed}");
    }
}
