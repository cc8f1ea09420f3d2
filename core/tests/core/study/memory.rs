//! Recall, FSRS, slipping, the start of the day, and the Spaced Repetition plugin's schedules.

use palee_core::base::calendar::{Day, Instant};
use palee_core::log::{Event, HEADER, LogEntry};
use palee_core::schedule::{Model, Review};
use palee_core::study::{Fit, TopicReport, fit, fit_task, keep_fit, mark_known, review_sheet, topic_report};
use palee_core::topic::{Grade, TopicId};

use super::{REVIEWED, course, titles};
use crate::support::{Course, block_on, topic};

const FSRS: &str = r#"{"scheduler": "fsrs", "retention": 0.9}"#;

impl Course {
    fn report(&self, topic: &str) -> TopicReport {
        block_on(topic_report(&self.workspace, topic)).unwrap()
    }

    fn grade_on(&self, topic: &str, grades: &[(&str, u8)]) {
        for (day, grade) in grades {
            self.go_to(day);
            self.review(topic, grade).unwrap();
        }
    }
}

#[track_caller]
fn assert_near(found: Option<f64>, wanted: f64, within: f64) {
    assert!(found.is_some_and(|found| (found - wanted).abs() <= within), "{found:?} is not near {wanted}");
}

/// The figures are those of the reference implementation of FSRS-6.
#[test]
fn recall_comes_from_the_log_under_sm2_too() {
    let course = course(&[("a", ""), ("new", "")]);
    course.grade_on("a", &[("2027-01-01", 4), ("2027-01-02", 4), ("2027-01-08", 4)]);
    course.go_to("2027-01-23");
    let today = course.today();
    assert_eq!(
        (today.reviews_due[0].estimate.as_deref(), today.ready_to_learn[0].recall),
        (Some("~94%"), None)
    );
    course.go_to("2027-05-01");
    let report = course.report("a");
    assert_near(report.recall, 0.785, 0.01);
    assert_near(report.stability_days, 29.0, 0.5);
    assert_eq!(report.reviews[0].detail, "first reading, next in 1 day");
    let on = |day: &str| {
        report.curve.iter().filter(|it| it.day.to_string() == day).map(|it| it.recall).collect::<Vec<_>>()
    };
    assert_eq!(
        (on("2027-05-01"), on("2027-01-08").len(), on("2027-01-08")[1]),
        (vec![report.recall.unwrap()], 2, 1.0)
    );
}

#[test]
fn every_started_topic_has_an_estimate_without_a_log() {
    let course = course(&[
        ("absurd", "repetition: 3\nease_factor: 1e300\ninterval_days: 4000000000\ndue_at: 0001-01-01"),
        ("dateless", "repetition: 3"),
        ("known", "topic_mastery: 0.8"),
        ("scheduled", "repetition: 4\ninterval_days: 38\nlast_reviewed_at: 2026-11-24\ndue_at: 2027-01-01"),
    ]);
    for topic in ["absurd", "dateless", "known"] {
        assert_near(course.report(topic).recall, 0.5, 0.499);
    }
    assert_near(course.report("scheduled").recall, 0.9, 0.001);
}

#[test]
fn the_log_and_the_note_each_add_what_the_other_lacks() {
    let course = course(&[
        ("a", ""),
        ("b", ""),
        ("old", "repetition: 4\ninterval_days: 40\nlast_reviewed_at: 2026-12-01\ndue_at: 2027-01-10"),
    ]);
    let noted = course.report("old").stability_days;
    assert!(!course.review("old", 4).unwrap().counted);
    assert!(course.report("old").stability_days > noted);

    course.review("T-a", 4).unwrap();
    course.review("T-b", 4).unwrap();
    course.grade_on("T-a", &[("2027-01-02", 4)]);
    let phone = course.on_device("phone");
    let logs = course.files_in("PALEE/log");
    phone.review("T-b", 4).unwrap();
    course.disk().files.retain(|path, _| !path.starts_with("PALEE/log") || logs.contains(path));
    assert_eq!(course.report("T-b").stability_days, course.report("T-a").stability_days);
}

