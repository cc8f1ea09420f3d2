//! "Find my level": the questions, what follows from the answers, and the result.

use palee_core::base::problem::Code;
use palee_core::index::Scope;
use palee_core::placement::{
    Knowing, PlacementAnswer, PlacementRequest, PlacementResult, PlacementStep, Placing, Tick,
    apply_placement, placement, placement_map, placement_result,
};

use super::{course, titles};
use crate::support::{Course, block_on, strings, topic};

/// Of topics by their names, which `course` turns into ids.
pub(super) fn answers(knows: &[&str], lacks: &[&str]) -> PlacementRequest {
    let given = knows
        .iter()
        .map(|name| (name, Knowing::Knows))
        .chain(lacks.iter().map(|name| (name, Knowing::Lacks)));
    let answers = given.map(|(name, reply)| PlacementAnswer { topic: format!("T-{name}"), reply }).collect();
    PlacementRequest { answers, ..Default::default() }
}

/// Each needs the one before it.
pub(super) fn chain(names: &[&str]) -> Course {
    let course = course(&[(names[0], "")]);
    for pair in names.windows(2) {
        course.write(
            &format!("{}.md", pair[1]),
            topic(&format!("T-{}", pair[1]), &format!("depends_on: [T-{}]", pair[0])),
        );
    }
    course
}

fn numbered(needs: &[Vec<usize>]) -> Course {
    let course = course(&[]);
    for (number, needs) in needs.iter().enumerate() {
        let ids: Vec<_> = needs.iter().map(|needed| format!("T-{needed}")).collect();
        course.write(
            &format!("{number}.md"),
            topic(&format!("T-{number}"), &format!("depends_on: [{}]", ids.join(", "))),
        );
    }
    course
}

impl Course {
    fn step(&self, request: &PlacementRequest) -> PlacementStep {
        block_on(placement(&self.workspace, request)).unwrap()
    }

    fn result(&self, request: &PlacementRequest) -> PlacementResult {
        block_on(placement_result(&self.workspace, request)).unwrap()
    }

    fn known(&self, request: &PlacementRequest) -> Vec<String> {
        self.result(request).known.into_iter().map(|row| row.topic.title).collect()
    }

    /// Answers truthfully to the end, in a course of numbered topics.
    fn placed(&self, knows: impl Fn(usize) -> bool) -> (usize, Vec<usize>) {
        let mut request = PlacementRequest::default();
        while let Some(ask) = self.step(&request).ask {
            let reply = if knows(ask.topic.title.parse().unwrap()) { Knowing::Knows } else { Knowing::Lacks };
            request.answers.push(PlacementAnswer { topic: ask.topic.id.to_string(), reply });
        }
        (request.answers.len(), self.known(&request).iter().map(|title| title.parse().unwrap()).collect())
    }
}

#[test]
fn a_pass_stands_for_its_prerequisites_and_is_applied_as_one_change() {
    let course = chain(&["a", "b", "c"]);
    let (before, first) = (course.notes(), course.step(&PlacementRequest::default()));
    assert_eq!((&*first.ask.unwrap().topic.title, &*first.position), ("b", "Question 1 of at most 3"));

    let request = answers(&["b"], &["c"]);
    let (step, result) = (course.step(&request), course.result(&request));
    assert!(step.ask.is_none());
    assert_eq!(step.standing, "2 known, 1 to learn, 0 open");
    assert_eq!(result.summary, "You know 2 topics, 1 of them by inference.");
    assert_eq!((result.known[0].placing, &*result.known[0].reason), (Placing::Inferred, "from b"));
    let map = block_on(placement_map(&course.workspace, &request, None)).unwrap();
    assert_eq!(map.placings, [Placing::Inferred, Placing::Answered, Placing::Lacking].map(Some));
    assert_eq!(course.notes(), before);

    let receipt = block_on(apply_placement(&course.workspace, &request)).unwrap().receipt;
    assert_eq!(receipt.message, "Marked 2 topics as known. Unlocked: c.");
    assert_eq!(titles(&course.today().ready_to_learn), ["c"]);
    course.undo().unwrap();
    assert_eq!((course.notes(), course.logged()), (before, 0));
}

#[test]
fn answers_that_disagree_mark_only_what_was_vouched_for() {
    let course = chain(&["a", "b", "c", "d", "e"]);
    let request = answers(&["d"], &["b"]);
    assert_eq!(course.known(&request), ["d"]);
    assert!(
        course
            .result(&request)
            .others
            .iter()
            .any(|row| row.topic.title == "e" && row.placing == Placing::Open)
    );
    assert_eq!(course.known(&answers(&["b"], &["b"])), [""; 0]);
}

#[test]
fn inference_passes_through_other_topics_and_marks_none_of_them() {
    let course = course(&[
        ("C/a", ""),
        ("outside", "depends_on: [T-a]"),
        ("C/skipped", "status: archived\ndepends_on: [T-outside]"),
        ("C/weak", "topic_mastery: 0.3\ndepends_on: [T-skipped]"),
        ("C/top", "depends_on: [T-weak]"),
        ("C/first", ""),
        ("C/guess", "depends_on: [T-first]\ndepends_on_source: toc"),
    ]);
    let scope = Scope { folders: strings(&["C"]), ..Default::default() };
    assert_eq!(
        course.known(&PlacementRequest { scope, ..answers(&["top", "guess"], &[]) }),
        ["a", "guess", "top"]
    );
}

