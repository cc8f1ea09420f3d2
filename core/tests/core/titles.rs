//! When a heading titles a note, and when its file name does.

use palee_core::adopt::AdoptRequest;
use palee_core::course::{DraftRequest, draft};
use palee_core::note::Note;
use palee_core::study::{TodayRequest, today};
use palee_core::validate::{RepairRequest, check_vault, repair};

use crate::support::{Course, block_on, path, strings, topic, whole_vault};

fn title(name: &str, text: &str) -> String {
    Note::parse(text).unwrap().title(&path(name))
}

#[test]
fn a_heading_that_does_not_title_the_note_gives_way_to_its_name() {
    let texts = [
        "# Intro\n\nText.\n\n# Example\n",
        "Intro\n===\n\nExample\n===\n",
        "Memory comes in pages.\n\n# References\n",
        "内存分为许多页面。\n\n# 参考\n",
        "A page maps to a [[frame]] of memory.\n# References\n",
        "# `= this.file.name`\n",
        "# `$= dv.current().file.name`\n",
        "# <% tp.file.title %>\n",
        "# Notes on {{title}}\n",
    ];
    for text in texts.iter().flat_map(|text| ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end))) {
        assert_eq!(title("Name.md", &text), "Name", "{text:?}");
    }
}

#[test]
fn what_is_no_prose_may_stand_above_a_title() {
    let above = [
        "#tag #other/tag",
        "Tags: #a\nCreated: 5 January 2027\nup:: the whole long list of things",
        "```\ncode here\n```",
        "%% a comment %%",
        "> A quote, at length.",
        "![A long description](b.png)",
        "[[Previous]] | Back to [[Index]]",
        "https://example.org/a",
    ];
    for text in above.map(|above| format!("{above}\n\n# Title\n\n## Part\n\n```sh\n# comment\n```\n")) {
        assert_eq!(title("Name.md", &text), "Title", "{text:?}");
    }
    assert_eq!(title("Name.md", "# Title\rText\r"), "Title");
    assert_eq!(title("Name.md", "# The `=` in `{{x}}`\n"), "The = in {{x}}");
}

#[test]
fn a_name_yields_if_it_says_nothing_or_the_same() {
    for name in [
        "README.md",
        "a/index.md",
        "README.de.md",
        "Untitled 2.md",
        "TCP basics.md",
        "1727187791 - tcp-basics.md",
    ] {
        assert_eq!(title(name, "Text first.\n\n# TCP: basics\n\n# More\n"), "TCP: basics", "{name}");
    }
}

fn lectures() -> Course {
    Course::new(&[
        ("C/day07.md", "# Subnets\n"),
        ("C/day07 (Conflicted copy phone 202701051015).md", "# Subnets\n"),
        ("C/Stacks.md", "# CS2040\n"),
        ("Old/Queues.md", "# cs2040\n"),
    ])
}

#[test]
fn a_heading_that_stands_on_other_notes_is_no_title_however_the_note_becomes_a_topic() {
    let ways: [&dyn Fn(&Course); 4] = [
        &|course| drop(course.adopt_all().unwrap()),
        &|course| {
            for note in ["C/Stacks.md", "C/day07.md"] {
                course.adopt(&AdoptRequest { paths: strings(&[note]), ..AdoptRequest::default() }).unwrap();
            }
        },
        &|course| {
            let request = DraftRequest { folder: "C".into(), supporting: true, ..Default::default() };
            course.import(&block_on(draft(&course.workspace, &request)).unwrap().text).unwrap();
        },
        &|course| {
            let list = "---\npalee_roadmap: true\n---\n- [[Stacks]]\n- [[day07]]\n";
            course.preview_import_of(Some("plan.md"), list.as_bytes()).unwrap();
            course.apply_import().unwrap();
        },
    ];
    for make_topics in ways {
        let course = lectures();
        make_topics(&course);
        let titles = ["C/Stacks.md", "C/day07.md"].map(|note| course.property(note, "title").unwrap());
        assert_eq!(titles, ["Stacks", "Subnets"]);
    }
}

