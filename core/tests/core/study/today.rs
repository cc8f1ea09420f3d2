//! What is due, ready, in progress and locked.

use palee_core::base::problem::Problem;
use palee_core::index::{Scope, ScopeEdit};
use palee_core::study::{BlockView, StudyBlock, TodayRequest};
use palee_core::topic::TopicId;

use super::{REVIEWED, course, titles};
use crate::support::{block_on, strings, topic};

#[test]
fn the_longest_overdue_comes_first_and_a_started_topic_stays_due_when_locked() {
    let today = course(&[
        ("a", "repetition: 1\ndue_at: 2027-01-01"),
        ("b", "repetition: 1\ndue_at: 20 Dec 2026\ndepends_on: [T-new]"),
        ("deadline", "due_at: 2026-12-01\ndepends_on: [T-new]"),
        ("later", REVIEWED),
        ("lost", "last_reviewed_at: 2026-12-25"),
        ("new", ""),
    ])
    .today();
    assert_eq!(titles(&today.reviews_due), ["b", "lost", "a"]);
    assert_eq!(today.reviews_due[0].detail, "12 days overdue");
    assert_eq!(titles(&today.blocked), ["deadline"]);
    assert_eq!(today.summary, "3 reviews and 1 new topic");
}

#[test]
fn new_topics_follow_the_roadmap_then_difficulty_then_their_paths() {
    let course = course(&[
        ("day10", ""),
        ("day2", ""),
        ("easy", "difficulty: beginner"),
        ("x", "palee_tracks: [A, B]\npalee_order: [2, 3]\ndifficulty: beginner"),
        ("y", "palee_tracks: [A, B]\npalee_order: [1, 4]\ndifficulty: advanced"),
    ]);
    assert_eq!(titles(&course.today().ready_to_learn), ["y", "x", "easy", "day2", "day10"]);
    let track = Scope { tracks: vec!["b".into()], ..Scope::default() };
    assert_eq!(titles(&course.today_in(track).unwrap().ready_to_learn), ["x", "y"]);
}

