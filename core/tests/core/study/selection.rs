//! Today and the map over the files that a base selects.

use palee_core::course::{MapRequest, map};
use palee_core::index::Scope;

use super::{course, titles};
use crate::support::{block_on, strings};

fn selected(paths: &[&str]) -> Scope {
    Scope { selected: Some(strings(paths)), ..Scope::default() }
}

#[test]
fn only_the_selected_topics_count_and_a_prerequisite_outside_still_locks() {
    let course = course(&[("a", ""), ("b", "depends_on: [T-c]"), ("c", ""), ("d", "repetition: 1")]);
    course.write("plain.md", "No topic.");
    let scope = selected(&["b.md", "plain.md", "a.md", "a.md", "picture.png", "gone.md", ""]);
    let today = course.today_in(scope.clone()).unwrap();
    assert_eq!((titles(&today.ready_to_learn), titles(&today.blocked)), (vec!["a"], vec!["b"]));
    assert_eq!((today.counts.topics, today.counts.due_elsewhere), (2, 1));

    let request = MapRequest { scope, ..MapRequest::default() };
    // The map reads its request back before each drawing, and follows renames in it.
    let request = MapRequest::saved(&serde_json::to_string(&request).unwrap()).after_rename("x", "y");
    assert_eq!(block_on(map(&course.workspace, &request)).unwrap().total, 2);
}

#[test]
fn a_base_that_selects_nothing_is_not_the_whole_vault() {
    let course = course(&[("a", "")]);
    let today = course.today_in(selected(&[])).unwrap();
    let request = MapRequest { scope: selected(&[]), ..MapRequest::default() };
    let map = block_on(map(&course.workspace, &request)).unwrap();
    assert_eq!((today.counts.topics, map.total), (0, 0));
    for advice in [today.outlook.unwrap(), map.summary] {
        assert!(advice.contains("Change its filters"), "{advice}");
    }
}
