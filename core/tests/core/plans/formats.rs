//! Tables, spreadsheets, flowcharts, canvases and loose YAML, and the ways in which files are saved.

use palee_core::syllabus::read;

use super::{assert_gists, gist, messages, needs_of, plan};
use crate::support::Course;

const TABLE: &str = "# Maths\n\n| # | **Topic** | Prerequisites | Level |\n|---|:--|---|---|\n| 1 | Sets, maps | - | Easy |\n\
    | 2 | [[Logic|Reasoning]] | none | |\n| 3 | **Proofs** | Sets, maps, #2 | Hard |\n";
const CSV: &str =
    "Week,Topic,Requires,Notes\n1,Sets,,\"Unions,\nand \"\"subsets\"\"\"\n,Logic,,\n2,Proofs,Sets; Logic,\n";
const CHART: &str =
    "flowchart LR\n  A[Sets] --> B[\"Maps (functions)\"]\n  A -->|then| C(Logic)\n  B & C --> D[Proofs]\n";
const CANVAS: &str = r##"{
	"nodes":[
		{"id":"b","type":"text","text":"# Proofs\nBy induction too.","x":0,"y":50,"width":9,"height":9},
		{"id":"g","type":"group","label":"Basics","x":-50,"y":-50,"width":99,"height":80},
		{"id":"c","type":"text","text":"Logic","x":20,"y":0,"width":9,"height":9},
		{"id":"a","type":"file","file":"M\/Sets.md","x":-20.5,"y":0,"width":9,"height":9},
		{"id":"l","type":"link","url":"https://example.com","x":0,"y":90,"width":9,"height":9}
	],
	"edges":[
		{"id":"e","fromNode":"g","toNode":"b"},
		{"id":"f","fromNode":"c","toNode":"a","fromEnd":"arrow","toEnd":"none"},
		{"id":"h","fromNode":"b","toNode":"l"}
	]
}"##;
const LOOSE: &str = "roadmap:\n  name: Go\n  phases:\n    - name: Start\n      topics:\n        - name: Syntax\n          \
    estimated_hours: 3\n          subtopics: [Types, Loops]\n          resources:\n            - title: Tour\n              \
    url: https://example.com/tour\n    - name: Deeper\n      topics:\n        - { name: Channels, prerequisites: [Syntax] }\n";
pub const SAMPLES: [(&str, &str); 6] = [
    ("p.txt", super::outlines::CHAT),
    ("p.md", TABLE),
    ("p.csv", CSV),
    ("p.mmd", CHART),
    ("p.canvas", CANVAS),
    ("p.yaml", LOOSE),
];

#[test]
fn tables() {
    assert_gists(&[
        (TABLE, "Maths: Sets, maps | Reasoning | Proofs < Sets, maps + Reasoning"),
        (
            "Sure!\n\n## Week 1\nDay | Topic\n--|--\n1 | Sets\n\n## Week 2\n| Day | Topic |\n|-|-|\n| 1 | `a|b` |\n\nTips:\n- Sleep",
            ": Sets | a|b",
        ),
        (
            "| Lesson | Title | After |\n|-|-|-|\n| 1 | A | |\n| 2 | B | Lesson 1 |\n| 3 | C | 1-2 |\n| 4 | D | previous |\n| **Total** | | |",
            ": A | B < A | C < A + B | D < C",
        ),
        (
            "| Week | Focus | Topics |\n|-|-|-|\n| 1 | Basics | Sets, maps |\n| 2 | More | - A, B<br>- C |",
            ": Sets | maps | A, B | C",
        ),
        ("| When | What |\n|-|-|\n| Week 1 | Sets |\n| Week 2 | Logic |", ": Sets | Logic"),
        (
            "| Module | Topic | Needs |\n|-|-|-|\n| Basics | A | |\n| | B | |\n| More | C | Basics |\n| | D | A and C |",
            ": A | B | C < A + B | D < A + C",
        ),
    ]);
}

