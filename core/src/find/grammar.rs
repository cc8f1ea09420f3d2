//! What the search knows of languages: words without a subject, and plurals that a stemmer misses.

/// English articles, pronouns, auxiliaries, prepositions and question words.
const FILLERS: &str = "a about am an and any are as at be been being but by can could did do does for from had \
    has have he her his how i if in into is it its me my of on or our please she should so some than that the \
    their them then there these they this those to us was we were what when where which who whom why will with \
    would you your";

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

pub fn is_filler(spelling: &str) -> bool {
    spelling.len() <= 6 && FILLERS.split(' ').any(|filler| filler == spelling)
}

pub fn is_particle(character: &str) -> bool {
    PARTICLES.contains(character)
}

/// What the word would be in the other number, if its plural is irregular. Most of these are no words.
pub fn other_numbers(spelling: &str) -> impl Iterator<Item = String> {
    let both_ways = PLURALS.into_iter().flat_map(|(one, many)| [(one, many), (many, one)]);
    both_ways.filter_map(move |(from, to)| {
        spelling.strip_suffix(from).filter(|root| root.len() >= 3).map(|root| format!("{root}{to}"))
    })
}
