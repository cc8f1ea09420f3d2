//! Exams: keeping them, the plan that serves them, and what they forecast.

use std::collections::HashMap;

use palee_core::base::calendar::Day;
use palee_core::base::problem::{Code, Result};
use palee_core::index::Scope;
use palee_core::schedule::{Model, Review};
use palee_core::session::enter_data_folder;
use palee_core::study::{
    ExamReport, ExamRequest, TodayRequest, follow_folder, list_exams, progress, remove_exam, review_sheet,
    set_exam, today,
};
use palee_core::topic::Grade;
use palee_core::validate::{Rule, check_vault};

use super::{course, titles};
use crate::support::{Course, Mishap, block_on, topic};

impl Course {
    fn set_exam(&self, name: &str, on: &str, folder: &str, minutes: impl ToString) -> Result<ExamReport> {
        let scope = Some(Scope { folders: vec![folder.into()], ..Scope::default() });
        let request = ExamRequest {
            name: name.into(),
            on: Some(on.into()),
            minutes: Some(minutes.to_string()),
            scope,
            ..Default::default()
        };
        Ok(block_on(set_exam(&self.workspace, &request))?.exam)
    }

    /// Gives the message.
    fn change_exam(&self, name: &str, request: ExamRequest) -> Result<String> {
        Ok(block_on(set_exam(&self.workspace, &ExamRequest { name: name.into(), ..request }))?.message)
    }

    /// Passes all that is planned on each of `days` days from 2027-01-01 on, and goes to the day after.
    fn follow_plan(&self, days: i64) {
        for day in 1..=days {
            self.go_to(&format!("2027-01-{day:02}"));
            while let Some(next) = self.today().next {
                self.review(next.id.as_str(), 4).unwrap();
            }
        }
        self.go_to(&format!("2027-01-{:02}", days + 1));
    }

    /// Each with its minutes.
    fn exams(&self) -> Vec<(String, u32)> {
        let list = block_on(list_exams(&self.workspace)).unwrap();
        assert_eq!(list.problems, []);
        list.exams.into_iter().map(|report| (report.exam.name, report.exam.minutes)).collect()
    }

    /// Notes of about six minutes, in `chains` chains of prerequisites.
    fn add_lessons(&self, folder: &str, lessons: usize, chains: usize) {
        for number in 0..lessons {
            let needs = number.checked_sub(chains).map(|needed| format!("depends_on: [T-{folder}{needed}]"));
            let text = topic(&format!("T-{folder}{number}"), &needs.unwrap_or_default())
                + &"Six plain words stand in here. ".repeat(150);
            self.write(&format!("{folder}/{number}.md"), text);
        }
    }
}

fn chain() -> Course {
    course(&[
        ("C/a", "depends_on: [T-outside]"),
        ("C/b", ""),
        ("C/c", "depends_on: [T-a]"),
        ("outside", "depends_on: [T-b]"),
    ])
}

