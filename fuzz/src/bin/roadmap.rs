//! Any file is refused or read, never with a panic, and a valid roadmap gives notes that say what it says.

#![no_main]

use palee_core::index::Index;
use palee_core::note::Note;
use palee_core::roadmap::{Importer, read, resolve};
use palee_core::topic::{Difficulty, Topic};
use palee_core::write::Action;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for roadmap in [Some("r.yaml"), None].into_iter().flat_map(|name| read(name, bytes)) {
        let paths = roadmap.entries.iter().filter_map(|entry| entry.path.clone()).map(Some).collect();
        let resolution = resolve(&roadmap, &Index::default(), paths);
        if !resolution.errors.is_empty() {
            continue;
        }
        let importer = Importer { track: &roadmap.title, default_difficulty: Difficulty::default() };
        for (entry, target) in roadmap.entries.iter().zip(&resolution.targets) {
            let (row, edit) = importer.plan(entry, target, None);
            let Some(Action::Create { text, .. }) = edit.map(|edit| edit.action) else { panic!("{row:?}") };
            let topic = Topic::read(&Note::parse(&text).unwrap(), &target.path).unwrap().unwrap();
            assert!(target.path.is_note());
            assert_eq!((&topic.id, &topic.title), (&entry.id, &entry.title));
            let wanted = target.prerequisites.as_ref().map(|wanted| wanted.in_place_of(&[], &target.path));
            assert_eq!(topic.prerequisites, wanted.unwrap_or_default());
            assert!(importer.plan(entry, target, Some(Ok(&text))).1.is_none(), "a second import writes");
        }
    }
});
