//! Reads notes, which need not be topics yet, and gathers what they may build on.

use foldhash::HashMap;

use super::Suggestion;
use super::choice::{admit, with};
use super::evidence::{Evidence, NUMBERED, Need, PARENT, STATED, namings};
use super::lexicon::Lexicon;
use super::reading::Reading;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{excerpt, fold, one_line};
use crate::course::draft::{are_translations, numbered_before};
use crate::graph::Graph;
use crate::index::Curriculum;
use crate::note::says_nothing;
use crate::topic::{Reference, Status, keys};
use crate::vault::{FileInfo, Phase};
use crate::workspace::{OpenNote, Workspace};

const NOTES_PER_PAUSE: usize = 100;

/// The notes that were read are numbered first, and the vault's other topics after them.
pub struct Survey {
    pub paths: Vec<VaultPath>,
    pub titles: Vec<String>,
    /// The prerequisites that there are already.
    pub fixed: Graph,
    /// The likely ones first, and then by note.
    pub needs: Vec<Need>,
}

impl Survey {
    /// `notes` are in natural order, and the index has been refreshed. Only those that `may_gain` get suggestions.
    pub async fn of(
        workspace: &Workspace,
        notes: &[VaultPath],
        may_gain: &dyn Fn(&VaultPath) -> bool,
    ) -> Result<Self> {
        let (curriculum, names) = (workspace.curriculum(), workspace.index().names());
        let files = workspace.files_at(notes);
        let readings = read(workspace, &curriculum, &files).await?;
        let mut paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
        let mut numbers: HashMap<_, usize> = paths.iter().cloned().zip(0..).collect();
        let others: Vec<_> =
            curriculum.topics().iter().filter(|topic| !numbers.contains_key(&topic.path)).collect();
        numbers.extend(others.iter().map(|topic| topic.path.clone()).zip(paths.len()..));
        paths.extend(others.iter().map(|topic| topic.path.clone()));
        let titles = readings.iter().map(|it| &it.title).chain(others.iter().map(|topic| &topic.title));
        let titles: Vec<_> = titles.cloned().collect();

        let linked = |target: &str, from: usize| {
            let resolve = |target: &str| names.resolve(target, &paths[from]);
            numbers.get(resolve(target).or_else(|| resolve(&format!("{target}/README")))?).copied()
        };
        let meant = |reference: &Reference, from: usize| match reference.link_target() {
            Some(target) => linked(target, from),
            None => numbers.get(&curriculum.topics()[curriculum.with_id(reference.as_str())?].path).copied(),
        };
        let references =
            readings.iter().map(|it| &it.depends_on).chain(others.iter().map(|it| &it.prerequisites));
        let fixed =
            references.zip(0..).map(|(all, from)| all.iter().filter_map(|it| meant(it, from)).collect());
        let fixed = Graph::new(fixed.collect());

        let pause = async |done: usize| match done % NOTES_PER_PAUSE {
            0 => workspace.checkpoint(Phase::Preparing, done, readings.len()).await,
            _ => Ok(()),
        };
        let (mut lexicon, mut named) = (Lexicon::default(), Vec::new());
        for (note, reading) in readings.iter().enumerate() {
            pause(note).await?;
            lexicon.learn(note, reading);
        }
        for (note, reading) in readings.iter().enumerate() {
            pause(note).await?;
            let mut found = namings(note, reading, &lexicon, &|target| linked(target, note));
            found.retain(|naming| !are_translations(&paths[note], &paths[naming.other]));
            named.push(found);
        }
        let (evidence, follows) = (Evidence::new(&readings, &paths, named), numbering(&files, &readings));
        let can_be_needed = |note: usize| {
            curriculum.at(&paths[note]).is_none_or(|number| {
                let topic = &curriculum.topics()[number];
                topic.status != Status::Archived && curriculum.with_id(topic.id.as_str()) == Some(number)
            })
        };
        let (mut likely, mut unsure) =
            (vec![Vec::<Need>::new(); paths.len()], vec![Vec::<Need>::new(); paths.len()]);
        for (note, reading) in
            readings.iter().enumerate().filter(|(note, it)| it.is_open && may_gain(&paths[*note]))
        {
            pause(note).await?;
            let mut found = Vec::new();
            let mut add = |needs: Option<usize>, score, reason| {
                found.extend(needs.map(|needs| Need { note, needs, score, reason }))
            };
            for target in &reading.stated {
                add(
                    linked(target, note),
                    STATED,
                    format!("It gives “{}” as a prerequisite.", excerpt(target)),
                );
            }
            for (key, target) in &reading.parents {
                add(linked(target, note), PARENT, format!("It says “{key}: {}”.", excerpt(target)));
            }
            for &before in &follows[note] {
                let [own, theirs] = [note, before].map(|note| excerpt(numbered_name(&paths[note])));
                add(Some(before), NUMBERED, format!("“{own}” is numbered right after “{theirs}”."));
            }
            for need in found.into_iter().chain(evidence.needs_of(note)) {
                let is_known = likely[note].iter().chain(&unsure[note]).any(|it| it.needs == need.needs);
                if !is_known
                    && need.needs != note
                    && !fixed.needs(note).contains(&need.needs)
                    && can_be_needed(need.needs)
                {
                    if need.is_likely() { likely[note].push(need) } else { unsure[note].push(need) }
                }
            }
        }
        workspace.let_shell_paint().await?;
        admit(&fixed, &mut likely);
        workspace.let_shell_paint().await?;
        admit(&with(&fixed, &likely), &mut unsure);
        let needs = likely.into_iter().chain(unsure).flatten().collect();
        Ok(Self { paths, titles, fixed, needs })
    }

