//! Finds what rests on a change: later changes in the history, and entries that only the log has.

use std::collections::HashMap;

use super::log_entries::change_of;
use super::renamed::NoteName;
use super::studied::{Study, makes_topic};
use crate::base::order::Order;
use crate::base::problem::{ProblemKind, Result};
use crate::log::{Log, LogEntry};
use crate::workspace::Workspace;
use crate::write::Edit;
use crate::write::history::HistoryEntry;

/// A change, and all that has to go with it.
pub(super) struct Chain<'a> {
    /// The oldest first, which is the one that was asked for.
    pub links: Vec<Link<'a>>,
    /// Study from another device, or from longer ago than the history reaches.
    pub elsewhere: Vec<&'a LogEntry>,
}

pub(super) struct Link<'a> {
    pub entry: &'a HistoryEntry,
    pub edits: Vec<Edit>,
    pub logged: Vec<&'a LogEntry>,
    /// Another device has taken it back already.
    pub is_retracted: bool,
    /// In the history, where 0 is the newest.
    place: usize,
}

impl<'a> Chain<'a> {
    /// `history` has the newest first, and the change is at `start`.
    pub async fn of(
        workspace: &Workspace,
        log: &'a Log,
        history: &'a [HistoryEntry],
        start: usize,
    ) -> Result<Self> {
        let places: HashMap<_, _> =
            history.iter().enumerate().map(|(place, entry)| (entry.operation.id.0.as_str(), place)).collect();
        let place_of = |entry: &LogEntry| places.get(change_of(entry)?).copied();
        let mut by_place = vec![Vec::new(); history.len()];
        for entry in log.entries() {
            place_of(entry).into_iter().for_each(|place| by_place[place].push(entry));
        }
        let mut ground = Ground::default();
        for place in (0..=start).rev() {
            let (entry, logged) = (&history[place], std::mem::take(&mut by_place[place]));
            let edits = match workspace.edits_of(entry).await {
                // What a damaged entry did still shows in the notes and the log.
                Err(problem) if place < start && problem.kind == ProblemKind::Usage => continue,
                edits => edits?,
            };
            let is_retracted = logged.is_empty() && log.is_retracted(&entry.operation.id);
            if place == start
                || edits.iter().any(|edit| ground.bears_edit(edit))
                || logged.iter().any(|entry| ground.under(entry).next().is_some())
            {
                ground.add(Link { entry, edits, logged, is_retracted, place });
            }
        }

        let is_elsewhere = |entry: &&LogEntry| {
            let place = place_of(entry);
            let is_after = |(link, edit): (&Link, &Edit)| {
                let then = &link.entry.operation;
                // On one device the history knows the order better than the clock does.
                match place.filter(|place| history[*place].operation.device == then.device) {
                    Some(place) => place < link.place,
                    None => entry.at > then.at || (entry.at == then.at && makes_topic(edit)),
                }
            };
            entry.operation.is_some()
                && !ground.links.iter().any(|link| Some(link.place) == place)
                && ground.under(entry).any(is_after)
        };
        let topics = ground.edits.keys().filter_map(NoteName::topic);
        let mut elsewhere: Vec<_> = topics.flat_map(|topic| log.of(topic)).filter(is_elsewhere).collect();
        elsewhere.order_by_key(|entry| (entry.at, entry.event.topic().cloned()));
        Ok(Self { links: ground.links, elsewhere })
    }
}

/// What is to be undone so far.
#[derive(Default)]
struct Ground<'a> {
    links: Vec<Link<'a>>,
    /// The number of a link, and of an edit within it.
    edits: HashMap<NoteName, Vec<(usize, usize)>>,
}

impl<'a> Ground<'a> {
    fn add(&mut self, link: Link<'a>) {
        for (number, edit) in link.edits.iter().enumerate().filter(|_| !link.is_retracted) {
            self.edits.entry(NoteName::after(edit)).or_default().push((self.links.len(), number));
        }
        self.links.push(link);
    }

    fn edits_of(&self, note: Option<NoteName>) -> impl Iterator<Item = (&Link<'a>, &Edit)> {
        let numbers = note.and_then(|note| self.edits.get(&note)).into_iter().flatten();
        numbers.map(|&(link, edit)| (&self.links[link], &self.links[link].edits[edit]))
    }

    /// Two edits of a note are independent only if each changed keys of its own.
    fn bears_edit(&self, later: &Edit) -> bool {
        self.edits_of(NoteName::before(later)).any(|(_, edit)| {
            makes_topic(edit)
                || edit.keys().is_empty()
                || later.keys().is_empty()
                || later.keys().iter().any(|change| edit.key(&change.key).is_some())
        })
    }

    /// The edits on which `entry` rests, if it came after them.
    fn under(&self, entry: &LogEntry) -> impl Iterator<Item = (&Link<'a>, &Edit)> {
        let study = Study::of(&entry.event);
        self.edits_of(entry.event.topic().cloned().map(NoteName::Topic)).filter(move |(_, edit)| {
            makes_topic(edit) || Study::resting_on(edit).any(|resting| Some(resting) == study)
        })
    }
}
