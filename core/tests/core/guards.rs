//! Every command that writes, against every guard.

use palee_core::base::fingerprint::Fingerprint;
use palee_core::base::problem::Code;

use crate::support::commands::Writes::{self, LogOnly, NewNote, Note, Record, Session};
use crate::support::commands::{COMMANDS, Command, NOTE};
use crate::support::{Course, block_on, topic, whole_vault};

struct Guard {
    name: &'static str,
    arrange: fn(&Course),
    code: Code,
    /// The other commands go through.
    stops: &'static [Writes],
}

const GUARDS: &[Guard] = &[
    Guard {
        name: "a read-only note",
        arrange: |course| course.disk().read_only.extend([NOTE.into()]),
        code: Code::ReadOnly,
        stops: &[Note],
    },
    Guard {
        name: "a link out of the vault",
        arrange: |course| course.disk().outside.extend(["dir".into()]),
        code: Code::OutsideVault,
        stops: &[Note, NewNote],
    },
    Guard {
        name: "PALEE's folder behind a link",
        arrange: |course| course.disk().outside.extend([".palee".into()]),
        code: Code::OutsideVault,
        stops: &[Note, NewNote, LogOnly, Session, Record],
    },
    Guard {
        name: "a newer schema",
        arrange: |course| {
            course.write(NOTE, course.text(NOTE).replace("palee_schema: 1", "mine: 1"));
            add_properties(course, "palee_schema: 2");
        },
        code: Code::NewerSchema,
        stops: &[Note, LogOnly],
    },
    Guard {
        name: "another operation",
        arrange: |course| lock(course, ".palee"),
        code: Code::Busy,
        stops: &[Note, NewNote, LogOnly, Session, Record],
    },
    Guard {
        name: "another tool's lock on the note",
        arrange: |course| lock(course, NOTE),
        code: Code::NoteLocked,
        stops: &[Note],
    },
];

fn add_properties(course: &Course, lines: &str) {
    course.write(NOTE, course.text(NOTE).replacen('\n', &format!("\n{lines}\n"), 1));
}

fn lock(course: &Course, target: &str) {
    let record = r#"{"lock_id":"L","target":"","pid":9,"hostname":"elsewhere","created_at":""}"#;
    course.write(&format!(".palee/locks/{}.lockdir/L.json", Fingerprint::of(target)), record);
}

fn codes(command: &Command, course: &Course) -> Vec<Code> {
    let problems = (command.run)(course).unwrap_or_else(|problem| vec![problem]);
    problems.into_iter().map(|problem| problem.code).collect()
}

#[test]
fn every_guard_stops_every_command_that_it_concerns() {
    for (command, guard) in
        COMMANDS.iter().flat_map(|command| GUARDS.iter().map(move |guard| (command, guard)))
    {
        let case = format!("{} against {}", command.name, guard.name);
        let course = command.prepared();
        (guard.arrange)(&course);
        let guarded = || {
            (
                course.text(NOTE),
                course.files_in("dir"),
                course.files_in(".palee/sessions"),
                course.files_in("PALEE"),
            )
        };
        let before = guarded();
        let codes = codes(command, &course);
        if guard.stops.contains(&command.writes) {
            // A roadmap with such a path is refused as a whole.
            let is_named = codes.contains(&guard.code)
                || (guard.code, &codes[..]) == (Code::OutsideVault, &[Code::InvalidRoadmap]);
            // The check offers no repair for what it cannot judge.
            let is_not_offered = (command.name, guard.code) == ("repair", Code::NewerSchema);
            assert!(is_named || is_not_offered, "{case}: {codes:?}");
            assert_eq!(guarded(), before, "{case}");
        } else {
            assert_eq!(codes, [], "{case}");
            assert_eq!(course.text(NOTE), before.0, "{case}");
        }
    }
}

#[test]
fn no_command_drops_a_value_of_the_learners_own() {
    let mut refusals = Vec::new();
    for command in COMMANDS {
        let course = command.prepared();
        let own = [("last_quality", "ask my tutor"), ("assessed_at", "after the exam")];
        for (key, value) in own.into_iter().filter(|(key, _)| course.property(NOTE, key).is_none()) {
            add_properties(&course, &format!("{key}: {value}"));
        }
        if codes(command, &course).contains(&Code::OwnValue) {
            refusals.push(command.name);
        }
        assert!(course.text(NOTE).contains("after the exam"), "{}", command.name);
    }
    assert_eq!(refusals, ["review", "assess", "placement", "know"]);
}

#[test]
fn every_command_keeps_the_unsaved_text_of_an_editor() {
    for command in COMMANDS.iter().filter(|command| command.writes == Note) {
        let course = command.prepared();
        let before = course.text(NOTE);
        course.disk().unsaved.insert(NOTE.into(), " and more");
        assert_eq!(codes(command, &course), [], "{}", command.name);
        let without_typed = course.text(NOTE).strip_suffix(" and more").map(str::to_owned);
        assert!(without_typed.is_some_and(|text| text != before), "{}", command.name);
    }
}

#[test]
fn only_the_last_preview_can_be_applied() {
    let course = Course::new(&[("a.md", "A")]);
    let (adoption, import, workspace) = (&course.adoption, &course.import, &course.workspace);
    let [first, _] = [(); 2].map(|()| block_on(adoption.preview(workspace, &whole_vault())).unwrap().id);
    assert_eq!(block_on(adoption.apply(workspace, first)).unwrap_err().code, Code::PreviewOutdated);
    let [first, _] = ["A", "B"].map(|title| {
        course.preview_import(&format!("topics: [{{id: T-a, title: {title}, path: a.md}}]")).unwrap().id
    });
    assert_eq!(block_on(import.apply(workspace, first)).unwrap_err().code, Code::PreviewOutdated);
    assert_eq!(course.text("a.md"), "A");
}

#[test]
fn a_preview_that_is_cancelled_at_its_last_read_replaces_nothing() {
    let course = Course::new(&[("a.md", "# Heading\n\nText")]);
    let (adoption, workspace) = (&course.adoption, &course.workspace);
    let preview = || block_on(adoption.preview(workspace, &whole_vault()));
    preview().unwrap();
    let before = course.disk().steps;
    let shown = preview().unwrap().id;
    let last_read = 2 * course.disk().steps - before;
    course.disk().on_pause = Some(Box::new(move |disk, _| disk.steps >= last_read));
    assert_eq!(preview().unwrap_err().code, Code::Cancelled);
    course.disk().on_pause = None;
    assert_eq!(block_on(adoption.apply(workspace, shown)).unwrap().notes, 1);
}

#[test]
fn no_command_flattens_prerequisites_that_hold_more_than_names() {
    let nested = "depends_on: [T-x, {book: Strang}]";
    for text in [topic("T-a", nested), format!("---\n{nested}\n---\n")] {
        let course = Course::new(&[("a.md", &text), ("b.md", &topic("T-b", ""))]);
        let imported = course.import("topics: [{id: T-a, title: a, path: a.md, depends_on: [T-b]}]");
        let problems = imported.map_or_else(|problem| vec![problem], |receipt| receipt.problems);
        assert_eq!(course.text("a.md"), text);
        assert_eq!(problems[0].code, Code::UnsafeEdit);
    }
}
