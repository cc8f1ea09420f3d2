//! A title that two courses share never silently means the wrong one.

use palee_core::base::problem::Code;
use palee_core::course::{DependRequest, depend};
use palee_core::index::Scope;
use palee_core::placement::{Knowing, PlacementAnswer, PlacementRequest, Tick, placement_result};
use palee_core::quiz::{Subject, list_questions};
use palee_core::study::{StatusChange, mark_known, postpone, set_status};

use crate::support::{Course, block_on, path, strings, topic};

/// With the ids that drafts give.
fn languages() -> Course {
    Course::new(&[
        ("Spanish/Verbs.md", &topic("verbs", "palee_tracks: [Spanish]")),
        ("French/Verbs.md", &(topic("verbs-2", "palee_tracks: [French]") + "## What is être?\nTo be.\n")),
        ("French/Wine.md", &topic("wine", "palee_tracks: [French]")),
    ])
}

fn french() -> Scope {
    Scope { tracks: strings(&["French"]), ..Scope::default() }
}

#[test]
fn a_shared_title_is_refused_although_it_looks_like_an_id() {
    let course = languages();
    let found = |typed| block_on(course.workspace.path_of_topic(typed)).map_err(|problem| problem.code);
    assert_eq!(found("Verbs"), Err(Code::AmbiguousTopic));
    assert_eq!(
        ["verbs", "VERBS-2"].map(found),
        ["Spanish/Verbs.md", "French/Verbs.md"].map(|it| Ok(path(it)))
    );
}

#[test]
fn a_scope_decides_between_them() {
    let course = languages();
    for typed in ["Verbs", "verbs", "verb"] {
        let answers = vec![PlacementAnswer { topic: typed.into(), reply: Knowing::Knows }];
        let ticks = vec![Tick { name: Some(typed.into()), among: None, is_ticked: true }];
        for request in [
            PlacementRequest { scope: french(), answers, ..Default::default() },
            PlacementRequest { scope: french(), ticks, ..Default::default() },
        ] {
            let known = block_on(placement_result(&course.workspace, &request)).unwrap().known;
            assert_eq!(Vec::from_iter(known.iter().map(|it| it.topic.path.as_str())), ["French/Verbs.md"]);
        }
        let subject = Subject { name: Some(typed.into()), scope: french(), is_stored: false };
        assert_eq!(block_on(list_questions(&course.workspace, &subject)).unwrap().questions.len(), 1);
    }
}

#[test]
fn a_prerequisite_is_of_the_same_course_unless_its_id_is_given() {
    let course = languages();
    let edit = |add: &[&str], remove: &[&str]| {
        let request = DependRequest { topic: "Wine".into(), add: strings(add), remove: strings(remove) };
        block_on(depend(&course.workspace, &request)).unwrap();
        course.property("French/Wine.md", "depends_on").unwrap()
    };
    assert_eq!(edit(&["Verbs"], &[]), "verbs-2");
    assert_eq!(edit(&["verbs"], &["Verbs"]), "verbs");
    assert!(!edit(&[], &["Verbs"]).contains("verbs"));
}

#[test]
fn a_message_says_which_of_them_was_changed() {
    let (course, names) = (languages(), strings(&["verbs"]));
    let messages = [
        block_on(mark_known(&course.workspace, &names)).unwrap().receipt.message,
        block_on(postpone(&course.workspace, "verbs")).unwrap().message,
        block_on(set_status(&course.workspace, &names, StatusChange::Pause)).unwrap().message,
    ];
    assert!(messages.iter().all(|message| message.contains("Verbs (Spanish)")), "{messages:?}");
}
