//! A fault at every I/O step of adoption, import and undo, and of the recovery from it.

mod support;

use std::collections::BTreeMap;

use palee_core::engine::Receipt;
use palee_core::problem::Result;
use support::{Course, FOREIGN_TEXT, Mishap, block_on};

type Notes = BTreeMap<String, String>;

const FAILURES: [Mishap; 5] =
    [Mishap::Error, Mishap::Crash, Mishap::CutOff, Mishap::ShortWrite, Mishap::FullDisk];
const ROADMAP: &str = "topics:
  - { id: T-a, title: Première, path: a.md }
  - { id: T-n, title: 新しい, path: New/Deep/n.md, depends_on: [T-a] }
  - { id: T-c, title: C, path: dir/c.md }";

fn vault() -> Course {
    let files = [
        ("a.md", "\u{feff}---\r\ntitle: 'Mine' # c\r\n---\r\n日本語のノート、日本語のノート"),
        ("b.md", ""),
        ("dir/c.md", "# Third\n\nA body that is a good deal longer than nothing.\n"),
    ];
    Course::new(&files)
}

struct Job {
    prepare: fn() -> Course,
    run: fn(&Course) -> Result<Receipt>,
    /// Whether all notes stand or fall together, and not each alone.
    is_one_group: bool,
}

const ADOPTION: Job = Job { prepare: vault, run: Course::adopt_all, is_one_group: true };
const IMPORT: Job = Job { prepare: vault, run: |course| course.import(ROADMAP), is_one_group: false };
const UNDO: Job = Job {
    prepare: || {
        let course = vault();
        course.import(ROADMAP).unwrap();
        course
    },
    run: Course::undo,
    is_one_group: true,
};

/// With the random part of each minted id blanked.
fn notes_of(course: &Course) -> Notes {
    let blank = |mut text: String| {
        if let Some(at) = text.find("T120000-") {
            text.replace_range(at + 8..(at + 16).min(text.len()), "");
        }
        text
    };
    course.notes().into_iter().map(|(path, text)| (path, blank(text))).collect()
}

/// The notes before and after an undisturbed run, and how many steps it takes.
fn rehearse(job: &Job) -> (Notes, Notes, usize) {
    let course = (job.prepare)();
    let (before, start) = (notes_of(&course), course.disk().steps);
    (job.run)(&course).unwrap();
    let steps = course.disk().steps - start;
    (before, notes_of(&course), steps)
}

fn recovered(course: &Course) -> Course {
    let course = course.restarted();
    block_on(course.engine.recover(false)).unwrap();
    assert_eq!([course.files_in(".palee/journal"), course.files_in(".palee/locks")].concat(), [""; 0]);
    course
}

/// `excused` is a note that was left out by name, or that someone else has written.
#[track_caller]
fn assert_all_or_nothing(
    job: &Job,
    course: &Course,
    (before, after): (&Notes, &Notes),
    excused: &[String],
    case: &str,
) {
    let now = notes_of(course);
    let paths = before.keys().chain(after.keys()).chain(now.keys());
    let paths: Vec<_> = paths.filter(|path| !excused.contains(path)).collect();
    let is_like = |state: &Notes, path: &String| now.get(path) == state.get(path);
    assert!(paths.iter().all(|path| is_like(before, path) || is_like(after, path)), "{case}: {now:#?}");
    let all_like = |state| paths.iter().all(|path| is_like(state, path));
    assert!(!job.is_one_group || all_like(before) || all_like(after), "{case}: {now:#?}");
}

/// The history must describe the notes: undoing all of it leads back to the start.
#[track_caller]
fn assert_history_is_true(course: &Course, case: &str) {
    while !block_on(course.engine.history()).unwrap().is_empty() {
        assert_eq!(course.undo().unwrap().problems, [], "{case}");
    }
    assert_eq!(course.notes(), vault().notes(), "{case}");
}

