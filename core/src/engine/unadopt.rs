//! Stop tracking: a preview, then the write.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::locate::name_of;
use super::unwritable::Unwritable;
use super::{Engine, Located, Receipt};
use crate::index::Curriculum;
use crate::index::scan::read_each;
use crate::note::{Note, decode};
use crate::path::VaultPath;
use crate::problem::{Problem, ProblemKind, Result};
use crate::text::{count, excerpt};
use crate::topic::{TopicLabel, keys, split_list};
use crate::unadopt::{Provenance, unadoption};
use crate::vault::{FileInfo, Phase};
use crate::write::{OperationKind, Plan, history};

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
            return Err(Problem::usage(format!("\"{}\" is not a key that PALEE writes.", excerpt(unknown)))
                .hint(format!("Give all, or some of {known}.")));
        }
        Ok(if named.iter().any(|key| key == "all") {
            keys::shared().map(str::to_owned).collect()
        } else {
            named
        })
    }
}

impl Engine {
    pub async fn preview_unadopt(&self, request: &UnadoptRequest) -> Result<UnadoptPreview> {
        self.save_editors().await?;
        Ok(self.plan_unadopt(request).await?.1)
    }

    pub async fn unadopt(&self, request: &UnadoptRequest) -> Result<Receipt> {
        let (outcome, preview) = self.change(async || self.plan_unadopt(request).await).await?;
        let outcome = outcome.whole()?;
        let mut receipt =
            Receipt::new(format!("Stopped tracking {}.", count(outcome.notes, "topic")), outcome);
        receipt.problems.extend(preview.problems);
        Ok(receipt)
    }

    async fn plan_unadopt(&self, request: &UnadoptRequest) -> Result<(Plan, UnadoptPreview)> {
        let also = request.keys_to_remove()?;
        let curriculum = self.refresh_quietly().await?;
        let places = self.locate_all(&request.paths).await?;
        let id_of = |file: &FileInfo| self.index.borrow().get(&file.path)?.content.id().cloned();
        let files: Vec<_> =
            self.notes_in(&places).into_iter().map(|note| note.0).filter(|f| id_of(f).is_some()).collect();
        let mut provenance = Provenance::of(files.iter().filter_map(id_of));
        for entry in history::entries(self.vault()).await?.iter().rev() {
            match history::edits(self.vault(), entry).await {
                Ok(edits) => edits.into_iter().for_each(|edit| provenance.learn(edit)),
                // Without a record, keys are offered instead of removed.
                Err(problem) if problem.kind == ProblemKind::Usage => {}
                Err(problem) => return Err(problem),
            }
        }

        let unwritable = Unwritable::among(self, &files).await?;
        let (mut preview, mut edits, mut offered) = (UnadoptPreview::default(), Vec::new(), BTreeMap::new());
        let plan_one = |place: usize, read: Result<&[u8]>| {
            let path = &files[place].path;
            let note = unwritable.refuse(&files[place]).and(read).and_then(decode).and_then(Note::parse);
            let planned = note.and_then(|note| unadoption(&note, path, &provenance, &also));
            match planned {
                Ok(planned) => {
                    planned.offered.iter().for_each(|key| *offered.entry(*key).or_default() += 1);
                    preview
                        .topics
                        .push(UnadoptRow { path: path.clone(), removes: planned.removed.join(", ") });
                    edits.extend(planned.edit);
                }
                Err(problem) => preview.problems.push(problem.at(path)),
            }
        };
        read_each(self.vault(), &files, Phase::Preparing, plan_one).await?;
        if let ([Located::Note(path)], []) = (&places[..], &edits[..]) {
            return Err(preview
                .problems
                .pop()
                .unwrap_or_else(|| Problem::usage("It is not a topic.").at(path)));
        }
        preview.summary = match files.len() {
            0 => "There are no topics here.".to_owned(),
            _ => format!("{} will no longer be tracked. The notes stay.", count(edits.len(), "topic")),
        };
        preview.offered = offered.into_iter().map(|(key, notes)| OfferedKey { key, notes }).collect();
        preview.dependents =
            dependents(&curriculum, edits.iter().filter_map(|e| curriculum.at(&e.path)).collect());
        Ok((
            Plan::all_or_nothing(
                OperationKind::Unadopt,
                format!("Stop tracking {}", name_of(&places)),
                edits,
            ),
            preview,
        ))
    }
}

fn dependents(curriculum: &Curriculum, leaving: HashSet<usize>) -> Vec<Dependent> {
    let topics = curriculum.topics();
    let dependent = |topic: usize| {
        let lost = curriculum.graph().needs(topic).iter().filter(|needed| leaving.contains(needed));
        let needs: Vec<_> = lost.map(|&needed| topics[needed].title.clone()).collect();
        (!needs.is_empty()).then(|| Dependent { topic: topics[topic].label(), needs })
    };
    (0..topics.len()).filter(|topic| !leaving.contains(topic)).filter_map(dependent).collect()
}
