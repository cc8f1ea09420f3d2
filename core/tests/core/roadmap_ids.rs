//! Which note an entry means: courses that share ids, renames, revisions and exports.

use std::collections::HashSet;

use palee_core::base::problem::Code;
use palee_core::course::{export, goal_path};
use palee_core::index::Scope;
use palee_core::study::{ReviewRequest, review};
use palee_core::topic::TopicId;

use crate::support::{Course, block_on, path, topic};

/// A chain of `id title path` entries.
fn roadmap(title: &str, entries: &[&str]) -> String {
    let (mut yaml, mut before) = (format!("title: {title}\ntopics:\n"), "");
    for entry in entries {
        let [id, title, path] = entry.split(' ').collect::<Vec<_>>()[..] else { panic!("{entry}") };
        yaml += &format!("  - {{ id: {id}, title: {title}, path: {path}, depends_on: [{before}] }}\n");
        before = id;
    }
    yaml
}

fn rust() -> String {
    roadmap("Rust", &["intro Introduction Rust/Intro", "2 Ownership Rust/Ownership"])
}

fn spanish() -> String {
    roadmap("Spanish", &["intro Introduction Spanish/Intro", "2 Verbs Spanish/Verbs"])
}

fn imported(roadmaps: &[&str]) -> Course {
    let course = Course::new(&[]);
    roadmaps.iter().for_each(|yaml| assert_eq!(course.import(yaml).unwrap().exit_code, 0));
    course
}

fn needs(course: &Course, note: &str) -> Vec<String> {
    let curriculum = block_on(course.workspace.refresh()).unwrap();
    let needed = curriculum.graph().needs(curriculum.at(&path(note)).unwrap());
    needed.iter().map(|&number| curriculum.topics()[number].path.to_string()).collect()
}

fn exported(course: &Course, track: &str) -> String {
    block_on(export(&course.workspace, &Scope { tracks: vec![track.into()], ..Scope::default() }))
        .unwrap()
        .text
}

fn ids_in(yaml: &str) -> Vec<&str> {
    yaml.lines().filter_map(|line| Some(line.strip_prefix("  - id: ")?.trim_matches('"'))).collect()
}

fn edit(course: &Course, note: &str, old: &str, new: &str) {
    assert!(course.text(note).contains(old), "{note} lacks {old}");
    course.write(note, course.text(note).replace(old, new));
}

/// As version 0.1 left it.
fn forget_entries(course: &Course) {
    for (note, text) in course.notes() {
        let kept = text.split_inclusive('\n').filter(|line| !line.starts_with("palee_entries"));
        course.write(&note, kept.collect::<String>());
    }
}

#[track_caller]
fn assert_unchanged_by(course: &Course, yaml: &str) {
    let mut preview = course.preview_import(yaml).unwrap();
    preview.warnings.retain(|warning| warning.code != Code::DroppedTopic);
    assert_eq!((preview.errors, preview.warnings), (vec![], vec![]));
    assert_eq!(preview.counts.unchanged, preview.total, "{:#?}", course.import.rows(&[], 0, 9));
}

#[test]
fn two_courses_with_the_same_ids_stay_apart_and_export_as_themselves() {
    for order in [[rust(), spanish()], [spanish(), rust()]] {
        let course = imported(&[&order[0], &order[1]]);
        assert_eq!(needs(&course, "Rust/Ownership.md"), ["Rust/Intro.md"]);
        assert_eq!(needs(&course, "Spanish/Verbs.md"), ["Spanish/Intro.md"]);
        for (track, yaml) in [("Rust", rust()), ("Spanish", spanish())] {
            let export = exported(&course, track);
            assert_eq!(ids_in(&export), ["intro", "2"]);
            assert_unchanged_by(&course, &yaml);
            assert_unchanged_by(&course, &export);
        }
        let everything = block_on(export(&course.workspace, &Scope::default())).unwrap().text;
        assert_eq!(needs(&imported(&[&everything]), "Spanish/Verbs.md"), ["Spanish/Intro.md"]);
    }
}

