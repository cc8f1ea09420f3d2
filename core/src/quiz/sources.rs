//! Which notes are asked from, and reading them. No question or answer is kept in the index.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::record::{Record, Records};
use crate::base::calendar::Day;
use crate::base::encoding::decode_lossy;
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::index::{Curriculum, Scope};
use crate::log::Log;
use crate::note::decode;
use crate::note::questions::{self, CardStyle, Question};
use crate::schedule::Model;
use crate::topic::TopicId;
use crate::vault::Phase;
use crate::workspace::{Located, Workspace};

/// With neither, it is the whole vault.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Subject {
    /// A topic, a note or a folder, as it was typed.
    pub name: Option<String>,
    pub scope: Scope,
    /// The scope is an exam's, and goes on working when one of its names no longer fits.
    pub is_stored: bool,
}

/// A note that is asked from.
#[derive(Debug, Clone)]
pub struct Source {
    pub path: VaultPath,
    pub title: String,
    /// Without one, answers cannot be kept.
    pub topic: Option<TopicId>,
    /// In the index, when it was read.
    pub revision: u64,
}

/// The notes of a subject.
pub struct Chosen {
    pub paths: Vec<VaultPath>,
    /// One note was named, so what is wrong with it is an error.
    pub is_one_note: bool,
}

impl Subject {
    /// A folder gives all of its notes.
    pub(super) async fn notes(&self, workspace: &Workspace) -> Result<Chosen> {
        let curriculum = workspace.refresh_quietly().await?;
        let mut members = None;
        if self.scope != Scope::default() {
            workspace.gather(&self.scope).await?;
            members = Some(match self.is_stored {
                true => self.scope.members_and_slips(&curriculum).0,
                false => self.scope.members(&curriculum)?,
            });
        }
        let place = match self.name.as_deref() {
            None => Located::Folder(VaultPath::root()),
            Some(name) => {
                place_of(workspace, &curriculum, name, members.as_deref().unwrap_or_default()).await?
            }
        };
        let is_one_note = matches!(place, Located::Note(_));
        let mut paths: Vec<_> = workspace.notes_in(&[place]).into_iter().map(|(file, _)| file.path).collect();
        if let Some(members) = members {
            paths.retain(|path| {
                curriculum.at(path).is_some_and(|number| members.binary_search(&number).is_ok())
            });
        }
        Ok(Chosen { paths, is_one_note })
    }

    /// A folder that has topics gives those, apart from the paused and the archived.
    pub(super) async fn notes_to_study(&self, workspace: &Workspace) -> Result<Chosen> {
        let mut chosen = self.notes(workspace).await?;
        let curriculum = workspace.curriculum();
        let topic = |path: &VaultPath| curriculum.at(path).map(|number| &curriculum.topics()[number]);
        if !chosen.is_one_note && chosen.paths.iter().any(|path| topic(path).is_some()) {
            chosen.paths.retain(|path| topic(path).is_some_and(|topic| !topic.status.is_set_aside()));
        }
        Ok(chosen)
    }
}

async fn place_of(
    workspace: &Workspace,
    curriculum: &Curriculum,
    name: &str,
    members: &[usize],
) -> Result<Located> {
    if curriculum.with_id(name.trim()).is_none() {
        match workspace.locate(name).await {
            Ok(Located::Other(path)) => {
                return Err(Problem::usage(Code::NotANote, "It is not a Markdown note.").at(&path));
            }
            Ok(place) => return Ok(place),
            Err(problem) if matches!(problem.code, Code::OutsideVault | Code::HiddenPath) => {
                return Err(problem);
            }
            Err(_) => {}
        }
    }
    match workspace.resolve_topic_among(curriculum, name, members).await {
        Ok(number) => Ok(Located::Note(curriculum.topics()[number].path.clone())),
        Err(Problem { code: Code::NotATopic, path: Some(path), .. }) => Ok(Located::Note(path)),
        Err(problem) if problem.code == Code::NoSuchTopic => {
            Err(problem.hint("Give a topic's id or a part of its title, or the path of a note or a folder."))
        }
        Err(problem) => Err(problem),
    }
}

/// Gives a note's questions their records.
pub struct Reader<'w> {
    workspace: &'w Workspace,
    style: CardStyle,
    log: Rc<Log>,
    /// With the default weights, which come from flashcards. The learner's own are fitted to whole topics.
    model: Model,
    curriculum: Rc<Curriculum>,
    today: Day,
}

impl<'w> Reader<'w> {
    /// The index must have been refreshed.
    pub async fn new(workspace: &'w Workspace) -> Result<Self> {
        let log = workspace.log_quietly().await?;
        Ok(Self {
            workspace,
            style: card_style(workspace).await,
            log,
            model: Model::default(),
            curriculum: workspace.curriculum(),
            today: workspace.today(),
        })
    }

    pub fn source(&self, path: &VaultPath) -> Source {
        let topic = self.curriculum.at(path).map(|number| &self.curriculum.topics()[number]);
        Source {
            path: path.clone(),
            title: topic.map_or(path.stem(), |topic| &topic.title).to_owned(),
            topic: topic.map(|topic| topic.id.clone()),
            revision: self.workspace.index().get(path).map_or(0, |entry| entry.revision),
        }
    }

    pub fn records(&self, topic: Option<&TopicId>) -> Records<'_> {
        let ids = topic.into_iter().flat_map(|id| self.curriculum.logged_ids(id));
        Records::of(self.log.of_all(ids), &self.model)
    }

    pub fn questions(&self, source: &Source, text: &str) -> Vec<(Question, Record)> {
        let records = self.records(source.topic.as_ref());
        let with_record = |question: Question| {
            let record = records.get(&question, self.today);
            (question, record)
        };
        questions::read(text, &self.style).into_iter().map(with_record).collect()
    }

    /// Hands `visit` each note's text, and gives the problems of those that cannot be read.
    pub async fn read_each(
        &self,
        chosen: &Chosen,
        mut visit: impl FnMut(Source, &str),
    ) -> Result<Vec<Problem>> {
        let (files, mut problems) = (self.workspace.files_at(&chosen.paths), Vec::new());
        let read = |number: usize, bytes: Result<&[u8]>| match bytes.and_then(decode) {
            Ok(text) => visit(self.source(&files[number].path), text),
            Err(problem) => problems.push(problem.at(&files[number].path)),
        };
        self.workspace.read_each(&files, Phase::Reading, read).await?;
        if chosen.is_one_note && !problems.is_empty() { Err(problems.remove(0)) } else { Ok(problems) }
    }
}

/// Another plugin's file that cannot be read must not bar studying.
pub async fn card_style(workspace: &Workspace) -> CardStyle {
    let json = workspace.read_own(&workspace.host().config_folder.join(CardStyle::FILE)).await;
    CardStyle::parse(&decode_lossy(&json.ok().flatten().unwrap_or_default()))
}
