//! Undo under later study, undos that cannot be done, and redo.

use palee_core::base::id::OperationId;
use palee_core::base::problem::{Code, Result};
use palee_core::course::{DependRequest, depend, save_roadmap};
use palee_core::find::{NewTopic, create_topic};
use palee_core::log::Event;
use palee_core::study::{
    ReviewRequest, StatusChange, TodayRequest, mark_known, postpone, review, set_status, today,
};
use palee_core::topic::Grade;
use palee_core::undo::{Later, preview_undo, redo, undo};
use palee_core::validate::{Rule, check_vault};
use palee_core::workspace::Receipt;

use crate::support::{Course, block_on, strings, topic};

fn grade(course: &Course, name: &str, grade: u8, day: u8) -> OperationId {
    course.set_clock(&format!("2027-01-{day:02}T13:00:00Z"), 0);
    let request = ReviewRequest { topic: name.into(), grade: grade.to_string(), ..Default::default() };
    block_on(review(&course.workspace, &request)).unwrap().receipt.operation.unwrap()
}

fn know(course: &Course, name: &str) {
    block_on(mark_known(&course.workspace, &strings(&[name]))).unwrap();
}

fn undo_alone(course: &Course, id: &OperationId) -> Result<Receipt> {
    block_on(undo(&course.workspace, id, Later::Stop))
}

fn undo_with_later(course: &Course, id: &OperationId) -> Receipt {
    block_on(undo(&course.workspace, id, Later::TakeAlong)).unwrap()
}

fn labels(course: &Course) -> Vec<String> {
    block_on(course.workspace.history()).unwrap().into_iter().map(|entry| entry.operation.label).collect()
}

/// What stands in the log, with its times.
fn logged(course: &Course) -> Vec<String> {
    let log = block_on(course.copy().workspace.log_quietly()).unwrap();
    let mut entries: Vec<_> =
        log.entries().map(|it| format!("{} {} {:?}", it.at, it.day, it.event)).collect();
    entries.sort();
    entries
}

/// Does `study` as a device whose history this one never sees.
fn elsewhere(course: &Course, study: impl FnOnce(&Course)) {
    let known = course.files_in(".palee/history");
    study(&course.on_device("phone"));
    course.disk().files.retain(|path, _| !path.starts_with(".palee/history") || known.contains(path));
}

fn one_topic() -> Course {
    Course::new(&[("a.md", &topic("T-a", "title: A"))])
}

#[test]
fn a_grade_under_later_grades_goes_only_with_them_and_all_come_back() {
    let course = one_topic();
    let before = course.notes();
    let first = grade(&course, "a", 4, 1);
    grade(&course, "a", 1, 2);
    grade(&course, "a", 4, 3);
    let after = (course.notes(), logged(&course), labels(&course));
    let refusal = undo_alone(&course, &first).unwrap_err();
    assert_eq!((refusal.code, refusal.kind.exit_code()), (Code::LaterStudy, 4));
    let [failed, passed] = [1, 4].map(|grade| Grade::new(grade).unwrap().words(false).0.to_lowercase());
    let named = format!("Review A (2027-01-02, {failed}) and Review A (2027-01-03, {passed}).");
    assert!(refusal.message.ends_with(&named), "{refusal}");
    course.set_clock("2027-02-01T12:00:00Z", 0);
    for _ in 0..3 {
        assert_eq!((course.notes(), logged(&course), labels(&course)), after);
        let message = undo_with_later(&course, &first).message;
        assert_eq!(message, "Undid \"Review A\" and 2 later changes: 1 note restored.");
        assert_eq!((course.notes(), course.logged(), labels(&course).len()), (before.clone(), 0, 0));
        course.redo().unwrap();
    }
}

