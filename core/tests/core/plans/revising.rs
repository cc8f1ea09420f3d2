//! A plan that is imported again, after it or the vault has changed.

use palee_core::course::{DependRequest, depend};
use palee_core::roadmap::{ImportOptions, ImportPreview};

use super::{drafted, import_plan, messages, needs_of};
use crate::support::{Course, block_on, strings};

const PLAN: &str = "# Go\n1. Syntax\n2. Cgo\n3. Channels\n";
const ARCHIVING: ImportOptions = ImportOptions { archive_dropped: true, restore_prerequisites: false };

fn import_with(course: &Course, yaml: &str, options: ImportOptions) -> ImportPreview {
    let preview = block_on(course.import.preview(&course.workspace, None, yaml.as_bytes(), options)).unwrap();
    block_on(course.import.apply(&course.workspace, preview.id)).unwrap();
    preview
}

#[test]
fn the_same_plan_changes_nothing_although_a_note_was_renamed() {
    let course = Course::new(&[]);
    import_plan(&course, PLAN);
    course.rename("Go/Cgo.md", "Else/C calls.md");
    let preview = course.preview_import(&drafted(&course, PLAN).text).unwrap();
    assert_eq!((preview.counts.unchanged, preview.warnings), (3, vec![]));
}

#[test]
fn a_dropped_topic_is_named_archived_on_request_and_named_when_it_returns() {
    let course = Course::new(&[]);
    import_plan(&course, PLAN);
    course.write("Go/Cgo.md", course.text("Go/Cgo.md").replacen("---\n", "---\nstatus: seedling\n", 1));
    let (before, revised) = (course.notes(), drafted(&course, "# Go\n1. Syntax\n2. Channels\n").text);
    let preview = course.preview_import(&revised).unwrap();
    assert_eq!(messages(&preview.warnings), ["The roadmap no longer lists Cgo."]);
    assert_eq!((preview.dropped.len(), preview.counts.archive), (1, 0));

    assert_eq!(
        import_with(&course, &revised, ARCHIVING).summary,
        "0 to create, 1 to update, 1 unchanged, 1 to archive."
    );
    assert_eq!(
        ["status", "palee_status"].map(|key| course.property("Go/Cgo.md", key).unwrap()),
        ["seedling", "archived"]
    );
    assert_eq!(needs_of(&course, "Go/Channels.md"), ["Syntax"]);
    assert_eq!(course.preview_import(&revised).unwrap().warnings, []);
    let back = course.preview_import(&drafted(&course, PLAN).text).unwrap();
    assert_eq!(messages(&back.warnings), ["The roadmap lists what you have archived: Cgo."]);
    course.undo().unwrap();
    assert_eq!(course.notes(), before);
}

#[test]
fn what_a_topic_still_needs_is_archived_but_not_what_another_course_has() {
    let course = Course::new(&[]);
    import_plan(&course, "# Go\n1. A\n2. B\n3. C\n4. D\n");
    import_plan(&course, "# Other\n- [[D]]\n- E");
    let preview = import_with(&course, "title: Go\ntopics: [{id: b, title: B, path: Go/B}]", ARCHIVING);
    assert_eq!(
        (messages(&preview.warnings), preview.counts.archive),
        (strings(&["The roadmap no longer lists A, C and D."]), 2)
    );
    let is_archived =
        |name| course.property(&format!("Go/{name}.md"), "status").is_some_and(|it| it == "archived");
    assert_eq!(["A", "B", "C", "D"].map(is_archived), [true, false, true, false]);
}

#[test]
fn a_prerequisite_that_the_learner_removed_stays_removed_until_asked_for() {
    let by_editor = |course: &Course| {
        let request = DependRequest { topic: "Cgo".into(), add: Vec::new(), remove: strings(&["Syntax"]) };
        block_on(depend(&course.workspace, &request)).unwrap();
    };
    let by_hand =
        |course: &Course| course.write("Go/Cgo.md", course.text("Go/Cgo.md").replace("[syntax]", "[]"));
    for remove in [&by_editor as &dyn Fn(&Course), &by_hand] {
        let course = Course::new(&[]);
        import_plan(&course, PLAN);
        remove(&course);
        let revised =
            drafted(&course, "# Go\n1. Syntax\n2. Setup\n3. Cgo (requires Syntax, Setup)\n4. Channels\n")
                .text;
        for _ in 0..2 {
            let warnings = import_with(&course, &revised, ImportOptions::default()).warnings;
            assert_eq!(
                messages(&warnings),
                ["You removed Syntax from the prerequisites of Cgo. It stays removed."]
            );
            assert_eq!(needs_of(&course, "Go/Cgo.md"), ["Setup"]);
        }
        import_with(&course, &revised, ImportOptions { restore_prerequisites: true, archive_dropped: false });
        assert_eq!(needs_of(&course, "Go/Cgo.md"), ["Syntax", "Setup"]);
    }
}

