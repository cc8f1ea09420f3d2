//! The cues of a note that asks nothing, and making a question of a selection.

use palee_core::note::questions::{cues, make_question};

use super::check;

fn outline(body: &str) -> Vec<String> {
    cues(body, "Locks").iter().map(|cue| format!("{}{}", " ".repeat(cue.depth.into()), cue.text)).collect()
}

#[test]
fn cues_are_headings_and_bold_terms() {
    let body = "# Locks\n**Mutex**: one owner.\n## Kinds\n- **Spin lock:** waits. **Note**: a **mutex** is **not** one.\n\
        ### Fair\n**mood**:: fine\n`**code**` %% **hidden** %%\n\n**A whole sentence in bold is no term at all**";
    assert_eq!(outline(body), ["Mutex", "Kinds", " Spin lock", " Fair"]);
}

#[test]
fn the_title_and_a_list_of_sources_are_no_cues() {
    assert_eq!(outline("**Locks** guard.\n## Kinds\n## See also\n## References\n- A book"), ["Kinds"]);
}

#[test]
fn a_heading_such_as_references_is_a_cue_where_it_is_the_subject() {
    let taught = "A reference borrows a [[Value|value]] without taking it from its owner.";
    assert_eq!(
        outline(&format!(
            "## References\n{taught}\n### Mutable\n## Links\n\n{taught}\n## Sources\n## Kinds\n{taught}"
        )),
        ["References", " Mutable", "Links", "Kinds"]
    );
    for listed in [
        "Knuth, D. (1997). The Art of Computer Programming, third edition, volume one.",
        "- The best book on it that I have ever read so far.",
        "[The page that explains all of this far better than I can](https://example.org).",
        "These are the books and the papers that I have used:",
        "```dataview\nLIST FROM [[]]\n```",
    ] {
        assert_eq!(outline(&format!("## References\n{listed}")), [""; 0], "{listed}");
    }
    assert_eq!(outline(&format!("## Further reading\n{taught}")), [""; 0]);
}

#[test]
fn of_too_many_cues_the_merely_stressed_go_first() {
    let body: String = (0..20).map(|n| format!("A **word{n}** and **term{n}**: text\n")).collect();
    let found = outline(&body);
    assert_eq!((found.len(), found.iter().filter(|cue| cue.starts_with("term")).count()), (24, 20));
}

/// The selection stands between « and », and the cursor is shown as |.
fn made(note: &str) -> String {
    let (before, rest) = note.split_once('«').unwrap();
    let (selection, after) = rest.split_once('»').unwrap();
    let made = make_question(before, selection, after);
    let mut units: Vec<_> = made.text.encode_utf16().collect();
    units.insert(made.cursor, u16::from(b'|'));
    format!("{before}{}{after}", String::from_utf16(&units).unwrap())
}

#[test]
fn a_selection_becomes_a_callout_that_stands_apart() {
    assert_eq!(made("«Why 🚀?\nSo.\n\n  More.»"), "> [!question]- Why 🚀?\n> So.\n>\n>   More.|");
    assert_eq!(made("Above\n«## Why?\n\nSo.\n»Below"), "Above\n\n> [!question]- Why?\n> So.|\n\nBelow");
    assert_eq!(made("a «Is it? It is.» b"), "a \n\n> [!question]- Is it?\n> It is.|\n\n b");
    assert_eq!(made("a\n\n«Water boils.\n»\nb"), "a\n\n> [!question]- |\n> Water boils.\n\nb");
    assert_eq!(made("«Q: Why?\nA: So.»\nb"), "> [!question]- Why?\n> So.|\n\nb");
    assert_eq!(made("«- **Why?**»"), "> [!question]- Why?\n> |");
    check(&[(&made("a «Why?\n```\nx\n```» b").replace('|', ""), &["Why? → ```\nx\n```"])]);
}
