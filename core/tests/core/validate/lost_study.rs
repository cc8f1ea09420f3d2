//! Study that a sync overwrote comes back from the log.

use palee_core::adopt::{UnadoptRequest, unadopt};
use palee_core::study::{
    AssessRequest, ReviewRequest, TodayRequest, assess, mark_known, postpone, review, today,
};
use palee_core::validate::{Rule, Severity};

use super::{findings, mend, messages};
use crate::support::{Course, block_on, strings, topic};

fn fresh() -> Course {
    Course::new(&[("a.md", &topic("T-a", ""))])
}

/// `when` is a day of January 2027 and an hour.
fn at(course: &Course, (day, hour): (u32, u32)) -> &Course {
    course.set_clock(&format!("2027-01-{day:02}T{hour:02}:00:00Z"), 0);
    course
}

fn grade(course: &Course, grade: u32) -> String {
    let request = ReviewRequest { topic: "a.md".into(), grade: grade.to_string(), ..Default::default() };
    block_on(review(&course.workspace, &request)).unwrap();
    course.text("a.md")
}

fn study(course: &Course) -> impl PartialEq + std::fmt::Debug + use<> {
    let topic = block_on(course.workspace.refresh()).unwrap().topics()[0].clone();
    (topic.schedule, topic.pillars, topic.mastery, topic.assessed)
}

#[test]
fn every_earlier_version_of_a_note_catches_up() {
    for seed in 0..40 {
        let (course, mut random, mut day) = (fresh(), fastrand::Rng::with_seed(seed), 1);
        let mut versions = vec![course.text("a.md")];
        for hour in 0..8 {
            day += random.u32(..4);
            at(&course, (day, hour));
            if random.u32(..4) == 0 {
                let score = Some(format!("0.{}", hour + 1));
                let (debug, feynman) = if random.bool() { (score, None) } else { (None, score) };
                let request = AssessRequest { topic: "T-a".into(), debug, feynman, ..Default::default() };
                block_on(assess(&course.workspace, &request)).unwrap();
            } else {
                grade(&course, random.u32(1..6));
            }
            assert_eq!(findings(&course), [], "seed {seed}");
            versions.push(course.text("a.md"));
        }
        let wanted = study(&course);
        for version in versions {
            let synced = course.copy();
            synced.write("a.md", version.clone() + "From the laptop.");
            mend(&synced, &[]);
            assert_eq!((&study(&synced), findings(&synced)), (&wanted, vec![]), "seed {seed}: {version}");
            assert!(synced.text("a.md").ends_with("From the laptop."));
        }
    }
}

#[test]
fn the_finding_says_what_is_lacking_and_its_repair_can_be_undone() {
    let course = fresh();
    grade(&course, 4);
    block_on(mark_known(&at(&course, (2, 9)).workspace, &strings(&["T-a"]))).unwrap();
    course.write("a.md", topic("T-a", ""));
    assert_eq!(findings(&course), [(Severity::Warning, Rule::LostStudy, true)]);
    assert!(messages(&course)[0].contains("1 review and 1 assessment, up to 2027-01-02"));
    assert_eq!((mend(&course, &[]), course.logged()), (1, 2));
    course.undo().unwrap();
    assert_eq!((course.text("a.md"), course.logged()), (topic("T-a", ""), 2));
}

#[test]
fn a_known_topic_gets_a_due_day_again() {
    let course = fresh();
    block_on(mark_known(&course.workspace, &strings(&["T-a"]))).unwrap();
    let wanted = study(&course);
    course.write("a.md", topic("T-a", ""));
    mend(&course, &[]);
    assert_eq!(study(&course), wanted);
}

#[test]
fn the_interval_is_the_entrys_own_and_an_alias_counts() {
    let course = Course::new(&[("a.md", &topic("T-a", "palee_aliases: [T-old]"))]);
    let line = r#"{"version":1,"at":"2026-12-20T12:00:00.000Z","day":"2026-12-20","operation":"O-1","event":"review","topic":"T-old","grade":4,"new":true,"interval_days":17}"#;
    course.write(".palee/log/log-0123456789abcdef.md", line);
    mend(&course, &[]);
    assert_eq!(
        (course.property("a.md", "due_at").unwrap(), findings(&course)),
        ("2027-01-06".into(), vec![])
    );
}

#[test]
fn what_was_undone_or_lies_in_the_future_is_not_lacking() {
    let course = fresh();
    grade(&course, 4);
    course.undo().unwrap();
    assert_eq!(findings(&course), []);
    course.set_clock("2037-01-01T12:00:00Z", 0);
    grade(&course, 4);
    at(&course, (5, 12)).write("a.md", topic("T-a", ""));
    assert_eq!(findings(&course), []);
}

#[test]
fn a_note_that_knows_more_than_the_log_is_left_alone() {
    for day in [1, 2] {
        let course = fresh();
        grade(&course, 4);
        let phone = course.copy();
        course.write("a.md", grade(at(&phone, (day, 18)), 1));
        assert_eq!(findings(&course), []);
    }
}

#[test]
fn one_review_given_on_two_devices_is_no_loss() {
    let course = fresh();
    grade(&course, 4);
    course.write("a.md", topic("T-a", ""));
    grade(at(&course.on_device("phone"), (1, 18)), 4);
    assert_eq!(findings(&course), []);
}

#[test]
fn a_postponement_stands_unless_a_review_overtook_it() {
    for (lost_grade, due) in [(4, "2027-01-17"), (1, "2027-01-03")] {
        let course = fresh();
        let first = grade(&course, 4);
        grade(at(&course, (2, 12)), lost_grade);
        at(&course, (10, 12)).write("a.md", first);
        block_on(postpone(&course.workspace, "T-a")).unwrap();
        mend(&course, &[]);
        assert_eq!(course.property("a.md", "due_at").unwrap(), due);
        block_on(postpone(&course.workspace, "T-a")).unwrap();
        assert_eq!(findings(&course), []);
    }
}

