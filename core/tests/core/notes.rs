//! Reading a note, and editing its properties without touching anything else.

use palee_core::note::yaml::Value;
use palee_core::note::{Change, Note, decode};

use crate::support::path;

#[track_caller]
fn check(before: &str, key: &'static str, change: Change, after: &str) {
    for line_end in ["\n", "\r\n"] {
        let before = before.replace('\n', line_end);
        let patch = Note::parse(&before).unwrap().edit([(key, change.clone())]).unwrap().patch;
        let result = patch.apply(&before).unwrap();
        assert_eq!(result, after.replace('\n', line_end));
        assert_eq!(patch.reversed().apply(&result).unwrap(), before);
    }
}

/// `before` and `after` are what stands between the fences.
#[track_caller]
fn check_block(before: &str, change: Change, after: &str) {
    check(&format!("---\n{before}\n---\nBody\n"), "k", change, &format!("---\n{after}\n---\nBody\n"));
}

fn set(text: &str) -> Change {
    Change::Set(Value::text(text))
}

fn list(items: &[&str]) -> Change {
    Change::Set(Value::texts(items))
}

#[test]
fn a_note_without_properties_gets_a_block() {
    check("Text\n", "k", set("v"), "---\nk: v\n---\nText\n");
    check("\u{feff}Text\n", "k", set("v"), "\u{feff}---\nk: v\n---\nText\n");
    check("---\n\nA rule above prose.\n", "k", set("v"), "---\nk: v\n---\n---\n\nA rule above prose.\n");
    check("---\n---\n", "k", set("v"), "---\nk: v\n---\n");
    check("---\na: 1\n---> quote", "k", set("v"), "---\na: 1\nk: v\n---> quote");
}

#[test]
fn a_new_key_follows_the_style_of_the_block() {
    check_block("n: 007 # why\n\n# last", set("v"), "n: 007 # why\n\n# last\nk: v");
    check_block("  a: 1", set("v"), "  a: 1\n  k: v");
    check_block("a: |+\n  kept\n", set("v"), "a: |+\n  kept\n\nk: v");
    check_block("a: 1\n...", set("v"), "a: 1\nk: v\n...");
    check_block("{\"a\": 1}", set("v"), "{\"a\": 1, \"k\": \"v\"}");
    check_block("{\n  a: 1, # one\n}", set("v"), "{\n  a: 1, \"k\": \"v\", # one\n}");
    check_block(
        "a: [\n  1,\n  {b: 2\n  }\n] # c\nb:\n  c: {\n    d: 1\n  }",
        set("v"),
        "a: [\n  1,\n  {b: 2\n  }\n] # c\nb:\n  c: {\n    d: 1\n  }\nk: v",
    );
    check_block("{}", list(&["x"]), "{\"k\": [\"x\"]}");
}

#[test]
fn a_replaced_value_leaves_its_comments_and_neighbours() {
    check_block("k: 'Old'   # c\nz: 1", set("New"), "k: New   # c\nz: 1");
    check_block("K:\nz: 1", set("New"), "K: New\nz: 1");
    check_block("k: # c\nz: 1", set("New"), "k: New # c\nz: 1");
    check_block("k: >-\n  two\n  # lines\n\n# about z\nz: 1", set("New"), "k: New\n\n# about z\nz: 1");
    check_block("k: &a !!str old\n&b z: 1", set("New"), "k: New\n&b z: 1");
    check_block("k: [a, # first\n  b]", list(&[]), "k: []\n# first");
    check_block("{k: 1, z: 2}", set("New"), "{k: \"New\", z: 2}");
}

#[test]
fn a_list_of_lines_is_edited_item_by_item() {
    let before = "k:\n  - 'a' # mine\n  - b # gone\n  - [[c]]\nz: 1";
    check_block(
        before,
        list(&["a", "[[c]]", "1.10"]),
        "k:\n  - 'a' # mine\n# gone\n  - [[c]]\n  - \"1.10\"\nz: 1",
    );
    check_block("k:\n- a", list(&["b"]), "k:\n- b");
}

