//! Starting a course: what is offered, its notes, the one change, and the notes that come later.

use palee_core::adopt::AdoptRequest;
use palee_core::base::problem::Code;
use palee_core::course::{
    CourseRequest, Start, course_news, course_notes, courses, follow_rename_in_courses, scope_choices,
};
use palee_core::index::Scope;

use crate::support::commands::start_course;
use crate::support::{Course, block_on, path, strings, topic, whole_vault};

fn offered(course: &Course) -> Vec<String> {
    let list = block_on(courses(&course.workspace)).unwrap();
    list.courses.iter().map(|it| format!("{}: {}", it.name, it.description)).collect()
}

fn named(name: &str, with_linked: Option<bool>) -> CourseRequest {
    CourseRequest { name: name.into(), with_linked, ..Default::default() }
}

fn news(course: &Course) -> Vec<String> {
    block_on(course.workspace.refresh()).unwrap();
    block_on(course_news(&course.workspace, &Scope::default()))
        .unwrap()
        .into_iter()
        .map(|it| it.message)
        .collect()
}

fn student() -> Course {
    Course::new(&[
        (
            "Lecture 1 - Start.md",
            "---\r\ncourse: \"[[OS]]\"\r\n---\r\nThe [[Kernel]] runs all of it. On [[2027-01-01]].\r\n",
        ),
        ("Lecture 2 - Threads.md", "course:: OS\n\nA thread lives in a [[Process]].\n"),
        ("Lecture 10 - Files.md", "---\ncourse: OS\n---\n"),
        ("Board.md", "---\ncourse: OS\nkanban-plugin: board\n---\n"),
        ("OS.md", "```dataview\nLIST FROM [[]]\n```\n"),
        ("Kernel.md", ""),
        ("Process.md", &topic("T-process", "palee_tracks: [Other]\npalee_order: [3]")),
        ("2027-01-01.md", "Dear diary"),
    ])
}

#[test]
fn courses_are_offered_by_property_folder_tag_and_hub_and_no_diary_is() {
    let course = Course::new(&[("Art MOC.md", "- [[art 1]]\n- [[art 2]]\n- [[art 3]]\n- [[art 4]]\n")]);
    for n in 1..=7 {
        let chores = "status: done\ncssclasses: wide\ntype: lecture\nauthor: Me";
        course.write(
            &format!("p{n}.md"),
            format!("---\nsubject: Physics\ntags: [physics, todo]\n{chores}\n---\n"),
        );
        course.write(&format!("2027-01-0{n} Monday.md"), "---\nplace: Home\n---\n#health");
        course.write(&format!("00 Daily notes/Entry {n}.md"), "#health");
        course.write(&format!("Templates/T{n}.md"), "");
        course.write(&format!("Meetings/With {n}.md"), "");
    }
    (1..=3).for_each(|n| course.write(&format!("Cooking/{n} Step.md"), ""));
    (1..=4).for_each(|n| course.write(&format!("art {n}.md"), ""));
    (1..=5).for_each(|n| course.write(&format!("word {n}.md"), "#latin #status/open"));
    let wanted = [
        "Physics: 7 notes with subject: Physics",
        "Cooking: 3 notes in the folder Cooking",
        "latin: 5 notes tagged #latin",
        "Art MOC: 4 notes linked from Art MOC",
    ];
    assert_eq!(offered(&course), wanted);
    assert_eq!(offered(&Course::new(&[("a.md", ""), ("b.md", "")])), ["vault: 2 notes in the whole vault"]);
    assert_eq!(offered(&Course::new(&[])), [""; 0]);
}

