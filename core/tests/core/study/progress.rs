//! The log, and the progress that is drawn from it.

use palee_core::index::Scope;
use palee_core::log::Event;
use palee_core::study::ProgressReport;

use super::course;
use crate::support::{Course, block_on};

fn progress(course: &Course) -> ProgressReport {
    block_on(palee_core::study::progress(&course.workspace, &Scope::default())).unwrap()
}

fn last_days(course: &Course) -> Vec<usize> {
    let days = progress(course).reviews_by_day;
    days[days.len() - 3..].iter().map(|day| day.reviews).collect()
}

#[test]
fn each_device_appends_to_its_own_log_and_undo_retracts() {
    let laptop = course(&[("a", ""), ("b", "")]);
    laptop.review("a", 4).unwrap();
    laptop.assess("a", "1").unwrap();
    laptop.go_to("2027-01-02");
    laptop.review("a", 4).unwrap();
    let review = laptop.review("b", 2).unwrap();
    assert_eq!((last_days(&laptop), progress(&laptop).streak), (vec![0, 1, 2], 2));
    let first_file = laptop.files_in("PALEE/log").remove(0);
    let before = laptop.text(&first_file);

    let phone = laptop.on_device("phone");
    phone.undo().unwrap();
    assert_eq!((laptop.files_in("PALEE/log").len(), laptop.text(&first_file)), (2, before));
    let retraction = laptop.logs().into_iter().find(|entry| entry.event == Event::Retract).unwrap();
    assert_eq!(retraction.operation, review.receipt.operation);
    assert_eq!(last_days(&laptop), [0, 1, 1]);
}

#[test]
fn a_log_that_was_cut_off_copied_or_given_other_line_ends_still_counts_right() {
    let course = course(&[("a", "")]);
    course.review("a", 1).unwrap();
    let file = course.files_in("PALEE/log").remove(0);
    let first = course.text(&file);
    course.write(
        &file,
        format!(
            "\u{feff}{}{}",
            first.replace('\n', "\r\n"),
            &first[first.find("\n- ").unwrap()..first.len() - 40]
        ),
    );
    course.review("a", 1).unwrap();
    course.write("PALEE/log/log-copy (conflict).md", course.text(&file));
    assert_eq!(last_days(&course), [0, 0, 2]);
}

#[test]
fn a_review_is_refused_if_its_log_would_leave_the_vault() {
    let course = course(&[("a", "")]);
    course.disk().outside.insert("PALEE/log".into());
    let before = course.notes();
    assert!(course.review("a", 4).unwrap_err().message.contains("leaves the vault"));
    assert_eq!(course.notes(), before);
}

#[test]
fn progress_is_by_track_folder_and_pillar_and_looks_thirty_days_ahead() {
    let report = progress(&course(&[
        ("C/x/a", "topic_mastery: 0.8\nfeynman: 1\npalee_tracks: [Go]\ndue_at: 2026-12-01"),
        ("C/x/b", "feynman: 0.5\npalee_tracks: [go]\nlast_reviewed_at: 2026-12-31\ndue_at: 2027-01-30"),
        ("C/y/c", "status: paused\ndue_at: 2027-01-02"),
        ("C/y/d", "status: archived\ntopic_mastery: 1"),
    ]));
    assert_eq!(report.summary, "1 of 3 topics mastered");
    let groups = report.tracks.iter().chain(&report.folders);
    let groups: Vec<_> =
        groups.map(|group| (&*group.name, group.mastered, group.started, group.topics)).collect();
    assert_eq!(groups, [("Go", 1, 1, 2), ("x", 1, 1, 2), ("y", 0, 0, 1)]);
    assert_eq!((report.assessed, report.pillars[3].mean.value()), (2, 0.75));
    let busy: Vec<_> =
        report.load.iter().filter(|day| day.reviews > 0).map(|day| day.day.to_string()).collect();
    assert_eq!((busy, report.load.len()), (vec!["2027-01-01".to_owned(), "2027-01-30".to_owned()], 30));
    assert_eq!((report.reviews_by_day[0].day.weekday(), report.streak), (0, 1));
}

#[test]
fn a_mean_short_of_mastery_never_reads_as_mastered() {
    assert_eq!(progress(&course(&[("a", "conceptual: 0.699")])).pillars[0].figure, "0.69");
}

#[test]
fn four_answers_of_not_yet_are_an_assessment_and_the_zeros_of_an_adoption_are_none() {
    let course = course(&[("a", ""), ("old", "conceptual: 0\nfeynman: 0\nassessed_at: null")]);
    course.assess("a", "0").unwrap();
    let report = progress(&course);
    assert_eq!((report.assessed, report.overall.started, report.overall.to_come), (1, 1, 1));
}
