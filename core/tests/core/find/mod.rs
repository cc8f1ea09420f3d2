//! Finding a topic: what describes a folder, tiers, ranking, forgiveness, and following the vault.

mod cache;
mod honesty;
mod languages;
mod summaries;
mod ways;

use palee_core::base::problem::{ProblemKind, Result};
use palee_core::find::{Found, Group, Layer, NewTopic, Offer, Tier, create_topic};
use palee_core::vault::Shell;

use crate::support::{Course, block_on, path, topic};

fn find_in(course: &Course, query: &str, folder: &str) -> Layer {
    block_on(course.search.prepare(&course.workspace)).unwrap();
    block_on(course.search.find(&course.workspace, query, &path(folder))).unwrap()
}

fn find(files: &[(&str, &str)], query: &str) -> Layer {
    find_in(&Course::new(files), query, "")
}

fn paths(found: &[Found]) -> Vec<&str> {
    found.iter().map(|found| found.path.as_str()).collect()
}

fn some_of(words: &[&str], most: usize, random: &mut fastrand::Rng) -> String {
    (0..random.usize(1..most)).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ")
}

fn tier_in(readme: &str) -> Option<Tier> {
    find(&[("a/README.md", readme)], "walrus").candidates.first().and_then(|found| found.tier)
}

fn marked(text: &str, marks: &[(usize, usize)]) -> Vec<String> {
    let units: Vec<_> = text.encode_utf16().collect();
    marks.iter().map(|&(from, to)| String::from_utf16(&units[from..to]).unwrap()).collect()
}

fn create(course: &Course, path: &str) -> Result<String> {
    let topic = NewTopic { path: path.into(), ..NewTopic::default() };
    block_on(create_topic(&course.workspace, &topic)).map(|created| created.readme.to_string())
}

#[test]
fn a_title_or_a_definition_is_high() {
    for readme in [
        "# Walrus\n",
        "Walrus\n===\n",
        "---\ntitle: Walrus\n---\n",
        "---\naliases: [Walrus]\n---\n# Seal\n",
        "---\ndescription: A walrus.\n---\nOther words.\n",
        "\u{feff}# Seals\r\n\r\nKin of the\r\nwalrus. More.\r\n",
        "# Seals\n\nIntro.\n\n## 1. DEFINITION:\n\nFirst. Then the walrus.\n",
        "# Seals\n\nIntro.\n\n## 定义 (Definition)\n\n- walrus\n",
        "# Seals\n\nIntro.\n\n**Definition**: a walrus\n",
        "# Seals\n\nIntro.\n\n> [!definition]\n> A walrus.\n",
        "# Seals\n\n_Also in:_ [Deutsch](de.md), [Français](fr.md)\n\n![](a.png)\n\n> Photo by me.\n\n#sea\n\nA walrus.\n",
        "# Seals\n\nLarge ones, e.g. The walrus.\n",
        "# Seals\n\nA walrus.\n\n## Definition\n",
        "---\nbroken: [\n---\n# Walrus\n",
    ] {
        assert_eq!(tier_in(readme), Some(Tier::High), "{readme}");
    }
}

#[test]
fn a_boundary_is_medium() {
    let headings =
        ["Boundary", "Scope", "Includes", "What it includes", "Scope and boundaries", "边界", "二、范围"];
    for heading in headings {
        assert_eq!(
            tier_in(&format!("# Seals\n\n## {heading}\n\nThe walrus.\n")),
            Some(Tier::Medium),
            "{heading}"
        );
    }
    for readme in
        ["Sea.\n**Scope:** walrus\n", "Sea.\n\n- 包含：walrus\n", "## Scope\n\n### Large\n\n- walrus\n"]
    {
        assert_eq!(tier_in(readme), Some(Tier::Medium), "{readme}");
    }
}

#[test]
fn the_rest_is_low() {
    for readme in [
        "# Seals\n\nThey swim. A walrus does too.\n",
        "# Seals\n\nA walrus.\n\n## Definition\n\nSwimmers.\n",
        "# Seals\n\nSea.\n\n## Scope\n\nIce.\n\n## Notes\n\nwalrus\n",
        "# Seals\n\nSea.\n\n## Variable scope\n\nwalrus\n",
        "# Seals\n\n```\n# walrus\n```\n",
    ] {
        assert_eq!(tier_in(readme), Some(Tier::Low), "{readme}");
    }
}

