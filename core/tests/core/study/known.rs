//! Knowing saves work: a known topic's first check, and what follows it.

use palee_core::placement::apply_placement;
use palee_core::study::mark_known;
use palee_core::validate::{RepairRequest, repair};

use super::course;
use super::placement::{answers, chain};
use crate::support::{Course, block_on, strings, topic};

fn know(course: &Course, name: &str) {
    block_on(mark_known(&course.workspace, &strings(&[name]))).unwrap();
}

fn due(course: &Course, name: &str) -> String {
    course.property(&format!("{name}.md"), "due_at").unwrap()
}

#[test]
fn a_passed_check_gives_weeks_under_both_schedulers_and_so_does_the_next() {
    for (scheduler, grade) in [("sm2", 3), ("sm2", 5), ("fsrs", 3), ("fsrs", 4)] {
        let course = course(&[("a", "due_at: 2027-01-01")]);
        course.workspace.use_settings(&format!(r#"{{"scheduler": "{scheduler}"}}"#)).unwrap();
        know(&course, "a");
        assert_eq!(due(&course, "a"), "2027-01-08");
        course.go_to("2027-01-08");
        assert!(course.today().reviews_due[0].recall.unwrap() > 0.95);
        let first = course.review("a", grade).unwrap().interval_days;
        course.go_to(&due(&course, "a"));
        let second = course.review("a", 4).unwrap().interval_days;
        assert!(first >= 21 && second > first, "{scheduler} {grade}: {first}, then {second}");
    }
}

#[test]
fn checks_take_a_third_of_a_day_at_most_and_later_ones_queue_up() {
    for (settings, last_day) in [
        ("{}", "2027-01-13"),
        (r#"{"newPerDay": 12}"#, "2027-01-09"),
        (r#"{"newPerDay": 12, "reviewsPerDay": 9}"#, "2027-01-11"),
        (r#"{"newPerDay": 0}"#, "2027-01-19"),
    ] {
        let course = course(&[("last", "")]);
        course.workspace.use_settings(settings).unwrap();
        (0..11).for_each(|number| course.write(&format!("C/{number}.md"), topic(&format!("T-{number}"), "")));
        know(&course, "C");
        know(&course, "last");
        assert_eq!(due(&course, "last"), last_day, "{settings}");
    }
}

#[test]
fn the_inferred_are_checked_first_and_a_failed_check_names_those_inferred_with_it() {
    let course = chain(&["e", "d", "c", "b", "a"]);
    course.write("y.md", topic("T-y", "depends_on: [T-z]"));
    course.write("z.md", topic("T-z", ""));
    block_on(apply_placement(&course.workspace, &answers(&["a", "y"], &[]))).unwrap();
    assert_eq!(
        ["b", "e", "z", "y"].map(|name| due(&course, name)),
        ["2027-01-08", "2027-01-09", "2027-01-10", "2027-01-11"]
    );

    let course = course.restarted();
    course.go_to("2027-01-11");
    assert_eq!(course.review("T-b", 4).unwrap().stuck.diagnosis, None);
    let failed = course.review("T-d", 1).unwrap();
    assert_eq!(failed.stuck.diagnosis.unwrap(), "d was inferred from a, along with c and e.");
    assert_eq!(failed.interval_days, 1);
    assert_eq!(
        course.review("T-y", 0).unwrap().stuck.diagnosis.unwrap(),
        "Your answer on y also stood for z."
    );
}

#[test]
fn a_passed_check_that_a_sync_overwrote_comes_back_as_it_was() {
    let course = course(&[("a", "")]);
    know(&course, "a");
    let known = course.text("a.md");
    course.go_to("2027-01-08");
    course.review("a", 4).unwrap();
    let checked = course.text("a.md");
    course.write("a.md", known);
    block_on(repair(&course.workspace, &RepairRequest { safe_repairs: true, ..Default::default() })).unwrap();
    assert_eq!(course.text("a.md"), checked);
}
