//! Turns the evidence into a tier and a score for each folder, and for each note whose title matches.

use super::evidence::{Evidence, Sign, Tier};
use super::index::{SearchIndex, Slot};
use super::tree::{LAYERS, Tree};

// What adds to a score, beside 1 for having every word in the name.
const FREQUENCY: f32 = 0.4;
const PHRASES: f32 = 0.5;
/// For a name that says nothing but the query.
const WHOLE_NAME: f32 = 0.6;
/// For a folder in which many notes match, not just one.
const BREADTH: f32 = 0.3;

// What is left of a match that is not in the folder's own name or description.
const IN_A_NOTE: f32 = 0.65;
const IN_A_FOLDER_ABOVE: f32 = 0.5;

/// In a name, `iteration` is this close to `iterators`.
const OTHER_FORM: f32 = 0.9;
/// The words "are in" a part if it holds this much of the query's weight.
const ENOUGH: f32 = 0.499;

const DOCUMENTS_PER_PAUSE: usize = 1_500;

#[derive(Debug, Clone, Copy)]
pub struct FolderMatch {
    pub folder: usize,
    pub tier: Tier,
    pub score: f32,
    /// The note that matches better than the folder's own name and description.
    pub note: Option<Slot>,
}

#[derive(Debug, Clone, Copy)]
pub struct NoteMatch {
    pub slot: Slot,
    pub score: f32,
}

/// In no order. Only what lies within the layer and the six layers is ranked.
#[derive(Default)]
pub struct Ranking {
    pub(super) folders: Vec<FolderMatch>,
    pub(super) notes: Vec<NoteMatch>,
    /// The folders that have yet to be judged, each with its documents that match.
    waiting: Vec<(usize, Vec<Slot>)>,
}

impl Ranking {
    pub fn new(evidence: &Evidence, tree: &Tree, layer: usize) -> Self {
        let mut by_folder = vec![Vec::new(); tree.folders.len()];
        evidence.matching().for_each(|slot| by_folder[tree.place(slot).folder].push(slot));
        let is_ranked = |folder: usize| {
            tree.folders[folder].depth <= LAYERS
                && (folder == layer || tree.step_towards(folder, layer).is_some())
        };
        let waiting = (0..).zip(by_folder).filter(|(folder, slots)| !slots.is_empty() && is_ranked(*folder));
        Self { waiting: waiting.collect(), ..Self::default() }
    }

    /// Judges a few more folders, so that the caller can pause in between. False when none is left.
    pub fn advance(&mut self, evidence: &Evidence, index: &SearchIndex, tree: &Tree) -> bool {
        let judge = Judge { evidence, index, tree, total: evidence.weights.iter().sum() };
        let mut judged = 0;
        while judged < DOCUMENTS_PER_PAUSE
            && let Some((folder, slots)) = self.waiting.pop()
        {
            self.folders.push(judge.folder(folder, slots.iter().copied(), &mut self.notes));
            judged += slots.len();
        }
        !self.waiting.is_empty()
    }
}

struct Judge<'a> {
    evidence: &'a Evidence,
    index: &'a SearchIndex,
    tree: &'a Tree,
    total: f32,
}

