//! Each form in which people write questions, and what only looks like one.

use super::{check, questions};

#[test]
fn a_heading_that_asks_has_its_section_as_the_answer() {
    check(&[
        (
            "## 1. Why?\n\nSo.\n\n### Detail\n\nMore.\n\n## History\n\nWho cares? Nobody.",
            &["Why? → So.\n\n### Detail\n\nMore."],
        ),
        ("## **Why?** 🚀\nSo.\n\n**[⬆ Back to top](#top)**\n\n---\n## Next", &["Why? 🚀 → So."]),
        ("Why so?\n---\nSo.", &["Why so? → So."]),
        ("## Why? (5 marks) ^a1\nSo.", &["Why? (5 marks) → So."]),
        (
            "1.  ### What is it?\n\n    A bird.\n\n    ```\n    fly\n    ```\n\n2.  ### Why?\n\n    So.",
            &["What is it? → A bird.\n\n```\nfly\n```", "Why? → So."],
        ),
        ("## What is printed?\n```\n1\n```\n### Answer\nOne.", &["What is printed?\n\n```\n1\n``` → One."]),
        (
            "## What to ask?\n- Who pays?\n- When is it due?",
            &["What to ask? → - Who pays?\n- When is it due?"],
        ),
        ("# One?\n- Is it so?\n# Two?\n2", &["One? → - Is it so?", "Two? → 2"]),
        ("## Question 1\nWhat is it?\n\nA bird.\n## Q2\nSales rose.", &["What is it? → A bird."]),
        ("## Can you answer these?\nQ: One?\nA: 1", &["One? → 1"]),
        ("## Why the sky turns\nSo.\n## The `?` operator\nSo.\n## What's next?\nMore.", &[]),
    ]);
}

#[test]
fn any_language_asks() {
    check(&[
        (
            "## 细胞膜有什么作用？\n控制。\n## 简述光合作用\n合成。\n## 历史\n无。",
            &["细胞膜有什么作用？ → 控制。", "简述光合作用 → 合成。"],
        ),
        ("## ما هو الماء؟\nسائل", &["ما هو الماء؟ → سائل"]),
        ("## Τι είναι το νερό;\nΥγρό.", &["Τι είναι το νερό; → Υγρό."]),
        ("## 水とは何ですか。\n液体。", &["水とは何ですか。 → 液体。"]),
        (
            "## Mikä on vesi?\na\n## Miksi?\nb\n## Kerro veden kierrosta.\nc",
            &["Mikä on vesi? → a", "Miksi? → b", "Kerro veden kierrosta. → c"],
        ),
        (
            "Вопрос: Что это?\nОтвет: Вода.\n\n问：这是什么？答：水。",
            &["Что это? → Вода.", "这是什么？ → 水。"],
        ),
        ("### Qu'est-ce ?\n<details><summary>Katso</summary>Eau</details>", &["Qu'est-ce ? → Eau"]),
    ]);
}

#[test]
fn a_command_asks_only_among_others_that_do() {
    check(&[
        ("- What is a set?\n- Explain unions.", &["What is a set? →", "Explain unions. →"]),
        ("- Explain it to Ann.\n- Buy milk.\n- Call the bank.", &[]),
        ("## Define a function\na\n## Call it\nb\n## Return\nc\n## Test\nd\n## Why?\ne", &["Why? → e"]),
    ]);
}

#[test]
fn a_bold_line_is_answered_by_what_follows() {
    check(&[
        (
            "**One? 👶**\n\nA.\n\n- Really so?\n\n<br/>\n\n**2. Two?**\nB.\n\n## Next\nC.",
            &["One? 👶 → A.\n\n- Really so?", "Two? → B."],
        ),
        ("**What is it?** A bird.\n**Why**?\nSo.", &["What is it? → A bird.", "Why? → So."]),
        (
            "# What is Go?\nA language.\n\n**Who made it?**\nGoogle.",
            &["What is Go? → A language.", "Who made it? → Google."],
        ),
        ("**Bias** is an error. Is it bad?\n\nDo **you**?", &[]),
    ]);
}

