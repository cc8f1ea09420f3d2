//! Suggested prerequisites: what is read, what is likely, and what is never suggested.

use palee_core::base::problem::Code;
use palee_core::course::{Accepted, SuggestRequest, Suggestion, accept_suggestions, suggest};

use crate::support::{Course, block_on, path, topic};

fn suggestions(course: &Course) -> Vec<Suggestion> {
    block_on(suggest(&course.workspace, &SuggestRequest::default())).unwrap().suggestions
}

fn adopted(files: &[(&str, &str)]) -> Course {
    let course = Course::new(files);
    course.adopt_all().unwrap();
    course
}

/// As `Derivative < Limit`.
fn likely(course: &Course) -> Vec<String> {
    let likely = suggestions(course).into_iter().filter(|it| it.likely);
    likely.map(|it| format!("{} < {}", it.path.stem(), it.needs.stem())).collect()
}

fn accepted(suggestions: Vec<Suggestion>) -> Vec<Accepted> {
    suggestions.into_iter().map(|it| Accepted { path: it.path, needs: it.needs }).collect()
}

#[test]
fn each_kind_of_evidence_gives_a_reason_in_the_notes_words() {
    let base = "---\naliases: [Memoryless process]\n---\nA hidden Markov model (HMM) has states.\n";
    for (name, text, reason) in [
        ("B.md", "It trains hidden\r\nMarkov models. More.", "“It trains hidden Markov models.”"),
        ("B.md", "# B\n\nIt decodes *HMMs* quickly.", "“It decodes HMMs quickly.”"),
        ("B.md", "B is a memoryless process too.", "“B is a memoryless process too.”"),
        ("B.md", "It decodes [[Hidden Markov model|such a thing]].", "“It decodes such a thing.”"),
        ("B.md", "up:: [[Hidden Markov model]]", "It says “up: Hidden Markov model”."),
        (
            "B.md",
            "## Prerequisites\n- [[Hidden Markov model]]",
            "It gives “Hidden Markov model” as a prerequisite.",
        ),
        ("Fitting hidden Markov models.md", "", "Its title is “Fitting hidden Markov models”."),
    ] {
        let found = suggestions(&adopted(&[("Hidden Markov model.md", base), (name, text)]));
        let found: Vec<_> =
            found.iter().map(|it| (it.path.as_str(), it.likely, it.reason.as_str())).collect();
        assert_eq!(found, [(name, true, reason)]);
    }
    assert_eq!(
        likely(&adopted(&[("极限.md", "一个概念。"), ("导数.md", "导数是差商的极限。")])),
        ["导数 < 极限"]
    );
}

#[test]
fn what_points_ahead_or_aside_is_not_likely() {
    for text in [
        "A tool. Later it gives us the [[Derivative]].",
        "Examples include the derivative.",
        "A tool of ours.\n\n## See also\n\nRead about the [[Derivative]].",
        "- [[Derivative]]: a chapter of the course",
        "```\nderivative of a function\n```\n%% the derivative of it %%",
        "related:: [[Derivative]]",
        "This is a generalization of counting.",
    ] {
        let course = adopted(&[("Derivative.md", ""), ("Generalization.md", ""), ("Limit.md", text)]);
        assert_eq!(likely(&course), [""; 0], "{text}");
    }
}

#[test]
fn lectures_are_numbered_within_their_course_and_a_filing_system_is_no_order() {
    let (os, db) = ("---\ncourse: OS\n---\n", "course:: DB\n");
    let course = adopted(&[
        ("Lecture 1 - Kernels.md", os),
        ("Lecture 2 - Threads.md", os),
        ("Lecture 1 - Tables.md", db),
        ("Lecture 2 - Joins.md", db),
        ("1 Projects/Garden.md", ""),
        ("2 Areas/Health.md", ""),
        ("Code/2 Pointers.md", ""),
        ("Code/3Sum.md", ""),
    ]);
    assert_eq!(
        likely(&course),
        ["Lecture 2 - Joins < Lecture 1 - Tables", "Lecture 2 - Threads < Lecture 1 - Kernels"]
    );
}

#[test]
fn no_suggestion_closes_a_cycle_or_repeats_an_implied_one() {
    const NAMES: [&str; 9] = ["Alpha", "Beta", "Gamma", "Delta", "Zeta", "Theta", "Iota", "Kappa", "Sigma"];
    let (mut random, mut suggested) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..60 {
        let course = Course::new(&[]);
        for (number, name) in NAMES.iter().enumerate() {
            let needs = if number > 0 && random.bool() { NAMES[random.usize(..number)] } else { "" };
            let sentences =
                [0; 3].map(|_| format!("It is about {} here. ", NAMES[random.usize(..NAMES.len())]));
            course.write(
                &format!("{name}.md"),
                topic(name, &format!("depends_on: [{needs}]")) + &sentences.concat(),
            );
        }
        let all = suggestions(&course);
        suggested += all.len();
        let likely = course.copy();
        let sure = accepted(all.iter().filter(|it| it.likely).cloned().collect());
        block_on(accept_suggestions(&likely.workspace, &sure)).unwrap();
        let curriculum = block_on(likely.workspace.refresh()).unwrap();
        for it in &all {
            let [topic, needed] = [&it.path, &it.needs].map(|path| curriculum.at(path).unwrap());
            let others: Vec<_> =
                curriculum.graph().needs(topic).iter().copied().filter(|n| *n != needed).collect();
            assert!(!curriculum.graph().reach(&others, |_| true).contains(&needed), "{it:?}");
        }
        block_on(accept_suggestions(&course.workspace, &accepted(all))).unwrap();
        assert!(block_on(course.workspace.refresh()).unwrap().graph().cyclic_groups().is_empty());
    }
    assert!(suggested > 200);
}

#[test]
fn accepting_keeps_the_spelling_of_what_is_there_and_refuses_what_has_gone_stale() {
    let derivative = topic("T-d", "depends_on: [\"[[Sets]]\"]") + "A derivative is the limit of a quotient.";
    let course = Course::new(&[
        ("Derivative.md", &derivative),
        ("Limit.md", &topic("T-l", "")),
        ("Sets.md", &topic("T-s", "")),
    ]);
    let before = course.notes();
    let wanted = accepted(suggestions(&course));
    assert_eq!(course.notes(), before);
    block_on(accept_suggestions(&course.workspace, &wanted)).unwrap();
    assert_eq!(course.property("Derivative.md", "depends_on").unwrap(), "[[Sets]], T-l");
    assert!(suggestions(&course).is_empty());

    let back = [Accepted { path: path("Limit.md"), needs: path("Derivative.md") }];
    assert_eq!(block_on(accept_suggestions(&course.workspace, &back)).unwrap_err().code, Code::Cycle);
    course.undo().unwrap();
    assert_eq!(course.notes(), before);
    course.disk().read_only.extend(["Derivative.md".into()]);
    assert!(suggestions(&course.restarted()).is_empty());
}

#[test]
fn a_note_does_not_build_on_its_translation() {
    let course = adopted(&[
        ("Sets/README.md", "# Sets\nIn other languages: [Mengen](README.de-DE.md)\n"),
        ("Sets/README.de-DE.md", "# Mengen\nText.\n"),
        ("Sets/README.fr.md", "# Ensembles\nIn other languages: [Mengen](README.de-DE.md)\n"),
        ("Maps.md", "It is based on [sets](Sets/README.md).\n"),
    ]);
    assert_eq!(likely(&course), ["Maps < README"]);
}
