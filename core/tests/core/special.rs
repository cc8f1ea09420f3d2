//! Notes and properties that belong to Obsidian, a sync service or another tool.

use palee_core::adopt::{AdoptRequest, AdoptionFate};
use palee_core::base::problem::Code;
use palee_core::course::{DraftRequest, draft};
use palee_core::study::{ReviewRequest, review};
use palee_core::validate::check_vault;

use crate::support::{Course, block_on, strings, topic, whole_vault};

fn adopted(course: &Course, request: &AdoptRequest) -> Vec<String> {
    block_on(course.adoption.preview(&course.workspace, request)).unwrap();
    course.adoption.rows(&[AdoptionFate::Adopt], 0, 99).iter().map(|row| row.path.to_string()).collect()
}

fn studied(course: &Course) -> Vec<String> {
    block_on(course.workspace.refresh())
        .unwrap()
        .topics()
        .iter()
        .map(|topic| topic.path.to_string())
        .collect()
}

#[test]
fn excluded_files_copies_and_backups_stay_out_of_batches_and_drafts() {
    let filters = r#"{"userIgnoreFilters": [" archive/", "", "/(/", "/ÜBUNG \\d+\\.MD$/", "/^Old\\//", 7]}"#;
    let course = Course::new(&[(".obsidian/app.json", filters)]);
    let special = [
        "Archive/a.md",
        "old/a.md",
        "C/Übung 12.md",
        "C/a (Conflicted copy phone 202701051015).md",
        "C/a (Ann's conflicted copy 2027-01-05).md",
        "C/a.sync-conflict-20270105-101500-ABCDEFG.md",
        "C/a_BACKUP_4711.md",
        "logseq/bak/pages/a/2027-01-02T10_11_12.000Z.Desktop.md",
    ];
    let ordinary = ["Backups/Merge_conflict-resolution.md", "C/a 2.md", "C/Archive/a.md", "logseq/Baking.md"];
    special.iter().chain(&ordinary).for_each(|note| course.write(note, "Text"));
    assert_eq!(adopted(&course, &whole_vault()), ordinary);
    let request = DraftRequest { folder: "/".into(), supporting: true, ..Default::default() };
    assert_eq!(block_on(draft(&course.workspace, &request)).unwrap().topics, ordinary.len());

    course.adopt(&AdoptRequest { include_special: true, ..whole_vault() }).unwrap();
    assert_eq!(studied(&course).len(), special.len() + ordinary.len());
}

#[test]
fn only_a_placeholder_makes_a_template() {
    let templates = [
        "created: '{{date}}'",
        "a: Week of {{date:YYYY}}",
        "by: ['[[{{author}}]]']",
        "a: On <% tp.date.now() %>",
    ];
    let quotations =
        ["Syntax: grep {{text}} {{file}}", "Syntax: sleep {{time}}", "Example: Hello <%= name %>"];
    for line in templates.iter().chain(&quotations) {
        let course = Course::new(&[("a.md", &format!("---\n{line}\n---\n"))]);
        assert_eq!(adopted(&course, &whole_vault()).is_empty(), templates.contains(line), "{line}");
    }
}

#[test]
fn a_template_with_an_id_is_not_studied() {
    let course = Course::new(&[
        ("a.md", &topic("T-a", "title: Mine\ncreated: '{{date}}'")),
        ("Loose.md", &topic("T-b", "title: '{{title}}'")),
        ("T/Broken.md", &topic("T-c", "a: b: c")),
        ("T/t.md", &topic("T-t", "")),
    ]);
    assert_eq!(studied(&course), ["a.md", "T/t.md"]);
    course.write(".obsidian/templates.json", r#"{"folder": "T"}"#);
    assert_eq!((studied(&course), course.workspace.index().broken().count()), (strings(&["a.md"]), 0));
    assert!(block_on(course.workspace.path_of_topic("T/t.md")).unwrap_err().message.contains("template"));
    let report = block_on(check_vault(&course.workspace, false)).unwrap();
    assert_eq!((report.topics, report.errors, report.warnings), (1, 0, 3));
}

#[test]
fn a_comma_in_a_name_separates_no_patterns() {
    let course =
        Course::new(&[("Acids, bases/a.md", ""), ("bases/b.md", ""), ("C/1, 2, 3.md", ""), ("d.md", "")]);
    let without = |list| adopted(&course, &AdoptRequest { exclude: strings(&[list]), ..whole_vault() });
    assert_eq!(without("acids, bases/"), ["bases/b.md", "C/1, 2, 3.md", "d.md"]);
    assert_eq!(without("d, C/1, 2, 3, Acids, bases/*.md"), ["bases/b.md"]);
    assert_eq!(without("d, bases/"), ["Acids, bases/a.md", "C/1, 2, 3.md"]);
}

#[test]
fn the_repeat_plugins_due_time_is_replaced_only_by_agreement() {
    let time = "due_at: 2026-12-20T06:00:00.000+01:00";
    let grade = |lines: &str, replace| {
        let course = Course::new(&[("a.md", &topic("T-a", lines))]);
        let request = ReviewRequest { topic: "T-a".into(), grade: "4".into(), replace, ..Default::default() };
        block_on(review(&course.workspace, &request)).err().map(|problem| problem.code)
    };
    assert_eq!(grade(&format!("repeat: monthly\n{time}"), false), Some(Code::OwnValue));
    assert_eq!(grade(&format!("repeat: monthly\n{time}"), true), None);
    assert_eq!(grade("repeat: monthly\ndue_at: 2026-12-20", false), None);
    assert_eq!(grade(time, false), None);
}

#[test]
fn a_doubtful_name_is_a_conflict_copy_only_beside_its_original() {
    let course = Course::new(&[("Cell.md", "Text"), ("Cell (conflict theory).md", "Text")]);
    let ends = [" (conflict 2027-01-01)", " (Kopie in Konflikt 2027-01-01)", "-DESKTOP-AB12CD3"];
    for end in ends {
        ["Cell", "War"].iter().for_each(|name| course.write(&format!("{name}{end}.md"), "Text"));
    }
    let (cells, wars): (Vec<_>, Vec<_>) =
        adopted(&course, &whole_vault()).into_iter().partition(|it| it.starts_with("Cell"));
    assert_eq!((cells.len(), wars.len()), (2, 3), "{cells:?}");
}