#[test]
fn a_list_item_is_answered_by_what_it_holds() {
    check(&[
        (
            "- What is it?\n  - A bird\n  - It flies\n- Why is\n  it so?\n  Because.",
            &["What is it? → - A bird\n- It flies", "Why is\nit so? → Because."],
        ),
        ("* How do you serve it?\n  * With what tools?", &["How do you serve it?\n* With what tools? →"]),
        ("1. What is it?\n\nA bird.\n\n2. Why is it?\n\nSo.", &["What is it? → A bird.", "Why is it? → So."]),
        (
            "- **What is it?** A bird.\n- Is it *red?* No.\n- Is it big?",
            &["What is it? → A bird.", "Is it *red?* → No.", "Is it big? →"],
        ),
        ("- **Name a bird.** A crow.\n- **Is it red?** No.", &["Name a bird. → A crow.", "Is it red? → No."]),
        ("1、这是什么？\n\n水。\n\n2、为什么呢？\n\n因为。", &["这是什么？ → 水。", "为什么呢？ → 因为。"]),
        ("- Birds\n  - Do they fly?", &["Do they fly? →"]),
        ("- Found a fault? Tell us\n- He asked \"why so?\"\n- Redis?\n- See x.org/a?b=c", &[]),
    ]);
}

#[test]
fn callouts() {
    check(&[
        (
            "> [!QUESTION]- Why?\n> So.\n>\n> ```\n> a\n> ```\n\n> [!note] Why not?\n> No.",
            &["Why? → So.\n\n```\na\n```"],
        ),
        ("> [!question]\n> What is it?\n> A bird.", &["What is it? → A bird."]),
        ("> [!question] Question 1\n> Add 2 and 2.\n> > [!success]- Answer\n> > 4", &["Add 2 and 2. → 4"]),
        ("> [!question] Why?\n\n> [!answer]-\n> So.", &["Why? → So."]),
        ("> [!question]- Mitochondria\n> Power.", &["Mitochondria → Power."]),
        ("> [!question] Check yourself\n> - Is it red?\n> - Is it big?", &["Is it red? →", "Is it big? →"]),
        ("> [!tip]- Why so?\n> So.\n\n> [!help] Support\n> Write to us.", &["Why so? → So."]),
        ("## Syntax\nIt is plain.\n> [!quote]- Long answers\n> Like this.", &[]),
        ("Add 2 and 2.\n> [!note]- Show the answer\n> 4", &["Add 2 and 2. → 4"]),
        ("## Search\nIt is slow.\n> [!success] Solution\n> Sort first.", &[]),
        ("> [!question] Question\n> <% tp.file.cursor(1) %>\n\n> [!question]", &[]),
    ]);
}

#[test]
fn folds() {
    check(&[
        (
            "<details>\n<summary>What is it?</summary><br><b>\n\nA bird.\n</b></details>\n\n<details>\n<summary>Name one</summary><br><b>\n</b></details>",
            &["What is it? → A bird.", "Name one →"],
        ),
        ("<DETAILS open><summary><b>1. Why?</b></summary>\n  <p>So.</p>\n</DETAILS>", &["Why? → So."]),
        (
            "<details><summary>One?</summary>1\n\n<details><summary>Two?</summary>2</details>",
            &["One? → 1", "Two? → 2"],
        ),
        (
            "### 3. All is an object.\n\n- A: true\n- B: false\n\n<details><summary>Answer</summary>\n<p>\n\n# B?\n\n</p>\n</details>",
            &["All is an object.\n\n- A: true\n- B: false → # B?"],
        ),
        (
            "## Which?\n- C: x\n- D: y\n\n<details><summary>Answer</summary>D</details>",
            &["Which?\n\n- C: x\n- D: y → D"],
        ),
        (
            "## Sums\nAdd 1 and 1.\n<details><summary>Solution</summary>2</details>\n\nAnd 2 and 2?\n<details><summary>Solution</summary>4</details>",
            &["Add 1 and 1. → 2", "And 2 and 2? → 4"],
        ),
        (
            "## Why?\nSo.\n<details><summary>Example</summary>x</details>",
            &["Why? → So.\n<details><summary>Example</summary>x</details>"],
        ),
        (
            "## Why?\n<details><summary>Hint</summary>h</details>\n<details><summary>Answer</summary>So.</details>",
            &["Why?\n\n<details><summary>Hint</summary>h</details> → So."],
        ),
        ("<details><summary>Week 1</summary>\n\n- Is it red?\n\n</details>", &["Is it red? →"]),
        (
            "<details><summary>Click for the log</summary>x</details>\n\n`<details><summary>Why?</summary>`",
            &[],
        ),
    ]);
}