#[test]
fn spreadsheets() {
    let wanted = ": Sets | Logic | Proofs < Sets + Logic";
    assert_gists(&[
        (CSV, wanted),
        ("sep=;\nTOPIC; Prerequisites\nSets;\n;\nLogic;\nProofs;Sets, Logic\n", wanted),
        ("ID\tTopic name\tDepends on\nM1\tSets\t\nM2\tLogic\t\nM3\tProofs\tM1 & M2\n", wanted),
        ("Thema;Voraussetzungen\nSets;\nLogic;keine\nProofs;\"Sets\nLogic\"\n", wanted),
        ("Here it is:\n```csv\ntopic,depends_on\nSets,\nLogic,\nProofs,\"Sets,Logic\"\n```", wanted),
        ("My topics,,\n,,\nTopic,Hours,Link\nSets,2,\nLogic,3,\n", "My topics: Sets | Logic"),
        ("1\tSets\t2 h\n2\tLogic\t3 h\n", ": Sets | Logic"),
    ]);
    let items = plan(CSV).items;
    assert_eq!(items[0].description, ["Unions,", "and \"subsets\""]);
    assert_eq!(
        items.iter().map(|item| (item.line, &*item.section)).collect::<Vec<_>>(),
        [(2, "Week 1"), (4, "Week 1"), (5, "Week 2")]
    );
    assert_eq!(gist(&read(Some("p.csv"), b"Topic\nSets\nLogic\n").unwrap()), ": Sets | Logic");
    assert!(messages(&read(Some("p.csv"), b"1,Sets\n2,Logic\n").unwrap().warnings)[0].contains("No column"));
}

#[test]
fn flowcharts() {
    assert_gists(&[
        (CHART, ": Sets | Maps (functions) < Sets | Logic < Sets | Proofs < Maps (functions) + Logic"),
        ("graph TD;A-->B;B-.->C;C==>set_theory;", ": A | B < A | C < B | set theory < C"),
        (
            "graph TD\n a([A]):::x -- needs a; lot --> b{{B}} --- c[(C)] ~~~ d>D]\n classDef x fill:#f00\n %% a --> z",
            ": A | B < A | C < B | D",
        ),
        (
            "# Maths\n```mermaid\nflowchart TB\n S --> c[\"C<br/>More of it\"]\n subgraph S [Basics]\n direction LR\n a[A]\n b[B]\n end\n```",
            "Maths: C < A + B | A | B",
        ),
        (
            "```mermaid\n---\ntitle: Maths\n---\ngraph LR\nw-1[Week 1: Sets] --> w-2[Week 2<br>Logic]\n```",
            "Maths: Sets | Logic < Sets",
        ),
    ]);
}

#[test]
fn a_prerequisite_may_be_a_bare_number_or_a_shortened_title() {
    let wanted = ": Sets | Logic < Sets | Proofs < Sets + Logic";
    assert_gists(&[
        ("Week,Topic,Prereq\n1,Sets,\n2,Logic,1\n3,Proofs,\"1, 2\"\n", wanted),
        (
            "| Step | Topic | Builds on |\n|-|-|-|\n| 1 | Sets | — |\n| 2 | Logic | #1 |\n| 3 | Proofs | Steps 1–2 |",
            wanted,
        ),
        ("Topic,After\nDay 1: Sets,\nDay 2: Logic,1\nDay 3: Proofs,1 & 2\n", wanted),
        ("Topic,After\n1. Sets,\n2. Logic,Sets\n3. Proofs,1-2\n", wanted),
        ("ID,Topic,After\nM1,Sets,\nM2,Logic,M1\nM3,Proofs,M1 M2\n", wanted),
        ("Topic,After\nSets (naive),\nLogic,Sets\n", ": Sets (naive) | Logic < Sets (naive)"),
    ]);
}

