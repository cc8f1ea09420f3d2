//! The search index that the terminal keeps between calls.

use palee_core::vault::Shell;

use super::{find_in, paths, some_of};
use crate::support::{Course, block_on, topic};

fn course() -> Course {
    let record = "---\npalee_schema: 1\nsession_id: S-1\n---\nWalrus";
    Course::new(&[
        ("a/README.md", "# Walrus\n\nSwims in icy seas.\n\n## Scope\n\nTusks"),
        ("b/1.md", &(topic("T-1", "") + "Seal")),
        ("PALEE/sessions/S-1.md", record),
    ])
}

fn cache_of(course: &Course) -> Option<String> {
    course.files_in(".palee/cache").into_iter().find(|file| file.ends_with(".search"))
}

/// The answer of a new process, and the learner's notes that it read.
fn ask(course: &Course, query: &str) -> (String, Vec<String>) {
    course.disk().reads.clear();
    let answer = serde_json::to_string(&find_in(&course.restarted(), query, "")).unwrap();
    let is_note = |read: &&String| read.ends_with(".md") && !read.starts_with("PALEE/");
    (answer, course.disk().reads.iter().filter(is_note).cloned().collect())
}

#[test]
fn a_second_call_reads_no_note_and_writes_nothing() {
    let course = course();
    let (answer, reads) = ask(&course, "swimming tusk");
    assert_eq!(reads.len(), 2);
    let written = course.disk().modified.clone();
    assert_eq!(ask(&course, "swimming tusk"), (answer, Vec::new()));
    assert_eq!(course.disk().modified, written);
}

#[test]
fn it_follows_notes_that_another_command_has_seen_change() {
    let course = course();
    ask(&course, "walrus");
    course.write("a/README.md", "# Narwhal");
    course.rename("b/1.md", "c/1.md");
    block_on(course.restarted().workspace.refresh()).unwrap();
    assert_eq!(ask(&course, "walrus").1, ["a/README.md", "c/1.md"]);
    let best = |query| paths(&find_in(&course.restarted(), query, "").best).join(" ");
    assert_eq!(["walrus", "narwhal", "seal"].map(best), ["", "a", "c"]);
    assert_eq!(ask(&course, "walrus").1, [""; 0]);
}

#[test]
fn a_damaged_cache_is_built_again() {
    let course = course();
    let fresh = ask(&course, "walrus");
    let file = cache_of(&course).unwrap();
    let whole = course.disk().files[&file].clone();
    for at in (0..whole.len()).step_by(7) {
        let mut flipped = whole.clone();
        flipped[at] ^= 1;
        for damaged in [flipped, whole[..at].to_vec()] {
            course.write(&file, damaged);
            assert_eq!(ask(&course, "walrus"), fresh, "at {at}");
        }
    }
    assert_eq!(ask(&course, "walrus").1, [""; 0]);
}

#[test]
fn a_full_disk_only_costs_time() {
    let course = course();
    course.disk().is_full = true;
    assert_eq!(paths(&find_in(&course, "walrus", "").best), ["a"]);
    assert_eq!(ask(&course, "walrus").1.len(), 2);
}

#[test]
fn the_plugin_and_a_vault_without_topics_go_without() {
    let plain = Course::new(&[("a/README.md", "# Walrus\n\npalee_id: x")]);
    for course in [plain, course().on_host(|host| host.shell = Shell::Plugin)] {
        assert_eq!(paths(&find_in(&course, "walrus", "").best), ["a"]);
        assert_eq!(course.files_in(".palee"), [""; 0]);
    }
}

#[test]
fn a_kept_index_answers_as_a_fresh_one() {
    let words = ["seal", "seals", "walrus", "ice", "floe", "海象", "the", "# ", "\n\n", "## Scope\n", ". "];
    let (course, mut random) = (course(), fastrand::Rng::with_seed(11));
    for _ in 0..150 {
        let [text, query] = [12, 4].map(|most| some_of(&words, most, &mut random));
        let note = format!(
            "{}/{}.md",
            ["a", "a/b", "ice"][random.usize(..3)],
            ["README", "seal"][random.usize(..2)]
        );
        match random.u8(..4) {
            0 => drop(course.disk().files.remove(&note)),
            _ => course.write(&note, text),
        }
        let without = course.copy();
        without.disk().files.retain(|file, _| !file.starts_with(".palee/"));
        assert_eq!(ask(&course, &query).0, ask(&without, &query).0, "{query}");
    }
}
