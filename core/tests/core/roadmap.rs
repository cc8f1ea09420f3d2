//! Reading, validating and importing roadmaps.

use palee_core::base::problem::Problem;
use palee_core::roadmap::{self, ImportFate};

use crate::support::{Course, block_on, topic};

fn entries(lines: &[&str]) -> String {
    format!("topics:\n{}", lines.iter().map(|line| format!("  - {{ {line} }}\n")).collect::<String>())
}

fn told(problems: &[Problem]) -> Vec<String> {
    problems
        .iter()
        .map(|problem| format!("{problem} {}", problem.hint.as_deref().unwrap_or_default()))
        .collect()
}

#[track_caller]
fn assert_told(problems: &[Problem], expected: &[&[&str]]) {
    let told = told(problems);
    assert_eq!(told.len(), expected.len(), "{told:#?}");
    for (line, parts) in told.iter().zip(expected) {
        assert!(parts.iter().all(|part| line.contains(part)), "{line} lacks one of {parts:?}");
    }
}

#[test]
fn a_stub_is_exactly_this() {
    let course = Course::new(&[]);
    course.import(&entries(&[r#"id: 1.10, title: "<b>A</b>\n![[x]] #y", path: a"#])).unwrap();
    let expected = "---\npalee_id: \"1.10\"\npalee_schema: 1\ntitle: \"<b>A</b> ![[x]] #y\"\ndifficulty: intermediate\n\
        depends_on: []\ntopic_mastery: 0\nease_factor: 2.5\ninterval_days: 1\nrepetition: 0\nlapses: 0\n\
        palee_tracks: [Course]\npalee_order: [1]\npalee_entries: [\"1.10 a908043ed854e999fecccc97\"]\n---\n# \\<b>A\\</b> !\\[\\[x\\]\\] \\#y\n\n(Add your notes here)\n";
    assert_eq!(course.text("a.md"), expected);
}

#[test]
fn the_same_roadmap_in_every_form() {
    let yaml = "title: Go\ntopics:\n  - id: 007\n    title: true\n    path: a.md\n";
    let utf16: Vec<_> = format!("\u{feff}{yaml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [(Option<&str>, Vec<u8>, u32); 8] = [
        (Some("r.YML"), format!("\u{feff}---\n{yaml}---\n").replace('\n', "\r\n").into(), 4),
        (Some("r.yaml"), utf16, 3),
        (Some("r.md"), format!("---\n{yaml}tags: [x]\n---\nProse: a: b\n").into(), 4),
        (
            Some("r.md"),
            format!("---\ntopics: [x]\n---\n```yaml\na: b: c\n```\n\n``` Yaml\n{yaml}```\n").into(),
            11,
        ),
        (Some("r.md"), format!("> [!note]\n> ```yaml\n> {}```\n", yaml.replace('\n', "\n> ")).into(), 5),
        (None, yaml.into(), 3),
        (None, r#"{"title": "Go", "topics": [{"id": "007", "title": true, "path": "a.md"}]}"#.into(), 1),
        (None, "title: Go\ntopics:\n- <<: {id: 007, title: true}\n  path: a.md".into(), 3),
    ];
    for (name, bytes, line) in forms {
        let text = String::from_utf8_lossy(&bytes);
        let read = roadmap::read(name, &bytes).unwrap_or_else(|problem| panic!("{text}: {problem}"));
        let entry = &read.entries[0];
        assert_eq!(
            (&*read.title, entry.id.as_str(), &*entry.title, entry.lines.entry),
            ("Go", "007", "true", line),
            "{text}"
        );
        assert_eq!((read.errors, read.warnings), (vec![], vec![]), "{text}");
    }
}

#[test]
fn json_may_spell_an_emoji_as_two_escapes() {
    let read = roadmap::read(None, br#"{"topics": [{"id": "a", "title": "Hi \ud83d\ude00", "path": "a"}]}"#)
        .unwrap();
    assert_eq!(read.entries[0].title, "Hi 😀");
}

#[test]
fn a_second_block_and_a_missing_name_are_warnings() {
    let block = "```yaml\ntopics: [{id: a, title: A, path: a}]\n```\n";
    let read = roadmap::read(None, block.repeat(2).as_bytes()).unwrap();
    assert_told(&read.warnings, &[&["has no title"], &["line 5", "second list of topics"]]);
}

#[test]
fn the_preview_names_prerequisites_by_their_titles() {
    let course = Course::new(&[
        ("a.md", &topic("T-a", "depends_on: [T-old]")),
        ("o.md", &topic("T-old", "title: Old")),
    ]);
    course
        .preview_import(&entries(&[
            "id: T-a, title: a, path: a, depends_on: T-b",
            "id: T-b, title: New, path: b",
        ]))
        .unwrap();
    let change = course.import.rows(&[ImportFate::Update], 0, 9).remove(0).changes.remove(0);
    assert_eq!((change.old.unwrap(), change.new.unwrap()), ("Old".into(), "New".into()));
}

#[test]
fn no_record_becomes_a_topic() {
    let log = "---\npalee_log: 2\n---\n";
    let course = Course::new(&[("Records/log.md", log)]);
    let receipt = course.import("topics: [{id: T-a, title: A, path: Records/log.md}]").unwrap();
    assert!(receipt.problems[0].message.contains("own records"), "{receipt:?}");
    assert_eq!(course.text("Records/log.md"), log);
}

#[test]
fn what_is_no_roadmap_is_refused_with_the_cause() {
    let many = format!("topics: [{}]", "{},".repeat(100_001));
    let refusals: [(&str, &[u8], &str); 8] = [
        ("r.md", b"# Notes\n\nProse: a: b\n", "no list of topics"),
        ("r.yaml", b"topics: []", "no list of topics"),
        ("r.yaml", b"topics:\n\t- id: a", "line 2: Invalid YAML"),
        ("r.md", b"Text\n\n```yaml\ntopics:\n  - id: a\n   title: b\n```", "line 6: Invalid YAML"),
        ("r.yaml", b"topics: [{id: a}]\n---\ntopics: []", "second YAML document"),
        ("r.yaml", b"topics: [{id: a, id: b}]", "duplicate"),
        ("r.yaml", b"title: caf\xe9", "not UTF-8"),
        ("r.yaml", many.as_bytes(), "limit of 100,000"),
    ];
    for (name, bytes, cause) in refusals {
        let problem = roadmap::read(Some(name), bytes).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem} lacks {cause}");
    }
}

#[test]
fn the_limit_counts_topics_and_not_their_prerequisites() {
    // The broken first entry shows that nothing was parsed.
    let long = format!("topics:\n  - a: b: c\n{}", "  - id: a\n".repeat(100_000));
    assert!(
        roadmap::read(None, long.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("100002: The roadmap has more")
    );
    let wide = format!("topics:\n- id: a\n  depends_on:\n{}", "  - b\n".repeat(100_001));
    assert_eq!(roadmap::read(None, wide.as_bytes()).unwrap().entries.len(), 1);
}

#[test]
fn all_errors_come_together_with_their_lines() {
    let yaml = "topics:
  - id: T-a
    title: [A]
    path: a.md
    difficulty: hard
    prerequisites: [T-b]
  - title: No id
    path: CON/b.md
  - id: T-c
    title: C
    path: Aux/c.md
    depends_on: [T-A, T-d]
  - just text
  - { id: T-d, title: D, path: A, depends_on: T-c }";
    let preview = Course::new(&[]).preview_import(yaml).unwrap();
    let expected: [&[&str]; 8] = [
        &["line 3", "T-a: title is not text"],
        &["line 5", "\"hard\" is not a difficulty"],
        &["line 7", "No id: id is missing"],
        &["line 11", "AUX is the name of a device"],
        &["line 12", "needs T-A", "Did you mean T-a?"],
        &["line 12", "T-c → T-d → T-c"],
        &["line 13", "not a set of keys"],
        &["line 14", "also that of T-a, on line 2"],
    ];
    assert_told(&preview.errors, &expected);
    assert_told(&preview.warnings, &[&["line 6", "Did you mean depends_on?"]]);
    assert_eq!((preview.exit_code, preview.has_changes), (3, false));
}

#[test]
fn a_chain_of_20_000_validates_and_its_loop_is_refused_briefly() {
    let chain = |first_needs: &str| {
        let link = |n| format!("- {{id: T{n}, title: t, path: {n}, depends_on: T{}}}\n", n - 1);
        format!(
            "topics:\n- {{id: T0, title: t, path: '0', depends_on: [{first_needs}]}}\n{}",
            (1..20_000).map(link).collect::<String>()
        )
    };
    let course = Course::new(&[]);
    assert_eq!(course.preview_import(&chain("")).unwrap().counts.create, 20_000);
    let errors = course.preview_import(&chain("T19999")).unwrap().errors;
    assert_told(&errors, &[&["T0 → T19999 → ", "19,992 more topics", "T1 → T0"]]);
    assert!(errors[0].message.len() < 200);
}

#[test]
fn an_old_cycle_is_a_warning_until_the_roadmap_touches_it() {
    let course = Course::new(&[
        ("x.md", &topic("T-x", "depends_on: [T-y]")),
        ("y.md", &topic("T-y", "depends_on: '[[X]]'")),
    ]);
    let beside = course.preview_import(&entries(&["id: T-a, title: A, path: a, depends_on: T-x"])).unwrap();
    assert_told(&beside.warnings, &[&["T-x → T-y → T-x"]]);
    assert_eq!(beside.exit_code, 0);
    assert_eq!(course.preview_import(&entries(&["id: T-y, title: Y, path: y"])).unwrap().exit_code, 3);
    assert_eq!(
        course.preview_import(&entries(&["id: T-y, title: Y, path: y, depends_on: []"])).unwrap().exit_code,
        0
    );
}

#[test]
fn an_update_keeps_links_synonyms_and_other_tracks() {
    let own =
        "title: B\ndifficulty: Hard\ndepends_on:\n  - \"[[a|first]]\"\npalee_tracks: Old\npalee_order: '7'";
    let course = Course::new(&[("a.md", &topic("T-a", "")), ("b.md", &topic("T-b", own))]);
    let yaml = entries(&[
        "id: T-b, title: B, path: b, difficulty: advanced, depends_on: [T-a, T-c], order: 2",
        "id: T-c, title: C, path: c, order: 1",
    ]);
    course.preview_import(&yaml).unwrap();
    let change = course.import.rows(&[ImportFate::Update], 0, 9).remove(0).changes.remove(0);
    assert_eq!((change.old.unwrap(), change.new.unwrap()), ("[[a|first]]".into(), "[[a|first]], C".into()));

    course.import(&yaml).unwrap();
    let expected = "title: B\ndifficulty: Hard\ndepends_on:\n  - \"[[a|first]]\"\n  - T-c\npalee_tracks: [Old, Course]\npalee_order: [7, 2]\npalee_entries: [T-b a908043e3e23e81611dd481a]";
    assert_eq!(course.text("b.md"), topic("T-b", expected));
    assert_eq!(course.import(&yaml).unwrap().notes, 0);
}

#[test]
fn new_notes_go_into_folders_in_the_case_that_they_have() {
    let course = Course::new(&[("Notes/old?.md", "x")]);
    let yaml = entries(&[
        "id: a, title: A, path: notes/New/a",
        "id: b, title: B, path: NOTES/new/b",
        "id: c, title: C, path: 'notes/old?'",
    ]);
    course.import(&yaml).unwrap();
    assert_eq!(course.files_in("Notes"), ["Notes/New/a.md", "Notes/New/b.md", "Notes/old?.md"]);
}

#[test]
fn broken_newer_and_read_only_topics_fail_alone_and_get_no_twin() {
    let course = Course::new(&[
        ("moved.md", "---\npalee_id: T-a\na: b: c\n---\n"),
        ("b.md", "---\npalee_id: T-b\npalee_schema: 2\n---\n"),
        ("c.md", "x"),
    ]);
    course.disk().read_only.insert("c.md".into());
    let lines = ["a", "b", "c", "d"].map(|name| format!("id: T-{name}, title: t, path: {name}"));
    let receipt = course.import(&entries(&lines.each_ref().map(String::as_str))).unwrap();
    assert_told(&receipt.problems, &[&["moved.md", "T-a"], &["b.md", "newer"], &["c.md", "read-only"]]);
    assert_eq!((receipt.exit_code, receipt.notes, course.notes().len()), (1, 1, 4));
}

#[test]
fn confirming_validates_again_whatever_the_time_stamps_say() {
    let course = Course::new(&[("x.md", &topic("T-x", "depends_on: [T-z]"))]);
    course.preview_import(&entries(&["id: T-a, title: A, path: a, depends_on: T-x"])).unwrap();
    course.disk().files.insert("x.md".into(), topic("T-x", "depends_on: [T-a]").into());
    assert!(course.apply_import().unwrap_err().hint.unwrap().contains("cycle"));
    assert_eq!(course.notes().len(), 1);
}

#[test]
fn the_preview_of_a_list_of_links_names_prerequisites_too() {
    let course = Course::new(&[("a.md", &topic("T-a", "title: First")), ("b.md", "x"), ("c.md", "x")]);
    let plan = "---\npalee_roadmap: true\n---\n- [[a]]\n- [[b]]\n- [[c]]\n";
    course.preview_import_of(Some("plan.md"), plan.as_bytes()).unwrap();
    let changes = course.import.rows(&[], 1, 2).into_iter().flat_map(|row| row.changes);
    let needs: Vec<_> =
        changes.filter(|change| change.key == "depends_on").flat_map(|change| change.new).collect();
    assert_eq!(needs, ["First", "b"]);
}

#[test]
fn of_two_folders_that_differ_in_case_a_new_note_goes_into_the_one_named() {
    let course = Course::new(&[("Notes/x.md", ""), ("notes/y.md", "")]);
    course.import(&entries(&["id: a, title: A, path: Notes/a", "id: b, title: B, path: notes/b"])).unwrap();
    assert_eq!(
        Vec::from_iter(course.notes().into_keys()),
        ["Notes/a.md", "Notes/x.md", "notes/b.md", "notes/y.md"]
    );
}

#[test]
fn the_preview_says_which_new_notes_have_something_in_their_way() {
    let course = Course::new(&[("Taken.md/x.md", ""), ("Scans", "a file"), ("Old/Empty.md", "")]);
    let paths = ["taken.md", "Scans/New/a", "Old/Empty.md/a", "Both.md", "Both.md/a", "Free/a"];
    let lines = paths.map(|path| format!("id: {path}, title: t, path: {path}"));
    let preview = course.preview_import(&entries(&lines.each_ref().map(String::as_str))).unwrap();
    assert_eq!(
        (&*preview.summary, preview.exit_code),
        ("2 to create, 0 to update, 0 unchanged, 4 will fail.", 1)
    );
    let rows = course.import.rows(&[ImportFate::Failed], 0, 9);
    let failures: Vec<_> = rows.into_iter().flat_map(|row| row.problem).map(|problem| *problem).collect();
    let expected: [&[&str]; 4] = [
        &["taken.md", "A folder has this name"],
        &["Scans/New/a.md", "\"Scans\" is a file"],
        &["Old/Empty.md/a.md", "\"Old/Empty.md\" is a file"],
        &["Both.md", "A folder has this name"],
    ];
    assert_told(&failures, &expected);
    let receipt = course.apply_import().unwrap();
    assert_eq!((receipt.problems, receipt.notes, receipt.exit_code), (failures, 2, 1));
}

#[test]
fn the_picker_offers_roadmaps_and_its_search_finds_any_file() {
    let roadmap = entries(&["id: a, title: A, path: a"]);
    let course = Course::new(&[
        ("a/compose.yml", "services:\n  web: { path: x }\n"),
        ("a/repository.yml", "topics: [rust]\nvalid: true\n"),
        ("a/Note.md", "x"),
        ("b/broken.yaml", "\u{feff}Topics:\r\n\t- ID: a\r\n"),
        ("b/json.yml", r#"{"topics":[{"path":"a"}]}"#),
        ("b/Plan.md", &format!("```yaml\n{roadmap}```")),
    ]);
    block_on(course.roadmap_files.look_for(&course.workspace, Vec::new())).unwrap();
    let listed = |typed| {
        Vec::from_iter(
            course.roadmap_files.suggest(&course.workspace, typed).iter().map(|file| file.path.to_string()),
        )
    };
    assert_eq!(listed(" "), ["b/broken.yaml", "b/json.yml", "b/Plan.md"]);
    assert_eq!(listed("YML"), ["b/json.yml", "a/compose.yml", "a/repository.yml"]);
    assert_eq!(listed(r"a\no"), ["a/Note.md"]);
}

#[test]
fn a_yaml_file_may_keep_the_fence_that_it_was_copied_with() {
    let course = Course::new(&[]);
    course.import(&format!("\n```yaml\n{}```\n", entries(&["id: a, title: A, path: a.md"]))).unwrap();
    assert_eq!(course.property("a.md", "title").unwrap(), "A");
}

#[test]
fn a_no_break_space_is_named_as_the_cause() {
    let topics = entries(&["id: a, title: A, path: a.md"]);
    for yaml in
        [format!("title:\u{a0}Go\n{topics}"), "topics:\n  - id: a\n\u{a0} \u{a0} title: A: B\n".into()]
    {
        let problem = Course::new(&[]).preview_import(&yaml).unwrap_err();
        assert_told(&[problem], &[&["no-break space"]]);
    }
}

#[test]
fn a_roadmap_is_found_in_a_chats_whole_reply() {
    let yaml = entries(&["id: a, title: A, path: a.md"]);
    let json = "{\"topics\": [{\"id\": \"a\", \"title\": \"A\", \"path\": \"a.md\"}]}\n";
    for (language, block) in [("yaml", &*yaml), ("", &*yaml), ("json", json)] {
        let reply = format!("Sure! Here it is:\n\n```{language}\n{block}```\n\nShall I add more?\n");
        for name in [Some("r.yaml"), Some("r.txt"), None] {
            assert_eq!(roadmap::read(name, reply.as_bytes()).unwrap().entries.len(), 1, "{reply}");
        }
    }
}

#[test]
fn a_value_that_its_hash_cuts_short_is_a_warning() {
    let yaml = "title: Set #2\ntopics:\n  - id: a # first\n    title: Problem #4\n    path: C#/a\n    order: 1 #why\n";
    let read = roadmap::read(None, format!("Text\n```yaml\n{yaml}```").as_bytes()).unwrap();
    assert_told(&read.warnings, &[&["line 3", "\"#2\""], &["line 6", "title ends before \"#4\"", "quotes"]]);
}

#[test]
fn curly_quotes_are_read_as_the_straight_ones_that_they_were() {
    let course = Course::new(&[]);
    let yaml = entries(&[
        "id: “a”, title: “Ohm’s law”, path: “Maths/Ohm’s law.md”, difficulty: ‘advanced’",
        "id: b, title: “Hamlet”, path: b, depends_on: [„a“]",
    ]);
    course.import(&yaml).unwrap();
    assert_eq!(course.property("Maths/Ohm’s law.md", "title").unwrap(), "Ohm’s law");
    assert_eq!(["title", "depends_on"].map(|key| course.property("b.md", key).unwrap()), ["“Hamlet”", "a"]);
}

#[test]
fn indentation_of_no_break_spaces_is_named_although_it_is_valid_yaml() {
    let yaml = "topics:\n__- id: a\n____title: A\n____path: a\n".replace('_', "\u{a0}");
    assert_told(&[Course::new(&[]).preview_import(&yaml).unwrap_err()], &[&["line 2", "no-break"]]);
}

#[test]
fn aliases_and_merge_keys_are_followed_and_an_entrys_own_keys_win() {
    let yaml = "topics:\n- &a {id: a, title: A, path: a, difficulty: 5, depends_on: &none []}\n\
        - {<<: [{title: B}, *a], id: b, path: b}\n- {id: c, title: !!str null, path: c, depends_on: *none}\n";
    let read = roadmap::read(Some("r.yaml"), yaml.as_bytes()).unwrap();
    let [_, b, c] = &read.entries[..] else { panic!("{read:?}") };
    assert_eq!((b.id.as_str(), &*b.title, b.difficulty.is_some()), ("b", "B", true));
    assert_eq!((&*c.title, c.prerequisites.as_deref(), read.errors), ("null", Some(&[][..]), vec![]));
    assert!(roadmap::read(Some("r.yaml"), b"topics: [{<<: a}]").unwrap_err().message.contains("merged"));
}

#[test]
fn a_long_roadmap_can_be_cancelled_before_its_end_is_read() {
    let yaml = format!("topics:\n{}  - a: b: c\n", "  - { id: a, title: A, path: a }\n".repeat(1_000));
    let (course, mut pauses) = (Course::new(&[]), 0);
    course.disk().on_pause = Some(Box::new(move |_, _| {
        pauses += 1;
        pauses == 10
    }));
    assert_eq!(course.preview_import(&yaml).unwrap_err().kind.exit_code(), 130);
    assert!(course.preview_import(&yaml).unwrap_err().message.contains("Invalid YAML"));
}

#[test]
fn a_block_on_the_first_line_is_no_frontmatter() {
    let yaml = format!("colour: red\n{}", entries(&["id: a, title: A, path: a.md"]));
    let warnings = |text: String| roadmap::read(Some("Plan.md"), text.as_bytes()).unwrap().warnings;
    assert_told(&warnings(format!("```yaml\n{yaml}```\n")), &[&["colour"]]);
    assert_told(&warnings(format!("---\n{yaml}---\n")), &[]);
}