impl Judge<'_> {
    /// Each note is tried together with the folder's own text, but never with another note:
    /// a large folder has every word somewhere.
    fn folder(
        &self,
        folder: usize,
        slots: impl Iterator<Item = Slot> + Clone,
        notes: &mut Vec<NoteMatch>,
    ) -> FolderMatch {
        let describes = |slot: &Slot| self.tree.place(*slot).describes;
        let mut own = vec![Sign::default(); self.evidence.width()];
        let mut own_name = 0.0_f32;
        for slot in slots.clone().filter(describes) {
            self.merge(&mut own, slot, 1.0);
            own_name = own_name.max(self.likeness(slot));
        }
        let is_in = |tier| self.share(own.iter().copied(), |sign| f32::from(sign.tier >= tier)) >= ENOUGH;
        let tier = [Tier::High, Tier::Medium].into_iter().find(|tier| is_in(*tier)).unwrap_or(Tier::Low);
        for name in self.tree.way_up(folder).skip(1).filter_map(|above| self.tree.folders[above].name) {
            self.merge(&mut own, name, IN_A_FOLDER_ABOVE);
        }

        let mut best =
            FolderMatch { folder, tier, score: self.score(own.iter().copied(), own_name), note: None };
        let is_described = slots.clone().any(|slot| describes(&slot));
        let (mut all_notes, mut best_note) = (0.0, 0.0_f32);
        for slot in slots.filter(|slot| !describes(slot)) {
            let likeness = self.likeness(slot);
            let alone = self.score(self.evidence.signs(slot), likeness);
            (all_notes, best_note) = (all_notes + alone, best_note.max(alone));
            if self.in_name(slot) >= ENOUGH {
                notes.push(NoteMatch { slot, score: alone });
            }
            let signs = own.iter().zip(self.evidence.signs(slot));
            let together = signs.map(|(own, sign)| own.or(sign.weakened(IN_A_NOTE)));
            let score = self.score(together, own_name.max(likeness * IN_A_NOTE));
            if score > best.score || !is_described && best.note.is_none() {
                best = FolderMatch { score, note: (tier == Tier::Low).then_some(slot), ..best };
            }
        }
        // As if there were a few more notes, so that two of two is not yet "all of them".
        best.score += BREADTH * (all_notes - best_note) / (self.tree.folders[folder].notes + 3) as f32;
        best
    }

    fn merge(&self, signs: &mut [Sign], slot: Slot, share: f32) {
        signs
            .iter_mut()
            .zip(self.evidence.signs(slot))
            .for_each(|(own, new)| *own = own.or(new.weakened(share)));
    }

    fn score(&self, mut signs: impl Iterator<Item = Sign>, likeness: f32) -> f32 {
        let strength = |sign: Sign| sign.prominence + FREQUENCY * sign.frequency;
        let (mut words, mut coverage) = (0.0, 0.0);
        for (weight, sign) in self.evidence.weights.iter().zip(&mut signs) {
            words += weight * strength(sign) / self.total;
            coverage += weight * f32::from(sign.trust > 0.0) / self.total;
        }
        let phrases = signs.map(strength).sum::<f32>() / self.evidence.query.phrases.len().max(1) as f32;
        (words + PHRASES * phrases + WHOLE_NAME * likeness) * coverage
    }

    /// The average of `value` over the query's words, the rare ones counting more.
    fn share(&self, signs: impl Iterator<Item = Sign>, value: impl Fn(Sign) -> f32) -> f32 {
        self.evidence.weights.iter().zip(signs).map(|(weight, sign)| weight * value(sign)).sum::<f32>()
            / self.total
    }

    fn in_name(&self, slot: Slot) -> f32 {
        self.share(self.evidence.signs(slot), |sign| f32::from(sign.is_in_name))
    }

    /// 1 if one of the document's names is the query, no more and no less. Numbering and fillers are free.
    fn likeness(&self, slot: Slot) -> f32 {
        let in_name = self.in_name(slot);
        let Some(document) = self.index.get(slot).filter(|_| in_name > 0.0) else { return 0.0 };
        let query = &self.evidence.query;
        let asked_for = |id| {
            let word = &self.index.vocabulary[id];
            if query.spellings.contains(&id) {
                return Some(1.0);
            }
            let is_free = word.is_filler || word.text.bytes().all(|byte| byte.is_ascii_digit());
            (!is_free).then(|| OTHER_FORM * query.trust_in(word.term))
        };
        let of_name = |name: &[_]| {
            let words = name.iter().filter_map(|&id| asked_for(id));
            let (sum, count) = words.fold((0.0, 0.0_f32), |(sum, count), word| (sum + word, count + 1.0));
            (sum / count.max(1.0)).powi(2)
        };
        in_name * document.names.iter().map(|name| of_name(name)).fold(0.0, f32::max)
    }
}
