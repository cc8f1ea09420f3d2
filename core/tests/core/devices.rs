//! Whose a lock, a journal or a log is, among devices, sandboxes and earlier releases.

use palee_core::base::fingerprint::Fingerprint;
use palee_core::base::problem::Code;
use palee_core::study::{ReviewRequest, review};
use palee_core::vault::{Host, Phase};

use crate::recovery::{adopted, crashed_in};
use crate::support::{Course, Mishap, block_on, topic};

fn crashed() -> Course {
    crashed_in(Course::new(&[]))
}

/// Whether a process on that host recovers unasked, once the lock is stale.
fn recovers(course: &Course, change: impl FnOnce(&mut Host)) -> bool {
    let course = course.copy().on_host(change);
    course.disk().time += 120_000.0;
    let offers = block_on(course.workspace.recover(false)).unwrap().offers;
    assert_eq!(offers.is_empty(), adopted(&course) == 0);
    assert!(offers.iter().all(|offer| offer.contains("laptop")));
    offers.is_empty()
}

fn grade(course: &Course) {
    let request = ReviewRequest { topic: "T-a".into(), grade: "1".into(), ..Default::default() };
    block_on(review(&course.workspace, &request)).ok();
}

#[test]
fn a_device_is_known_by_its_id_and_by_its_name_only_without_one() {
    let course = crashed();
    assert!(recovers(&course, |host| (host.device, host.pid_space) = ("renamed".into(), None)));
    assert!(!recovers(&course, |host| (host.device_id, host.pid_space) = (Some("namesake".into()), None)));
    assert!(recovers(&course, |host| host.device_id = Some("another home, on this very system".into())));
    assert!(recovers(&course, |host| host.device_id = None));

    // As release 0.1.0 wrote it.
    let header = course.files_in(".palee/journal").pop().unwrap();
    course.write(&header, course.text(&header).replace("\"origin\"", "\"unknown\""));
    assert!(recovers(&course, |_| {}));
    assert!(!recovers(&course, |host| host.device = "desktop".into()));
}

#[test]
fn a_pid_from_another_namespace_or_boot_counts_for_nothing() {
    // The holder's pid is 1. In a sandbox no process may have it, or the one that asks.
    for pid in [7, 1] {
        let course = crashed().on_host(|host| (host.pid, host.pid_space) = (pid, Some("sandbox".into())));
        assert_eq!(block_on(course.workspace.recover(false)).unwrap_err().code, Code::Busy);
        course.disk().files.retain(|path, _| !path.starts_with(".palee/locks"));
        assert_eq!(block_on(course.workspace.recover(false)).unwrap().remarks[0].code, Code::JournalLeft);
        assert_eq!(adopted(&course), 250);

        course.disk().live_pids.insert(1);
        course.disk().time += 120_000.0;
        block_on(course.workspace.recover(false)).unwrap();
        assert_eq!(adopted(&course), 0);
    }
}

#[test]
fn a_process_that_wakes_to_find_its_lock_taken_writes_no_more() {
    let course = Course::new(&[]);
    (0..300).for_each(|number| course.write(&format!("{number}.md"), "Text"));
    let clock = course.restarted();
    course.disk().on_pause = Some(Box::new(move |disk, progress| {
        if progress.phase == Phase::Writing && progress.done == 250 {
            disk.files.retain(|path, _| !path.starts_with(".palee/locks"));
            clock.set_clock("2027-01-01T13:00:00Z", 0);
        }
        false
    }));
    assert_eq!(course.adopt_all().unwrap_err().code, Code::LockLost);
    course.disk().on_pause = None;
    assert_eq!(adopted(&course), 250);
    block_on(course.restarted().workspace.recover(false)).unwrap();
    assert_eq!(adopted(&course), 0);
}

#[test]
fn a_lock_of_the_other_tool_counts_while_it_is_fresh_and_its_process_may_live() {
    // It names no namespace, so on Linux its pid proves nothing.
    let cases = [
        ("elsewhere", false, 0.0, true),
        ("elsewhere", false, 121_000.0, false),
        ("laptop", false, 0.0, false),
        ("laptop", true, 0.0, true),
        ("laptop", true, 121_000.0, false),
    ];
    for (hostname, is_linux, age, is_conflict) in cases {
        let on_disk = "Cafe\u{301}.md";
        let record = format!(
            r#"{{"lock_id":"L","target":"/vault/{on_disk}","pid":9,"hostname":"{hostname}","created_at":""}}"#
        );
        let lock = format!(".palee/locks/{}.lockdir/L.json", Fingerprint::of(on_disk));
        let course = Course::new(&[("Caf\u{e9}.md", "x"), (&lock, &record)]);
        let course = course.on_host(|host| host.pid_space = host.pid_space.take().filter(|_| is_linux));
        course.disk().time += age;
        assert_eq!(course.adopt_all().err().map(|it| it.code), is_conflict.then_some(Code::NoteLocked));
    }
}

#[test]
fn a_log_follows_the_id_and_not_the_name() {
    let course = Course::new(&[("a.md", &topic("T-a", ""))]);
    grade(&course);
    grade(&course.on_host(|host| host.device = "renamed".into()));
    assert_eq!((course.files_in("PALEE/log").len(), course.logged()), (1, 2));
    grade(&course.on_host(|host| (host.device_id, host.pid) = (Some("namesake".into()), 9)));
    assert_eq!((course.files_in("PALEE/log").len(), course.logged()), (2, 3));
}

#[test]
fn finishing_the_journal_of_another_device_leaves_its_log_alone() {
    let mut finished = 0;
    for step in 1..100 {
        let laptop = Course::new(&[("a.md", &topic("T-a", ""))]);
        grade(&laptop);
        let log = laptop.files_in("PALEE/log").remove(0);
        laptop.fail_at(step, Mishap::Crash);
        grade(&laptop);
        if laptop.files_in(".palee/journal").iter().any(|file| file.ends_with(".done")) {
            let (before, phone) = (laptop.text(&log), laptop.on_device("phone"));
            phone.disk().time += 120_000.0;
            block_on(phone.workspace.recover(false)).unwrap();
            assert_eq!((phone.text(&log), phone.logged()), (before, 2), "step {step}");
            finished += 1;
        }
    }
    assert!(finished > 0);
}

#[test]
fn the_cache_ignores_itself_in_git() {
    let course = Course::new(&[("a.md", &topic("T-a", ""))]);
    block_on(course.workspace.refresh()).unwrap();
    assert_eq!(course.text(".palee/cache/.gitignore"), "*\n");
    assert_eq!(course.files_in(".palee/cache").len(), 2);
}
