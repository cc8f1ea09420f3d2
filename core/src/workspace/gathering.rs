//! Reads what a scope needs and the index does not hold: properties, the links of hub notes, and the tags of
//! notes that are no topics.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

use super::Workspace;
use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::index::{Condition, Scope, ScopeChoice, ScopeEdit, ScopeName, ScopePart};
use crate::note::tags::TagFilter;
use crate::note::{Layout, Note, decode, links_in};
use crate::vault::Phase;

/// How many notes a picker reads to see whether they are hubs.
const HUBS_TRIED: usize = 30;

#[derive(Clone, Copy)]
enum Aspect<'a> {
    Property(&'a str),
    Tags,
    Links,
}

impl Aspect<'_> {
    fn key_for(self, note: &VaultPath) -> String {
        let aspect = match self {
            Self::Property(key) => key,
            Self::Tags => ":tags",
            Self::Links => ":links",
        };
        [aspect, "\n", note.as_str()].concat()
    }

    fn values_in(self, text: &str) -> Option<Vec<String>> {
        Some(match self {
            Self::Property(key) => {
                let fields = Note::parse(text).ok()?.fields().into_iter();
                fields.filter(|(own, _)| own == key).map(|(_, value)| value).collect()
            }
            Self::Tags => Note::parse(text).ok()?.tags(),
            Self::Links => links_in(&text[Layout::of(text).map_or(0, |layout| layout.body)..]),
        })
    }
}

/// The values of each aspect of each note that was asked about, with the index's revision of the note.
#[derive(Default)]
pub(super) struct Aspects(RefCell<HashMap<String, (u64, Vec<String>)>>);

impl Workspace {
    /// Makes the scope ready to tell its topics, as of the last refresh. Most scopes need no note read.
    pub async fn gather(&self, scope: &Scope) -> Result<()> {
        if !scope.properties.is_empty() || !scope.hubs.is_empty() {
            self.read_for(scope, &self.topic_paths()).await?;
            self.gather_as_read(scope);
        }
        Ok(())
    }

    /// A hub that is named by its whole path does not follow the rename of a namesake in a folder.
    pub fn edit_scope(&self, scope: &Scope, edit: ScopeEdit) -> Scope {
        let is_namesake = |from: &str, hub: &String| {
            let own = format!("{}.md", hub.trim_end_matches(".md"));
            from.ends_with(&format!("/{own}"))
                && VaultPath::exact(&own).is_ok_and(|own| self.index().get(&own).is_some())
        };
        match &edit {
            ScopeEdit::Follow { from, .. } if scope.hubs.iter().any(|hub| is_namesake(from, hub)) => {
                scope.clone()
            }
            _ => scope.edited(edit),
        }
    }

    /// For a call that cannot wait, about a scope whose equal has been gathered.
    pub fn gather_as_read(&self, scope: &Scope) {
        for name in
            scope.names().iter().filter(|name| matches!(name.part, ScopePart::Where | ScopePart::LinkedFrom))
        {
            scope.gathered.keep(name, self.fitting(name, &self.topic_paths()));
        }
    }

    /// The notes within, topics or not: in the order of the hub notes, or else of their paths.
    /// The index must have been listed, and for a track refreshed.
    pub async fn notes_within(&self, scope: &Scope) -> Result<Vec<VaultPath>> {
        let notes: Vec<_> = self.index().notes().map(|note| note.file.path.clone()).collect();
        self.read_for(scope, &notes).await?;
        if !scope.tags.is_empty() {
            self.read_aspect(Aspect::Tags, &notes).await?;
        }
        for name in scope.names() {
            scope.gathered.keep(&name, Ok(self.fitting(&name, &notes)?));
        }
        let numbers: HashMap<_, _> = notes.iter().cloned().zip(0..).collect();
        let number_of = |note: &VaultPath| numbers.get(note).copied();
        let within = scope.among(notes.len(), &mut |name| {
            scope.gathered.notes_of(name).iter().flatten().filter_map(number_of).collect()
        });
        let order = scope.hub_order();
        let mut placed: Vec<_> =
            within.into_iter().map(|at| (order.get(&notes[at]).copied().unwrap_or(0), at)).collect();
        placed.order();
        Ok(placed.into_iter().map(|(_, at)| notes[at].clone()).collect())
    }

    /// For each of `notes`, the others that it links to, in its order. The index must have been listed.
    pub async fn links_from(&self, notes: &[VaultPath]) -> Result<Vec<Vec<VaultPath>>> {
        self.read_aspect(Aspect::Links, notes).await?;
        Ok(notes.iter().map(|note| self.links_as_read(note)).collect())
    }

