//! Records, the order of asking, and a quiz from its start to its end.

use palee_core::base::problem::{Code, Result};
use palee_core::index::Scope;
use palee_core::quiz::{
    AnswerReceipt, AnswerRequest, QuestionRow, QuestionState, Quiz, QuizMove, QuizPage, QuizRequest, Subject,
    answer, list_questions, list_quiz, set_aside, topic_questions,
};
use palee_core::write::OperationKind;

use crate::support::{Course, block_on, path, strings, topic};

/// A topic that asks `NAME1?`, `NAME2?` and so on.
pub fn asking(name: &str, count: usize, lines: &str) -> String {
    topic(&format!("T-{name}"), lines)
        + &(1..=count).map(|n| format!("Q: {name}{n}?\nA: {n}\n\n")).collect::<String>()
}

fn named(name: &str) -> Subject {
    Subject { name: Some(name.into()), ..Subject::default() }
}

impl Course {
    fn rows(&self, name: &str) -> Vec<QuestionRow> {
        block_on(list_questions(&self.workspace, &named(name))).unwrap().questions
    }

    pub fn answer(&self, topic: &str, number: usize, grade: &str) -> Result<AnswerReceipt> {
        let question = self.rows(topic)[number - 1].id.to_string();
        block_on(answer(
            &self.workspace,
            &AnswerRequest { topic: topic.into(), question, grade: grade.into() },
        ))
    }

    fn would_ask(&self, request: QuizRequest) -> Vec<String> {
        block_on(list_quiz(&self.workspace, &request))
            .unwrap()
            .questions
            .into_iter()
            .map(|row| row.question)
            .collect()
    }
}

fn on(name: &str) -> QuizRequest {
    QuizRequest { subject: named(name), ..QuizRequest::default() }
}

struct Taking<'a>(&'a Course, Quiz);

impl<'a> Taking<'a> {
    fn start(course: &'a Course, request: QuizRequest) -> Self {
        let quiz = Quiz::default();
        block_on(quiz.start(&course.workspace, request)).unwrap();
        Self(course, quiz)
    }

    fn page(&self) -> QuizPage {
        block_on(self.0.workspace.refresh()).unwrap();
        block_on(self.1.page(&self.0.workspace)).unwrap()
    }

    /// Gives the question that follows, or the summary.
    fn make(&self, made: QuizMove) -> String {
        block_on(self.1.make_move(&self.0.workspace, self.page().turn, made)).unwrap();
        let page = self.page();
        page.question.map_or(page.result.summary, |question| question.text)
    }
}

#[test]
fn the_missed_come_first_then_the_fading_then_the_new_then_the_known() {
    let course = Course::new(&[("a.md", &asking("a", 4, ""))]);
    let before = course.notes();
    course.answer("T-a", 3, "right").unwrap();
    course.set_clock("2027-02-01T12:00:00Z", 0);
    course.answer("T-a", 1, "5").unwrap();
    course.answer("T-a", 4, "Wrong").unwrap();
    assert_eq!(course.would_ask(on("T-a")), ["a4?", "a3?", "a2?", "a1?"]);
    assert_eq!(course.would_ask(QuizRequest { only_missed: true, ..on("a") }), ["a4?"]);
    assert_eq!(course.notes(), before);
}

#[test]
fn a_card_goes_on_from_the_schedule_of_its_plugin() {
    let cards = "#cards\nfar::1\n<!--SR:!2027-03-01,90,250-->\nnew:::wen\nlate::3\n<!--SR:!2026-12-01,4,250-->\nlast::4";
    let settings = r##"{"settings":{"flashcardTags":["#cards"]}}"##;
    let course = Course::new(&[
        ("a.md", &(topic("T-a", "") + cards)),
        (".obsidian/plugins/obsidian-spaced-repetition/data.json", settings),
    ]);
    assert_eq!(course.would_ask(on("T-a")), ["late", "new", "last", "wen", "far"]);
}

#[test]
fn a_quiz_mixes_the_topics_that_are_being_studied() {
    let course = Course::new(&[
        ("d/a.md", &asking("a", 3, "tags: [x]")),
        ("d/b.md", &asking("b", 2, "")),
        ("d/c.md", &asking("c", 2, "status: paused")),
        ("d/plain.md", "## Why?"),
        ("e.md", &asking("e", 1, "tags: [x]")),
    ]);
    assert_eq!(course.would_ask(on("d")), ["a1?", "b1?", "a2?", "b2?", "a3?"]);
    assert_eq!(course.rows("d").len(), 8);
    let subject =
        Subject { name: None, scope: Scope { tags: strings(&["x"]), ..Scope::default() }, is_stored: false };
    assert_eq!(
        course.would_ask(QuizRequest { subject, count: Some("2".into()), only_missed: false }),
        ["a1?", "e1?"]
    );
}