#[test]
fn an_id_that_is_used_again_brings_no_study_along() {
    let course = Course::new(&[]);
    let roadmap = "topics:\n  - { id: intro, title: Rust, path: a.md }";
    course.import(roadmap).unwrap();
    grade(&course, 4);
    let request = UnadoptRequest { paths: strings(&["a.md"]), also: strings(&["all"]) };
    block_on(unadopt(&course.workspace, &request)).unwrap();
    at(&course, (2, 12)).import(roadmap).unwrap();
    assert_eq!(findings(&course), []);

    course.disk().files.retain(|path, _| !path.starts_with(".palee/"));
    course.write("a.md", topic("intro", "title: Spanish"));
    assert_eq!(findings(&course.on_device("phone")), []);
}

#[test]
fn a_conflict_copy_is_given_no_study() {
    let course = fresh();
    grade(&course, 4);
    course.write("a 2.md", topic("T-a", ""));
    assert_eq!(findings(&course), [(Severity::Error, Rule::DuplicateId, false)]);
}

#[test]
fn an_adoption_that_was_overwritten_is_named_and_its_id_brings_the_study_back() {
    let course = Course::new(&[("a.md", "Text")]);
    course.adopt_all().unwrap();
    grade(&course, 4);
    let (id, wanted) = (course.property("a.md", "palee_id").unwrap(), study(&course));

    let stopped = course.copy();
    let request = UnadoptRequest { paths: strings(&["a.md"]), also: strings(&["all"]) };
    block_on(unadopt(&stopped.workspace, &request)).unwrap();
    assert_eq!(findings(&stopped), []);
    course.write("a.md", "---\nease_factor: 2.5\n---\nStopped on another device");
    assert_eq!(findings(&course), []);

    course.write("a.md", "Text from the laptop");
    assert_eq!(findings(&course), [(Severity::Warning, Rule::LostStudy, false)]);
    course.write("a.md", format!("---\npalee_id: {id}\n---\nText from the laptop"));
    mend(&course, &[]);
    assert_eq!((study(&course), findings(&course)), (wanted, vec![]));
}

#[test]
fn two_courses_that_took_one_id_on_two_devices_keep_their_own_study() {
    for is_deleted in [false, true] {
        let (course, phone) = (Course::new(&[]), Course::new(&[]).on_device("phone"));
        course.import("title: Rust\ntopics: [{ id: 1, title: Own, path: a.md }]").unwrap();
        phone.import("title: Spanish\ntopics: [{ id: 1, title: Verbs, path: a.md }]").unwrap();
        let own = grade(&course, 4);
        grade(at(&phone, (2, 12)), 1);
        block_on(mark_known(&phone.workspace, &strings(&["a.md"]))).unwrap();
        phone.files_in("PALEE").iter().for_each(|log| course.write(log, phone.text(log)));
        at(&course, (3, 12));
        if !is_deleted {
            course.write("b.md", phone.text("a.md"));
            mend(&course, &["a.md"]);
            assert_eq!(course.property("b.md", "palee_entries"), phone.property("a.md", "palee_entries"));
        }
        assert_eq!((findings(&course), mend(&course, &[]), course.text("a.md")), (vec![], 0, own));
    }
}

#[test]
fn new_study_starts_from_what_the_log_knows() {
    let course = fresh();
    let warning =
        |course: &Course| block_on(today(&course.workspace, &TodayRequest::default())).unwrap().warning;
    let score = |course: &Course, request: AssessRequest| {
        block_on(assess(&course.workspace, &AssessRequest { topic: "T-a".into(), ..request }))
            .unwrap()
            .receipt
    };
    grade(&course, 4);
    grade(at(&course, (2, 12)), 4);
    score(&course, AssessRequest { debug: Some("1".into()), ..Default::default() });
    assert_eq!(warning(&course), None);
    // On the 3rd a pass is early.
    for (way, day) in [(0, 3), (0, 9), (1, 9), (2, 9)] {
        let (sound, stale) = (at(&course, (day, 12)).copy(), course.copy());
        stale.write("a.md", topic("T-a", ""));
        assert_eq!(warning(&stale).unwrap(), "1 topic lacks study that the log has.");
        let told = [&sound, &stale].map(|course| match way {
            0 => {
                let request = ReviewRequest { topic: "T-a".into(), grade: "4".into(), ..Default::default() };
                block_on(review(&course.workspace, &request)).unwrap().receipt
            }
            1 => score(course, AssessRequest { feynman: Some("0.5".into()), ..Default::default() }),
            _ => block_on(mark_known(&course.workspace, &strings(&["T-a"]))).unwrap().receipt,
        });
        assert_eq!(told.map(|receipt| receipt.message.contains("caught up")), [false, true]);
        assert_eq!((study(&stale), warning(&stale)), (study(&sound), None), "{way} on {day}");
        stale.undo().unwrap();
        assert_eq!(stale.text("a.md"), topic("T-a", ""));
    }
}

#[test]
fn a_name_means_the_original_which_catches_up_with_its_conflict_copy() {
    let course = Course::new(&[("a.md", &topic("T-a", "title: Alpha"))]);
    let stale = course.text("a.md");
    course.write("a (conflict 2027-01-01).md", grade(&course, 4));
    at(&course, (2, 12)).write("a.md", stale);
    let request = ReviewRequest { topic: "Alpha".into(), grade: "4".into(), ..Default::default() };
    block_on(review(&course.workspace, &request)).unwrap();
    assert_eq!(course.property("a.md", "repetition").unwrap(), "2");
}