#[test]
fn ticks_change_the_result_but_never_overrule_a_miss() {
    let course = course(&[
        ("All/A/a", ""),
        ("All/A/b", "depends_on: [T-a]"),
        ("All/B/c", ""),
        ("All/B/d", "depends_on: [T-c]"),
        ("All/B/e", ""),
        ("All/B/f", ""),
    ]);
    let mut request = answers(&["b"], &["c"]);
    let folders = course.result(&request).folders;
    assert_eq!(folders.iter().map(|it| (&*it.path, it.open)).collect::<Vec<_>>(), [("All/B", 2)]);
    let mut tick = |name: Option<&str>, among, is_ticked| {
        request.ticks.push(Tick { name: name.map(Into::into), among, is_ticked });
        course.known(&request).concat()
    };
    assert_eq!(tick(Some("All/B"), None, true), "abef");
    assert_eq!(tick(Some("T-c"), None, true), "abef");
    assert_eq!(tick(Some("T-d"), None, true), "abdef");
    assert_eq!(tick(Some("All/B/e.md"), None, false), "abdf");
    assert_eq!(tick(None, Some(Placing::Inferred), false), "bdf");
    assert_eq!(block_on(apply_placement(&course.workspace, &request)).unwrap().receipt.notes, 3);
}

#[test]
fn a_typed_name_must_fit_and_a_stored_one_may_have_gone() {
    let (course, request) = (chain(&["a", "b"]), answers(&["gone", "a"], &[]));
    assert_eq!(block_on(placement(&course.workspace, &request)).unwrap_err().code, Code::NoSuchTopic);
    assert_eq!(course.known(&PlacementRequest { is_stored: true, ..request }), ["a"]);
}

#[test]
fn it_asks_with_the_notes_questions_or_else_its_cues_and_never_twice() {
    let course = course(&[]);
    course.write("a.md", topic("T-a", "") + "## What is a set?\nA collection.\n\n## Unions\nText.\n");
    course.write("a copy.md", topic("T-a", ""));
    course.write("b.md", topic("T-b", "") + "# b\n## Limits\nA **bound** is near.\n");
    let mut request = PlacementRequest::default();
    let mut next = || {
        let ask = course.step(&request).ask?;
        request.answers.push(PlacementAnswer { topic: ask.topic.id.to_string(), reply: Knowing::Unsure });
        let questions = ask.questions.into_iter().map(|it| format!("{} {}", it.text, it.answer));
        Some(questions.chain(ask.cues.into_iter().map(|cue| cue.text)).collect::<Vec<_>>().join("|"))
    };
    assert_eq!(
        [next(), next(), next()],
        [Some("What is a set? A collection.".into()), Some("Limits|bound".into()), None]
    );
}

#[test]
fn twenty_questions_find_the_exact_place_in_a_chain_too_long_to_count() {
    let course =
        numbered(&(0..1500_usize).map(|number| Vec::from_iter(number.checked_sub(1))).collect::<Vec<_>>());
    for level in [0, 611, 1500] {
        let (asked, known) = course.placed(|number| number < level);
        assert_eq!(known, Vec::from_iter(0..level), "after {asked} questions");
    }
}

#[test]
fn a_flat_course_ends_after_twenty_questions_unless_more_are_wanted() {
    let course = numbered(&vec![Vec::new(); 30]);
    assert_eq!(course.placed(|_| true).0, 20);
    let names: Vec<_> = (0..20).map(|number| number.to_string()).collect();
    let request = answers(&names.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
    assert_eq!(
        course.step(&PlacementRequest { questions: Some(25), ..request }).position,
        "Question 21 of at most 25"
    );
}

#[test]
fn a_truthful_learner_is_found_exactly_in_any_small_graph_even_with_cycles() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut some = |most| (0..random.usize(..=most)).map(|_| random.usize(..16)).collect::<Vec<_>>();
        let needs: Vec<_> = (0..16).map(|_| some(2)).collect();
        let mut knows = palee_core::graph::Graph::new(needs.clone()).reach(&some(4), |_| true);
        knows.sort();
        assert_eq!(numbered(&needs).placed(|number| knows.contains(&number)).1, knows, "seed {seed}");
    }
}

#[test]
fn a_topic_that_is_answered_twice_counts_once_and_the_end_is_no_question() {
    let course = chain(&["a", "b", "c"]);
    let step = course.step(&PlacementRequest { questions: Some(2), ..answers(&["a", "a"], &[]) });
    assert_eq!((step.asked, &*step.position), (1, "Question 2 of at most 2"));
    assert_eq!(course.step(&answers(&["c"], &[])).position, "");
}

#[test]
fn the_outlook_allows_for_checks_that_are_waiting_already() {
    let course = chain(&["a", "b", "c"]);
    block_on(apply_placement(&course.workspace, &answers(&["b"], &[]))).unwrap();
    let request = answers(&["c"], &[]);
    assert_eq!(course.result(&request).outlook.unwrap(), "Checks begin in a week or later, at most 2 a day.");
    block_on(apply_placement(&course.workspace, &request)).unwrap();
    assert_eq!(course.property("c.md", "due_at").unwrap(), "2027-01-09");
}

#[test]
fn a_typed_tick_outside_the_scope_is_refused() {
    let course = course(&[]);
    course.write("In/A.md", topic("T-A", ""));
    course.write("Out/B.md", topic("T-B", ""));
    let ticking = |name: &str, is_stored| {
        let request = PlacementRequest {
            scope: Scope { folders: strings(&["In"]), ..Scope::default() },
            ticks: vec![Tick { name: Some(name.into()), among: None, is_ticked: true }],
            is_stored,
            ..Default::default()
        };
        let result = block_on(placement_result(&course.workspace, &request));
        result.map(|result| result.known.len()).map_err(|problem| problem.message)
    };
    assert_eq!([ticking("A", false), ticking("B", true)], [Ok(1), Ok(0)]);
    for name in ["B", "Out"] {
        assert_eq!(ticking(name, false), Err(format!("\"{name}\" is not among the topics being placed.")));
    }
}
