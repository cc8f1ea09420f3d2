//! Skipping, pausing and resuming many topics, and what an archived topic does to the locks.

use palee_core::course::goal_path;
use palee_core::index::Scope;
use palee_core::study::{StatusChange, mark_known, preview_status, set_status};

use super::{course, titles};
use crate::support::{Course, block_on, strings, topic};

pub(super) fn change(course: &Course, names: &[&str], change: StatusChange) -> String {
    block_on(set_status(&course.workspace, &strings(names), change)).unwrap().message
}

#[test]
fn a_skipped_folder_is_in_no_list_and_locks_nothing_until_it_is_resumed() {
    let course = course(&[
        ("Intro/a", "status: paused"),
        ("Intro/b", "status: draft"),
        ("c", "depends_on: [T-a, T-b]"),
    ]);
    let asked = |name| {
        block_on(preview_status(&course.workspace, &strings(&[name]), StatusChange::Skip)).unwrap().question
    };
    assert_eq!([asked("Intro"), asked("c")], [Some("Skip 2 topics?".into()), None]);

    assert_eq!(
        change(&course, &["Intro"], StatusChange::Skip),
        "Skipped 2 topics. They are archived until you resume them. Unlocked: c."
    );
    let today = course.today();
    assert_eq!(
        (titles(&today.ready_to_learn), today.counts.topics, today.counts.mastered),
        (vec!["c"], 1, 0)
    );
    assert_eq!(course.property("Intro/b.md", "status").unwrap(), "draft");
    let within = course.today_in(Scope { folders: strings(&["Intro"]), ..Default::default() }).unwrap();
    assert_eq!(within.summary, "All of this is skipped");
    assert_eq!(change(&course, &["Intro"], StatusChange::Pause), "There is nothing to pause.");

    assert_eq!(change(&course, &["Intro"], StatusChange::Resume), "Resumed 2 topics.");
    assert_eq!(titles(&course.today().blocked), ["c"]);
}

#[test]
fn a_selection_is_paused_as_one_change_and_a_note_that_cannot_be_is_named() {
    let course = course(&[("a", ""), ("Part/b", ""), ("c", "")]);
    course.write("Part/new.md", "---\npalee_id: T-new\npalee_schema: 9\n---\n");
    course.write("plain.md", "No topic");
    let before = course.notes();
    let names = strings(&["a.md", "Part", "plain.md"]);
    let receipt = block_on(set_status(&course.workspace, &names, StatusChange::Pause)).unwrap();
    assert_eq!((&*receipt.message, receipt.problems.len()), ("Paused 2 topics.", 1));
    course.undo().unwrap();
    assert_eq!(course.notes(), before);
}

#[test]
fn a_folder_without_topics_gives_way_to_the_topic_of_its_name() {
    let course = course(&[("Lessons/Sets", "")]);
    course.write("Sets/scratch.md", "No topic");
    assert_eq!(change(&course, &["Sets"], StatusChange::Pause), "Paused Sets.");
}

#[test]
fn archived_topics_pass_their_prerequisites_on_unless_they_are_mastered() {
    let course = course(&[
        ("a", ""),
        ("c", "status: archived\ndepends_on: [T-a, T-nothing]"),
        ("b", "status: archived\ndepends_on: [T-c, T-a]"),
        ("d", "depends_on: [T-b]"),
        ("known", "status: archived\ntopic_mastery: 1\ndepends_on: [T-a]"),
        ("free", "depends_on: [T-known]"),
    ]);
    let today = course.today();
    assert_eq!(
        (titles(&today.ready_to_learn), &*today.blocked[0].detail),
        (vec!["a", "free"], "needs a, 0.00 of 0.70")
    );
    let way = block_on(goal_path(&course.workspace, "T-d")).unwrap().topics;
    assert_eq!(way.iter().map(|step| &*step.title).collect::<Vec<_>>(), ["a", "d"]);
    assert_eq!(course.assess("T-a", "1").unwrap().unlocked[0].title, "d");

    course.write("c.md", topic("T-c", "status: archived\ndepends_on: [T-b]"));
    assert_eq!(course.today().counts.blocked, 0);
}

#[test]
fn a_cycle_among_skipped_topics_passes_everything_on_and_no_topic_waits_for_itself() {
    let course = course(&[
        ("a", ""),
        ("b", "status: archived\ndepends_on: [T-c]"),
        ("c", "status: archived\ndepends_on: [T-b, T-a]"),
        ("d", "depends_on: [T-b]"),
        ("e", "depends_on: [T-c]"),
        ("x", "depends_on: [T-y]"),
        ("y", "depends_on: [T-x]"),
    ]);
    assert!(change(&course, &["T-y"], StatusChange::Skip).ends_with("Unlocked: x."));
    let today = course.today();
    assert_eq!((titles(&today.ready_to_learn), titles(&today.blocked)), (vec!["a", "x"], vec!["d", "e"]));
}

#[test]
fn a_topic_is_locked_exactly_if_a_way_through_skipped_topics_leads_to_another() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let is_skipped: Vec<_> = (0..10).map(|_| random.u8(..3) > 0).collect();
        let needs: Vec<Vec<_>> =
            (0..10).map(|_| (0..random.usize(..3)).map(|_| random.usize(..10)).collect()).collect();
        let course = course(&[]);
        for number in 0..10 {
            let ids: Vec<_> = needs[number].iter().map(|needed| format!("T-{needed}")).collect();
            let status = if is_skipped[number] { "archived" } else { "learning" };
            let lines = format!("status: {status}\ndepends_on: [{}]", ids.join(", "));
            course.write(&format!("{number}.md"), topic(&format!("T-{number}"), &lines));
        }
        let graph = palee_core::graph::Graph::new(needs.clone());
        let is_locked = |&number: &usize| {
            let passed = graph.reach(&[number], |other| is_skipped[other]);
            let mut met = passed.iter().flat_map(|other| &needs[*other]);
            needs[number].contains(&number) || met.any(|other| !is_skipped[*other] && *other != number)
        };
        let expected = (0..10).filter(|number: &usize| !is_skipped[*number]).filter(is_locked).count();
        assert_eq!(course.today().counts.blocked, expected, "seed {seed}");
    }
}

#[test]
fn a_skipped_topic_must_be_resumed_to_be_known_and_a_known_one_resumes_as_begun() {
    let course = course(&[("a", "status: archived"), ("b", "status: archived\ntopic_mastery: 0.9")]);
    let message = block_on(mark_known(&course.workspace, &strings(&["T-a"]))).unwrap().receipt.message;
    assert_eq!(message, "Nothing was marked as known. Resume what is skipped first.");
    change(&course, &["T-a", "T-b"], StatusChange::Resume);
    assert_eq!(
        ["a.md", "b.md"].map(|it| course.property(it, "status").unwrap()),
        ["not_started", "learning"]
    );
}
