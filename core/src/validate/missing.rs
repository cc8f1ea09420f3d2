//! Prerequisites that are no topics: one finding for each, however many topics need it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use tsify::Tsify;

use super::{Finding, Rule};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{count, excerpt, fold};
use crate::index::{Content, Index};
use crate::topic::{Reference, TopicId};
use crate::workspace::{Beginning, Workspace, beginnings};

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Missing {
    /// As the first topic that needs it spells it.
    pub reference: String,
    /// The title that it had, if that is known.
    pub title: Option<String>,
    pub needed_by: Vec<VaultPath>,
    /// Each way in which those spell it.
    #[serde(skip)]
    pub spellings: HashSet<Reference>,
}

impl Missing {
    pub fn is_named(&self, typed: &str) -> bool {
        let names = self.spellings.iter().flat_map(|it| [Some(it.as_str()), it.link_target()]);
        names.chain([self.title.as_deref()]).flatten().any(|name| fold(name) == fold(typed.trim()))
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Target {
    Id(TopicId),
    Note(VaultPath),
    /// The folded target of a link that leads nowhere.
    Nowhere(String),
}

/// `broken` has the note for each id of a topic that cannot be read. Those that need such a topic are only
/// counted, in its own finding among `findings`.
pub async fn check_prerequisites(
    workspace: &Workspace,
    broken: &HashMap<TopicId, VaultPath>,
    findings: &mut Vec<Finding>,
) -> Result<()> {
    let mut missing = gather(&workspace.index(), broken);
    let mut waiting = HashMap::new();
    missing.retain(|(target, missing)| match target {
        Target::Note(path) if is_broken(&workspace.index(), path) => {
            waiting.insert(path.clone(), missing.needed_by.len());
            false
        }
        _ => true,
    });
    for Finding { problem, .. } in findings.iter_mut().filter(|finding| finding.rule == Rule::BrokenTopic) {
        if let Some(topics) = problem.path.as_ref().and_then(|path| waiting.get(path)) {
            problem.message += &format!(" It is a prerequisite of {}.", count(*topics, "topic"));
        }
    }

    let id_of =
        |(target, _): &(Target, Missing)| if let Target::Id(id) = target { Some(id.clone()) } else { None };
    let ids = missing.iter().filter_map(id_of).collect();
    let (begun, logged) = (beginnings(workspace, &ids).await?, workspace.logged_titles(&ids).await?);
    for (target, mut missing) in missing {
        let mut beginning = None;
        if let Target::Id(id) = &target {
            beginning = begun.get(id);
            let last_logged = logged.get(id).and_then(|titles| titles.last()).map(|(at, title)| (*at, title));
            let known = beginning.map(|it| (it.at, &it.title)).into_iter().chain(last_logged);
            missing.title = known.max_by_key(|(at, _)| *at).map(|(_, title)| title.clone());
        }
        let problem = problem(&workspace.index(), &target, &missing, beginning);
        findings.push(Finding { missing: Some(missing), ..Finding::error(Rule::MissingDependency, problem) });
    }
    Ok(())
}

fn is_broken(index: &Index, path: &VaultPath) -> bool {
    index.get(path).is_some_and(|note| matches!(note.content, Content::Broken(_)))
}

/// In the order of the first topic that needs each.
fn gather(index: &Index, broken: &HashMap<TopicId, VaultPath>) -> Vec<(Target, Missing)> {
    let curriculum = index.curriculum();
    let (mut all, mut places) = (Vec::<(Target, Missing)>::new(), HashMap::new());
    for (number, topic) in curriculum.topics().iter().enumerate() {
        for reference in curriculum.unknown_prerequisites(number) {
            let id = TopicId::new(reference.as_str());
            let target = match reference.link_target() {
                Some(link) => match index.names().resolve(link, &topic.path) {
                    Some(note) => Target::Note(note.clone()),
                    None => Target::Nowhere(fold(link)),
                },
                None => broken.get(&id).cloned().map_or(Target::Id(id), Target::Note),
            };
            let place = *places.entry(target.clone()).or_insert_with(|| {
                let reference = reference.to_string();
                let (needed_by, spellings) = Default::default();
                all.push((target, Missing { reference, title: None, needed_by, spellings }));
                all.len() - 1
            });
            let missing = &mut all[place].1;
            missing.spellings.insert(reference.clone());
            if missing.needed_by.last() != Some(&topic.path) {
                missing.needed_by.push(topic.path.clone());
            }
        }
    }
    all
}

fn problem(index: &Index, target: &Target, missing: &Missing, beginning: Option<&Beginning>) -> Problem {
    let who = match missing.needed_by.len() - 1 {
        0 => "It needs".to_owned(),
        others => format!("It and {} need", count(others, "other topic")),
    };
    let what = match (&missing.title, target) {
        (Some(title), _) => format!("\"{}\", which is no longer a topic", excerpt(title)),
        (None, Target::Nowhere(_)) => format!("{}, which is no note", excerpt(&missing.reference)),
        (None, _) => format!("{}, which is no topic", excerpt(&missing.reference)),
    };
    let other_way = match (target, beginning.map(|it| &it.path)) {
        (Target::Note(note), _) => format!("adopt {note}"),
        (Target::Nowhere(_), _) => "mend the link".to_owned(),
        (_, Some(path)) if index.get(path).is_some() => format!("undo what took its id from {path}"),
        (_, Some(path)) => format!("restore its note, which was {path}"),
        (_, None) if missing.title.is_some() => "restore its note".to_owned(),
        (Target::Id(id), None) => match id.minted_at() {
            Some(time) => format!(
                "restore its note, which became a topic on {}-{}-{} and may not have synced yet",
                &time[..4],
                &time[4..6],
                &time[6..8]
            ),
            None => "import the roadmap that has it".to_owned(),
        },
    };
    Problem::invalid(Code::UnknownPrerequisite, format!("{who} {what}."))
        .at(&missing.needed_by[0])
        .hint(format!("Remove it from depends_on, or {other_way}."))
}
