//! "Why am I stuck?": the suspects, their reasons, and the detour in a round.

use palee_core::quiz::{AnswerRequest, Subject, answer, list_questions};
use palee_core::study::{Diagnosis, RoundMove, why_stuck};
use palee_core::topic::Grade;

use super::course;
use crate::support::{Course, block_on, topic};

const SOUND: &str =
    "topic_mastery: 0.9\nrepetition: 5\ninterval_days: 90\nlast_reviewed_at: 2026-12-28\ndue_at: 2027-03-28";
const FADED: &str = "topic_mastery: 0.75\nrepetition: 1\nlast_reviewed_at: 2026-06-01\ndue_at: 2027-06-02";

fn suspects(found: &Diagnosis) -> Vec<String> {
    found.check_first.iter().map(|it| format!("{}: {}", it.topic.title, it.reason)).collect()
}

fn miss_a_question(course: &Course, name: &str, lines: &str) {
    course.write(
        &format!("{name}.md"),
        topic(&format!("T-{name}"), lines) + "## What is a set?\nA collection.\n",
    );
    let subject = Subject { name: Some(format!("T-{name}")), ..Default::default() };
    let question = block_on(list_questions(&course.workspace, &subject)).unwrap().questions[0].id.to_string();
    let request = AnswerRequest { topic: format!("T-{name}"), question, grade: "wrong".into() };
    block_on(answer(&course.workspace, &request)).unwrap();
}

#[test]
fn two_failures_in_three_reviews_name_the_faded_prerequisite_and_one_does_not() {
    let course = course(&[("sound", SOUND), ("faded", FADED), ("hard", "depends_on: [T-sound, T-faded]")]);
    let mut named = Vec::new();
    for (day, grade) in [("01", 1), ("02", 4), ("03", 2), ("04", 4), ("05", 4), ("11", 0)] {
        course.go_to(&format!("2027-01-{day}"));
        let found = course.review("hard", grade).unwrap().stuck;
        named.push(found.check_first.iter().map(|it| it.topic.title.clone()).collect::<String>());
    }
    assert_eq!(named, ["", "", "faded", "", "", ""]);
}

#[test]
fn suspects_come_with_reasons_the_weakest_and_nearest_first() {
    let course = course(&[
        ("deep", "topic_mastery: 0.4"),
        ("near", "topic_mastery: 0.4"),
        ("skipped", "status: archived\ndepends_on: [T-near]"),
        ("hard", "depends_on: [T-asked, T-skipped]"),
    ]);
    miss_a_question(&course, "asked", &format!("{SOUND}\ndepends_on: [T-deep]"));
    let found = block_on(why_stuck(&course.workspace, "hard")).unwrap().found;
    assert_eq!(
        suspects(&found),
        ["near: mastery is 0.40 of 0.70", "deep: mastery is 0.40 of 0.70", "asked: 1 missed question"]
    );
    assert_eq!(found.detour, ["near.md", "deep.md", "asked.md", "hard.md"]);
}

#[test]
fn sound_prerequisites_point_to_the_topics_own_missed_questions() {
    let course = course(&[("sound", SOUND)]);
    miss_a_question(&course, "hard", "depends_on: [T-sound]\nlast_quality: 1\nlast_reviewed_at: 2026-12-31");
    let found = course.review("hard", 1).unwrap().stuck;
    assert!(found.check_first.is_empty() && found.detour.is_empty());
    assert!(found.diagnosis.unwrap().starts_with("hard builds on topics that all look sound"));
    assert_eq!(found.missed_questions[0].excerpt, "What is a set?");
}

#[test]
fn a_round_reviews_the_suspects_first_and_comes_back() {
    let failing = "depends_on: [T-faded]\nlast_quality: 1\nlast_reviewed_at: 2026-12-31\ndue_at: 2027-01-01";
    let grade = |number| RoundMove::Grade(Grade::new(number).unwrap());
    let stuck = || {
        let course = course(&[("faded", FADED), ("hard", failing), ("other", "")]);
        assert_eq!(course.make(grade(1)), "stuck hard");
        course
    };
    let course = stuck();
    assert_eq!(course.make(RoundMove::TakeDetour), "recall faded");
    assert_eq!(course.make(grade(4)), "recall hard");
    assert_eq!(course.make(RoundMove::Undo), "grade faded");
    assert_eq!(course.make(RoundMove::Skip), "recall hard");
    assert_eq!(course.make(grade(3)), "grade other");

    assert_eq!(stuck().make(RoundMove::MoveOn), "grade other");
    assert_eq!(stuck().make(RoundMove::Undo), "grade hard");
}

#[test]
fn a_skipped_or_missing_prerequisite_is_neither_called_sound_nor_denied() {
    let course =
        course(&[("s", "status: archived"), ("t", "depends_on: [T-s]"), ("u", "depends_on: [T-gone]")]);
    for name in ["T-t", "T-u"] {
        let diagnosis = block_on(why_stuck(&course.workspace, name)).unwrap().found.diagnosis.unwrap();
        assert!(diagnosis.contains("has no prerequisite to review"), "{diagnosis}");
    }
}