#[test]
fn prerequisites_may_stand_apart_from_the_topics() {
    for text in [
        r#"{"Sets": [], "Logic": null, "Proofs": ["Sets", "Logic"]}"#,
        "topics:\n  Sets:\n  Logic: []\n  Proofs: [Sets, Logic]\n",
        "topics: [Sets, Logic, Proofs]\ndependencies:\n  Proofs: [Sets, Logic]\n",
        r#"{"nodes": [{"id": "a", "label": "Sets"}, {"id": "b", "label": "Logic"}, {"id": "c", "label": "Proofs"}],
            "edges": [{"from": "a", "to": "c"}, {"source": "b", "target": "c"}]}"#,
    ] {
        let plan = plan(text);
        assert_eq!(
            (&*gist(&plan), plan.is_sequence),
            (": Sets | Logic | Proofs < Sets + Logic", false),
            "{text}"
        );
    }
    assert_gists(&[(r#"{"Sets": ["Sets", "Maps"], "More": ["Logic"]}"#, ": Sets | Maps | Logic")]);
    assert!(
        messages(&plan("topics: [A, B]\nrequires: {C: [A]}").warnings)[0].contains("\"C\" has prerequisites")
    );
}

#[test]
fn a_phases_prerequisites_hold_for_all_its_topics_and_resources_stay_apart() {
    let text = "phases:\n- name: One\n  topics:\n  - { name: A, resources: { books: [X, Y], site: 'https://example.com' } }\n  \
        - { name: B, needs: A }\n- { name: Two, needs: One, topics: [C, D, { name: E, needs: C → D }] }\n";
    assert_gists(&[(text, ": A | B < A | C < B | D < B | E < C + D")]);
    assert_eq!(plan(text).items[0].resources, ["X", "Y", "https://example.com"]);
}

#[test]
fn a_title_may_be_wrapped_in_its_box() {
    assert_gists(&[(
        "graph TD\n a[Linear<br>Algebra]\n b[Groups<br/>and rings]\n c[Sets<br>2 hours]\n d[3. Logic]",
        ": Linear Algebra | Groups and rings | Sets | Logic",
    )]);
}

#[test]
fn a_canvas() {
    let plan = plan(CANVAS);
    assert_eq!(gist(&plan), ": Sets | Logic < Sets | Proofs < Sets + Logic");
    assert_eq!((plan.items[0].note.as_deref(), &*plan.items[0].section), (Some("M/Sets.md"), "Basics"));
    assert_eq!(
        [&plan.items[2].description[0], &plan.items[2].resources[0]],
        ["By induction too.", "https://example.com"]
    );
}

#[test]
fn a_prerequisite_means_what_its_writer_meant() {
    assert_gists(&[
        (
            "Week,Topic,Requires\n1,Sets,\n1,Logic,\n1,Proofs,Logic\n2,Graphs,Week 1\n",
            ": Sets | Logic | Proofs < Logic | Graphs < Sets + Proofs",
        ),
        ("Week,Topic,Requires\n1,A,\n1,B,\n2,C,\n3,D,Weeks 1-2\n", ": A | B | C | D < A + B + C"),
        (
            "## Week 1\n- Sets\n- Logic\n## Week 2\n- Graphs (requires Week 1)\n",
            ": Sets | Logic | Graphs < Logic",
        ),
        (
            "Week,#,Topic,Requires\n1,1,Vectors,\n1,2,Matrices,1\n2,1,Regression,2\n2,2,Trees,1\n",
            ": Vectors | Matrices < Vectors | Regression < Matrices | Trees < Regression",
        ),
        (
            "Topic,Requires\nGraphs,\nInduction and recursion,\nA/B tests,\nTrees,Graphs and Induction and recursion and A/B tests\n",
            ": Graphs | Induction and recursion | A/B tests | Trees < Graphs + Induction and recursion + A/B tests",
        ),
    ]);
}

#[test]
fn a_list_of_weeks_or_lessons_means_each() {
    let lists = [
        "Week 1, Week 2, Week 3",
        "Week 1 and Week 2 and Week 3",
        "Weeks 1, 2 and 3",
        "Week 1 & Week 2, Week 3",
        "Weeks 1 & 2, 3",
        "Weeks 1 - 3",
        "Week 1 to 3",
        "Lesson 1, Lesson 2, Lesson 3",
        "Week 1: A, Week 2: B, Week 3: C",
    ];
    let plans = lists.map(|list| format!("Week,Topic,Requires\n1,A,\n2,B,\n3,C,\n4,D,\"{list}\"\n"));
    assert_gists(&plans.each_ref().map(|plan| (&**plan, ": A | B | C | D < A + B + C")));
    assert_gists(&[(
        "Week,No,Topic,Requires\n1,1,A,\n1,2,B,\n1,3,C,\n2,1,D,\n2,2,E,1-3\n",
        ": A | B | C | D | E < A + B + C",
    )]);
}

#[test]
fn a_comment_in_broken_json_is_refused_by_its_line() {
    for text in [
        "{\n title: \"M\", // name\n topics: [\"Sets\"]}",
        "[\n// first\n\"Sets\",\n\"Logic\"]\nHope this helps!",
    ] {
        assert_eq!(
            read(None, text.as_bytes()).map_err(|problem| problem.line).err(),
            Some(Some(2)),
            "{text}"
        );
    }
    assert_gists(&[("[[Web]]\n\n- Hosts\n- Paths, //host\n", "Web: Hosts | Paths, //host")]);
}

#[test]
fn comments_in_json_are_no_part_of_the_plan() {
    let commented = "{\n  // the name\n  \"title\": \"Go\",\n  \"topics\": [\n    // first\n    \"A // B\", /* then\n */ \"C\",\n  ]\n}";
    let wanted = "Go: A // B | C";
    assert_gists(&[
        (commented, wanted),
        (&format!("// plan.json\n{commented}"), wanted),
        (&format!("Here it is:\n```jsonc\n{commented}\n```"), wanted),
        ("{title: Go, topics: [C# basics, {title: Tour, url: https://example.com}]}", "Go: C# basics | Tour"),
    ]);
    assert_eq!(plan(commented).items[1].line, 7);

    let course = Course::new(&[]);
    let roadmap = r#"{"topics": [{"id": "a", "title": "A", "path": "a.md"},
        // After A
        {"id": "b", "title": "B", "path": "b.md", /* needs */ "depends_on": ["a"]}]}"#;
    for text in [roadmap, &format!("```jsonc\n{roadmap}\n```")] {
        let preview = course.preview_import_of(None, text.as_bytes()).unwrap();
        assert_eq!((preview.errors, preview.counts.create), (vec![], 2));
    }
    course.apply_import().unwrap();
    assert_eq!(needs_of(&course, "b.md"), ["A"]);
}

