//! Which topics a map is asked to cover, and the search among them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use crate::base::name_filter::NameFilter;
use crate::base::order::Order;
use crate::base::path::{VaultPath, follow_rename};
use crate::base::problem::Result;
use crate::course::in_course_order;
use crate::index::{Curriculum, Scope, ScopeEdit};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct MapRequest {
    pub scope: Scope,
    /// The path of the topic to show the neighbourhood of, if the scope is too large to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<String>,
    /// Show only what `near` builds on and leads to, from the whole vault.
    pub surroundings: bool,
    /// The paths of topics to show even if they lie outside the scope.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<String>,
}

impl MapRequest {
    /// From the JSON of a saved workspace, which may hold anything. What makes no sense is left out.
    pub fn saved(json: &str) -> Self {
        let state: Value = serde_json::from_str(json).unwrap_or_default();
        let mut parts = state["scope"].as_object().cloned().unwrap_or_default();
        parts.retain(|key, value| Scope::deserialize(serde_json::json!({ key: value })).is_ok());
        Self {
            scope: Scope::deserialize(Value::Object(parts)).unwrap_or_default(),
            near: state["near"].as_str().map(Into::into),
            surroundings: state["surroundings"] == true,
            guests: state["guests"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .map(Into::into)
                .collect(),
        }
    }

    /// For the map's toolbar.
    pub fn name(&self) -> String {
        let names = self.scope.names();
        let names: Vec<_> = names.iter().map(|it| it.name.as_str()).filter(|name| *name != "/").collect();
        match &names[..] {
            _ if self.surroundings => "Around the open note".into(),
            [] => "All topics".into(),
            _ => names.join(", "),
        }
    }

    pub fn after_rename(self, old: &str, new: &str) -> Self {
        Self {
            scope: self.scope.edited(ScopeEdit::Follow { from: old.into(), to: new.into() }),
            near: self.near.map(|path| follow_rename(&path, old, new)),
            guests: self.guests.iter().map(|path| follow_rename(path, old, new)).collect(),
            ..self
        }
    }

    pub(super) fn centre(&self, curriculum: &Curriculum) -> Option<usize> {
        curriculum.at(&VaultPath::exact(self.near.as_ref()?).ok()?)
    }

    pub(super) fn add_guests(&self, curriculum: &Curriculum, members: &mut Vec<usize>) {
        for guest in self.guests.iter().filter_map(|path| curriculum.at(&VaultPath::exact(path).ok()?)) {
            if !members.contains(&guest) {
                members.push(guest);
            }
        }
    }

    /// In the course's order, or for surroundings the nearest first.
    pub(super) fn members(&self, curriculum: &Curriculum) -> Result<Vec<usize>> {
        if !self.surroundings {
            return Ok(in_course_order(curriculum, &self.scope, self.scope.members(curriculum)?));
        }
        let Some(centre) = self.centre(curriculum) else { return Ok(Vec::new()) };
        let graph = curriculum.graph();
        let [before, after] = [graph, &graph.reversed()].map(|graph| graph.reach(&[centre], |_| true));
        let mut is_taken = vec![false; graph.len()];
        let in_turn = (0..before.len().max(after.len())).flat_map(|step| [before.get(step), after.get(step)]);
        Ok(in_turn
            .flatten()
            .copied()
            .filter(|&topic| !std::mem::replace(&mut is_taken[topic], true))
            .collect())
    }

    /// The topics of the scope, shown or not, with every typed word in their title or name, the closest first.
    pub fn search(&self, curriculum: &Curriculum, typed: &str) -> Result<Vec<usize>> {
        let filter = NameFilter::new(typed);
        let members = if filter.is_blank() { Vec::new() } else { self.members(curriculum)? };
        let fit = |number: usize| Some((curriculum.topics()[number].fit(&filter)?, number));
        let mut found: Vec<_> = members.into_iter().filter_map(fit).collect();
        found.order_by_key(|(fit, _)| *fit);
        Ok(found.into_iter().map(|(_, number)| number).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::MapRequest;

    #[test]
    fn a_saved_request_keeps_what_makes_sense_and_follows_a_rename() {
        let saved = r#"{"scope": {"folder": "A/B", "tag": 3}, "near": "A/B/c.md", "surroundings": "yes"}"#;
        let request = MapRequest::saved(saved).after_rename("A", "Z");
        assert_eq!((request.name().as_str(), request.near.as_deref()), ("Z/B", Some("Z/B/c.md")));
        assert_eq!(MapRequest::saved("[null]"), MapRequest::default());
        assert_eq!(MapRequest::saved(r#"{"scope": {"folder": "/"}}"#).name(), "All topics");
    }
}