#[test]
fn no_lock_or_limit_is_in_the_way_until_the_day_and_prerequisites_come_first() {
    let course = chain();
    course.workspace.use_settings(r#"{"newPerDay": 0}"#).unwrap();
    assert!(course.set_exam("Final", "2027-01-20", "C", 60).unwrap().on_track);
    let today = course.today();
    assert_eq!(
        (titles(&today.ready_to_learn), titles(&today.blocked)),
        (vec!["b", "a", "c"], vec!["outside"])
    );
    assert_eq!((today.next.unwrap().detail, today.exams[0].days_left), ("for Final".into(), 19));
    course.go_to("2027-01-20");
    assert_eq!((course.today().exams[0].verdict.as_str(), course.today().counts.blocked), ("Good luck!", 3));
    course.go_to("2027-01-21");
    assert!(course.today().exams.is_empty());
    assert_eq!(block_on(list_exams(&course.workspace)).unwrap().past.len(), 1);
}

#[test]
fn the_minutes_that_it_would_take_do_put_it_on_track() {
    let course = course(&[]);
    course.add_lessons("C", 40, 4);
    let hurried = course.set_exam("Final", "2027-01-08", "C", 10).unwrap();
    let needed = hurried.minutes_needed.unwrap();
    assert!(!hurried.on_track && hurried.unseen == 40 && hurried.expected_recall < 0.4, "{hurried:?}");
    assert!(!course.set_exam("Final", "2027-01-08", "C", needed - 5).unwrap().on_track);
    let enough = course.set_exam("final", "2027-01-08", "C", needed).unwrap();
    assert!(enough.on_track && enough.all_read_on.is_some() && enough.road.len() == 8, "{enough:?}");
    assert_eq!((course.exams().len(), course.files_in("PALEE/exams").len()), (1, 1));
}

#[test]
fn a_huge_exam_far_ahead_is_forecast_from_a_sample() {
    let course = course(&[]);
    course.add_lessons("C", 600, 6);
    let hurried = course.set_exam("Boards", "2027-12-01", "C", 5).unwrap();
    assert!(hurried.road.len() <= 32 && (12..=60).contains(&hurried.minutes_needed.unwrap()), "{hurried:?}");
}

#[test]
fn exams_share_the_day_by_what_each_needs() {
    let course = course(&[]);
    course.add_lessons("A", 30, 30);
    course.add_lessons("B", 30, 30);
    course.set_exam("Soon", "2027-01-11", "A", 25).unwrap();
    course.set_exam("Late", "2027-01-31", "B", 25).unwrap();
    let folders =
        || course.today().ready_to_learn.iter().map(|row| &row.path.as_str()[..1]).collect::<String>();
    assert_eq!(folders(), "ABAAABAA");
    for topic in ["T-A0", "T-B0", "T-A1"] {
        course.review(topic, 4).unwrap();
    }
    assert_eq!(folders().matches('B').count(), 1);
}

#[test]
fn an_exam_that_is_set_again_keeps_the_day_on_which_it_began() {
    let course = course(&[("a", "")]);
    let since = Day::parse("2026-12-20").ok();
    let request =
        ExamRequest { name: "Final".into(), on: Some("2027-01-09".into()), since, ..Default::default() };
    assert_eq!(Some(block_on(set_exam(&course.workspace, &request)).unwrap().exam.exam.since), since);
}

/// A learner who forgets faster than FSRS expects does what is next until the minutes are spent.
/// Gives their mean recall on the day, and the forecasts on the first morning and on the last.
fn live_through(lessons: usize, days: i64, missed: &[i64], settings: &str) -> [f64; 3] {
    let mut weights = Model::default().weights().to_vec();
    weights[..4].iter_mut().for_each(|weight| *weight /= 2.0);
    weights[20] = 0.3;
    let (truth, course, first) =
        (Model::new(&weights).unwrap(), course(&[]), Day::parse("2027-01-01").unwrap());
    course.workspace.use_settings(settings).unwrap();
    course.add_lessons("C", lessons, 3);
    let promised = course.set_exam("Final", &first.plus(days).to_string(), "C", 40).unwrap().expected_recall;
    let (mut memories, mut random) = (HashMap::new(), fastrand::Rng::with_seed(1));
    let request = TodayRequest { counts_only: true, ..TodayRequest::default() };
    for day in (0..days).filter(|day| !missed.contains(day)).map(|day| first.plus(day)) {
        let mut spent = 0;
        course.set_clock(&format!("{day}T09:00Z"), 0);
        while let Some(next) = block_on(today(&course.workspace, &request)).unwrap().next {
            let number: usize = next.id.as_str()[3..].parse().unwrap();
            assert!(
                number < 3 || memories.contains_key(&(number - 3)),
                "{number} came before its prerequisite"
            );
            let memory = memories.get(&number).copied();
            spent += if memory.is_some() { 2 } else { 6 };
            assert!(spent <= 46, "the day goes on past its minutes");
            let passes = memory.is_none_or(|memory| random.f64() < truth.recall(memory, day));
            let grade = Grade::new(if !passes {
                1
            } else if number % 7 == 3 {
                3
            } else {
                4
            })
            .unwrap();
            memories.insert(number, truth.after(memory, Review { grade, day }));
            course.set_clock(&format!("{day}T09:{spent:02}Z"), 0);
            course.review(next.id.as_str(), grade.number()).unwrap();
        }
    }
    course.go_to(&first.plus(days).to_string());
    let report = course.today().exams.remove(0);
    assert_eq!((memories.len(), report.unseen), (lessons, 0));
    let recall =
        memories.values().map(|memory| truth.recall(*memory, first.plus(days))).sum::<f64>() / lessons as f64;
    [recall, promised, report.expected_recall]
}

#[test]
fn a_learner_who_follows_the_plan_is_ready_on_the_day_though_they_miss_some() {
    let lives = [
        (30, 12, &[4, 5][..], "{}"),
        (20, 8, &[0], r#"{"scheduler": "fsrs"}"#),
        (8, 30, &[20, 21, 22], "{}"),
    ];
    for (lessons, days, missed, settings) in lives {
        let [recall, promised, last] = live_through(lessons, days, missed, settings);
        let are_near = (promised - recall).abs() < 0.06 && (last - recall).abs() < 0.06;
        assert!(recall >= 0.94 && are_near, "{lessons} lessons: {recall}, forecast {promised} and {last}");
    }
}

#[test]
fn a_bad_day_scope_or_number_names_its_cause_and_writes_nothing() {
    let course = chain();
    let before = course.disk().files.clone();
    let bad = [
        ("Final", "2026-12-31", "C", "60", Code::BadDay),
        ("Final", "01/02/2027", "C", "60", Code::BadDay),
        ("Final", "2027-02-30", "C", "60", Code::BadDay),
        ("Final", "2207-02-01", "C", "60", Code::BadDay),
        ("Final", "2027-02-01", "D", "60", Code::NoTopics),
        ("Final", "2027-02-01", "", "60", Code::BadRequest),
        ("Final", "2027-02-01", "C", "0", Code::BadMinutes),
        (" \n", "2027-02-01", "C", "60", Code::BadRequest),
    ];
    for (name, on, folder, minutes, code) in bad {
        assert_eq!(course.set_exam(name, on, folder, minutes).unwrap_err().code, code, "{on} {folder}");
    }
    assert_eq!(block_on(remove_exam(&course.workspace, "Final")).unwrap_err().code, Code::NoSuchExam);
    assert!(course.disk().files == before);
}

#[test]
fn an_exam_is_a_record_on_every_device_and_its_name_stays_text() {
    let course = chain();
    let name = "2027: \"Finals\" #1 ../[x]";
    course.set_exam(name, "2027-02-01", "C", 20).unwrap();
    let file = course.files_in("PALEE/exams").remove(0);
    course.write(&file, format!("\u{feff}{}", course.text(&file).replace('\n', "\r\n")));
    let (phone, text) = (course.on_device("phone"), course.text(&file));
    phone.adopt_all().ok();
    assert_eq!((phone.exams(), phone.text(&file)), (vec![(name.to_owned(), 20)], text));

    let moved = block_on(enter_data_folder(&course.workspace, "Study")).unwrap();
    course.workspace.use_settings(&format!(r#"{{"dataFolder": "{moved}"}}"#)).unwrap();
    block_on(course.sessions.leave_data_folder(&course.workspace, ".palee")).unwrap();
    assert_eq!(
        (course.files_in("Study/exams").len(), course.files_in("PALEE").len(), phone.exams().len()),
        (1, 0, 1)
    );
    block_on(remove_exam(&phone.workspace, name)).unwrap();
    assert_eq!(course.exams(), []);
}

#[test]
fn it_follows_its_folder_and_says_when_that_is_gone_or_its_file_is_damaged() {
    let course = course(&[("C/a", ""), ("b", "")]);
    course.set_exam("Final", "2027-02-01", "C", 20).unwrap();
    course.rename("C/a.md", "D/a.md");
    assert_eq!(course.today().exams[0].problem.as_ref().unwrap().code, Code::NoTopics);
    block_on(follow_folder(&course.workspace, "C", "D")).unwrap();
    assert_eq!(course.today().exams[0].topics, 1);
    let file = course.files_in("PALEE/exams").remove(0);
    course.write(&file, course.text(&file).replace("2027-02-01", "soon"));
    let today = course.today();
    assert_eq!((today.problems[0].line, today.summary.as_str()), (Some(4), "2 new topics"));
}

#[test]
fn what_the_learner_writes_in_its_file_is_kept() {
    let course = chain();
    course.set_exam("Final", "2027-02-01", "C", 20).unwrap();
    let file = || course.files_in("PALEE/exams").remove(0);
    course.write(&file(), course.text(&file()) + "Room 12\n");
    course.set_exam("Final", "2027-02-02", "C", 20).unwrap();
    assert!(block_on(remove_exam(&course.workspace, "Final")).is_err());
    assert!(course.text(&file()).ends_with("\nRoom 12\n"));
}

#[test]
fn a_change_that_is_cut_off_at_any_step_or_byte_leaves_the_old_exam_or_the_new() {
    let start = chain();
    start.set_exam("Final", "2027-02-01", "C", 20).unwrap();
    let rehearsal = start.copy();
    let first = rehearsal.disk().steps;
    rehearsal.set_exam("Final", "2027-02-01", "C", 45).unwrap();
    let steps = rehearsal.disk().steps - first;
    let mishaps = [Mishap::Error, Mishap::Crash, Mishap::CutOff, Mishap::ShortWrite, Mishap::FullDisk];
    for (step, mishap) in (1..=steps).flat_map(|step| mishaps.map(|mishap| (step, mishap))) {
        let course = start.copy();
        course.fail_at(step, mishap);
        let result = course.set_exam("Final", "2027-02-01", "C", 45);
        let exams = course.restarted().exams();
        let is_whole = matches!((&exams[..], result), ([(_, 45)], _) | ([(_, 20)], Err(_)));
        assert!(is_whole, "{mishap:?} at step {step}: {exams:?}");
    }
    let text = rehearsal.text(&rehearsal.files_in("PALEE/exams")[0]);
    for cut in 0..text.len() {
        let course = start.copy();
        course.write("PALEE/exams/exam-00000000.md", &text[..cut]);
        assert!(matches!(course.exams()[..], [(_, 20 | 45)]), "{cut}");
        block_on(remove_exam(&course.workspace, "Final")).unwrap();
        assert_eq!(course.files_in("PALEE/exams"), [""; 0], "{cut}");
    }
}

#[test]
fn study_of_a_shared_topic_counts_for_every_exam_that_holds_it() {
    let course = course(&[]);
    course.add_lessons("C", 20, 20);
    let alone = course.set_exam("One", "2027-01-11", "C", 24).unwrap();
    course.set_exam("One", "2027-01-11", "C", 12).unwrap();
    course.set_exam("Two", "2027-01-11", "C", 12).unwrap();
    for report in course.today().exams {
        assert!(
            report.on_track && (report.expected_recall - alone.expected_recall).abs() < 0.001,
            "{report:?}"
        );
    }
    course.add_lessons("D", 10, 10);
    course.set_exam("Two", "2027-01-21", "/", 12).unwrap();
    assert!(course.today().exams.iter().all(|report| report.on_track), "{:?}", course.today().exams);
}

#[test]
fn the_minutes_asked_for_are_true_for_the_pool_and_a_setback_is_told() {
    let course = course(&[]);
    course.add_lessons("A", 12, 12);
    course.add_lessons("B", 12, 12);
    assert!(course.set_exam("Soon", "2027-01-08", "A", 20).unwrap().on_track);
    let scope = Some(Scope { folders: vec!["B".into()], ..Scope::default() });
    let request =
        ExamRequest { on: Some("2027-01-09".into()), minutes: Some("1".into()), scope, ..Default::default() };
    assert!(course.change_exam("Late", request).unwrap().contains("That puts Soon off track"));
    let late = course.today().exams.remove(1);
    assert!(late.verdict.ends_with("That is enough for Soon too."), "{:?}", course.today().exams);
    let needed = late.minutes_needed.unwrap();
    let fewer = needed - if needed > 10 { 5 } else { 1 };
    assert!(!course.set_exam("Late", "2027-01-09", "B", fewer).unwrap().on_track);
    let promised = course.set_exam("Late", "2027-01-09", "B", needed).unwrap().expected_recall;
    course.follow_plan(8);
    let late = course.today().exams.remove(0);
    assert!(late.unseen == 0 && (late.expected_recall - promised).abs() < 0.03, "{promised} {late:?}");
}

#[test]
fn topics_longer_than_the_day_are_forecast_as_they_are_planned() {
    let course = course(&[]);
    for name in ["a", "b", "c"] {
        course.write(&format!("C/{name}.md"), topic(&format!("T-{name}"), "") + &"word ".repeat(10_000));
    }
    let promised = course.set_exam("Final", "2027-01-06", "C", 10).unwrap();
    assert_eq!(promised.verdict, "On track, but long topics make some days take up to 45 min.");
    course.follow_plan(5);
    assert!((course.today().exams[0].expected_recall - promised.expected_recall).abs() < 0.02);
}

#[test]
fn a_review_ahead_of_its_day_counts_toward_the_exam_in_every_view() {
    let early = "repetition: 2\ninterval_days: 30\nlast_reviewed_at: 2026-12-12\ndue_at: 2027-01-11";
    let course = course(&[("C/a", early), ("C/b", early), ("due", "repetition: 1"), ("other", early)]);
    course.set_exam("Final", "2027-01-04", "C", 30).unwrap();
    let bar = || block_on(progress(&course.workspace, &Scope::default())).unwrap().load[0].reviews;
    assert_eq!((course.today().counts.reviews_due, bar()), (3, 3));
    assert!(block_on(review_sheet(&course.workspace, "T-a", false)).unwrap().counts_toward.is_some());
    let receipt = course.restarted().review("C/a.md", 4).unwrap();
    assert_eq!(receipt.receipt.message, "a: good. It counts toward Final.");
    assert_eq!((course.today().counts.reviews_due, bar()), (2, 2));
    assert_eq!(course.review("other", 4).unwrap().counts_toward, None);
}

#[test]
fn minutes_too_few_for_an_exams_reading_go_to_its_due_reviews() {
    let due = "repetition: 1\nlast_reviewed_at: 2026-12-20\ndue_at: 2026-12-21";
    let course = course(&[("C/due", due), ("other", due)]);
    course.add_lessons("C", 10, 10);
    course.set_exam("Final", "2027-01-03", "C", 6).unwrap();
    assert_eq!(titles(&course.today().reviews_due), ["other"]);
    let request = TodayRequest { minutes: Some("3".into()), ..TodayRequest::default() };
    assert_eq!(titles(&block_on(today(&course.workspace, &request)).unwrap().reviews_due), ["due", "other"]);
}

#[test]
fn what_waits_adds_up() {
    let course = course(&[]);
    course.add_lessons("C", 10, 10);
    course.set_exam("Final", "2027-01-08", "C", 30).unwrap();
    let request = TodayRequest { minutes: Some("7".into()), ..TodayRequest::default() };
    let today = block_on(today(&course.workspace, &request)).unwrap();
    let waits = today.waits.unwrap();
    assert!(
        waits.starts_with("4 new topics wait") && waits.ends_with("Another 5 are beyond today's plan."),
        "{waits}"
    );
    assert_eq!(today.counts.more_ready, 9);
}

#[test]
fn the_check_names_an_exam_without_its_folder_or_its_day_and_both_can_be_removed() {
    let course = course(&[("C/a", "")]);
    course.set_exam("My final", "2027-02-01", "C", 20).unwrap();
    let found = || {
        let findings = block_on(check_vault(&course.workspace, false)).unwrap().findings;
        findings.into_iter().filter(|it| it.rule == Rule::Exam).map(|it| it.problem).collect::<Vec<_>>()
    };
    assert_eq!(found(), []);
    course.rename("C/a.md", "D/a.md");
    let hint = course.today().exams.remove(0).problem.unwrap().hint.unwrap();
    assert!(hint.ends_with("palee exam set 'My final' --folder FOLDER"), "{hint}");
    assert_eq!(found()[0].hint, Some(hint));
    let removed = block_on(remove_exam(&course.workspace, "my final")).unwrap();
    assert!(
        removed.ends_with("palee exam set 'My final' --on 2027-02-01 --minutes 20 --folder C"),
        "{removed}"
    );

    course.set_exam("Final", "2027-02-01", "D", 20).unwrap();
    let file = course.files_in("PALEE/exams").remove(0);
    let damaged = course.text(&file).replace("2027-02-01", "soon");
    course.write(&file, format!("{damaged}Room 12\n"));
    assert_eq!(found()[0].line, Some(4));
    assert_eq!(block_on(remove_exam(&course.workspace, "Final")).unwrap_err().code, Code::RecordDiffers);
    course.write(&file, damaged);
    block_on(remove_exam(&course.workspace, "Final")).unwrap();
    assert_eq!(course.files_in("PALEE/exams"), [""; 0]);
}

#[test]
fn a_change_of_scope_is_told() {
    let course = course(&[("C/a", ""), ("b", "tags: [x]")]);
    assert_eq!(course.set_exam("Final", "2027-02-01", "C", 20).unwrap().covers, "the folder C");
    let change = |folders: Vec<String>| {
        let scope = Some(Scope { folders, tags: vec!["x".into()], ..Scope::default() });
        course.change_exam("Final", ExamRequest { scope, ..ExamRequest::default() })
    };
    assert!(change(vec!["C".into()]).unwrap_err().hint.unwrap().contains("must match every part"));
    assert!(change(Vec::new()).unwrap().ends_with("It is now on the tag x, in place of the folder C."));
}

#[test]
fn of_an_exam_that_two_devices_set_the_later_holds_and_the_check_says_so() {
    for name in ["exam-00000000.md", "exam-ffffffff.md"] {
        let (laptop, phone) = (chain(), chain());
        laptop.set_exam("Final", "2027-02-01", "C", 20).unwrap();
        phone.go_to("2027-01-03");
        phone.set_exam("Final", "2027-02-20", "C", 60).unwrap();
        laptop.go_to("2027-01-04");
        laptop.write(&format!("PALEE/exams/{name}"), phone.text(&phone.files_in("PALEE/exams")[0]));
        assert_eq!(laptop.exams(), [("Final".into(), 60)]);
        let findings = || {
            let findings = block_on(check_vault(&laptop.workspace, false)).unwrap().findings;
            Vec::from_iter(
                findings.into_iter().filter(|it| it.rule == Rule::Exam).map(|it| it.problem.message),
            )
        };
        assert_eq!(
            findings(),
            [
                "The exam Final was set on two devices. 2027-02-20 with 1 h a day holds, and not 2027-02-01 with 20 min a day."
            ]
        );
        laptop.change_exam("Final", ExamRequest::default()).unwrap();
        assert_eq!((findings(), laptop.files_in("PALEE/exams").len()), (vec![], 1));
    }
}

#[test]
fn an_exam_that_is_on_track_by_anothers_minutes_says_so() {
    let course = course(&[]);
    course.add_lessons("Chem", 6, 6);
    course.add_lessons("Bio", 2, 2);
    course.set_exam("Bio", "2027-03-01", "Bio", 60).unwrap();
    let verdict = course.set_exam("Chem", "2027-01-02", "Chem", 10).unwrap().verdict;
    assert_eq!(verdict, "On track, at the 1 h 10 min a day that your 2 exams share.");
}
