//! Recovery among other people, processes and devices.

use palee_core::base::fingerprint::Fingerprint;
use palee_core::base::problem::{Code, ProblemKind};
use palee_core::study::postpone;
use palee_core::vault::Phase;

use crate::support::{Course, Mishap, block_on, topic};

/// An adoption of 300 notes that died with the first 250 written.
fn crashed() -> Course {
    crashed_in(Course::new(&[]))
}

pub fn crashed_in(course: Course) -> Course {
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

pub fn adopted(course: &Course) -> usize {
    course.notes().values().filter(|text| text.contains("palee_id")).count()
}

#[test]
fn what_someone_wrote_since_stays_and_its_original_is_kept() {
    let course = crashed().restarted();
    course.write("1.md", "First line\n");
    course.write("2.md", "");
    course.write(&format!(".palee-{}.tmp", Fingerprint::of("3.md").short()), "half");
    let recovery = block_on(course.workspace.recover(false)).unwrap();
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
    assert_eq!(block_on(course.workspace.recover(false)).unwrap_err().kind, ProblemKind::Conflict);
    course.disk().files.retain(|path, _| !path.starts_with(".palee/locks"));
    assert!(
        block_on(course.workspace.recover(false)).unwrap().remarks[0].message.contains("still be at work")
    );
    assert_eq!(adopted(&course), 250);
}

#[test]
fn the_work_of_another_device_is_only_offered() {
    let course = crashed().on_device("phone");
    assert_eq!(block_on(course.workspace.recover(false)).unwrap_err().kind, ProblemKind::Conflict);
    assert_eq!(block_on(course.workspace.recover_at_start()).unwrap().retry_in_millis, Some(120_000.0));
    course.disk().time += 120_000.0;
    assert!(block_on(course.workspace.recover(false)).unwrap().offers[0].contains("laptop"));
    assert_eq!(adopted(&course), 250);
    block_on(course.workspace.recover(true)).unwrap();
    assert_eq!(adopted(&course), 0);
}

#[test]
fn the_journal_of_a_newer_release_is_left_alone() {
    let course = crashed().restarted();
    let header = course.files_in(".palee/journal").pop().unwrap();
    course.write(&header, "{\"version\":2,\"shape\":\"unknown\"}");
    assert!(block_on(course.workspace.recover(true)).unwrap().remarks[0].message.contains("newer"));
    assert_eq!(adopted(&course), 250);
}

#[test]
fn a_damaged_slice_is_named_and_kept() {
    type Damage = fn(&mut Vec<u8>);
    let damages: [(Damage, usize, usize); 5] = [
        (|bytes| bytes.clear(), 0, 250),
        (|bytes| bytes.truncate(100), 0, 250),
        (|bytes| bytes[3] = 0, 0, 250),
        (|bytes| bytes.truncate(bytes.len() - 30), 2, 2),
        (|bytes| *bytes.last_mut().unwrap() = b'!', 1, 1),
    ];
    for (damage, named, still_adopted) in damages {
        let course = crashed().restarted();
        let slice = course.files_in(".palee/journal").remove(0);
        damage(course.disk().files.get_mut(&slice).unwrap());
        let damaged = course.disk().files[&slice].clone();
        let recovery = block_on(course.workspace.recover(false)).unwrap();
        assert!(recovery.done[0].contains("damaged") && !recovery.done[0].contains("no note"));
        let (first, kept) = (&recovery.remarks[0], course.files_in(".palee/recovered").remove(0));
        assert_eq!((first.code, first.path.as_ref().unwrap().as_str()), (Code::JournalDamaged, &*slice));
        assert!(first.message.contains(&kept) && course.disk().files[&kept] == damaged);
        assert_eq!((recovery.remarks.len() - 1, adopted(&course)), (named, still_adopted));
        assert!(block_on(course.workspace.recover(false)).unwrap().all_clear.is_some());
    }
}

#[test]
fn a_slice_that_is_missing_is_named() {
    let course = crashed().restarted();
    let slice = course.files_in(".palee/journal").remove(0);
    course.rename(&slice, &slice.replace("000000.slice", "000001.slice"));
    let remarks = block_on(course.workspace.recover(false)).unwrap().remarks;
    assert_eq!(remarks[0].to_string(), format!("{slice}: This part of the journal is missing."));
}

#[test]
fn either_shell_recovers_a_note_that_the_other_spells_differently() {
    let (obsidians, disks) = ("0 Caf\u{e9} noir.md", "0 Cafe\u{301}\u{a0}noir.md");
    for (journalled, listed) in [(obsidians, disks), (disks, obsidians)] {
        let course = crashed_in(Course::new(&[(journalled, "Mine")])).restarted();
        assert_ne!(course.text(journalled), "Mine");
        course.rename(journalled, listed);
        assert_eq!(block_on(course.workspace.recover(false)).unwrap().remarks, []);
        assert_eq!(course.text(listed), "Mine");
    }
}

#[test]
fn a_draft_that_ends_in_half_a_letter_reads_and_goes_on() {
    let course = Course::new(&[("a.md", &topic("T-a", ""))]);
    block_on(course.sessions.add_to(&course.workspace, Some("T-a"), "Café")).unwrap();
    let draft = course.files_in(".palee/sessions").remove(0);
    course.disk().files.get_mut(&draft).unwrap().pop();
    block_on(course.sessions.add_to(&course.workspace, None, "More")).unwrap();
    assert!(course.text(&draft).ends_with("\nCaf\nMore"));
}

#[test]
fn nothing_is_written_when_our_own_folder_is_a_link_out_of_the_vault() {
    let course = Course::new(&[("a.md", "x")]);
    course.disk().outside.insert(".palee".into());
    assert!(course.adopt_all().unwrap_err().message.contains("leaves the vault"));
    assert_eq!(course.disk().files.len(), 1);
}

#[test]
fn a_change_that_is_refused_still_says_what_it_recovered() {
    let course = crashed().restarted();
    let refusal = block_on(postpone(&course.workspace, "no such topic")).unwrap_err();
    assert!(refusal.hint.unwrap_or_default().contains("250 notes rolled back"));
}

#[test]
fn a_note_that_became_read_only_is_not_said_to_have_changed() {
    let course = crashed().restarted();
    course.disk().read_only.extend(["1.md".into()]);
    let recovery = block_on(course.workspace.recover(false)).unwrap();
    let said = format!("{} {}", recovery.done[0], recovery.remarks[0]);
    assert!(said.contains("read-only") && !said.contains("changed"), "{said}");
}