#[test]
fn loose_yaml_and_json() {
    assert_gists(&[
        (LOOSE, "Go: Syntax | Channels < Syntax"),
        (
            r#"{"learningPath": {"title": "M", "modules": [{"moduleName": "One", "lessons": [{"lessonTitle": "Sets"}]}]}}"#,
            "M: Sets",
        ),
        (r#"["Sets", "Logic"]"#, ": Sets | Logic"),
        (
            r#"[{"id": 1, "topic": "Sets"}, {"id": 2, "topic": "Logic", "dependsOn": [1]}]"#,
            ": Sets | Logic < Sets",
        ),
        (
            r#"{"course": "Maths", "weeks": [{"week": 1, "theme": "Basics", "topics": ["Sets", "Maps"]}, {"week": 2, "topic": "Logic"}]}"#,
            "Maths: Sets | Maps | Logic",
        ),
        ("study_plan:\n  week_1:\n    - Sets\n    - Maps\n  week_2: Logic\n", ": Sets | Maps | Logic"),
        ("title: Maths\ntopics:\n  - Sets\n  - Logic: how to argue\n", "Maths: Sets | Logic"),
        ("topics:\n  sets:\n    title: Sets\n  Logic:\n    requires: sets\n", ": Sets | Logic < Sets"),
        (
            "modules:\n  - { id: m1, title: One, lessons: [A, B] }\n  - { id: m2, title: Two, depends_on: [m1], lessons: [C] }\n",
            ": A | B | C < B",
        ),
        (
            "Sure:\n\n```yaml\nname: Maths\nsteps:\n  - step: 1\n    title: Sets\n  - step: 2\n    title: Logic\n```\nMore?",
            "Maths: Sets | Logic",
        ),
    ]);
    let first = plan(LOOSE).items.remove(0);
    assert_eq!(first.resources, ["Tour: https://example.com/tour"]);
    assert_eq!(first.description, ["Estimated hours: 3", "Subtopics: Types", "Subtopics: Loops"]);
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for (name, text) in SAMPLES {
        let clean = read(Some(name), text.as_bytes()).unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let forms = [
            windows.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.replace('\n', "\r").into(),
            format!("{text}\n\n").into(),
        ];
        for (bytes, name) in forms.iter().flat_map(|bytes| [(bytes, Some(name)), (bytes, None)]) {
            assert_eq!(read(name, bytes).as_ref(), Ok(&clean), "{name:?}");
        }
    }
    let unicode_text = format!("\u{feff}{}", CSV.replace(",", "\t").replace("Unions\t", "Unions,"));
    let bytes: Vec<_> = unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(Some("p.txt"), &bytes), Ok(plan(CSV)));
}

