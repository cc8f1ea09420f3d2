//! Blocks of properties that Git, another tool or a stray line has broken up.

use palee_core::base::problem::Code;
use palee_core::validate::{Rule, Severity, check_vault};

use super::{findings, mend};
use crate::support::{Course, block_on, topic};

const OURS: &str = "palee_id: T-a\npalee_schema: 1\n";
const EARLIER: &str = "repetition: 2\nlast_reviewed_at: 2026-12-02\n";
const LATER: &str = "repetition: 3\nlast_reviewed_at: 2026-12-08\n";

fn conflict(first: &str, second: &str) -> String {
    format!("<<<<<<< HEAD\n{first}=======\n{second}>>>>>>> origin/main\n")
}

/// With either line end: it is named, never adopted again, repaired, and put back by undo.
#[track_caller]
fn assert_repairs(code: Code, before: &str, after: &str) {
    for line_end in ["\n", "\r\n"] {
        let [before, after] = [before, after].map(|text| text.replace('\n', line_end));
        let course = Course::new(&[("a.md", &before)]);
        let report = block_on(check_vault(&course.workspace, false)).unwrap();
        let codes: Vec<_> = report.findings.iter().map(|finding| finding.problem.code).collect();
        assert_eq!((codes, report.topics), (vec![code], 1), "{before}");
        course.adopt_all().unwrap();
        assert_eq!(course.text("a.md"), before);
        mend(&course, &[]);
        assert_eq!(course.text("a.md"), after);
        course.undo().unwrap();
        assert_eq!(course.text("a.md"), before);
    }
}

#[test]
fn properties_that_were_pushed_down_go_back_up() {
    let block = format!("---\n{OURS}---\n");
    let cases = [
        (format!("Stray.\n{block}# A\n"), format!("{block}Stray.\n# A\n")),
        (format!("\u{feff}x{block}# A"), format!("\u{feff}{block}x\n# A")),
        (format!("\n\n{block}# A"), format!("{block}# A")),
        (format!("{OURS}---\n# A"), format!("{block}# A")),
        (format!("---\nup: 1\n---\n\n{block}# A"), format!("---\nup: 1\n{OURS}---\n# A")),
        (
            format!("---\nup: 2\ntags: [a]\n---\n---\n{OURS}tags: [b]\nup: 1\n---\n"),
            format!("---\nup: 2\n# was: up: 1\ntags: [a, b]\n{OURS}---\n"),
        ),
        (
            format!("---\npalee_id: T-b\npalee_schema: 1\nrepetition: 0\n---\n---\n{OURS}{LATER}---\n"),
            format!("---\n{OURS}{LATER}palee_aliases: [T-b]\n---\n"),
        ),
    ];
    cases.iter().for_each(|(before, after)| assert_repairs(Code::DisplacedProperties, before, after));
}

#[test]
fn properties_that_may_have_been_pasted_are_named_and_left() {
    let far = "Text.\n\n".repeat(11) + &topic("T-a", "");
    for text in [far, "Look:\n".to_owned() + &topic("T-b", "")] {
        let course = Course::new(&[("a.md", &text), ("b.md", &topic("T-b", ""))]);
        assert_eq!(
            (findings(&course), mend(&course, &[])),
            (vec![(Severity::Error, Rule::BrokenTopic, false)], 0)
        );
    }
}

#[test]
fn examples_and_prose_are_ordinary_notes() {
    let block = topic("T-a", "");
    for text in [
        format!("# How\n\n```yaml\n{block}```\n"),
        format!("---\nup: 1\n---\n~~~\n{block}~~~\n"),
        format!("A\n\n---\n\nText\n\n```\n{OURS}```\n\n---\n"),
        "Keys\n\n---\nThese are keys.\n\npalee_id: the id\n\n---\n".to_owned(),
        format!("# Git\n\n```\n{}```\n", conflict("a\n", "b\n")),
    ] {
        let course = Course::new(&[("a.md", &text)]);
        assert_eq!((findings(&course), course.adopt_all().unwrap().notes), (vec![], 1), "{text}");
        assert_eq!(findings(&course), [], "{text}");
    }
}

#[test]
fn of_a_conflict_the_later_review_and_all_of_the_authors_text_stay() {
    let note = |yaml: &str, body: &str| format!("---\n{OURS}{yaml}---\n{body}");
    let with_base = conflict(&format!("{EARLIER}||||||| base\nrepetition: 1\n"), LATER);
    let in_text = conflict("Mine\n", "Yours\n");
    let cases = [
        (note(&conflict(EARLIER, LATER), "# A"), note(LATER, "# A")),
        (note(&conflict(LATER, EARLIER), &in_text), note(LATER, &in_text)),
        (note(&with_base, ""), note(LATER, "")),
        (note(&conflict("tags: a, b\n", "tags: a, c\n"), ""), note("tags: [a, b, c]\n", "")),
        (
            note(
                &(conflict("by: me\n", "by: you\nnew: 1\n") + &conflict("lapses: 0 # why\n", "lapses: 1\n")),
                "",
            ),
            note("by: me\n# was: by: you\nlapses: 1\n# was: lapses: 0 # why\nnew: 1\n", ""),
        ),
        (
            format!(
                "---\n{OURS}{}End",
                conflict(&format!("{EARLIER}---\nMine\n"), &format!("{LATER}---\nYours\n"))
            ),
            note(LATER, "<<<<<<< ours\nMine\n=======\nYours\n>>>>>>> theirs\nEnd"),
        ),
        (conflict(&note("", ""), "A new first line\n") + "End", note("", "A new first line\nEnd")),
        (
            format!("---\n{}---\n", conflict("palee_id: T-b\npalee_schema: 1\n", &format!("{OURS}{LATER}"))),
            note(&format!("{LATER}palee_aliases: [T-b]\n"), ""),
        ),
    ];
    cases.iter().for_each(|(before, after)| assert_repairs(Code::ConflictMarkers, before, after));
}

#[test]
fn markers_that_only_the_author_can_resolve_are_named() {
    let half = topic("T-a", "<<<<<<< HEAD\nrepetition: 2");
    let in_text = topic("T-a", "") + &conflict("Mine\n", "Yours\n");
    for (text, severity) in [(half, Severity::Error), (in_text, Severity::Warning)] {
        let found =
            block_on(check_vault(&Course::new(&[("a.md", &text)]).workspace, false)).unwrap().findings;
        let found: Vec<_> =
            found.iter().map(|it| (it.severity, it.problem.code, it.repair.is_some())).collect();
        assert_eq!(found, [(severity, Code::ConflictMarkers, false)]);
    }
}

#[test]
fn prerequisites_in_conflict_are_joined_one_by_one() {
    let lists = conflict("depends_on: T-b, T-c\n", "depends_on: T-b, T-d\n");
    let course = Course::new(&[("a.md", &format!("---\n{OURS}{lists}---\n"))]);
    ["b", "c", "d"]
        .iter()
        .for_each(|name| course.write(&format!("{name}.md"), topic(&format!("T-{name}"), "")));
    mend(&course, &[]);
    assert!(course.text("a.md").contains("depends_on: [T-b, T-c, T-d]\n"), "{}", course.text("a.md"));
}
