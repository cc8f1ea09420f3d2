//! The result of a placement: lists to look over and tick, and the one change that applies them.

use serde::Serialize;
use tsify::Tsify;

use super::placings::Placings;
use super::{Knowing, PlacementRequest, Placing};
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::{count, excerpt, grouped};
use crate::study::{AssessReceipt, Placed, mark_placed};
use crate::topic::TopicLabel;
use crate::workspace::Workspace;

#[derive(Debug, Serialize, Tsify)]
pub struct PlacementResult {
    pub summary: String,
    /// When they will be checked.
    pub outlook: Option<String>,
    /// What applying the result marks as known.
    pub known: Vec<PlacedTopic>,
    pub others: Vec<PlacedTopic>,
    /// Those with several open topics, which can be ticked at once.
    pub folders: Vec<PlacedFolder>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PlacedTopic {
    #[serde(flatten)]
    pub topic: TopicLabel,
    /// Its place among `known` and `others` together, which ticking does not change.
    pub order: usize,
    pub placing: Placing,
    /// Empty if the placing says it all.
    pub reason: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PlacedFolder {
    pub path: String,
    pub open: usize,
    /// Of the open ones.
    pub ticked: usize,
}

pub async fn placement_result(workspace: &Workspace, request: &PlacementRequest) -> Result<PlacementResult> {
    let placings = Placings::of(workspace, request).await?;
    let (mut known, mut others) = (Vec::new(), Vec::new());
    for number in placings.all() {
        let list = if placings.is_ticked(number) { &mut known } else { &mut others };
        list.extend(row(&placings, number));
    }
    let inferred = known.iter().filter(|row| row.placing == Placing::Inferred).count();
    let summary = match (known.len(), inferred) {
        (0, _) if placings.curriculum.topics().is_empty() => "There are no topics yet.".to_owned(),
        (0, _) if others.is_empty() => "All of this is mastered or skipped already.".to_owned(),
        (0, _) => "Nothing to mark as known.".to_owned(),
        (all, 0) => format!("You know {}.", count(all, "topic")),
        (all, _) => format!("You know {}, {} of them by inference.", count(all, "topic"), grouped(inferred)),
    };
    let outlook = (!known.is_empty())
        .then(|| format!("Checks begin in a week or later, at most {} a day.", workspace.checks_a_day()));
    Ok(PlacementResult { summary, outlook, known, others, folders: folders(&placings) })
}

/// One change, with one undo.
pub async fn apply_placement(workspace: &Workspace, request: &PlacementRequest) -> Result<AssessReceipt> {
    let placings = Placings::of(workspace, request).await?;
    let (topics, mut placed) = (placings.curriculum.topics(), Vec::new());
    // The inferred are the least sure, so they are checked first.
    for is_inferred in [true, false] {
        let fits = |number: &usize| (placings.found[*number] == Some(Placing::Inferred)) == is_inferred;
        placed.extend(placings.all().filter(|number| placings.is_ticked(*number)).filter(fits).map(
            |number| {
                let source = placings.sources[number].filter(|_| is_inferred);
                Placed {
                    path: topics[number].path.clone(),
                    inferred_from: source.map(|it| topics[it].id.clone()),
                }
            },
        ));
    }
    mark_placed(workspace, &placed).await
}

fn row(placings: &Placings, number: usize) -> Option<PlacedTopic> {
    let (topics, placing) = (placings.curriculum.topics(), placings.found[number]?);
    let source = excerpt(placings.sources[number].map_or("", |source| &topics[source].title));
    let reason = match placing {
        Placing::Inferred => format!("from {source}"),
        Placing::RuledOut => format!("builds on {source}"),
        Placing::Open if placings.replies[number] == Some(Knowing::Unsure) => "you were not sure".to_owned(),
        Placing::Answered | Placing::Lacking | Placing::Open => String::new(),
    };
    Some(PlacedTopic { topic: topics[number].label(), order: number, placing, reason })
}

/// In the order of paths, which keeps a folder's topics together. A folder that adds nothing to one of its
/// subfolders is left out.
fn folders(placings: &Placings) -> Vec<PlacedFolder> {
    let (mut folders, mut entered) = (Vec::<PlacedFolder>::new(), Vec::<usize>::new());
    for number in placings.all().filter(|number| placings.found[*number] == Some(Placing::Open)) {
        let path: &VaultPath = &placings.curriculum.topics()[number].path;
        for (depth, folder) in path.folders().enumerate() {
            if entered.get(depth).is_none_or(|place| folders[*place].path != folder) {
                entered.truncate(depth);
                entered.push(folders.len());
                folders.push(PlacedFolder { path: folder.to_owned(), open: 0, ticked: 0 });
            }
            let row = &mut folders[entered[depth]];
            row.open += 1;
            row.ticked += usize::from(placings.is_ticked(number));
        }
    }
    let is_worth_a_row = |place: usize| {
        let PlacedFolder { path, open, .. } = &folders[place];
        let is_inside =
            |next: &PlacedFolder| next.path.strip_prefix(path).is_some_and(|it| it.starts_with('/'));
        *open > 1 && !folders.get(place + 1).is_some_and(|next| next.open == *open && is_inside(next))
    };
    let kept: Vec<_> = (0..folders.len()).map(is_worth_a_row).collect();
    folders.into_iter().zip(kept).filter_map(|(folder, is_kept)| is_kept.then_some(folder)).collect()
}
