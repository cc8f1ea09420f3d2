//! Seeded property tests of the question reader.

use std::collections::HashSet;

use fastrand::Rng;
use palee_core::note::questions::{cues, make_question};

use super::{pairs, questions};

const PIECES: [&str; 58] = [
    "\n",
    "\n",
    "\n\n",
    "\n\n",
    " ",
    "  ",
    "    ",
    "\t",
    "\r",
    "\r\n",
    "# ",
    "## ",
    "- ",
    "1. ",
    "> ",
    "- [x] ",
    "- [ ] ",
    "---",
    "===",
    "```",
    "`",
    "$$",
    "**",
    "*",
    "==",
    "::",
    ":::",
    "?",
    "??",
    "？",
    "Why so?",
    "Explain it.",
    "é",
    "日本",
    "🚀",
    "Q: ",
    "A: ",
    "Answer",
    "[!question]",
    "[!answer]-",
    "<details>",
    "</details>",
    "<summary>",
    "</summary>",
    "<b>",
    "</b>",
    "%%",
    "<!--",
    "-->",
    "<!--SR:!2027-01-16,34,290-->",
    "[[a|b]]",
    "[a](#b)",
    "[",
    ")",
    "|",
    "\\",
    ";;",
    " ^a",
];

fn pick<T: Copy>(random: &mut Rng, options: &[T]) -> T {
    options[random.usize(..options.len())]
}

#[test]
fn any_jumble_gives_questions_with_their_own_ids_on_its_own_lines() {
    let mut total = 0;
    for seed in 0..6_000 {
        let mut random = Rng::with_seed(seed);
        let mut note = String::from(pick(&mut random, &["", "#flashcards\n"]));
        (0..random.usize(..60)).for_each(|_| note += pick(&mut random, &PIECES));
        let read = || (questions(&note), cues(&note, ""), make_question("", &note, ""));
        let (found, ..) = std::panic::catch_unwind(read).unwrap_or_else(|_| panic!("{note:?}"));
        let lines = 1..=note.split(['\n', '\r']).count() as u32;
        assert!(found.iter().all(|it| !it.text.trim().is_empty() && lines.contains(&it.line)), "{note:?}");
        assert!(found.is_sorted_by_key(|it| it.line), "{note:?}");
        assert_eq!(found.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), found.len(), "{note:?}");
        total += found.len();
    }
    assert!(total > 1_000, "the jumbles hold only {total} questions");
}

/// N is the number, W the wording and R the answer.
const FORMS: [&str; 8] = [
    "### N. W\n\nR",
    "**N) W**\n\nR",
    "- W\n  - R",
    "> [!question]- W\n> R",
    "<details>\n<summary>N. W</summary>\n\nR\n</details>",
    "QN: W\nA: R",
    "### W\n\n<details><summary>Answer</summary>R</details>",
    "W::R",
];
const NOISE: [&str; 5] = [
    "Plain prose.",
    "```\n## Is it code?\n```",
    "%% Q: Hidden? %%",
    "- [ ] Is it a task?",
    "author:: Who is it?",
];

#[test]
fn questions_are_found_in_any_form_and_order_and_keep_their_ids() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut subjects: Vec<_> = (0..random.usize(1..12)).collect();
        let mut write = |subjects: &mut Vec<usize>| {
            random.shuffle(subjects);
            let mut note = String::from("#flashcards\n\n");
            for (place, subject) in subjects.iter().enumerate() {
                let form = pick(&mut random, &FORMS).replace('N', &(place + 1).to_string());
                let question = form
                    .replace('W', &format!("is thing{subject} so?"))
                    .replace('R', &format!("yes{subject}"));
                note += &format!("## Part\n\n{}\n\n## Part\n\n{question}\n\n", pick(&mut random, &NOISE));
            }
            let found = questions(&note.replace('\n', pick(&mut random, &["\n", "\r\n"])));
            let wanted: Vec<_> = subjects.iter().map(|n| format!("is thing{n} so? → yes{n}")).collect();
            let plain: Vec<_> = pairs(found.clone()).iter().map(|pair| pair.replace("→ - ", "→ ")).collect();
            assert_eq!(plain, wanted, "{note}");
            subjects.iter().copied().zip(found.into_iter().map(|it| it.id)).collect::<HashSet<_>>()
        };
        assert_eq!(write(&mut subjects), write(&mut subjects));
    }
}

#[test]
fn deep_nesting_and_endless_gaps_give_a_bounded_result() {
    for piece in ["> [!question] Why? ", "- Why so? ", "<details><summary>Why?</summary>", "==a== "] {
        let note = format!("#flashcards\n\n{}{}", piece.repeat(3_000), "</details>".repeat(3_000));
        let size: usize = questions(&note).iter().map(|it| it.text.len() + it.answer.len()).sum();
        assert!(size < 50 * note.len(), "{piece}: {size}");
    }
}
