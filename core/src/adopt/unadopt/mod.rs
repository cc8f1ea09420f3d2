//! Stop tracking: a preview, then the write.

mod removal;

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, ProblemKind, Result};
use crate::base::text::{count, excerpt};
use crate::index::Curriculum;
use crate::topic::{TopicId, TopicLabel, keys, split_list};
use crate::vault::Phase;
use crate::workspace::{Located, OpenNote, Planned, Planner, Receipt, Workspace, name_of};
use crate::write::OperationKind;
use removal::{Provenance, unadoption};

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct UnadoptRequest {
    pub paths: Vec<String>,
    /// Offered keys to remove too, one by one or with commas. `all` is every one.
    pub also: Vec<String>,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct UnadoptPreview {
    pub summary: String,
    pub topics: Vec<UnadoptRow>,
    /// Keys that stay unless asked for, because they may be the author's.
    pub offered: Vec<OfferedKey>,
    /// Which of those go and which stay, in sentences for the terminal.
    pub offer: Vec<String>,
    /// Topics that stay, and will have an unknown prerequisite.
    pub dependents: Vec<Dependent>,
    /// Topics that are left as they are.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct UnadoptRow {
    pub path: VaultPath,
    /// The keys that go, with commas between them.
    pub removes: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct OfferedKey {
    pub key: &'static str,
    pub notes: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Dependent {
    pub topic: TopicLabel,
    /// The titles of the prerequisites that it loses.
    pub needs: Vec<String>,
}

impl UnadoptRequest {
    fn keys_to_remove(&self) -> Result<Vec<String>> {
        let named: Vec<_> =
            self.also.iter().flat_map(|list| split_list(list)).map(str::to_lowercase).collect();
        if let Some(unknown) =
            named.iter().find(|key| *key != "all" && !keys::shared().any(|ours| ours == *key))
        {
            let known = keys::shared().collect::<Vec<_>>().join(", ");
            return Err(Problem::usage(
                Code::BadRequest,
                format!("\"{}\" is not a key that PALEE writes.", excerpt(unknown)),
            )
            .hint(format!("Give all, or some of {known}.")));
        }
        Ok(if named.iter().any(|key| key == "all") {
            keys::shared().map(str::to_owned).collect()
        } else {
            named
        })
    }
}

pub async fn preview_unadopt(workspace: &Workspace, request: &UnadoptRequest) -> Result<UnadoptPreview> {
    Ok(workspace.preview(async |plan| plan_unadopt(workspace, plan, request).await).await?.found)
}

pub async fn unadopt(workspace: &Workspace, request: &UnadoptRequest) -> Result<Receipt> {
    let planner = async |plan: &Planner| plan_unadopt(workspace, plan, request).await;
    let (done, preview) = workspace.change(OperationKind::Unadopt, planner).await?;
    let message = format!("Stopped tracking {}.", count(done.notes, "topic"));
    let mut receipt = done.receipt(message);
    receipt.problems.extend(preview.problems);
    Ok(receipt)
}

async fn plan_unadopt(
    workspace: &Workspace,
    plan: &Planner<'_>,
    request: &UnadoptRequest,
) -> Result<Planned<UnadoptPreview>> {
    // A key that may be the learner's goes only if the request names it.
    plan.may_replace_own_values(true);
    let also = request.keys_to_remove()?;
    let curriculum = workspace.refresh_quietly().await?;
    let places = workspace.locate_all(&request.paths).await?;
    let id_at = |path: &VaultPath| workspace.index().get(path)?.content.id().cloned();
    let notes = workspace.notes_in(&places);
    let (ids, files): (Vec<_>, Vec<_>) =
        notes.iter().filter_map(|(file, _)| Some((id_at(&file.path)?, file.clone()))).unzip();
    let provenance = provenance_of(workspace, ids).await?;

    let (mut preview, mut offered) = (UnadoptPreview::default(), BTreeMap::new());
    preview.problems = workspace.unread_in(&places);
    let mut strip = |file: OpenNote| {
        let note = file.parse()?;
        let removal = unadoption(&note, &provenance, &also)?;
        file.edit(&note, removal.edited)?;
        removal.offered.iter().for_each(|key| *offered.entry(*key).or_default() += 1);
        Ok(UnadoptRow { path: file.path.clone(), removes: removal.removed.join(", ") })
    };
    plan.open_each(&files, Phase::Preparing, |number, file| match file.and_then(&mut strip) {
        Ok(row) => preview.topics.push(row),
        Err(problem) => preview.problems.push(problem.at(&files[number].path)),
    })
    .await?;
    if let ([Located::Note(path)], []) = (&places[..], &preview.topics[..]) {
        let no_topic = || Problem::usage(Code::NotATopic, "It is not a topic.").at(path);
        return Err(preview.problems.pop().unwrap_or_else(no_topic));
    }

    preview.summary = match files.len() {
        0 => "There are no topics here.".to_owned(),
        _ => format!("{} will no longer be tracked. The notes stay.", count(preview.topics.len(), "topic")),
    };
    preview.offered = offered.into_iter().map(|(key, notes)| OfferedKey { key, notes }).collect();
    preview.offer = offer_in_words(&preview.offered, &also);
    let leaving = preview.topics.iter().filter_map(|row| curriculum.at(&row.path)).collect();
    preview.dependents = dependents(&curriculum, leaving);
    Ok(Planned { label: format!("Stop tracking {}", name_of(&places)), found: preview })
}

fn offer_in_words(offered: &[OfferedKey], also: &[String]) -> Vec<String> {
    let sentence = |(goes, fate)| {
        let keys = offered.iter().filter(|it| also.iter().any(|named| named == it.key) == goes);
        let keys: Vec<_> = keys.map(|it| format!("{} ({})", it.key, it.notes)).collect();
        (!keys.is_empty()).then(|| format!("These may be yours, and {fate}: {}", keys.join(", ")))
    };
    [(true, "go too"), (false, "only go if --also names them")].into_iter().filter_map(sentence).collect()
}

async fn provenance_of(workspace: &Workspace, topics: Vec<TopicId>) -> Result<Provenance> {
    let mut provenance = Provenance::of(topics.into_iter());
    for entry in workspace.history().await?.iter().rev() {
        match workspace.edits_of(entry).await {
            Ok(edits) => edits.into_iter().for_each(|edit| provenance.learn(edit)),
            // Without a record, keys are offered instead of removed.
            Err(problem) if problem.kind == ProblemKind::Usage => {}
            Err(problem) => return Err(problem),
        }
    }
    Ok(provenance)
}

/// The topics that stay, and need some of those that are `leaving`.
pub fn dependents(curriculum: &Curriculum, leaving: HashSet<usize>) -> Vec<Dependent> {
    let topics = curriculum.topics();
    let dependent = |topic: usize| {
        let lost = curriculum.graph().needs(topic).iter().filter(|needed| leaving.contains(needed));
        let needs: Vec<_> = lost.map(|&needed| topics[needed].title.clone()).collect();
        (!needs.is_empty()).then(|| Dependent { topic: topics[topic].label(), needs })
    };
    (0..topics.len()).filter(|topic| !leaving.contains(topic)).filter_map(dependent).collect()
}
