//! Templates that carry an id.

use super::{Finding, Rule};
use crate::index::{Index, is_a_template};

/// A template's placeholders are no faults, so one warning stands for all that was found in it.
pub fn pass_over_templates(index: &Index, findings: &mut Vec<Finding>) {
    findings.retain(|finding| {
        let note = finding.problem.path.as_ref().and_then(|path| index.get(path));
        !note.is_some_and(|note| index.is_template(note))
    });
    let templates = index.notes().filter(|note| note.content.id().is_some() && index.is_template(note));
    findings.extend(templates.map(|note| {
        let hint = "Remove its palee_id, or notes made from it will share one. To study it, move it out of the \
            templates folder, and fill in its title.";
        Finding::warning(Rule::NoteKind, is_a_template().at(&note.file.path).hint(hint))
    }));
}
