//! Undo, the history, and stopping to track.

use palee_core::adopt::{AdoptRequest, UnadoptRequest, preview_unadopt, unadopt};
use palee_core::undo::{Later, preview_undo};

use crate::support::{Course, block_on, path, strings, topic};

const ROADMAP: &str = "topics:
  - { id: T-a, title: Theirs, path: a.md }
  - { id: T-n, title: New, path: New/Deep/n.md, depends_on: [T-a] }";

fn imported() -> Course {
    let course = Course::new(&[("a.md", "---\ntitle: 'Mine' # c\ntags: [x]\n---\nText\n")]);
    course.import(ROADMAP).unwrap();
    course
}

fn edit(course: &Course, note: &str, from: &str, to: &str) {
    assert!(course.text(note).contains(from));
    course.write(note, course.text(note).replacen(from, to, 1));
}

#[test]
fn untouched_notes_come_back_and_stubs_and_their_folders_go() {
    let course = imported();
    course.undo().unwrap();
    assert_eq!(
        course.notes().into_values().collect::<Vec<_>>(),
        ["---\ntitle: 'Mine' # c\ntags: [x]\n---\nText\n"]
    );
    assert!(!course.disk().folders.contains("New"));
    assert!(block_on(preview_undo(&course.workspace, None, Later::Stop)).unwrap().is_none());
}

#[test]
fn after_a_reprint_only_our_keys_go_and_a_changed_value_is_named() {
    let course = imported();
    let reprinted = "---\r\ndepends_on:\r\ndifficulty: advanced\r\nease_factor: '2.50'\r\ninterval_days: 1\r\nmine: 1\r\n\
        palee_id: \"T-a\"\r\npalee_order:\r\n  - \"1\"\r\npalee_schema: 1\r\npalee_tracks:\r\n  - Course\r\n\
        tags:\r\n  - x\r\ntitle: Theirs\r\n---\r\nMore text\r\n";
    course.write("a.md", reprinted);
    let left = course.undo().unwrap().problems;
    assert_eq!(
        course.text("a.md"),
        "---\r\ndifficulty: advanced\r\nmine: 1\r\ntags:\r\n  - x\r\ntitle: 'Mine'\r\n---\r\nMore text\r\n"
    );
    assert_eq!(
        left.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["a.md:3: difficulty was changed since, so it stays \"advanced\"."]
    );
}

#[test]
fn a_value_changed_to_one_of_the_same_length_is_not_mistaken_for_ours() {
    let course = Course::new(&[("a.md", "Text")]);
    course.adopt_all().unwrap();
    edit(&course, "a.md", "2.5", "2.6");
    course.undo().unwrap();
    assert_eq!(course.text("a.md"), "---\nease_factor: 2.6\n---\nText");
}

#[test]
fn an_edited_stub_stays_but_a_reprinted_one_goes() {
    let course = imported();
    edit(&course, "New/Deep/n.md", "(Add your notes here)", "My notes");
    assert!(course.undo().unwrap().problems[0].message.contains("stays"));
    assert_eq!(course.text("New/Deep/n.md"), "# New\n\nMy notes\n");

    let course = imported();
    edit(&course, "New/Deep/n.md", " [T-a]", "\n  - T-a");
    course.undo().unwrap();
    assert_eq!(course.notes().len(), 1);
}

#[test]
fn renamed_notes_are_followed_and_a_copy_is_not() {
    let course = imported();
    course.rename("a.md", "z.md");
    course.write("a.md", topic("T-other", "title: Theirs"));
    course.write("New/Deep/n copy.md", course.text("New/Deep/n.md"));
    course.undo().unwrap();
    assert_eq!(course.notes().into_keys().collect::<Vec<_>>(), ["New/Deep/n copy.md", "a.md", "z.md"]);
    assert_eq!(
        (course.property("z.md", "title").unwrap(), course.property("a.md", "title").unwrap()),
        ("Mine".into(), "Theirs".into())
    );
}

