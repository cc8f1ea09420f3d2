//! Grades, what a review shows, and pausing.

use palee_core::base::problem::ProblemKind;
use palee_core::study::{
    ReviewRequest, StatusChange, mark_known, postpone, review, review_sheet, set_status,
};

use super::{REVIEWED, course, titles};
use crate::support::{Course, block_on, topic};

/// The interval and the ease after each grade, every one given on its due day.
fn schedule_after(grades: &[u8]) -> (String, Course) {
    let course = course(&[("a", "")]);
    let mut steps = Vec::new();
    for grade in grades {
        let receipt = course.review("T-a", grade).unwrap();
        steps.push(format!("{}/{}", receipt.interval_days, course.property("a.md", "ease_factor").unwrap()));
        course.go_to(&receipt.due_at.unwrap().to_string());
    }
    (steps.join(" "), course)
}

#[test]
fn sm2_gives_its_check_values() {
    assert_eq!(schedule_after(&[5, 5, 5, 5]).0, "1/2.6 6/2.7 16/2.8 45/2.9");
    let (steps, course) = schedule_after(&[4, 4, 3, 1, 4]);
    assert_eq!(steps, "1/2.5 6/2.5 15/2.36 1/1.82 1/1.82");
    assert_eq!(course.property("a.md", "lapses").unwrap(), "1");
    let (steps, course) = schedule_after(&[0, 0, 2]);
    assert_eq!(steps, "1/1.7 1/1.3 1/1.3");
    assert_eq!(course.property("a.md", "lapses").unwrap(), "0");
}

#[test]
fn an_absurd_schedule_stays_within_the_calendar() {
    let course =
        course(&[("a", "repetition: 9\ninterval_days: 4000000000\nease_factor: 900\ndue_at: 2027-01-01")]);
    assert_eq!(course.review("T-a", 5).unwrap().due_at.unwrap().to_string(), "2126-12-08");
}

#[test]
fn an_early_pass_is_logged_and_changes_no_note_but_a_failure_counts() {
    let course = course(&[("a", REVIEWED)]);
    let before = course.notes();
    let receipt = course.review("T-a", 5).unwrap();
    assert_eq!((receipt.counted, course.notes(), course.logs().len()), (false, before, 1));
    assert_eq!(course.review("T-a", 2).unwrap().due_at.unwrap().to_string(), "2027-01-02");
}

#[test]
fn a_review_touches_only_the_schedule_and_undo_restores_every_byte() {
    let text =
        "\u{feff}---\r\npalee_id: T-a # mine\r\nDue_At: '1 Jan 2027'\r\nrepetition: \"1\"\r\n---\r\nBody\r\n";
    let course = Course::new(&[("a.md", text)]);
    course.review("a", 4).unwrap();
    let after = course.text("a.md");
    assert!(after.starts_with("\u{feff}---\r\npalee_id: T-a # mine\r\nDue_At: 2027-01-07\r\n"), "{after}");
    course.undo().unwrap();
    assert_eq!(course.text("a.md"), text);
}

#[test]
fn a_bad_grade_writes_nothing() {
    let course = course(&[("a", "")]);
    for grade in ["6", "-1", "4.5", "", "good", "256"] {
        assert_eq!(course.review("T-a", grade).unwrap_err().kind, ProblemKind::Usage, "{grade}");
    }
    assert_eq!(course.disk().files.len(), 1);
}

#[test]
fn the_learners_own_value_is_replaced_only_when_agreed() {
    let course = course(&[("a", "due_at: before the exam\nease_factor: 0")]);
    let problem = course.review("T-a", 4).unwrap_err();
    assert_eq!(problem.message, "This would replace your own \"due_at: before the exam\".");
    let request = ReviewRequest { topic: "T-a".into(), grade: "4".into(), force: false, replace: true };
    block_on(review(&course.workspace, &request)).unwrap();
    assert_eq!(course.property("a.md", "ease_factor").unwrap(), "2.5");
}

#[test]
fn notes_that_must_not_be_written_are_named() {
    let course = course(&[("a", "")]);
    course.write("b.md", "---\npalee_id: T-b\npalee_schema: 2\n---\n");
    course.write("plain.md", "Text");
    course.disk().read_only.insert("a.md".into());
    for (name, cause) in
        [("T-a", "read-only"), ("T-b", "newer"), ("plain", "not a topic"), ("zz", "no topic")]
    {
        assert!(course.review(name, 4).unwrap_err().message.contains(cause), "{name}");
    }
}

