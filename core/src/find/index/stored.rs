//! The search index as the bytes of a cache, which may be deleted or damaged at any moment.

use std::hash::BuildHasher;

use super::{Document, SearchIndex, Slot};
use crate::base::path::VaultPath;
use crate::find::outline::Part;
use crate::find::packing::{Packer, Unpacker};
use crate::find::vocabulary::{SpellingId, Vocabulary};
use crate::index::{Entry, Index};

/// Raise the number whenever the bytes change their shape, or a note would be indexed differently.
const VERSION: &str = concat!("palee search 2, ", env!("CARGO_PKG_VERSION"), "\n");
/// The vocabulary never forgets a word, so an index is built anew once it has seen this many changes a document.
const CHANGES_IN_A_LIFE: u64 = 10;

const RETIRED: u64 = 0;
const FOLDER: u64 = 1;
const NOTE: u64 = 2;

impl SearchIndex {
    /// `vault` gives the time and size that each note had when it was listed, before it was read.
    pub fn to_bytes(&self, vault: &Index) -> Vec<u8> {
        let mut out = Packer(VERSION.into());
        // A mention takes six bytes and a word two.
        out.0.reserve(self.total_length * 8);
        out.number(self.changes);
        self.vocabulary.pack(&mut out);
        out.count(self.mentions.len());
        self.mentions.iter().for_each(|list| out.bytes(list.as_flattened()));
        out.count(self.documents.len());
        for document in &self.documents {
            match document {
                Some(document) => document.pack(vault, &mut out),
                None => out.number(RETIRED),
            }
        }
        let sum = checksum(&out.0);
        out.0.extend(sum);
        out.0
    }

    /// None if they are of another version or not as they were written. A note whose time or size differs in
    /// `vault` has to be read again.
    pub fn from_bytes(bytes: &[u8], vault: &Index) -> Option<Self> {
        let (bytes, _) = bytes.split_last_chunk().filter(|(bytes, sum)| checksum(bytes) == **sum)?;
        let from = &mut Unpacker(bytes.strip_prefix(VERSION.as_bytes())?);
        let mut index =
            Self { changes: from.number()?, vocabulary: Vocabulary::unpack(from)?, ..Self::default() };
        for _ in 0..from.count()? {
            index.mentions.push(from.bytes()?.as_chunks().0.to_vec());
        }
        for slot in 0..from.count()? as Slot {
            let document = match from.number()? {
                RETIRED => None,
                kind => Some(Document::unpack(kind == FOLDER, vault, from)?),
            };
            match &document {
                Some(document) => {
                    index.slots.insert(document.path.clone(), slot);
                    index.total_length += document.length();
                }
                None => index.retired.push(slot),
            }
            index.documents.push(document);
        }
        (index.changes <= CHANGES_IN_A_LIFE * index.slots.len() as u64).then_some(index)
    }
}

impl Document {
    fn pack(&self, vault: &Index, out: &mut Packer) {
        out.number(if self.is_folder { FOLDER } else { NOTE });
        out.text(self.path.as_str());
        let as_read = vault.get(&self.path).filter(|entry| Some(entry.revision) == self.revision);
        out.bytes(as_read.map(stamp).as_ref().map_or(&[], |stamp| stamp.as_flattened()));
        out.count(self.names.len());
        for name in &self.names {
            out.count(name.len());
            name.iter().for_each(|word| out.number(word.0.into()));
        }
        self.part_ends.iter().for_each(|end| out.number((*end).into()));
        out.text(self.title.as_deref().unwrap_or_default());
        out.text(&self.definition);
        out.text(&self.boundary);
        out.number(self.content_hash);
        out.bytes(self.sequence.as_flattened());
    }

    fn unpack(is_folder: bool, vault: &Index, from: &mut Unpacker) -> Option<Self> {
        let (path, as_read) = (VaultPath::exact(from.text()?).ok()?, from.bytes()?);
        let unchanged = vault.get(&path).filter(|entry| stamp(entry).as_flattened() == as_read);
        let (mut names, mut part_ends) = (Vec::new(), [0; Part::COUNT]);
        for _ in 0..from.count()? {
            let mut name = Vec::new();
            for _ in 0..from.count()? {
                name.push(SpellingId(from.number()? as u32));
            }
            names.push(name.into());
        }
        for end in &mut part_ends {
            *end = from.number()? as u32;
        }
        Some(Self {
            path,
            is_folder,
            revision: unchanged.map(|entry| entry.revision),
            names: names.into(),
            part_ends,
            title: Some(from.text()?).filter(|title| !title.is_empty()).map(Into::into),
            definition: from.text()?.into(),
            boundary: from.text()?.into(),
            content_hash: from.number()?,
            sequence: from.bytes()?.as_chunks().0.into(),
        })
    }
}

fn stamp(entry: &Entry) -> [[u8; 8]; 2] {
    [entry.file.modified.to_le_bytes(), entry.file.size.to_le_bytes()]
}

/// Against accidents. SHA-256 of so many bytes would take longer than all the rest of a search.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    foldhash::quality::FixedState::default().hash_one(bytes).to_le_bytes()
}
