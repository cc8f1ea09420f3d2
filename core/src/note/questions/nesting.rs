//! Tells a question from one that is only part of another's answer.

use super::QuestionForm;
use super::lead::{Lead, Standing};

/// The leads that are questions. Each that has no end of its own is ended at the next.
pub fn outermost(leads: Vec<Lead>) -> Vec<Lead> {
    let has_title =
        leads.iter().filter(|lead| lead.form == QuestionForm::Heading && lead.level == Some(1)).count() == 1;
    let (mut kept, mut open) = (Vec::<Lead>::new(), Vec::<usize>::new());
    for lead in leads.into_iter().filter(|lead| lead.standing != Standing::Silent) {
        while open.pop_if(|outer| kept[*outer].rest.end <= lead.head.start).is_some() {}
        if let Some(outer) = open.last().map(|outer| &mut kept[*outer]) {
            if !stands_within(&lead, outer, has_title) {
                continue;
            }
            let is_subsection = lead.form == QuestionForm::Heading && outer.form == QuestionForm::Heading;
            if outer.standing == Standing::Wrapper {
                outer.standing = Standing::Silent;
            } else if outer.is_open_ended && !is_subsection {
                (outer.rest.end, outer.was_cut) = (lead.start, true);
            }
        }
        open.push(kept.len());
        kept.push(lead);
    }
    kept.retain(|lead| lead.standing != Standing::Silent);
    kept
}

fn stands_within(lead: &Lead, outer: &Lead, has_title: bool) -> bool {
    use QuestionForm::{Bold, Heading, Item, Label, Paragraph};
    let options_at = |lead: &Lead| lead.options.as_ref().map(|options| options.span.start);
    let has_own_options = lead.options.is_some() && options_at(lead) != options_at(outer);
    match (lead.form, outer.form) {
        _ if lead.standing == Standing::Sure || has_own_options => true,
        _ if matches!(outer.standing, Standing::Wrapper | Standing::Silent) => true,
        _ if !outer.is_open_ended => false,
        (Heading, Heading) => true,
        // A note's title does not make all the rest an answer, and a subheading begins something new.
        (_, Heading) => {
            (has_title && outer.level == Some(1) && outer.options.is_none()) || lead.start >= outer.reach
        }
        (Bold, Bold | Label | Item | Paragraph) | (Item, Item) | (Paragraph, Paragraph) => {
            lead.level == outer.level
        }
        _ => false,
    }
}
