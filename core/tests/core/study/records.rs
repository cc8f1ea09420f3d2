//! Records of the PALEE command-line tool, the vault check on them, and the data folder.

use palee_core::base::problem::Result;
use palee_core::session::{enter_data_folder, list_sessions};
use palee_core::validate::check_vault;

use super::course;
use crate::support::{Course, Mishap, block_on};

fn record(id: &str, lines: &str, body: &str) -> String {
    format!(
        "---\npalee_schema: 1\nsession_id: \"{id}\"\nstarted_at: 2026-12-30T08:00:00.000Z\n{lines}\n---\n{body}"
    )
}

const ENDED: &str = "topic_id: T-a\nended_at: 2026-12-30T10:30:00+01:00\nstatus: completed";

fn move_to(course: &Course, from: &str, to: &str) -> Result<String> {
    let folder = block_on(enter_data_folder(&course.workspace, to))?;
    course.workspace.use_settings(&format!(r#"{{"dataFolder": "{folder}"}}"#))?;
    block_on(course.sessions.leave_data_folder(&course.workspace, from))
}

fn studied() -> Course {
    let course = course(&[("a", "")]);
    course.review("a", 1).unwrap();
    course.review("a", 2).unwrap();
    block_on(course.sessions.end(&course.workspace, Some("a"), "Kept")).unwrap();
    course
}

#[test]
fn records_of_the_command_line_tool_are_read() {
    let course = course(&[("a", "")]);
    let body = "# Session: S-1\n\n# Draft Session: DRAFT-S-9\n\nOld notes";
    course.write(
        ".palee/sessions/S-1.md",
        format!("\u{feff}{}", record("S-1", ENDED, body).replace('\n', "\r\n")),
    );
    let draft = "topic_id: T-a\nended_at: 2026-12-30T08:00:00.000Z\nstatus: draft";
    course.write(".palee/sessions/DRAFT-S-0a1b2c3d.md", record("DRAFT-S-0a1b2c3d", draft, "Unfinished"));
    let list = block_on(list_sessions(&course.workspace, None)).unwrap();
    assert_eq!([&list.sessions[0].notes, &list.sessions[0].detail], ["Old notes", "2 days ago, 1 h 30 min"]);
    let ended = block_on(course.sessions.end(&course.workspace, None, "")).unwrap().session;
    assert_eq!([ended.session_id, ended.notes], ["S-20261230T080000-2c3d", "Unfinished"]);
}

#[test]
fn the_vault_check_covers_records_and_digests() {
    let course = course(&[("a", "")]);
    let faults = [
        ("S-1", record("S-other", ENDED, ""), "session_id is not"),
        ("S-2", record("S-2", &ENDED.replace("10:30", "01:00"), ""), "ends before"),
        ("S-3", record("S-3", &ENDED.replace("+01:00", ""), ""), "with its zone"),
        ("S-4", record("S-4", &ENDED.replace("T-a", "T-gone"), ""), "T-gone, which is no topic"),
        ("S-5", record("S-5", &ENDED.replace("completed", "draft"), ""), "status does not agree"),
        ("S-6", String::new(), "topic_id is missing"),
        ("../hot", "---\npalee_schema: 1\nmemory_id: H-active\nlast_session: S-0\n---\n".into(), "names S-0"),
        ("../index", "Scribbles".into(), "not the index.md"),
    ];
    let file = |name: &str| format!(".palee/sessions/{name}.md").replace("sessions/../", "");
    faults.iter().for_each(|(name, text, _)| course.write(&file(name), text.clone()));
    let findings = || block_on(check_vault(&course.workspace, false)).unwrap().findings;
    let said: Vec<_> = findings().iter().map(|finding| finding.problem.to_string()).collect();
    for (name, _, cause) in &faults {
        assert!(
            said.iter().any(|line| line.starts_with(&file(name)) && line.contains(cause)),
            "{name}: {said:#?}"
        );
    }
    block_on(course.sessions.rebuild_digests(&course.workspace)).unwrap();
    assert_eq!(findings().len(), faults.len() - 2);
    assert!(course.text(".palee/index.md").ends_with("schema): 2\n"));
}

#[test]
fn changing_the_data_folder_moves_the_records_and_they_are_never_adopted() {
    let course = studied();
    block_on(course.sessions.start(&course.workspace, None)).unwrap();
    assert_eq!(
        move_to(&course, ".palee", r"Meta\Study/").unwrap(),
        "Moved 3 files. The log and the sessions are kept in Meta/Study."
    );
    block_on(course.sessions.checkpoint(&course.workspace, "Still running")).unwrap();
    assert_eq!(course.files_in("Meta/Study").len(), 5);
    assert!(course.disk().files.keys().all(|path| !path.starts_with(".palee/") || !path.ends_with(".md")));

    course.write("Meta/b.md", "Mine");
    assert_eq!(course.adopt_all().unwrap().notes, 1);
    assert_eq!(block_on(check_vault(&course.workspace, true)).unwrap().findings.len(), 0);
    let told = move_to(&course, "Meta/Study", "").unwrap();
    assert_eq!(told, "Moved 3 files. The log is kept in PALEE, and the sessions in .palee.");
    assert_eq!((course.files_in("Meta").len(), course.logs().len()), (1, 2));
}

#[test]
fn a_move_leaves_notes_that_are_only_named_like_records() {
    let course = studied();
    course.write("PALEE/log/log-rules.md", "Mine");
    move_to(&course, ".palee", "Meta").unwrap();
    course.write("Meta/sessions/S-Bahn.md", "Mine too");
    move_to(&course, "Meta", "Other").unwrap();
    assert_eq!(
        [course.files_in("PALEE"), course.files_in("Meta")],
        [["PALEE/log/log-rules.md"], ["Meta/sessions/S-Bahn.md"]]
    );
    assert!(move_to(&course, "Other", "Meta").is_err());
}

#[test]
fn a_folder_with_the_learners_notes_is_no_data_folder() {
    let course = studied();
    course.write("Wiki/index.md", "My own index");
    let before = course.disk().files.clone();
    for folder in ["wiki", "../out", ".obsidian/x", ".palee/history", "what?"] {
        assert!(move_to(&course, ".palee", folder).is_err(), "{folder}");
    }
    assert_eq!(course.disk().files, before);
    course.workspace.use_settings(r#"{"dataFolder": "Wiki"}"#).unwrap();
    block_on(course.sessions.end(&course.workspace, Some("a"), "More")).unwrap();
    assert_eq!(course.text("Wiki/index.md"), "My own index");
}

#[test]
fn a_move_that_is_cut_off_at_any_step_loses_nothing_and_can_be_repeated() {
    for step in 1.. {
        let course = studied();
        course.fail_at(step, Mishap::CutOff);
        let has_moved = move_to(&course, ".palee", "Study").is_ok();
        let course = course.restarted();
        move_to(&course, ".palee", "Study").unwrap_or_else(|problem| panic!("step {step}: {problem}"));
        let sessions = block_on(list_sessions(&course.workspace, None)).unwrap().sessions;
        assert_eq!(sessions.iter().map(|it| &*it.notes).collect::<Vec<_>>(), ["Kept"], "step {step}");
        assert_eq!(course.text(&course.files_in("Study/log")[0]).matches("\n- ").count(), 2, "step {step}");
        if has_moved {
            break;
        }
    }
}

#[test]
fn a_draft_that_the_command_line_tool_has_used_is_never_offered() {
    let heading = "# Draft Session: DRAFT-S-0a1b2c3d\n\n";
    for (body, is_offered) in [
        ("Done\n\nDraft checkpoint: DRAFT-S-0a1b2c3d.md\n".to_owned(), false),
        (format!("{heading}Unfinished\nDone"), false),
        (format!("{heading}Done"), true),
        ("Done\nDraft checkpoint: DRAFT-S-0a1b2c3d4.md".to_owned(), true),
    ] {
        let course = course(&[("a", "")]);
        let write = |id: &str, lines, body: &str| {
            course.write(&format!(".palee/sessions/{id}.md"), record(id, lines, body));
        };
        write("DRAFT-S-0a1b2c3d", "topic_id: T-a\nstatus: draft", &format!("{heading}Unfinished"));
        write("S-20261230T080000-1", ENDED, &format!("# Session: S-1\n\n{body}"));
        assert_eq!(
            block_on(course.sessions.overview(&course.workspace,)).unwrap().left_off.unwrap().last_words,
            "Done"
        );

        (1..9).for_each(|later| write(&format!("S-20261231T080000-{later}"), ENDED, ""));
        let later = course.restarted();
        let overview = block_on(later.sessions.overview(&later.workspace)).unwrap();
        let listed = block_on(list_sessions(&course.workspace, None)).unwrap().drafts;
        assert_eq!([overview.interrupted.len(), listed.len()], [usize::from(is_offered); 2], "{body}");
    }
}

#[test]
fn a_session_that_is_open_in_the_command_line_tool_is_respected() {
    let course = course(&[("a", ""), ("b", "title: Sets")]);
    course.write(".palee/sessions/S-1.md", record("S-1", ENDED, ""));
    let open = record("S-2", "topic_id: T-b", "# Active Session\n").replace("12-30", "12-31");
    course.write(".palee/active-session.md", open.clone());
    block_on(course.sessions.rebuild_digests(&course.workspace)).unwrap();
    assert_eq!(course.property(".palee/hot.md", "active_topic").unwrap(), "T-b");
    assert_eq!(
        block_on(course.sessions.end(&course.workspace, None, "")).unwrap_err().message,
        "The session on Sets was started by the PALEE command-line tool."
    );
    assert_eq!(block_on(course.sessions.start(&course.workspace, None)).unwrap().session.title, "Sets");

    block_on(course.sessions.end(&course.workspace, None, "")).unwrap();
    course.go_to("2027-01-02");
    block_on(course.sessions.end(&course.workspace, Some("a"), "")).unwrap();
    assert_eq!(course.property(".palee/hot.md", "active_topic").unwrap(), "T-a");
    assert_eq!(course.text(".palee/active-session.md"), open);
}
