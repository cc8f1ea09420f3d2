//! The small decisions behind the shells' pickers and menus.

use palee_core::adopt::{UnadoptRequest, can_adopt, preview_unadopt};
use palee_core::base::path::VaultPath;

use crate::support::{Course, block_on, path, strings, topic};

fn course() -> Course {
    let log = "---\npalee_log: 2\n---\n";
    let mine = topic("T-a", "title: A\ndifficulty: advanced");
    let course = Course::new(&[("Web/a.md", &mine), ("Web/b.MD", ""), ("PALEE/log/log-1.md", log)]);
    block_on(course.workspace.refresh()).unwrap();
    course
}

#[test]
fn folders_are_offered_closest_first_and_never_our_own() {
    let folders = ["Cobweb", "Code/Web 10", "Code/Web 2", "PALEE/log", "Web", "Web/node_modules"].map(path);
    let matching = |typed| course().workspace.match_folders(folders.to_vec(), typed, 9);
    assert_eq!(matching("/WEB"), ["Web", "Code/Web 2", "Code/Web 10", "Cobweb"].map(path));
    assert_eq!(matching("log"), Vec::<VaultPath>::new());
}

#[test]
fn adoption_is_offered_for_what_may_become_a_topic() {
    let course = course();
    let files = ["Web/b.MD", "Just made.md", "Web/a.md", "PALEE/log/log-1.md", "picture.png"];
    let offered = files.map(|file| can_adopt(&course.workspace, &path(file), false));
    assert_eq!(offered, [true, true, false, false, false]);
    let offered = ["/", "Web", "PALEE"].map(|folder| can_adopt(&course.workspace, &path(folder), true));
    assert_eq!(offered, [true, true, false]);
}

#[test]
fn stop_tracking_says_which_offered_keys_go() {
    let request = UnadoptRequest { paths: strings(&["Web"]), also: strings(&["Title"]) };
    assert_eq!(
        block_on(preview_unadopt(&course().workspace, &request)).unwrap().offer,
        [
            "These may be yours, and go too: title (1)",
            "These may be yours, and only go if --also names them: difficulty (1)"
        ]
    );
}
