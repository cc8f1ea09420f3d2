//! A fault at every I/O step of every command that writes, and of the recovery from it.

use std::collections::{BTreeMap, HashSet};

use palee_core::base::problem::ProblemKind;
use palee_core::session::list_sessions;

use crate::support::commands::{COMMANDS, Command, NOTE, Writes};
use crate::support::{Course, FOREIGN_TEXT, Mishap, block_on};

const FAILURES: [Mishap; 5] =
    [Mishap::Error, Mishap::Crash, Mishap::CutOff, Mishap::ShortWrite, Mishap::FullDisk];

#[derive(Debug, PartialEq)]
struct State {
    /// With the random part of each minted id blanked.
    notes: BTreeMap<String, String>,
    logged: usize,
}

impl State {
    fn of(course: &Course) -> Self {
        let blank = |mut text: String| {
            if let Some(at) = text.find("T120000-") {
                text.replace_range(at + 8..(at + 16).min(text.len()), "");
            }
            text
        };
        Self {
            notes: course.notes().into_iter().map(|(path, text)| (path, blank(text))).collect(),
            logged: course.logged(),
        }
    }
}

/// An undisturbed run.
struct Rehearsal<'a> {
    command: &'a Command,
    before: State,
    after: State,
    /// Before and after.
    sessions: [Vec<String>; 2],
    steps: usize,
}

impl<'a> Rehearsal<'a> {
    fn of(command: &'a Command) -> Self {
        let course = command.prepared();
        let (before, start) = (State::of(&course), course.disk().steps);
        let sessions = sessions_of(&course, command.name);
        assert_eq!((command.run)(&course), Ok(Vec::new()), "{}", command.name);
        let (after, steps) = (State::of(&course), course.disk().steps - start);
        assert_eq!(
            before == after,
            matches!(command.writes, Writes::Session | Writes::Record),
            "{}",
            command.name
        );
        Self { command, before, after, sessions: [sessions, sessions_of(&course, command.name)], steps }
    }

    /// `excused` are notes that were left out by name, or that someone else has written.
    #[track_caller]
    fn assert_all_or_nothing(&self, course: &Course, excused: &[String], case: &str) {
        let (now, before, after) = (State::of(course), &self.before, &self.after);
        let paths = before.notes.keys().chain(after.notes.keys()).chain(now.notes.keys());
        let paths: Vec<_> = paths.filter(|path| !excused.contains(path)).collect();
        let is_like = |state: &State, path: &String| now.notes.get(path) == state.notes.get(path);
        assert!(paths.iter().all(|path| is_like(before, path) || is_like(after, path)), "{case}: {now:#?}");
        let log_is_like = |state: &State| now.logged == state.logged || !excused.is_empty();
        let all_like = |state| paths.iter().all(|path| is_like(state, path)) && log_is_like(state);
        assert!(!self.command.is_one_group || all_like(before) || all_like(after), "{case}: {now:#?}");
    }

    /// The history must describe the notes and the log: undoing all of it leads back to the start.
    #[track_caller]
    fn assert_history_is_true(&self, course: &Course, case: &str) {
        while !block_on(course.workspace.history()).unwrap().is_empty() {
            assert_eq!(course.undo().unwrap().problems, [], "{case}");
        }
        assert_eq!(course.notes(), self.command.untouched().notes(), "{case}");
        assert_eq!(course.logged(), 0, "{case}");
    }
}

fn is_ours(path: &str) -> bool {
    path.starts_with(".palee") || path.starts_with("PALEE")
}

fn recovered(course: &Course) -> Course {
    let course = course.restarted();
    block_on(course.workspace.recover(false)).unwrap();
    assert_eq!([course.files_in(".palee/journal"), course.files_in(".palee/locks")].concat(), [""; 0]);
    course
}

/// The notes of each session that a new process finds, in order. Every record must read.
#[track_caller]
fn sessions_of(course: &Course, case: &str) -> Vec<String> {
    let list = block_on(list_sessions(&course.copy().workspace, None)).unwrap();
    assert_eq!(list.problems, [], "{case}");
    let (ended, drafts) = (list.sessions.into_iter(), list.drafts.into_iter());
    ended.map(|it| format!("Ended: {}", it.notes)).chain(drafts.map(|it| it.notes)).collect()
}

/// For other programs, which know nothing of the journal.
#[track_caller]
fn assert_records_are_whole(course: &Course, case: &str) {
    for file in course.files_in(".palee").iter().filter(|file| file.ends_with(".md")) {
        let text = course.text(file);
        assert!(text.contains("\n---\n") && text.starts_with("---\npalee_schema"), "{case}: {file}");
    }
}

