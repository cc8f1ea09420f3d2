//! Prerequisites that are gone, and notes that were split off from a topic.

use palee_core::base::problem::{Code, Result};
use palee_core::study::{ReviewRequest, review};
use palee_core::validate::{RepairRequest, repair};

use super::{findings, mend, messages};
use crate::support::{Course, block_on, strings, topic};

fn remove(course: &Course, name: &str) -> Result<usize> {
    let request = RepairRequest { remove: strings(&[name]), ..RepairRequest::default() };
    Ok(block_on(repair(&course.workspace, &request))?.notes)
}

#[test]
fn a_broken_topic_is_one_finding_however_it_is_needed() {
    let course = Course::new(&[("base.md", &topic("T-base", "palee_aliases:\n  - intro\ntitle: a: b"))]);
    for (number, name) in ["T-base", "intro", "'[[base]]'"].into_iter().enumerate() {
        course
            .write(&format!("{number}.md"), topic(&format!("T-{number}"), &format!("depends_on: [{name}]")));
    }
    block_on(course.sessions.end(&course.workspace, Some("T-0"), "Notes")).unwrap();
    course.write("0.md", "Stray\n".to_owned() + &course.text("0.md"));
    let said = messages(&course);
    assert!(said.len() == 2 && said[1].ends_with("It is a prerequisite of 2 topics."), "{said:?}");
}

#[test]
fn a_deleted_prerequisite_is_named_once_by_its_title_and_can_be_removed() {
    let course = Course::new(&[]);
    let roadmap = "topics:
      - { id: T-p, title: 'Planar [graphs] · 1', path: p.md }
      - { id: T-a, title: A, path: a.md, depends_on: [T-p] }
      - { id: T-b, title: B, path: b.md, depends_on: [T-a, T-p] }";
    course.import(roadmap).unwrap();
    let request = ReviewRequest { topic: "T-p".into(), grade: "4".into(), ..Default::default() };
    block_on(review(&course.workspace, &request)).unwrap();
    course.disk().files.remove("p.md");

    let said_without = |folders: &[&str]| {
        let device = course.copy();
        device.disk().files.retain(|path, _| !folders.iter().any(|folder| path.starts_with(folder)));
        messages(&device).join("\n").split_once(": ").unwrap().1.to_owned()
    };
    let by_title = "It and 1 other topic need \"Planar [graphs] · 1\", which is no longer a topic.";
    assert_eq!([said_without(&["PALEE"]), said_without(&[".palee"])], [by_title; 2]);
    assert_eq!(said_without(&["PALEE", ".palee"]), "It and 1 other topic need T-p, which is no topic.");

    assert_eq!((mend(&course, &[]), remove(&course, "T-a").unwrap_err().code), (0, Code::NotAPrerequisite));
    assert_eq!(remove(&course, "planar [graphs] · 1").unwrap(), 2);
    assert_eq!((course.property("b.md", "depends_on").unwrap(), findings(&course)), ("T-a".into(), vec![]));
}

#[test]
fn a_part_that_was_split_off_gets_an_id_and_a_title_of_its_own() {
    let block = topic("T-cells", "title: Cells");
    for (original, body) in [("Cells.md", "Long text."), ("01 Lesson.md", "# Cells\n")] {
        let course =
            Course::new(&[(original, &(block.clone() + body)), ("Atp.md", &(block.clone() + "A part."))]);
        assert_eq!((mend(&course, &[]), findings(&course)), (1, vec![]));
        assert_eq!(
            (course.text(original), course.property("Atp.md", "title").unwrap()),
            (block.clone() + body, "Atp".into())
        );
    }
}

#[test]
fn where_the_original_is_not_clear_the_learner_chooses() {
    let block = topic("T-cells", "title: Cells");
    let studied = topic("T-cells", "title: Cells\nlast_reviewed_at: 2026-12-01");
    for (path, text) in [
        ("Cells (conflicted copy).md", block.clone() + "Other text."),
        ("Old/Cells.md", block.clone() + "Other text."),
        ("Atp.md", block.clone() + "# Cells"),
        ("Atp.md", block.clone() + "Text."),
        ("Atp.md", studied + "A part."),
    ] {
        let course = Course::new(&[("Cells.md", &(block.clone() + "Text.")), (path, &text)]);
        assert_eq!((findings(&course).len(), mend(&course, &[])), (1, 0), "{path}: {text}");
    }
}

#[test]
fn a_roadmap_still_means_the_original() {
    let (course, roadmap) = (Course::new(&[]), "topics:\n  - { id: cells, title: Cells, path: Cells.md }");
    course.import(roadmap).unwrap();
    course.write("Atp.md", course.text("Cells.md").replace("# Cells", "A part."));
    assert_eq!((mend(&course, &[]), course.property("Atp.md", "palee_entries")), (1, None));
    assert_eq!(course.import(roadmap).unwrap().notes, 0);
}