#[test]
fn a_bad_request_names_its_cause_and_logs_nothing() {
    let course = Course::new(&[("a.md", &asking("a", 1, "")), ("plain.md", "## Why?")]);
    let unknown = AnswerRequest { topic: "T-a".into(), question: "Q-0".into(), grade: "4".into() };
    assert_eq!(block_on(answer(&course.workspace, &unknown)).unwrap_err().code, Code::NoSuchQuestion);
    assert_eq!(course.answer("T-a", 1, "6").unwrap_err().code, Code::BadGrade);
    assert_eq!(course.answer("plain.md", 1, "4").unwrap_err().code, Code::NotATopic);
    let code = |request| block_on(list_quiz(&course.workspace, &request)).unwrap_err().code;
    assert_eq!(code(QuizRequest { count: Some("0".into()), ..on("a") }), Code::BadRequest);
    assert_eq!(code(on("nowhere")), Code::NoSuchTopic);
    course.write("plain.md", *b"## Caf\xe9?");
    assert_eq!(code(on("plain.md")), Code::NotUtf8);
    assert_eq!(block_on(list_questions(&course.workspace, &Subject::default())).unwrap().problems.len(), 1);
    assert_eq!(course.logged(), 0);
}

#[test]
fn a_quiz_logs_each_move_takes_it_back_and_ends_with_what_to_reread() {
    let course = Course::new(&[("a.md", &asking("a", 5, ""))]);
    let quiz = Taking::start(&course, QuizRequest { count: Some("4".into()), ..on("T-a") });
    let first = quiz.page().turn;
    assert_eq!(quiz.make(QuizMove::Right), "a2?");
    block_on(quiz.1.make_move(&course.workspace, first, QuizMove::Right)).unwrap();
    assert_eq!(course.logged(), 1, "a second press counts");
    assert_eq!((quiz.make(QuizMove::Undo), course.logged()), ("a1?".into(), 0));

    let moves = [QuizMove::Wrong, QuizMove::SetAside, QuizMove::Skip, QuizMove::Right];
    assert_eq!(moves.map(|made| quiz.make(made)), ["a2?", "a3?", "a4?", "1 of 2 right"]);
    let result = quiz.page().result;
    assert_eq!(result.remark, "2 of 4 questions seen.");
    assert_eq!(result.reread.iter().map(|it| (&*it.excerpt, it.line)).collect::<Vec<_>>(), [("a1?", 5)]);
    let moves = [QuizMove::AskMissed, QuizMove::Right, QuizMove::AskMore, QuizMove::End];
    assert_eq!(moves.map(|made| quiz.make(made)), ["a1?", "1 of 1 right", "a5?", "No question was answered"]);
}

#[test]
fn a_choice_is_judged_and_stays_in_view_until_the_learner_goes_on() {
    let body = "## One?\n- [x] a\n- [ ] b\n- [x] c\n## Two?\n- [ ] a\n- [x] b";
    let course = Course::new(&[("a.md", &(topic("T-a", "") + body))]);
    let quiz = Taking::start(&course, on("T-a"));
    assert!(
        block_on(quiz.1.make_move(&course.workspace, quiz.page().turn, QuizMove::Choose(vec![3]))).is_err()
    );
    assert_eq!(quiz.make(QuizMove::Choose(vec![0])), "One?");
    assert!(!quiz.page().question.unwrap().verdict.unwrap().is_right);
    let moves = [QuizMove::Choose(vec![0, 2]), QuizMove::MoveOn, QuizMove::Choose(vec![1]), QuizMove::MoveOn];
    assert_eq!(moves.map(|made| quiz.make(made)), ["One?", "Two?", "Two?", "1 of 2 right"]);
    assert_eq!(course.rows("T-a")[0].answer, "a\n\nc");
}

#[test]
fn a_quiz_follows_its_note() {
    let course = Course::new(&[("a.md", &asking("a", 3, ""))]);
    let quiz = Taking::start(&course, on("T-a"));
    course.write("a.md", topic("T-a", "") + "Q: a3?\nA: 3\n\nQ: a1?\nA: mended");
    course.rename("a.md", "b.md");
    let question = quiz.page().question.unwrap();
    assert_eq!((question.path.as_str(), question.line, &*question.answer), ("b.md", 8, "mended"));
    assert_eq!(quiz.make(QuizMove::Right), "a3?");
}

#[test]
fn a_note_that_is_no_topic_can_be_practised_and_says_that_nothing_is_kept() {
    let course = Course::new(&[("a.md", "## Why?\nSo.")]);
    let quiz = Taking::start(&course, on("a.md"));
    assert_eq!(quiz.make(QuizMove::Wrong), "0 of 1 right");
    assert!(quiz.page().result.remark.starts_with("Answers are kept only for topics."));
    assert_eq!(course.logged(), 0);
}

