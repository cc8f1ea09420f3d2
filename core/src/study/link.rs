//! Reads an `obsidian://palee` link. Anyone can write one, so it only ever names something to open.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

use crate::base::path::VaultPath;
use crate::base::problem::{Code, Problem, Result};
use crate::base::text::excerpt;
use crate::index::Scope;
use crate::quiz::Subject;
use crate::study::{TodayRequest, today};
use crate::workspace::Workspace;

/// Obsidian's own part of a link.
const NOT_OURS: [&str; 3] = ["action", "vault", "hash"];
/// What Obsidian gives for a key without a value.
const BARE: &str = "true";

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "opens", rename_all = "snake_case")]
pub enum LinkTarget {
    /// Without a scope, Today stays narrowed as it was.
    Today {
        scope: Option<Scope>,
    },
    Quiz {
        subject: Subject,
    },
    Topic {
        path: VaultPath,
    },
}

/// `query` is a JSON object of the link's decoded keys and values.
pub async fn follow_link(workspace: &Workspace, query: &str) -> Result<LinkTarget> {
    let query: Value = serde_json::from_str(query).unwrap_or_default();
    let (mut parts, mut wanted) = (Map::new(), None);
    for (key, value) in query.as_object().into_iter().flatten() {
        let (key, text) = (key.to_lowercase().replace('-', "_"), value.as_str().unwrap_or_default());
        if matches!(key.as_str(), "today" | "quiz" | "topic") {
            let name = (text != BARE && !text.trim().is_empty()).then(|| text.to_owned());
            if wanted.replace((key, name)).is_some() {
                return Err(refusal("A link opens only one of today, quiz and topic.".into()));
            }
        } else if !NOT_OURS.contains(&key.as_str()) {
            let before = scope_of(parts.clone());
            parts.insert(key.clone(), value.clone());
            if scope_of(parts.clone()).is_none_or(|scope| Some(scope) == before) {
                return Err(refusal(format!("PALEE does not understand \"{}\" in a link.", excerpt(&key))));
            }
        }
    }
    let (view, name) = wanted.unwrap_or_default();
    match (view.as_str(), name, scope_of(parts)) {
        ("topic", Some(name), None) => Ok(LinkTarget::Topic { path: workspace.path_of_topic(&name).await? }),
        ("topic", ..) => Err(refusal("A link to a topic names that topic, and nothing else.".into())),
        ("quiz", name, scope) => Ok(LinkTarget::Quiz {
            subject: Subject { name, scope: scope.unwrap_or_default(), ..Subject::default() },
        }),
        (_, Some(_), _) => Err(refusal("In a link, today takes no name.".into())),
        (_, None, scope) => {
            // Today would keep a scope that fits nothing, in place of the learner's.
            if let Some(scope) = scope.clone() {
                today(workspace, &TodayRequest { scope, counts_only: true, ..TodayRequest::default() })
                    .await?;
            }
            Ok(LinkTarget::Today { scope })
        }
    }
}

/// None unless the keys narrow anything.
fn scope_of(parts: Map<String, Value>) -> Option<Scope> {
    Scope::deserialize(Value::Object(parts)).ok().filter(|scope| *scope != Scope::default())
}

fn refusal(message: String) -> Problem {
    Problem::usage(Code::BadRequest, message)
        .hint("After obsidian://palee? write today, today&folder=NAME, quiz=NAME or topic=NAME.")
}
