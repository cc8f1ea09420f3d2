//! Finds what each note names, and scores how likely it is to build on it.

use super::cues::Cue;
use super::lexicon::{Claim, Lexicon, Words};
use super::reading::Reading;
use super::sentences::Sentence;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::text::{excerpt, one_line};

/// Scores run from 0 to about 100.
const LIKELY: i32 = 70;
const WORTH_SHOWING: i32 = 40;
pub const STATED: i32 = 200;
pub const PARENT: i32 = 130;
pub const NUMBERED: i32 = 120;
const IN_TITLE: i32 = 95;
/// A note's first sentences define it, and the later ones tell what it is good for.
const BY_SENTENCE: [i32; 4] = [80, 65, 55, 40];
/// A topic that this many others name is a foundation.
const OFTEN_NAMED: usize = 5;
/// Of the likely ones that were inferred from a text, and of the others.
const MOST_FOR_A_NOTE: usize = 5;
const BYTES_QUOTED: usize = 70;

/// A prerequisite that may be suggested. Notes go by their numbers in the survey.
#[derive(Debug, Clone)]
pub struct Need {
    pub note: usize,
    pub needs: usize,
    pub score: i32,
    pub reason: String,
}

impl Need {
    pub fn is_likely(&self) -> bool {
        self.score >= LIKELY
    }
}

/// How a note names another, by the first place that does.
pub struct Naming {
    pub other: usize,
    /// The number among the kept sentences, and the byte in it. None is the title.
    place: Option<(usize, usize)>,
    cue: Cue,
    times: usize,
    is_linked: bool,
    /// By one word, which may mean something else here.
    is_one_word: bool,
    is_half: bool,
}

/// `linked` gives the note that a link's target means.
pub fn namings(
    note: usize,
    reading: &Reading,
    lexicon: &Lexicon,
    linked: &dyn Fn(&str) -> Option<usize>,
) -> Vec<Naming> {
    let mut found: Vec<Naming> = Vec::new();
    let mut read = |text: &str, links: &[(usize, String)], sentence: Option<usize>| {
        let words = Words::of(text);
        let links = links.iter().filter_map(|(at, target)| Some((linked(target)?, words.at(*at), None)));
        // A title is searched for the names within its own.
        let mentions = lexicon.mentions(text, &words, sentence.is_none().then_some(note));
        let mentions = mentions.iter().map(|mention| (mention.note, mention.words.start, Some(mention)));
        for (other, word, mention) in links.chain(mentions).filter(|(other, ..)| *other != note) {
            let byte = if word < words.len() { words.span(word).start } else { text.len() };
            let place = sentence.map(|sentence| (sentence, byte));
            if let Some(known) = found.iter_mut().find(|known| known.other == other) {
                known.times += usize::from(known.place != place);
                known.is_linked |= mention.is_none();
                continue;
            }
            let is_one_word = mention.is_some_and(|it| it.words.len() == 1 && it.claim != Claim::Derived);
            let is_half = mention.is_some_and(|it| it.claim == Claim::Half);
            let cue = if sentence.is_some() { Cue::before(&words, word) } else { Cue::None };
            found.push(Naming {
                other,
                place,
                cue,
                times: 1,
                is_linked: mention.is_none(),
                is_one_word,
                is_half,
            });
        }
    };
    read(&reading.title, &[], None);
    for (number, sentence) in reading.sentences.iter().enumerate() {
        read(&sentence.text, &sentence.links, Some(number));
    }
    found
}

/// All that the notes name.
pub struct Evidence<'a> {
    readings: &'a [Reading],
    paths: &'a [VaultPath],
    namings: Vec<Vec<Naming>>,
    /// For each of `paths`, how many notes name it other than in passing.
    named_by: Vec<usize>,
}

impl<'a> Evidence<'a> {
    pub fn new(readings: &'a [Reading], paths: &'a [VaultPath], namings: Vec<Vec<Naming>>) -> Self {
        let mut named_by = vec![0; paths.len()];
        namings
            .iter()
            .flatten()
            .filter(|it| it.cue != Cue::PointsAway)
            .for_each(|it| named_by[it.other] += 1);
        Self { readings, paths, namings, named_by }
    }

    /// The best first.
    pub fn needs_of(&self, note: usize) -> Vec<Need> {
        let (reading, namings) = (&self.readings[note], &self.namings[note]);
        let shortfall = |naming| (STATED - self.score(note, naming)) as usize;
        let mut ranked: Vec<(usize, usize)> = namings.iter().map(shortfall).zip(0..).collect();
        ranked.order();
        let (mut needs, mut taken) = (Vec::new(), [0, 0]);
        for (shortfall, at) in ranked {
            let score = STATED - shortfall as i32;
            let taken = &mut taken[usize::from(score >= LIKELY)];
            *taken += 1;
            if score >= WORTH_SHOWING && *taken <= MOST_FOR_A_NOTE {
                let reason = match namings[at].place {
                    Some((sentence, byte)) => quote(&reading.sentences[sentence], byte),
                    None => format!("Its title is “{}”.", excerpt(&reading.title)),
                };
                needs.push(Need { note, needs: namings[at].other, score, reason });
            }
        }
        needs
    }

    fn score(&self, note: usize, naming: &Naming) -> i32 {
        let (own, theirs) = (self.named_by[note], self.named_by[naming.other]);
        let back = self.namings.get(naming.other).and_then(|all| all.iter().find(|it| it.other == note));
        let is_loose_word = naming.is_one_word && !naming.is_linked;
        let is_elsewhere = || {
            let has_other_course =
                |other: &Reading| !other.course.is_empty() && other.course != self.readings[note].course;
            self.paths[note].parent() != self.paths[naming.other].parent()
                || self.readings.get(naming.other).is_some_and(has_other_course)
        };
        let start = naming.place.map_or(IN_TITLE, |(sentence, _)| {
            BY_SENTENCE[self.readings[note].sentences[sentence].number.min(BY_SENTENCE.len() - 1)]
        });
        let adjustments = [
            (naming.cue == Cue::BuildsOn, 15),
            (naming.cue == Cue::PointsAway, -25),
            (naming.is_linked, 10),
            (naming.times > 1 && naming.place.is_some(), 15),
            // The more general of two topics is named more often.
            (theirs >= OFTEN_NAMED && theirs > 2 * own, 10),
            (theirs < own || (theirs == own && back.is_some()), -15),
            (back.is_some_and(|back| back.place.is_none()), -50),
            (naming.is_half && theirs < OFTEN_NAMED, -20),
            (is_loose_word && is_elsewhere(), -25),
            // A word that a quarter of all notes use is just a word.
            (is_loose_word && theirs > 4 * OFTEN_NAMED && theirs * 4 > self.readings.len(), -30),
        ];
        start + adjustments.into_iter().filter(|(applies, _)| *applies).map(|(_, points)| points).sum::<i32>()
    }
}

/// The sentence, or whole words of it around that byte.
fn quote(Sentence { text, .. }: &Sentence, byte: usize) -> String {
    let (start, end) = (
        text.floor_char_boundary(byte.saturating_sub(BYTES_QUOTED)),
        text.floor_char_boundary(byte + BYTES_QUOTED),
    );
    let (mut words, mut marks) = (&text[start..end], ["", ""]);
    if start > 0 {
        (words, marks[0]) = (words.split_once(' ').map_or(words, |(_, rest)| rest), "…");
    }
    if end < text.trim_end().len() {
        (words, marks[1]) = (words.rsplit_once(' ').map_or(words, |(rest, _)| rest), "…");
    }
    format!("“{}{}{}”", marks[0], one_line(words), marks[1])
}
