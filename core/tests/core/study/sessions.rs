//! Study sessions, their drafts and their digests.

use palee_core::session::{DraftAction, SessionOverview, list_sessions, session_opening};
use palee_core::validate::check_vault;

use super::course;
use crate::support::{Course, Mishap, block_on, path};

fn started(notes: &str) -> (Course, String) {
    let course = course(&[("a", "title: Sets"), ("b", "")]);
    let id = block_on(course.sessions.start(&course.workspace, Some("sets"))).unwrap().session.session_id;
    block_on(course.sessions.checkpoint(&course.workspace, notes)).unwrap();
    (course, id)
}

fn overview(course: &Course) -> SessionOverview {
    block_on(course.sessions.overview(&course.workspace)).unwrap()
}

#[test]
fn a_draft_becomes_a_completed_record() {
    let (course, draft) = started("First");
    let id = draft.strip_prefix("DRAFT-").unwrap();
    assert!(id.starts_with("S-20270101T120000-") && id.len() == 22, "{id}");
    let head = |id| {
        format!(
            "---\npalee_schema: 1\nsession_id: {id}\ntopic_id: T-a\nstarted_at: \"2027-01-01T12:00:00.000Z\"\n"
        )
    };
    assert_eq!(
        course.text(&format!(".palee/sessions/{draft}.md")),
        format!("{}ended_at: null\nstatus: draft\n---\n# Draft Session: {draft}\n\nFirst", head(&*draft))
    );
    course.set_clock("2027-01-01T12:25:00Z", 0);
    block_on(course.sessions.end(&course.workspace, None, "Last")).unwrap();
    let file = format!(".palee/sessions/{id}.md");
    let end = "ended_at: \"2027-01-01T12:25:00.000Z\"\nstatus: completed";
    assert_eq!(course.text(&file), format!("{}{end}\n---\n# Session: {id}\n\nFirst\nLast\n", head(id)));
    assert_eq!(course.files_in(".palee/sessions"), [file]);
    assert_eq!(course.property(".palee/hot.md", "last_session").unwrap(), id);
    assert!(course.text(".palee/index.md").ends_with(&format!("- [[{id}]] - Topic: T-a (2027-01-01)\n")));

    course.go_to("2027-01-02");
    let left_off = overview(&course).left_off.unwrap();
    assert_eq!([left_off.title, left_off.detail, left_off.last_words], ["Sets", "yesterday, 25 min", "Last"]);
    assert_eq!(block_on(check_vault(&course.workspace, true)).unwrap().findings.len(), 0);
}

#[test]
fn after_an_interruption_the_learner_has_four_choices() {
    use DraftAction::{Discard, Ignore, Resume, Save};
    for (action, is_running, completed, drafts) in
        [(Resume, true, 0, 1), (Save, false, 1, 0), (Discard, false, 0, 0), (Ignore, false, 0, 1)]
    {
        let (before, id) = started("Half a thought");
        assert_eq!(overview(&before).interrupted.len(), 0);
        let course = before.restarted();
        assert_eq!(overview(&course).interrupted[0].notes, "Half a thought");
        block_on(course.sessions.settle(&course.workspace, &id, action)).unwrap();
        let (overview, list) = (overview(&course), block_on(list_sessions(&course.workspace, None)).unwrap());
        assert_eq!((overview.running.is_some(), overview.interrupted.len()), (is_running, 0), "{action:?}");
        assert_eq!((list.sessions.len(), list.drafts.len()), (completed, drafts), "{action:?}");
    }
}

#[test]
fn a_crash_at_any_step_of_ending_keeps_the_notes_exactly_once() {
    for mishap in [Mishap::Crash, Mishap::CutOff, Mishap::Error] {
        for step in 1.. {
            let (course, _) =
                started("Precious words, and enough of them to fill the second half of the file.");
            course.fail_at(step, mishap);
            let has_ended = block_on(course.sessions.end(&course.workspace, None, "")).is_ok();
            let list = block_on(list_sessions(&course.restarted().workspace, None)).unwrap();
            let whole = list.sessions.iter().chain(&list.drafts).filter(|it| it.notes.ends_with("the file."));
            assert_eq!(whole.count(), 1, "{mishap:?} at step {step}");
            if has_ended {
                break;
            }
        }
    }
}

