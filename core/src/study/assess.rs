//! Plans an assessment, and says what it unlocks.

use std::collections::HashSet;

use super::own_values::{own_value, refuse_own_values};
use super::questions::MOSTLY;
use super::state::needs_unknown;
use super::{TopicState, is_reviewed, unmet};
use crate::calendar::{Day, Now};
use crate::index::Curriculum;
use crate::note::{Change, Note};
use crate::problem::{Problem, Result};
use crate::text::excerpt;
use crate::topic::{Pillar, Pillars, Score, Topic, keys};
use crate::write::Edit;
use crate::yaml::Value;

const SPREAD_DAYS: usize = 14;

pub fn parse_score(pillar: Pillar, text: &str) -> Result<Score> {
    let number = text.trim().parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.map(Score::clamped).ok_or_else(|| {
        Problem::usage(format!("\"{}\" is not a score for {}.", excerpt(text), pillar.key()))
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

    pub fn refuse_own_values(&self, note: &Note) -> Result<()> {
        let pillars = self.scores.iter().map(|(pillar, _)| pillar.key());
        refuse_own_values(note, pillars.chain([keys::MASTERY, keys::ASSESSED]))
    }

    /// Writes over values of the learner's own, so ask [`Self::refuse_own_values`] first.
    pub fn write(&self, note: &Note, topic: &Topic, now: Now, days: &mut FirstDays) -> Result<Option<Edit>> {
        let mut values =
            vec![(keys::MASTERY, self.mastery.into()), (keys::ASSESSED, Value::date(now.today()))];
        values.extend(self.scores.iter().map(|(pillar, score)| (pillar.key(), Value::from(*score))));
        // Otherwise nothing would ever bring it up for review.
        if self.mastery.is_mastered() && !is_reviewed(&topic.schedule) && note.filled(keys::DUE).is_none() {
            values.push((keys::DUE, Value::date(days.take())));
        }
        let edited = note.edit(values.into_iter().map(|(key, value)| (key, Change::Set(value))))?;
        Ok(Edit::change(&topic.path, note, edited))
    }
}

fn stored_score(note: &Note, pillar: Pillar) -> Option<Score> {
    Score::of(note, pillar.key()).filter(|_| own_value(note, pillar.key()).is_none())
}

/// Hands out first due days, always the quietest of the next two weeks.
pub struct FirstDays {
    today: Day,
    /// From tomorrow on.
    load: [usize; SPREAD_DAYS],
}

impl FirstDays {
    pub fn new(curriculum: &Curriculum, today: Day) -> Self {
        let mut load = [0; SPREAD_DAYS];
        for due in curriculum.topics().iter().filter_map(|topic| topic.schedule.due) {
            let place = usize::try_from(due.days_since(today) - 1).ok();
            place.and_then(|place| load.get_mut(place)).into_iter().for_each(|load| *load += 1);
        }
        Self { today, load }
    }

    fn take(&mut self) -> Day {
        // Among equals, start a week from now and stride, so that even a few topics lie far apart.
        let places = (0..SPREAD_DAYS).map(|turn| (6 + turn * 5) % SPREAD_DAYS);
        let place = places.min_by_key(|place| self.load[*place]).unwrap_or(0);
        self.load[place] += 1;
        self.today.plus(place as i64 + 1)
    }
}

/// The locked topics that need nothing more once `mastered` are.
pub fn unlocked_by(curriculum: &Curriculum, mastered: &HashSet<usize>, today: Day) -> Vec<usize> {
    let is_unlocked = |&number: &usize| {
        !mastered.contains(&number)
            && unmet(curriculum, number).all(|needed| mastered.contains(&needed))
            && !needs_unknown(curriculum, number)
            && TopicState::of(curriculum, number, today) == TopicState::Locked
    };
    (0..curriculum.topics().len()).filter(is_unlocked).collect()
}
