//! The topics that a learner names, one by one or by their folders, and how a message names one.

use std::collections::BTreeSet;

use crate::base::problem::{Code, Problem, Result};
use crate::base::text::{excerpt, fold};
use crate::index::Curriculum;
use crate::topic::Topic;
use crate::workspace::{Located, Workspace};

/// Of several names, notes that are no topics are passed over. Also gives those that could not be read.
pub async fn topics_named(
    workspace: &Workspace,
    curriculum: &Curriculum,
    names: &[String],
) -> Result<(BTreeSet<usize>, Vec<Problem>)> {
    let (mut numbers, mut places) = (BTreeSet::new(), Vec::new());
    for name in names {
        let is_id = curriculum.with_id(name.trim()).is_some();
        match workspace.locate(name).await {
            Ok(folder @ Located::Folder(_)) if !is_id => {
                // A folder without topics, such as one of a lesson's pictures, gives way to a topic of its name.
                if !workspace.has_topics(folder.path()) {
                    numbers.extend(
                        workspace
                            .resolve_topic(curriculum, name)
                            .await
                            .ok()
                            .filter(|number| fold(&curriculum.topics()[*number].title) == fold(name)),
                    );
                }
                places.push(folder);
            }
            Ok(file) if !is_id && names.len() > 1 => places.push(file),
            located => {
                let outside = located.err().filter(|problem| problem.code == Code::OutsideVault);
                let cause =
                    |miss: Problem| outside.filter(|_| miss.code == Code::NoSuchTopic).unwrap_or(miss);
                numbers.insert(workspace.resolve_topic(curriculum, name).await.map_err(cause)?);
            }
        }
    }
    numbers.extend(workspace.notes_in(&places).iter().filter_map(|(file, _)| curriculum.at(&file.path)));
    Ok((numbers, workspace.unread_in(&places)))
}

/// The title, and where the topic lies if another has that title too.
pub async fn told_apart(workspace: &Workspace, topic: &Topic) -> String {
    let curriculum = workspace.curriculum();
    curriculum.namesakes(workspace.pacer()).await;
    match curriculum.at(&topic.path).and_then(|number| curriculum.place_of(number)) {
        Some(place) => format!("{} ({place})", excerpt(&topic.title)),
        None => excerpt(&topic.title).into(),
    }
}
