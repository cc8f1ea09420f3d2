//! The log as Markdown that syncs, and records that are known by what they hold.

use palee_core::adopt::AdoptRequest;
use palee_core::base::problem::Code;
use palee_core::course::{DraftRequest, draft};
use palee_core::session::list_sessions;

use super::course;
use crate::support::{Course, block_on, path, strings, topic};

fn released_line(day: u32, operation: &str, event: &str) -> String {
    format!(
        r#"{{"version":1,"at":"2026-12-{day}T12:00:00.000Z","day":"2026-12-{day}","operation":"{operation}","event":{event}}}"#
    ) + "\n"
}

fn released_log() -> String {
    let review = r#""review","topic":"T-a","grade":4,"new":false,"interval_days":6"#;
    let assessment = r#""assess","topic":"T-a","scores":[1.0,null,null,null],"mastery":0.2"#;
    [(20, "O-1", review), (21, "O-2", assessment), (22, "O-3", review), (23, "O-3", r#""retract""#)]
        .map(|(day, operation, event)| released_line(day, operation, event))
        .concat()
}

fn standing(course: &Course) -> usize {
    block_on(course.workspace.refresh()).unwrap();
    block_on(course.workspace.log()).unwrap().entries().count()
}

#[test]
fn a_line_reads_well_and_keeps_any_title_or_id_as_text() {
    let course = Course::new(&[("a.md", &topic("'x %% #y'", "title: '%% [[a]] {\"version\":1}'"))]);
    course.review("a.md", 4).unwrap();
    let text = course.text(&course.files_in("PALEE/log")[0]);
    let line = text.lines().last().unwrap();
    assert!(
        line.starts_with(r"- 2027-01-01 · \%\% \[\[a\]\] ") && line.contains(" · good, next in 1 day %%{"),
        "{line}"
    );
    assert_eq!((line.matches("%%").count(), line.contains('#')), (2, false));
    assert_eq!(course.logs()[0].event.topic().unwrap().as_str(), "x %% #y");
}

#[test]
fn a_released_log_counts_once_and_reaches_a_device_without_hidden_folders() {
    let course = course(&[("a", "")]);
    course.write(".palee/log/log-0123456789abcdef.md", released_log());
    assert_eq!(standing(&course), 2);
    course.review("a", 1).unwrap();
    course.restarted().review("a", 1).unwrap();
    assert_eq!((standing(&course), course.logs().len()), (4, 6));
    assert_eq!(course.text(".palee/log/log-0123456789abcdef.md"), released_log());
    course.disk().files.retain(|path, _| !path.starts_with(".palee/"));
    assert_eq!(standing(&course.on_device("phone")), 4);
}

#[test]
fn a_device_without_the_settings_knows_the_records_and_the_notes_beside_them() {
    let laptop = course(&[("a", "")]);
    laptop.workspace.use_settings(r#"{"dataFolder": "Meta"}"#).unwrap();
    laptop.review("a", 4).unwrap();
    block_on(laptop.sessions.end(&laptop.workspace, Some("a"), "Kept")).unwrap();
    laptop.write("Meta/log/log-old.md", released_log());
    laptop.write("PALEE/log/Logarithms.md", "```\n---\npalee_log: 2\n---\n```");

    let phone = laptop.on_device("phone");
    let receipt = phone.adopt_all().unwrap();
    assert_eq!((receipt.notes, receipt.problems), (1, Vec::new()));
    let named = AdoptRequest { paths: strings(&["Meta/log/log-old.md"]), ..AdoptRequest::default() };
    assert_eq!(phone.adopt(&named).unwrap_err().code, Code::NotANote);
    assert_eq!(standing(&phone), 3);
    assert_eq!(phone.adopt(&named).unwrap_err().code, Code::NotANote);
    assert_eq!(block_on(list_sessions(&phone.workspace, None)).unwrap().sessions[0].notes, "Kept");
    assert!(block_on(phone.search.folder_at(&phone.workspace, "PALEE/log", &path(""))).is_ok());
    assert!(block_on(phone.search.suggest_folders(&phone.workspace, "Meta", 9)).unwrap().is_empty());
}

#[test]
fn a_long_log_is_read_once_and_then_followed() {
    let course = course(&[("a", ""), ("b", "")]);
    let review = r#""review","topic":"T-a","grade":4,"new":false,"interval_days":6"#;
    let lines: Vec<_> =
        (0..2_100).map(|number| released_line(10 + number % 20, &format!("O-{number}"), review)).collect();
    course.write("Old/log.md", lines.concat());
    assert_eq!(standing(&course), 2_100);

    let later = course.restarted();
    later.disk().reads.clear();
    later.review("b", 1).unwrap();
    assert_eq!(standing(&later), 2_101);
    assert!(!later.disk().reads.contains(&"Old/log.md".into()));
    later.write("Old/log.md", lines[..9].concat());
    assert_eq!(standing(&later), 10);
}

#[test]
fn a_log_without_its_header_is_still_no_note_and_its_folder_no_course() {
    let course = course(&[("a", "")]);
    course.review("a", 4).unwrap();
    let file = course.files_in("PALEE/log").remove(0);
    let text = course.text(&file);
    for lost in 3..6 {
        course.write(&file, text.split_inclusive('\n').skip(lost).collect::<String>());
        assert_eq!((course.adopt_all().unwrap().notes, standing(&course)), (0, 1));
    }
    let request = DraftRequest { folder: "PALEE".into(), supporting: true, ..Default::default() };
    assert_eq!(
        block_on(draft(&course.workspace, &request)).unwrap_err().message,
        "It holds only PALEE's own records."
    );
}

#[test]
fn a_note_of_the_learners_beside_the_records_is_drafted() {
    let course = course(&[("a", "")]);
    course.workspace.use_settings(r#"{"dataFolder": "PALEE"}"#).unwrap();
    course.review("a", 4).unwrap();
    course.write("PALEE/Sets.md", "Mine");
    let request = DraftRequest { folder: "PALEE".into(), supporting: false, ..Default::default() };
    assert_eq!(block_on(draft(&course.workspace, &request)).unwrap().topics, 1);
}