#[test]
fn a_course_takes_in_linked_notes_and_is_one_change() {
    let course = student();
    let before = course.notes();
    let rows = block_on(course_notes(&course.workspace, &named("os", None))).unwrap().rows;
    let rows: Vec<_> = rows.iter().map(|it| (it.path.stem(), it.is_linked, it.reason.as_str())).collect();
    assert_eq!(rows[3..], [("Kernel", true, ""), ("Process", true, ""), ("Board", false, "A Kanban board")]);

    let started = start_course(&course, &named("os", Some(true)), &[]).unwrap();
    assert_eq!(started.receipt.message, "Started OS with 5 topics and 4 prerequisites.");
    assert_eq!(started.first.unwrap().as_str(), "Kernel.md");
    let order = ["Kernel", "Lecture 1 - Start", "Process", "Lecture 2 - Threads", "Lecture 10 - Files"];
    let places = order.map(|name| course.property(&format!("{name}.md"), "palee_order").unwrap());
    assert_eq!(places, ["1", "2", "3, 3", "4", "5"]);
    assert!(course.property("Lecture 2 - Threads.md", "depends_on").unwrap().ends_with(", T-process"));
    assert_eq!(
        block_on(scope_choices(&course.workspace, "")).unwrap()[0].description,
        "5 topics in this course"
    );

    course.undo().unwrap();
    assert_eq!(course.notes(), before);
    assert_eq!((news(&course), offered(&course)), (vec![], strings(&["OS: 3 notes with course: OS"])));
    course.redo().unwrap();
    assert_eq!(offered(&course), ["OS: Started, with 5 topics"]);
}

#[test]
fn a_course_offers_new_notes_and_not_those_left_out() {
    let course = student();
    start_course(&course, &named("OS", None), &["Lecture 10 - Files.md"]).unwrap();
    assert_eq!(news(&course), [""; 0]);
    course.write("Lecture 3 - Locks.md", "course:: os");
    course.write("Gossip.md", "course:: os");
    assert_eq!(news(&course.on_device("phone")), ["2 new notes match OS."]);

    let added = start_course(&course, &named("OS", None), &["Gossip.md"]).unwrap();
    assert_eq!(
        (added.receipt.message.as_str(), added.first),
        ("Added 1 topic and 1 prerequisite to OS.", None)
    );
    assert_eq!(course.property("Lecture 3 - Locks.md", "palee_order").unwrap(), "3");
    course.rename("Gossip.md", "Talk.md");
    block_on(follow_rename_in_courses(&course.workspace, "Gossip.md", "Talk.md")).unwrap();
    assert_eq!((news(&course), course.files_in("PALEE/courses").len()), (vec![], 1));
}

#[test]
fn a_courses_file_keeps_what_the_learner_wrote_and_any_name() {
    let course = Course::new(&[("A/a.md", "")]);
    let scope = Scope { folders: strings(&["A"]), ..Scope::default() };
    let request = CourseRequest { scope, ..named("A/B: \"x\" #1", None) };
    start_course(&course, &request, &[]).unwrap();
    let file = course.files_in("PALEE/courses").remove(0);
    course.write(&file, course.text(&file).replacen("\n---", "\nmood: good # mine\n---", 1) + "Mine");
    course.rename("A/a.md", "B/a.md");
    course.write("B/b.md", "");
    block_on(follow_rename_in_courses(&course.workspace, "A", "B")).unwrap();
    assert_eq!(news(&course), ["1 new note matches A/B: \"x\" #1."]);
    assert!(course.text(&file).ends_with("Mine") && course.text(&file).contains("\nmood: good # mine\n"));
    assert_eq!(course.adopt_all().unwrap().notes, 1);
}

#[test]
fn a_course_needs_a_name_and_notes() {
    let course = student();
    let code = |request: CourseRequest| start_course(&course, &request, &[]).unwrap_err().code;
    assert_eq!([code(named(" ", None)), code(named("Latin", None))], [Code::BadRequest, Code::NoSuchTrack]);
    let scope = Scope { tags: strings(&["none"]), ..Scope::default() };
    assert_eq!(code(CourseRequest { scope, ..named("Latin", None) }), Code::NoTopics);
}