#[test]
fn every_command_survives_a_fault_at_every_step() {
    for command in COMMANDS {
        let run = Rehearsal::of(command);
        for (step, mishap) in (1..=run.steps).flat_map(|step| FAILURES.map(|mishap| (step, mishap))) {
            let case = format!("{}: {mishap:?} at step {step}", command.name);
            let course = command.prepared();

            course.fail_at(step, mishap);
            let result = (command.run)(&course);
            let at_once = State::of(&course);
            let sessions = (command.writes == Writes::Session).then(|| sessions_of(&course, &case));
            let course = recovered(&course);
            if let Some(sessions) = sessions {
                // Before recovery too, since a full disk may not let it happen for a while.
                let allowed = &run.sessions[usize::from(result.is_ok())..];
                assert!(allowed.contains(&sessions), "{case}: {sessions:?}");
                assert_eq!(sessions_of(&course, &case), sessions, "{case}");
                assert_records_are_whole(&course, &case);
            }
            let now = State::of(&course);
            // A note that could not be read when planning is named, and a batch goes on.
            let named = result.iter().flatten().flat_map(|problem| &problem.path).map(ToString::to_string);
            let named: Vec<_> = named.filter(|path| !is_ours(path)).collect();
            assert!(named.iter().all(|path| now.notes.get(path) == run.before.notes.get(path)), "{case}");
            run.assert_all_or_nothing(&course, &named, &case);
            match result {
                Ok(problems) if problems.is_empty() && command.writes == Writes::LogOnly => {
                    assert_eq!(now, run.after, "{case}")
                }
                Ok(_) => assert_eq!(now.notes, at_once.notes, "{case}: a success must last"),
                Err(_) if matches!(mishap, Mishap::Error | Mishap::ShortWrite) => {
                    assert_eq!(at_once, run.before, "{case}")
                }
                Err(_) => {}
            }

            run.assert_history_is_true(&course, &case);
        }
    }
}

#[test]
fn no_command_loses_what_someone_writes_at_any_step() {
    for command in COMMANDS.iter().filter(|command| command.writes == Writes::Note) {
        let (run, mut conflicts) = (Rehearsal::of(command), 0);
        for (step, path) in
            (1..=run.steps).flat_map(|step| [NOTE, "c.md", "New/Deep/n.md"].map(|path| (step, path)))
        {
            let case = format!("{}: {path} edited at step {step}", command.name);
            let course = command.prepared();
            course.fail_at(step, Mishap::ForeignEdit(path));
            let problems = (command.run)(&course).unwrap_or_else(|problem| vec![problem]);
            conflicts += problems.iter().filter(|problem| problem.kind == ProblemKind::Conflict).count();
            let course = recovered(&course);
            assert!(course.text(path).ends_with(FOREIGN_TEXT), "{case}");
            run.assert_all_or_nothing(&course, &[path.into()], &case);
        }
        assert!(conflicts > 0, "{}", command.name);
    }
}

/// A crash at every step, then a second fault at every step of the recovery.
#[test]
fn recovery_survives_a_fault_at_every_step() {
    let swept = ["adopt", "import", "undo an import", "review", "undo a review"];
    for command in COMMANDS.iter().filter(|command| swept.contains(&command.name)) {
        let (run, mut mended) = (Rehearsal::of(command), 0);
        // A fault at a step that only reads leaves the same files as one at the next.
        let (mut first_outcomes, mut second_outcomes) = (HashSet::new(), HashSet::new());
        for step in 1..=run.steps {
            let crashed = command.prepared();
            crashed.fail_at(step, Mishap::CutOff);
            let problems = (command.run)(&crashed).unwrap_or_default();
            let has_left_a_note =
                problems.iter().flat_map(|problem| &problem.path).any(|path| !is_ours(path.as_str()));
            if has_left_a_note || !first_outcomes.insert(crashed.disk().files.clone()) {
                continue;
            }
            let course = crashed.copy();
            let recovery = block_on(course.workspace.recover(false)).unwrap();
            mended += recovery.done.iter().filter(|done| done.contains("mended")).count();
            let steps = course.disk().steps - crashed.disk().steps;
            for (second, mishap) in
                (1..=steps).flat_map(|second| [(second, Mishap::Crash), (second, Mishap::CutOff)])
            {
                let case =
                    format!("{}: cut off at step {step}, then {mishap:?} at step {second}", command.name);
                let course = crashed.copy();
                course.fail_at(second, mishap);
                block_on(course.workspace.recover(false)).ok();
                if second_outcomes.insert(course.disk().files.clone()) {
                    let course = recovered(&course);
                    run.assert_all_or_nothing(&course, &[], &case);
                    run.assert_history_is_true(&course, &case);
                }
            }
        }
        assert!(mended > 0, "{}", command.name);
    }
}

#[test]
fn mending_a_session_survives_a_fault_at_every_step() {
    for command in COMMANDS.iter().filter(|command| command.writes == Writes::Session) {
        let (run, mut mended) = (Rehearsal::of(command), 0);
        for step in 1..=run.steps {
            let crashed = command.prepared();
            crashed.fail_at(step, Mishap::CutOff);
            (command.run)(&crashed).ok();
            let course = crashed.copy();
            if block_on(course.workspace.recover(false)).unwrap().done.is_empty() {
                continue;
            }
            mended += 1;
            let steps = course.disk().steps - crashed.disk().steps;
            let saved = sessions_of(&course, command.name);
            for (second, mishap) in (1..=steps).flat_map(|step| FAILURES.map(|mishap| (step, mishap))) {
                let case =
                    format!("{}: cut off at step {step}, then {mishap:?} at step {second}", command.name);
                let course = crashed.copy();
                course.fail_at(second, mishap);
                block_on(course.workspace.recover(false)).ok();
                assert_eq!(sessions_of(&course, &case), saved, "{case}");
                assert_eq!(sessions_of(&recovered(&course), &case), saved, "{case}");
                assert_records_are_whole(&course, &case);
            }
        }
        assert!(mended > 0, "{}", command.name);
    }
}