#[test]
fn a_prerequisite_that_a_revision_removed_comes_back_with_the_next() {
    let course = Course::new(&[]);
    for plan in [PLAN, "# Go\n1. Cgo\n2. Syntax\n3. Channels\n", PLAN] {
        import_plan(&course, plan);
    }
    assert_eq!(
        [needs_of(&course, "Go/Cgo.md"), needs_of(&course, "Go/Syntax.md")],
        [strings(&["Syntax"]), vec![]]
    );
}

#[test]
fn two_courses_of_one_name_drop_only_their_own_topics() {
    let course = Course::new(&[("Stones.md", "")]);
    let game = "# Go\n1. Stones\n2. Eyes\n3. Ko\n";
    for plan in [PLAN, game, &format!("{PLAN}4. Generics\n")] {
        import_plan(&course, plan);
    }
    let warnings =
        |plan: &str| messages(&import_with(&course, &drafted(&course, plan).text, ARCHIVING).warnings);
    assert_eq!(warnings(game), [""; 0]);
    assert_eq!(warnings(PLAN), ["The roadmap no longer lists Generics."]);
    assert_eq!(warnings("# Go\n1. Stones\n2. Eyes\n"), ["The roadmap no longer lists Ko."]);
}

#[test]
fn a_course_that_grew_and_lost_its_beginning_is_still_one() {
    let course = Course::new(&[]);
    for plan in ["# Go\n1. A\n2. B\n", "# Go\n1. A\n2. B\n3. C\n4. D\n", "# Go\n1. C\n2. D\n"] {
        import_plan(&course, plan);
    }
    let preview = import_with(&course, &drafted(&course, "# Go\n1. C\n2. D\n").text, ARCHIVING);
    assert_eq!(preview.counts.archive, 2);
}

#[test]
fn a_topic_stays_itself_when_its_title_comes_to_be_repeated_or_ceases_to() {
    let once = "# Py\n## Basics\n- Variables\n- Exercises\n## Loops\n- For\n";
    let twice = format!("{once}- Exercises\n");
    let before_it = once.replace("## Basics", "## Setup\n- Editors\n- Exercises\n## Basics");
    for (first, then, kept, dropped) in [
        (once, &*twice, "Exercises", 0),
        (once, &*before_it, "Exercises", 0),
        (&*twice, once, "Exercises (Basics)", 1),
    ] {
        let course = Course::new(&[]);
        import_plan(&course, first);
        let preview = import_with(&course, &drafted(&course, then).text, ImportOptions::default());
        assert_eq!(
            (needs_of(&course, "Py/For.md"), preview.dropped.len()),
            (strings(&[kept]), dropped),
            "{then}"
        );
    }
}

#[test]
fn a_repeated_title_stays_with_its_subject_when_the_weeks_are_renumbered() {
    let plan = |subjects: &[&str]| {
        let weeks =
            subjects.iter().zip(1..).map(|(it, week)| format!("## Week {week}\n- {it}\n- Practice\n"));
        format!("# Py\n{}", weeks.collect::<String>())
    };
    let course = Course::new(&[]);
    import_plan(&course, &plan(&["Lists", "Loops"]));
    let practice =
        course.files_in("Py").into_iter().find(|note| needs_of(&course, note) == ["Lists"]).unwrap();
    import_plan(&course, &plan(&["Editors", "Lists", "Loops"]));
    assert_eq!(needs_of(&course, &practice), ["Lists"]);
    assert_eq!(practice, "Py/Practice (Lists).md");
}

#[test]
fn a_repeated_title_keeps_its_note_whatever_comes_before_it() {
    // The plans, with `/` for a line break, and what the topic beside the first such note needs afterwards.
    for (first, then, beside, wanted) in [
        (
            "## Loops/- Overview/- For",
            "## Setup/- Overview/- Vim/## Loops/- Overview/- For",
            "For",
            "Overview",
        ),
        (
            "## Week 1/- Names/- Practice/## Week 2/- For/- Practice",
            "## Week 1/- Vim/- Names/- Types/- Practice/## Week 2/- For/- Practice",
            "For",
            "Practice (Names)",
        ),
        (
            "## Week 1: Py: Loops/- For/- Review/## Week 2: Py: Classes/- Init/- Review",
            "## Week 1: Py: Setup/- Vim/- Review/## Week 2: Py: Loops/- For/- Review/## Week 3: Py: Classes/- Init/- Review",
            "Init",
            "Review (Py: Loops)",
        ),
        ("- A/- Review/- B/- Review", "- Z/- Review/- A/- Review/- B/- Review", "B", "Review (A)"),
    ] {
        let course = Course::new(&[]);
        let [first, then] = [first, then].map(|plan| format!("# Py\n{}\n", plan.replace('/', "\n")));
        import_plan(&course, &first);
        let preview = import_with(&course, &drafted(&course, &then).text, ImportOptions::default());
        assert_eq!(messages(&preview.warnings), [""; 0], "{then}");
        assert_eq!(needs_of(&course, &format!("Py/{beside}.md")), [wanted], "{then}");
    }
}
