//! Narrows the vault to some of its topics: by tracks, folders, tags, properties, hub notes or a goal.

use foldhash::HashMap;
use serde::{Deserialize, Deserializer, Serialize};
use tsify::Tsify;

use super::standing::unmet;
use super::{Condition, Curriculum, Gathered, ScopeChoice};
use crate::base::path::{VaultPath, follow_rename};
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{closest, excerpt, fold};
use crate::note::field_value;
use crate::note::tags::TagFilter;
use crate::topic::{Placement, Topic, TopicId};

/// A topic must fit every part that is given, by any of that part's names. Each property is a part of its own.
/// Letter case matters only in a goal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Scope {
    #[serde(rename = "track", deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "string | string[]")]
    pub tracks: Vec<String>,
    #[serde(rename = "folder", deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "string | string[]")]
    pub folders: Vec<String>,
    #[serde(rename = "tag", deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "string | string[]")]
    pub tags: Vec<String>,
    /// Each as `course=Physics`.
    #[serde(rename = "where", deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "string | string[]")]
    pub properties: Vec<String>,
    /// Notes that link to what is within.
    #[serde(rename = "linked_from", deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "string | string[]")]
    pub hubs: Vec<String>,
    #[serde(skip)]
    pub gathered: Gathered,
    /// This topic, and the unmastered prerequisites that stand before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<TopicId>,
    /// Only the topics at these paths, which a base has selected. It has no name, and is never stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selected: Option<Vec<String>>,
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Names {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Option::deserialize(deserializer)? {
        Some(Names::One(name)) => vec![name],
        Some(Names::Many(names)) => names,
        None => Vec::new(),
    })
}

/// One of the names in a scope.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ScopeName {
    pub part: ScopePart,
    pub name: String,
}

#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ScopeEdit {
    Add(ScopeName),
    Remove(ScopeName),
    /// A folder or a note has been renamed or moved.
    Follow {
        from: String,
        to: String,
    },
}

impl Scope {
    /// The numbers of the topics within, ascending. A name that fits no topic is refused, as a likely slip.
    /// `Workspace::gather` must have been given the scope.
    pub fn members(&self, curriculum: &Curriculum) -> Result<Vec<usize>> {
        let (members, mut slips) = self.members_and_slips(curriculum);
        if slips.is_empty() { Ok(self.only_selected(curriculum, members)) } else { Err(slips.remove(0)) }
    }

    /// For a scope that was stored, and must go on working when one of its names no longer fits.
    pub fn members_and_slips(&self, curriculum: &Curriculum) -> (Vec<usize>, Vec<Problem>) {
        let mut slips = Vec::new();
        let members = self.among(curriculum.topics().len(), &mut |name| {
            name.members(curriculum, &self.gathered).map_err(|slip| slips.push(slip)).unwrap_or_default()
        });
        (members, slips)
    }

    /// Those of `total` numbered things that fit, ascending. `fitting` gives those that fit one name.
    pub fn among(&self, total: usize, fitting: &mut dyn FnMut(&ScopeName) -> Vec<usize>) -> Vec<usize> {
        let mut parts: Vec<(_, Vec<bool>)> = Vec::new();
        for name in self.names() {
            let key = Condition::begun(&name.name).filter(|_| name.part == ScopePart::Where).map(|it| it.key);
            let part = (name.part, key);
            let place = parts.iter().position(|(other, _)| *other == part).unwrap_or(parts.len());
            if place == parts.len() {
                parts.push((part, vec![false; total]));
            }
            fitting(&name).into_iter().for_each(|number| parts[place].1[number] = true);
        }
        (0..total).filter(|number| parts.iter().all(|(_, fits)| fits[*number])).collect()
    }

    /// What a course of it would be called after its properties and hub notes, if it has any.
    pub fn title(&self) -> Option<String> {
        let values = self.properties.iter().filter_map(|typed| Some(Condition::parse(typed).ok()?.value));
        let hubs = self.hubs.iter().map(|hub| field_value(&format!("[[{}]]", hub.trim_matches(['[', ']']))));
        let names: Vec<_> = values.chain(hubs).collect();
        (!names.is_empty()).then(|| names.join(" and "))
    }