#[test]
fn whatever_came_after_an_adoption_rests_on_it_but_a_session_does_not() {
    let later: [fn(&Course); 5] = [
        |course| drop(grade(course, "a", 4, 1)),
        |course| know(course, "a"),
        |course| drop(block_on(set_status(&course.workspace, &["a".into()], StatusChange::Pause)).unwrap()),
        |course| drop(course.import("topics: [{id: T-x, title: a, path: a.md}]").unwrap()),
        |course| elsewhere(course, |phone| drop((grade(phone, "a", 1, 2), know(phone, "a")))),
    ];
    for (case, study) in later.into_iter().enumerate() {
        let course = Course::new(&[("a.md", "---\nmine: 1\n---\nText")]);
        let before = course.notes();
        let adoption = course.adopt_all().unwrap().operation.unwrap();
        study(&course);
        let after = (course.notes(), logged(&course));
        assert_eq!(undo_alone(&course, &adoption).unwrap_err().code, Code::LaterStudy, "{case}");
        assert_eq!(undo_with_later(&course, &adoption).problems, [], "{case}");
        assert_eq!((course.notes(), course.logged()), (before, 0), "{case}");
        course.redo().unwrap();
        assert_eq!((course.notes(), logged(&course)), after, "{case}");
    }
    let course = Course::new(&[("a.md", "Text")]);
    course.adopt_all().unwrap();
    block_on(course.sessions.end(&course.workspace, Some("a"), "Read it")).unwrap();
    course.undo().unwrap();
    assert_eq!(course.text("a.md"), "Text");
}

#[test]
fn study_from_elsewhere_counts_whether_the_note_or_the_log_has_arrived() {
    for arrives in ["a.md", "PALEE"] {
        let course = one_topic();
        grade(&course, "a", 4, 1);
        let before = course.notes();
        let second = grade(&course, "a", 4, 20);
        let phone = course.copy().on_device("phone");
        grade(&phone, "a", 1, 25);
        let files = phone.disk().files.clone();
        files
            .into_iter()
            .filter(|(path, _)| path.starts_with(arrives))
            .for_each(|(to, text)| course.write(&to, text));
        assert!(
            undo_alone(&course, &second).unwrap_err().message.contains("Review A (2027-01-25, "),
            "{arrives}"
        );
        undo_with_later(&course, &second);
        assert_eq!((course.notes(), course.logged()), (before, 1), "{arrives}");
    }
}

#[test]
fn other_topics_keep_what_another_device_logged_in_the_same_change() {
    let course = Course::new(&[("d/a.md", "A"), ("d/b.md", &topic("T-b", ""))]);
    let adoption = course.adopt_all().unwrap().operation.unwrap();
    elsewhere(&course, |phone| know(phone, "d"));
    let both = logged(&course);
    undo_with_later(&course, &adoption);
    let log = block_on(course.workspace.log()).unwrap();
    let events: Vec<_> = log.entries().map(|entry| &entry.event).collect();
    assert!(matches!(events[..], [Event::Assess { topic, .. }] if topic.as_str() == "T-b"), "{events:?}");
    course.redo().unwrap();
    assert_eq!(logged(&course), both);
}

#[test]
fn the_check_names_an_undone_grade_that_a_sync_brought_back() {
    let course = one_topic();
    let rules =
        || block_on(check_vault(&course.workspace, true)).unwrap().findings.into_iter().map(|it| it.rule);
    grade(&course, "a", 4, 1);
    let graded = course.text("a.md");
    course.undo().unwrap();
    course.redo().unwrap();
    assert_eq!(rules().count(), 0);
    course.undo().unwrap();
    course.write("a.md", graded + "Typed on the phone.");
    assert_eq!(rules().collect::<Vec<_>>(), [Rule::UndoneStudy]);
    grade(&course, "a", 4, 2);
    assert_eq!(rules().count(), 0);
}

#[test]
fn a_postponement_rests_on_its_grade() {
    let course = one_topic();
    let first = grade(&course, "a", 4, 1);
    block_on(postpone(&course.workspace, "a")).unwrap();
    assert!(undo_alone(&course, &first).unwrap_err().message.contains("Postpone A"));
}

#[test]
fn a_mastered_topic_without_a_due_day_is_due() {
    let course = one_topic();
    course.write("b.md", topic("T-b", "topic_mastery: 0.9"));
    let first = grade(&course, "a", 4, 1);
    know(&course, "a");
    undo_alone(&course, &first).unwrap();
    assert_eq!(block_on(today(&course.workspace, &TodayRequest::default())).unwrap().counts.reviews_due, 2);
}