#[test]
fn a_topic_is_found_by_id_path_or_title() {
    let course = course(&[("x/git", "title: Git"), ("x/git-2", "title: Git branches\npalee_aliases: [R-2]")]);
    let found =
        |name| block_on(review_sheet(&course.workspace, name, false)).map(|sheet| sheet.topic.id.to_string());
    for (name, id) in [("T-git", "T-git"), ("t-GIT", "T-git"), ("git", "T-git"), ("X/GIT-2", "T-git-2")] {
        assert_eq!(found(name).unwrap(), id, "{name}");
    }
    assert_eq!((found("R-2").unwrap(), found("BRANCH").unwrap()), ("T-git-2".into(), "T-git-2".into()));
    assert!(found("gi").unwrap_err().message.contains("Git branches (T-git-2, x/git-2.md)"));
    course.write("copy.md", topic("T-git", ""));
    assert!(found("T-git").unwrap_err().message.contains("copy.md"));
}

#[test]
fn a_card_has_cues_and_the_interval_of_each_grade() {
    let course = course(&[]);
    let body =
        "# Cells\n\n## Parts\n### **Nucleus**\n```\n# code\n```\n%%\n## Hidden\n%%\n## Division\nText\n";
    course.write("a.md", topic("T-a", "repetition: 2\ninterval_days: 6\ndue_at: 2027-01-01") + body);
    course.write("b.md", topic("T-b", "") + "# B\r\n\r\n(Add your notes here)");
    let sheet = block_on(review_sheet(&course.workspace, "T-a", false)).unwrap();
    let cues: Vec<_> = sheet.cues.iter().map(|cue| (cue.depth, &*cue.text)).collect();
    assert_eq!(cues, [(0, "Parts"), (1, "Nucleus"), (0, "Division")]);
    let intervals: Vec<_> = sheet.grades.iter().map(|grade| &*grade.interval).collect();
    assert_eq!(intervals, ["1 day", "1 day", "1 day", "15 days", "15 days", "15 days"]);
    assert!(sheet.body.starts_with("## Parts") && !sheet.is_stub && !sheet.is_new);
    let stub = block_on(review_sheet(&course.workspace, "T-b", false)).unwrap();
    assert!(stub.is_stub && stub.is_new);
}

#[test]
fn pausing_leaves_a_status_of_the_learners_alone() {
    let course = course(&[("mine", "status: draft"), ("plain", "")]);
    let set = |paused| {
        ["mine", "plain"].map(|name| {
            block_on(set_status(
                &course.workspace,
                &[name.into()],
                if paused { StatusChange::Pause } else { StatusChange::Resume },
            ))
            .unwrap()
        })
    };
    set(true);
    assert_eq!(course.text("mine.md"), topic("T-mine", "status: draft\npalee_status: paused"));
    assert_eq!(course.text("plain.md"), topic("T-plain", "status: paused"));
    assert_eq!(titles(&course.today().paused), ["mine", "plain"]);
    assert!(set(true).iter().all(|receipt| receipt.operation.is_none()));
    set(false);
    assert_eq!(course.text("mine.md"), topic("T-mine", "status: draft"));
    assert_eq!(titles(&course.today().ready_to_learn), ["mine", "plain"]);
}

#[test]
fn a_review_fills_in_the_mastery_of_scores_that_were_typed_by_hand() {
    let scores = "conceptual: 1\npractical: '1'\ndebug: see lab 3\nfeynman: 1";
    for (stored, after) in [
        ("", "0.8"),
        ("topic_mastery:", "0.8"),
        ("topic_mastery: 0", "0.8"),
        ("topic_mastery: 0.3", "0.3"),
        ("topic_mastery: 0.95", "0.95"),
        ("topic_mastery: high", "high"),
    ] {
        let course = course(&[("a", &format!("{scores}\n{stored}"))]);
        let receipt = course.review("T-a", 4).unwrap();
        assert_eq!(course.property("a.md", "topic_mastery").unwrap(), after, "{stored}");
        assert_eq!(receipt.offer_assessment, after == "0.3", "{stored}");
    }
    let course = course(&[("a", "conceptual: 0\npractical: 12")]);
    course.review("T-a", 5).unwrap();
    assert_eq!(course.property("a.md", "topic_mastery"), None);
}

#[test]
fn a_number_that_palee_would_never_write_is_the_learners_own() {
    for own in ["last_quality: 8", "repetition: 1.5", "lapses: -1", "interval_days: 0.5"] {
        assert!(course(&[("a", own)]).review("T-a", 4).unwrap_err().message.contains(own), "{own}");
    }
    let own = "topic_mastery: 80";
    assert!(course(&[("a", own)]).assess("T-a", "0.5").unwrap_err().message.contains(own));
}

