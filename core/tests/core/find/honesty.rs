//! A subject that the vault lacks is never rated High.

use palee_core::find::Tier::{self, High, Low, Medium};

use super::{find, paths};

const VAULT: [(&str, &str); 6] = [
    ("math/euclid/README.md", "# Euclid\n\nTakes the rest of a division. In theory, by hand."),
    ("math/README.md", "Numbers."),
    ("sorting/quick/README.md", "# Quicksort\n\nA physical way of looking at order. It picks a pivot."),
    ("grid/README.md", "# Grid\n\nEach cell has a place."),
    ("speech/README.md", "# 语音识别"),
    ("JavaScript/README.md", "# JavaScript (and data formats)\n\nOf use in computer science."),
];

fn best(query: &str) -> Option<(Tier, Option<String>)> {
    find(&VAULT, query).best.first().map(|found| (found.tier.unwrap(), found.reason.clone()))
}

#[test]
fn one_word_of_two_is_low() {
    for query in ["cell division", "euclid biography", "语音治疗", "quicksort division"] {
        assert_eq!(best(query), Some((Low, Some("By only some of the words".into()))), "{query}");
    }
}

#[test]
fn two_words_that_stand_apart_in_a_definition_are_medium() {
    for query in ["physical order", "math division", "data science"] {
        assert_eq!(best(query), Some((Medium, Some("By words that stand apart".into()))), "{query}");
    }
    assert_eq!(["physical way", "grid cell"].map(best), [Some((High, None)), Some((High, None))]);
}

#[test]
fn a_similar_word_is_medium_in_a_name_and_low_elsewhere() {
    for (query, tier) in [("java", Medium), ("euklid", Medium), ("locking", Low), ("physics", Low)] {
        assert_eq!(best(query), Some((tier, Some("By a similar word".into()))), "{query}");
    }
}

#[test]
fn a_passing_word_beside_one_that_the_vault_lacks_is_no_match() {
    for query in ["rust ownership", "music theory", "rust", "cooking", "locking horns"] {
        let layer = find(&VAULT, query);
        assert!(layer.offer.choices.is_empty() && layer.caveat.is_none(), "{layer:?}");
    }
}

#[test]
fn the_words_that_no_note_has_are_named_as_typed() {
    let layer = find(&VAULT, "Bücher on Euclid's biography");
    assert_eq!(paths(&layer.best), ["math/euclid"]);
    assert_eq!(layer.caveat.as_deref(), Some("No note mentions \"Bücher\" or \"biography\"."));
    assert_eq!(find(&VAULT, "learn euklid").caveat, None);
}

#[test]
fn what_is_there_stays_high() {
    for query in [
        "euclid",
        "java script",
        "learn quicksort basics",
        "math euclid",
        "divisions",
        "looked",
        "quick sort",
        "识别语音",
    ] {
        assert_eq!(best(query), Some((High, None)), "{query}");
    }
    assert_eq!(best("quicksort pivot"), Some((Medium, Some("Partly further on in its description".into()))));
}

#[test]
fn the_name_of_a_folder_above_rates_nothing_by_itself() {
    let layer = find(&[("sea/ice/README.md", "Cold. Of the sea.")], "sea");
    assert_eq!(layer.best.iter().map(|found| found.tier.unwrap()).collect::<Vec<_>>(), [High, Low]);
}