#[test]
fn labels() {
    check(&[
        ("Q: One?\nA: 1\nQ2. Two\nA2. 2\n\nOther prose.", &["One? → 1", "Two → 2"]),
        (
            "**Q:** One?\n\n**A:** 1\n\nAnd more.\n\n**Question 2: Two?**\n**Answer**: 2",
            &["One? → 1\n\nAnd more.", "Two? → 2"],
        ),
        ("- Q: One?\n- A: 1\n- Q: Two?\n  - A: 2", &["One? → 1", "Two? → 2"]),
        ("Q: Which?\nA: x\nB: y\nAnswer: B", &["Which?\n\nA: x\nB: y → B"]),
        ("Q: One?\nA: 1\n---\nQ: Two?\nA: 2\n---", &["One? → 1", "Two? → 2"]),
        ("What is it?\nAnswer: A bird.", &["What is it? → A bird."]),
        ("Q1: sales rose\nQ2: they fell", &[]),
        ("P: pressure\nA: area", &[]),
    ]);
}

#[test]
fn ticked_options_make_a_multiple_choice() {
    let options = |note| -> Vec<Vec<String>> {
        let words = |it: &palee_core::note::questions::AnswerOption| {
            format!("{}{}", if it.is_right { "+" } else { "-" }, it.text)
        };
        questions(note).iter().map(|question| question.options.iter().map(words).collect()).collect()
    };
    let heading = "#### Q1. Which?\n\n- [ ] a\n- [x] `b`\n\nSince b.";
    assert_eq!(options(heading), [["-a", "+`b`"]]);
    check(&[(heading, &["Which? → Since b."])]);
    assert_eq!(options("1. Which one?\n   - [x] a\n   - [X] b\n   - [ ] c"), [["+a", "+b", "-c"]]);
    assert_eq!(
        options("Which?\n- [x] a\n- [ ] b\n\nAnd now?\n- [ ] c\n- [x] d"),
        [["+a", "-b"], ["-c", "+d"]]
    );
    assert_eq!(options("> [!question] Which?\n> - [ ] a\n> - [x] b"), [["-a", "+b"]]);
    assert_eq!(
        options("## Which?\n- [ ] A\n\n```\na\n```\n\n- [x] B\n\n```\nb\n```"),
        [["-A\n\n```\na\n```", "+B\n\n```\nb\n```"]]
    );
    for tasks in ["## What now?\n- [ ] a\n- [ ] b", "## What now?\n- [x] a ✅ 2027-01-01\n- [ ] b\n\nRest."]
    {
        assert_eq!(options(tasks), [[""; 0]]);
    }
    check(&[("## Shopping\n- [x] Milk\n- [ ] Bread", &[])]);
}

