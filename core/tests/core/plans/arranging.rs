//! The import dialog's preview: any source, with topics unticked and moved.

use palee_core::course::{Arrangement, PlanPreview, PlanPreviewRequest, preview_plan};
use palee_core::roadmap::ImportFate;

use super::needs_of;
use crate::support::{Course, block_on, strings};

const PLAN: &str = "# M\n1. A\n2. B\n3. C\n4. D\n";

fn proposed(course: &Course, text: &str, unticked: &[&str], moves: &[(&str, i32)]) -> PlanPreview {
    let moves = moves.iter().map(|(id, by)| (id.to_string(), *by)).collect();
    let arrangement = Arrangement { unticked: strings(unticked), moves, order_only: false };
    let request = PlanPreviewRequest { arrangement, ..Default::default() };
    block_on(preview_plan(&course.workspace, &course.import, &request, text.as_bytes())).unwrap()
}

/// Each row as `title < prerequisites`, and one that is left out in brackets.
fn rows(course: &Course) -> Vec<String> {
    let rows = course.import.rows(&[], 0, 99).into_iter();
    rows.map(|row| match row.fate {
        ImportFate::LeftOut => format!("({})", row.title),
        _ => format!("{}<{}", row.title, row.builds_on),
    })
    .collect()
}

#[test]
fn a_chain_follows_the_new_order_and_closes_over_what_is_left_out() {
    let course = Course::new(&[]);
    let shown = proposed(&course, PLAN, &["b"], &[("d", -3), ("gone", 1)]);
    assert_eq!(rows(&course), ["D<", "A<D", "(B)", "C<A"]);
    assert_eq!((shown.preview.total, shown.preview.changing), (4, 3));
    block_on(course.import.apply(&course.workspace, shown.preview.id)).unwrap();
    assert_eq!(course.files_in("M"), ["M/A.md", "M/C.md", "M/D.md"]);
    assert_eq!(needs_of(&course, "M/C.md"), ["A"]);
    assert!(!proposed(&course, PLAN, &["a", "b", "c", "d"], &[]).preview.has_changes);
}

#[test]
fn a_stated_prerequisite_goes_with_its_topic_and_no_move_makes_a_cycle() {
    let course = Course::new(&[]);
    let shown = proposed(&course, "# M\n1. A\n2. B (requires A)\n3. C\n", &[], &[("a", 2)]);
    assert_eq!((rows(&course), shown.preview.errors), (strings(&["B<A", "C<", "A<C"]), vec![]));
}

#[test]
fn a_roadmap_is_taken_as_it_stands_until_it_is_arranged() {
    let course = Course::new(&[]);
    let yaml = "title: M\ntopics:\n- {id: a, title: A, path: a, order: 2, description: Kept}\n- {id: b, title: B, path: b, order: 1}\n\
        - {id: c, title: C, path: c, depends_on: [b, a]}";
    assert_eq!(proposed(&course, yaml, &[], &[]).text, None);
    assert_eq!(rows(&course), ["B<", "A<", "C<B and A"]);
    assert!(proposed(&course, yaml, &["b"], &[("c", -1)]).text.unwrap().contains("Kept"));
    assert_eq!(rows(&course), ["(B)", "C<A", "A<"]);
    let broken = proposed(&course, &yaml.replace("[b, a]", "[z]"), &["b"], &[]);
    assert_eq!(broken.preview.errors[0].line, Some(5));
}

#[test]
fn a_syllabus_that_says_topics_and_yaml_without_ids_are_drafted() {
    let course = Course::new(&[]);
    for text in ["Week 1\nTopics:\n- A\n- B\n", "topics:\n  - title: A\n  - title: B\n"] {
        assert!(proposed(&course, text, &[], &[]).draft_summary.is_some(), "{text}");
        assert_eq!(rows(&course), ["A<", "B<A"]);
    }
}