#[test]
fn an_early_pass_is_undone_and_redone_like_any_change() {
    let course = one_topic();
    grade(&course, "a", 4, 1);
    let graded = course.notes();
    grade(&course, "a", 5, 1);
    assert_eq!(course.undo().unwrap().message, "Undid \"Review A\": taken out of the log.");
    assert_eq!((course.notes(), course.logged()), (graded.clone(), 1));
    course.redo().unwrap();
    assert_eq!((course.notes(), course.logged(), labels(&course).len()), (graded, 2, 2));
}

#[test]
fn dependents_are_named_before_and_after() {
    let course = Course::new(&[("a.md", "# Sets"), ("b.md", &topic("T-b", ""))]);
    let adoption = course.adopt_all().unwrap().operation.unwrap();
    let request = DependRequest { topic: "T-b".into(), add: strings(&["a.md"]), ..Default::default() };
    block_on(depend(&course.workspace, &request)).unwrap();
    let preview = block_on(preview_undo(&course.workspace, Some(&adoption), Later::Stop)).unwrap().unwrap();
    assert_eq!(preview.outcome.dependents[0].needs, ["Sets"]);
    let told: Vec<_> =
        undo_alone(&course, &adoption).unwrap().problems.iter().map(ToString::to_string).collect();
    assert_eq!(told, ["b.md: It depends on Sets, which PALEE will no longer know."]);
}

#[test]
fn a_note_that_must_be_mended_is_named_and_keeps_the_entry() {
    let harms: [fn(&str) -> String; 5] = [
        |text| text.replacen("---\n", "---\ntags: [math\n", 1),
        |text| format!("A stray line.\n{text}"),
        |text| format!("---\nupdated: today\n---\n{text}"),
        |text| format!("\n{text}"),
        |text| text.replace("palee_schema: 1", "palee_schema: 2"),
    ];
    for (harm, name) in harms.into_iter().flat_map(|harm| [(harm, "a.md"), (harm, "new.md")]) {
        let course = Course::new(&[("a.md", "Text\n")]);
        let before = course.notes();
        course.import(&format!("topics: [{{id: T-a, title: A, path: {name}}}]")).unwrap();
        let sound = course.text(name);
        course.write(name, harm(&sound));
        let refusal = course.undo().unwrap_err();
        assert_eq!(refusal.path.unwrap().as_str(), name);
        assert!(refusal.hint.unwrap().ends_with("stays in the history."));
        course.write(name, sound);
        course.undo().unwrap();
        assert_eq!(course.notes(), before);
    }
}

#[test]
fn an_edited_readme_stays_without_the_properties() {
    let course = Course::new(&[]);
    block_on(create_topic(&course.workspace, &NewTopic { path: "New".into(), ..Default::default() }))
        .unwrap();
    course.write("New/README.md", course.text("New/README.md") + "Mine\n");
    assert_eq!(course.undo().unwrap().problems[0].code, Code::ChangedSince);
    let text = course.text("New/README.md");
    assert!(text.contains("# New\n") && text.ends_with("Mine\n") && !text.contains("palee_id"), "{text}");
}

#[test]
fn an_edited_roadmap_keeps_its_entry() {
    let course = Course::new(&[("dir/a.md", "")]);
    let folder = crate::support::path("dir");
    block_on(save_roadmap(&course.workspace, &folder, "Plan", "topics: [{ id: a, title: A }]\n")).unwrap();
    let saved = course.files_in("dir").into_iter().find(|file| file.contains("Plan")).unwrap();
    course.write(&saved, course.text(&saved) + "# Mine\n");
    assert_eq!(course.undo().unwrap_err().code, Code::ChangedSince);
    assert_eq!(labels(&course).len(), 1);
}

#[test]
fn a_damaged_entry_is_refused_by_name_and_not_skipped() {
    for damage in [Some(""), Some("{\"version\":1,\"opera"), None] {
        let course = one_topic();
        grade(&course, "a", 4, 1);
        let (last, graded) = (grade(&course, "a", 1, 2), course.notes());
        let summary = course.files_in(".palee/history").pop().unwrap();
        match damage {
            Some(text) => course.write(&summary, text),
            None => drop(course.disk().files.remove(&summary)),
        }
        let refusal = course.undo().unwrap_err();
        assert!(refusal.message.contains(&last.0), "{refusal}");
        assert_eq!((refusal.path.unwrap().to_string(), course.notes()), (summary, graded));
        let listed = block_on(course.workspace.history()).unwrap().remove(0);
        assert_eq!(listed.operation.at.to_string(), "2027-01-02T13:00:00.000Z");
    }
}