#[test]
fn a_topic_lists_its_weak_questions_and_those_set_aside() {
    let course = Course::new(&[("a.md", &asking("a", 4, ""))]);
    for (number, grade) in [(1, "0"), (2, "0"), (2, "1"), (2, "4"), (3, "0"), (3, "4"), (4, "0")] {
        course.answer("T-a", number, grade).unwrap();
    }
    let aside = |is_set_aside| {
        block_on(set_aside(&course.workspace, "T-a", course.rows("T-a")[3].id.as_str(), is_set_aside))
    };
    aside(true).unwrap();
    assert!(aside(true).is_err());
    let report = block_on(topic_questions(&course.workspace, &path("a.md"))).unwrap().unwrap();
    let weak: Vec<_> =
        report.weak.iter().map(|it| format!("{} {}", it.excerpt, it.detail.as_ref().unwrap())).collect();
    assert_eq!(weak, ["a2? Missed 2 of 3 times", "a1? Missed once"]);
    assert_eq!((&*report.summary, &*report.set_aside[0].excerpt), ("3 of 3 questions seen", "a4?"));
    aside(false).unwrap();
    assert_eq!(course.restarted().rows("T-a")[3].record.state, QuestionState::Missed);
}

#[test]
fn a_long_quiz_pushes_no_other_study_out_of_the_history() {
    let course = Course::new(&[("a.md", &asking("a", 1, ""))]);
    block_on(palee_core::study::set_status(
        &course.workspace,
        &["T-a".into()],
        palee_core::study::StatusChange::Pause,
    ))
    .unwrap();
    (0..210).for_each(|_| drop(course.answer("T-a", 1, "4").unwrap()));
    let history = block_on(course.workspace.history()).unwrap();
    assert_eq!((history.len(), history[50].operation.kind), (51, OperationKind::Status));
    assert_eq!(course.rows("T-a")[0].record.asked, 210);
}

#[test]
fn the_index_holds_no_answer() {
    let course = Course::new(&[("a.md", &(topic("T-a", "") + "## Why?\nSecretly so."))]);
    course.answer("T-a", 1, "4").unwrap();
    block_on(course.workspace.refresh()).unwrap();
    let holds = |bytes: &Vec<u8>| bytes.windows(8).any(|word| word == b"Secretly");
    let holders: Vec<_> =
        course.disk().files.iter().filter(|(_, bytes)| holds(bytes)).map(|it| it.0.clone()).collect();
    assert_eq!((holders, course.files_in(".palee/cache").is_empty()), (strings(&["a.md"]), false));
}

#[test]
fn an_answer_to_a_question_that_is_set_aside_says_that_it_stays_so() {
    let course = Course::new(&[("a.md", &asking("a", 2, ""))]);
    block_on(set_aside(&course.workspace, "T-a", course.rows("T-a")[0].id.as_str(), true)).unwrap();
    let says = |number| course.answer("T-a", number, "right").unwrap().receipt.message;
    assert_eq!(says(1), "Right: a1? It stays set aside until you bring it back.");
    assert_eq!(says(2), "Right: a2?");
    assert_eq!(course.rows("T-a")[0].record.state, QuestionState::SetAside);
}

#[test]
fn namesakes_keep_their_records_as_they_come_swap_and_go() {
    let [tcp, udp] = ["TCP", "UDP"].map(|name| format!("## {name}\n### How?\nBy {name}.\n"));
    let course = Course::new(&[("a.md", &(topic("T-a", "") + &tcp + &udp))]);
    let asked = |sections: &[&str]| -> Vec<_> {
        course.write("a.md", topic("T-a", "") + &sections.concat());
        course.rows("T-a").iter().map(|row| row.record.asked).collect()
    };
    course.answer("T-a", 1, "wrong").unwrap();
    assert_eq!(asked(&[&udp, &tcp]), [0, 1]);
    assert_eq!(asked(&[&tcp]), [1]);
    course.answer("T-a", 1, "right").unwrap();
    assert_eq!(asked(&[&tcp, &udp]), [2, 0]);
    assert_eq!(course.rows("T-a")[0].record.state, QuestionState::Known);
}

#[test]
fn a_record_outlasts_a_change_of_the_topics_id() {
    let course = Course::new(&[("a.md", &asking("a", 3, ""))]);
    course.answer("T-a", 3, "wrong").unwrap();
    course.write("a.md", course.text("a.md").replace("T-a", "T-won\npalee_aliases: [T-a]"));
    assert_eq!(course.would_ask(QuizRequest { only_missed: true, ..on("T-won") }), ["a3?"]);
}
