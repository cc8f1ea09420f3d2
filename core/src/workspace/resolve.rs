//! Finds the topic that a learner names.

use std::collections::HashSet;

use super::{Located, Workspace};
use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::spelling::plain_name;
use crate::base::text::{count, excerpt, fold};
use crate::index::{Content, Curriculum, Index, is_a_template};
use crate::topic::{Reference, Topic};

const CHOICES_SHOWN: usize = 10;

impl Workspace {
    /// The note of the topic that `typed` names, as the vault is now.
    pub async fn path_of_topic(&self, typed: &str) -> Result<VaultPath> {
        let curriculum = self.refresh_quietly().await?;
        Ok(curriculum.topics()[self.resolve_topic(&curriculum, typed).await?].path.clone())
    }

    /// The number of the topic with this id, else at this path or link, else with this in its title or name.
    /// `curriculum` must come from the latest refresh.
    pub async fn resolve_topic(&self, curriculum: &Curriculum, typed: &str) -> Result<usize> {
        self.resolve_topic_near(curriculum, typed, &|_| false).await
    }

    /// For a name that was typed beside a scope. `members` are ascending.
    pub async fn resolve_topic_among(
        &self,
        curriculum: &Curriculum,
        typed: &str,
        members: &[usize],
    ) -> Result<usize> {
        let is_member = |number: usize| members.binary_search(&number).is_ok();
        let found = self.resolve_topic_near(curriculum, typed, &is_member).await?;
        // Drafts make ids of titles, so a member's title may well be the id of a topic outside.
        let folded = fold(typed.trim());
        let mut titled = members.iter().filter(|it| fold(&curriculum.topics()[**it].title) == folded);
        Ok(match (titled.next(), titled.next()) {
            (Some(&only), None) if !is_member(found) => only,
            _ => found,
        })
    }

    /// Of several topics that fit equally, those that are near win.
    pub async fn resolve_topic_near(
        &self,
        curriculum: &Curriculum,
        typed: &str,
        is_near: &dyn Fn(usize) -> bool,
    ) -> Result<usize> {
        let name = typed.trim();
        let pick = |fits: &dyn Fn(&Topic) -> bool| the_one(&self.index(), curriculum, name, fits, is_near);
        if let Some(found) = pick(&|topic| topic.id.as_str() == name) {
            return found;
        }
        if let Some(aliased) = curriculum.with_id(name) {
            return Ok(aliased);
        }
        if let Some((_, problem)) = self.index.borrow().broken().find(|(id, _)| id.as_str() == name) {
            return Err(problem.clone());
        }
        let link = Reference::new(name.trim_start_matches('!'));
        // In a table, the bar before a link's shown text is escaped.
        let target = link.link_target().map(|target| target.trim_end_matches('\\'));
        let notes = match target {
            Some(target) if !target.starts_with('.') => self.notes_linked_as(target),
            _ => match self.locate(target.unwrap_or(typed)).await {
                Ok(Located::Note(path)) => vec![path],
                _ => Vec::new(),
            },
        };
        let meant: HashSet<_> = notes.iter().collect();
        if let Some(found) = pick(&|topic| meant.contains(&topic.path)) {
            return found;
        }
        let miss = match notes.first() {
            Some(path) => match self.index.borrow().get(path).map(|note| &note.content) {
                Some(Content::Broken(broken)) => return Err(broken.1.clone()),
                Some(Content::Topic(_)) => return Err(is_a_template().at(path)),
                _ => Problem::usage(Code::NotATopic, "It is not a topic.").at(path).hint("Adopt it first."),
            },
            None => Problem::usage(Code::NoSuchTopic, format!("There is no topic \"{}\".", excerpt(name)))
                .hint("Give its id, its path or a part of its title."),
        };
        let (folded, plain) = (fold(target.unwrap_or(name)), plain_name(target.unwrap_or(name)));
        let stem = plain.trim_end_matches(".md");
        if stem.trim().is_empty() {
            return Err(miss);
        }
        // A link names its note in full.
        let is_part_of = |whole: &str| target.is_none() && plain_name(whole).contains(&plain);
        pick(&|topic| fold(topic.id.as_str()) == folded || fold(&topic.title) == folded)
            .or_else(|| pick(&|topic| plain_name(&topic.title) == plain))
            .or_else(|| pick(&|topic| plain_name(topic.path.stem()) == stem))
            .or_else(|| pick(&|topic| is_part_of(&topic.title)))
            .or_else(|| pick(&|topic| is_part_of(topic.path.stem())))
            .unwrap_or(Err(miss))
    }

    /// The note at that path from the root, else all of that name, since there is no linking note to be near.
    fn notes_linked_as(&self, target: &str) -> Vec<VaultPath> {
        let names = self.index.borrow().names();
        let at_path = VaultPath::typed(target.trim_start_matches('/')).ok().and_then(|path| names.at(&path));
        at_path.map_or_else(|| names.ending_in(target).to_vec(), |path| vec![path.clone()])
    }
}

/// None if no topic fits. A conflict copy gives way to its original.
fn the_one(
    index: &Index,
    curriculum: &Curriculum,
    name: &str,
    fits: &dyn Fn(&Topic) -> bool,
    is_near: &dyn Fn(usize) -> bool,
) -> Option<Result<usize>> {
    let topics = curriculum.topics();
    let mut found: Vec<_> = (0..topics.len()).filter(|number| fits(&topics[*number])).collect();
    let is_copy = |number: usize| index.is_conflict_copy(&topics[number].path);
    let originals: HashSet<_> = found.iter().filter(|it| !is_copy(**it)).map(|it| &topics[*it].id).collect();
    found.retain(|&number| !(is_copy(number) && originals.contains(&topics[number].id)));
    if found.iter().any(|&number| is_near(number)) {
        found.retain(|&number| is_near(number));
    }
    if found.len() < 2 {
        return found.first().copied().map(Ok);
    }
    let describe = |number: &usize| {
        let topic = &topics[*number];
        format!("{} ({}, {})", excerpt(&topic.title), excerpt(topic.id.as_str()), topic.path)
    };
    let mut choices: Vec<_> = found.iter().take(CHOICES_SHOWN).map(describe).collect();
    if found.len() > CHOICES_SHOWN {
        choices.push(count(found.len() - CHOICES_SHOWN, "other"));
    }
    let message =
        format!("\"{}\" fits {}: {}.", excerpt(name), count(found.len(), "topic"), choices.join("; "));
    Some(Err(Problem::usage(Code::AmbiguousTopic, message).hint("Give the id or the path of one.")))
}
