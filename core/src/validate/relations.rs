//! Findings that take more than one note: shared ids and cycles.

use std::collections::BTreeMap;

use super::{Finding, Rule};
use crate::base::problem::{Code, Problem};
use crate::base::text::{count, excerpt};
use crate::graph::describe_cycle;
use crate::index::{Content, Curriculum, Index};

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
                Problem::invalid(Code::DuplicateId, message).at(&topics[original].path).hint(hint),
            )
        }
    };
    copies.into_iter().map(finding).collect()
}

fn cycles(curriculum: &Curriculum) -> Vec<Finding> {
    let (topics, graph) = (curriculum.topics(), curriculum.graph());
    let finding = |cycle: Vec<usize>| {
        let ids = describe_cycle(&cycle, |topic| topics[topic].id.as_str());
        let titles = describe_cycle(&cycle, |topic| &topics[topic].title);
        let problem = Problem::invalid(Code::Cycle, format!("The prerequisites form a cycle: {titles}."))
            .hint(format!("Each needs the next ({ids}). Remove one of these prerequisites."));
        Finding::error(Rule::Cycle, problem.at(&topics[cycle[0]].path))
    };
    graph.cyclic_groups().iter().flat_map(|group| graph.cycles_in(group, |_| true)).map(finding).collect()
}