#[test]
fn what_obsidian_does_not_show_is_not_found() {
    let drawing = "---\nexcalidraw-plugin: parsed\n---\nwalrus";
    for readme in
        ["%% walrus %%", "<!-- walrus -->", "[a](http://walrus.example)", "---\nid: walrus\n---\n", drawing]
    {
        assert_eq!(tier_in(readme), None, "{readme}");
    }
    assert!(find(&[(".trash/walrus/a.md", ""), ("a/README.md", "")], "walrus readme").best.is_empty());
}

#[test]
fn every_kind_of_description_counts_in_any_letter_case() {
    for note in ["Sea/README.md", "Sea/ReadMe.MD", "Sea/INDEX.md", "Sea/sea.md", "SEA.md", "Sea/README.de.md"]
    {
        let layer = find(&[(note, "# Ocean\n\nHome of the walrus. Wet.\n"), ("Sea/Other.md", "")], "walrus");
        let [found] = &layer.candidates[..] else { panic!("{note}: {layer:?}") };
        assert_eq!(
            (found.tier, &*found.title, &*found.summary),
            (Some(Tier::High), "Ocean", "Home of the walrus.")
        );
    }
}

#[test]
fn tiers_never_mix_however_relevant_a_lower_one_is() {
    let files = [
        ("a/Walrus.md", "# Walrus\n\nWalrus, walrus."),
        ("b/README.md", "Ice.\n\n## Scope\n\nwalrus"),
        ("c/README.md", "Seals, whales, bears, foxes, birds and one walrus."),
    ];
    let layer = find(&files, "walrus");
    assert_eq!(paths(&layer.candidates), ["c", "b", "a"]);
    assert_eq!(layer.best[0].path.as_str(), "a");
    assert_eq!(layer.candidates[2].reason.as_deref(), Some("In the note Walrus"));
}

#[test]
fn rare_words_whole_queries_and_whole_names_count_more() {
    let files =
        [("a/README.md", "# Tree care"), ("b/README.md", "# Tree house"), ("c/README.md", "# Fenwick life")];
    assert_eq!(find(&files, "fenwick tree").best[0].path.as_str(), "c");
    let files = [("a/README.md", "Search in binary files."), ("b/README.md", "Files for binary search.")];
    assert_eq!(paths(&find(&files, "binary search").candidates), ["b", "a"]);
    let files = [("priority-queue/README.md", "A queue of queues."), ("2-queue/README.md", "")];
    assert_eq!(paths(&find(&files, "queue").best), ["2-queue", "priority-queue"]);
}

#[test]
fn a_definition_beats_a_passing_mention_in_a_title() {
    let files = [("a/Open Shortest Path First.md", "Routing."), ("b/README.md", "Finds the shortest path.")];
    assert_eq!(paths(&find(&files, "shortest path").best), ["b", "a"]);
}

#[test]
fn a_match_in_the_boundary_is_quoted() {
    let readme = "Sea.\n\n## Scope\n\n- Tides, waves, currents and the floor\n- Seals 🦭 and the walrus\n";
    let found = &find(&[("a/README.md", readme)], "walrus").best[0];
    let reason = found.reason.as_deref().unwrap();
    assert_eq!(reason, "In its boundary: …the floor · Seals 🦭 and the walrus");
    assert_eq!(marked(reason, &found.marks.reason), ["walrus"]);
}

#[test]
fn chinese_words_match_in_another_order() {
    let files = [
        ("a/README.md", "# 语音识别"),
        ("b/README.md", "# 翻译\n\n简介。然后识别语言。"),
        ("c/1.md", "语音"),
        ("c/2.md", "识别"),
    ];
    let best = &find(&files, "识别语音").best[0];
    assert_eq!((best.path.as_str(), best.tier), ("a", Some(Tier::High)));
    let files =
        [("a/README.md", "# 语音识别"), ("b/README.md", "# 助手\n\n简介。它识别语音。"), files[2], files[3]];
    assert_eq!(paths(&find(&files, "识别语音").best)[..2], ["a", "b"]);
}

#[test]
fn words_in_one_note_beat_words_scattered_over_many() {
    let files = [("a/1.md", "red"), ("a/2.md", "panda"), ("b/1.md", "panda, often red")];
    assert_eq!(paths(&find(&files, "red panda").best), ["b", "a"]);
}

