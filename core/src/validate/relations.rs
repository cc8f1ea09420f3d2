//! Findings that take more than one note: shared ids, unknown prerequisites and cycles.

use std::collections::{BTreeMap, HashMap};

use super::{Finding, Rule};
use crate::graph::describe_cycle;
use crate::index::{Content, Curriculum, Index};
use crate::problem::Problem;
use crate::text::{count, excerpt};

pub fn check_relations(index: &Index) -> Vec<Finding> {
    let curriculum = index.curriculum();
    let unreadable = index.notes().filter_map(|note| match &note.content {
        Content::Unreadable(problem) => Some(&**problem),
        _ => None,
    });
    let unreadable =
        unreadable.chain(index.unlisted()).map(|p| Finding::warning(Rule::Unreadable, p.clone()));
    let mut findings: Vec<_> = unreadable.collect();
    findings.extend(duplicates(&curriculum));
    findings.extend(unknown_prerequisites(index, &curriculum));
    findings.extend(cycles(&curriculum));
    findings
}

fn duplicates(curriculum: &Curriculum) -> Vec<Finding> {
    let topics = curriculum.topics();
    let mut copies = BTreeMap::<usize, Vec<usize>>::new();
    for (number, topic) in topics.iter().enumerate() {
        if let Some(original) = curriculum.with_id(topic.id.as_str()).filter(|original| *original != number) {
            copies.entry(original).or_default().push(number);
        }
    }
    let finding = |(original, copies): (usize, Vec<usize>)| {
        let mut others: Vec<_> = copies.iter().take(5).map(|&copy| topics[copy].path.to_string()).collect();
        others.extend((copies.len() > 5).then(|| count(copies.len() - 5, "more note")));
        let message = format!(
            "Its id {} is also that of {}.",
            excerpt(topics[original].id.as_str()),
            others.join(", ")
        );
        let hint = "Delete a copy that you do not need, or choose the note that keeps the id.";
        Finding {
            holders: [original].into_iter().chain(copies).map(|topic| topics[topic].path.clone()).collect(),
            ..Finding::error(
                Rule::DuplicateId,
                Problem::invalid(message).at(&topics[original].path).hint(hint),
            )
        }
    };
    copies.into_iter().map(finding).collect()
}

fn unknown_prerequisites(index: &Index, curriculum: &Curriculum) -> Vec<Finding> {
    let broken: HashMap<_, _> = index.broken().map(|(id, problem)| (id.as_str(), &problem.path)).collect();
    let mut findings = Vec::new();
    for (number, topic) in curriculum.topics().iter().enumerate() {
        for reference in curriculum.unknown_prerequisites(number) {
            let note = reference
                .link_target()
                .and_then(|target| index.names().resolve(target, &topic.path).cloned());
            let hint = match (broken.get(reference.as_str()), note) {
                (Some(Some(path)), _) => format!("Mend {path}, which has that id."),
                (_, Some(note)) => format!("Adopt {note}, or remove the link from depends_on."),
                _ => "Remove it from depends_on, or import the roadmap that has it.".to_owned(),
            };
            let problem =
                Problem::invalid(format!("It needs {}, which is no topic.", excerpt(reference.as_str())));
            findings.push(Finding::error(Rule::MissingDependency, problem.at(&topic.path).hint(hint)));
        }
    }
    findings
}

fn cycles(curriculum: &Curriculum) -> Vec<Finding> {
    let (topics, graph) = (curriculum.topics(), curriculum.graph());
    let finding = |cycle: Vec<usize>| {
        let ids = describe_cycle(&cycle, |topic| topics[topic].id.as_str());
        let titles = describe_cycle(&cycle, |topic| &topics[topic].title);
        let problem = Problem::invalid(format!("The prerequisites form a cycle: {titles}."))
            .hint(format!("Each needs the next ({ids}). Remove one of these prerequisites."));
        Finding::error(Rule::Cycle, problem.at(&topics[cycle[0]].path))
    };
    graph.knots().iter().flat_map(|knot| graph.cycles_in(knot, |_| true)).map(finding).collect()
}
