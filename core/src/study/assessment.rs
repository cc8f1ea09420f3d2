//! What scores on the four pillars come to, and the properties that hold them.

use super::pillar_prompts::MOSTLY;
use crate::base::calendar::Day;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::log::Event;
use crate::note::yaml::Value;
use crate::note::{Change, Note};
use crate::schedule::FirstDays;
use crate::topic::own_values::{self, own_value};
use crate::topic::{Pillar, Pillars, Score, Topic, TopicId, keys};

pub fn parse_score(pillar: Pillar, text: &str) -> Result<Score> {
    let number = text.trim().replace(',', ".").parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.map(Score::clamped).ok_or_else(|| {
        Problem::usage(Code::BadScore, format!("\"{}\" is not a score for {}.", excerpt(text), pillar.key()))
            .hint("Give a number from 0 to 1, such as 0.75.")
    })
}

pub struct Assessment {
    /// Only the pillars that are to be written.
    pub scores: Vec<(Pillar, Score)>,
    pub mastery: Score,
}

impl Assessment {
    /// Pillars that are not among `scores` count as the note has them.
    pub fn new(note: &Note, scores: Vec<(Pillar, Score)>) -> Self {
        let stored = Pillar::ALL.into_iter().filter_map(|pillar| Some((pillar, stored_score(note, pillar)?)));
        let all = stored.chain(scores.iter().copied());
        let mastery = all.fold(Pillars::default(), |all, (pillar, score)| all.with(pillar, score)).mastery();
        Self { scores, mastery }
    }

    /// "I already know this": every pillar at "mostly" or better, as if those that are the learner's own were too.
    pub fn known(note: &Note) -> Self {
        let mostly = Score::clamped(MOSTLY);
        let is_short = |pillar: &Pillar| stored_score(note, *pillar).is_none_or(|score| score < mostly);
        let short = Pillar::ALL.into_iter().filter(is_short);
        let mut known = Self::new(note, short.map(|pillar| (pillar, mostly)).collect());
        known.scores.retain(|(pillar, _)| own_value(note, pillar.key()).is_none());
        known
    }

    /// For a preview: the values of the learner's own that saving would replace.
    pub fn replaces(&self, note: &Note) -> Option<String> {
        let pillars = self.scores.iter().map(|(pillar, _)| pillar.key());
        own_values::under(note, pillars.chain([keys::MASTERY, keys::ASSESSED])).map(|own| own.message)
    }

    pub fn changes(
        &self,
        note: &Note,
        topic: &Topic,
        today: Day,
        days: &mut FirstDays,
    ) -> Vec<(&'static str, Change)> {
        let mut values = vec![(keys::MASTERY, self.mastery.into()), (keys::ASSESSED, Value::date(today))];
        values.extend(self.scores.iter().map(|(pillar, score)| (pillar.key(), Value::from(*score))));
        // Otherwise nothing would ever bring it up for review.
        if self.mastery.is_mastered() && own_value(note, keys::DUE).is_none() {
            values.extend(days.take_for(topic).map(|day| (keys::DUE, Value::date(day))));
        }
        values.into_iter().map(|(key, value)| (key, Change::Set(value))).collect()
    }

    pub fn event(&self, topic: &Topic, inferred_from: Option<TopicId>) -> Event {
        let given = |pillar| self.scores.iter().find(|(other, _)| *other == pillar).map(|(_, score)| *score);
        Event::Assess {
            topic: topic.id.clone(),
            scores: Pillar::ALL.map(given),
            mastery: self.mastery,
            inferred_from,
        }
    }
}

fn stored_score(note: &Note, pillar: Pillar) -> Option<Score> {
    Score::of(note, pillar.key()).filter(|_| own_value(note, pillar.key()).is_none())
}