    /// Part by part.
    pub fn names(&self) -> Vec<ScopeName> {
        let goal: Vec<_> = self.goal.iter().map(TopicId::to_string).collect();
        let parts = [
            (ScopePart::Track, &self.tracks),
            (ScopePart::Folder, &self.folders),
            (ScopePart::Tag, &self.tags),
            (ScopePart::Where, &self.properties),
            (ScopePart::LinkedFrom, &self.hubs),
            (ScopePart::Goal, &goal),
        ];
        let mut all = Vec::new();
        for (part, names) in parts {
            all.extend(names.iter().map(|name| ScopeName { part, name: name.clone() }));
        }
        all
    }

    pub fn edited(&self, edit: ScopeEdit) -> Self {
        let mut names = self.names();
        match edit {
            ScopeEdit::Add(name) => names.push(name),
            ScopeEdit::Remove(name) => names.retain(|other| *other != name),
            ScopeEdit::Follow { from, to } => {
                for hub in names.iter_mut().filter(|name| name.part == ScopePart::LinkedFrom) {
                    let stem = |path: &str| format!("/{}", fold(path).trim_end_matches(".md"));
                    if fold(&from).ends_with(".md") && stem(&from).ends_with(&stem(&hub.name)) {
                        hub.name = to.trim_end_matches(".md").to_owned();
                    } else if hub.name != from {
                        hub.name = follow_rename(&hub.name, &from, &to);
                    }
                }
                for folder in names.iter_mut().filter(|name| name.part == ScopePart::Folder) {
                    let mut parts = folder.name.split('/');
                    if from.split('/').all(|part| parts.next().is_some_and(|own| fold(own) == fold(part))) {
                        folder.name = [to.as_str()].into_iter().chain(parts).collect::<Vec<_>>().join("/");
                    }
                }
            }
        }
        let mut scope = Self { selected: self.selected.clone(), ..Self::default() };
        names.into_iter().for_each(|name| scope.add(name));
        scope
    }

    /// A base selects other files too, so a path that is no topic's is no slip.
    fn only_selected(&self, curriculum: &Curriculum, mut members: Vec<usize>) -> Vec<usize> {
        let Some(paths) = &self.selected else { return members };
        let mut is_selected = vec![false; curriculum.topics().len()];
        for number in paths.iter().filter_map(|path| curriculum.at(&VaultPath::exact(path).ok()?)) {
            is_selected[number] = true;
        }
        members.retain(|number| is_selected[*number]);
        members
    }

    pub fn add(&mut self, ScopeName { part, name }: ScopeName) {
        let names = match part {
            ScopePart::Track => &mut self.tracks,
            ScopePart::Folder => &mut self.folders,
            ScopePart::Tag => &mut self.tags,
            ScopePart::Where => &mut self.properties,
            ScopePart::LinkedFrom => &mut self.hubs,
            ScopePart::Goal => {
                self.goal = Some(TopicId::new(&name));
                return;
            }
        };
        if !names.iter().any(|other| fold(other) == fold(&name)) {
            names.push(name);
        }
    }

    /// Gives a topic's earliest place in the chosen tracks, or else hub notes, or else in any track. Those
    /// without come last.
    pub fn roadmap_order(&self) -> impl Fn(&Topic) -> u32 {
        let chosen: Vec<_> = self.tracks.iter().map(|track| fold(track.trim())).collect();
        let in_hubs = self.hub_order();
        move |topic| {
            if let Some(place) = in_hubs.get(&topic.path).filter(|_| chosen.is_empty()) {
                return *place as u32;
            }
            let counts = |place: &&Placement| chosen.is_empty() || chosen.contains(&fold(&place.track));
            topic.tracks.iter().filter(counts).filter_map(|place| place.position).min().unwrap_or(u32::MAX)
        }
    }

