//! Judges what has no question mark by its neighbours: "Explain…" asks among others that do.

use foldhash::HashMap;

use super::QuestionForm;
use super::asking::Asks;
use super::lead::{Lead, Standing};

#[derive(Clone, Copy, Default)]
struct Tally {
    all: usize,
    marked: usize,
    /// With a mark, a command or a label such as `Q7.`
    asking: usize,
}

impl Tally {
    fn admits(self, lead: &Lead) -> bool {
        let is_most = self.marked > 0 && self.asking >= 2 && self.asking * 5 >= self.all * 3;
        match lead.asks {
            Asks::ByCommand | Asks::Midway | Asks::ByMark => {
                self.marked > 0 && self.asking >= 2 && self.asking * 2 >= self.all
            }
            Asks::Perhaps => is_most,
            Asks::No => is_most && lead.form == QuestionForm::Fold,
        }
    }
}

pub fn promote(leads: &mut [Lead]) {
    // The neighbours in one list or under one heading, and those of the same kind in the whole note.
    let circles = |lead: &Lead| [Some(lead.group), None].map(|group| (lead.form, lead.level, group));
    let mut tallies = HashMap::<_, Tally>::default();
    for lead in leads.iter() {
        let is_marked =
            lead.asks == Asks::ByMark || (lead.asks.has_mark() && lead.standing != Standing::Silent);
        for circle in circles(lead) {
            let tally = tallies.entry(circle).or_default();
            tally.all += 1;
            tally.marked += usize::from(is_marked);
            tally.asking +=
                usize::from(lead.asks >= Asks::ByCommand || (lead.is_labelled && lead.asks > Asks::No));
        }
    }
    for lead in leads {
        let [near, far] = circles(lead).map(|circle| tallies[&circle].admits(lead));
        lead.standing = match (lead.form, lead.standing) {
            (QuestionForm::Item, Standing::Silent) if near || (far && lead.asks >= Asks::ByCommand) => {
                Standing::Asking
            }
            (QuestionForm::Heading | QuestionForm::Bold, Standing::Silent) if near || far => Standing::Asking,
            (QuestionForm::Fold | QuestionForm::Label, _) if near || far => Standing::Sure,
            (_, standing) => standing,
        };
    }
}
