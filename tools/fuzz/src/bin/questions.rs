//! Any text is read without a panic, and its questions have words, ids of their own, and lines that it has.

#![no_main]

use std::collections::HashSet;

use palee_core::note::questions::{CardStyle, cues, make_question, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let every_note = r#"{"settings":{"convertFoldersToDecks":true,"convertBoldTextToClozes":true}}"#;
    for style in [CardStyle::default(), CardStyle::parse(every_note)] {
        let questions = read(text, &style);
        let lines = 1..=text.split(['\n', '\r']).count() as u32;
        assert!(questions.iter().all(|it| !it.text.trim().is_empty() && lines.contains(&it.line)));
        assert_eq!(questions.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), questions.len());
    }
    assert!(cues(text, "").iter().all(|cue| !cue.text.is_empty()));
    let made = make_question("", text, "");
    assert!(made.cursor <= made.text.encode_utf16().count());
});
