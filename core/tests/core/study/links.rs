//! What an `obsidian://palee` link opens.

use palee_core::base::problem::Code;
use palee_core::study::follow_link;
use serde_json::{Value, json};

use super::course;
use crate::support::{Course, block_on};

fn follow(course: &Course, query: Value) -> Result<Value, Code> {
    let target = block_on(follow_link(&course.workspace, &query.to_string()));
    target.map(|target| serde_json::to_value(target).unwrap()).map_err(|problem| problem.code)
}

#[test]
fn a_link_opens_today_a_quiz_or_a_topic() {
    let course = course(&[("Bio/Cells", "tags: [exam]"), ("Maths/Sets", "term: 2")]);
    let follow = |query| follow(&course, query).unwrap();
    let today = json!({"opens": "today", "scope": null});
    assert_eq!(follow(json!({"action": "palee", "vault": "Mine"})), today);
    assert_eq!(follow(json!({"Today": "true"})), today);
    let narrowed = follow(json!({"folder": "Bio", "tag": "exam"}));
    assert_eq!(narrowed["scope"], json!({"folder": ["Bio"], "tag": ["exam"]}));
    assert_eq!(follow(json!({"today": "", "where": "term=2"}))["scope"], json!({"where": ["term=2"]}));

    assert_eq!(follow(json!({"quiz": "Bio"}))["subject"]["name"], "Bio");
    let subject = &follow(json!({"quiz": "true", "tag": "exam"}))["subject"];
    assert_eq!((&subject["name"], &subject["scope"]), (&Value::Null, &json!({"tag": ["exam"]})));

    for name in ["T-Cells", "Bio/Cells.md", "[[Cells]]", "cell"] {
        assert_eq!(follow(json!({"topic": name})), json!({"opens": "topic", "path": "Bio/Cells.md"}));
    }
}

#[test]
fn any_other_link_is_refused_and_changes_nothing() {
    let course = course(&[("Bio/Cells", "")]);
    let before = course.notes();
    let refusals = [
        (json!({"topic": "Cells", "grade": "5"}), Code::BadRequest),
        (json!({"review": "Cells"}), Code::BadRequest),
        (json!({"folder": "Bio", "foldr": "Bio"}), Code::BadRequest),
        (json!({"selected": "Bio/Cells.md"}), Code::BadRequest),
        (json!({"topic": "true"}), Code::BadRequest),
        (json!({"topic": "Cells", "folder": "Bio"}), Code::BadRequest),
        (json!({"topic": "Cells", "quiz": "true"}), Code::BadRequest),
        (json!({"today": "Bio"}), Code::BadRequest),
        (json!({"topic": "Atoms"}), Code::NoSuchTopic),
        (json!({"track": "Physics"}), Code::NoSuchTrack),
    ];
    for (query, code) in refusals {
        assert_eq!(follow(&course, query.clone()), Err(code), "{query}");
    }
    assert_eq!((course.notes(), course.logged()), (before, 0));
}