#[test]
fn the_estimate_follows_undo_and_a_restart_reads_no_log() {
    let course = course(&[("a", "")]);
    course.grade_on("a", &[("2027-01-01", 4), ("2027-01-02", 4)]);
    let passed = course.report("a").stability_days;
    course.undo().unwrap();
    course.review("a", 0).unwrap();
    assert!(course.report("a").stability_days < passed);
    course.go_to("2027-01-05");
    let recall = course.today().next.unwrap().recall;
    let again = course.restarted();
    again.disk().reads.clear();
    assert_eq!(again.today().next.unwrap().recall, recall);
    assert!(!again.disk().reads.iter().any(|path| path.contains("log")), "{:?}", again.disk().reads);
}

#[test]
fn fsrs_credits_late_and_early_passes_and_sm2_can_go_on_from_it() {
    let course = course(&[("a", "")]);
    course.workspace.use_settings(FSRS).unwrap();
    assert_eq!(block_on(review_sheet(&course.workspace, "a", false)).unwrap().same_interval, None);
    assert_eq!(course.review("a", 4).unwrap().interval_days, 2);
    assert!(!course.review("a", 4).unwrap().counted);
    course.go_to("2027-04-01");
    let late = course.review("a", 5).unwrap().interval_days;
    assert!((80..=100).contains(&late), "{late}");
    course.go_to("2027-05-01");
    let early = course.review("a", 4).unwrap();
    assert!(early.counted && early.interval_days > late);

    course.workspace.use_settings("{}").unwrap();
    course.go_to(&early.due_at.unwrap().to_string());
    assert_eq!(
        course.review("a", 4).unwrap().interval_days,
        (f64::from(early.interval_days) * 2.6).round() as u32
    );
}

