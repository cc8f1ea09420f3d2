//! Drafts, lists of links, prerequisites, exports, goals and the map, on notes as text.

use palee_core::course::{CourseMap, DependRequest, DraftRequest, MapRequest, depend, export, goal_path};
use palee_core::graph::Graph;
use palee_core::index::Scope;

use crate::support::{Course, block_on, strings, topic};

fn draft(course: &Course) -> String {
    block_on(palee_core::course::draft(
        &course.workspace,
        &DraftRequest { folder: "C".into(), supporting: false, ..Default::default() },
    ))
    .unwrap()
    .text
}

fn way(course: &Course, goal: &str) -> Vec<String> {
    block_on(goal_path(&course.workspace, goal))
        .unwrap()
        .topics
        .iter()
        .map(|step| step.path.to_string())
        .collect()
}

/// Drafts and imports notes of these names, and gives the way to the last.
fn drafted_way(names: &[&str]) -> Vec<String> {
    let paths: Vec<_> = names.iter().map(|name| format!("C/{name}.md")).collect();
    let course = Course::new(&paths.iter().map(|path| (path.as_str(), "x")).collect::<Vec<_>>());
    assert_eq!(course.import(&draft(&course)).unwrap().exit_code, 0);
    way(&course, paths.last().unwrap()).iter().map(|path| path[2..path.len() - 3].to_owned()).collect()
}

fn map(course: &Course) -> CourseMap {
    block_on(palee_core::course::map(&course.workspace, &MapRequest::default())).unwrap()
}

#[test]
fn positions_chain() {
    for names in [
        &["Day 1", "day-2", "day10"][..],
        &["LAB_01-x", "LAB_02a_y", "LAB_02b-z", "LAB_03b-w"],
        &["1 Intro", "1.2 Sets", "1.10 Maps", "2 End"],
        &["第1章", "第2章"],
        &["10 a", "20 b", "30 c"],
        &["01 a", "05 b", "09 c"],
        &["5 a", "6 b", "8 c"],
        &["1-a/1-x", "1-a/2-y", "2-b/lessons/1-z/README"],
    ] {
        assert_eq!(drafted_way(names), names);
    }
}

#[test]
fn weeks_with_days_and_other_numerals_chain() {
    for names in [
        &["W1D1", "W1D2", "W2D1"][..],
        &["w3-d4 x", "w3-d5 y", "w4-d1 z"],
        &["S2E9", "S2E10", "S3E1"],
        &["第一章", "第二章", "第三章", "第十章", "第十一章", "第二十章", "第一百零一章"],
        &["一、绪论", "二、集合", "三、函数"],
        &["Chapter I", "Chapter II", "Chapter IV", "Chapter V Sets", "Chapter IX"],
        &["part-i/a", "part-ii/b"],
        &["Calculus I", "Calculus II - Series"],
        &["I. Sets", "II. Maps"],
        &["代数（一）", "代数（二）", "代数（三）", "代数（四）"],
        &["【一】集合", "【二】函数", "【三】极限"],
        &["实验一", "实验二", "实验三 电路"],
        &["壹、序", "贰、本", "叁、跋"],
        &["史记（上）", "史记（中）", "史记（下）"],
        &["㈠ a", "㈡ b", "㊂ c"],
        &["①start", "②middle", "⑩end", "⑪more"],
        &["❶ a", "❷ b", "⓫ c"],
        &["代数Ⅰ", "代数Ⅱ", "代数Ⅸ"],
        &["第１章", "第２章", "第１０章"],
        &["درس ١", "درس ۲", "درس ١٠"],
        &["पाठ १", "पाठ २", "पाठ १०"],
        &["บทที่ ๑", "บทที่ ๒", "บทที่ ๑๐"],
        &["الدرس الأول", "الدرس الثاني", "الدرس الثالث", "الدرس الرابع", "الدرس الثاني عشر"],
    ] {
        assert_eq!(drafted_way(names), names);
    }
}