#[test]
fn the_limit_on_new_topics_counts_those_learned_today() {
    let course = course(&[("a", ""), ("b", ""), ("c", ""), ("d", "")]);
    course.workspace.use_settings(r#"{"newPerDay": 2}"#).unwrap();
    course.review("T-a", 1).unwrap();
    course.review("T-a", 2).unwrap();
    let today = course.today();
    assert_eq!((titles(&today.ready_to_learn), today.counts.more_ready), (vec!["b"], 2));

    course.go_to("2027-01-02");
    course.review("T-a", 4).unwrap();
    assert_eq!(titles(&course.today().ready_to_learn), ["b", "c"]);
    let all = block_on(palee_core::study::today(
        &course.workspace,
        &TodayRequest { all: true, ..Default::default() },
    ))
    .unwrap();
    assert_eq!(titles(&all.ready_to_learn), ["b", "c", "d"]);
}

#[test]
fn the_limits_hold_on_a_device_that_has_the_notes_but_not_the_log() {
    let due = "repetition: 2\ndue_at: 2027-01-01";
    let course = course(&[("a", ""), ("b", ""), ("c", ""), ("x", due), ("y", due), ("z", due)]);
    course.workspace.use_settings(r#"{"newPerDay": "2", "reviewsPerDay": 2}"#).unwrap();
    course.review("T-a", 3).unwrap();
    course.review("T-x", 5).unwrap();
    course.disk().files.retain(|path, _| !path.starts_with("PALEE/log"));
    let today = course.today();
    assert_eq!((titles(&today.reviews_due), titles(&today.ready_to_learn)), (vec!["y"], vec!["b"]));
}

#[test]
fn those_in_progress_that_hold_back_the_most_come_first() {
    let today = course(&[
        ("alone", REVIEWED),
        ("broad", REVIEWED),
        ("b1", "depends_on: [T-broad]"),
        ("b2", "depends_on: [T-broad]"),
        ("deep", &format!("{REVIEWED}\ntopic_mastery: 0.4")),
        ("d1", "depends_on: [T-deep]"),
        ("d2", "depends_on: [T-d1]"),
        ("d3", "depends_on: [T-d1, T-d2]"),
    ])
    .today();
    assert_eq!(titles(&today.in_progress), ["deep", "broad", "alone"]);
    assert_eq!(today.in_progress[0].detail, "0.40 of 0.70 · holds back 3");
    assert!(today.outlook.unwrap().ends_with("To go on, assess broad: it holds back b1 and b2."));
}

#[test]
fn a_locked_topic_says_why_and_leads_to_what_can_be_studied() {
    let today = course(&[
        ("Recursion", "topic_mastery: 0.6999"),
        ("far", "depends_on: [T-near]"),
        ("guessed", "depends_on: [T-near, T-gone]\ndepends_on_source: toc"),
        ("loop", "depends_on: [T-loop]"),
        ("near", "depends_on: ['[[Recursion]]']"),
        ("orphan", "depends_on: [T-gone]"),
        ("resting", "status: paused"),
        ("waiting", "depends_on: [T-resting]"),
    ])
    .today();
    let said: Vec<_> = today
        .blocked
        .iter()
        .map(|row| (&*row.title, &*row.detail, row.start_with.as_ref().map(|first| &*first.title)))
        .collect();
    assert_eq!(
        said,
        [
            ("near", "needs Recursion, 0.69 of 0.70", Some("Recursion")),
            ("far", "needs near, 0.00 of 0.70", Some("Recursion")),
            ("orphan", "needs T-gone, which is no topic", None),
            ("loop", "needs itself", None),
            ("waiting", "needs resting, which is paused", None),
        ]
    );
    assert_eq!(titles(&today.ready_to_learn), ["guessed", "Recursion"]);
}

#[test]
fn a_scope_narrows_in_any_letter_case_and_a_slip_is_named() {
    let course = course(&[
        ("Maths/a", "tags: [exam/june]\npalee_tracks: [Algebra]"),
        ("Maths/b", ""),
        ("Maths 2/c", "tags: [exam]\nrepetition: 1\ndue_at: 2027-01-01"),
    ]);
    let folder = course.today_in(Scope { folders: vec!["maths/".into()], ..Scope::default() }).unwrap();
    assert_eq!((titles(&folder.ready_to_learn), folder.counts.due_elsewhere), (vec!["a", "b"], 1));
    let tag = course.today_in(Scope { tags: vec!["#Exam".into()], ..Scope::default() }).unwrap();
    assert_eq!(tag.summary, "1 review and 1 new topic");
    let slip = course.today_in(Scope { tracks: vec!["Algebr".into()], ..Scope::default() }).unwrap_err();
    assert_eq!(slip.hint.unwrap(), "Did you mean \"Algebra\"?");
}

#[test]
fn a_goal_holds_what_stands_before_it_until_it_is_mastered() {
    let course = course(&[
        ("aside", ""),
        ("base", ""),
        ("goal", "depends_on: [T-known, T-step]"),
        ("known", "topic_mastery: 0.8\ndue_at: 2027-06-01\ndepends_on: [T-aside]"),
        ("step", "depends_on: [T-base]"),
    ]);
    let toward =
        || course.today_in(Scope { goal: Some(TopicId::new("T-goal")), ..Scope::default() }).unwrap();
    let today = toward();
    assert_eq!((titles(&today.ready_to_learn), titles(&today.blocked)), (vec!["base"], vec!["step", "goal"]));
    assert_eq!(today.goal.unwrap().message, "3 topics to go");
    course.assess("T-goal", "1").unwrap();
    assert!(toward().goal.unwrap().is_reached);
}

#[test]
fn a_topic_that_became_unreadable_is_counted() {
    let course = course(&[("a", ""), ("b", "")]);
    course.write("b.md", topic("T-b", "title: [unclosed"));
    assert_eq!(course.today().warning.unwrap(), "1 topic can no longer be read.");
    assert_eq!(course.review("T-b", 4).unwrap_err().path.unwrap().as_str(), "b.md");
}

#[test]
fn among_ten_thousand_topics_a_warm_index_reads_only_what_changed() {
    let first = course(&[("0", "")]);
    for number in 1..10_000 {
        first.write(
            &format!("{number}.md"),
            topic(&format!("T-{number}"), &format!("depends_on: [T-{}]", number - 1)),
        );
    }
    first.today();
    let course = first.restarted();
    let notes_read = || {
        course.disk().reads.clear();
        let today = course.today();
        assert_eq!(
            today.blocked.last().unwrap().start_with.as_ref().unwrap().title,
            today.next.unwrap().title
        );
        course.disk().reads.iter().filter(|path| path.ends_with(".md")).cloned().collect::<Vec<_>>()
    };
    assert_eq!(notes_read(), [""; 0]);
    course.write("0.md", topic("T-0", "topic_mastery: 1\ndue_at: 2027-06-01"));
    assert_eq!(notes_read(), ["0.md"]);
}

#[test]
fn a_code_block_names_a_view_and_a_scope() {
    assert_eq!(StudyBlock::parse("").unwrap(), StudyBlock::default());
    let block = StudyBlock::parse("Progress\r\ntag: #maths\r\nTrack: \"C: the basics\"\r\n").unwrap();
    assert_eq!(block.view, BlockView::Progress);
    assert_eq!(
        (block.scope.tags.concat(), block.scope.tracks.concat()),
        ("#maths".into(), "C: the basics".into())
    );
    assert!(StudyBlock::parse("trak: x").unwrap_err().message.contains("trak: x"));
}

#[test]
fn one_courses_work_is_not_anothers_but_the_limits_are_shared() {
    let course = course(&[("A/a", ""), ("B/b", ""), ("B/c", "")]);
    course.workspace.use_settings(r#"{"newPerDay": 1}"#).unwrap();
    course.review("T-a", 3).unwrap();
    let other = course.today_in(Scope { folders: vec!["B".into()], ..Scope::default() }).unwrap();
    assert_eq!((other.counts.done_today, other.counts.more_ready), (0, 2));
    assert_eq!(other.outlook.unwrap(), "Next up: 1 new topic tomorrow.");
    assert_eq!(course.today().counts.done_today, 1);
}

#[test]
fn reviews_that_the_limit_holds_over_are_the_next_days() {
    let due = "repetition: 2\ninterval_days: 6\ndue_at: 2026-12-07";
    let course = course(&[("a", due), ("b", due), ("c", due)]);
    course.workspace.use_settings(r#"{"reviewsPerDay": 1}"#).unwrap();
    course.review("T-a", 4).unwrap();
    assert_eq!(course.today().outlook.unwrap(), "Next up: 1 review tomorrow.");
    let load = block_on(palee_core::study::progress(&course.workspace, &Scope::default())).unwrap().load;
    assert_eq!(load[..4].iter().map(|day| day.reviews).collect::<Vec<_>>(), [0, 1, 1, 0]);
}

#[test]
fn names_of_one_part_add_up_and_parts_narrow_each_other() {
    let course = course(&[
        ("A/a", "tags: [x]"),
        ("A/b", ""),
        ("B/c", "tags: [y]\npalee_tracks: [One]"),
        ("d", "tags: [x]\npalee_tracks: [Two]"),
    ]);
    let within = |json: &str| {
        let today = course.today_in(serde_json::from_str(json).unwrap())?;
        Ok(titles(&today.ready_to_learn).concat())
    };
    assert_eq!(within(r#"{"folder": ["A", "b"]}"#), Ok("abc".into()));
    assert_eq!(within(r#"{"folder": ["A", "B"], "tag": ["x", "y"]}"#), Ok("ac".into()));
    assert_eq!(within(r#"{"track": ["one", "two"], "folder": null}"#), Ok("cd".into()));
    assert_eq!(within(r#"{"folder": "A"}"#), Ok("ab".into()));
    let slip: Problem = within(r#"{"folder": ["A", "C"]}"#).unwrap_err();
    assert_eq!(slip.message, "No topic is in the folder \"C\".");
    assert_eq!(StudyBlock::parse("folder: A\nfolder: B").unwrap().scope.folders, ["A", "B"]);
}

#[test]
fn a_scope_follows_a_renamed_folder() {
    let scope = Scope { folders: strings(&["maths/Sets", "Maths 2", "Maths"]), ..Scope::default() };
    let followed = scope.edited(ScopeEdit::Follow { from: "Maths".into(), to: "Uni/Algebra".into() });
    assert_eq!(followed.folders, ["Uni/Algebra/Sets", "Maths 2", "Uni/Algebra"]);
}

#[test]
fn what_was_studied_while_the_clock_was_ahead_is_due() {
    let course = course(&[("graded", ""), ("known", ""), ("postponed", ""), ("travelled", "")]);
    course.go_to("2037-01-01");
    course.review("graded", 4).unwrap();
    course.review("postponed", 4).unwrap();
    course.assess("known", "1").unwrap();
    course.go_to("2027-01-06");
    course.review("travelled", 4).unwrap();
    course.go_to("2027-01-05");
    block_on(palee_core::study::postpone(&course.workspace, "postponed")).unwrap();
    assert_eq!(titles(&course.today().reviews_due), ["graded", "known"]);
    assert!(["graded", "known"].iter().all(|topic| course.review(topic, 4).unwrap().counted));
    assert_eq!(titles(&course.today().reviews_due), [""; 0]);
}

#[test]
fn when_everything_is_locked_it_says_by_what() {
    let today = course(&[("Proofs", "depends_on: [T-gone]")]).today();
    assert_eq!(today.outlook.unwrap(), "Proofs is locked: it needs T-gone, which is no topic.");
}

#[test]
fn an_interval_stops_at_a_hundred_years() {
    let course = course(&[("a", "repetition: 20\ninterval_days: 30000\ndue_at: 2026-01-01")]);
    assert_eq!(course.review("a", 5).unwrap().interval_days, 36_500);
}