#[test]
fn two_courses_stay_apart_under_one_name_too() {
    let [rust, spanish] = [rust(), spanish()].map(|yaml| yaml.split_once('\n').unwrap().1.to_owned());
    let course = imported(&[&rust, &spanish]);
    assert_eq!(needs(&course, "Spanish/Verbs.md"), ["Spanish/Intro.md"]);
    assert_unchanged_by(&course, &rust);
    assert_unchanged_by(&course, &spanish);
}

#[test]
fn a_note_that_was_renamed_and_retitled_is_found_even_by_a_renamed_roadmap() {
    let course = imported(&[&rust(), &spanish()]);
    course.rename("Spanish/Intro.md", "Hola.md");
    edit(&course, "Hola.md", "title: Introduction", "title: Hola");
    course.import(&spanish().replace("title: Spanish", "title: Castilian")).unwrap();
    assert_eq!(course.notes().len(), 4);
    assert_eq!(course.property("Hola.md", "palee_tracks").unwrap(), "Spanish, Castilian");
}

#[test]
fn an_entry_may_change_its_title_or_its_path_but_both_make_it_another_subject() {
    let course = imported(&[&rust()]);
    course.import(&rust().replace("Rust/Ownership", "Moved/Ownership")).unwrap();
    course.import(&rust().replace("title: Ownership", "title: Borrowing")).unwrap();
    assert_eq!(course.notes().len(), 2);
    let before = course.text("Rust/Ownership.md");
    let warnings = course.preview_import(&rust().replace("Ownership", "Traits")).unwrap().warnings;
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|warning| warning.code)),
        [Code::DroppedTopic, Code::ReusedId]
    );
    course.apply_import().unwrap();
    assert_eq!((course.text("Rust/Ownership.md"), course.notes().len()), (before, 3));
    assert_unchanged_by(&course, &exported(&course, "Rust"));
}

#[test]
fn mastery_stays_with_its_subject_through_a_renumbering() {
    let revisions = [
        ["1 Algebra Algebra", "2 Means 1-Means", "3 Spread 2-Spread"],
        ["1 Algebra 1-Algebra", "2 Means 2-Means", "3 Spread 3-Spread"],
    ];
    for (entries, is_released) in revisions.iter().flat_map(|entries| [(entries, false), (entries, true)]) {
        let course = imported(&[&roadmap("Stats", &["1 Means 1-Means", "2 Spread 2-Spread"])]);
        edit(&course, "1-Means.md", "topic_mastery: 0", "topic_mastery: 1");
        course.rename("1-Means.md", "Averages.md");
        if is_released {
            forget_entries(&course);
        }
        let revision = roadmap("Stats", entries);
        course.import(&revision).unwrap();
        let algebra = needs(&course, "Averages.md").pop().unwrap();
        assert_eq!(course.property(&algebra, "title").unwrap(), "Algebra");
        assert_eq!(course.property(&algebra, "topic_mastery").unwrap(), "0");
        assert_eq!(course.property("Averages.md", "title").unwrap(), "Means");
        assert_eq!((needs(&course, "2-Spread.md"), course.notes().len()), (vec!["Averages.md".into()], 3));
        let way = block_on(goal_path(&course.workspace, "Averages.md")).unwrap().topics;
        assert_eq!(Vec::from_iter(way.iter().map(|step| &step.title)), ["Algebra", "Means"]);
        assert_eq!(ids_in(&exported(&course, "Stats")), ["1", "2", "3"]);
        assert_unchanged_by(&course, &revision);
    }
}

#[test]
fn a_renumbering_that_gives_a_note_to_another_subject_is_refused() {
    let course = imported(&[&roadmap("Stats", &["1 Means 01"])]);
    let preview = course.preview_import(&roadmap("Stats", &["1 Algebra 01", "2 Means 02"])).unwrap();
    assert_eq!((preview.exit_code, preview.errors[0].code), (3, Code::RepeatedNote));
}

