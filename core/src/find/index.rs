//! Which notes hold which terms, and where. It lives in memory, and follows the vault note by note.

use std::hash::BuildHasher;

use foldhash::HashMap;

use super::outline::{Outline, Part, shortened};
use super::vocabulary::{SpellingId, Term, Vocabulary};
use super::words::{each_word, without_camel_case};
use crate::path::VaultPath;

const TITLE_LETTERS: usize = 160;
const DEFINITION_LETTERS: usize = 280;
const BOUNDARY_LETTERS: usize = 600;
/// Between two passages in [`Document::order`].
const GAP: u16 = 0;

/// The place of a document in the index.
pub type Slot = u32;

/// A note, or the name of a folder.
pub struct Document {
    pub path: VaultPath,
    pub is_folder: bool,
    pub title: Option<Box<str>>,
    pub definition: Box<str>,
    pub boundary: Box<str>,
    /// Its file name, title and aliases.
    pub names: Box<[Box<[SpellingId]>]>,
    /// That of the vault's index when it was read. None if it has to be read again.
    revision: Option<u64>,
    content: u64,
    /// Its terms in order, two bytes each, to tell which stand side by side.
    order: Box<[u16]>,
    /// Where each [`Part`] ends in `order`.
    ends: [u32; 6],
}

impl Document {
    pub fn length(&self) -> usize {
        self.order.len()
    }
}

/// How one document holds a term. There are millions, hence the packing.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct Mention {
    pub slot: Slot,
    parts: u8,
    pub times: u8,
}

impl Mention {
    fn new(slot: Slot) -> Self {
        Self { slot, parts: 0, times: 0 }
    }

    pub fn is_in(self, part: Part) -> bool {
        self.parts & 1 << part as u8 != 0
    }

    fn count(&mut self, part: Part) {
        (self.parts, self.times) = (self.parts | 1 << part as u8, self.times.saturating_add(1));
    }
}

#[derive(Default)]
pub struct SearchIndex {
    pub vocabulary: Vocabulary,
    /// By term.
    mentions: Vec<Vec<Mention>>,
    documents: Vec<Option<Document>>,
    slots: HashMap<VaultPath, Slot>,
    /// Empty slots that `mentions` still names.
    retired: Vec<Slot>,
    free: Vec<Slot>,
    total_length: usize,
    changes: u64,
}

impl SearchIndex {
    pub fn get(&self, slot: Slot) -> Option<&Document> {
        self.documents[slot as usize].as_ref()
    }

    pub fn documents(&self) -> impl Iterator<Item = (Slot, &Document)> {
        (0..).zip(&self.documents).filter_map(|(slot, document)| Some((slot, document.as_ref()?)))
    }

    pub fn slot_count(&self) -> usize {
        self.documents.len()
    }

    pub fn document_count(&self) -> usize {
        self.slots.len()
    }

    pub fn average_length(&self) -> f32 {
        (self.total_length as f32 / self.slots.len().max(1) as f32).max(1.0)
    }

