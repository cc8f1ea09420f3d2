//! Any note is refused or edited, never with a panic, and each edit can be taken back exactly.

#![no_main]

use palee_core::adopt::{Choices, adoption_edit, check_editable};
use palee_core::base::path::VaultPath;
use palee_core::note::yaml::{Mapping, Value};
use palee_core::note::{Change, Edited, Note};
use palee_core::topic::{Topic, TopicId};
use palee_core::undo::{Reverted, revert};
use palee_core::write::Edit;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let path = VaultPath::root().join("a.md");
    palee_core::validate::check_note(&path, text);
    Mapping::parse(text).ok();
    let Ok(note) = Note::parse(text) else { return };
    Topic::read(&note, &path).ok();
    let changes = [
        ("a", Change::Set(Value::text(note.body()))),
        ("b", Change::Set(Value::texts(note.body().split(' ').take(3)))),
        ("c", Change::Remove),
    ];
    let id = TopicId::new("T-a");
    let adopted = adoption_edit(&note, &path, &id, &Choices::default());
    assert_eq!(check_editable(&note, &path, &id).err().as_ref(), adopted.as_ref().err());
    let edits = [adopted, note.edit(changes)];
    edits.into_iter().flatten().for_each(|edited| check(&note, &path, edited));
});

fn check(note: &Note, path: &VaultPath, edited: Edited) {
    let after = edited.patch.apply(note.text()).expect("the patch fits");
    let result = Note::parse(&after).expect("the result parses");
    assert!(note.differs_only_in(&result, &edited.keys));
    let Some(edit) = Edit::change(path, note, edited) else { return };
    let Ok(Reverted::Text(original)) = revert(&edit, &after, &mut Vec::new()) else {
        panic!("nothing to undo")
    };
    assert_eq!(original, note.text());
    // Key by key, since the patch no longer fits.
    revert(&edit, &after.replacen('\n', "\n# moved\n", 1), &mut Vec::new()).ok();
}
