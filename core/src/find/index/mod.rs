//! Which notes hold which terms, and where. It lives in memory, and follows the vault note by note.

mod mention;
mod stored;

pub use mention::Mention;

use std::hash::BuildHasher;

use foldhash::HashMap;

use super::outline::{Outline, Part, shortened};
use super::vocabulary::{SpellingId, Term, Vocabulary};
use super::words::{each_word, without_camel_case};
use crate::base::encoding::decode_lossy;
use crate::base::path::VaultPath;
use mention::{PackedMention, record_mention};

const TITLE_LETTERS: usize = 160;
const DEFINITION_LETTERS: usize = 280;
const BOUNDARY_LETTERS: usize = 600;
/// Stands between two passages in [`Document::sequence`], so that no pair of words spans them.
const PASSAGE_BREAK: ShortTerm = [0, 0];

/// The place of a document in the index.
pub type Slot = u32;
/// A term in two bytes, never both 0. Two terms may collide, but pairs are only checked in documents that have
/// both words, so that rarely matters.
type ShortTerm = [u8; 2];

/// A note, or the name of a folder.
pub struct Document {
    pub path: VaultPath,
    pub is_folder: bool,
    pub title: Option<Box<str>>,
    pub definition: Box<str>,
    pub boundary: Box<str>,
    /// Its file name, title and aliases.
    pub names: Box<[Box<[SpellingId]>]>,
    /// The note's revision in the vault's index when it was read. None if it has to be read again.
    revision: Option<u64>,
    content_hash: u64,
    /// Its terms in the order of the text, to tell which stand side by side.
    sequence: Box<[ShortTerm]>,
    /// Where each [`Part`] ends in `sequence`.
    part_ends: [u32; Part::COUNT],
}

impl Document {
    pub fn length(&self) -> usize {
        self.sequence.len()
    }
}

