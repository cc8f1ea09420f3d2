//! Questions in the round, in reports and for exams.

use palee_core::base::problem::Code;
use palee_core::index::Scope;
use palee_core::quiz::{QuizMove, QuizPage, QuizRequest, list_quiz};
use palee_core::study::{ExamRequest, RoundMove, exam_subject, progress, set_exam};
use palee_core::topic::Grade;

use crate::questions::asking;
use crate::support::{Course, block_on, strings};

const DUE: &str = "repetition: 2\ninterval_days: 6\ndue_at: 2027-01-01";

impl Course {
    fn questions(&self) -> QuizPage {
        self.page().questions.unwrap()
    }

    /// Gives the question that the move was made on.
    fn ask(&self, made: QuizMove) -> String {
        let QuizPage { turn, question, .. } = self.questions();
        self.make(RoundMove::Ask { turn, made });
        question.map(|question| question.text).unwrap_or_default()
    }
}

#[test]
fn a_due_topic_asks_a_handful_whose_answers_suggest_the_grade() {
    let course = Course::new(&[("a.md", &asking("a", 12, DUE)), ("new.md", &asking("n", 2, ""))]);
    let before = course.notes();
    let moves = [QuizMove::Right, QuizMove::Wrong, QuizMove::Right, QuizMove::Right, QuizMove::Wrong];
    assert_eq!(moves.map(|made| course.ask(made)), ["a1?", "a2?", "a3?", "a4?", "a5?"]);
    assert_eq!(
        (course.shown(), course.questions().result.suggested_grade),
        ("grade a".into(), Grade::new(3))
    );

    course.ask(QuizMove::Undo);
    assert_eq!((course.shown(), course.ask(QuizMove::Right)), ("recall a".into(), "a5?".into()));
    let result = course.questions().result;
    assert_eq!((result.suggested_grade, &*result.coverage), (Grade::new(4), "5 of 12 questions seen"));
    assert_eq!((course.notes(), course.logged()), (before, 5));

    assert_eq!(course.make(RoundMove::Grade(Grade::new(2).unwrap())), "grade new");
    assert!(course.page().questions.is_none(), "a new topic is read, not asked");
}

#[test]
fn the_note_can_be_shown_early_and_then_only_the_answers_so_far_count() {
    let course = Course::new(&[("a.md", &asking("a", 3, DUE))]);
    assert_eq!(course.make(RoundMove::Reveal), "grade a");
    assert_eq!(course.questions().result.suggested_grade, None);
    course.ask(QuizMove::Undo);
    course.ask(QuizMove::Wrong);
    assert_eq!(course.make(RoundMove::Reveal), "grade a");
    assert_eq!(course.questions().result.suggested_grade, Grade::new(0));
}

#[test]
fn a_large_topic_is_covered_even_if_every_answer_is_wrong() {
    let course = Course::new(&[("a.md", &asking("a", 11, DUE))]);
    let mut seen = Vec::new();
    for day in 1..=4 {
        course.go_to(&format!("2027-01-0{day}"));
        course.make(RoundMove::Start(Box::default()));
        (0..5).for_each(|_| drop(course.ask(QuizMove::Wrong)));
        seen.push(course.questions().result.coverage);
    }
    assert_eq!(seen, [5, 7, 9, 11].map(|seen| format!("{seen} of 11 questions seen")));
}

#[test]
fn progress_lists_the_weak_questions_that_its_topics_still_hold() {
    let course = Course::new(&[
        ("d/a.md", &asking("a", 2, "")),
        ("d/b.md", &asking("b", 1, "")),
        ("c.md", &asking("c", 1, "")),
    ]);
    for (topic, number) in [("T-a", 1), ("T-a", 2), ("T-b", 1), ("T-b", 1), ("T-c", 1)] {
        course.answer(topic, number, "wrong").unwrap();
    }
    course.write("d/a.md", asking("a", 1, ""));
    let report =
        block_on(progress(&course.workspace, &Scope { folders: strings(&["d"]), ..Scope::default() }))
            .unwrap();
    assert_eq!(report.weak_questions.iter().map(|it| &*it.excerpt).collect::<Vec<_>>(), ["b1?", "a1?"]);
    assert_eq!(report.streak, 0, "an answer is no review");
}

#[test]
fn a_quiz_on_an_exam_outlasts_one_of_its_folders() {
    let course = Course::new(&[
        ("x/a.md", &asking("a", 1, "")),
        ("y/b.md", &asking("b", 1, "")),
        ("c.md", &asking("c", 1, "")),
    ]);
    let exam = r#"{"name": "Finals", "on": "2027-02-01", "minutes": "30", "scope": {"folder": ["x", "y"]}}"#;
    block_on(set_exam(&course.workspace, &serde_json::from_str::<ExamRequest>(exam).unwrap())).unwrap();
    course.rename("y/b.md", "b.md");
    let subject = block_on(exam_subject(&course.workspace, "finals")).unwrap();
    let quiz =
        block_on(list_quiz(&course.workspace, &QuizRequest { subject, ..QuizRequest::default() })).unwrap();
    assert_eq!(quiz.questions.iter().map(|row| &*row.question).collect::<Vec<_>>(), ["a1?"]);
    assert_eq!(block_on(exam_subject(&course.workspace, "Other")).unwrap_err().code, Code::NoSuchExam);
}

#[test]
fn the_time_of_a_review_includes_that_of_its_questions() {
    let course = Course::new(&[("a.md", &asking("a", 1, DUE)), ("b.md", &asking("b", 1, DUE))]);
    course.review("T-a", 4).unwrap();
    course.set_clock("2027-01-01T12:04:00Z", 0);
    course.answer("T-b", 1, "right").unwrap();
    course.set_clock("2027-01-01T12:05:00Z", 0);
    course.review("T-b", 4).unwrap();
    block_on(course.workspace.refresh()).unwrap();
    let memories = block_on(course.workspace.memories()).unwrap();
    assert_eq!(memories.timings().iter().map(|timing| timing.seconds).collect::<Vec<_>>(), [300.0]);
}
