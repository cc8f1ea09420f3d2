//! Where Enter and a typed path lead.

use palee_core::find::{Group, Layer, NewTopic, create_topic};

use super::{find_in, offered, paths};
use crate::support::{Course, block_on, path};

fn course() -> Course {
    Course::new(&[
        ("Sea/README.md", "# Sea\n\nWhere tides and ice are."),
        ("Sea/Ice/README.md", "Frozen sea."),
        ("Sea/Ice/Floes.md", ""),
        ("Land/Tides.md", ""),
        ("Land/Ice.md", ""),
        ("Land/3.md", "---\naliases: [Lecture 3]\n---\n# The pull of the Moon"),
        ("Land/Lecture 3 notes.md", "Lecture 3, lecture 3."),
    ])
}

fn likeliest(layer: &Layer) -> (Group, &str) {
    offered(layer, &layer.offer)[layer.offer.likeliest]
}

#[test]
fn a_trailing_slash_means_that_folder() {
    let course = course();
    let first =
        |typed| block_on(course.search.suggest_folders(&course.workspace, typed, 9)).unwrap().remove(0).path;
    assert_eq!(
        ["sea/", "/Sea/ ", "sea\\", "sea/i", "ice/", "/"].map(first),
        ["Sea", "Sea", "Sea", "Sea/Ice", "Sea/Ice", ""].map(path)
    );
}

#[test]
fn the_folder_that_was_searched_for_is_offered_from_inside() {
    let course = course();
    assert_eq!(likeliest(&find_in(&course, "ice", "Sea/Ice")), (Group::Here, "Sea/Ice"));
    let layer = find_in(&course, "sea", "Sea");
    assert_eq!(offered(&layer, &layer.offer), [(Group::Here, "Sea"), (Group::Candidates, "Sea/Ice")]);
    assert_eq!((layer.offer.likeliest, layer.offer.obvious), (0, Some(1)));
    assert_eq!(likeliest(&find_in(&course, "ice", "Sea")), (Group::Candidates, "Sea/Ice"));
    assert!(find_in(&course, "tides", "Sea/Ice").offer.choices.is_empty());
}

#[test]
fn an_exact_title_opens_its_note_unless_a_folder_has_that_name() {
    let course = course();
    for (query, note) in
        [("tides", "Land/Tides.md"), ("the pull of the moon", "Land/3.md"), ("Lecture 3", "Land/3.md")]
    {
        let layer = find_in(&course, query, "");
        assert_eq!((likeliest(&layer), paths(&layer.notes)[0]), ((Group::Notes, note), note));
    }
    assert_eq!(likeliest(&find_in(&course, "tide", "")), (Group::Candidates, "Sea"));
    assert_eq!(likeliest(&find_in(&course, "ice", "")), (Group::Best, "Sea/Ice"));
}

#[test]
fn a_created_topic_can_be_studied_at_once() {
    let course = course();
    let topic = NewTopic { path: "Sea/#1 true".into(), ..NewTopic::default() };
    let created = block_on(create_topic(&course.workspace, &topic)).unwrap();
    let curriculum = block_on(course.workspace.refresh()).unwrap();
    let [topic] = curriculum.topics() else { panic!("not one topic") };
    assert_eq!((&topic.id, &*topic.title, &topic.path), (&created.id, "#1 true", &created.readme));
    assert!(block_on(course.search.topic_folder(&course.workspace, &created.path, None)).unwrap().can_study);
}
