//! Finds the topic that a learner names.

use crate::engine::{Engine, Located};
use crate::index::{Content, Curriculum};
use crate::problem::{Problem, Result};
use crate::text::{count, excerpt, fold};
use crate::topic::Topic;

const CHOICES_SHOWN: usize = 10;

impl Engine {
    /// The number of the topic with this id, else at this path, else with this in its title.
    /// `curriculum` must come from the latest refresh.
    pub(in crate::engine) async fn resolve_topic(
        &self,
        curriculum: &Curriculum,
        typed: &str,
    ) -> Result<usize> {
        let name = typed.trim();
        let pick = |fits: &dyn Fn(&Topic) -> bool| the_one(curriculum, name, fits);
        if let Some(found) = pick(&|topic| topic.id.as_str() == name) {
            return found;
        }
        if let Some(aliased) = curriculum.with_id(name) {
            return Ok(aliased);
        }
        if let Some((_, problem)) = self.index.borrow().broken().find(|(id, _)| id.as_str() == name) {
            return Err(problem.clone());
        }
        let mut miss = Problem::usage(format!("There is no topic \"{}\".", excerpt(name)))
            .hint("Give its id, its path or a part of its title.");
        if let Ok(Located::Note(path)) = self.locate(typed).await {
            if let Some(number) = curriculum.at(&path) {
                return Ok(number);
            }
            if let Some(Content::Broken(broken)) = self.index.borrow().get(&path).map(|note| &note.content) {
                return Err(broken.1.clone());
            }
            miss = Problem::usage("It is not a topic.").at(&path).hint("Adopt it first.");
        }
        let folded = fold(name);
        if folded.is_empty() {
            return Err(miss);
        }
        pick(&|topic| fold(topic.id.as_str()) == folded)
            .or_else(|| pick(&|topic| fold(&topic.title) == folded))
            .or_else(|| pick(&|topic| fold(&topic.title).contains(&folded)))
            .or_else(|| pick(&|topic| fold(topic.path.stem()) == folded.trim_end_matches(".md")))
            .unwrap_or(Err(miss))
    }
}

/// None if no topic fits.
fn the_one(curriculum: &Curriculum, name: &str, fits: &dyn Fn(&Topic) -> bool) -> Option<Result<usize>> {
    let topics = curriculum.topics();
    let found: Vec<_> = (0..topics.len()).filter(|number| fits(&topics[*number])).collect();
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
    Some(Err(Problem::usage(message).hint("Give the id or the path of one.")))
}
