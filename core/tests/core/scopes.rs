//! Scopes by property and by hub note, wherever a scope is taken.

use palee_core::adopt::AdoptRequest;
use palee_core::base::problem::{Code, Result};
use palee_core::course::{DraftRequest, MapRequest, draft, export, map, search_map};
use palee_core::index::{Scope, ScopeEdit};
use palee_core::study::{ExamRequest, TodayRequest, list_exams, set_exam, today};

use crate::support::{Course, block_on, strings, topic};

fn with(properties: &[&str]) -> Scope {
    Scope { properties: strings(properties), ..Scope::default() }
}

fn linked_from(hub: &str) -> Scope {
    Scope { hubs: strings(&[hub]), ..Scope::default() }
}

fn notes(course: &Course, scope: &Scope) -> Vec<String> {
    block_on(course.workspace.refresh()).unwrap();
    block_on(course.workspace.notes_within(scope))
        .unwrap()
        .iter()
        .map(|note| note.stem().to_owned())
        .collect()
}

fn ready(course: &Course, scope: Scope) -> Result<Vec<String>> {
    let today = block_on(today(&course.workspace, &TodayRequest { scope, ..Default::default() }))?;
    let rows = serde_json::to_value(&today).unwrap()["ready_to_learn"].as_array().unwrap().clone();
    Ok(rows.iter().map(|row| row["path"].as_str().unwrap().to_owned()).collect())
}

fn algebra() -> Course {
    Course::new(&[
        (
            "Uni/Algebra.md",
            "- [[z]]\n- [b](b.md)\n%% [[c]] %%\n`[[c]]` ![[a]] ![[x.png]] [[z#Again]] [[Algebra]]",
        ),
        ("a.md", &topic("T-a", "course: Maths\nyear: 1")),
        ("b.md", &topic("T-b", "course: maths\nyear: 2")),
        ("c.md", &topic("T-c", "course: Art\nyear: 1")),
        ("z.md", &topic("T-z", "")),
    ])
}

#[test]
fn a_property_is_found_however_it_is_written() {
    let fitting = [
        "---\nCourse: cs2106\n---\n",
        "\u{feff}---\r\ncourse:\r\n  - Maths\r\n  - \"[[Uni/CS2106|OS]]\"\r\n---\r\n",
        "---\ncourse: [[CS2106]]\n---\n",
        "---\ncourse: Maths, CS2106\n---\n",
        "course:: CS2106\r\n",
        "**Course**:: [[Maths]], [[CS2106]]\n",
        "> - course::#CS2106\n",
        "- [ ] Read [due:: 2027-01-01] [course:: [[CS2106]]]\n",
        "```\ncode\n```\nFrom (course:: [OS](CS2106.md)).\n",
    ];
    let others = [
        "---\ncourse: CS21060\n---\n",
        "---\nof course: CS2106\n---\n",
        "course: CS2106\n",
        "```\n~~~\ncourse:: CS2106\n```\n",
        "`course:: CS2106`\n",
        "%%\ncourse:: CS2106\n%%\n",
        "[[[::(::日",
    ];
    for (texts, wanted) in [(&fitting[..], 1), (&others[..], 0)] {
        for text in texts {
            assert_eq!(
                notes(&Course::new(&[("a.md", text)]), &with(&["course=CS2106"])).len(),
                wanted,
                "{text}"
            );
        }
    }
}

#[test]
fn values_of_one_property_add_up_and_different_properties_narrow() {
    let course = algebra();
    assert_eq!(ready(&course, with(&["course=Maths", "year: 1", "Course=art"])).unwrap(), ["a.md", "c.md"]);
    assert_eq!(ready(&course, with(&["course"])).unwrap_err().code, Code::BadRequest);
    assert_eq!(ready(&course, with(&["course=Latin"])).unwrap_err().code, Code::NoTopics);
    course.write("z.md", topic("T-z", "course: Latin"));
    assert_eq!(ready(&course, with(&["course=Latin"])).unwrap(), ["z.md"]);
}

#[test]
fn a_hub_gives_its_notes_in_its_order() {
    let course = algebra();
    for hub in ["Algebra", "uni/algebra.md", "[[Algebra|hub]]", "Old place/Algebra"] {
        assert_eq!(ready(&course, linked_from(hub)).unwrap(), ["z.md", "b.md", "a.md"], "{hub}");
    }
    assert_eq!(ready(&course, linked_from("Geometry")).unwrap_err().code, Code::NotFound);
    let request = DraftRequest { folder: "/".into(), scope: linked_from("Algebra"), ..Default::default() };
    let drafted = block_on(draft(&course.workspace, &request)).unwrap();
    let exported = block_on(export(&course.workspace, &linked_from("Algebra"))).unwrap();
    for (title, text) in [(drafted.title, drafted.text), (exported.title, exported.text)] {
        let places = ["T-c", "T-z", "T-b", "T-a"].map(|id| text.find(id));
        assert!(
            title == "Algebra" && places[0].is_none() && places[1].is_some() && places.is_sorted(),
            "{text}"
        );
    }
    let renamed = ScopeEdit::Follow { from: "Uni/Algebra.md".into(), to: "Uni/Linear.md".into() };
    assert_eq!(linked_from("algebra").edited(renamed).hubs, ["Uni/Linear"]);
}

#[test]
fn the_map_an_exam_and_the_picker_take_both() {
    let course = algebra();
    let request = || MapRequest { scope: with(&["course=Maths"]), ..Default::default() };
    assert_eq!(block_on(map(&course.workspace, &request())).unwrap().total, 2);
    assert_eq!(search_map(&course.workspace, &request(), "b").total, 1);

    let scope = Scope { hubs: strings(&["Algebra"]), ..with(&["year=1"]) };
    let (name, on) = ("Final".into(), Some("2027-02-01".into()));
    let exam = ExamRequest { name, on, scope: Some(scope.clone()), ..Default::default() };
    block_on(set_exam(&course.workspace, &exam)).unwrap();
    let listed = block_on(list_exams(&course.restarted().workspace)).unwrap().exams.remove(0);
    assert_eq!((listed.exam.scope, listed.problem), (scope, None));

    let choices = |typed| {
        let choices = block_on(course.workspace.scope_choices(typed)).unwrap();
        choices.iter().map(|it| format!("{} {}", it.name, it.topics)).collect::<Vec<_>>()
    };
    assert_eq!(choices("course="), ["course=Art 1", "course=Maths 2"]);
    assert_eq!(choices("[[alg"), ["Uni/Algebra 3"]);
}

#[test]
fn adoption_takes_only_what_matches_and_names_a_note_that_might() {
    let course =
        Course::new(&[("a.md", "course:: X\n"), ("b.md", "Other\n"), ("c.md", "---\ncourse: [X\n---\n")]);
    let receipt =
        course.adopt(&AdoptRequest { properties: strings(&["course=x"]), ..Default::default() }).unwrap();
    assert_eq!((receipt.notes, receipt.problems.len()), (1, 1));
    assert!(course.property("a.md", "palee_id").is_some());
}