#[test]
fn a_checkpoint_keeps_what_the_terminal_added() {
    let (course, _) = started("Mine");
    let terminal = course.restarted();
    block_on(terminal.sessions.add_to(&terminal.workspace, None, "Theirs")).unwrap();
    assert_eq!(block_on(course.sessions.checkpoint(&course.workspace, "My own")).unwrap().unwrap(), "Theirs");
    assert_eq!(block_on(course.sessions.checkpoint(&course.workspace, "Only this")).unwrap(), None);
    assert_eq!(
        block_on(course.sessions.end(&course.workspace, None, "")).unwrap().session.notes,
        "Only this"
    );
}

#[test]
fn only_one_session_runs_and_none_ends_that_never_began() {
    let (course, _) = started("");
    assert!(
        block_on(course.sessions.start(&course.workspace, Some("b")))
            .unwrap_err()
            .message
            .contains("Sets is running")
    );
    block_on(course.sessions.end(&course.workspace, None, &"word ".repeat(400))).unwrap();
    assert!(block_on(course.sessions.end(&course.workspace, None, "")).is_err());
    let hot = course.text(".palee/hot.md");
    let body = hot.rsplit("---\n").next().unwrap();
    assert_eq!((body.split_whitespace().count(), body.ends_with("word...\n")), (250, true));
}

#[test]
fn properties_that_were_added_to_a_draft_stay_with_the_session() {
    let course = course(&[("a", "")]);
    let id = block_on(course.sessions.start(&course.workspace, Some("a"))).unwrap().session.session_id;
    let draft = format!(".palee/sessions/{id}.md");
    let own = "# mine\nmood: fine # so far\ntags:\n  - exam\n";
    course.write(&draft, course.text(&draft).replace("status: draft\n", &format!("status: draft\n{own}")));
    block_on(course.sessions.checkpoint(&course.workspace, "Words")).unwrap();
    assert!(course.text(&draft).contains(own));
    let id = block_on(course.sessions.end(&course.workspace, None, "")).unwrap().session.session_id;
    assert!(
        course.text(&format!(".palee/sessions/{id}.md")).contains(&format!("status: completed\n{own}---"))
    );
}

#[test]
fn a_start_resumes_only_the_named_topic_and_knows_its_topic_before_any_draft_goes() {
    let course = started("Words").0.restarted();
    let opening = |topic, action| block_on(session_opening(&course.workspace, topic, Some(action)));
    assert!(opening(Some("b"), DraftAction::Resume).unwrap().drafts.is_empty());
    assert_eq!(opening(Some("sets"), DraftAction::Resume).unwrap().drafts.len(), 1);
    assert_eq!(opening(Some("b"), DraftAction::Save).unwrap().drafts.len(), 1);
    assert_eq!(opening(None, DraftAction::Discard).unwrap().topic.unwrap().as_str(), "T-a");
    course.disk().files.remove("a.md");
    assert!(opening(None, DraftAction::Discard).unwrap_err().message.contains("Name the topic"));
    assert_eq!(opening(None, DraftAction::Resume).unwrap().drafts.len(), 1);
}

#[test]
fn the_records_are_not_read_again_for_every_edit_of_a_note() {
    let (course, draft) = started("");
    let terminal = course.restarted();
    let add_record = |notes| block_on(terminal.sessions.end(&terminal.workspace, Some("b"), notes)).unwrap();
    let left_off = || overview(&course).left_off.map(|session| session.notes).unwrap_or_default();
    assert_eq!(left_off(), "");
    let first = add_record("First").session.session_id;
    block_on(course.sessions.checkpoint(&course.workspace, "Typed")).unwrap();
    course.disk().reads.clear();
    course.sessions.touch(&path("a.md"));
    course.sessions.touch(&path(&format!(".palee/sessions/{draft}.md")));
    assert_eq!((left_off(), course.disk().reads.len()), (String::new(), 0));

    course.sessions.touch(&path(&format!(".palee/sessions/{first}.md")));
    assert_eq!(left_off(), "First");
    course.set_clock("2027-01-01T12:01:01Z", 0);
    add_record("Second");
    assert_eq!(left_off(), "Second");
}

