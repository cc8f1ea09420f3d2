//! Plans pausing and resuming.

use super::is_reviewed;
use crate::note::{Change, Note};
use crate::problem::Result;
use crate::topic::{Status, Topic, keys};
use crate::write::Edit;
use crate::yaml::{Node, Value};

pub fn is_set_aside(status: Status) -> bool {
    matches!(status, Status::Paused | Status::Archived)
}

/// None if the topic is as wanted already. Resuming also brings back an archived topic.
pub fn set_paused(note: &Note, topic: &Topic, paused: bool) -> Result<Option<Edit>> {
    if paused == is_set_aside(topic.status) {
        return Ok(None);
    }
    let shared = note.property(keys::STATUS);
    let shared_status = shared.and_then(Node::text).and_then(Status::named);
    let is_learners_own = shared.is_some() && shared_status.is_none();
    let uses_own_key = is_learners_own || note.property(keys::OWN_STATUS).is_some();
    let change = match () {
        () if paused => Change::Set(Value::text("paused")),
        () if uses_own_key && !shared_status.is_some_and(is_set_aside) => Change::Remove,
        () if is_reviewed(&topic.schedule) => Change::Set(Value::text("learning")),
        () => Change::Set(Value::text("not_started")),
    };
    let key = if uses_own_key { keys::OWN_STATUS } else { keys::STATUS };
    Ok(Edit::change(&topic.path, note, note.edit([(key, change)])?))
}