#[test]
fn what_the_release_imported_keeps_matching() {
    let course = Course::new(&[("Rust/Intro.md", &topic("T-20260101T000000-0a1b2c3d", ""))]);
    course.import(&rust()).unwrap();
    forget_entries(&course);
    course.rename("Rust/Intro.md", "Start.md");
    course.rename("Rust/Ownership.md", "Moves.md");
    assert_unchanged_by(&course, &rust());
    assert_eq!(ids_in(&exported(&course, "Rust")), ["intro", "2"]);
    edit(&course, "Moves.md", "title: Ownership", "title: Moves");
    assert_eq!(course.import(&spanish()).unwrap().notes, 2);
    assert_eq!((course.import(&rust()).unwrap().notes, course.notes().len()), (1, 4));
}

#[test]
fn a_generated_id_finds_its_note_whatever_else_has_changed() {
    for id in ["T-20260101T000000-0a1b2c3d", "T-loops-3fa2c1"] {
        let course = Course::new(&[("a.md", &topic(id, "palee_tracks: [Other]"))]);
        course.import(&roadmap("Mine", &[&format!("{id} New elsewhere")])).unwrap();
        assert_eq!(Vec::from_iter(course.notes().into_keys()), ["a.md"]);
    }
    for id in ["T-001", "T-facade", "T-week-202701", "intro", "T-"] {
        assert!(!TopicId::new(id).is_generated(), "{id}");
    }
}

#[test]
fn a_deleted_note_leaves_neither_its_dependents_nor_its_reviews_to_another_course() {
    let course = imported(&[&rust()]);
    let request = ReviewRequest { topic: "2".into(), grade: "4".into(), ..Default::default() };
    block_on(review(&course.workspace, &request)).unwrap();
    course.disk().files.remove("Rust/Intro.md");
    course.import(&spanish()).unwrap();
    assert_eq!(needs(&course, "Rust/Ownership.md"), [""; 0]);

    course.disk().files.remove("Rust/Ownership.md");
    course.import(&roadmap("Music", &["2 Chords Chords"])).unwrap();
    assert_ne!(course.property("Chords.md", "palee_id").unwrap(), "2");
}

#[test]
fn a_prerequisite_in_another_course_survives_an_export() {
    let course = imported(&[&rust(), &spanish().replace("depends_on: []", "depends_on: ['[[Ownership]]']")]);
    assert_eq!(needs(&course, "Spanish/Intro.md"), ["Rust/Ownership.md"]);
    assert_unchanged_by(&course, &exported(&course, "Spanish"));

    let sequel = "title: Sequel\ntopics: [{ id: 9, title: More, path: More, depends_on: [2] }]";
    let warnings = course.preview_import(sequel).unwrap().warnings;
    assert!(warnings[0].message.contains("Rust/Ownership.md and not Spanish/Verbs.md"), "{warnings:?}");
}

#[test]
fn no_run_of_imports_renames_and_revisions_mixes_subjects_up() {
    for seed in 0..25 {
        let (mut random, course) = (fastrand::Rng::with_seed(seed), Course::new(&[]));
        let mut subjects = HashSet::new();
        for step in 0..10 {
            let track = ["A", "B"][random.usize(..2)];
            let mut titles = ["Intro", "Middle", "End"];
            random.shuffle(&mut titles);
            let entries = [0, 1, 2].map(|n| format!("{n} {0} {track}/{0}", titles[n]));
            let yaml = roadmap(track, &entries.each_ref().map(String::as_str));
            course.import(&yaml).unwrap();
            subjects.insert(track);
            assert_unchanged_by(&course, &yaml);

            let notes = course.notes();
            let ids: HashSet<_> = notes.keys().map(|note| course.property(note, "palee_id")).collect();
            assert_eq!([notes.len(), ids.len()], [3 * subjects.len(); 2], "seed {seed}");
            for (note, text) in &notes {
                assert!(text.contains(&format!("# {}\n", course.property(note, "title").unwrap())));
                assert_eq!(course.property(note, "palee_tracks").unwrap(), note[..1]);
                assert!(needs(&course, note).iter().all(|needed| needed[..1] == note[..1]), "seed {seed}");
            }
            let note = notes.keys().nth(random.usize(..notes.len())).unwrap();
            course.rename(note, &format!("{}/{step}.md", &note[..1]));
            assert_unchanged_by(&course, &exported(&course, track));
        }
    }
}

