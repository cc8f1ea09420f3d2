//! Which notes of a folder are its lessons, and the names of what is exported and saved.

use palee_core::course::{DraftRequest, draft, export, save_roadmap};
use palee_core::index::Scope;

use super::{messages, needs_of};
use crate::support::{Course, block_on, path, strings, topic};

/// The drafted notes of the folder `C`, in order. Each is given without the folder and `.md`.
fn lessons(notes: &[(&str, &str)]) -> Vec<String> {
    let course = Course::new(&[]);
    notes.iter().for_each(|(name, text)| course.write(&format!("C/{name}.md"), *text));
    let text = block_on(draft(&course.workspace, &DraftRequest { folder: "C".into(), ..Default::default() }))
        .unwrap()
        .text;
    text.lines()
        .filter_map(|line| Some(line.strip_prefix("    path: C/")?.strip_suffix(".md")?.to_owned()))
        .collect()
}

#[test]
fn a_readme_that_teaches_is_a_lesson_and_a_table_of_contents_is_not() {
    let lesson = "A sensor measures the world. ".repeat(20);
    assert_eq!(lessons(&[("README", &lesson), ("assignment", "Build one.")]), ["README", "assignment"]);
    assert_eq!(
        lessons(&[("1 x/README", &lesson), ("1 x/lab 1", "x"), ("1 x/lab 2", "x")]),
        ["1 x/README", "1 x/lab 1", "1 x/lab 2"]
    );
    let contents = format!("{lesson}\n- [a](a.md)\n- [[b]]\n- [[c]]\n");
    assert_eq!(lessons(&[("README", &contents), ("a", "x"), ("b", "x")]), ["a", "b"]);
    assert_eq!(lessons(&[("README", "About this."), ("a", &lesson), ("b", &lesson)]), ["a", "b"]);
}

#[test]
fn translations_and_placeholder_copies_stay_out() {
    let [one, two] = ["One. ", "Two. "].map(|word| word.repeat(50));
    let notes = [
        ("01_Day/01_intro", &*one),
        ("02_Day/02_types", &two),
        ("Spanish/01_Dia/01_introduccion", "Uno"),
        ("Spanish/leeme", "Hola"),
        ("Korean/02_Day/02_types", "둘"),
        ("02_Day/02_types (French)", "Deux"),
        ("next year/01_Day/01_intro", "# Day 1\n"),
        ("next year/02_Day/02_types", "Coming soon"),
        ("old/01_Day/01_intro", &one),
    ];
    assert_eq!(lessons(&notes), ["01_Day/01_intro", "02_Day/02_types"]);
    let subjects = [("French/Lesson 1", &*one), ("Maths/Lesson 1", &two), ("Spanish/Lesson 1", "")];
    assert_eq!(lessons(&subjects).len(), 3);
}

#[test]
fn loose_notes_come_after_the_numbered_ones_unless_they_introduce_them() {
    let names = ["Introduction", "Days/Day 1", "Days/Day 2", "Config/Editor", "Configuration"];
    assert_eq!(lessons(&names.map(|name| (name, "x"))), names);
}

#[test]
fn a_third_level_heading_starts_a_chain_in_a_list_of_links() {
    let course = Course::new(&[("a.md", "x"), ("b.md", "x"), ("c.md", "x")]);
    course
        .preview_import_of(
            Some("p.md"),
            b"---\npalee_roadmap: true\n---\n### A\n- [[a]]\n### B\n- [[b]]\n- [[c]]",
        )
        .unwrap();
    course.apply_import().unwrap();
    assert_eq!([needs_of(&course, "b.md"), needs_of(&course, "c.md")], [vec![], strings(&["b"])]);
}

#[test]
fn a_tags_export_has_its_name_and_every_lost_prerequisite_is_reported() {
    let course = Course::new(&[("a.md", &topic("T-a", "tags: [biology]\ndepends_on: [T-x, T-y]"))]);
    let export =
        block_on(export(&course.workspace, &Scope { tags: strings(&["#biology"]), ..Scope::default() }))
            .unwrap();
    assert_eq!(export.title, "biology");
    let warnings = messages(&Course::new(&[]).preview_import(&export.text).unwrap().warnings);
    assert!(warnings[0].contains("T-x") && warnings[1].contains("T-y"), "{warnings:?}");
}

#[test]
fn a_saved_roadmap_goes_by_its_edited_title() {
    let course = Course::new(&[]);
    let save =
        |yaml| block_on(save_roadmap(&course.workspace, &path(""), "Old", yaml)).unwrap().path.to_string();
    assert_eq!(save("title: New\ntopics: [{id: a, title: A, path: a}]"), "New roadmap.md");
    assert!(course.text("New roadmap.md").starts_with("# New roadmap\n"));
    assert_eq!(save("title: [broken"), "Old roadmap.md");
}

#[test]
fn the_digits_of_a_courses_code_are_no_year() {
    for (names, prerequisites) in [
        (["CS2106 L1 Processes.md", "CS2106 L2 Threads.md"], 1),
        (["CS 2106 L1.md", "CS 2106 L2.md"], 1),
        (["MA1101R 01 Vectors.md", "MA1101R 02 Matrices.md"], 1),
        (["2024-W01.md", "2024-W02.md"], 0),
    ] {
        let course = Course::new(&names.map(|name| (name, "")));
        let request = palee_core::course::DraftRequest { folder: "/".into(), ..Default::default() };
        let draft = block_on(palee_core::course::draft(&course.workspace, &request)).unwrap();
        assert_eq!(draft.prerequisites, prerequisites, "{names:?}");
    }
}