fn sweep(job: &Job) {
    let (before, after, steps) = rehearse(job);
    assert!(before != after && steps > 30);
    for (step, mishap) in (1..=steps).flat_map(|step| FAILURES.map(|mishap| (step, mishap))) {
        let case = format!("{mishap:?} at step {step}");
        let course = (job.prepare)();
        course.fail_at(step, mishap);
        let result = (job.run)(&course);
        let at_once = notes_of(&course);
        let course = recovered(&course);

        // A note that could not be read when planning is named, and the batch goes on.
        let named: Vec<_> =
            result.iter().flat_map(|r| &r.problems).flat_map(|p| &p.path).map(|p| p.to_string()).collect();
        assert!(named.iter().all(|path| notes_of(&course).get(path) == before.get(path)), "{case}");
        assert_all_or_nothing(job, &course, (&before, &after), &named, &case);
        match result {
            Ok(_) => assert_eq!(notes_of(&course), at_once, "{case}: a success must last"),
            Err(_) if matches!(mishap, Mishap::Error | Mishap::ShortWrite) => {
                assert_eq!(at_once, before, "{case}")
            }
            Err(_) => {}
        }
        assert_history_is_true(&course, &case);
    }
}

fn sweep_foreign_edits(job: &Job) {
    let (before, after, steps) = rehearse(job);
    let mut conflicts = 0;
    for (step, path) in
        (1..=steps).flat_map(|step| ["a.md", "dir/c.md", "New/Deep/n.md"].map(|path| (step, path)))
    {
        let case = format!("{path} edited at step {step}");
        let course = (job.prepare)();
        course.fail_at(step, Mishap::ForeignEdit(path));
        let exit_code =
            (job.run)(&course).map_or_else(|problem| problem.kind.exit_code(), |receipt| receipt.exit_code);
        conflicts += usize::from(exit_code == 4);
        let course = recovered(&course);
        assert!(course.text(path).ends_with(FOREIGN_TEXT), "{case}");
        assert_all_or_nothing(job, &course, (&before, &after), &[path.into()], &case);
    }
    assert!(conflicts > 0);
}

/// A crash at every step, then a second fault at every step of the recovery.
fn sweep_recovery(job: &Job) {
    let (before, after, steps) = rehearse(job);
    let mut rollbacks = 0;
    for step in 1..=steps {
        for (second, mishap) in
            (1..).flat_map(|second| [Mishap::Crash, Mishap::CutOff].map(|mishap| (second, mishap)))
        {
            let case = format!("cut off at step {step}, then {mishap:?} at step {second} of the recovery");
            let course = (job.prepare)();
            course.fail_at(step, Mishap::CutOff);
            let result = (job.run)(&course);
            if result.is_ok_and(|receipt| !receipt.problems.is_empty()) {
                break;
            }
            let course = course.restarted();
            let start = course.disk().steps;
            course.fail_at(second, mishap);
            let recovery = block_on(course.engine.recover(false));
            let was_undisturbed = course.disk().steps - start < second;
            let course = recovered(&course);
            assert_all_or_nothing(job, &course, (&before, &after), &[], &case);
            assert_history_is_true(&course, &case);
            if was_undisturbed {
                rollbacks += recovery.unwrap().done.iter().filter(|done| done.contains("mended")).count();
                break;
            }
        }
    }
    assert!(rollbacks > 0);
}

#[test]
fn adoption_survives_a_fault_at_every_step() {
    sweep(&ADOPTION);
    sweep_foreign_edits(&ADOPTION);
}

#[test]
fn an_import_survives_a_fault_at_every_step() {
    sweep(&IMPORT);
    sweep_foreign_edits(&IMPORT);
}

#[test]
fn undo_survives_a_fault_at_every_step() {
    sweep(&UNDO);
    sweep_foreign_edits(&UNDO);
}

#[test]
fn recovery_survives_a_fault_at_every_step() {
    [ADOPTION, IMPORT, UNDO].iter().for_each(sweep_recovery);
}
