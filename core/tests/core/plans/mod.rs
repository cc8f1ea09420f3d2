//! Plans as people have them: reading them, meeting the vault's notes, arranging, and revising.

mod arranging;
mod folders;
mod formats;
mod meeting;
mod naming;
mod outlines;
mod properties;
mod revising;

use palee_core::base::problem::Problem;
use palee_core::course::{Draft, DraftRequest, draft_plan};
use palee_core::syllabus::{Syllabus, read};

use crate::support::{Course, block_on};

#[track_caller]
fn plan(text: &str) -> Syllabus {
    read(None, text.as_bytes()).unwrap_or_else(|problem| panic!("{problem}\n{text}"))
}

/// `Title: A | B < A`, where `<` leads the stated prerequisites.
fn gist(syllabus: &Syllabus) -> String {
    let item = |item: &palee_core::syllabus::Item| {
        let needs: Vec<_> = item.needs.iter().map(|&needed| &*syllabus.items[needed].title).collect();
        if needs.is_empty() { item.title.clone() } else { format!("{} < {}", item.title, needs.join(" + ")) }
    };
    format!("{}: {}", syllabus.title, syllabus.items.iter().map(item).collect::<Vec<_>>().join(" | "))
}

#[track_caller]
fn assert_gists(cases: &[(&str, &str)]) {
    let found = |text: &str| {
        read(None, text.as_bytes()).map_or_else(|problem| problem.to_string(), |plan| gist(&plan))
    };
    let wrong = cases.iter().filter(|(text, wanted)| found(text) != *wanted);
    let wrong: Vec<_> =
        wrong.map(|(text, wanted)| format!("{text}\n  found {}\n wanted {wanted}\n", found(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn drafted(course: &Course, text: &str) -> Draft {
    block_on(draft_plan(&course.workspace, None, text.as_bytes(), &DraftRequest::default())).unwrap()
}

#[track_caller]
fn import_plan(course: &Course, text: &str) {
    let yaml = drafted(course, text).text;
    assert_eq!(course.preview_import(&yaml).unwrap().errors, [], "{yaml}");
    assert_eq!(course.apply_import().unwrap().problems, [], "{yaml}");
}

/// The titles of a topic's prerequisites.
#[track_caller]
fn needs_of(course: &Course, path: &str) -> Vec<String> {
    let curriculum = block_on(course.workspace.refresh_quietly()).unwrap();
    let needs = curriculum.graph().needs(curriculum.at(&crate::support::path(path)).unwrap());
    needs.iter().map(|&needed| curriculum.topics()[needed].title.clone()).collect()
}

fn messages(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}