/// Its second topic is mastered.
fn numbered(entries: &[&str]) -> Course {
    let course = imported(&[&roadmap("Rust", entries)]);
    edit(&course, "R/2.md", "topic_mastery: 0", "topic_mastery: 1");
    course
}

fn codes(course: &Course, yaml: &str) -> [Vec<Code>; 2] {
    let preview = course.preview_import(yaml).unwrap();
    [preview.errors, preview.warnings].map(|all| all.iter().map(|problem| problem.code).collect())
}

#[test]
fn a_title_of_the_course_means_its_note_whatever_lies_at_the_path() {
    let course = numbered(&["1 Intro R/1", "2 Ownership R/2", "3 Traits R/3"]);
    let (before, revision) = (course.text("R/2.md"), roadmap("Rust", &["1 Intro R/1", "2 Traits R/2"]));
    course.import(&revision).unwrap();
    assert_eq!((course.text("R/2.md"), needs(&course, "R/3.md")), (before, vec!["R/1.md".into()]));
    assert_unchanged_by(&course, &revision);
}

#[test]
fn a_studied_note_is_never_retitled_in_silence() {
    let course = numbered(&["1 Intro R/1", "2 Ownership R/2"]);
    for third in ["3 Ownership-and-borrowing R/3", "3 Moves R/3"] {
        let revision = roadmap("Rust", &["1 Intro R/1", "2 Cargo R/2", third]);
        assert_eq!(codes(&course, &revision), [vec![Code::RetitledNote], vec![]]);
    }
    for reworded in
        [&["1 Intro R/1", "2 Moves R/2"][..], &["1 Intro R/1", "2 Ownership-rules R/2", "3 Traits R/3"]]
    {
        assert_eq!(codes(&course, &roadmap("Rust", reworded)), [vec![], vec![Code::RetitledNote]]);
    }
    edit(&course, "R/2.md", "title: Ownership", "title: Moves");
    assert_eq!(codes(&course, &roadmap("Rust", &["1 Intro R/1", "2 Moves R/2", "3 Traits R/3"])), [[], []]);
}

#[test]
fn another_course_shares_a_note_only_for_the_same_subject() {
    let course = numbered(&["1 Intro R/1", "2 Ownership R/2"]);
    let other = |entries: &[&str]| codes(&course, &roadmap("Other", entries));
    assert_eq!(other(&["1 Hola R/1", "2 Verbs R/2"]), [vec![Code::SharedNote; 2], vec![]]);
    assert_eq!(other(&["1 Intro R/1", "2 Verbs R/2"]), [vec![Code::SharedNote], vec![]]);
    assert_eq!(other(&["a Ownership-in-Rust R/2"]), [vec![], vec![Code::SharedNote]]);
    assert_eq!(other(&["a Ownership R/2"]), [[], []]);
}

#[test]
fn an_inserted_topic_is_told_what_its_path_holds() {
    let course = numbered(&["1 Intro R/1", "2 Ownership R/2", "3 Traits R/3"]);
    let revision = roadmap("Rust", &["1 Intro R/1", "2 Cargo R/2", "3 Ownership R/3", "4 Traits R/4"]);
    let errors = course.preview_import(&revision).unwrap().errors;
    let told = Vec::from_iter(errors.iter().map(|error| error.message.as_str()));
    assert_eq!(told, ["2: R/2.md holds Ownership; rename that note, or give Cargo another path."]);
    course.rename("R/2.md", "R/Own.md");
    course.import(&revision).unwrap();
    assert_eq!(needs(&course, "R/Own.md"), ["R/2.md"]);
}

#[test]
fn a_possible_duplicate_and_a_shared_track_name_are_warned_of() {
    let course = imported(&[&roadmap("Rust", &["1 Ownership a"])]);
    course.rename("a.md", "b.md");
    assert!(codes(&course, &roadmap("Rust", &["1 Borrowing a"]))[1].contains(&Code::ReusedId));
    let [rust, spanish] = [rust(), spanish()].map(|yaml| yaml.split_once('\n').unwrap().1.to_owned());
    assert_eq!(codes(&imported(&[&rust]), &spanish), [vec![], vec![Code::UntitledRoadmap]]);
}
