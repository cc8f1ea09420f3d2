//! Goals that end and come back, and what the map shows of exams, outsiders and fading topics.

use palee_core::course::{MapRequest, fading, goal_path, map, map_focus};
use palee_core::index::{Scope, TopicState};
use palee_core::study::{ExamRequest, Lapsed, RoundMove, StatusChange, keep_scope, set_exam};
use palee_core::topic::TopicId;

use super::skip::change;
use super::{Course, course};
use crate::support::{block_on, path, strings, topic};

fn goal(id: &str) -> Scope {
    Scope { goal: Some(TopicId::new(id)), ..Default::default() }
}

fn folder(name: &str) -> Scope {
    Scope { folders: strings(&[name]), ..Default::default() }
}

/// What a device stores.
struct Chosen(Scope, Vec<Lapsed>);

impl Chosen {
    fn follow(&mut self, course: &Course) -> String {
        let Some(upkeep) = block_on(keep_scope(&course.workspace, &self.0, &self.1)).unwrap() else {
            return "".into();
        };
        *self = Self(upkeep.scope, upkeep.lapsed);
        upkeep.messages.concat()
    }
}

#[test]
fn a_goal_that_is_reached_or_skipped_ends_and_an_undo_brings_it_back() {
    let (course, mut chosen) = (course(&[("a", ""), ("b", "")]), Chosen(goal("T-a"), Vec::new()));
    assert_eq!(chosen.follow(&course), "");
    course.assess("a", "1").unwrap();
    assert_eq!(chosen.follow(&course), "Goal reached: you have mastered a. Well done!");
    assert_eq!((chosen.follow(&course), &chosen.0), ("".into(), &Scope::default()));
    course.undo().unwrap();
    assert_eq!((chosen.follow(&course), &chosen.0), ("a is your goal again.".into(), &goal("T-a")));

    change(&course, &["a"], StatusChange::Skip);
    assert_eq!(chosen.follow(&course), "a is skipped, so it is no longer your goal.");
    course.go_to("2027-02-01");
    change(&course, &["a"], StatusChange::Resume);
    assert_eq!((chosen.follow(&course), chosen.0, chosen.1), ("".into(), Scope::default(), Vec::new()));
}

#[test]
fn a_deleted_goal_or_folder_is_let_go_without_an_error_or_an_id() {
    let course = course(&[("A/a", ""), ("B/b", "")]);
    let both = Scope { folders: strings(&["A", "B"]), ..Default::default() };
    let mut chosen = [Chosen(goal("T-a"), Vec::new()), Chosen(both, Vec::new())];
    course.disk().files.remove("A/a.md");
    assert_eq!(chosen[0].follow(&course), "Your goal has ended: its note is no longer a topic.");
    assert_eq!(chosen[1].follow(&course), "A has no topics now, so Today is no longer narrowed to it.");
    assert_eq!(chosen[1].0, folder("B"));
    course.write("A/a.md", topic("T-a", ""));
    assert_eq!(chosen[1].follow(&course), "Today is narrowed to A again.");
}

#[test]
fn limits_that_were_lifted_for_a_goal_hold_again_after_it() {
    let course = course(&[("a", ""), ("b", ""), ("c", "")]);
    course.workspace.use_settings(r#"{"newPerDay": 0}"#).unwrap();
    let page = |scope: &Scope| block_on(course.round.page(&course.workspace, scope));
    let first = page(&goal("T-a")).page;
    block_on(course.round.make_move(&course.workspace, first, RoundMove::GoBeyondLimits)).unwrap();
    assert_eq!(page(&goal("T-a")).left, 1);
    assert_eq!(page(&Scope::default()).left, 0);
}

#[test]
fn no_lock_is_drawn_in_the_way_of_a_running_exam() {
    let course = course(&[("a", ""), ("E/b", "depends_on: [T-a]"), ("c", "depends_on: [T-b]")]);
    let exam = ExamRequest {
        name: "Final".into(),
        on: Some("2027-01-09".into()),
        scope: Some(folder("E")),
        ..Default::default()
    };
    block_on(set_exam(&course.workspace, &exam)).unwrap();
    let drawn = || block_on(map(&course.workspace, &MapRequest::default())).unwrap();
    let states = || drawn().topics.iter().map(|topic| topic.state).collect::<Vec<_>>();
    assert_eq!(states(), [TopicState::Ready, TopicState::Locked, TopicState::Ready]);
    let focus = map_focus(&course.workspace, &path("E/b.md"), &[], &drawn().exams).unwrap();
    assert_eq!(focus.standing, "No lock stands in an exam's way.");
    assert_eq!(block_on(goal_path(&course.workspace, "T-b")).unwrap().goal.state, TopicState::Ready);
    course.go_to("2027-01-09");
    assert_eq!(states()[2], TopicState::Locked);
}

#[test]
fn a_prerequisite_from_outside_joins_the_folders_map() {
    let course = course(&[("a", ""), ("C/b", "depends_on: [T-a]")]);
    let request = MapRequest {
        scope: folder("C"),
        guests: strings(&["a.md", "C/b.md", "gone.md"]),
        ..Default::default()
    };
    let map = block_on(map(&course.workspace, &request)).unwrap();
    assert_eq!(
        (&*map.summary, &map.guests[..], map.links.len()),
        ("1 topic, and 1 from outside", &[1][..], 1)
    );
}

#[test]
fn only_what_lies_under_the_topics_being_learned_counts_as_fading() {
    let last =
        |day: &str| format!("topic_mastery: 1\nrepetition: 2\ninterval_days: 6\nlast_reviewed_at: {day}");
    let course = course(&[
        ("aside", &last("2026-01-01")),
        ("base", &last("2026-11-01")),
        ("worst", &last("2026-01-01")),
        ("fresh", &format!("{}\ndepends_on: [T-base, T-worst]", last("2026-12-31"))),
        ("now", "depends_on: [T-fresh]"),
        ("later", "depends_on: [T-now, T-aside]"),
    ]);
    let found = block_on(fading(&course.workspace, &MapRequest::default())).unwrap();
    assert_eq!(found.summary, "2 topics are fading under what you are learning: worst and base.");
}
