//! Which notes adoption takes, and what it writes.

use std::collections::HashSet;

use palee_core::adopt::{AdoptRequest, AdoptionFate, Patterns, adoption_lines};
use palee_core::base::problem::ProblemKind;
use palee_core::index::Index;
use palee_core::vault::Phase;

use crate::support::{Course, block_on, path, strings, topic, whole_vault};

fn of(place: &str) -> AdoptRequest {
    AdoptRequest { paths: strings(&[place]), ..AdoptRequest::default() }
}

fn fates(course: &Course, request: &AdoptRequest) -> Vec<(String, AdoptionFate)> {
    block_on(course.adoption.preview(&course.workspace, request)).unwrap();
    course.adoption.rows(&[], 0, usize::MAX).into_iter().map(|row| (row.path.to_string(), row.fate)).collect()
}

#[test]
fn a_plain_note_gets_exactly_these_lines() {
    let course = Course::new(&[("a.md", "# Recursion\n")]);
    let shown = block_on(adoption_lines(&course.workspace, &of("a.md"), &path("a.md"))).unwrap();
    course.adopt_all().unwrap();
    let id = course.property("a.md", "palee_id").unwrap();
    let rest = "palee_schema: 1\ntitle: Recursion\ndifficulty: intermediate\ndepends_on: []\ntopic_mastery: 0\n\
        ease_factor: 2.5\ninterval_days: 1\nrepetition: 0\nlapses: 0\n---";
    assert!(id.starts_with("T-20270101T120000-") && id.len() == 26);
    assert_eq!(course.text("a.md"), format!("---\npalee_id: {id}\n{rest}\n# Recursion\n"));
    assert_eq!(shown[2..].join("\n"), rest);
}

#[test]
fn only_an_explicit_choice_for_one_note_replaces_its_own_value() {
    let own = "---\nDifficulty: Easy # mine\ndepends_on: [T-x]\ndepends_on_source: toc\n---\n";
    let course = Course::new(&[("one.md", own), ("batch/two.md", own)]);
    let advanced = Some("5".to_owned());
    let one =
        AdoptRequest { difficulty: advanced.clone(), depends_on: Some(strings(&["T-y, T-y"])), ..of("ONE") };
    let preview = block_on(course.adoption.preview(&course.workspace, &one)).unwrap();
    assert!(preview.warnings[0].message.contains("T-y"));
    assert_eq!(preview.one_note.unwrap().replaces[0].old.as_deref(), Some("Easy"));

    course.adopt(&one).unwrap();
    course.adopt(&AdoptRequest { difficulty: advanced, ..of("batch") }).unwrap();
    assert!(
        course.text("one.md").starts_with("---\nDifficulty: advanced # mine\ndepends_on: [T-y]\npalee_id")
    );
    assert!(course.text("batch/two.md").starts_with(own.trim_end_matches("---\n")));
}

#[test]
fn prerequisites_are_written_as_ids_and_a_cycle_is_a_warning() {
    let course = Course::new(&[
        ("a.md", &topic("T-a", "depends_on: ['[[new]]']")),
        ("dir/b.md", &topic("T-b", "")),
        ("c.md", &topic("T-c", "")),
        ("new.md", "---\ndepends_on: ['[[c|mine]]']\n---\n"),
    ]);
    let request =
        AdoptRequest { depends_on: Some(strings(&["[[A]], dir/b.md, T-b, [[c|mine]]"])), ..of("new.md") };
    let warnings = block_on(course.adoption.preview(&course.workspace, &request)).unwrap().warnings;
    assert!(warnings.len() == 1 && warnings[0].message.contains("new → a → new"), "{warnings:?}");
    course.adopt(&request).unwrap();
    assert_eq!(course.property("new.md", "depends_on").unwrap(), "T-a, T-b, [[c|mine]]");
}

#[test]
fn a_tag_filter_that_names_no_tag_selects_nothing() {
    let request = AdoptRequest { tags: strings(&["#"]), ..whole_vault() };
    assert_eq!(fates(&Course::new(&[("a.md", "#go")]), &request)[0].1, AdoptionFate::Untagged);
}

