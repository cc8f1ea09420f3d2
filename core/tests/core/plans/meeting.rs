//! A plan meets the notes that exist, and gets safe paths for the others.

use palee_core::course::{DraftRequest, draft_plan};
use palee_core::roadmap::PROMPT;

use super::{drafted, import_plan, messages, needs_of};
use crate::support::{Course, block_on, topic};

#[test]
fn items_meet_notes_by_link_name_number_and_heading() {
    let course = Course::new(&[
        ("N/03 - sets & MAPS.md", "Mine\n"),
        ("N/x.md", "# Logic\n"),
        ("N/y.md", "---\ntitle: My own\ndepends_on: [\"[[Old]]\"]\n---\n"),
        ("Old.md", &topic("T-old", "")),
        ("Else/Introduction.md", "x"),
    ]);
    import_plan(&course, "# M\n1. Introduction\n2. Sets and maps\n3. Logic\n4. [[y]]\n5. [[Proofs]]\n");
    assert_eq!(course.files_in("M"), ["M/Introduction.md", "M/Proofs.md"]);
    assert!(course.text("N/03 - sets & MAPS.md").ends_with("---\nMine\n"));
    assert_eq!(needs_of(&course, "N/y.md"), ["Old", "Logic"]);
    assert_eq!(needs_of(&course, "M/Proofs.md"), ["My own"]);
}

#[test]
fn a_diary_entry_is_met_only_by_a_link() {
    let diary = [
        ("Journal/2026-03-01 Stress.md", "Ran."),
        ("2026-03-02.md", "# Sleep\nBadly."),
        ("Daily/Mood.md", ""),
    ];
    let course = Course::new(&diary);
    let plan = "# Psychology\n- Sleep\n- Stress\n- [[Mood]]\n";
    assert_eq!(
        messages(&drafted(&course, plan).warnings)[0],
        "line 2: \"Sleep\" gets a new note, since 2026-03-02.md may belong to a diary."
    );
    import_plan(&course, plan);
    assert_eq!(course.files_in("Psychology"), ["Psychology/Sleep.md", "Psychology/Stress.md"]);
    assert_eq!([0, 1].map(|at| course.text(diary[at].0)), [diary[0].1, diary[1].1]);
    assert_eq!(needs_of(&course, "Daily/Mood.md"), ["Stress"]);

    let course = Course::new(&[("Logs/Levels.md", "Mine")]);
    import_plan(&course, "# Logs\n- Levels\n- Rotation\n");
    assert_eq!(course.files_in("Logs"), ["Logs/Levels.md", "Logs/Rotation.md"]);
}

#[test]
fn a_doubtful_note_is_named_and_left_alone() {
    let theirs = topic("T-f", "palee_tracks: [Maths]");
    let course = Course::new(&[("Maths/Functions.md", &theirs), ("a/Loops.md", "x"), ("b/Loops.md", "x")]);
    let draft = drafted(&course, "# Go\n- Functions\n- Loops\n- Maps (requires Functions, Algebra)");
    let wanted = [
        "line 2: \"Functions\" gets a new note, since Maths/Functions.md is another course's.",
        "line 3: \"Loops\" gets a new note, since a/Loops.md and b/Loops.md have its name.",
        "line 4: The prerequisite \"Algebra\" is in neither the plan nor the vault.",
    ];
    assert_eq!(messages(&draft.warnings), wanted);
    assert_eq!(course.import(&draft.text).unwrap().notes, 3);
    assert_eq!(course.text("Maths/Functions.md"), theirs);
}

#[test]
fn any_title_gets_a_safe_path_and_an_id_of_its_own() {
    let course = Course::new(&[]);
    import_plan(
        &course,
        "# ../CI/CD: a start\n- A/B testing\n- A B testing?\n- C#\n- C++\n- CON\n- .NET\n- Review\n- Review\n- 集合",
    );
    let names = [
        "A B testing",
        "A-B testing",
        "C sharp",
        "C++",
        "NET",
        "On CON",
        "Review (.NET) (2)",
        "Review (.NET)",
        "集合",
    ];
    assert_eq!(
        Vec::from_iter(course.notes().into_keys()),
        names.map(|name| format!("-CI-CD - a start/{name}.md"))
    );
}

#[test]
fn a_new_note_holds_the_description_and_the_resources_as_text() {
    let course = Course::new(&[("Old.md", "Mine\n")]);
    let yaml = "topics:\n- id: a\n  title: A\n  path: a\n  description: |\n    See https://example.com/a_b?x&y <b> ![[x]]\n    - One\n    - Two\n  \
        resources: [{title: 'The [tour]', url: 'https://example.com'}, '[[Book]]', '[x](javascript:go)']\n\
        - { id: b, title: Old, path: Old, description: Theirs }";
    assert_eq!(course.preview_import(yaml).unwrap().warnings, []);
    course.apply_import().unwrap();
    let body = "---\n# A\n\nSee https://example.com/a_b?x&y \\<b> !\\[\\[x\\]\\]\n\n- One\n- Two\n\n(Add your notes here)\n\n\
        ## Resources\n\n- [The \\[tour\\]](https://example.com)\n- [[Book]]\n- \\[x\\](javascript:go)\n";
    assert!(course.text("a.md").ends_with(body), "{}", course.text("a.md"));
    assert!(course.text("Old.md").ends_with("---\nMine\n"));
}

#[test]
fn a_cycle_in_a_plan_is_cut_and_named() {
    let course = Course::new(&[]);
    let draft = drafted(&course, "graph TD\nA --> B --> A");
    assert!(
        messages(&draft.warnings)[0].starts_with("line 2: \"B\" (named in the plan) would close a cycle")
    );
    assert_eq!(course.import(&draft.text).unwrap().notes, 2);
}

#[test]
fn an_order_without_locks_and_a_title_of_ones_own() {
    let course = Course::new(&[]);
    let request = DraftRequest { order_only: true, title: "Mine".into(), ..Default::default() };
    let draft = block_on(draft_plan(&course.workspace, None, b"# M\n- Z\n- Y", &request)).unwrap();
    course.import(&draft.text).unwrap();
    assert_eq!((draft.prerequisites, course.property("Mine/Y.md", "palee_order").unwrap()), (0, "2".into()));
}

#[test]
fn a_strict_import_points_to_draft_and_says_a_warning_once() {
    let course = Course::new(&[]);
    assert!(course.preview_import("- Sets\n- Logic").unwrap_err().hint.unwrap().contains("palee draft"));
    let preview =
        course.preview_import(&format!("topics:\n{}", "- { title: A, hours: 2 }\n".repeat(30))).unwrap();
    assert!(preview.summary.contains("palee draft"));
    assert_eq!(
        messages(&preview.warnings),
        ["line 2: The key \"hours\" is unknown, and was ignored. The same goes for 29 more places."]
    );
}

#[test]
fn the_prompts_own_example_imports_at_once() {
    let preview = Course::new(&[]).preview_import_of(None, PROMPT.as_bytes()).unwrap();
    assert_eq!((preview.counts.create, preview.errors, preview.warnings), (2, vec![], vec![]));
}