#[test]
fn history_holds_no_bodies_and_keeps_the_newest_fifty() {
    let course = Course::new(&[]);
    for number in 0..52 {
        // Entries keep their order even if the clock runs backwards.
        course.set_clock(&format!("2027-01-01T12:{:02}:00Z", 59 - number), 0);
        course.write(&format!("{number}.md"), "A private thought. ".repeat(100));
        course.adopt(&AdoptRequest { paths: vec![number.to_string()], ..Default::default() }).unwrap();
    }
    let labels: Vec<_> = block_on(course.workspace.history())
        .unwrap()
        .into_iter()
        .map(|entry| entry.operation.label)
        .collect();
    assert_eq!((labels.len(), &*labels[0], &*labels[49]), (50, "Adopt 51.md", "Adopt 2.md"));
    assert!(course.files_in(".palee/history").iter().all(|file| !course.text(file).contains("private")));
}

#[test]
fn a_note_whose_yaml_broke_can_be_undone_once_it_is_mended() {
    let course = Course::new(&[("a.md", "A"), ("b.md", "B")]);
    course.adopt_all().unwrap();
    edit(&course, "b.md", "title: b", "title: b: c");
    let part = course.undo().unwrap();
    assert_eq!((part.notes, part.exit_code, part.problems.len()), (1, 1, 1));
    assert!(part.message.starts_with("Took back part of"), "{}", part.message);
    edit(&course, "b.md", "title: b: c", "title: b");
    assert_eq!(course.undo().unwrap().problems, []);
    assert_eq!(
        (course.text("a.md"), course.text("b.md"), block_on(course.workspace.history()).unwrap().len()),
        ("A".into(), "B".into(), 0)
    );
}

#[test]
fn an_incomplete_record_is_refused_and_kept() {
    let course = imported();
    let (before, edits) = (course.notes(), course.files_in(".palee/history").remove(0));
    course.write(&edits, &course.text(&edits)[..200]);
    assert!(course.undo().unwrap_err().message.contains("incomplete"));
    assert_eq!((course.notes(), course.files_in(".palee/history").len()), (before, 2));
}

fn untrack(place: &str, also: &[&str]) -> UnadoptRequest {
    UnadoptRequest { paths: strings(&[place]), also: strings(also) }
}

#[test]
fn stopping_to_track_removes_what_we_added_and_offers_the_rest() {
    let course = imported();
    edit(&course, "a.md", "intermediate", "tricky");
    let tracked = course.text("a.md");
    let preview = block_on(preview_unadopt(&course.workspace, &untrack("a.md", &[]))).unwrap();
    assert_eq!(preview.offered.iter().map(|offer| offer.key).collect::<Vec<_>>(), ["difficulty", "title"]);
    assert_eq!(
        (&preview.dependents[0].topic.path, &preview.dependents[0].needs),
        (&path("New/Deep/n.md"), &strings(&["Theirs"]))
    );

    block_on(unadopt(&course.workspace, &untrack("a.md", &["Difficulty"]))).unwrap();
    assert_eq!(course.text("a.md"), "---\ntitle: Theirs # c\ntags: [x]\n---\nText\n");
    course.rename("a.md", "moved.md");
    course.undo().unwrap();
    assert_eq!(course.text("moved.md"), tracked);
}

#[test]
fn stopping_to_track_leaves_a_note_as_it_was_before_adoption() {
    let course = Course::new(&[
        ("d/bare.md", "\u{feff}Text\r\n"),
        ("d/empty.md", "---\n---\n"),
        ("d/json.md", "---\n{\"a\": 1}\n---\n"),
    ]);
    let before = course.notes();
    course.adopt_all().unwrap();
    block_on(unadopt(&course.workspace, &untrack("d", &[]))).unwrap();
    assert_eq!(course.notes(), before);
    assert!(
        block_on(unadopt(&course.workspace, &untrack("d/bare.md", &[])))
            .unwrap_err()
            .message
            .contains("not a topic")
    );
}

#[test]
fn without_history_only_reserved_keys_go_unasked() {
    let course = Course::new(&[("a.md", &topic("T-a", "title: A\nlapses: 0"))]);
    block_on(unadopt(&course.workspace, &untrack("a.md", &[]))).unwrap();
    assert_eq!(course.text("a.md"), "---\ntitle: A\nlapses: 0\n---\n");
}
