//! The vault check and its repairs.

mod broken;
mod lost_study;
mod relations;

use palee_core::validate::{RepairRequest, Rule, Severity, check_schema, check_vault, repair};

use crate::support::{Course, block_on, path, strings, topic};

fn findings(course: &Course) -> Vec<(Severity, Rule, bool)> {
    let report = block_on(check_vault(&course.workspace, false)).unwrap();
    report.findings.iter().map(|finding| (finding.severity, finding.rule, finding.repair.is_some())).collect()
}

fn mend(course: &Course, keep: &[&str]) -> usize {
    let request = RepairRequest { safe_repairs: true, keep: strings(keep), ..RepairRequest::default() };
    block_on(repair(&course.workspace, &request)).unwrap().notes
}

fn messages(course: &Course) -> Vec<String> {
    let report = block_on(check_vault(&course.workspace, false)).unwrap();
    report.findings.iter().map(|finding| finding.problem.to_string()).collect()
}

#[test]
fn a_list_of_one_and_a_decimal_comma_read_like_the_plain_value() {
    let plain = "palee_id: T-a\npalee_schema: 1\ntitle: Sets\ndifficulty: advanced\nstatus: paused\n\
        depends_on_source: toc\nconceptual: 0.8\npractical: 0.8\ndebug: 0.8\nfeynman: 0.8\ntopic_mastery: 0.8\n\
        assessed_at: 2026-12-01\nease_factor: 2.36\ninterval_days: 6\nrepetition: 2\nlapses: 1\nlast_quality: 3\n\
        last_reviewed_at: 2026-12-30\ndue_at: 2027-01-05\n";
    let read = |yaml: &str| {
        let course = Course::new(&[("a.md", &format!("---\n{yaml}---\n"))]);
        assert_eq!(messages(&course), [""; 0]);
        course.workspace.curriculum().topics()[0].clone()
    };
    assert_eq!(read(&plain.replace(": ", ":\n  - ")), read(plain));
    assert_eq!(read(&plain.replace('.', ",")), read(plain));
    assert_eq!(
        read("palee_id: T-a\npalee_schema: 1\ndue_at: []\n"),
        read("palee_id: T-a\npalee_schema: 1\n")
    );
}

#[test]
fn each_bad_value_is_one_finding() {
    use {Rule::*, Severity::*};
    let cases = [
        ("ease_factor: 1.2", (Error, Review, true)),
        ("interval_days: 0", (Error, Review, true)),
        ("repetition: 1.5", (Error, Review, true)),
        ("last_quality: 6", (Error, Review, true)),
        ("due_at: 01/02/2027", (Error, Review, false)),
        ("due_at: 2027-01-01\nlast_reviewed_at: 2027-01-02", (Error, Review, false)),
        ("feynman: 1.5", (Error, Assessment, false)),
        ("debug: see lab 3", (Warning, Assessment, false)),
        ("assessed_at: once", (Error, Assessment, false)),
        ("topic_mastery: 70", (Error, Mastery, false)),
        ("topic_mastery: 80%", (Error, Mastery, false)),
        ("interval_days: 1,000", (Error, Review, false)),
        ("interval_days: 6 days", (Error, Review, false)),
        ("topic_mastery: 0\nconceptual: 1\npractical: 1\ndebug: 1\nfeynman: 1", (Warning, Mastery, true)),
        ("palee_status: done", (Error, Status, false)),
        ("depends_on: {a: b}", (Error, DependencyList, false)),
        ("depends_on: [T-b, T-b]", (Warning, DependencyList, true)),
        ("depends_on: [T-b]\ndepends_on_source: me", (Error, DependencyList, false)),
        ("dependencies: [T-b]", (Warning, DependencyList, false)),
        ("depends_on: [T-a]", (Error, Cycle, false)),
        ("depends_on: ['[[plain]]']", (Error, MissingDependency, false)),
        ("session_id: S-1", (Warning, NoteKind, false)),
        ("title: a: b", (Error, BrokenTopic, false)),
    ];
    for (lines, finding) in cases {
        let course =
            Course::new(&[("a.md", &topic("T-a", lines)), ("b.md", &topic("T-b", "")), ("plain.md", "")]);
        assert_eq!(findings(&course), [finding], "{lines}");
        assert_eq!(mend(&course, &[]), usize::from(finding.2), "{lines}");
        assert_eq!(findings(&course).is_empty(), finding.2, "{lines}");
    }
}

#[test]
fn findings_about_several_notes_have_lines_too() {
    let course =
        Course::new(&[("a.md", &topic("T-a", "depends_on: [T-a, T-x]")), ("a 1.md", &topic("T-a", ""))]);
    let findings = block_on(check_vault(&course.workspace, false)).unwrap().findings;
    assert_eq!(findings.iter().map(|finding| finding.problem.line).collect::<Vec<_>>(), [2, 4, 4].map(Some));
}

#[test]
fn a_repair_keeps_the_value_that_it_replaces_as_a_comment() {
    let before = topic("T-a", "repetition: weekly # mine\nlapses: -1");
    let course = Course::new(&[("a.md", &before)]);
    mend(&course, &[]);
    assert_eq!(course.text("a.md"), topic("T-a", "repetition: 0 # was: weekly # mine\nlapses: 0"));
    course.undo().unwrap();
    assert_eq!(course.text("a.md"), before);
}