    /// Grows whenever a document comes or goes.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn has_folder(&self, path: &VaultPath) -> bool {
        self.at(path).is_some_and(|document| document.is_folder)
    }

    pub fn has_note(&self, path: &VaultPath, revision: u64) -> bool {
        self.at(path).is_some_and(|document| document.revision == Some(revision))
    }

    fn at(&self, path: &VaultPath) -> Option<&Document> {
        self.get(*self.slots.get(path)?)
    }

    pub fn mentions(&self, term: Term) -> impl Iterator<Item = Mention> {
        self.mentions[term.0 as usize].iter().copied().filter(|mention| self.get(mention.slot).is_some())
    }

    /// About how many documents hold the term, and 0 only if none does.
    pub fn spread(&self, term: Term) -> usize {
        self.mentions(term).next().map_or(0, |_| self.mentions[term.0 as usize].len())
    }

    /// The documents in which `second` comes right after `first`.
    pub fn mentions_of_pair(&self, first: Term, second: Term) -> Vec<Mention> {
        let mut has_first = vec![false; self.documents.len()];
        self.mentions[first.0 as usize].iter().for_each(|mention| has_first[mention.slot as usize] = true);
        let pair = (short(first), short(second));
        let find = |slot: Slot| {
            let document = self.get(slot).filter(|_| has_first[slot as usize])?;
            let mut mention = Mention::new(slot);
            for (at, _) in (0..).zip(document.order.windows(2)).filter(|(_, two)| (two[0], two[1]) == pair) {
                mention.count(Part::ALL[document.ends.partition_point(|end| *end <= at)]);
            }
            (mention.times > 0).then_some(mention)
        };
        self.mentions[second.0 as usize].iter().filter_map(|mention| find(mention.slot)).collect()
    }

    pub fn add_folder(&mut self, path: &VaultPath) {
        self.add(path, Some(path.name()), &Outline::default()).is_folder = true;
    }

    /// `name` is the file's, unless that says nothing of its subject.
    pub fn add_note(&mut self, path: &VaultPath, name: Option<&str>, bytes: &[u8], revision: Option<u64>) {
        let content = foldhash::quality::FixedState::default().hash_one(bytes);
        let known = self.slots.get(path).and_then(|&slot| self.documents[slot as usize].as_mut());
        let document = match known.filter(|known| !known.is_folder && known.content == content) {
            Some(unchanged) => unchanged,
            None => self.add(path, name, &Outline::of(&String::from_utf8_lossy(bytes))),
        };
        (document.content, document.revision) = (content, revision);
    }

    pub fn retain(&mut self, keep: impl Fn(&Document) -> bool) {
        let gone: Vec<_> = self.documents().filter(|(_, each)| !keep(each)).map(|(slot, _)| slot).collect();
        gone.into_iter().for_each(|slot| self.retire(slot));
    }

    fn add(&mut self, path: &VaultPath, name: Option<&str>, outline: &Outline) -> &mut Document {
        if let Some(&old) = self.slots.get(path) {
            self.retire(old);
        }
        let slot = self.free_slot();
        let mut names: Vec<_> =
            name.into_iter().chain(outline.passages(Part::Name)).map(String::from).collect();
        names.extend(names.iter().filter_map(|name| without_camel_case(name)).collect::<Vec<_>>());
        names.dedup();

        let (mut order, mut ends) = (Vec::new(), [0; 6]);
        let names = names.iter().map(|name| self.enter(slot, Part::Name, name, &mut order).into()).collect();
        for part in Part::ALL {
            for passage in outline.passages(part).filter(|_| part != Part::Name) {
                self.enter(slot, part, passage, &mut order);
            }
            ends[part as usize] = order.len() as u32;
        }
        self.total_length += order.len();
        self.changes += 1;
        self.slots.insert(path.clone(), slot);
        self.documents[slot as usize].insert(Document {
            path: path.clone(),
            is_folder: false,
            title: outline.title.as_deref().map(|title| shortened(title, TITLE_LETTERS).into()),
            definition: shortened(&outline.definition, DEFINITION_LETTERS).into(),
            boundary: shortened(&outline.boundary(), BOUNDARY_LETTERS).into(),
            names,
            revision: None,
            content: 0,
            order: order.as_slice().into(),
            ends,
        })
    }

    /// Records a passage, and gives its words if it is a name. Fillers only count in names.
    fn enter(&mut self, slot: Slot, part: Part, passage: &str, order: &mut Vec<u16>) -> Vec<SpellingId> {
        let mut name = Vec::new();
        each_word(passage, |word| {
            let id = self.vocabulary.learn(word.spelling);
            let spelling = &self.vocabulary[id];
            if self.mentions.len() == spelling.term.0 as usize {
                self.mentions.push(Vec::new());
            }
            name.extend((part == Part::Name).then_some(id));
            order.extend((!spelling.is_filler).then(|| short(spelling.term)));
            if part == Part::Name || !spelling.is_filler {
                count(&mut self.mentions[spelling.term.0 as usize], slot, part);
            }
        });
        order.extend(order.last().is_some_and(|last| *last != GAP).then_some(GAP));
        name
    }

    fn retire(&mut self, slot: Slot) {
        let Some(document) = self.documents[slot as usize].take() else { return };
        self.slots.remove(&document.path);
        self.total_length -= document.length();
        self.changes += 1;
        self.retired.push(slot);
    }

    /// Mentions of retired documents are swept out in bulk, since that means going through them all.
    fn free_slot(&mut self) -> Slot {
        if self.retired.len() > 16 + self.slots.len() / 8 {
            let is_live: Vec<_> = self.documents.iter().map(Option::is_some).collect();
            self.mentions.iter_mut().for_each(|list| list.retain(|mention| is_live[mention.slot as usize]));
            self.free.append(&mut self.retired);
        }
        self.free.pop().unwrap_or_else(|| {
            self.documents.push(None);
            self.documents.len() as Slot - 1
        })
    }
}

fn count(mentions: &mut Vec<Mention>, slot: Slot, part: Part) {
    if let Some(last) = mentions.last_mut().filter(|last| { last.slot } == slot) {
        return last.count(part);
    }
    // Doubling would leave up to half of the index's memory unused, and wasm never gives any back.
    if mentions.len() == mentions.capacity() {
        mentions.reserve_exact(2 + mentions.len() / 4);
    }
    let mut mention = Mention::new(slot);
    mention.count(part);
    mentions.push(mention);
}

/// Two terms in 65,535 share one. That can only mislead where a document holds both words of a pair anyway.
fn short(term: Term) -> u16 {
    (term.0 % u32::from(u16::MAX)) as u16 + 1
}