#[test]
fn without_a_retention_a_stable_topic_is_kept_at_a_higher_chance() {
    let interval = |settings: &str, days: u32| {
        let due = Day::parse("2027-01-01").unwrap();
        let last = due.plus(-i64::from(days));
        let course = course(&[(
            "a",
            &format!("repetition: 3\ninterval_days: {days}\nlast_reviewed_at: {last}\ndue_at: {due}"),
        )]);
        course.workspace.use_settings(settings).unwrap();
        course.review("a", 3).unwrap().interval_days
    };
    let varying = r#"{"scheduler": "FSRS"}"#;
    assert!(interval(varying, 200) < interval(FSRS, 200));
    assert!(interval(varying, 2) > interval(FSRS, 2));
    assert!(interval(r#"{"scheduler": "fsrs", "retention": "80%"}"#, 20) > interval(FSRS, 20));
}

#[test]
fn grades_that_do_not_differ_say_so_once() {
    let course = course(&[("a", "")]);
    let sheet = block_on(review_sheet(&course.workspace, "a", false)).unwrap();
    assert_eq!(sheet.same_interval.unwrap(), "Next review in 1 day, whichever you choose.");
}

#[test]
fn a_mastered_topic_slips_until_it_is_passed_or_assessed_again() {
    let known = "topic_mastery: 0.8\ndue_at: 2027-01-01";
    let course = course(&[("a", known), ("b", known), ("c", known), ("once", known), ("unmastered", "")]);
    for topic in ["T-a", "T-b", "T-c", "unmastered"] {
        course.grade_on(topic, &[("2027-01-01", 0), ("2027-01-02", 2)]);
    }
    course.grade_on("once", &[("2027-01-02", 0), ("2027-01-02", 0)]);
    course.go_to("2027-01-03");
    assert_eq!(titles(&course.today().slipping), ["a", "b", "c"]);
    course.review("T-b", 4).unwrap();
    course.assess("T-c", "0.75").unwrap();
    course.write(
        "noted.md",
        topic("T-noted", "topic_mastery: 1\nlapses: 2\nlast_quality: 1\nlast_reviewed_at: 2027-01-02"),
    );
    assert_eq!(titles(&course.today().slipping), ["a", "noted"]);
    assert_eq!(course.property("a.md", "topic_mastery").unwrap(), "0.8");
}

#[test]
fn a_day_can_start_at_four_in_the_morning() {
    let course = course(&[("a", "")]);
    course.workspace.use_settings(r#"{"dayStartsAt": 4}"#).unwrap();
    course.set_clock("2027-01-02T00:30:00Z", 60);
    assert_eq!(course.review("a", 4).unwrap().due_at.unwrap().to_string(), "2027-01-02");
    course.set_clock("2027-01-02T02:59:00Z", 60);
    assert_eq!(course.today().summary, "Done for today");
    course.set_clock("2027-01-02T03:00:00Z", 60);
    assert_eq!(course.today().summary, "1 review");
}

#[test]
fn a_schedule_of_the_spaced_repetition_plugin_goes_on_in_each_of_its_spellings() {
    for due in ["2027-02-01", "01-02-2027", "Mon Feb 01 2027"] {
        let theirs = format!("sr-due: {due}\nsr-interval: 70\nsr-ease: 290\n");
        let course = Course::new(&[("a.md", &format!("---\n{theirs}---\n"))]);
        course.adopt_all().unwrap();
        assert_eq!(course.today().outlook.unwrap(), "Next up: 1 review in 31 days.");
        course.go_to("2027-02-01");
        assert_eq!(course.review("a.md", 4).unwrap().interval_days, 203);
        assert!(course.text("a.md").contains(&theirs));
        assert_eq!(course.today().summary, "Done for today");
    }
    let course = course(&[
        ("own", &format!("{REVIEWED}\nsr-due: 2026-01-01\nsr-interval: 3\nsr-ease: 250")),
        ("part", "sr-due: 2026-01-01"),
    ]);
    assert_eq!(course.today().summary, "1 new topic");
}

#[test]
fn a_past_that_is_not_in_the_log_gives_the_same_stability_whatever_schedules() {
    let own = "repetition: 4\ninterval_days: 38\nlast_reviewed_at: 2027-01-01\ndue_at: 2027-02-08";
    for lines in [own, "sr-due: 2027-02-08\nsr-interval: 38\nsr-ease: 250"] {
        for settings in ["{}", &FSRS.replace("0.9", "0.7"), &FSRS.replace("0.9", "0.97")] {
            let course = course(&[("a", lines)]);
            course.workspace.use_settings(settings).unwrap();
            course.grade_on("a", &[("2027-02-08", 4)]);
            assert_near(course.restarted().report("a").stability_days, 95.0, 3.0);
            course.grade_on("a", &[("2027-02-09", 0)]);
            assert_eq!(course.text(&course.files_in("PALEE/log")[0]).matches("\"before\"").count(), 1);
        }
    }
}

#[test]
fn a_topic_that_was_known_starts_as_a_settled_memory_and_goes_on_from_it() {
    let course = course(&[("known", ""), ("read", "")]);
    block_on(mark_known(&course.workspace, &["known".into()])).unwrap();
    assert_eq!(course.report("known").stability_days, Some(30.0));
    course.grade_on("read", &[("2027-01-01", 4), ("2027-01-08", 4)]);
    course.grade_on("known", &[("2027-01-08", 4)]);
    assert!(
        course.report("known").stability_days.unwrap()
            > course.report("read").stability_days.unwrap().max(30.0)
    );
}

#[test]
fn a_day_that_the_spaced_repetition_plugin_has_moved_is_no_wrong_clock() {
    let course = course(&[("a", "sr-due: 2027-01-12\nsr-interval: 4\nsr-ease: 250")]);
    for (day, summary) in [("01", "Nothing is due today"), ("08", "Nothing is due today"), ("12", "1 review")]
    {
        course.go_to(&format!("2027-01-{day}"));
        assert_eq!(course.today().summary, summary);
    }
    course.go_to("2027-01-19");
    assert!(course.report("a").details[1].starts_with("Its review is 7 days overdue"));
}

#[test]
fn a_failed_topic_comes_back_the_next_day_and_has_no_estimate_until_then() {
    let course = course(&[("a", "repetition: 5\ninterval_days: 200\nlast_reviewed_at: 2026-06-15")]);
    course.workspace.use_settings(r#"{"scheduler": "fsrs"}"#).unwrap();
    assert_eq!(course.review("a", 1).unwrap().interval_days, 1);
    assert_eq!((course.report("a").recall, &course.today().in_progress[0].estimate), (None, &None));
    course.go_to("2027-01-02");
    assert!(course.report("a").recall.is_some());
}

#[test]
fn the_log_is_read_by_the_ids_that_became_aliases_too() {
    let course = course(&[("a", "")]);
    course.grade_on("a", &[("2027-01-01", 4), ("2027-01-02", 4), ("2027-01-08", 4)]);
    let stability = course.report("a.md").stability_days;
    course.write("a.md", course.text("a.md").replace("T-a", "T-won\npalee_aliases: [T-a]"));
    let report = course.report("a.md");
    assert_eq!((report.stability_days, report.reviews.len()), (stability, 3));
    course.grade_on("a.md", &[("2027-01-23", 4)]);
    assert_eq!(course.report("a.md").reviews.len(), 4);
}

#[test]
fn a_hard_pass_that_stalls_the_course_says_so() {
    let course = course(&[("a", ""), ("b", "depends_on: [T-a]"), ("leaf", "")]);
    assert!(course.review("leaf", 3).unwrap().stalled.is_none());
    assert_eq!(
        course.review("T-a", 3).unwrap().stalled.unwrap().message,
        "To go on, assess a: it holds back b."
    );
}

/// A year's log of a learner whose memory follows `truth`.
fn with_log_of(truth: &Model) -> Course {
    let (course, mut random, mut log) =
        (course(&[("0", REVIEWED)]), fastrand::Rng::with_seed(7), HEADER.to_owned());
    for number in 0..200 {
        let (mut day, mut memory) = (Day::parse("2026-01-01").unwrap().plus(number), None);
        for gap in [0, 2, 5, 12, 25] {
            day = day.plus(gap);
            let passes = memory.is_none_or(|memory| random.f64() < truth.recall(memory, day));
            let grade = if passes { Grade::GOOD } else { Grade::FAILED };
            let event = Event::Review {
                topic: TopicId::new(&format!("T-{number}")),
                grade,
                new: gap == 0,
                interval_days: Some(1),
                before: None,
            };
            log += &LogEntry {
                at: Instant::parse(&format!("{day}T12:00Z")).unwrap(),
                day,
                operation: None,
                event,
            }
            .line("A topic");
            memory = Some(truth.after(memory, Review { grade, day }));
        }
    }
    course.write("PALEE/log/log-2026.md", log);
    course
}

fn fitted(course: &Course) -> Option<Fit> {
    fit(&block_on(fit_task(&course.workspace)).unwrap()?)
}

#[test]
fn weights_are_fitted_kept_for_every_device_and_only_if_they_predict_better() {
    let mut weights = Model::default().weights().to_vec();
    weights[..4].iter_mut().for_each(|weight| *weight /= 8.0);
    (weights[8], weights[20]) = (1.0, 0.5);
    let truth = Model::new(&weights).unwrap();
    let course = with_log_of(&truth);
    assert!(fitted(&course).is_none());
    course.workspace.use_settings(FSRS).unwrap();
    let (before, better) = (course.report("T-0").recall, fitted(&course).unwrap());
    assert!(block_on(keep_fit(&course.workspace, &better)).unwrap().unwrap().contains("800 reviews"));
    assert!(fitted(&course).is_none());
    let after = course.report("T-0").recall;
    assert!(after < before && course.on_device("phone").report("T-0").recall == after);

    let file = course.files_in("PALEE/memory").remove(0);
    course.write(&file, &course.text(&file)[..90]);
    assert_eq!(course.report("T-0").recall, before);

    let course = with_log_of(&truth);
    course.workspace.use_settings(FSRS).unwrap();
    block_on(keep_fit(&course.workspace, &Fit { reviews: 400, weights: weights.clone(), is_better: true }))
        .unwrap();
    let no_better = fitted(&course).unwrap();
    assert_eq!((no_better.is_better, no_better.weights), (false, weights));
}

#[test]
fn passing_again_on_the_same_day_adds_nothing_to_a_memory() {
    let course = course(&[("once", ""), ("often", ""), ("noted", REVIEWED), ("noted often", REVIEWED)]);
    for (once, often) in [("T-once", "T-often"), ("T-noted", "T-noted often")] {
        course.grade_on(once, &[("2027-01-01", 4)]);
        course.grade_on(often, &[("2027-01-01", 4), ("2027-01-01", 5), ("2027-01-01", 5)]);
        assert_eq!(course.report(often).stability_days, course.report(once).stability_days, "{often}");
    }
}