#[test]
fn what_editors_and_authors_do_is_no_finding() {
    let lines = "status: done\npalee_status: [Paused]\ndifficulty: 9/10\ndependencies: [react]\ndepends_on: '[[sub/B#x|b]]'\nlapses: '0'\nease_factor:\n\
        due_at: 2027-01-09T00:00:00\nlast_reviewed_at: ''\nassessed_at: 1798800000000\ntopic_mastery: 0.9\nfeynman: 0";
    let course = Course::new(&[
        ("a.md", &topic("42", lines)),
        ("x/sub/b.md", &topic("any id", "")),
        ("c.md", "---\na: b: c\n---\n"),
    ]);
    assert_eq!(findings(&course), []);
}

#[test]
fn warnings_fail_only_a_strict_check() {
    let course = Course::new(&[("a.md", "---\npalee_schema: 1\n---\n")]);
    assert_eq!(
        [false, true].map(|strict| block_on(check_vault(&course.workspace, strict)).unwrap().exit_code),
        [0, 3]
    );
}

#[test]
fn a_newer_schema_is_reported_and_never_written() {
    let course = Course::new(&[("a.md", "---\npalee_id: T-a\npalee_schema: 2\nlapses: many\n---\n")]);
    assert_eq!((findings(&course), mend(&course, &[])), (vec![(Severity::Error, Rule::Schema, false)], 0));
}

#[test]
fn a_topic_that_is_no_longer_text_is_found() {
    let course = Course::new(&[]);
    course.write("a.md", [topic("T-a", "").as_bytes(), b"caf\xe9"].concat());
    assert_eq!(findings(&course), [(Severity::Error, Rule::BrokenTopic, false)]);
    assert_eq!(block_on(check_schema(&course.workspace,)).unwrap().exit_code, 5);
}

#[test]
fn the_chosen_note_keeps_a_duplicate_id() {
    let text = topic("T-a", "palee_aliases: [T-road]");
    let course = Course::new(&[("a 1.md", &text), ("a.md", &text)]);
    assert_eq!(
        block_on(check_vault(&course.workspace, false)).unwrap().findings[0].holders,
        [path("a.md"), path("a 1.md")]
    );
    assert_eq!([mend(&course, &[]), mend(&course, &["a 1.md"])], [0, 1]);
    assert_eq!(
        (course.text("a 1.md"), course.property("a.md", "palee_aliases"), findings(&course)),
        (text.clone(), None, vec![])
    );
    course.undo().unwrap();
    assert_eq!(course.text("a.md"), text);
}

#[test]
fn of_two_merged_reviews_the_later_stays() {
    let earlier = "interval_days: 6\nrepetition: 2\nlast_reviewed_at: 2027-01-02\ndue_at: 2027-01-08";
    let later = "interval_days: 1\nrepetition: 0\nlast_reviewed_at: 2027-01-03\ndue_at: 2027-01-04";
    let interleaved =
        earlier.lines().zip(later.lines()).map(|(a, b)| format!("{a}\n{b}")).collect::<Vec<_>>().join("\n");
    for merged in [format!("{earlier}\n{later}"), format!("{later}\n{earlier}"), interleaved] {
        let course = Course::new(&[("a.md", &topic("T-a", &merged))]);
        mend(&course, &[]);
        assert_eq!(course.text("a.md"), topic("T-a", later));
        course.undo().unwrap();
        assert_eq!(course.text("a.md"), topic("T-a", &merged));
    }
}

#[test]
fn a_note_adopted_on_two_devices_answers_to_both_ids() {
    let course = Course::new(&[(
        "a.md",
        &topic("T-a", "repetition: 0\npalee_id: T-b\npalee_schema: 1\nrepetition: 1"),
    )]);
    mend(&course, &[]);
    assert_eq!(
        course.text("a.md"),
        "---\npalee_schema: 1\npalee_id: T-b\nrepetition: 1\npalee_aliases: [T-a]\n---\n"
    );
}

#[test]
fn repeated_values_of_the_author_are_theirs_to_choose_between() {
    for lines in [
        "tags: a\ntags: b",
        "title: A\ntitle: B",
        "debug: see lab 3\ndebug: 1",
        "due_at: before the exam\ndue_at: 2027-01-05",
        "topic_mastery: shaky\ntopic_mastery: 0.4",
    ] {
        assert_eq!(
            findings(&Course::new(&[("a.md", &topic("T-a", lines))])),
            [(Severity::Error, Rule::BrokenTopic, false)]
        );
    }
}

#[test]
fn the_schema_check_does_not_vouch_for_a_note_that_it_cannot_read() {
    let course = Course::new(&[("a.md", &topic("T-a", ""))]);
    course.write("b.md", vec![0; palee_core::base::limits::FILE_BYTES as usize + 1]);
    let report = block_on(check_schema(&course.workspace)).unwrap();
    assert_eq!((report.exit_code, report.unreadable.len()), (0, 1));
    assert!(report.summary.starts_with("All readable notes"), "{}", report.summary);
}
