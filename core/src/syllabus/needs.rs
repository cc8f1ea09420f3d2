//! Finds the items that a plan names as prerequisites.

use std::collections::BTreeSet;

use super::names::{Names, Places};
use super::words::{name_key, says_none};
use super::{Item, Syllabus};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::is_among;

/// Of how many parts a title may be, by commas or by `and`, and still be found in a list.
const MOST_PARTS: usize = 4;

/// Moves each name that means an item from `named_needs` to `needs`.
pub fn link(syllabus: &mut Syllabus) -> Result<()> {
    let Syllabus { items, is_sequence, .. } = syllabus;
    if items.iter().all(|item| item.named_needs.is_empty()) {
        return Ok(());
    }
    let names = Names::of(items);
    let follows = |place: usize| {
        *is_sequence
            && items.get(place).is_some_and(|item| !item.states_needs && names.sections[place] < place)
    };
    let ends = (0..items.len()).filter(|place| !follows(place + 1)).collect();
    let mut linker = Linker { names, ends, place: 0, room: limits::PLAN_PREREQUISITES };
    for (place, item) in items.iter_mut().enumerate() {
        linker.place = place;
        linker.link(item)?;
    }
    Ok(())
}

struct Linker {
    names: Names,
    /// The items that no other of their section needs so far. Together they stand for the section.
    ends: BTreeSet<usize>,
    /// Of the item being linked.
    place: usize,
    /// How many more prerequisites the plan may have.
    room: usize,
}

impl Linker {
    fn link(&mut self, item: &mut Item) -> Result<()> {
        for list in std::mem::take(&mut item.named_needs) {
            let parts: Vec<_> = list.split([',', ';', '，', '、']).collect();
            for (part, found) in self.longest_names(&parts, &[","]) {
                match found {
                    Some(places) => self.add(places, item)?,
                    None => self.add_several(part.trim(), item)?,
                }
            }
        }
        self.room = self.room.saturating_sub(item.needs.len());
        item.needs.retain(|needed| *needed != self.place);
        for needed in &item.needs {
            if self.names.sections[*needed] == self.names.sections[self.place] {
                self.ends.remove(needed);
            }
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Places> {
        self.names.places_of(name, self.place)
    }

    /// Each name's first part, with what it means. Parts go together where, joined by one of `glues`, they are a name.
    fn longest_names<'a>(&self, mut parts: &[&'a str], glues: &[&str]) -> Vec<(&'a str, Option<Places>)> {
        let mut names = Vec::new();
        while let Some(&first) = parts.first() {
            let joined = |length: usize| {
                glues.iter().find_map(|glue| self.names.exactly(&parts[..length].join(glue), self.place))
            };
            let several =
                (2..=parts.len().min(MOST_PARTS)).rev().find_map(|length| Some((length, joined(length)?)));
            let whole = several.or_else(|| Some((1, self.find(first)?)));
            parts = &parts[whole.as_ref().map_or(1, |(length, _)| *length)..];
            names.push((first, whole.map(|(_, places)| places)));
        }
        names
    }

    fn add(&self, places: Places, item: &mut Item) -> Result<()> {
        let (first, last) = (*places.start(), *places.end());
        // Of its own section, an item needs only what comes before it.
        let end = if places.contains(&self.place) { self.place } else { last + 1 };
        let others = self.ends.range(first..end).copied().filter(|place| *place != last);
        self.add_all(others.chain((end > last).then_some(last)), item)
    }

    fn add_all(&self, places: impl Iterator<Item = usize>, item: &mut Item) -> Result<()> {
        item.needs.extend(places);
        if item.needs.len() > self.room {
            Err(limits::too_many_prerequisites().on_line(item.line))
        } else {
            Ok(())
        }
    }

    /// `1-3` or `Weeks 1 to 3`. Where numbers restart, this section's may not reach that far yet.
    fn range(&self, words: &str) -> Option<Places> {
        let (first, last) = words.split_once(['-', '–']).or_else(|| words.split_once(" to "))?;
        [self.place, 0].into_iter().find_map(|from| {
            let (first, last) = self.names.places_of(first, from).zip(self.names.places_of(last, from))?;
            Some(*first.start()..=*last.end()).filter(|places| !places.is_empty())
        })
    }

    /// `Sets and Logic`, `1-3`, `M1 M2`, `previous`, `all of the above`. What is none of these stays a name.
    fn add_several(&self, words: &str, item: &mut Item) -> Result<()> {
        let words = words.strip_prefix("and ").unwrap_or(words);
        if says_none(words) {
            return Ok(());
        }
        let key = name_key(words);
        if key
            .split(' ')
            .all(|word| is_among("all of the everything above previous prior topic topics", word))
        {
            let first =
                if key.contains("all") || key.contains("every") { 0 } else { self.place.saturating_sub(1) };
            return self.add_all(first..self.place, item);
        }
        let is_numbered = words.contains(char::is_numeric);
        if is_numbered && let Some(places) = self.range(words) {
            return self.add_all(places, item);
        }
        let joined = words.replace(" and ", "&").replace(" + ", "&").replace('→', "&");
        let signs: &[char] =
            if words.contains(char::is_alphabetic) { &['&', '/', '|'] } else { &['&', '/', '|', ' '] };
        let parts: Vec<_> = joined.split(signs).map(str::trim).filter(|part| !part.is_empty()).collect();
        let mut names = self.longest_names(&parts, &[" and ", "/"]);
        if names.iter().all(|(_, found)| found.is_none()) {
            let each: Option<Vec<_>> = words.split(' ').map(|id| Some((id, Some(self.find(id)?)))).collect();
            names = each.filter(|_| is_numbered).unwrap_or_else(|| vec![(words, None)]);
        }
        for (name, found) in names {
            match found {
                Some(places) => self.add(places, item)?,
                None => item.named_needs.push(name.to_owned()),
            }
        }
        Ok(())
    }
}