#[test]
fn the_folders_above_tell_namesakes_apart() {
    let files = [("graph/search/README.md", ""), ("tree/search/README.md", "")];
    assert_eq!(find(&files, "tree search").best[0].path.as_str(), "tree/search");
}

#[test]
fn a_candidate_says_where_below_it_the_match_lies() {
    let course = Course::new(&[
        ("code/web/ui/README.md", "# React"),
        ("code/README.md", "Software."),
        ("art/a.md", ""),
    ]);
    let layer = find_in(&course, "react", "");
    let [found] = &layer.candidates[..] else { panic!("{layer:?}") };
    assert_eq!((found.path.as_str(), found.tier, &*found.summary), ("code", Some(Tier::High), "Software."));
    assert_eq!(
        (found.below.clone(), found.reason.as_deref()),
        (Some(path("code/web/ui")), Some("Below, in web/ui"))
    );
    assert_eq!(paths(&layer.best), ["code/web/ui"]);
    assert_eq!(paths(&find_in(&course, "react", "code").candidates), ["code/web"]);
    assert!(find_in(&course, "react", "art").best.is_empty());
}

fn offered<'a>(layer: &'a Layer, offer: &Offer) -> Vec<(Group, &'a str)> {
    let list = |group| match group {
        Group::Here => &layer.here,
        Group::Candidates => &layer.candidates,
        Group::Best => &layer.best,
        Group::Notes => &layer.notes,
    };
    offer
        .choices
        .iter()
        .map(|choice| (choice.group, list(choice.group)[choice.place].path.as_str()))
        .collect()
}

#[test]
fn a_best_match_is_offered_unless_it_is_among_the_candidates_in_sight() {
    use Group::{Best, Candidates, Notes};
    let course = Course::new(&[("z/Seals.md", "")]);
    (1..=8).for_each(|number| course.write(&format!("{number}/README.md"), "Sea.\n\n## Scope\n\nseal"));
    let layer = find_in(&course, "seal", "");
    let in_terminal = offered(&layer, &layer.offer);
    assert_eq!(
        (&in_terminal[6..], layer.offer.hidden),
        (&[(Candidates, "7"), (Best, "z"), (Notes, "z/Seals.md")][..], 2)
    );
    let layer = layer.offered_in(Shell::Plugin);
    assert_eq!(offered(&layer, &layer.offer)[3..6], [(Candidates, "4"), (Best, "z"), (Best, "5")]);
    assert_eq!(offered(&layer, &layer.whole_offer)[8..], [(Candidates, "z"), (Notes, "z/Seals.md")]);
    assert_eq!((layer.offer.hidden, layer.offer.likeliest, layer.offer.obvious), (5, 0, None));
    assert_eq!(find_in(&course, "", "").offer.choices.len(), 9);
}

#[test]
fn the_only_way_to_a_match_is_obvious_to_drill_into_but_not_to_confirm() {
    let layer = find(&[("code/web/README.md", "# React"), ("art/a.md", "")], "react");
    let choices = offered(&layer, &layer.offer);
    assert_eq!(
        (choices[layer.offer.obvious.unwrap()].1, choices[layer.offer.likeliest].1),
        ("code", "code/web")
    );
}

#[test]
fn a_cancelled_tree_is_not_searched() {
    let course = Course::new(&[]);
    (0..600).for_each(|number| course.write(&format!("f{number}/README.md"), format!("# word{number}")));
    course.disk().on_pause = Some(Box::new(|_, progress| progress.done == 600));
    assert_eq!(block_on(course.search.prepare(&course.workspace,)).unwrap_err().kind, ProblemKind::Cancelled);
    course.disk().on_pause = None;
    assert_eq!(
        block_on(course.search.find(&course.workspace, "word599 ", &path(""))).unwrap().candidates[0].title,
        "word599"
    );
}

#[test]
fn a_word_that_thousands_of_notes_hold_is_ranked_in_full() {
    let course = Course::new(&[("a/README.md", "# Seal"), ("z/README.md", "# Seal")]);
    (0..4_000).for_each(|number| course.write(&format!("m{}/{number}.md", number % 100), "A seal."));
    let layer = find_in(&course, "seal", "");
    assert_eq!(
        (&paths(&layer.best)[..2], layer.candidates.len() + layer.more_candidates),
        (&["a", "z"][..], 102)
    );
}