#[test]
fn what_cannot_be_read_says_which_line_and_why() {
    let refusals: [(&str, &[u8], &str); 9] = [
        ("p.csv", b"Topic,Notes\n\nSets,\"open\nLogic,x\n", "line 3: A quote opens"),
        (
            "p.csv",
            b"Topic,Notes\r\nSets,a\r\nLogic,a,b\r\n",
            "line 3: This row has 3 cells, and the header has 2 columns",
        ),
        ("p.csv", b"Topic\nSets\nCaf\xe9\n", "line 3: The file is not UTF-8"),
        ("p.md", b"| Topic |\n|-|\n| a | b |", "line 3: This row has 2 cells"),
        ("p.md", b"Text\n```mermaid\ngraph TD\nA[Sets --> B\n```", "line 4: A box opens"),
        ("p.mmd", b"graph TD\nA -> B", "line 2: The flowchart needs an arrow"),
        ("p.mmd", b"graph TD\nA -->", "line 2: The flowchart needs a box"),
        ("p.canvas", b"{\"nodes\":[\n{\"id\":\"a\"]}", "line 2: Invalid YAML"),
        ("p.txt", b"Hi\n```yaml\nphases:\n  - name: a: b\n```", "line 4: Invalid YAML"),
    ];
    for (name, bytes, cause) in refusals {
        let problem = read(Some(name), bytes).unwrap_err();
        assert!(problem.to_string().contains(cause) && problem.hint.is_some(), "{problem} lacks {cause}");
    }
}

#[test]
fn the_limits_hold() {
    let many = |line: &dyn Fn(usize) -> String| (0..100_001).map(line).collect::<String>();
    let side = |letter: &str| (0..1001).map(|n| format!("{letter}{n}")).collect::<Vec<_>>().join(" & ");
    let aliases = (1..20).map(|n| format!("k{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect::<String>();
    let refusals = [
        ("p.md", "x".repeat((16 << 20) + 1), "16 MiB"),
        ("p.md", "- x\n".repeat(100_001), "limit of 100,000"),
        ("p.md", format!("Topic|\n-|\n{}", "x|\n".repeat(100_001)), "limit of 100,000"),
        ("p.csv", format!("Topic\n{}", "x\n".repeat(100_001)), "limit of 100,000"),
        ("p.mmd", format!("graph TD\n{}", many(&|n| format!("a{n}\n"))), "limit of 100,000"),
        ("p.json", format!("[{}]", "x,".repeat(100_001)), "limit of 100,000"),
        ("p.md", (0..70).map(|depth| format!("{}- x\n", "  ".repeat(depth))).collect(), "64 levels"),
        ("p.mmd", format!("graph TD\n{}", "subgraph a\n".repeat(70)), "64 levels"),
        ("p.canvas", "[".repeat(70) + &"]".repeat(70), "64 levels"),
        ("p.yaml", format!("k0: &a0 [x]\n{aliases}"), "aliases"),
        ("p.mmd", format!("graph TD\n{} --> {}", side("a"), side("b")), "1,000,000"),
        ("p.csv", format!("Topic,After\n{}", "x,all\n".repeat(1500)), "1,000,000"),
    ];
    for (name, text, limit) in refusals {
        let problem = read(Some(name), text.as_bytes()).map(|plan| plan.items.len()).unwrap_err();
        assert!(problem.message.contains(limit), "{problem} lacks {limit}");
    }
}
