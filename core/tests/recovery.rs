//! Recovery among other people, processes and devices.

mod support;

use palee_core::fingerprint::Fingerprint;
use palee_core::problem::ProblemKind;
use palee_core::vault::Phase;
use support::{Course, Mishap, block_on};

/// An adoption of 300 notes that died with the first 250 written.
fn crashed() -> Course {
    let course = Course::new(&[]);
    (0..300).for_each(|number| course.write(&format!("{number}.md"), "First line\nSecond line\n"));
    course.disk().on_pause = Some(Box::new(|disk, progress| {
        if progress.phase == Phase::Writing && progress.done == 250 {
            disk.mishap = Some((disk.steps + 1, Mishap::Crash));
        }
        false
    }));
    assert_eq!(course.adopt_all().unwrap_err().kind, ProblemKind::Io);
    course.disk().on_pause = None;
    course
}

fn adopted(course: &Course) -> usize {
    course.notes().values().filter(|text| text.contains("palee_id")).count()
}

#[test]
fn what_someone_wrote_since_stays_and_its_original_is_kept() {
    let course = crashed().restarted();
    course.write("1.md", "First line\n");
    course.write("2.md", "");
    course.write(&format!(".palee-{}.tmp", Fingerprint::of("3.md").short()), "half");
    let recovery = block_on(course.engine.recover(false)).unwrap();
    let told = "\"Adopt the vault\" was interrupted: 248 notes rolled back, 1 note cut off and mended, \
        1 note changed since and left alone.";
    assert_eq!(recovery.done, [told]);
    assert_eq!((course.text("1.md"), course.text("2.md")), ("First line\n".into(), course.text("299.md")));
    let kept = course.files_in(".palee/recovered").remove(0);
    assert!(recovery.remarks[0].message.contains(&kept) && course.text(&kept) == course.text("299.md"));
    assert_eq!(course.notes().len(), 300);
}

#[test]
fn any_change_recovers_first_and_says_so() {
    let course = crashed().restarted();
    let receipt = course.import("topics: [{id: T-a, title: A, path: 0.md}]").unwrap();
    assert!(receipt.problems[0].message.contains("250 notes rolled back"));
    assert_eq!((adopted(&course), course.property("0.md", "palee_id").unwrap()), (1, "T-a".into()));
}

#[test]
fn the_work_of_a_live_process_is_left_alone() {
    let course = crashed().restarted();
    course.disk().live_pids.insert(1);
    assert_eq!(block_on(course.engine.recover(false)).unwrap_err().kind, ProblemKind::Conflict);
    course.disk().files.retain(|path, _| !path.starts_with(".palee/locks"));
    assert!(block_on(course.engine.recover(false)).unwrap().remarks[0].message.contains("still at work"));
    assert_eq!(adopted(&course), 250);
}

#[test]
fn the_work_of_another_device_is_only_offered() {
    let course = crashed().on_device("phone");
    assert_eq!(block_on(course.engine.recover(false)).unwrap_err().kind, ProblemKind::Conflict);
    assert_eq!(block_on(course.engine.recover_at_start()).unwrap().retry_in_millis, Some(120_000.0));
    course.disk().time += 120_000.0;
    assert!(block_on(course.engine.recover(false)).unwrap().offers[0].contains("laptop"));
    assert_eq!(adopted(&course), 250);
    block_on(course.engine.recover(true)).unwrap();
    assert_eq!(adopted(&course), 0);
}

#[test]
fn the_journal_of_a_newer_release_is_left_alone() {
    let course = crashed().restarted();
    let header = course.files_in(".palee/journal").pop().unwrap();
    course.write(&header, "{\"version\":2,\"shape\":\"unknown\"}");
    assert!(block_on(course.engine.recover(true)).unwrap().remarks[0].message.contains("newer"));
    assert_eq!(adopted(&course), 250);
}

#[test]
fn a_lock_of_the_other_tool_counts_while_it_is_fresh_and_its_process_may_live() {
    let cases = [("elsewhere", 0.0, true), ("elsewhere", 121_000.0, false), ("laptop", 0.0, false)];
    for (hostname, age, is_conflict) in cases {
        let record =
            format!(r#"{{"lock_id":"L","target":"a.md","pid":9,"hostname":"{hostname}","created_at":""}}"#);
        let course = Course::new(&[
            ("a.md", "x"),
            (&format!(".palee/locks/{}.lockdir/L.json", Fingerprint::of("a.md")), &record),
        ]);
        course.disk().time += age;
        assert_eq!(
            course.adopt_all().err().map(|problem| problem.kind.exit_code()),
            is_conflict.then_some(4)
        );
    }
}

#[test]
fn nothing_is_written_when_our_own_folder_is_a_link_out_of_the_vault() {
    let course = Course::new(&[("a.md", "x")]);
    course.disk().outside.insert(".palee".into());
    assert!(course.adopt_all().unwrap_err().message.contains("leaves the vault"));
    assert_eq!(course.disk().files.len(), 1);
}