#[test]
fn a_removed_key_leaves_its_comments() {
    check_block("a: 1\nk:\n  - x # note\n# about z\nz: 1", Change::Remove, "a: 1\n# note\n# about z\nz: 1");
    check_block("{a: 1, k: 2}", Change::Remove, "{a: 1}");
    check_block("{k: 2, a: 1}", Change::Remove, "{a: 1}");
}

#[test]
fn a_value_that_says_the_same_is_not_touched() {
    check_block("k: 'v'", set("v"), "k: 'v'");
    check_block("k: \"2.50\"", Change::Set(Value::Number(2.5)), "k: \"2.50\"");
    check_block("k:", list(&[]), "k:");
}

#[test]
fn text_stays_text() {
    let spellings = [
        ("C#", "C#"),
        ("TCP: basics", "\"TCP: basics\""),
        ("No", "\"No\""),
        ("2048", "\"2048\""),
        ("a # b", "\"a # b\""),
        ("x\n---\ny: \"\\", "\"x\\u000a---\\u000ay: \\\"\\\\\""),
    ];
    for (text, spelled) in spellings {
        check_block("a: 1", set(text), &format!("a: 1\nk: {spelled}"));
    }
}

#[test]
fn an_edit_that_would_change_another_value_is_refused() {
    let note = Note::parse("---\nk: &shared one\nz: *shared\n---\n").unwrap();
    assert!(note.edit([("k", set("two"))]).unwrap_err().message.contains("cannot edit"));
}

#[test]
fn a_doubtful_note_is_refused_with_its_cause_and_line() {
    let deep = format!("---\na: {}{}\n---\n", "[".repeat(64), "]".repeat(64));
    let doubts = [
        ("---\na: 1\ntitle: TCP: basics\n---\n", "Invalid YAML", 3),
        ("---\na: 1\n\"a\": 2\n---\n", "\"a\" is repeated", 3),
        ("---\na: {1: x, 0x1: y}\n---\n", "is repeated", 2),
        ("---\n- a\n---\n", "not a set of properties", 2),
        ("---\ntags: [x]\n\nText\n", "not closed", 1),
        ("\n\n---\ntags: [x]\n---\n", "follow blank space", 3),
        ("--- \ntags: [x]\n---\n", "spaces after it", 1),
        ("<%* a %>\n<% b -%>\n---\ntags: [x]\n---\n", "Templater", 3),
        ("---\ra: 1\r---\r", "carriage return", 1),
        ("---\n...\na: 1\n---\n", "ends the YAML", 2),
        ("---\na: [\n1\n]\n---\n", "Invalid YAML", 3),
        ("---\na: [[\n  1\n]\n]\n---\n", "Invalid YAML", 4),
        ("---\n: up: x\n---\n", "has no name", 2),
        ("---\na: &x [*x]\n---\n", "alias refers", 2),
        (&deep, "limit of 64", 2),
    ];
    for (text, cause, line) in doubts {
        let problem = Note::parse(text).unwrap_err();
        assert!(problem.message.contains(cause) && problem.line == Some(line), "{text:?}: {problem}");
    }
    assert_eq!(decode(b"ok\ncaf\xe9").unwrap_err().line, Some(2));
    assert!(decode(b"\xff\xfea\0").unwrap_err().message.contains("UTF-16"));
}

#[test]
fn aliases_may_add_100_000_nodes_and_no_more() {
    let with = |aliases| format!("---\na: &a [{}]\nb: [{}]\n---\n", "0,".repeat(999), "*a,".repeat(aliases));
    assert!(Note::parse(&with(100)).is_ok());
    assert!(Note::parse(&with(101)).unwrap_err().message.contains("limit of 100,000"));
}

