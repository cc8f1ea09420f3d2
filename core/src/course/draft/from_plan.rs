//! Drafting a roadmap from a plan in any of its forms. It writes nothing.

use std::collections::HashMap;

use super::meeting::{Meeting, is_revision_of};
use super::namesakes::Namesakes;
use super::printing::Drafted;
use super::sequence::Sequence;
use super::wiring::Drafter;
use super::{DraftRequest, Source};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, one_line};
use crate::course::naming::NamesInUse;
use crate::index::{Curriculum, Index};
use crate::roadmap::PASTED_TITLE;
use crate::syllabus::{self, Item, Syllabus, name_key};
use crate::topic::{NameMark, Reference, TopicId, keys, references_in};
use crate::vault::{FileInfo, Phase};
use crate::workspace::{OpenNote, Workspace};

const WORDS_IN_AN_ID: usize = 6;

/// `file_name` is None for pasted text.
pub async fn from_plan(
    workspace: &Workspace,
    file_name: Option<&str>,
    bytes: &[u8],
    request: &DraftRequest,
) -> Result<Drafted> {
    let Syllabus { title, mut items, is_sequence, mut warnings } = syllabus::read(file_name, bytes)?;
    let stem = file_name.map(|name| name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let [typed, own, of_file] = [&*request.title, &title, stem.unwrap_or_default()]
        .map(|name| Some(one_line(&excerpt(name))).filter(|name| !name.is_empty()));
    let namesakes = Namesakes::tell_apart(&mut items);
    let follows =
        |(place, item): (usize, &Item)| place.checked_sub(1).filter(|_| is_sequence && !item.states_needs);
    let sequence = Sequence::as_listed(items.iter().enumerate().map(follows).map(Vec::from_iter).collect());

    let pause = async || workspace.checkpoint(Phase::Preparing, 0, 0).await;
    let (curriculum, title, sources) = workspace
        .preview(async |plan| {
            let curriculum = workspace.refresh_quietly().await?;
            let title = typed.or(own).unwrap_or_else(|| {
                let name = of_file.as_deref().unwrap_or(PASTED_TITLE);
                NamesInUse::of(&curriculum).choose(name, None, &|topics| is_revision_of(&items, topics))
            });
            let mut sources =
                meet_notes(&workspace.index(), &curriculum, &title, items, &namesakes, &mut warnings);
            pause().await?;
            // The index knows neither the title nor the prerequisites of a note that is no topic.
            let is_plain_note = |source: &Source| {
                curriculum.at(&source.file.path).is_none()
                    && workspace.index().get(&source.file.path).is_some()
            };
            let unread: Vec<_> = (0..sources.len()).filter(|&place| is_plain_note(&sources[place])).collect();
            let files = workspace.files_at(unread.iter().map(|&place| &sources[place].file.path));
            let read = |number: usize, file: Result<OpenNote>| {
                let Some(note) = file.as_ref().ok().and_then(|file| file.parse().ok()) else { return };
                let source = &mut sources[unread[number]];
                source.depends_on = references_in(&note);
                if note.filled(keys::TITLE).is_some() {
                    source.title = note.title(&source.file.path);
                }
            };
            plan.open_each(&files, Phase::Reading, read).await?;
            Ok((curriculum, title, sources))
        })
        .await?;

    pause().await?;
    let names = workspace.index().names();
    let mut drafter = Drafter::new(sequence, &sources, &curriculum, &names);
    drafter.wire(request);
    pause().await?;
    let entries = drafter.entries(&workspace.index());
    pause().await?;
    Ok(drafter.finish(title, entries, Vec::new(), warnings))
}

/// A source for each item, in their order.
fn meet_notes(
    index: &Index,
    curriculum: &Curriculum,
    title: &str,
    items: Vec<Item>,
    namesakes: &Namesakes,
    warnings: &mut Vec<Problem>,
) -> Vec<Source> {
    let mut meeting = Meeting::new(index, title);
    let mut paths: Vec<_> = items.iter().map(|item| meeting.linked(item)).collect();
    for (item, path) in items.iter().zip(&mut paths).filter(|(_, path)| path.is_none()) {
        *path = meeting.named(item, warnings);
    }
    namesakes.meet_again(&meeting.course(curriculum), &mut paths);
    let mut ids = Ids::new(curriculum, title, &paths);
    let mut sources = Vec::new();
    for (mut item, path) in items.into_iter().zip(paths) {
        let path = path.unwrap_or_else(|| meeting.new_path(&item));
        let topic = curriculum.at(&path).map(|number| &*curriculum.topics()[number]);
        // Within the course the plan decides. What a topic needs from outside it stays.
        let is_outside = |reference: &&Reference| {
            curriculum.resolve(reference, &path).is_none_or(|needed| {
                !(meeting.is_in_track(&curriculum.topics()[needed])
                    && topic.is_some_and(|topic| meeting.is_in_track(topic)))
            })
        };
        let depends_on =
            topic.iter().flat_map(|topic| &topic.prerequisites).filter(is_outside).cloned().collect();
        let mut outside = Vec::new();
        for name in std::mem::take(&mut item.named_needs) {
            match meeting.topic_named(&name).and_then(|needed| curriculum.at(&needed.path)) {
                Some(needed) => outside.push(needed),
                None => {
                    let message = format!(
                        "The prerequisite \"{}\" is in neither the plan nor the vault.",
                        excerpt(&name)
                    );
                    warnings.push(
                        Problem::invalid(Code::UnknownPrerequisite, message)
                            .on_line(item.line)
                            .hint("It locks nothing, and is named in the description."),
                    );
                    item.description.push(format!("Assumes: {}", one_line(&name)));
                }
            }
        }
        sources.push(Source {
            id: Some(ids.of(&path, &item.title)),
            title: topic.map_or(&item.title, |topic| &topic.title).clone(),
            file: FileInfo { path, modified: 0.0, size: 0, read_only: false },
            depends_on,
            stated: Vec::new(),
            body: Default::default(),
            listed: Some(Box::new((item, outside))),
        });
    }
    sources
}

/// Ids made of titles, which stay the same when a plan is revised.
struct Ids<'a> {
    curriculum: &'a Curriculum,
    track: NameMark,
    uses: HashMap<String, usize>,
    /// Those of the topics that the plan has met, by their paths.
    kept: HashMap<String, String>,
}

