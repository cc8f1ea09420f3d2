//! Whatever is done to a plan, it is refused with a reason or drafted into a roadmap that imports.

use palee_core::course::{DraftRequest, draft_plan};

use super::formats::SAMPLES;
use crate::support::{Course, block_on};

const PIECES: [&str; 32] = [
    "\n",
    "\n  ",
    "\t",
    "- ",
    "# ",
    "1. ",
    "**",
    "`",
    "```",
    "[[",
    "]]",
    "(",
    ")",
    "\"",
    "|",
    ",",
    ";",
    ": ",
    " - ",
    "-->",
    "&",
    "é",
    "第",
    "🚀",
    "/",
    "..",
    "\\",
    "\u{feff}",
    "\u{85}",
    "Week 1",
    "(requires Sets)",
    "<br>",
];

#[test]
fn a_mangled_plan_is_refused_or_imports_cleanly_and_then_changes_nothing() {
    let (mut random, mut imported) = (fastrand::Rng::with_seed(15), 0);
    for round in 0..240 {
        let (name, sample) = SAMPLES[round % SAMPLES.len()];
        let mut text = sample.to_owned();
        for _ in 0..random.usize(1..6) {
            let start = text.floor_char_boundary(random.usize(..=text.len()));
            let end = text.floor_char_boundary(start + random.usize(..12) * random.usize(..2));
            text.replace_range(start..end, PIECES[random.usize(..PIECES.len())]);
        }
        let (course, name) = (Course::new(&[("Logic.md", "Mine\n")]), random.bool().then_some(name));
        let draft =
            || block_on(draft_plan(&course.workspace, name, text.as_bytes(), &DraftRequest::default()));
        match draft() {
            Err(problem) => {
                assert!(problem.line.is_some() || problem.message.contains("no plan"), "{problem}\n{text}")
            }
            Ok(first) => {
                let preview = course
                    .preview_import(&first.text)
                    .unwrap_or_else(|problem| panic!("{problem}\n{}", first.text));
                assert_eq!(
                    (preview.changing, preview.errors, preview.warnings),
                    (first.topics, vec![], vec![]),
                    "{text}"
                );
                course.apply_import().unwrap();
                assert!(course.text("Logic.md").ends_with("Mine\n"));
                let again = draft().unwrap().text;
                assert!(!course.preview_import(&again).unwrap().has_changes, "{}\n{again}", first.text);
                imported += 1;
            }
        }
    }
    assert!(imported > 120, "{imported}");
}