#[test]
fn a_note_behind_a_link_is_refused_alike_by_every_change() {
    let course = course(&[("Linked/a", REVIEWED)]);
    course.disk().outside.insert("Linked".into());
    let problems = [
        course.review("T-a", 1).unwrap_err(),
        course.assess("T-a", "1").unwrap_err(),
        block_on(set_status(&course.workspace, &["T-a".into()], StatusChange::Pause)).unwrap_err(),
        block_on(mark_known(&course.workspace, &["T-a".into()])).unwrap_err(),
    ];
    for problem in problems {
        assert!(problem.message.contains("behind a link"), "{}", problem.message);
    }
    assert_eq!(course.disk().files.len(), 1);
}

#[test]
fn a_review_whose_due_day_was_lost_says_so() {
    let course = course(&[("a", "last_reviewed_at: 2026-12-01\ndue_at: next friday")]);
    assert_eq!(course.today().reviews_due[0].detail, "no due day");
}

#[test]
fn a_topic_is_found_by_a_link_to_its_note() {
    let course = course(&[("x/git", "title: Versions"), ("x/sets", ""), ("y/z/git-2", "title: Git")]);
    course.write("git/plain.md", "Text");
    course.write("y/sets.md", topic("T-other", ""));
    let found =
        |name| block_on(review_sheet(&course.workspace, name, false)).map(|sheet| sheet.topic.id.to_string());
    for link in ["[[git]]", " [[GIT.md]] ", "[[x/git|Git]]", "[[git#Tags|a]]", "![[git#^a]]", r"[[git\|a]]"] {
        assert_eq!(found(link).unwrap(), "T-git", "{link}");
    }
    for (link, id) in [("[[z/git-2]]", "T-git-2"), ("[[y/sets]]", "T-other"), ("[[versions]]", "T-git")] {
        assert_eq!(found(link).unwrap(), id, "{link}");
    }
    for (link, cause) in [
        ("[[sets]]", "fits 2 topics"),
        ("[[plain]]", "not a topic"),
        ("[[vers]]", "no topic"),
        ("[[#Tags]]", "no topic"),
    ] {
        assert!(found(link).unwrap_err().message.contains(cause), "{link}");
    }
    assert_eq!(
        block_on(mark_known(&course.workspace, &["[[git]]".into(), "[[x/sets]]".into()]))
            .unwrap()
            .receipt
            .notes,
        2
    );
}

#[test]
fn postponing_counts_a_week_from_the_due_day_or_from_today() {
    let course = course(&[("ahead", REVIEWED), ("late", "repetition: 1\ndue_at: 2026-11-01"), ("new", "")]);
    let postponed = |name| {
        pollster::block_on(postpone(&course.workspace, name))
            .map(|_| course.property(name, "due_at").unwrap())
    };
    assert_eq!(postponed("ahead.md").unwrap(), "2027-01-12");
    assert_eq!(postponed("late.md").unwrap(), "2027-01-08");
    assert!(postponed("new.md").unwrap_err().message.contains("no review to postpone"));
}

#[test]
fn a_grade_says_which_of_two_namesakes_it_went_to() {
    let course = course(&[("Maths/a", "title: Tree"), ("Botany/b", "title: Tree")]);
    assert_eq!(
        course.review("T-b", 4).unwrap().receipt.message,
        "Tree (Botany): good. Next review tomorrow."
    );
    assert_eq!(course.assess("T-a", "0.5").unwrap().receipt.message, "Tree (Maths) is at 0.50 of 0.70.");
}

#[test]
fn a_grade_says_that_it_wrote_a_mastery_also_for_a_paused_topic() {
    let course = course(&[("a", "status: paused\nconceptual: 1\nfeynman: 1")]);
    let message = course.review("T-a", 4).unwrap().receipt.message;
    assert!(message.ends_with("until you resume it. Its scores give a mastery of 0.60."), "{message}");
}

#[test]
fn a_topic_that_is_set_aside_is_promised_no_review() {
    for (status, word) in [("paused", "paused"), ("archived", "skipped")] {
        let message =
            course(&[("a", &format!("status: {status}"))]).review("T-a", 4).unwrap().receipt.message;
        assert_eq!(message, format!("a: good. It is {word}, so its reviews wait until you resume it."));
    }
}
