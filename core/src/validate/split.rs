//! Tells a note that was split off from a topic, and took its properties along, from the original.

use std::collections::{HashMap, HashSet};

use super::Finding;
use crate::base::order::Order;
use crate::base::path::VaultPath;
use crate::base::problem::Result;
use crate::base::text::fold;
use crate::note::{Note, decode, markdown};
use crate::topic::{Topic, keys};
use crate::vault::Phase;
use crate::workspace::{Workspace, topic_in};

struct Holder {
    topic: Topic,
    body: String,
    /// Its file's name or its first heading is the title in its properties.
    bears_title: bool,
}

impl Holder {
    fn read(path: &VaultPath, bytes: &[u8]) -> Option<Self> {
        let (note, topic) = topic_in(path, decode(bytes).ok()?).ok()?;
        note.value(keys::TITLE)?;
        let heading = markdown::headings(&markdown::without_comments(note.body())).next().map(|it| it.text);
        let is_title = |name: &str| fold(name) == fold(&topic.title);
        let bears_title = is_title(path.stem()) || heading.as_deref().is_some_and(is_title);
        Some(Self { body: note.body().trim().to_owned(), bears_title, topic })
    }

    /// Not a copy that a sync or the learner made of the whole, and not studied since in its place.
    fn is_part_of(&self, original: &Self) -> bool {
        let (part, whole) = (&self.topic, &original.topic);
        !self.bears_title
            && part.title == whole.title
            && self.body != original.body
            && !fold(part.path.stem()).contains(&fold(whole.path.stem()))
            && part.schedule.last_reviewed <= whole.schedule.last_reviewed
            && part.assessed <= whole.assessed
    }
}

/// Offers a repair for each duplicate id whose original is clear, and puts that first among the holders.
pub async fn offer_repairs(workspace: &Workspace, findings: &mut [Finding]) -> Result<()> {
    let paths: HashSet<_> = findings.iter().flat_map(|finding| &finding.holders).collect();
    let (files, mut read) = (workspace.files_at(paths), HashMap::new());
    let keep = |number: usize, bytes: Result<&[u8]>| {
        let path = &files[number].path;
        read.extend(bytes.ok().and_then(|bytes| Holder::read(path, bytes)).map(|it| (path.clone(), it)));
    };
    workspace.read_each(&files, Phase::Preparing, keep).await?;
    for finding in findings {
        let holders: Option<Vec<_>> = finding.holders.iter().map(|path| read.get(path)).collect();
        let Some(mut holders) = holders else { continue };
        holders.order_by_key(|holder| !holder.bears_title);
        if let [original, parts @ ..] = &holders[..]
            && original.bears_title
            && parts.iter().all(|part| part.is_part_of(original))
        {
            finding.holders = holders.iter().map(|holder| holder.topic.path.clone()).collect();
            finding.repair = Some(format!(
                "{} keeps the id. What was split off from it gets an id and a title of its own.",
                original.topic.path
            ));
        }
    }
    Ok(())
}

/// The title that a part would have without the one that it took along.
pub fn own_title(note: &Note, path: &VaultPath) -> String {
    Note::parse_top(note.body()).map_or_else(|_| path.stem().to_owned(), |body| body.title(path))
}
