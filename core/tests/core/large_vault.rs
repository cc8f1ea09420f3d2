//! A vault that is large enough for the index to work in slices.

use palee_core::vault::Pacer;

use crate::support::{Course, block_on, topic};

const NOTES: usize = 2 * Pacer::STEPS + 100;

fn lesson(number: usize) -> (String, String) {
    let needs = format!("depends_on: [\"[[Lesson {}]]\"]", number + 2);
    (format!("Lesson {number}.md"), topic(&format!("T-{number}"), &needs))
}

/// The number of each lesson, in the order of the curriculum.
fn lessons(course: &Course) -> Vec<usize> {
    let curriculum = block_on(course.workspace.refresh()).unwrap();
    let first = curriculum.with_id("T-0").unwrap();
    assert_eq!(curriculum.graph().needs(first), [curriculum.with_id("T-2").unwrap()]);
    curriculum.topics().iter().map(|topic| topic.id.as_str()[2..].parse().unwrap()).collect()
}

#[test]
fn it_stays_in_order_as_notes_come_and_go_and_through_its_cache() {
    let course = Course::new(&[]);
    let mut expected: Vec<_> = (0..NOTES).map(|number| number * 2).collect();
    for (path, text) in expected.iter().copied().map(lesson) {
        course.write(&path, text);
    }
    assert_eq!(lessons(&course), expected);

    for (path, text) in [1, 4_001, 99_999].map(lesson) {
        course.write(&path, text);
    }
    course.disk().files.remove("Lesson 10.md");
    expected.retain(|number| *number != 10);
    expected.extend([1, 4_001, 99_999]);
    expected.sort();
    assert_eq!(lessons(&course), expected);

    // Only an index that came whole from the cache can miss an edit that left time and size as they were.
    course.disk().files.get_mut("Lesson 99999.md").unwrap().fill(b' ');
    assert_eq!(lessons(&course.restarted()), expected);
}