#[test]
fn redo_keeps_what_was_written_since_and_makes_removed_notes_again() {
    let course = Course::new(&[("a.md", "Text\n")]);
    course
        .import("topics: [{id: T-a, title: A, path: a.md}, {id: T-n, title: N, path: New/Deep/n.md}]")
        .unwrap();
    let imported = course.notes();
    course.undo().unwrap();
    course.write("a.md", "Text\nMore\n");
    assert_eq!(course.redo().unwrap().problems, []);
    assert_eq!(course.text("a.md"), format!("{}More\n", imported["a.md"]));
    assert_eq!(course.text("New/Deep/n.md"), imported["New/Deep/n.md"]);
    course.undo().unwrap();
    assert_eq!(course.notes().into_values().collect::<Vec<_>>(), ["Text\nMore\n"]);
}

#[test]
fn redo_waits_until_what_came_in_its_place_is_undone() {
    let course = one_topic();
    let first = grade(&course, "a", 4, 1);
    let graded = course.notes();
    course.undo().unwrap();
    grade(&course, "a", 4, 1);
    assert_eq!((course.redo().unwrap_err().code, course.logged()), (Code::ChangedSince, 1));
    course.undo().unwrap();
    block_on(redo(&course.workspace, &first)).unwrap();
    assert_eq!((course.notes(), course.logged()), (graded, 1));
}

#[test]
fn redo_overwrites_no_note_and_repeats_no_id() {
    for (path, text) in [("n.md", "Mine".into()), ("other.md", topic("T-n", ""))] {
        let course = Course::new(&[]);
        course.import("topics: [{id: T-n, title: N, path: n.md}]").unwrap();
        course.undo().unwrap();
        course.write(path, text);
        let before = course.notes();
        assert_eq!((course.redo().unwrap_err().kind.exit_code(), course.notes()), (4, before));
    }
}

#[test]
fn an_undo_that_leaves_the_history_takes_its_change_along() {
    let course = one_topic();
    for _ in 0..52 {
        grade(&course, "a", 4, 1);
        course.undo().unwrap();
    }
    assert_eq!((labels(&course).len(), course.files_in(".palee/history").len()), (0, 200));
}

#[test]
fn a_redo_that_misses_a_note_waits_for_it() {
    let course = Course::new(&[("a.md", "A"), ("b.md", "B")]);
    let adoption = course.adopt_all().unwrap().operation.unwrap();
    grade(&course, "a.md", 4, 1);
    let studied = (course.notes(), logged(&course));
    undo_with_later(&course, &adoption);
    course.rename("a.md", "c.md");
    course.write("c.md", "A, and more");
    assert_eq!((course.redo().unwrap_err().code, course.text("b.md")), (Code::NoteGone, "B".into()));
    course.rename("c.md", "a.md");
    course.write("a.md", "A");
    course.redo().unwrap();
    assert_eq!((course.notes(), logged(&course)), studied);
}

#[test]
fn a_redo_that_brings_nothing_back_says_so() {
    let course = Course::new(&[("a.md", "A")]);
    course.adopt_all().unwrap();
    course.write("a.md", "A");
    assert_eq!(course.undo().unwrap().redo, None);
    assert!(course.redo().unwrap().message.starts_with("Nothing of "));
}

#[test]
fn a_pause_and_a_prerequisite_from_elsewhere_are_named() {
    let course = Course::new(&[("a.md", "# Alpha"), ("b.md", "# Beta")]);
    course.adopt_all().unwrap();
    elsewhere(&course, |phone| {
        block_on(set_status(&phone.workspace, &["Alpha".into()], StatusChange::Pause)).unwrap();
        let request = DependRequest { topic: "Beta".into(), add: strings(&["Alpha"]), ..Default::default() };
        block_on(depend(&phone.workspace, &request)).unwrap();
    });
    let told: Vec<_> = course.undo().unwrap().problems.iter().map(ToString::to_string).collect();
    for line in
        ["a.md: status stays \"paused\".", "b.md: It depends on Alpha, which PALEE will no longer know."]
    {
        assert!(told.iter().any(|said| said == line), "{told:?}");
    }
}
