//! `data.json`, as a sync or a full disk may leave it.

use crate::support::{Course, block_on, path};

const FILE: &str = ".obsidian/plugins/palee/data.json";

#[test]
fn an_empty_or_broken_file_bars_changes_until_it_is_mended() {
    for broken in [
        &b""[..],
        b" \r\n",
        b"\xef\xbb\xbf",
        b"null",
        b"[]",
        b"{\"newPerDay\": ",
        b"\0\0\0\0",
        b"{\"a\": \"\xe9\"}",
    ] {
        let course = Course::new(&[("a.md", "x"), ("Diary/b.md", "x")]);
        course.write(FILE, broken);
        let problem = block_on(course.workspace.load_settings()).unwrap_err();
        assert_eq!((problem.kind.exit_code(), problem.path.clone()), (2, Some(path(FILE))));
        assert_eq!(course.adopt_all().unwrap_err(), problem);
        assert_eq!(block_on(course.workspace.settings_with("{\"newPerDay\": 1}")), Err(problem));

        course.write(FILE, "{\"alwaysExclude\": \"Diary/\"}");
        assert_eq!(course.adopt_all().unwrap().notes, 1);
    }
}

#[test]
fn the_last_good_settings_hold_and_a_change_keeps_every_other_key() {
    let course = Course::new(&[("a.md", "x"), (FILE, "\u{feff}{\"later\": [1], \"newPerDay\": 9}")]);
    block_on(course.workspace.load_settings()).unwrap();
    let changed = block_on(course.workspace.settings_with("{\"reviewsPerDay\": 2}")).unwrap();
    assert_eq!(changed, r#"{"later":[1],"newPerDay":9,"reviewsPerDay":2}"#);
    course.write(FILE, "");
    assert!(block_on(course.workspace.load_settings()).is_err());
    assert_eq!((course.workspace.settings().new_per_day, course.adopt_all().unwrap().notes), (9, 1));
}

#[test]
fn a_retention_that_was_typed_is_offered_once_among_the_usual() {
    let course = Course::new(&[]);
    let choices = |json| course.workspace.use_settings(json).unwrap().retention_choices();
    for usual in ["{}", r#"{"retention": "85%"}"#, r#"{"retention": 0.95}"#] {
        assert_eq!(choices(usual), [0.8, 0.85, 0.9, 0.95]);
    }
    assert_eq!(choices(r#"{"retention": 87.5}"#), [0.8, 0.85, 0.875, 0.9, 0.95]);
    assert_eq!(choices(r#"{"retention": 0.1}"#), [0.7, 0.8, 0.85, 0.9, 0.95]);
}