#[test]
fn the_night_is_no_part_of_a_session() {
    let (before, id) = started("Evening");
    let course = before.restarted();
    course.set_clock("2027-01-02T06:00:00Z", 0);
    block_on(course.sessions.settle(&course.workspace, &id, DraftAction::Resume)).unwrap();
    course.set_clock("2027-01-02T06:10:00Z", 0);
    let terminal = course.restarted();
    let ended = block_on(terminal.sessions.end(&terminal.workspace, None, "")).unwrap().session;
    assert_eq!(ended.detail, "yesterday, 10 min");
    let file = format!(".palee/sessions/{}.md", ended.session_id);
    assert_eq!(course.property(&file, "duration_minutes").unwrap(), "10");
    assert_eq!(block_on(check_vault(&terminal.workspace, true)).unwrap().findings.len(), 0);

    let (left_open, _) = started("");
    left_open.set_clock("2027-01-01T14:00:00Z", 0);
    block_on(left_open.sessions.checkpoint(&left_open.workspace, "Evening")).unwrap();
    left_open.set_clock("2027-01-02T06:00:00Z", 0);
    block_on(left_open.sessions.checkpoint(&left_open.workspace, "Morning")).unwrap();
    let ended = block_on(left_open.sessions.end(&left_open.workspace, None, "")).unwrap().session;
    assert_eq!(ended.minutes, Some(120));
}

#[test]
fn end_never_ends_a_draft_that_was_ignored() {
    let (before, id) = started("Half a thought");
    let end = |course: &Course| block_on(course.sessions.end(&course.workspace, None, ""));
    let course = before.restarted();
    block_on(course.sessions.settle(&course.workspace, &id, DraftAction::Ignore)).unwrap();
    assert!(end(&course).is_err());
    course.go_to("2027-01-02");
    block_on(course.sessions.start(&course.workspace, Some("T-b"))).unwrap();
    end(&course).unwrap();
    assert!(end(&course.restarted()).is_err());
    let of = |topic| block_on(list_sessions(&course.workspace, Some(topic))).unwrap();
    assert_eq!(
        [of("Sets"), of("T-b")].map(|list| (list.drafts.len(), list.sessions.len())),
        [(1, 0), (0, 1)]
    );
    let resuming = course.restarted();
    block_on(resuming.sessions.settle(&resuming.workspace, &id, DraftAction::Resume)).unwrap();
    assert_eq!(end(&course.restarted()).unwrap().session.notes, "Half a thought");
}

#[test]
fn a_line_from_the_terminal_is_kept_though_its_words_stand_within_another() {
    let (course, _) = started("Mine");
    let terminal = course.restarted();
    block_on(terminal.sessions.add_to(&terminal.workspace, None, "proof")).unwrap();
    let theirs = block_on(course.sessions.checkpoint(&course.workspace, "Mine, on the proofs")).unwrap();
    assert_eq!(theirs.as_deref(), Some("proof"));
}

#[test]
fn a_running_draft_that_someone_made_unreadable_is_left_to_them() {
    for (old, new) in [("status: draft", "status: [draft"), ("palee_schema: 1", "palee_schema: 2")] {
        for checkpoints in [true, false] {
            let (course, id) = started("Mine");
            let draft = format!(".palee/sessions/{id}.md");
            let theirs = course.text(&draft).replace(old, new) + "\nTheir words";
            course.write(&draft, theirs.clone());
            if checkpoints {
                block_on(course.sessions.checkpoint(&course.workspace, "Mine")).unwrap();
            }
            let ended = block_on(course.sessions.end(&course.workspace, None, "More")).unwrap();
            assert_eq!(ended.session.notes, "Mine\nMore");
            assert_eq!(course.files_in(".palee/sessions").len(), 2);
            assert_eq!(course.text(&draft), theirs);
            assert!(overview(&course).running.is_none());
        }
    }
}

#[test]
fn a_rebuild_does_not_claim_an_index_that_is_the_learners() {
    let course = course(&[("a", "")]);
    course.workspace.use_settings(r#"{"dataFolder": "Meta"}"#).unwrap();
    course.write("Meta/index.md", "My own");
    let message = block_on(course.sessions.rebuild_digests(&course.workspace)).unwrap();
    assert_eq!(message, "Rebuilt hot.md in Meta. Left your own index.md as it is.");
    assert_eq!(block_on(check_vault(&course.workspace, false)).unwrap().findings.len(), 0);
}

#[test]
fn a_resumed_session_is_the_one_that_the_terminal_ends() {
    for resumed_at in ["2027-01-01T12:30:00Z", "2027-01-01T15:00:00Z"] {
        let (course, first) = started("On sets");
        course.set_clock("2027-01-01T12:20:00Z", 0);
        let second = course.restarted();
        block_on(second.sessions.start(&second.workspace, Some("b"))).unwrap();
        course.set_clock(resumed_at, 0);
        let third = course.restarted();
        block_on(third.sessions.settle(&third.workspace, &first, DraftAction::Resume)).unwrap();
        let last = course.restarted();
        let ended = block_on(last.sessions.end(&last.workspace, None, "More")).unwrap();
        assert_eq!(ended.message, "Saved the session on Sets.", "{resumed_at}");
    }
}