#[test]
fn nothing_below_six_layers_is_offered() {
    let course = Course::new(&[("1/2/3/4/5/6/Walrus.md", ""), ("1/2/3/4/5/6/7/Walrus.md", "Narwhal")]);
    let layer = find_in(&course, "walrus", "");
    assert_eq!(
        (paths(&layer.best), paths(&layer.notes)),
        (vec!["1/2/3/4/5/6"], vec!["1/2/3/4/5/6/Walrus.md"])
    );
    assert!(!layer.best[0].has_more);
    for query in ["narwhal", ""] {
        let layer = find_in(&course, query, "1/2/3/4/5/6");
        assert!(layer.candidates.is_empty() && layer.best.is_empty() && !layer.can_go_on);
    }
    assert!(block_on(course.search.suggest_folders(&course.workspace, "7", 9)).unwrap().is_empty());
}

#[test]
fn notes_are_listed_for_their_titles_alone() {
    let files = [
        ("Walrus.md", ""),
        ("a/1.md", "# Walrus tusks"),
        ("a/2.md", "A walrus."),
        ("b/README.md", "# Walrus"),
    ];
    assert_eq!(paths(&find(&files, "walrus").notes), ["Walrus.md", "a/1.md"]);
}

#[test]
fn matching_is_forgiving() {
    let titles = [
        "Wärmelehre",
        "Cafe",
        "Compilers",
        "Matrix",
        "Quicksort",
        "Merge sort",
        "Levenshtein",
        "C",
        "C#",
        "C++",
        "DockerTLS",
        "用户界面设计",
        "ニューラルネットワーク",
        "栈",
        "Как работает ядро",
        "The Who",
        "Euler's theorem",
        "운영체제의 구조",
    ];
    let files: Vec<_> =
        (0..).zip(titles).map(|(at, title)| (format!("{at}/README.md"), format!("# {title}"))).collect();
    let course = Course::new(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>());
    for (query, title) in [
        ("WARMELEHRE", "Wärmelehre"),
        ("cafe\u{301}", "Cafe"),
        ("what is a compiler?", "Compilers"),
        ("compi", "Compilers"),
        ("matrices", "Matrix"),
        ("quick sort", "Quicksort"),
        ("mergesort", "Merge sort"),
        ("levenstien", "Levenshtein"),
        ("mtarix", "Matrix"),
        ("c", "C"),
        ("c#", "C#"),
        ("learn C++", "C++"),
        ("tls", "DockerTLS"),
        ("界面", "用户界面设计"),
        ("什么是栈", "栈"),
        ("ﾈｯﾄﾜｰｸとは", "ニューラルネットワーク"),
        ("ЯДРО", "Как работает ядро"),
        ("the who", "The Who"),
        ("eulers", "Euler's theorem"),
        ("운영체제", "운영체제의 구조"),
    ] {
        assert_eq!(
            find_in(&course, query, "").best.first().map(|found| &*found.title),
            Some(title),
            "{query}"
        );
    }
    assert_eq!(find_in(&course, "c++", "").best.len(), 1);
    for query in [".*", "[a-z]+", "(", "\\", "astronomy", "面界", "m.tr.x*"] {
        assert_eq!(paths(&find_in(&course, query, "").best), [""; 0], "{query}");
    }
}

#[test]
fn a_word_of_the_vault_is_never_taken_for_a_typo() {
    assert_eq!(paths(&find(&[("sorting/a.md", ""), ("porting/a.md", "")], "sorting").best), ["sorting"]);
}

#[test]
fn a_longer_word_comes_after_the_typed_one() {
    let files = [("Artillery/a.md", ""), ("Museums/README.md", "Houses.\n\n## Scope\n\nArt")];
    assert_eq!(paths(&find(&files, "art").candidates), ["Museums", "Artillery"]);
    assert_eq!(paths(&find(&files, "art ").candidates), ["Museums"]);
}

#[test]
fn matched_words_are_marked_as_javascript_counts() {
    let layer = find(&[("a/README.md", "# 🦀 Quick Sorts\n\n用户界面 by sorting, 界限。")], "quicksort 界面");
    let found = &layer.best[0];
    assert_eq!(marked(&found.title, &found.marks.title), ["Quick Sorts"]);
    assert_eq!(marked(&found.summary, &found.marks.summary), ["界面"]);
}