#[test]
fn the_adoption_list_marks_a_title_that_is_not_the_name() {
    let course = Course::new(&[("A/01.md", "# Sets\n"), ("A/Maps.md", "# Maps\n"), ("A/Rings.MD", "Text.")]);
    block_on(course.adoption.preview(&course.workspace, &whole_vault())).unwrap();
    let marks: Vec<_> = course.adoption.rows(&[], 0, 9).iter().map(|row| row.is_retitled).collect();
    assert_eq!(marks, [true, false, false]);
}

#[test]
fn the_adoption_list_shows_the_titles() {
    let course = lectures();
    block_on(course.adoption.preview(&course.workspace, &whole_vault())).unwrap();
    let titles: Vec<_> = course.adoption.rows(&[], 0, 9).into_iter().flat_map(|row| row.title).collect();
    assert_eq!(titles, ["Subnets", "Stacks", "Queues"]);
}

#[test]
fn topics_that_share_a_title_are_listed_with_their_place() {
    let notes = [("A/1.md", "Intro"), ("B/2.md", "intro"), ("B/3.md", "Intro"), ("B/4.md", "Other")];
    let course = Course::new(&[]);
    notes.iter().for_each(|(note, title)| course.write(note, topic(note, &format!("title: {title}"))));
    let rows = block_on(today(&course.workspace, &TodayRequest::default())).unwrap().ready_to_learn;
    let places: Vec<_> = rows.into_iter().map(|row| row.place).collect();
    assert_eq!(places, [Some(path("A")), Some(path("B/2.md")), Some(path("B/3.md")), None]);
}

#[test]
fn the_check_mends_the_titles_that_palee_stored_and_no_others() {
    let sections = "# Intro\n\n# Example\n";
    let notes = [
        ("Races.md", topic("T-1", "title: Intro") + sections, "Races"),
        ("Stacks.md", topic("T-2", "title: CS2040") + "# CS2040\n", "Stacks"),
        ("Cells.md", topic("T-3", "title: Untitled 1"), "Cells"),
        ("mac.md", topic("T-4", "title: Old Macs Text") + "# Old Macs\rText\r", "Old Macs"),
        ("typed.md", topic("T-5", "title: Intro to locks") + sections, "Intro to locks"),
        ("own.md", format!("---\ntitle: Intro\npalee_id: T-6\npalee_schema: 1\n---\n{sections}"), "Intro"),
        ("imported.md", topic("T-7", "title: Intro\npalee_tracks: [OS]") + sections, "Intro"),
        ("day07.md", topic("T-8", "title: Subnets") + "# Subnets\n", "Subnets"),
    ];
    let course = Course::new(&[("Queues.md", "# CS2040\n")]);
    notes.iter().for_each(|(note, text, _)| course.write(note, text.as_str()));
    let report = block_on(check_vault(&course.workspace, false)).unwrap();
    assert_eq!((report.warnings, report.repairable, report.exit_code), (4, 4, 0));
    block_on(repair(&course.workspace, &RepairRequest { safe_repairs: true, ..Default::default() })).unwrap();
    for (note, _, title) in notes {
        assert_eq!(course.property(note, "title").unwrap(), title);
    }
    assert_eq!(block_on(check_vault(&course.workspace, true)).unwrap().exit_code, 0);
}

#[test]
fn the_name_of_a_section_titles_only_a_note_whose_name_has_no_subject() {
    for heading in ["Intro:", "Introduction", "1. SUMMARY", "Overview", "Notes:", "Table of contents"] {
        let text = format!("# {heading}\nText.\n\n## Phases\n");
        assert_eq!(title("Mitosis.md", &text), "Mitosis");
        for name in ["202701011200.md", "ch01.md", "Lesson 3.md", "01-intro.md", "README.md"] {
            assert_eq!(title(name, &text), heading, "{name}");
        }
    }
    assert_eq!(title("Mitosis.md", "# Introduction to cells:\n"), "Introduction to cells:");
}
