//! Finds the items that a plan names as prerequisites: by id, number, title or section.

use std::collections::HashMap;

use super::position::Position;
use super::words::{Shown, name_key, says_none};
use super::{Item, Syllabus};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::is_among;

/// How many commas a title may hold and still be found in a list.
const MOST_PARTS: usize = 4;

/// Moves each name that means an item from `named_needs` to `needs`.
pub fn link(syllabus: &mut Syllabus) -> Result<()> {
    if syllabus.items.iter().all(|item| item.named_needs.is_empty()) {
        return Ok(());
    }
    let (names, mut total) = (Names::of(&syllabus.items), 0);
    for (place, item) in syllabus.items.iter_mut().enumerate() {
        for list in std::mem::take(&mut item.named_needs) {
            let parts: Vec<_> = list.split([',', ';', '，', '、']).collect();
            let mut rest = &parts[..];
            while !rest.is_empty() {
                let mut lengths = (1..=rest.len().min(MOST_PARTS)).rev();
                let whole =
                    lengths.find_map(|length| Some((length, names.place_of(&rest[..length].join(","))?)));
                match whole {
                    Some((_, needed)) => item.needs.push(needed),
                    None => names.add_several(rest[0].trim(), place, item),
                }
                rest = &rest[whole.map_or(1, |(length, _)| length)..];
                if total + item.needs.len() > limits::PLAN_PREREQUISITES {
                    return Err(limits::too_many_prerequisites().on_line(item.line));
                }
            }
        }
        total += item.needs.len();
        item.needs.retain(|needed| *needed != place);
    }
    Ok(())
}

pub struct Names(HashMap<String, usize>);

impl Names {
    /// A section stands for its last item. An id wins over a title, and the first of a title over the others.
    pub fn of(items: &[Item]) -> Self {
        let mut places = HashMap::new();
        // What nothing else is called: `2` for `Week 2` or `Day 2`, and a title without its brackets.
        for (place, item) in items.iter().enumerate() {
            places.insert(number_in(&item.section), place);
        }
        for (place, item) in items.iter().enumerate().rev() {
            places.insert(number_in(&item.key), place);
            places.extend(item.title.split_once(" (").map(|(bare, _)| (name_key(bare), place)));
        }
        for (place, item) in items.iter().enumerate() {
            let parts = Position::of(&item.section).map(|position| [position.label, position.rest]);
            for name in parts.into_iter().flatten().chain([&*item.section]) {
                places.insert(name_key(name), place);
            }
        }
        for (place, item) in items.iter().enumerate().rev() {
            places.insert(name_key(&item.title), place);
        }
        for (place, item) in items.iter().enumerate().rev() {
            places.insert(name_key(&item.key), place);
        }
        places.remove("");
        Self(places)
    }

    /// Also for `#2`, `Lesson 2`, `2. Logic` and `[[Logic]]`.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let Shown { text, note, .. } = Shown::of(name);
        let get = |name: &str| self.0.get(&name_key(name)).copied();
        let in_parts = || {
            let position = Position::of(&text)?;
            get(position.rest)
                .or_else(|| get(position.label))
                .or_else(|| get(position.label.rsplit(' ').next()?))
        };
        get(&text)
            .or_else(|| get(note.as_deref()?))
            .or_else(|| get(text.trim_start_matches('#')))
            .or_else(in_parts)
            .or_else(|| {
                get(Some(super::without_position(&text)).filter(|rest| rest.contains(char::is_alphabetic))?)
            })
    }

    /// `Sets and Logic`, `1-3`, `M1 M2`, `previous`, `all of the above`. What is none of these stays a name.
    fn add_several(&self, words: &str, place: usize, item: &mut Item) {
        let words = words.strip_prefix("and ").unwrap_or(words);
        let key = name_key(words);
        let ends = words
            .split_once(['-', '–'])
            .and_then(|(first, last)| self.place_of(first).zip(self.place_of(last)));
        let joined = words.replace(" and ", "&").replace(" + ", "&").replace('→', "&");
        let signs: &[char] =
            if words.contains(char::is_alphabetic) { &['&', '/', '|'] } else { &['&', '/', '|', ' '] };
        let parts: Vec<_> = joined.split(signs).map(str::trim).filter(|part| !part.is_empty()).collect();
        if says_none(words) {
        } else if key
            .split(' ')
            .all(|word| is_among("all of the everything above previous prior topic topics", word))
        {
            let first =
                if key.contains("all") || key.contains("every") { 0 } else { place.saturating_sub(1) };
            item.needs.extend(first..place);
        } else if let Some((first, last)) = ends.filter(|_| words.contains(char::is_numeric)) {
            item.needs.extend(first..=last);
        } else if parts.iter().any(|part| self.place_of(part).is_some()) {
            for part in parts {
                match self.place_of(part) {
                    Some(needed) => item.needs.push(needed),
                    None => item.named_needs.push(part.to_owned()),
                }
            }
        } else if let Some(each) = words.split(' ').map(|id| self.place_of(id)).collect::<Option<Vec<_>>>()
            && words.contains(char::is_numeric)
        {
            item.needs.extend(each);
        } else {
            item.named_needs.push(words.to_owned());
        }
    }
}

/// The `2` of `Week 2: Logic`. Empty if there is no position.
fn number_in(text: &str) -> String {
    Position::of(text)
        .and_then(|position| position.label.rsplit(' ').next())
        .map(name_key)
        .unwrap_or_default()
}
