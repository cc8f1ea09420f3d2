//! Keeps what Today is narrowed to in step with the vault. A goal that is reached, or a name that no longer
//! fits, is let go, and comes back if that change is taken back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::base::calendar::Day;
use crate::base::problem::Result;
use crate::base::text::excerpt;
use crate::index::{Curriculum, Scope, ScopeEdit, ScopeName, ScopePart};
use crate::topic::{Status, Topic};
use crate::workspace::Workspace;

/// Later, a goal that returned would be a surprise and no undo.
const DAYS_REMEMBERED: i64 = 7;

/// A name that was let go.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Lapsed {
    pub name: ScopeName,
    pub on: Day,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Upkeep {
    pub scope: Scope,
    /// To be given to the next call, unless the learner chooses another scope.
    pub lapsed: Vec<Lapsed>,
    pub messages: Vec<String>,
}

/// None if nothing changes.
pub async fn keep_scope(workspace: &Workspace, chosen: &Scope, lapsed: &[Lapsed]) -> Result<Option<Upkeep>> {
    if lapsed.is_empty() && chosen.names().is_empty() {
        return Ok(None);
    }
    let (curriculum, today) = (workspace.refresh_quietly().await?, workspace.today());
    let mut upkeep = Upkeep { scope: chosen.clone(), lapsed: Vec::new(), messages: Vec::new() };
    for earlier in lapsed.iter().filter(|earlier| today.days_since(earlier.on) <= DAYS_REMEMBERED) {
        if ending(workspace, &curriculum, &earlier.name).await?.is_some() {
            upkeep.lapsed.push(earlier.clone());
            continue;
        }
        upkeep.scope.add(earlier.name.clone());
        upkeep.messages.push(match goal_of(&curriculum, &earlier.name) {
            Some(goal) => format!("{} is your goal again.", excerpt(&goal.title)),
            None => format!("Today is narrowed to {} again.", excerpt(&earlier.name.name)),
        });
    }
    for name in chosen.names() {
        let Some(message) = ending(workspace, &curriculum, &name).await? else { continue };
        upkeep.scope = upkeep.scope.edited(ScopeEdit::Remove(name.clone()));
        upkeep.lapsed.push(Lapsed { name, on: today });
        upkeep.messages.push(message);
    }
    Ok((upkeep.scope != *chosen || upkeep.lapsed != lapsed).then_some(upkeep))
}

pub(super) fn congratulation(goal: &Topic) -> String {
    format!("Goal reached: you have mastered {}. Well done!", excerpt(&goal.title))
}

fn goal_of<'a>(curriculum: &'a Curriculum, name: &ScopeName) -> Option<&'a Topic> {
    let number = curriculum.with_id(&name.name).filter(|_| name.part == ScopePart::Goal)?;
    Some(&curriculum.topics()[number])
}

/// Why the name has to go, if it has to.
async fn ending(workspace: &Workspace, curriculum: &Curriculum, name: &ScopeName) -> Result<Option<String>> {
    Ok(match goal_of(curriculum, name) {
        Some(goal) if goal.mastery.is_mastered() => Some(congratulation(goal)),
        Some(goal) => (goal.status == Status::Archived)
            .then(|| format!("{} is skipped, so it is no longer your goal.", excerpt(&goal.title))),
        None if name.part == ScopePart::Goal => {
            Some("Your goal has ended: its note is no longer a topic.".into())
        }
        None => {
            let alone = Scope::default().edited(ScopeEdit::Add(name.clone()));
            workspace.gather(&alone).await?;
            let message = || {
                format!("{} has no topics now, so Today is no longer narrowed to it.", excerpt(&name.name))
            };
            alone.members(curriculum).is_err().then(message)
        }
    })
}