    /// The place of each note that the hub notes link to.
    pub fn hub_order(&self) -> HashMap<VaultPath, usize> {
        self.gathered.places(self.names().iter().filter(|name| name.part == ScopePart::LinkedFrom))
    }
}

impl ScopeName {
    /// Whether a folder's name holds the note.
    pub fn holder(&self) -> Result<impl Fn(&VaultPath) -> bool> {
        let folder = VaultPath::typed(&fold(if self.name.trim() == "/" { "" } else { &self.name }))?;
        Ok(move |path: &VaultPath| {
            let is_below = |rest: &str| rest.starts_with('/');
            folder.is_root() || fold(path.as_str()).strip_prefix(folder.as_str()).is_some_and(is_below)
        })
    }

    fn members(&self, curriculum: &Curriculum, gathered: &Gathered) -> Result<Vec<usize>> {
        let (topics, name) = (curriculum.topics(), &self.name);
        let those = |fits: &dyn Fn(&Topic) -> bool| {
            let found: Vec<_> = (0..topics.len()).filter(|number| fits(&topics[*number])).collect();
            (!found.is_empty()).then_some(found)
        };
        let none =
            |how: &str| Problem::usage(Code::NoTopics, format!("No topic {how} \"{}\".", excerpt(name)));
        match self.part {
            ScopePart::Track => {
                let wanted = fold(name.trim());
                those(&|topic| topic.tracks.iter().any(|place| fold(&place.track) == wanted))
                    .ok_or_else(|| unknown_track(curriculum, name))
            }
            ScopePart::Folder if name.trim() == "/" => Ok((0..topics.len()).collect()),
            ScopePart::Folder => {
                let holds = self.holder()?;
                those(&|topic| holds(&topic.path)).ok_or_else(|| none("is in the folder"))
            }
            ScopePart::Where | ScopePart::LinkedFrom => {
                let found: Vec<_> =
                    gathered.notes_of(self)?.iter().filter_map(|note| curriculum.at(note)).collect();
                let how = if self.part == ScopePart::Where { "has the property" } else { "is linked from" };
                if found.is_empty() { Err(none(how)) } else { Ok(found) }
            }
            ScopePart::Tag => {
                let filter = TagFilter::new(std::slice::from_ref(name));
                those(&|topic| filter.admits(&topic.tags)).ok_or_else(|| none("has the tag"))
            }
            ScopePart::Goal => {
                let gone = || Problem::usage(Code::NoSuchTopic, "The goal is no longer a topic.");
                let way = way_to(curriculum, curriculum.with_id(name).ok_or_else(gone)?);
                Ok((0..topics.len()).filter(|number| way[*number]).collect())
            }
        }
    }
}

fn unknown_track(curriculum: &Curriculum, typed: &str) -> Problem {
    let tracks = ScopeChoice::tracks(curriculum);
    let names = || tracks.iter().map(|choice| choice.name.as_str());
    let hint = match closest(typed, names()) {
        Some(name) => format!("Did you mean \"{name}\"?"),
        None if tracks.is_empty() => "Importing a roadmap makes a track.".to_owned(),
        None => format!("There is: {}.", excerpt(&names().collect::<Vec<_>>().join(", "))),
    };
    Problem::usage(Code::NoSuchTrack, format!("There is no track \"{}\".", excerpt(typed))).hint(hint)
}

/// By topic number: whether it is the goal, or must be mastered to reach it.
fn way_to(curriculum: &Curriculum, goal: usize) -> Vec<bool> {
    let mut on_the_way = vec![false; curriculum.topics().len()];
    let mut pending = vec![goal];
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut on_the_way[number], true) {
            pending.extend(unmet(curriculum, number));
        }
    }
    on_the_way
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ScopePart {
    Track,
    Folder,
    Tag,
    Where,
    LinkedFrom,
    Goal,
}

impl ScopePart {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Track => "track",
            Self::Folder => "folder",
            Self::Tag => "tag",
            Self::Where => "property",
            Self::LinkedFrom => "hub note",
            Self::Goal => "goal",
        }
    }
}