#[test]
fn only_changed_notes_are_read_again() {
    let course = Course::new(&[("a/README.md", "# Walrus"), ("b/1.md", "Seal"), ("b/2.md", "Seal")]);
    assert_eq!(paths(&find_in(&course, "walrus", "").best), ["a"]);
    course.write("a/README.md", "# Narwhal");
    course.rename("b/1.md", "c/1.md");
    course.disk().reads.clear();
    assert!(find_in(&course, "walrus", "").best.is_empty());
    assert_eq!(paths(&find_in(&course, "narwhal", "").best), ["a"]);
    assert_eq!(paths(&find_in(&course, "seal", "").best), ["b", "c"]);
    assert_eq!(course.disk().reads, ["a/README.md", "c/1.md"]);
    assert_eq!(course.files_in(".palee"), [""; 0]);
}

#[test]
fn a_cancelled_index_goes_on_where_it_stopped() {
    let course = Course::new(&[]);
    (0..200).for_each(|number| course.write(&format!("f{number}/a.md"), format!("word{number}")));
    course.disk().on_pause = Some(Box::new(|_, progress| progress.done >= 100));
    assert_eq!(block_on(course.search.prepare(&course.workspace,)).unwrap_err().kind, ProblemKind::Cancelled);
    course.disk().on_pause = None;
    assert_eq!(
        paths(&block_on(course.search.find(&course.workspace, "word199", &path(""))).unwrap().best),
        ["f199"]
    );
    assert_eq!(course.disk().reads.iter().filter(|read| read.ends_with(".md")).count(), 200);
}

#[test]
fn a_followed_index_answers_as_a_fresh_one() {
    let words = [
        "seal",
        "seals",
        "walrus",
        "ice",
        "icy",
        "floe",
        "海象",
        "冰",
        "the",
        "# ",
        "\n\n",
        "## Scope\n",
        ". ",
    ];
    let mut random = fastrand::Rng::with_seed(5);
    let course = Course::new(&[]);
    for _ in 0..300 {
        let [text, query] = [12, 4].map(|most| some_of(&words, most, &mut random));
        let [folder, name] = [&["a", "a/b", "ice", "ice/c"][..], &["README", "a", "b", "seal"]]
            .map(|all| all[random.usize(..4)]);
        let note = format!("{folder}/{name}.md");
        if random.u8(..4) == 0 {
            drop(course.disk().files.remove(&note))
        } else {
            course.write(&note, text)
        }
        let answer = |course: &Course| serde_json::to_string(&find_in(course, &query, "")).unwrap();
        assert_eq!(answer(&course), answer(&course.restarted()), "{query}");
    }
}

