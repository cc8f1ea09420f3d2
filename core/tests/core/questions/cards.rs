//! The Spaced Repetition plugin's cards.

use palee_core::note::questions::{CardStyle, read};

use super::{check, pairs, questions};

#[test]
fn cards_count_only_under_the_tag() {
    check(&[
        (
            "#flashcards/es\nel perro::the dog\n- el gato:::the cat ^a1",
            &["el perro → the dog", "el gato → the cat", "the cat → el gato"],
        ),
        (
            "---\ntags: [Flashcards]\n---\n## Verbs\nser\n??\nsoy\neres\n\nRest",
            &["ser → soy\neres", "soy\neres → ser"],
        ),
        ("#flashcards\n\nPrint?\n?\n```\na::b\n\nc\n```", &["Print? → ```\na::b\n\nc\n```"]),
        ("#flashcards What is it?::A bird", &["What is it? → A bird"]),
        ("#flashcards\n\n`a::b` and $x::y$ and a == b == c", &[]),
        ("a::b\n\nc\n?\nd\n\n==e== #flashcardsx `#flashcards`", &[]),
    ]);
}

#[test]
fn each_gap_is_a_question() {
    check(&[
        (
            "#flashcards\n\n==Madrid== is in ==Spain;;a country==.",
            &["**[…]** is in Spain. → Madrid", "Madrid is in **[a country]**. → Spain"],
        ),
        ("#flashcards\n\n==1;;a== ==2;;b== ==1;;c==", &["**[…]** b **[…]** → a, c", "a **[…]** c → b"]),
    ]);
}

#[test]
fn fields_among_cards_are_not_asked() {
    check(&[
        (
            "#flashcards\nauthor:: Ann\nmood:: ==fine==\nempty::\nRead [pages:: 3] today\n- [ ] a::b\nuno::one",
            &["uno → one"],
        ),
        ("#flashcards\nsource:: A book\nuno:: one\ndos:: two", &["uno → one", "dos → two"]),
        ("#flashcards\ndate:: a fruit\n<!--SR:!2027-01-16,34,290-->", &["date → a fruit"]),
    ]);
}

#[test]
fn the_plugins_own_settings_say_what_a_card_is() {
    let with = |settings: &str, note| {
        pairs(read(note, &CardStyle::parse(&format!("{{\"settings\":{{{settings}}}}}"))))
    };
    let own = r##""flashcardTags":["#Karten"],"singleLineCardSeparator":"=>","multilineCardSeparator":"--?",
        "multilineCardEndMarker":"+++","clozePatterns":["{{[123;;]answer[;;hint]}}"]"##;
    let note = "#karten/de\n\na=>b\nc::d\n\ne\n--?\nf\n\ng\n+++\n{{h}} ==i==";
    assert_eq!(with(own, note), ["a → b", "e → f\n\ng", "**[…]** ==i== → h"]);
    assert_eq!(with(own, "#flashcards\n\na=>b"), [""; 0]);
    assert_eq!(with(r#""convertFoldersToDecks":true"#, "mood:: fine\n\na::b"), ["a → b"]);
    assert_eq!(with(r#""convertFoldersToDecks":true"#, "mood:: fine\nhours slept:: 8"), [""; 0]);
    assert_eq!(
        with(r#""convertBoldTextToClozes":true"#, "#flashcards\n\nIn **Rome**"),
        ["In **[…]** → Rome"]
    );
    assert_eq!(with(r##""flashcardTagsToIgnore":["#old"]"##, "#flashcards #old\n\na::b"), [""; 0]);
    assert_eq!(with("damaged", "#flashcards\n\na::b"), ["a → b"]);
}

#[test]
fn a_schedule_comment_gives_each_sibling_its_start() {
    let note = "#flashcards\na:::b\n<!--SR:!2000-01-01,1,250!2027-01-16,34,290-->\nc::d <!--SR:16-02-2027,4,270-->\ne::f\n\n\
        g\n?\nh\n> [!sr|card-metadata]\n> <!--SR:!fsrs,2027-03-06T00:10:00.000Z,9,9.4,5.5,2,1,0,1,2027-02-25T00:00:00.000Z-->\n\n\
        i::j <!--SR:!never,-1,x-->";
    let found = questions(note);
    let starts: Vec<_> =
        found.iter().map(|it| it.start.map(|it| (it.due.to_string(), it.interval_days))).collect();
    let start = |due: &str, days| Some((due.to_owned(), days));
    assert_eq!(
        starts,
        [None, start("2027-01-16", 34), start("2027-02-16", 4), None, start("2027-03-06", 9), None]
    );
    assert_eq!(pairs(found)[2..], ["c → d", "e → f", "g → h", "i → j"]);
}

#[test]
fn fields_without_a_space_are_not_asked() {
    let fields = "status::draft\ncreated::2024-01-01\nup::[[Spanish]]\nLast seen::2024-02-02\nrating::5\nauthor::Someone\nsee::[[A]], [[B]]\nsleep::7\nDate last seen::2024-02-02";
    check(&[
        (&format!("#flashcards\n{fields}\nel perro::the dog"), &["el perro → the dog"]),
        ("#flashcards\nuno::1\ndos::2", &["uno → 1", "dos → 2"]),
        (
            "#flashcards\nauthor :: Autor\nHastings::1066\nheart::![[a.png]]",
            &["author → Autor", "Hastings → 1066", "heart → ![[a.png]]"],
        ),
    ]);
    assert_eq!(read(fields, &CardStyle::parse(r#"{"settings":{"convertFoldersToDecks":true}}"#)), []);
}

#[test]
fn tasks_and_names_in_code_are_no_cards() {
    check(&[
        (
            "#flashcards\n\n- [ ] finish ==this== today\n\nUse std::vector in C++.\n\nCall Vec::new() first.",
            &[],
        ),
        ("#flashcards\n\nWhat is std::vector?::A list", &["What is std::vector? → A list"]),
    ]);
}
