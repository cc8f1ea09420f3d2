//! What can lock a topic, once archived prerequisites have given way to their own.

use super::Curriculum;
use crate::graph::Graph;
use crate::topic::Status;

/// Keeps the graph linear in size. Further ones move up as these are mastered.
const MOST_PASSED_ON: usize = 256;

/// The prerequisites that the learner or a roadmap gave, and none that a tool only guessed.
pub fn stated(curriculum: &Curriculum, number: usize) -> &[usize] {
    if curriculum.topics()[number].guessed_prerequisites { &[] } else { curriculum.graph().needs(number) }
}

/// None if nothing needs an archived topic. One that is also mastered is met, like any other.
pub(super) fn past_archived(curriculum: &Curriculum) -> Option<Graph> {
    let topics = curriculum.topics();
    let is_mastered = |number: usize| topics[number].mastery.is_mastered();
    let gives_way = |number: usize| topics[number].status == Status::Archived && !is_mastered(number);
    if !(0..topics.len()).flat_map(|number| stated(curriculum, number)).any(|needed| gives_way(*needed)) {
        return None;
    }
    let (mut gates, mut taken_by) = (vec![Vec::new(); topics.len()], vec![usize::MAX; topics.len()]);
    let mut needs: Vec<_> = (0..topics.len()).map(|number| stated(curriculum, number).to_vec()).collect();
    let among_archived = |needs: &[Vec<usize>]| {
        let kept = |number: usize| {
            needs[number].iter().copied().filter(|needed| gives_way(number) && gives_way(*needed)).collect()
        };
        Graph::new((0..needs.len()).map(kept).collect())
    };
    for group in among_archived(&needs).cyclic_groups() {
        merge(&mut needs, &group.topics);
    }
    let order = among_archived(&needs).study_order();
    // The archived come first, since the others take over their gates.
    for is_archived in [true, false] {
        for &number in order.iter().filter(|number| gives_way(**number) == is_archived) {
            let needs = needs[number].iter().copied();
            let mut is_new = |needed: &usize| std::mem::replace(&mut taken_by[*needed], number) != number;
            let mut own: Vec<_> =
                needs.clone().filter(|needed| !gives_way(*needed)).filter(&mut is_new).collect();
            let behind = needs.filter(|needed| gives_way(*needed)).flat_map(|needed| &gates[needed]).copied();
            // Skipping the rest of a cycle frees a topic, which is not to wait for itself.
            let can_lock = |needed: &usize| *needed != number && !is_mastered(*needed);
            own.extend(behind.filter(can_lock).filter(is_new).take(MOST_PASSED_ON));
            gates[number] = own;
        }
    }
    Some(Graph::new(gates))
}

/// Topics in a cycle all pass on the same: the first takes over what they need, and the others need only it.
fn merge(needs: &mut [Vec<usize>], cycle: &[usize]) {
    let mut outside = Vec::new();
    for &member in cycle {
        outside.extend(std::mem::replace(&mut needs[member], vec![cycle[0]]));
    }
    outside.retain(|needed| cycle.binary_search(needed).is_err());
    needs[cycle[0]] = outside;
}
