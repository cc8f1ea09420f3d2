//! Finding a topic by what the learner types.

use palee_core::base::spelling::plain_name;
use palee_core::course::MapRequest;

use crate::support::{Course, block_on, path, topic};

#[test]
fn the_terminal_the_pickers_and_the_map_find_a_topic_as_it_is_typed() {
    let course = Course::new(&[
        ("a.md", &topic("T-1", "title: Équations différentielles")),
        ("b.md", &topic("T-2", "title: Ohm’s law")),
        ("c.md", &topic("T-3", "title: Bose–Einstein")),
        ("d.md", &topic("T-4", "title: فیزیک ۲")),
        ("Bio/Cell división.md", &topic("T-5", "title: Untitled")),
    ]);
    let curriculum = block_on(course.workspace.refresh()).unwrap();
    let typings = [
        ("equations differentielles", "a.md"),
        ("Ohm's law", "b.md"),
        ("ohms", "b.md"),
        ("bose-einstein", "c.md"),
        ("فيزيك 2", "d.md"),
        ("cell divisio", "Bio/Cell división.md"),
    ];
    for (typed, note) in typings {
        assert_eq!(block_on(course.workspace.path_of_topic(typed)).unwrap(), path(note));
        assert_eq!(course.workspace.suggest_topics(typed, 9)[0].path, path(note));
        let on_map = MapRequest::default().search(&curriculum, typed).unwrap();
        assert_eq!(on_map, [curriculum.at(&path(note)).unwrap()], "{typed}");
    }
    assert!(block_on(course.workspace.path_of_topic("'")).is_err());
    assert_ne!(plain_name("か"), plain_name("が"));
}

#[test]
fn an_exact_title_or_name_goes_before_a_looser_fit() {
    let course = Course::new(&[
        ("1.md", &topic("T-1", "title: Résumé")),
        ("2.md", &topic("T-2", "title: Resume")),
        ("3.md", &topic("T-3", "title: Cells and tissues")),
        ("Bio/Cells.md", &topic("T-4", "title: Untitled")),
    ]);
    let found =
        ["résumé", "resume", "cells"].map(|typed| block_on(course.workspace.path_of_topic(typed)).unwrap());
    assert_eq!(found, ["1.md", "2.md", "Bio/Cells.md"].map(path));
}

#[test]
fn a_markdown_link_is_a_prerequisite() {
    let links = ["[Sets](Set%20theory.md)", "[Sets](<../A/Set theory.md#Axioms>)", "[x](A/Set%20theory)"];
    for link in links {
        let needs = topic("T-b", &format!("depends_on: [\"{link}\"]"));
        let course = Course::new(&[("A/Set theory.md", &topic("T-a", "")), ("B/b.md", &needs)]);
        block_on(course.workspace.refresh()).unwrap();
        let from_cache = block_on(course.restarted().workspace.refresh()).unwrap();
        assert_eq!(from_cache.graph().needs(1), [0], "{link}");
    }
}
