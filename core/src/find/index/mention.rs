//! Where and how often one document has a term.

use super::Slot;
use crate::find::outline::Part;

/// There are millions, so they are kept as the bytes that the cache holds too.
pub type PackedMention = [u8; 6];

#[derive(Clone, Copy)]
pub struct Mention {
    pub slot: Slot,
    /// A bit for each [`Part`] that has the term.
    parts: u8,
    pub times: u8,
}

impl Mention {
    pub(super) fn new(slot: Slot) -> Self {
        Self { slot, parts: 0, times: 0 }
    }

    pub fn is_in(self, part: Part) -> bool {
        self.parts & 1 << part as u8 != 0
    }

    pub(super) fn record(&mut self, part: Part) {
        (self.parts, self.times) = (self.parts | 1 << part as u8, self.times.saturating_add(1));
    }

    pub(super) fn unpack(&[a, b, c, d, parts, times]: &PackedMention) -> Self {
        Self { slot: Slot::from_le_bytes([a, b, c, d]), parts, times }
    }

    fn pack(self) -> PackedMention {
        let [a, b, c, d] = self.slot.to_le_bytes();
        [a, b, c, d, self.parts, self.times]
    }
}

pub fn record_mention(mentions: &mut Vec<PackedMention>, slot: Slot, part: Part) {
    let known = mentions.pop_if(|last| Mention::unpack(last).slot == slot);
    let mut mention = known.as_ref().map_or(Mention::new(slot), Mention::unpack);
    mention.record(part);
    // Doubling would leave up to half of the index's memory unused, and wasm never gives any back.
    if mentions.len() == mentions.capacity() {
        mentions.reserve_exact(2 + mentions.len() / 4);
    }
    mentions.push(mention.pack());
}
