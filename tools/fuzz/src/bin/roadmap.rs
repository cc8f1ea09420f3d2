//! Any file is refused or read, never with a panic, and a valid roadmap gives notes that say what it says.

#![no_main]

use palee_core::index::Index;
use palee_core::note::Note;
use palee_core::roadmap::{Importer, Past, Snapshot, read, resolve};
use palee_core::topic::{Difficulty, Topic};
use palee_core::vault::Pacer;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let index = Index::default();
    for roadmap in [Some("r.yaml"), None].into_iter().flat_map(|name| read(name, bytes)) {
        let paths = roadmap.entries.iter().filter_map(|entry| entry.path.clone()).map(Some).collect();
        let resolution = Pacer::at_once(async |pacer| {
            resolve(&roadmap, &Snapshot::of(&index), &Past::default(), paths, pacer).await
        })
        .unwrap();
        if !resolution.errors.is_empty() {
            continue;
        }
        let importer = Importer {
            track: &roadmap.title,
            default_difficulty: Difficulty::default(),
            headings: Default::default(),
        };
        for (entry, target) in roadmap.entries.iter().zip(&resolution.targets) {
            let text = importer.stub(entry, target).unwrap();
            let note = Note::parse(&text).unwrap();
            let topic = Topic::read(&note, &target.path).unwrap().unwrap();
            assert!(target.path.is_note());
            assert_eq!((&topic.id, &topic.title), (&entry.id, &entry.title));
            let wanted = target.prerequisites.as_ref().map(|wanted| wanted.in_place_of(&[], &target.path));
            assert_eq!(topic.prerequisites, wanted.unwrap_or_default());
            assert!(importer.edit(&note, entry, target).unwrap().patch.is_empty(), "a second import writes");
        }
    }
});
