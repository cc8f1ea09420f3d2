//! Plans a review.

use super::assess::Assessment;
use super::own_values::refuse_own_values;
use super::{Grade, is_reviewed};
use crate::calendar::Day;
use crate::note::{Change, Note};
use crate::problem::Result;
use crate::topic::{Schedule, Score, Topic, keys};
use crate::write::Edit;
use crate::yaml::Value;

/// Neither reviewed nor known already.
pub fn is_new(topic: &Topic) -> bool {
    !is_reviewed(&topic.schedule) && !topic.mastery.is_mastered()
}

/// The due day of a topic that is being reviewed ahead of it.
pub fn awaited_day(topic: &Topic, today: Day) -> Option<Day> {
    topic.schedule.due.filter(|due| *due > today && !is_new(topic))
}

/// None for a pass ahead of the due day, which says little about how long a memory lasts.
pub fn schedule_after(topic: &Topic, grade: Grade, today: Day, force: bool) -> Option<Schedule> {
    let counts = force || !grade.is_pass() || awaited_day(topic, today).is_none();
    counts.then(|| grade.applied_to(&topic.schedule, today))
}

/// What scores that were typed into the note come to, if it has no mastery yet, or the 0 of its adoption.
/// Any other mastery may be the learner's own judgement, so only an assessment changes it.
pub fn missing_mastery(note: &Note) -> Option<Score> {
    let is_missing = note.filled(keys::MASTERY).is_none_or(|stored| stored.number() == Some(0.0));
    Some(Assessment::new(note, Vec::new()).mastery).filter(|mastery| is_missing && mastery.value() > 0.0)
}

/// With `replace`, also over values of the learner's own.
pub fn write_schedule(
    note: &Note,
    topic: &Topic,
    schedule: &Schedule,
    replace: bool,
) -> Result<Option<Edit>> {
    if !replace {
        refuse_own_values(note, keys::SCHEDULE)?;
    }
    let day = |day: Option<Day>| day.map_or(Value::Null, Value::date);
    let values = [
        (keys::EASE, Value::Number(schedule.ease)),
        (keys::INTERVAL, schedule.interval_days.into()),
        (keys::REPETITION, schedule.repetition.into()),
        (keys::LAPSES, schedule.lapses.into()),
        (keys::LAST_QUALITY, schedule.last_quality.map_or(Value::Null, |grade| u32::from(grade).into())),
        (keys::LAST_REVIEWED, day(schedule.last_reviewed)),
        (keys::DUE, day(schedule.due)),
    ];
    let values = values.into_iter().chain(missing_mastery(note).map(|score| (keys::MASTERY, score.into())));
    Ok(Edit::change(&topic.path, note, note.edit(values.map(|(key, value)| (key, Change::Set(value))))?))
}