    pub fn suggestion(&self, need: &Need) -> Suggestion {
        Suggestion {
            path: self.paths[need.note].clone(),
            title: self.titles[need.note].clone(),
            needs: self.paths[need.needs].clone(),
            needs_title: self.titles[need.needs].clone(),
            likely: need.is_likely(),
            reason: need.reason.clone(),
        }
    }
}

/// A topic that cannot be read says nothing, and gains nothing. Any other note must be read, for its title.
async fn read(workspace: &Workspace, curriculum: &Curriculum, files: &[FileInfo]) -> Result<Vec<Reading>> {
    let topic_at = |path| curriculum.at(path).map(|number| &curriculum.topics()[number]);
    let has_plain_notes = files.iter().any(|file| topic_at(&file.path).is_none());
    let headings = if has_plain_notes { workspace.shared_headings().await } else { Default::default() };
    let (mut readings, mut failure) = (Vec::with_capacity(files.len()), None);
    let visit = |number: usize, opened: Result<OpenNote>| {
        let (path, topic) = (&files[number].path, topic_at(&files[number].path));
        let reading = opened.and_then(|file| {
            let note = file.parse()?;
            let title =
                topic.map_or_else(|| note.title_alone(path).among(path, &headings), |it| it.title.clone());
            let title =
                if topic.is_none() && says_nothing(&title) { one_line(numbered_name(path)) } else { title };
            let is_list = note.property(keys::PREREQUISITES).is_none_or(|node| node.is_list_of_text());
            Ok(Reading::of(&note, path, title, is_list && file.foresee_refusal(&note).is_ok()))
        });
        match (reading, topic) {
            (Ok(reading), _) => readings.push(reading),
            (Err(_), Some(topic)) => readings.push(Reading {
                title: topic.title.clone(),
                depends_on: topic.prerequisites.clone(),
                ..Reading::default()
            }),
            (Err(problem), None) => _ = failure.get_or_insert(problem.at(path)),
        }
    };
    workspace.preview(async |plan| plan.open_each(files, Phase::Reading, visit).await).await?;
    failure.map_or(Ok(readings), Err)
}

/// A README goes by its folder.
fn numbered_name(path: &VaultPath) -> &str {
    path.parts().rev().nth(1).filter(|_| says_nothing(path.stem())).unwrap_or(path.stem())
}

/// For each note, those of its course that are numbered just before it.
fn numbering(files: &[FileInfo], readings: &[Reading]) -> Vec<Vec<usize>> {
    let (mut courses, mut by_name) = (Vec::<Vec<usize>>::new(), HashMap::<String, usize>::default());
    for (note, reading) in readings.iter().enumerate() {
        let course = *by_name.entry(reading.course.clone()).or_insert(courses.len());
        courses.resize(courses.len().max(course + 1), Vec::new());
        courses[course].push(note);
    }
    let mut follows = vec![Vec::new(); files.len()];
    for notes in courses {
        let within =
            numbered_before(&VaultPath::root(), &notes.iter().map(|&note| &files[note]).collect::<Vec<_>>());
        for (at, before) in within.iter().enumerate() {
            follows[notes[at]] = before.iter().map(|&other| notes[other]).collect();
        }
    }
    // Numbered folders may be a filing system. One leads to the next only by notes that are steps themselves.
    let is_folder_note = |FileInfo { path, .. }: &FileInfo| {
        says_nothing(path.stem()) || fold(path.stem()) == fold(path.parent().name())
    };
    let mut is_step: Vec<_> = files.iter().map(is_folder_note).collect();
    for (note, before) in follows.iter().enumerate() {
        for &other in before.iter().filter(|&&other| files[other].path.parent() == files[note].path.parent())
        {
            (is_step[note], is_step[other]) = (true, true);
        }
    }
    for (note, before) in follows.iter_mut().enumerate() {
        before.retain(|&other| is_step[note] && is_step[other]);
    }
    follows
}