#[test]
fn a_name_that_matches_nothing_hints_at_its_wildcard() {
    let course = Course::new(&[
        ("Spanish verbs.md", ""),
        ("Spanish nouns.md", ""),
        ("Old French.md", ""),
        ("Old/a.md", ""),
    ]);
    let hints = |include: &str| {
        let request = AdoptRequest { include: strings(&[include]), ..whole_vault() };
        let warnings = block_on(course.adoption.preview(&course.workspace, &request)).unwrap().warnings;
        warnings.into_iter().filter_map(|it| it.hint).collect::<Vec<_>>()
    };
    assert_eq!(hints("Spanish, french"), ["Spanish* matches 2 notes.", "*french* matches 1 note."]);
    assert_eq!(hints("Spanish*, old, Latin"), [""; 0]);
}

#[test]
fn a_diary_that_names_a_course_is_no_lesson_of_it_unless_it_has_no_others() {
    let course = student();
    course.write("Daily/2027-01-02.md", "course:: OS");
    (3..=4).for_each(|day| course.write(&format!("Daily/2027-01-0{day}.md"), "course:: Art"));
    assert_eq!(offered(&course)[..2], ["OS: 3 notes with course: OS", "Art: 2 notes with course: Art"]);
    let diaries = |name: &str| {
        let rows = block_on(course_notes(&course.workspace, &named(name, None))).unwrap().rows;
        Vec::from_iter(
            rows.into_iter().filter(|row| row.path.as_str().starts_with("Daily")).map(|row| row.reason),
        )
    };
    assert_eq!([diaries("OS"), diaries("Art")], [strings(&["A diary entry"]), strings(&["", ""])]);
}

#[test]
fn a_part_of_a_courses_name_brings_a_hint() {
    let course = Course::new(&[("a.md", "course:: Roman history"), ("b.md", "course:: Roman history")]);
    let problem = block_on(course_notes(&course.workspace, &named("History", None))).unwrap_err();
    assert_eq!(problem.hint.unwrap(), "Did you mean \"Roman history\"?");
}

#[test]
fn a_mended_note_is_offered_and_a_dated_subject_is_no_diary() {
    let course =
        Course::new(&[("A/a.md", ""), ("A/2024-03-05 Monads.md", ""), ("A/b.md", "---\nx: [\n---\n")]);
    let scope = Scope { folders: strings(&["A"]), ..Scope::default() };
    start_course(&course, &CourseRequest { scope, ..named("A", None) }, &[]).unwrap();
    assert!(course.property("A/2024-03-05 Monads.md", "palee_id").is_some());
    course.write("A/b.md", "Mended");
    assert_eq!(news(&course), ["1 new note matches A."]);
}

#[test]
fn a_hub_does_not_follow_its_namesake() {
    let course = Course::new(&[("Index.md", ""), ("Physics/Index.md", "")]);
    block_on(course.workspace.refresh()).unwrap();
    let after = |from: &str| {
        let scope = Scope { hubs: strings(&["Index"]), ..Scope::default() };
        let edit = palee_core::index::ScopeEdit::Follow { from: from.into(), to: "Home.md".into() };
        course.workspace.edit_scope(&scope, edit).hubs
    };
    assert_eq!([after("Physics/Index.md"), after("Index.md")], [["Index"], ["Home"]]);
}

#[test]
fn a_readme_is_listed_under_its_heading() {
    let course = Course::new(&[("Sorting/heap/README.md", "# Heap sort"), ("Sorting/Merge.md", "# Merging")]);
    let scope = Scope { folders: strings(&["Sorting"]), ..Scope::default() };
    let request = CourseRequest { scope, ..named("Sorting", None) };
    let rows = block_on(course_notes(&course.workspace, &request)).unwrap().rows;
    assert_eq!(Vec::from_iter(rows.iter().flat_map(|row| &row.title)), ["Heap sort"]);
}

