//! Words that name a part of a text or of a course, and no subject.

use crate::base::spelling::plain_name;
use crate::base::text::is_among;

const SECTIONS: &str = "intro introduction summary overview note notes abstract background contents toc outline \
    conclusion conclusions recap references resources sources links definition definitions description example \
    examples exercises questions objectives todo tldr einleitung zusammenfassung notizen resume resumen introduccion \
    简介 概述 总结 笔记 概要 まとめ";
const PARTS: &str = "chapter chap lesson lecture lec week day part unit module section page the and";

/// `Intro:`, `1. Summary`, `Table of contents`.
pub fn is_section_name(heading: &str) -> bool {
    match &words_in(heading)[..] {
        [word] => is_among(SECTIONS, word),
        words => {
            ["table of contents", "key points", "key takeaways", "tl dr"].contains(&words.join(" ").as_str())
        }
    }
}

/// Not a time stamp, `ch01`, `Lesson 3` or `01-intro`, to which even the name of a section adds something.
pub fn names_a_subject(name: &str) -> bool {
    words_in(name).iter().any(|word| word.len() > 2 && !is_among(SECTIONS, word) && !is_among(PARTS, word))
}

fn words_in(text: &str) -> Vec<String> {
    let plain = plain_name(text);
    plain
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}
