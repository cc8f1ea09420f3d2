//! A plan or a folder that names no course never joins another by accident.

use palee_core::course::{DraftRequest, draft, draft_plan};

use super::{drafted, import_plan, needs_of};
use crate::support::{Course, block_on};

const RUST: &str = "1. Introduction\n2. Variables\n3. Ownership\n4. Traits\n";
const SPANISH: &str = "1. Introduction\n2. Nouns\n3. Verbs\n";
const PYTHON: &str = "1. Introduction\n2. Variables\n3. Lists\n4. Generators\n";

#[test]
fn each_untitled_plan_is_a_course_of_its_own() {
    let course = Course::new(&[]);
    [RUST, SPANISH, PYTHON].iter().for_each(|plan| import_plan(&course, plan));
    for name in ["Pasted roadmap", "Pasted roadmap 2", "Pasted roadmap 3"] {
        assert_eq!(course.property(&format!("{name}/Introduction.md"), "palee_tracks").unwrap(), name);
    }
    assert_eq!(course.notes().len(), 11);
}

#[test]
fn an_untitled_plan_that_is_revised_stays_its_course() {
    let course = Course::new(&[]);
    [RUST, SPANISH].iter().for_each(|plan| import_plan(&course, plan));
    let before = course.notes();
    [SPANISH, RUST].iter().for_each(|plan| import_plan(&course, plan));
    assert_eq!(course.notes(), before);

    import_plan(&course, "1. Introduction\n2. Verbs\n3. Tenses\n4. Moods\n");
    assert_eq!(needs_of(&course, "Pasted roadmap 2/Tenses.md"), ["Verbs"]);
}

#[test]
fn a_plan_of_only_common_titles_is_known_again() {
    let course = Course::new(&[]);
    let plan = "1. Introduction\n2. Basics\n3. Review\n";
    import_plan(&course, plan);
    assert_eq!([plan, RUST].map(|plan| drafted(&course, plan).title), ["Pasted roadmap", "Pasted roadmap 2"]);
}

#[test]
fn two_files_of_one_name_are_two_courses_unless_a_title_says_otherwise() {
    let course = Course::new(&[]);
    let from_file = |plan: &str, title: &str| {
        let request = DraftRequest { title: title.into(), ..DraftRequest::default() };
        block_on(draft_plan(&course.workspace, Some("syllabus.txt"), plan.as_bytes(), &request)).unwrap()
    };
    course.import(&from_file(RUST, "").text).unwrap();
    assert_eq!(from_file(SPANISH, "").title, "syllabus 2");
    assert_eq!(from_file(SPANISH, "syllabus").title, "syllabus");
    assert_eq!(from_file(&format!("# syllabus\n{SPANISH}"), "").title, "syllabus");
}

#[test]
fn two_folders_of_one_name_are_two_courses() {
    let course =
        Course::new(&[("Rust/Basics/1 Types.md", ""), ("Go/Basics/1 Slices.md", ""), ("Basics/A.md", "")]);
    let import = |folder: &str| {
        let request = DraftRequest { folder: folder.into(), ..DraftRequest::default() };
        let drafted = block_on(draft(&course.workspace, &request)).unwrap();
        course.import(&drafted.text).unwrap();
        drafted.title
    };
    for _ in 0..2 {
        assert_eq!(["Rust/Basics", "Go/Basics", "Basics"].map(import), ["Basics", "Go Basics", "Basics 2"]);
    }
}