#[test]
fn titles_are_plain_text() {
    let titles = [
        ("---\nTitle: |\n  Two\n  lines\n---\n# Other\n", "Two lines"),
        ("---\ntitle: 1.10\n---\n", "1.10"),
        ("---\ntitle: ''\n---\n\n# Heading #\n", "Heading"),
        ("> # Quoted\n\n- # Listed\n\n    # Code\n\nUnder\nlined\n===\n", "Under lined"),
        ("%%\n# a\n```\n%%\n", "File.v2"),
        ("`%%`\n\n<div>\n<!--\n\n# hidden\n-->\n</div>\n\n# Shown %%aside%%\n", "Shown"),
        (
            "# ![badge](b.png) *Vec<T>* <b>and</b> ==marks== &amp; [[Page|links]]\n",
            "Vec<T> and marks & links",
        ),
        ("# [By reference][r]\n\n[r]: x\n", "By reference"),
        ("$$\nx\n=\ny\n$$\n\n# Real [[A/B#H]] x^2 ^block-1\n", "Real A/B > H x^2"),
        ("#tag\n\n#\n\n## Second\n", "File.v2"),
    ];
    for (text, title) in titles {
        assert_eq!(Note::parse(text).unwrap().title(&path("a/File.v2.md")), title, "{text:?}");
    }
}

#[test]
fn tags_come_from_the_properties_and_the_prose() {
    let text = "---\nTags: '#One, two'\n---\n#a_b/c, #日本語。 #2024 x#no `#code` $x #math$ [[p #link]]\n\
        <!-- #html -->\n```\n#fence\n```\n";
    assert_eq!(Note::parse(text).unwrap().tags(), ["a_b/c", "one", "two", "日本語"]);
}

#[test]
fn what_stands_below_a_tag_can_make_it_none() {
    let hidden = ["<!--\n #a\n\nb -->", "[see #a]\n\n[see #a]: b.md", "`b #a\nc`", "[b #a\nc](d.md)"];
    for body in hidden {
        assert_eq!(Note::parse(body).unwrap().tags(), [""; 0], "{body:?}");
    }
    assert_eq!(Note::parse("`b #a\n\nc`").unwrap().tags(), ["a"]);
}

#[test]
fn a_note_that_obsidian_would_not_read_after_the_edit_is_refused() {
    let edit = |yaml: &str| Note::parse(&format!("---\n{yaml}\n---\n")).unwrap().edit([("z", set("1"))]);
    let misread = [
        ("a:\n#tag\n  value", "comment", 3),
        ("a:\n\n# why\n  value", "comment", 4),
        ("a:\n  -\n#why\n# more\n\n    &b value", "comment", 4),
        ("a:\r\n#why\r\n  |\r", "comment", 3),
        ("a:\n \tb: 1", "tab", 3),
        ("a:\n \t- b", "tab", 3),
        ("a:\n\t#why\n  value", "comment", 3),
        ("tags:\n\t", "tab", 3),
        ("? a\n  b\n\t", "tab", 4),
        ("a: &b # why\r\n\t\r\n# why\r\nc: 1\r", "tab", 3),
    ];
    for (yaml, cause, line) in misread {
        let problem = edit(yaml).unwrap_err();
        assert!(problem.message.contains(cause) && problem.line == Some(line), "{yaml:?}: {problem}");
    }
    let read_alike = [
        "a:\n# why\n  value",
        "a:\n  #why\n  value",
        "a:\n#why\n  - b\n#why\n  - c",
        "a:\n#why\n  b: 1\n#why\n  c:",
        "a:\n#why\n  'b'",
        "a: |\n  #include\n    b\n  \tc: d",
        "a:\n \tb",
        "a: 1\n\t\nb:\n\t\n  - c\n\t",
    ];
    for yaml in read_alike {
        assert!(edit(yaml).is_ok(), "{yaml:?}");
    }
}