    /// What to narrow to, as of the last refresh. `course=` lists that property's values, and `[[` hub notes.
    pub async fn scope_choices(&self, typed: &str) -> Result<Vec<ScopeChoice>> {
        let curriculum = self.curriculum();
        let mut choices = ScopeChoice::matching(&curriculum, typed);
        if let Some(begun) = typed.trim_start().strip_prefix("[[") {
            let filter = NameFilter::new(begun.trim_end_matches(']'));
            let notes: Vec<_> = self.index().notes().map(|note| note.file.path.clone()).collect();
            let mut hubs: Vec<_> =
                notes.into_iter().filter_map(|note| Some((filter.fit(note.stem())?, note))).collect();
            hubs.order_by_key(|(fit, _)| *fit);
            let hubs: Vec<_> = hubs.into_iter().take(HUBS_TRIED).map(|(_, note)| note).collect();
            for (hub, links) in hubs.iter().zip(self.links_from(&hubs).await?) {
                let topics = links.iter().filter(|note| curriculum.at(note).is_some()).count();
                let name = hub.as_str().trim_end_matches(".md").to_owned();
                choices.extend((topics > 0).then(|| ScopeChoice::new(ScopePart::LinkedFrom, name, topics)));
            }
        } else if let Some(Condition { key, value }) = Condition::begun(typed) {
            let (topics, filter) = (self.topic_paths(), NameFilter::new(&value));
            self.read_aspect(Aspect::Property(&key), &topics).await?;
            // Every spelling of a value goes by the first.
            let (mut spellings, mut names) = (HashMap::<String, usize>::default(), Vec::<String>::new());
            for value in topics.iter().flat_map(|topic| self.values(Aspect::Property(&key), topic)) {
                if filter.fit(&value).is_some() {
                    let first = *spellings.entry(fold(&value)).or_insert(names.len());
                    names.push(names.get(first).cloned().unwrap_or_else(|| format!("{key}={value}")));
                }
            }
            choices.extend(ScopeChoice::tally(ScopePart::Where, names.iter().map(String::as_str)));
        }
        Ok(choices)
    }

    fn topic_paths(&self) -> Vec<VaultPath> {
        self.curriculum().topics().iter().map(|topic| topic.path.clone()).collect()
    }

    async fn read_for(&self, scope: &Scope, notes: &[VaultPath]) -> Result<()> {
        for condition in scope.properties.iter().filter_map(|typed| Condition::parse(typed).ok()) {
            self.read_aspect(Aspect::Property(&condition.key), notes).await?;
        }
        let hubs: Vec<_> = scope.hubs.iter().filter_map(|typed| self.hub(typed).ok()).collect();
        self.read_aspect(Aspect::Links, &hubs).await
    }

    /// Reads those that are new or have changed. One that cannot be read has no values, and is tried again.
    async fn read_aspect(&self, aspect: Aspect<'_>, notes: &[VaultPath]) -> Result<()> {
        let revision = |note: &VaultPath| self.index().get(note).map_or(0, |entry| entry.revision);
        let is_known = |note: &VaultPath| {
            self.aspects.0.borrow().get(&aspect.key_for(note)).is_some_and(|(at, _)| *at == revision(note))
        };
        let files = self.files_at(notes.iter().filter(|note| !is_known(note)));
        let keep = |number: usize, bytes: Result<&[u8]>| {
            let note = &files[number].path;
            let at = if bytes.is_ok() { revision(note) } else { u64::MAX };
            let values = bytes.and_then(decode).ok().and_then(|text| aspect.values_in(text));
            self.aspects.0.borrow_mut().insert(aspect.key_for(note), (at, values.unwrap_or_default()));
        };
        self.read_each(&files, Phase::Reading, keep).await
    }

    fn values(&self, aspect: Aspect, note: &VaultPath) -> Vec<String> {
        self.aspects
            .0
            .borrow()
            .get(&aspect.key_for(note))
            .map(|(_, values)| values.clone())
            .unwrap_or_default()
    }

    /// A hub gives all that it links to, and any other name those of `notes` that fit.
    fn fitting(&self, name: &ScopeName, notes: &[VaultPath]) -> Result<Vec<VaultPath>> {
        let those =
            |fits: &dyn Fn(&VaultPath) -> bool| notes.iter().filter(|note| fits(note)).cloned().collect();
        Ok(match name.part {
            ScopePart::LinkedFrom => self.links_as_read(&self.hub(&name.name)?),
            ScopePart::Folder => those(&name.holder()?),
            ScopePart::Where => {
                let Condition { key, value } = Condition::parse(&name.name)?;
                let wanted = fold(&value);
                those(&|note| self.values(Aspect::Property(&key), note).iter().any(|own| fold(own) == wanted))
            }
            ScopePart::Tag => {
                let filter = TagFilter::new(std::slice::from_ref(&name.name));
                those(&|note| filter.admits(&self.values(Aspect::Tags, note)))
            }
            ScopePart::Track | ScopePart::Goal => {
                let (curriculum, mut alone) = (self.curriculum(), Scope::default());
                alone.add(name.clone());
                alone
                    .members(&curriculum)?
                    .into_iter()
                    .map(|topic| curriculum.topics()[topic].path.clone())
                    .collect()
            }
        })
    }

    /// By its path or its name, as a link would find it.
    fn hub(&self, typed: &str) -> Result<VaultPath> {
        let inside = typed.trim().strip_prefix("[[").and_then(|rest| rest.split(['|', '#', ']']).next());
        let target = inside.unwrap_or(typed).trim().replace('\\', "/");
        let here = self.host().working_folder.clone().unwrap_or_default().join("here.md");
        let names = self.index().names();
        // One that has been moved is still found by its name.
        let moved = || match names.ending_in(target.rsplit('/').next()?) {
            [only] => Some(only),
            _ => None,
        };
        names.resolve(&target, &here).or_else(moved).cloned().ok_or_else(|| {
            Problem::usage(Code::NotFound, format!("There is no hub note \"{}\".", excerpt(typed)))
                .hint("Give the name or the path of a note that links to the others.")
        })
    }

    fn links_as_read(&self, note: &VaultPath) -> Vec<VaultPath> {
        let (names, mut seen) = (self.index().names(), HashSet::from_iter([note.clone()]));
        let resolve = |target: &String| {
            names.resolve(target, note).or_else(|| names.resolve(&format!("{target}/README"), note)).cloned()
        };
        self.values(Aspect::Links, note)
            .iter()
            .filter_map(resolve)
            .filter(|it| seen.insert(it.clone()))
            .collect()
    }
}