#[test]
fn code_comments_contents_tasks_and_fields_never_ask() {
    check(&[
        ("```\n## Why?\nQ: a?\nA: b\n```\n\n    - Is it code?\n\n$$\nQ: a?\n$$", &[]),
        ("%%\n## Why?\n%%\n<!-- - Is it hidden? -->", &[]),
        ("- [What is it?](#a)\n- [[#Why so?]]\n- Video: [Why so?](https://x.org)\n\n**[Why so?](#b)**", &[]),
        ("## Contents\n- What is it?\n- Why so?", &[]),
        (
            "1. What is it?\n2. Why so?\n\n## What is it?\na\n## Why so?\nb",
            &["What is it? → a", "Why so? → b"],
        ),
        ("- [ ] Is it done?\n  - Who does it?\n- [x] Was it done?\n- [?] Is it odd?", &[]),
        (
            "question:: Why so?\nQ:: Why?\nA:: So\n\n- mood:: why so sad?\n- Is it due? [due:: 2027]\n- [a::b] is it so?\n\n**Why so?**:: Because\n\n> [!question] q:: Why?",
            &[],
        ),
        ("---\ntitle: Why?\nQ: Why?\nA: So\n---\n| Why so? | a |\n|---|---|", &[]),
        ("## Which?\nlevel:: 2\n\n<details><summary>Answer</summary>This.</details>", &["Which? → This."]),
        ("<%*\n/*\n * Is it a script?\n */\n%>", &[]),
        ("## What is std::vector?\nA list.", &["What is std::vector? → A list."]),
    ]);
}

#[test]
fn lines_count_the_properties_and_the_comments_however_the_note_was_saved() {
    let note = "---\na: 1\n---\n%%\nx\n%%\n## Cells\n### Why?\nSo.\n\n<!-- a\nb --> \n\nQ: How?\nA: So.\n";
    let found = questions(note);
    let places: Vec<_> = found.iter().map(|it| (it.line, it.section.as_deref())).collect();
    assert_eq!(places, [(8, Some("Cells")), (14, Some("Why?"))]);
    assert_eq!(questions(&format!("\u{feff}{}", note.replace('\n', "\r\n"))), found);
}

#[test]
fn a_prompt_above_only_fields_or_dated_tasks_is_not_asked() {
    check(&[
        ("## What now?\n- [x] a ✅ 2027-01-01\n- [ ] b", &[]),
        ("## How was the day?\n\nmood:: 4\n[sleep:: 7]", &[]),
        ("## Which type?\nstd::vector", &["Which type? → std::vector"]),
    ]);
}

#[test]
fn fields_are_no_cues() {
    let cues = palee_core::note::questions::cues(
        "## Status:: open\n## How was today? [mood:: 4]\n## std::vector",
        "",
    );
    assert_eq!(cues.iter().map(|cue| &*cue.text).collect::<Vec<_>>(), ["How was today?", "std::vector"]);
}

#[test]
fn a_sentence_with_options_asks_beside_a_multiple_choice() {
    check(&[
        (
            "1. Which is red?\n   - [x] Mars\n   - [ ] Venus\n2. The largest moon is\n   - [x] Ganymede\n   - [ ] Io",
            &["Which is red? →", "The largest moon is →"],
        ),
        ("## Which?\n- [x] a\n- [ ] b\n## Shopping\n- [x] Milk\n- [ ] Bread", &["Which? →"]),
    ]);
}

#[test]
fn greek_asks_about_latin_terms() {
    check(&[("## Τι είναι το DNA;\nx", &["Τι είναι το DNA; → x"]), ("## let α = β;\nx", &[])]);
}

#[test]
fn labels_may_end_in_a_bracket_or_a_dash() {
    check(&[
        ("Q) Seven?\nA) 7\n\nQ - Eight?\nA - 8", &["Seven? → 7", "Eight? → 8"]),
        ("Q) Which?\nA) x\nB) y\nAnswer: B", &["Which?\n\nA) x\nB) y → B"]),
    ]);
}

#[test]
fn a_labelled_bold_question_ends_with_its_bold_words() {
    check(&[(
        "**Q: Why is the sky blue?** Scattering.\n\n**Q2: Why is grass green?** Chlorophyll.\n\n**Q:** Why? Say.\n**A:** So.",
        &["Why is the sky blue? → Scattering.", "Why is grass green? → Chlorophyll.", "Why? Say. → So."],
    )]);
}

#[test]
fn the_mark_that_ends_an_address_asks_nothing() {
    check(&[
        ("- https://example.com/search?\n- see https://example.com/a?", &[]),
        (
            "- What is the host of https://example.com/a?\n  - example.com",
            &["What is the host of https://example.com/a? → - example.com"],
        ),
    ]);
}
