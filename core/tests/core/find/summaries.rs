//! Which words of a README sum its folder up.

use super::find;

fn summary(readme: &str) -> String {
    find(&[("a/README.md", readme)], "").candidates.remove(0).summary
}

#[test]
fn the_opening_prose_is_the_summary() {
    for readme in [
        "# Seals\n\n`npm install seals`\n\nThey swim. Fast.",
        "# Seals\n\n`button-new` | `button-old`\nThey swim.",
        "# Seals\n\nCreated: `= this.file.ctime`\n\nThey swim.",
        "# Seals\n\n**Install:** `npm i`\n\nThey swim.",
        "# Seals\n\nExample:\n\n> > A column\n\nThey swim.",
        "# Seals\n\nThey swim.\n\n## Definitions\n\nA pup is a young one.",
        "# Seals\n\nThey swim.\n\nThey dive.\n\nDefinition: a dive is a descent.",
        "# Seals\n\n> THIS PROJECT [NEEDS YOUR HELP](https://example.com). GIVE TODAY.\n\nThey swim.",
        "# Seals\n\n$e = mc^2$\n\nThey swim.",
        "# Seals\n\nThey swim.\n\n## Definitions\n\n- Pup: a young one.\n\nAnd so on.",
        "# Seals\n\nThey swim.\n\n## Terms\n\n- Definition: what a word means.",
        "# Seals\n\nThey swim.\n\n## Definition\n\nFormally, a seal is given by:\n\n$$s$$",
        "# Seals\n\nThey swim.\n\n## Diving\n\nDeep.\n\n### Definition\n\nA dive is a descent.",
    ] {
        assert_eq!(summary(readme), "They swim.", "{readme}");
        assert_eq!(summary(&readme.replace('\n', "\r\n")), "They swim.", "{readme}");
    }
}

#[test]
fn a_version_may_end_the_sentence() {
    assert_eq!(summary("By J. Doe, for 3.2.9. It is old."), "By J. Doe, for 3.2.9.");
}

#[test]
fn code_inside_a_sentence_stays() {
    assert_eq!(summary("`seal` is a command."), "seal is a command.");
    assert_eq!(summary("We have `= this.count` seals."), "We have seals.");
}

#[test]
fn a_definition_at_the_top_is_the_summary() {
    for readme in [
        "# Seals\n\n## Definition\n\n- Swimmers.\n\n## More\n\nLater.",
        "# Seals\n\nWelcome.\n\n## Definition\n\nSwimmers.",
        "# Seals\n\nWelcome.\n\n**Definition:** Swimmers.",
    ] {
        assert_eq!(summary(readme), "Swimmers.", "{readme}");
    }
}