fn of_folder(name: &str, folder: &str) -> CourseRequest {
    CourseRequest { scope: Scope { folders: strings(&[folder]), ..Scope::default() }, ..named(name, None) }
}

#[test]
fn a_chosen_folder_is_its_own_course_whatever_another_is_called() {
    let course = Course::new(&[("Spring/Labs/a.md", ""), ("Autumn/Labs/b.md", ""), ("Old/c.md", "")]);
    let start = |name: &str, folder: &str| start_course(&course, &of_folder(name, folder), &[]).unwrap().name;
    assert_eq!([start("", "Spring/Labs"), start("", "Autumn/Labs")], ["Labs", "Autumn Labs"]);
    start("History", "Old");
    course.write("Old/d.md", "");
    course.write("Spring/Labs/e.md", "");
    assert_eq!([start("", "Old"), start("", "Spring/Labs")], ["History", "Labs"]);
}

#[test]
fn a_folder_is_not_offered_under_the_name_of_an_unrelated_roadmap() {
    let course = Course::new(&[("Rust/Types.md", &topic("T-types", "palee_tracks: [Basics]"))]);
    (1..=3).for_each(|n| course.write(&format!("Basics/{n} Step.md"), ""));
    assert_eq!(offered(&course), ["Basics (folder): 3 notes in the folder Basics"]);
}

#[test]
fn a_course_that_is_given_another_folder_keeps_the_first() {
    let course = Course::new(&[("A/a.md", ""), ("B/b.md", "")]);
    for folder in ["A", "B"] {
        start_course(&course, &of_folder("Maths", folder), &[]).unwrap();
    }
    course.write("A/c.md", "");
    course.write("B/d.md", "");
    assert_eq!(news(&course), ["2 new notes match Maths."]);
    assert_eq!(start_course(&course, &of_folder("", "B"), &[]).unwrap().name, "Maths");
}

#[test]
fn a_course_that_is_given_another_kind_of_scope_says_so_first() {
    let course = Course::new(&[("A/a.md", ""), ("b.md", "#sums")]);
    let summary = |request: &CourseRequest, note: &str| {
        let (start, workspace) = (Start::default(), &course.workspace);
        let proposal = block_on(start.propose(workspace, request, &[path(note)])).unwrap();
        start.map(workspace, proposal.id, &[]).unwrap().summary
    };
    start_course(&course, &of_folder("Maths", "A"), &[]).unwrap();
    course.write("A/c.md", "");
    assert_eq!(summary(&of_folder("Maths", "A"), "A/c.md"), "1 topic, beginning with c.");
    let scope = Scope { tags: strings(&["sums"]), ..Scope::default() };
    assert_eq!(
        summary(&CourseRequest { scope, ..named("Maths", None) }, "b.md"),
        "1 topic, beginning with b. Maths exists already, and would take its new notes from sums instead of A."
    );
}

#[test]
fn an_imported_course_is_listed_as_started() {
    let course = Course::new(&[]);
    (1..=3).for_each(|n| course.write(&format!("Art/{n} Step.md"), ""));
    let entries = ["a", "b", "c"].map(|id| format!("{{id: {id}, title: {id}, path: Calc/{id}.md}}"));
    course.import(&format!("title: Calc\ntopics: [{}]", entries.join(", "))).unwrap();
    assert_eq!(offered(&course), ["Calc: Started, with 3 topics", "Art: 3 notes in the folder Art"]);
    course.write("Calc/d.md", "");
    let list = block_on(courses(&course.workspace)).unwrap();
    assert_eq!(list.summary, "You have started 1 course, and your notes hold 1 more.");
    assert_eq!(list.courses[0].description, "Started, with 3 topics, and 1 new note");
    start_course(&course, &of_folder("Calc", "Art"), &["Calc/d.md"]).unwrap();
    course.write("Calc/e.md", "");
    assert_eq!(news(&course), ["1 new note matches Calc."]);
}