#[test]
fn other_numbers_do_not_chain() {
    for names in [
        &["2023-recap", "2024-recap"][..],
        &["2024-01-01", "2024-01-02"],
        &["01.02.2024", "02.02.2024"],
        &["1-intro", "2-basics", "3d-printing"],
        &["Python 2", "Python 3"],
        &["5 whys", "7 habits", "12 factor app"],
        &["3 laws", "5 forces"],
        &["C2H4", "C2H6", "C3H8"],
        &["Henry V", "Henry VI"],
        &["Type I error", "Type II error"],
        &["第一性原理", "第三方库"],
        &["一元方程", "二元方程"],
        &["周一", "周二"],
        &["x¹", "x²"],
        &["线上", "线下"],
        &["10 People/a", "20 Work/b"],
    ] {
        assert_eq!(drafted_way(names), names[names.len() - 1..]);
    }
}

/// Whether a note of this text is drafted as needing `a`. It must never need `z`.
fn needs_a(text: &str) -> bool {
    let course = Course::new(&[("C/a.md", "x"), ("C/z.md", "x"), ("C/n.md", text)]);
    let draft = draft(&course);
    assert!(!draft.contains("# z: "), "{text}");
    draft.contains("# a: ")
}

#[test]
fn what_a_note_is_a_prerequisite_for_is_not_needed() {
    for text in [
        "## Prerequisite for\n- [[a]]",
        "## Prerequisite of:\n- [[a]]",
        "## Pre-requisite to these topics\n- [[a]]",
        "## Prerequisites for the following\n- [[a]]",
        "## Builds on this\n- [[a]]",
        "## Voraussetzung für\n- [[a]]",
        "Prerequisite for: [[a]]",
        "> [!info] Prerequisite for\n> [[a]]",
        "---\nprerequisite_for: \"[[a]]\"\nprereqOf: \"[[a]]\"\n---\n",
    ] {
        assert!(!needs_a(text), "{text}");
    }
    for text in [
        "## Prerequisites for this lesson\n- [[a]]",
        "## Prerequisites to run the lab\n- [[a]]",
        "## Prerequisites\n### Prerequisite for\n- [[z]]\n### Maths\n- [[a]]",
        "## Prerequisites\n[[a]]\n\nPrerequisite for:\n- [[z]]",
    ] {
        assert!(needs_a(text), "{text}");
    }
}

#[test]
fn callouts_and_bold_lines_state_prerequisites() {
    for text in [
        "> [!info] Prerequisites\n> - [[a]]\n\n[[z]]",
        "> [!info]- Prerequisites\r\n> Read this.\r\n>\r\n> Then [[a]].\r\n\r\n> [[z]]",
        "> [!prerequisites]\n> [[a]]",
        "> [!tip] Prerequisites: [[a]]",
        "**Prerequisites**\n- [[a]]\n\n[[z]]",
        "**Prerequisites**\n[[a]]\nSee also [[z]]",
        "__Prerequisites__\n\n[[a]]\n\n[[z]]",
        "**Prerequisites** [[a]]",
        "**Prerequisites**: read [[a]]\n[[z]]",
    ] {
        assert!(needs_a(text), "{text}");
    }
    for text in ["**Prerequisites** are explained in [[a]]", "Prerequisites: none\n[[a]]"] {
        assert!(!needs_a(text), "{text}");
    }
}

#[test]
fn a_stated_prerequisite_that_leads_nowhere_is_warned_of_once() {
    let text = "---\nprerequisites: None\n---\n## Prerequisites\n- [[Bsae]]\n- [[Bsae]]";
    let course = Course::new(&[("C/n.md", text)]);
    let draft = block_on(palee_core::course::draft(
        &course.workspace,
        &DraftRequest { folder: "C".into(), supporting: false, ..Default::default() },
    ));
    let messages: Vec<_> = draft.unwrap().warnings.into_iter().map(|warning| warning.message).collect();
    assert_eq!(messages, ["Its prerequisite \"Bsae\" is no note, and was left out."]);
}

#[test]
fn a_draft_says_how_to_clear_prerequisites() {
    let course =
        Course::new(&[("C/a.md", &topic("T-a", "")), ("C/b.md", &topic("T-b", "depends_on: [T-a]"))]);
    let text = draft(&course);
    assert!(text.lines().any(|line| line.starts_with('#') && line.contains("depends_on: []")));
    let (kept, _) = text.rsplit_once("depends_on:").unwrap();
    course.import(&format!("{kept}depends_on: []")).unwrap();
    assert_eq!(way(&course, "T-b"), ["C/b.md"]);
}

