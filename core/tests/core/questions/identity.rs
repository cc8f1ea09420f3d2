//! What a question is known by.

use super::questions;

fn ids(note: &str) -> Vec<String> {
    questions(note).iter().map(|question| question.id.to_string()).collect()
}

#[test]
fn an_id_outlasts_numbers_emphasis_answers_and_forms() {
    // The first ten digits of the SHA-256 of `whatisaset`. Logs hold it, so it must never change.
    let wanted = ["Q-566f7b1f2f"];
    for note in [
        "## What is a set?\nA bag.",
        "# Sets\n\n### 12. What  is a *Set* ?\nA collection.",
        "**Q3: What is a `set`?** 👶",
        "7. What is a [[Sets|set]]?",
        "## 1 What is a set?",
        "## Q2 What is a set?",
        "## 3 - What is a set?",
        "## ６．What is a set?",
        "## 第8题 What is a set?",
        "## What is a set? #todo #maths/sets",
        "> [!question]- 2.1 What is a ==set==?",
        "<details><summary>(4) What is a <b>set</b>?</summary></details>",
        "## What is a set?\n- [x] A bag\n- [ ] A box",
    ] {
        assert_eq!(ids(note), wanted, "{note}");
    }
}

#[test]
fn other_words_code_or_signs_are_another_question() {
    let fold = "<details><summary>Answer</summary>x</details>";
    let notes =
        ["## What is C?", "## What is C++?", "## What is C#?", "## 3.14 is what?", "## 2.72 is what?"];
    let with_code = ["a == b", "a === b"].map(|code| format!("## What is C?\n```\n{code}\n```\n{fold}"));
    let mut all: Vec<_> =
        notes.into_iter().chain(with_code.iter().map(String::as_str)).flat_map(ids).collect();
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 7);
}

#[test]
fn repeated_words_are_told_apart_by_their_section() {
    let [a, b, c] = ["A", "B", "C"].map(|name| format!("## {name}\n### Why?\nSo.\n"));
    let (before, after) = (ids(&format!("{a}{b}{c}")), ids(&format!("{a}{c}{b}")));
    assert_eq!(after, [&*before[0], &*before[2], &*before[1]]);
    assert_ne!(before[1], before[2]);
}

#[test]
fn namesakes_keep_their_ids_when_they_swap() {
    for [a, b] in [["## TCP\n### How?\nSo.\n", "## UDP\n### How?\nSo.\n"], ["bank::Ufer\n", "bank::Bank\n"]] {
        let (before, after) = (ids(&format!("#flashcards\n{a}{b}")), ids(&format!("#flashcards\n{b}{a}")));
        assert_eq!(after, [&*before[1], &*before[0]]);
        assert_ne!(before[0], before[1]);
    }
}

#[test]
fn a_question_is_still_known_when_a_namesake_comes_or_goes() {
    let [a, b] = ["A", "B"].map(|name| format!("## {name}\n### Why?\n{name}.\n"));
    let (alone, both) = (questions(&a), questions(&format!("{a}{b}")));
    assert!(both[0].other_ids.contains(&alone[0].id) && !both[1].other_ids.contains(&alone[0].id));
    assert!(questions(&b)[0].other_ids.contains(&both[1].id));
}