impl<'a> Ids<'a> {
    /// A topic keeps the id that it has in this course. No other entry gets that, or any id of the vault.
    fn new(curriculum: &'a Curriculum, title: &str, met: &[Option<VaultPath>]) -> Self {
        let mut ids =
            Self { curriculum, track: NameMark::of(title), uses: HashMap::new(), kept: HashMap::new() };
        for topic in
            met.iter().flatten().filter_map(|path| curriculum.at(path)).map(|at| &curriculum.topics()[at])
        {
            let id = topic.id_in(ids.track).to_string();
            if ids.uses.insert(id.clone(), 1).is_none() {
                ids.kept.insert(topic.path.to_string(), id);
            }
        }
        ids
    }

    fn of(&mut self, path: &VaultPath, title: &str) -> TopicId {
        if let Some(id) = self.kept.get(path.as_str()) {
            return TopicId::new(id);
        }
        let key = name_key(title).replace('+', "p").replace('#', "s");
        let words = key.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
        let slug =
            Some(words.take(WORDS_IN_AN_ID).collect::<Vec<_>>().join("-")).filter(|slug| !slug.is_empty());
        let slug = slug.unwrap_or_else(|| "topic".into());
        loop {
            let uses = self.uses.entry(slug.clone()).or_default();
            *uses += 1;
            let (id, is_first) =
                if *uses == 1 { (slug.clone(), true) } else { (format!("{slug}-{uses}"), false) };
            if self.curriculum.with_id(&id).is_none()
                && (is_first || self.uses.insert(id.clone(), 1).is_none())
            {
                return TopicId::new(&id);
            }
        }
    }
}