#[test]
fn a_readme_without_a_heading_goes_by_its_folder() {
    let course =
        Course::new(&[("C/1 Sets/README.md", "x"), ("C/2 Maps/index.md", "x"), ("C/3 x/readme.md", "# Own")]);
    course.import(&draft(&course)).unwrap();
    let steps = block_on(goal_path(&course.workspace, "Own")).unwrap().topics;
    assert_eq!(steps.iter().map(|step| &step.title).collect::<Vec<_>>(), ["1 Sets", "2 Maps", "Own"]);
}

#[test]
fn a_list_of_links_warns_of_an_item_with_several() {
    let plan = "---\npalee_roadmap: true\n---\n- [[a]] (see [[b]], [[c]])\n  - [[d]]\n- [[e]]\n";
    let course = Course::new(&["a.md", "b.md", "c.md", "d.md", "e.md"].map(|path| (path, "x")));
    let preview = course.preview_import_of(Some("plan.md"), plan.as_bytes()).unwrap();
    assert_eq!(preview.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [Some(4)]);
    course.apply_import().unwrap();
    assert_eq!(way(&course, "c.md"), ["a.md", "b.md", "c.md"]);
}

#[test]
fn what_is_no_lesson_stays_out() {
    let out = ["LICENSE", "a.pt-BR", "a-solution", "solutions/a", "fr/a", "templates/t", "images/i"];
    let kept = ["a", "Buffer solutions", "Security", "Node", "Node.js"];
    let course = Course::new(&[]);
    out.iter().chain(&kept).for_each(|name| course.write(&format!("C/{name}.md"), "x"));
    let text = draft(&course);
    out.iter().for_each(|name| assert!(!text.contains(&format!("C/{name}.md")), "{name}"));
    kept.iter().for_each(|name| assert!(text.contains(&format!("C/{name}.md")), "{name}"));
}

#[test]
fn a_draft_breaks_cycles_and_keeps_what_notes_say() {
    let course = Course::new(&[
        ("C/1 a.md", "**Prerequisites:** [b](2%20b.md)\n"),
        ("C/2 b.md", "---\ndepends_on: [\"[[Sets]]\", numpy]\n---\n"),
        ("C/3 broken.md", "---\na: [\n---\n"),
        ("C/Sets.md", "x"),
    ]);
    assert_eq!(course.import(&draft(&course)).unwrap().exit_code, 0);
    assert_eq!(way(&course, "C/1 a.md"), ["C/Sets.md", "C/2 b.md", "C/1 a.md"]);
    assert_eq!(course.property("C/2 b.md", "depends_on").unwrap(), "[[Sets]], numpy");
}

#[test]
fn a_list_of_links_keeps_the_first_notes_prerequisites_and_is_not_adopted() {
    let plan = "---\npalee_roadmap: true\n---\n- [[a]]\n- [[b]]\n%% - [[z]] %%\n\n## More\n- [[c]]\n";
    let (a, z) = (topic("T-a", "depends_on: [T-z]"), topic("T-z", ""));
    let course = Course::new(&[("a.md", &a), ("b.md", "x"), ("c.md", "x"), ("z.md", &z), ("plan.md", plan)]);
    course.preview_import_of(Some("plan.md"), plan.as_bytes()).unwrap();
    course.apply_import().unwrap();
    assert_eq!(way(&course, "b.md"), ["z.md", "a.md", "b.md"]);
    assert_eq!(way(&course, "c.md"), ["c.md"]);
    course.adopt_all().unwrap();
    assert_eq!(course.text("plan.md"), plan);
}