#[derive(Default)]
pub struct SearchIndex {
    pub vocabulary: Vocabulary,
    /// For each term, by its number, the documents that have it.
    mentions: Vec<Vec<PackedMention>>,
    documents: Vec<Option<Document>>,
    slots: HashMap<VaultPath, Slot>,
    /// Slots of removed documents that `mentions` still refers to, so that they cannot be reused yet.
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
        self.mentions_ever(term).filter(|mention| self.get(mention.slot).is_some())
    }

    /// Also those of retired documents.
    fn mentions_ever(&self, term: Term) -> impl Iterator<Item = Mention> {
        self.mentions[term.0 as usize].iter().map(Mention::unpack)
    }

    /// About how many documents hold the term, and 0 only if none does.
    pub fn document_frequency(&self, term: Term) -> usize {
        self.mentions(term).next().map_or(0, |_| self.mentions[term.0 as usize].len())
    }

    /// The documents in which `second` comes right after `first`.
    pub fn mentions_of_pair(&self, first: Term, second: Term) -> Vec<Mention> {
        let mut has_first = vec![false; self.documents.len()];
        self.mentions_ever(first).for_each(|mention| has_first[mention.slot as usize] = true);
        let pair = (short_term(first), short_term(second));
        let find = |slot: Slot| {
            let document = self.get(slot).filter(|_| has_first[slot as usize])?;
            let mut mention = Mention::new(slot);
            for (at, _) in (0..).zip(document.sequence.windows(2)).filter(|(_, two)| (two[0], two[1]) == pair)
            {
                mention.record(Part::ALL[document.part_ends.partition_point(|end| *end <= at)]);
            }
            (mention.times > 0).then_some(mention)
        };
        self.mentions_ever(second).filter_map(|mention| find(mention.slot)).collect()
    }

    pub fn add_folder(&mut self, path: &VaultPath) {
        self.add(path, Some(path.name()), &Outline::default()).is_folder = true;
    }

    /// `name` is the file's name, or None for one like `README` that says nothing of the subject.
    pub fn add_note(&mut self, path: &VaultPath, name: Option<&str>, bytes: &[u8], revision: Option<u64>) {
        let content_hash = foldhash::quality::FixedState::default().hash_one(bytes);
        let known = self.slots.get(path).and_then(|&slot| self.documents[slot as usize].as_mut());
        let document = match known.filter(|known| !known.is_folder && known.content_hash == content_hash) {
            Some(unchanged) => unchanged,
            None => self.add(path, name, &Outline::of(&decode_lossy(bytes))),
        };
        (document.content_hash, document.revision) = (content_hash, revision);
    }

    /// Gives the number of notes that went.
    pub fn retain(&mut self, keep: impl Fn(&Document) -> bool) -> usize {
        let gone: Vec<_> = self.documents().filter(|(_, each)| !keep(each)).map(|(slot, _)| slot).collect();
        let notes = gone.iter().filter(|slot| self.get(**slot).is_some_and(|each| !each.is_folder)).count();
        gone.into_iter().for_each(|slot| self.retire(slot));
        notes
    }

    fn add(&mut self, path: &VaultPath, name: Option<&str>, outline: &Outline) -> &mut Document {
        if let Some(&old) = self.slots.get(path) {
            self.retire(old);
        }
        let slot = self.free_slot();
        let mut whole: Vec<_> = name.into_iter().chain(outline.passages(Part::Name)).map(str::trim).collect();
        whole.dedup();
        let split: Vec<_> = whole.iter().filter_map(|name| without_camel_case(name)).collect();

        let (mut names, mut sequence, mut part_ends) = (Vec::new(), Vec::new(), [0; Part::COUNT]);
        for part in Part::ALL {
            let passages = match part {
                Part::Name => whole.clone(),
                Part::SplitName => split.iter().map(String::as_str).collect(),
                _ => outline.passages(part).collect(),
            };
            for passage in passages {
                let words = self.add_passage(slot, part, passage, &mut sequence);
                names.extend(part.is_name().then(|| words.into()));
            }
            part_ends[part as usize] = sequence.len() as u32;
        }
        let title = outline.title.as_deref().filter(|title| !title.is_empty());
        self.total_length += sequence.len();
        self.changes += 1;
        self.slots.insert(path.clone(), slot);
        self.documents[slot as usize].insert(Document {
            path: path.clone(),
            is_folder: false,
            title: title.map(|title| shortened(title, TITLE_LETTERS).into()),
            definition: shortened(&outline.definition, DEFINITION_LETTERS).into(),
            boundary: shortened(&outline.boundary(), BOUNDARY_LETTERS).into(),
            names: names.into(),
            revision: None,
            content_hash: 0,
            sequence: sequence.as_slice().into(),
            part_ends,
        })
    }

    /// Indexes a passage, and gives its words if it is a name. Stop words are only indexed in names.
    fn add_passage(
        &mut self,
        slot: Slot,
        part: Part,
        passage: &str,
        sequence: &mut Vec<ShortTerm>,
    ) -> Vec<SpellingId> {
        let mut name = Vec::new();
        each_word(passage, |word| {
            let id = self.vocabulary.learn(word.spelling);
            let spelling = &self.vocabulary[id];
            if self.mentions.len() == spelling.term.0 as usize {
                self.mentions.push(Vec::new());
            }
            name.extend(part.is_name().then_some(id));
            sequence.extend((!spelling.is_stop_word).then(|| short_term(spelling.term)));
            if part.is_name() || !spelling.is_stop_word {
                record_mention(&mut self.mentions[spelling.term.0 as usize], slot, part);
            }
        });
        sequence.extend(sequence.last().is_some_and(|last| *last != PASSAGE_BREAK).then_some(PASSAGE_BREAK));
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
            self.mentions
                .iter_mut()
                .for_each(|list| list.retain(|each| is_live[Mention::unpack(each).slot as usize]));
            self.free.append(&mut self.retired);
        }
        self.free.pop().unwrap_or_else(|| {
            self.documents.push(None);
            self.documents.len() as Slot - 1
        })
    }
}

fn short_term(term: Term) -> ShortTerm {
    ((term.0 % u32::from(u16::MAX)) as u16 + 1).to_le_bytes()
}
