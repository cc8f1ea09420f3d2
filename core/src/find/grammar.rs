//! What the search knows of languages: stop words, stems, and plurals that a stemmer misses.

use rust_stemmers::{Algorithm, Stemmer};

use crate::base::text::is_among;

/// English articles, pronouns, auxiliaries, prepositions and question words.
const STOP_WORDS: &str = "a about am an and any are as at be been being but by can could did do does for from had \
    has have he her his how i if in into is it its me my of on or our please she should so some than that the \
    their them then there these they this those to us was we were what when where which who whom why will with \
    would you your";

/// Words that say what the learner wants of a subject, and not which subject.
const ASKING_WORDS: &str = "basics examples explain explained guide intro introduction learn notes overview show \
    teach topic tutorial tutorials understand";

/// What English adds to a word, or changes at its end, without making it another word.
const INFLECTIONS: [&str; 10] = ["", "s", "e", "es", "d", "ed", "ing", "y", "ies", "ied"];

/// The Arabic article, alone and after "and", "with", "like", "so" and "for". In plain letters, as are the endings.
const ARABIC_ARTICLES: [&str; 6] = ["ال", "وال", "بال", "کال", "فال", "لل"];
/// Of plurals and feminines, and the hamza that many leave off.
const ARABIC_ENDINGS: [&str; 5] = ["ات", "ون", "ین", "ه", "ء"];

/// Chinese and Japanese particles and question words, character by character.
const PARTICLES: &str = "的了吗呢和与及是什么怎如何のはをがにとで";

/// Latin, Greek and Old English endings: singular, plural.
const PLURALS: [(&str, &str); 9] = [
    ("ex", "ices"),
    ("ix", "ices"),
    ("is", "es"),
    ("us", "i"),
    ("um", "a"),
    ("on", "a"),
    ("a", "ae"),
    ("f", "ves"),
    ("fe", "ves"),
];

pub fn is_stop_word(spelling: &str) -> bool {
    spelling.len() <= 6 && is_among(STOP_WORDS, spelling)
}

pub fn is_asking_word(spelling: &str) -> bool {
    is_among(ASKING_WORDS, spelling)
}

/// None if the word is its own stem.
pub fn stem(spelling: &str) -> Option<String> {
    let stem = match spelling.bytes().all(|letter| letter.is_ascii_lowercase()) {
        // Naming one language, in one place, lets the linker drop the tables of the others.
        true => Stemmer::create(Algorithm::English).stem(spelling),
        false => arabic_stem(spelling).into(),
    };
    (stem != spelling).then(|| stem.into_owned())
}

/// Leaves three letters at least, or two after the plain article.
fn arabic_stem(word: &str) -> &str {
    let has = |letters: usize, rest: &str| rest.chars().count() >= letters;
    let bare = |article: &&str| word.strip_prefix(article).filter(|rest| has(article.chars().count(), rest));
    let word = ARABIC_ARTICLES.iter().find_map(bare).unwrap_or(word);
    ARABIC_ENDINGS.iter().find_map(|end| word.strip_suffix(end).filter(|rest| has(3, rest))).unwrap_or(word)
}

/// Whether two words of one stem are one word, as `sorts` and `sorting` are, and `physics` and `physical` are not.
pub fn are_inflections(one: &str, other: &str) -> bool {
    if !one.is_ascii() {
        return true;
    }
    let shared = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let is_inflected = |word: &str| {
        // The shared part may reach into an ending, and a last consonant may be doubled before one.
        let mut starts = shared.saturating_sub(2)..=shared + usize::from(word.len() > shared + 2);
        starts.any(|start| word.get(start..).is_some_and(|ending| INFLECTIONS.contains(&ending)))
    };
    is_inflected(one) && is_inflected(other)
}

pub fn is_particle(character: &str) -> bool {
    PARTICLES.contains(character)
}

/// The singulars and plurals that the word would have by the irregular endings. Most are no real words, so
/// look each up before use.
pub fn irregular_forms(spelling: &str) -> impl Iterator<Item = String> {
    let both_ways = PLURALS.into_iter().flat_map(|(one, many)| [(one, many), (many, one)]);
    both_ways.filter_map(move |(from, to)| {
        spelling.strip_suffix(from).filter(|root| root.len() >= 3).map(|root| format!("{root}{to}"))
    })
}
