//! A round of reviews: what each move, each edit and a new day lead to.

use palee_core::index::Scope;
use palee_core::study::{Agreed, RoundMove, RoundPage, RoundStart, RoundStep, StatusChange, set_status};
use palee_core::topic::Grade;

use super::{REVIEWED, course};
use crate::support::{Course, block_on, topic};

const DUE: &str = "repetition: 2\ninterval_days: 6\ndue_at: 2027-01-01";

fn grade(number: u8) -> RoundMove {
    RoundMove::Grade(Grade::new(number).unwrap())
}

fn start_at(topic: &str) -> RoundMove {
    RoundMove::Start(Box::new(RoundStart { topic: Some(topic.into()), ..RoundStart::default() }))
}

impl Course {
    pub(super) fn page(&self) -> RoundPage {
        block_on(self.round.page(&self.workspace, &Scope::default()))
    }

    pub(super) fn shown(&self) -> String {
        match self.page().step {
            RoundStep::Recall { sheet, .. } => format!("recall {}", sheet.topic.title),
            RoundStep::Grade { sheet, .. } => format!("grade {}", sheet.topic.title),
            RoundStep::Offer { topic, .. } => format!("offer {}", topic.title),
            RoundStep::Stuck { report } => format!("stuck {}", report.topic.title),
            RoundStep::Done { skipped, more, .. } => skipped.unwrap_or(format!("done, {more} more")),
            RoundStep::Failed { problem, .. } => problem.message,
        }
    }

    /// Shows the note before a grade. Gives what is shown afterwards.
    pub(super) fn make(&self, made: RoundMove) -> String {
        if matches!(made, RoundMove::Grade(_)) {
            self.make(RoundMove::Reveal);
        }
        block_on(self.round.make_move(&self.workspace, self.page().page, made)).unwrap();
        self.shown()
    }
}

#[test]
fn reviews_are_recalled_new_topics_are_read_and_a_good_grade_offers_an_assessment() {
    let course = course(&[("a", ""), ("b", DUE), ("c", "")]);
    assert_eq!((course.shown(), course.page().left), ("recall b".into(), 3));
    assert_eq!(course.make(grade(2)), "grade a");
    assert_eq!(course.make(grade(4)), "offer a");
    assert_eq!(course.make(grade(0)), "offer a");
    assert_eq!(course.make(RoundMove::MoveOn), "grade c");
    assert_eq!(course.make(RoundMove::Know), "done, 0 more");
    assert_eq!(course.logs().len(), 3);
}

#[test]
fn a_second_press_cannot_reach_a_topic_that_has_not_been_seen() {
    let course = course(&[("a", ""), ("b", "")]);
    let seen = course.page().page;
    for made in [grade(3), grade(3), RoundMove::Know, RoundMove::Skip] {
        block_on(course.round.make_move(&course.workspace, seen, made)).unwrap();
        assert_eq!((course.shown(), course.logs().len()), ("grade b".into(), 1));
    }
}

#[test]
fn undo_returns_to_each_topic_with_its_note_in_view() {
    let course = course(&[("a", DUE), ("early", REVIEWED)]);
    let before = course.notes();
    course.make(grade(1));
    assert_eq!(course.make(start_at("early")), "recall early");
    course.make(grade(3));

    assert_eq!([RoundMove::Undo, RoundMove::Undo].map(|made| course.make(made)), ["grade early", "grade a"]);
    assert_eq!((course.notes(), course.page().last_grade.is_none()), (before, true));
}

#[test]
fn an_agreement_holds_for_one_topic() {
    let course = course(&[("a", REVIEWED), ("b", REVIEWED)]);
    course.make(start_at("a"));
    course.make(RoundMove::Agree(Agreed { force: true, replace: false }));
    course.make(grade(3));
    course.make(start_at("b"));
    course.make(grade(3));
    assert_eq!(["a.md", "b.md"].map(|note| course.property(note, "repetition").unwrap()), ["3", "2"]);
}

