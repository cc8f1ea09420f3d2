//! Words that tell whether a note builds on what it names, or merely points ahead or aside.
//! They are spelled as `Words` spells them: in lower case, without accents and in the singular.

use super::lexicon::Words;

/// Just before the name.
const BUILDS_ON: &str = "based on|build on|built on|using|use|generalization of|generalisation of|generalize|extension of|\
    extend|case of|kind of|type of|form of|variant of|version of|require|recall|remember|term of|defined as|from|assume|\
    previous|basado en|tipo de|usando|basiert auf|base sur|基 于";
/// Anywhere before the name in its sentence.
const POINTS_AWAY: &str = "example|include|including|such as|used in|used to|used for|used as|useful|application|\
    basis for|basis of|lead to|later|next|unlike|compared|than|instead|as well as|see|especially|related|confused|\
    ejemplo|ver|beispiel|siehe|exemple|voir|例 如|参 见";
const ASIDES: &str = "see also|related|further|reference|link|backlink|resource|next|what next|source|content|\
    table of content|application|vease|relacionado|referencia|siehe auch|voir aussi|相 关|参 考";
/// A note may have such a title, but the word in another note is hardly about it.
const EVERYDAY_WORDS: &str = "generalization|example|introduction|intro|summary|overview|note|definition|exercise|question|\
    reference|resource|index|readme|home|about|problem|solution|result|method|application|idea|use|case|type|form|\
    extension|version|part|way|step|other|thing|concept|topic|link|source|content|instruction|hint|assignment";
const WORDS_NEARBY: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    BuildsOn,
    None,
    PointsAway,
}

impl Cue {
    /// From the words of a sentence before the one with that number.
    pub fn before(words: &Words, word: usize) -> Self {
        let has = |cues: &str, first: usize| {
            let before = words.with_spaces(first..word);
            let is_whole = |(at, cue): (usize, &str)| {
                before[..at].ends_with(' ') && before[at + cue.len()..].starts_with(' ')
            };
            cues.split('|').any(|cue| before.contains(cue) && before.match_indices(cue).any(is_whole))
        };
        match () {
            () if has(BUILDS_ON, word.saturating_sub(WORDS_NEARBY)) => Self::BuildsOn,
            () if has(POINTS_AWAY, 0) => Self::PointsAway,
            () => Self::None,
        }
    }
}

pub fn opens_an_aside(heading: &str) -> bool {
    let words = Words::of(heading);
    let text = words.phrase(0..words.len());
    let opens =
        |aside| text.strip_prefix(aside).is_some_and(|rest: &str| rest.is_empty() || rest.starts_with(' '));
    words.len() <= 4 && ASIDES.split('|').any(opens)
}

pub fn is_everyday_word(word: &str) -> bool {
    EVERYDAY_WORDS.split('|').any(|known| known == word)
}
