//! Assessing, unlocking, and "I already know this".

use std::collections::BTreeMap;

use palee_core::base::problem::ProblemKind;
use palee_core::study::{AssessRequest, assess, mark_known, preview_assessment};

use super::{REVIEWED, course, titles};
use crate::support::{block_on, strings, topic};

#[test]
fn four_answers_of_mostly_unlock_what_needed_only_this() {
    let course = course(&[
        ("a", REVIEWED),
        ("b", "depends_on: [T-a]"),
        ("c", "depends_on: [T-a, T-b]"),
        ("d", "depends_on: [T-a]\nstatus: paused"),
    ]);
    let request = AssessRequest { topic: "a".into(), ..Default::default() };
    let preview = block_on(preview_assessment(&course.workspace, &request)).unwrap();
    assert_eq!(preview.unlocks.unwrap(), "Mastering it unlocks b.");
    let mostly = preview.questions[0].answers.iter().find(|answer| answer.name == "Mostly").unwrap().score;

    assert_eq!(course.assess("a", "0.5").unwrap().receipt.message, "a is at 0.50 of 0.70.");
    let receipt = course.assess("a", &mostly.value().to_string()).unwrap().receipt;
    assert_eq!(receipt.message, "a is mastered, at 0.75. Unlocked: b.");
    assert_eq!(titles(&course.today().ready_to_learn), ["b"]);
    assert_eq!(course.property("a.md", "due_at").unwrap(), "2027-01-05");
}

#[test]
fn a_score_may_have_a_decimal_comma() {
    assert_eq!(course(&[("a", "")]).assess("a", "0,5").unwrap().mastery.unwrap().value(), 0.5);
}

#[test]
fn a_bad_score_writes_nothing() {
    let course = course(&[("a", "")]);
    for score in ["1.01", "-0.1", "NaN", "inf", "", "1,5", "75%"] {
        assert_eq!(course.assess("a", score).unwrap_err().kind, ProblemKind::Usage, "{score}");
    }
    assert!(
        block_on(assess(&course.workspace, &AssessRequest { topic: "a".into(), ..Default::default() }))
            .is_err()
    );
    assert_eq!(course.disk().files.len(), 1);
}

#[test]
fn the_learners_own_value_counts_for_nothing_and_stays() {
    let course = course(&[("a", "debug: see lab 3\npractical: 12")]);
    let problem = course.assess("a", "1").unwrap_err();
    assert_eq!(problem.message, "This would replace your own \"practical: 12\" and \"debug: see lab 3\".");
    let request = AssessRequest { topic: "a".into(), feynman: Some("1".into()), ..Default::default() };
    assert_eq!(block_on(assess(&course.workspace, &request)).unwrap().mastery.unwrap().value(), 0.4);

    block_on(mark_known(&course.workspace, &strings(&["a"]))).unwrap();
    let values = ["debug", "practical", "conceptual", "feynman", "topic_mastery"];
    assert_eq!(
        values.map(|key| course.property("a.md", key).unwrap()),
        ["see lab 3", "12", "0.75", "1", "0.85"]
    );
}

#[test]
fn a_known_folder_gets_first_due_days_from_a_week_on() {
    let course = course(&[("next", "depends_on: [T-0, T-27]"), ("Basics/odd", "topic_mastery: high")]);
    (0..28)
        .for_each(|number| course.write(&format!("Basics/{number}.md"), topic(&format!("T-{number}"), "")));
    course.write("Basics/plain.md", "No topic");
    let before = course.notes();

    let receipt = block_on(mark_known(&course.workspace, &strings(&["basics"]))).unwrap().receipt;
    assert_eq!(receipt.message, "Marked 28 topics as known. Unlocked: next.");
    assert_eq!(receipt.problems[0].path.as_ref().unwrap().as_str(), "Basics/odd.md");
    let mut load = BTreeMap::<_, usize>::new();
    (0..28).for_each(|n| {
        *load.entry(course.property(&format!("Basics/{n}.md"), "due_at").unwrap()).or_default() += 1
    });
    assert_eq!(load, (8..=21).map(|day| (format!("2027-01-{day:02}"), 2)).collect());

    course.go_to("2027-01-08");
    assert_eq!(course.today().reviews_due.len(), 2);
    course.undo().unwrap();
    assert_eq!(course.notes(), before);
}