#[test]
fn skips_lifted_limits_and_grades_to_undo_last_for_one_day() {
    let course = course(&[("a", ""), ("b", ""), ("c", ""), ("d", "")]);
    course.workspace.use_settings(r#"{"newPerDay": 1}"#).unwrap();
    assert_eq!(course.make(RoundMove::Skip), "You skipped 1 new topic.");
    assert_eq!(course.make(RoundMove::TakeUpSkipped), "grade a");
    assert_eq!(course.make(grade(3)), "done, 3 more");
    assert_eq!(course.make(RoundMove::GoBeyondLimits), "grade b");
    assert_eq!(course.make(RoundMove::Skip), "grade c");

    course.go_to("2027-01-02");
    let page = course.page();
    assert_eq!((course.shown(), page.left, page.last_grade.is_none()), ("grade c".into(), 2, true));
    assert_eq!(course.make(RoundMove::Skip), "recall a");
    assert_eq!(course.make(grade(3)), "grade b");
}

#[test]
fn it_follows_a_renamed_note_and_moves_on_from_what_was_settled_elsewhere() {
    let course = course(&[("a", DUE), ("b", DUE), ("c", DUE), ("d", DUE)]);
    course.page();
    course.rename("a.md", "z.md");
    assert_eq!(course.shown(), "recall z");
    course.review("z", 3).unwrap();
    assert_eq!(course.shown(), "recall b");
    block_on(set_status(&course.workspace, &["b".into()], StatusChange::Pause)).unwrap();
    assert_eq!(course.make(grade(5)), "offer c");
    course.assess("c", "1").unwrap();
    assert_eq!(course.shown(), "recall d");
}

#[test]
fn a_topic_that_cannot_be_read_is_tried_again_or_skipped() {
    let course = course(&[("b", "")]);
    course.write("a.md", "---\npalee_id: T-a\npalee_schema: 2\n---\n");
    assert!(course.shown().contains("newer"));
    assert_eq!(course.make(RoundMove::Skip), "grade b");
    assert!(course.make(start_at("a.md")).contains("newer"));
    course.write("a.md", topic("T-a", ""));
    assert_eq!(course.shown(), "grade a");
}

#[test]
fn a_topic_that_is_asked_for_by_name_does_not_depend_on_the_scope() {
    let course = course(&[("a", "")]);
    let scope = Some(Scope { tags: vec!["gone".into()], ..Scope::default() });
    assert_eq!(
        course.make(RoundMove::Start(Box::new(RoundStart {
            topic: Some("a".into()),
            scope,
            ..RoundStart::default()
        }))),
        "grade a"
    );
    assert_eq!(course.make(grade(3)), "No topic has the tag \"gone\".");
}

#[test]
fn a_grade_that_was_undone_elsewhere_is_no_longer_offered() {
    let course = course(&[("a", DUE), ("b", DUE)]);
    course.make(grade(1));
    let first = course.page().last_grade.unwrap().message;
    course.make(grade(2));
    course.restarted().undo().unwrap();
    assert_eq!(course.page().last_grade.unwrap().message, first);
    course.undo().unwrap();
    assert!(course.page().last_grade.is_none());
}

#[test]
fn undo_takes_back_knowing_a_topic_before_the_grade_that_preceded_it() {
    let course = course(&[("a", DUE), ("b", "")]);
    course.make(grade(1));
    let graded = course.notes();
    course.make(RoundMove::Know);
    assert_eq!((course.make(RoundMove::Undo), course.notes()), ("grade b".into(), graded));
}

#[test]
fn an_early_pass_can_be_taken_back() {
    let course = course(&[("a", REVIEWED)]);
    course.make(start_at("T-a"));
    course.make(grade(5));
    assert_eq!(course.logged(), 1);
    course.make(RoundMove::Undo);
    assert_eq!(course.logged(), 0);
}

#[test]
fn a_grade_is_void_until_the_note_has_been_shown() {
    let course = course(&[("a", DUE)]);
    block_on(course.round.make_move(&course.workspace, course.page().page, grade(4))).unwrap();
    assert_eq!((course.shown(), course.logs().len()), ("recall a".into(), 0));
    assert_eq!(course.make(RoundMove::Reveal), "grade a");
}

#[test]
fn a_grade_whose_undo_was_refused_can_be_tried_again() {
    let course = course(&[("a", DUE)]);
    let before = course.notes();
    course.make(grade(1));
    course.disk().read_only.insert("a.md".into());
    assert!(
        block_on(course.round.make_move(&course.workspace, course.page().page, RoundMove::Undo)).is_err()
    );
    course.disk().read_only.clear();
    course.make(RoundMove::Undo);
    assert_eq!(course.notes(), before);
}

#[test]
fn the_round_asks_once_a_day_for_the_assessment_that_a_course_waits_for() {
    let course = course(&[("a", ""), ("a2", "depends_on: [T-a]"), ("other", ""), ("unread", "")]);
    course.workspace.use_settings(r#"{"newPerDay": 2}"#).unwrap();
    assert_eq!(course.make(grade(3)), "grade other");
    assert_eq!(course.today().stalled.unwrap().message, "To go on, assess a: it holds back a2.");
    assert_eq!(course.make(grade(3)), "offer a");
    assert_eq!(course.make(RoundMove::MoveOn), "done, 1 more");

    course.go_to("2027-01-02");
    assert_eq!([3, 3, 3].map(|hard| course.make(grade(hard))), ["recall other", "grade unread", "offer a"]);
    course.assess("T-a", "1").unwrap();
    assert_eq!(course.shown(), "grade a2");
}

#[test]
fn no_assessment_is_asked_for_while_the_course_goes_on_or_it_would_not_help() {
    let is_stalled = |lines: &str, other: &str| {
        let course =
            course(&[("a", &format!("{REVIEWED}\n{lines}")), ("b", other), ("c", "depends_on: [T-a, T-b]")]);
        course.today().stalled.is_some()
    };
    assert!(is_stalled("last_quality: 3", "topic_mastery: 1"));
    assert!(is_stalled("topic_mastery: 0.4\nassessed_at: 2026-12-01", "topic_mastery: 1"));
    assert!(!is_stalled("topic_mastery: 0.4\nassessed_at: 2026-12-30", "topic_mastery: 1"));
    assert!(!is_stalled("last_quality: 1", "topic_mastery: 1"));
    assert!(!is_stalled("last_quality: 3", ""));
}