#[test]
fn editing_keeps_links_and_refuses_a_cycle() {
    let [a, b, c] = [topic("T-a", ""), topic("T-b", ""), topic("T-c", "depends_on: [\"[[a|first]]\"]")];
    let course = Course::new(&[("a.md", &a), ("b.md", &b), ("c.md", &c)]);
    let add = |topic: &str, needed| {
        block_on(depend(
            &course.workspace,
            &DependRequest { topic: topic.into(), add: strings(&[needed]), remove: Vec::new() },
        ))
    };
    add("T-c", "T-b").unwrap();
    assert_eq!(course.property("c.md", "depends_on").unwrap(), "[[a|first]], T-b");
    assert_eq!(add("T-a", "T-c").unwrap_err().message, "That would close a cycle: a → c → a.");
    course.undo().unwrap();
    assert_eq!(course.text("c.md"), c);
}

#[test]
fn an_untidy_track_exports_as_no_change_and_imports_elsewhere() {
    let a = topic("T-a", "palee_tracks: [Maths]\npalee_order: [2]\ndepends_on: [T-out, T-gone]");
    let b =
        topic("T-b", "palee_tracks: [maths]\npalee_order: [7]\ndepends_on: [\"[[a]]\"]\ntopic_mastery: 0.5");
    let course = Course::new(&[("a.md", &a), ("b.md", &b), ("out.md", &topic("T-out", ""))]);
    let text =
        block_on(export(&course.workspace, &Scope { tracks: vec!["Maths".into()], ..Scope::default() }))
            .unwrap()
            .text;
    assert!(!text.contains("mastery"));
    assert_eq!(course.preview_import(&text).unwrap().counts.unchanged, 2);
    let elsewhere = Course::new(&[]);
    elsewhere.import(&text).unwrap();
    assert_eq!(way(&elsewhere, "T-b"), ["a.md", "b.md"]);
}

#[test]
fn an_export_names_the_archived_topics_in_it() {
    let course = Course::new(&[("a.md", &topic("T-a", "")), ("b.md", &topic("T-b", "status: archived"))]);
    let exported = block_on(export(&course.workspace, &Scope::default())).unwrap();
    let warnings: Vec<_> = exported.warnings.iter().map(|warning| &*warning.message).collect();
    assert_eq!((exported.topics, warnings), (2, vec!["It includes what you have archived: b."]));
}

#[test]
fn a_large_map_shows_a_neighbourhood() {
    let course = Course::new(&[]);
    for n in 0..3_000 {
        let needs = format!("depends_on: [T-{}]", (n + 2_999) % 3_000);
        course.write(&format!("{n}.md"), topic(&format!("T-{n}"), &needs));
    }
    let map = map(&course);
    assert_eq!((map.total, map.topics.len(), map.cycles.len()), (3_000, 250, 1));
}

#[test]
fn any_graph_can_be_made_acyclic_ordered_and_thinned_without_loss() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..300 {
        let size = random.usize(1..14);
        let graph =
            Graph::new((0..size).map(|_| (0..size).filter(|_| random.u8(..5) == 0).collect()).collect());
        let (acyclic, cut) = graph.without_cycles(|_, _| 0);
        assert!(acyclic.cyclic_groups().is_empty());
        assert_eq!(cut.is_empty(), graph.cyclic_groups().is_empty());
        let (thin, layers) = (acyclic.without_implied_edges(), acyclic.layers());
        for topic in 0..size {
            assert_eq!(thin.reach(&[topic], |_| true).len(), acyclic.reach(&[topic], |_| true).len());
            for &needed in thin.needs(topic) {
                assert!(layers[needed] < layers[topic]);
                let others: Vec<_> =
                    thin.needs(topic).iter().copied().filter(|other| *other != needed).collect();
                assert!(!thin.reach(&others, |_| true).contains(&needed));
            }
        }
    }
}

#[test]
fn the_map_counts_a_due_topic_as_mastered_or_in_progress_too() {
    let due = "repetition: 1\nlast_reviewed_at: 2026-12-20\ndue_at: 2026-12-21";
    let mastered = topic("T-a", &format!("{due}\ntopic_mastery: 0.8"));
    let course = Course::new(&[("a.md", &mastered), ("b.md", &topic("T-b", due))]);
    let counts = block_on(palee_core::course::map(&course.workspace, &MapRequest::default())).unwrap().counts;
    assert_eq!(Vec::from_iter(counts.iter().map(|count| count.topics)), [1, 2, 1, 0, 0]);
}