#[test]
fn each_note_has_a_fate() {
    use AdoptionFate::*;
    let course = Course::new(&[
        (".obsidian/plugins/templater-obsidian/data.json", r#"{"templates_folder": "/tpl/"}"#),
        ("1 fine.md", "#go"),
        ("2 topic.md", &topic("T-a", "")),
        ("3 always.md", "#go"),
        ("4 other.md", "#stop"),
        ("5 unticked.md", "#go"),
        ("6 newer.md", "---\npalee_schema: 2\n---\n#go"),
        ("7 locked.md", "#go"),
        ("8 x.excalidraw.md", "#go"),
        ("10 plan.md", "#go\n```yaml\ntopics:\n- id: a\n```\n"),
        ("11 kafka.md", "#go\n```yaml\ntopics:\n- name: orders\n```\n"),
        ("linked/far.md", "#go"),
        ("node_modules/no.md", "#go"),
        ("Tpl/daily.md", "---\nbroken: <% a: b %>\n---\n"),
    ]);
    course.disk().read_only.insert("7 locked.md".into());
    course.disk().outside.insert("linked".into());
    course.workspace.use_settings(r#"{"alwaysExclude": "nothing\n*always*"}"#).unwrap();
    let request =
        AdoptRequest { tags: strings(&["go"]), unticked: vec![path("5 unticked.md")], ..whole_vault() };
    let found: Vec<_> = fates(&course, &request).into_iter().map(|(_, fate)| fate).collect();
    let expected = [
        Adopt,
        AlreadyTopic,
        Excluded,
        Untagged,
        Unticked,
        Attention,
        Attention,
        SetAside,
        SetAside,
        Adopt,
        Attention,
        SetAside,
    ];
    assert_eq!(found, expected);
    assert_eq!(fates(&course, &of("3 always.md")), [("3 always.md".to_owned(), Adopt)]);
}

#[test]
fn patterns_match_as_people_expect() {
    let matches = |pattern: &str, note: &str| {
        Patterns::new(&strings(&[pattern]), &Index::default())
            .unwrap()
            .matching(&path(note), &path("Top"))
            .is_some()
    };
    let matching = [
        ("*TEMPLATE*", "Top/x/my-template.md"),
        ("solutions/", "Top/a/solutions/b/c.md"),
        ("solutions", "Top/a/solutions/c.md"),
        ("readme", "Top/README.md"),
        (r".\deep\*.md", "Top/deep/a.md"),
        ("/top/*.md", "Top/a.md"),
        ("x, {a,b}{,1}.md", "Top/b1.md"),
        ("[а-я]?.md", "Top/Щи.md"),
        ("第?章*", "Top/第一章.md"),
        ("CAFÉ.*", "Top/cafe\u{301}.md"),
    ];
    let other = [
        ("solutions/", "Top/solutions.md"),
        ("/deep/", "Top/deep/a.md"),
        ("deep/*", "Top/deep/er/a.md"),
        ("??.md", "Top/é.md"),
    ];
    matching.iter().for_each(|(pattern, note)| assert!(matches(pattern, note), "{pattern} {note}"));
    other.iter().for_each(|(pattern, note)| assert!(!matches(pattern, note), "{pattern} {note}"));
    assert!(Patterns::new(&strings(&["{a"]), &Index::default()).unwrap_err().message.contains("{a"));
}

#[test]
fn changing_a_filter_reads_no_note_again() {
    let course = Course::new(&[("a.md", "x"), ("b.md", "x")]);
    fates(&course, &whole_vault());
    course.write("b.md", "changed");
    course.disk().reads.clear();
    fates(&course, &AdoptRequest { exclude: strings(&["z*"]), ..whole_vault() });
    assert_eq!(course.disk().reads.iter().filter(|read| read.ends_with(".md")).collect::<Vec<_>>(), ["b.md"]);
}

#[test]
fn confirming_plans_again_but_adopts_only_what_was_shown() {
    let course = Course::new(&[("a.md", "old"), ("b.md", "x"), ("c.md", "x")]);
    let preview = block_on(course.adoption.preview(&course.workspace, &whole_vault())).unwrap();
    course.write("a.md", "# New");
    course.write("b.md", "---\na: b: c\n---\n");
    course.write("unseen.md", "x");
    let receipt = block_on(course.adoption.apply(&course.workspace, preview.id)).unwrap();
    assert_eq!((receipt.notes, receipt.problems[0].path.clone()), (2, Some(path("b.md"))));
    assert_eq!(course.property("a.md", "title").unwrap(), "New");
    assert_eq!(course.text("unseen.md"), "x");
}

fn large_vault() -> Course {
    let course = Course::new(&[]);
    (0..600).for_each(|number| course.write(&format!("{number}.md"), "Text"));
    course
}

#[test]
fn a_note_that_changes_late_is_a_conflict_and_earlier_slices_are_rolled_back() {
    let course = large_vault();
    let mut expected = course.notes();
    course.disk().on_pause = Some(Box::new(|disk, progress| {
        if progress.phase == Phase::Writing && progress.done == 500 {
            disk.put("1.md", "Rewritten after adoption");
            disk.put("599.md", "Mine");
        }
        false
    }));
    let problem = course.adopt_all().unwrap_err();
    expected.extend([("1.md".into(), "Rewritten after adoption".into()), ("599.md".into(), "Mine".into())]);
    assert_eq!((problem.kind, problem.path), (ProblemKind::Conflict, Some(path("599.md"))));
    assert_eq!(course.notes(), expected);
    let kept = course.files_in(".palee/recovered").pop().unwrap();
    assert!(problem.hint.unwrap().contains(&kept) && course.text(&kept) == "Text");
}

#[test]
fn cancelling_rolls_back() {
    let course = large_vault();
    let before = course.notes();
    course.disk().on_pause = Some(Box::new(|disk, _| disk.files["300.md"] != b"Text"));
    assert_eq!(course.adopt_all().unwrap_err().kind, ProblemKind::Cancelled);
    assert_eq!((course.notes(), course.files_in(".palee")), (before, Vec::new()));
}

#[test]
fn ids_are_unique_and_a_second_run_leaves_no_entry() {
    let course = large_vault();
    course.adopt_all().unwrap();
    let ids: HashSet<_> = course.notes().keys().map(|note| course.property(note, "palee_id")).collect();
    assert_eq!(ids.len(), 600);
    assert_eq!(course.adopt_all().unwrap().operation, None);
    assert_eq!(block_on(course.workspace.history()).unwrap().len(), 1);
}

#[test]
fn a_note_beyond_the_limit_is_named_unread_and_does_not_stop_the_batch() {
    let course = Course::new(&[("a.md", "x"), ("huge.md", &"x".repeat((16 << 20) + 1))]);
    let receipt = course.adopt_all().unwrap();
    assert!(receipt.notes == 1 && receipt.problems[0].message.contains("16 MiB"));
    assert!(!course.disk().reads.contains(&"huge.md".to_owned()));
}

#[test]
fn a_warm_index_reads_only_what_changed_and_a_broken_cache_is_rebuilt() {
    let course = Course::new(&[("a.md", &topic("T-a", "")), ("b.md", &topic("T-b", ""))]);
    let notes_read = |course: &Course| {
        course.disk().reads.clear();
        assert_eq!(block_on(course.restarted().workspace.refresh()).unwrap().topics().len(), 2);
        course.disk().reads.iter().filter(|read| read.ends_with(".md")).count()
    };
    assert_eq!([notes_read(&course), notes_read(&course)], [2, 0]);
    course.write("b.md", topic("T-c", ""));
    assert_eq!(notes_read(&course), 1);
    let cache = course.files_in(".palee/cache").pop().unwrap();
    course.disk().files.get_mut(&cache).unwrap().truncate(60);
    assert_eq!(notes_read(&course), 2);
}

#[test]
fn a_note_that_adoption_would_take_past_the_limit_says_so_in_the_preview() {
    let course = Course::new(&[("a.md", &"x".repeat(16 * 1024 * 1024 - 10)), ("b.md", "")]);
    block_on(course.adoption.preview(&course.workspace, &whole_vault())).unwrap();
    let rows = course.adoption.rows(&[AdoptionFate::Attention], 0, 9);
    assert_eq!(rows[0].reason, "With this change, the note would be larger than the limit of 16 MiB.");
}