#[test]
fn no_text_panics() {
    let pieces = [
        "#", "++", "'s", "é", "\u{301}", "界", "ﾞ", "\n", "\r", "**", "[", "](", ")", "> [!", "]", ":", "：",
        ".", " ", "a", "İ", "🦀", "---\n", "<", "%%", "ﷺ", "`", "- ", "|",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..500 {
        let mut text = |most| {
            (0..random.usize(..most)).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>()
        };
        let layer = find(&[("a/README.md", &text(40))], &text(8));
        for found in &layer.best {
            assert!(found.score.is_finite());
            assert!(marked(&found.summary, &found.marks.summary).iter().all(|word| !word.is_empty()));
        }
    }
}

#[test]
fn a_note_that_is_not_utf8_is_still_found() {
    let course = Course::new(&[]);
    course.write("a/README.md", b"# Caf\xe9 walrus".to_vec());
    assert_eq!(paths(&find_in(&course, "walrus", "").best), ["a"]);
}

#[test]
fn study_records_are_left_out() {
    let record = "---\npalee_schema: 1\nsession_id: S-1\n---\nWalrus";
    let course = Course::new(&[("Records/sessions/S-1.md", record), ("Sea/Walrus.md", "")]);
    assert_eq!(paths(&find_in(&course, "walrus records", "").best), ["Sea"]);
}

#[test]
fn a_typed_path_is_read_from_the_layer_and_then_from_the_root() {
    let course = Course::new(&[("Code/Web/a.md", ""), ("Web/a.md", ""), ("Art/a.md", "")]);
    let at = |typed| {
        block_on(course.search.folder_at(&course.workspace, typed, &path("Code")))
            .map(|folder| folder.to_string())
    };
    for (typed, folder) in
        [("web", "Code/Web"), ("art/", "Art"), (r"code\web", "Code/Web"), ("..", ""), ("/", "")]
    {
        assert_eq!(at(typed).unwrap(), folder);
    }
    for (typed, says) in
        [("nowhere", "no folder \"nowhere\""), ("Art/a.md", "not a folder"), ("../../x", "leaves the vault")]
    {
        assert!(at(typed).unwrap_err().message.contains(says), "{typed}");
    }
    assert_eq!(
        paths(&block_on(course.search.suggest_folders(&course.workspace, "we", 9)).unwrap()),
        ["Web", "Code/Web"]
    );
}

#[test]
fn a_confirmed_folder_is_summed_up() {
    let readme = "# Ocean\n\nSalt water. Much of it.\n\nMore.\n\n## Scope\n\n- Tides\n- Waves\n";
    let course = Course::new(&[("Sea/README.md", readme), ("Sea/Ice/Floe.md", &topic("T-1", ""))]);
    let sea = block_on(course.search.topic_folder(&course.workspace, &path("Sea"), None)).unwrap();
    assert_eq!(
        [sea.title, sea.summary, sea.boundary, sea.contents],
        ["Ocean", "Salt water. Much of it.", "Tides · Waves", "2 notes, 1 adopted"]
    );
    let ice = block_on(course.search.topic_folder(&course.workspace, &path("Sea/Ice"), None)).unwrap();
    assert_eq!((ice.description, ice.opens), (None, Some(path("Sea/Ice/Floe.md"))));
}

#[test]
fn a_folder_without_a_description_opens_at_the_note_that_matched() {
    let course = Course::new(&[("Sea/a.md", ""), ("Sea/b.md", ""), ("Sea/Ice/c.md", "")]);
    let opens = |matched| {
        block_on(course.search.topic_folder(&course.workspace, &path("Sea"), Some(&path(matched))))
            .unwrap()
            .opens
    };
    assert_eq!(
        ["Sea/b.md", "Sea/Ice/c.md", "Sea/deleted.md"].map(opens),
        ["Sea/b.md", "Sea/a.md", "Sea/a.md"].map(|note| Some(path(note)))
    );
}

#[test]
fn a_created_topic_can_be_found_and_undone() {
    let course = Course::new(&[("Biology/Cells.md", "")]);
    let topic = NewTopic {
        path: "biology / Life/Genes".into(),
        definition: "How *traits*\npass on.".into(),
        boundary: String::new(),
    };
    assert_eq!(
        block_on(create_topic(&course.workspace, &topic)).unwrap().path.as_str(),
        "Biology/Life/Genes"
    );
    let text = course.text("Biology/Life/Genes/README.md");
    let headings: Vec<_> = text.lines().filter(|line| line.starts_with('#')).collect();
    assert_eq!(headings, ["# Genes", "## Definition", "## Boundary", "## Sub-topic Index"]);
    assert_eq!(find_in(&course, "traits", "").best[0].summary, "How *traits* pass on.");
    assert!(find_in(&course, "belongs", "").best.is_empty());
    course.undo().unwrap();
    assert_eq!(course.notes().into_keys().collect::<Vec<_>>(), ["Biology/Cells.md"]);
    assert!(!course.disk().folders.contains("Biology/Life"));
}

#[test]
fn a_topic_is_refused_where_it_would_harm_or_be_lost() {
    let course =
        Course::new(&[("Sea/readme.md", "Mine"), ("Land/a.md", ""), ("Linked/a.md", ""), ("Scan", "")]);
    course.disk().outside.insert("Linked".into());
    let before = course.notes();
    for typed in [
        "sea",
        "",
        "/",
        "../x",
        "/x",
        ".hidden/x",
        "a:b",
        "con",
        "Land/a.md",
        "1/2/3/4/5/6/7",
        "Linked/x",
        "Scan/x",
    ] {
        assert_eq!(create(&course, typed).unwrap_err().kind, ProblemKind::Usage, "{typed}");
    }
    assert_eq!(course.notes(), before);
    assert_eq!(create(&course, "land").unwrap(), "Land/README.md");
    assert_eq!(find_in(&course, "tcp/ip: what?", "Land").new_topic, "Land/Tcp ip what");
}

#[test]
fn the_placeholder_of_an_imported_note_describes_nothing() {
    let course = Course::new(&[]);
    course.import("topics: [{ id: a, title: Stars, path: Stars.md }]").unwrap();
    let told = |query| serde_json::to_string(&find_in(&course, query, "")).unwrap();
    assert!(told("stars").contains("Stars.md") && !told("stars").contains("Add your"));
    assert!(!told("add").contains("Stars.md"));
}
