//! Any file is refused or read as a plan, never with a panic, and reads the same with Windows line ends.

#![no_main]

use palee_core::syllabus::read;

const NAMES: [Option<&str>; 3] = [None, Some("p.csv"), Some("p.yaml")];
/// So that the fuzzer need not find the way into each reader.
const OPENINGS: [&str; 3] =
    ["graph TD\n", "| Topic | Needs |\n|-|-|\n", r#"{"nodes":[{"type":"text","x":0,"#];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let inputs = NAMES.map(|name| (name, "")).into_iter().chain(OPENINGS.map(|opening| (None, opening)));
    for (name, opening) in inputs {
        let bytes = [opening.as_bytes(), bytes].concat();
        let Ok(plan) = read(name, &bytes) else { continue };
        assert!(!plan.items.is_empty());
        for (place, item) in plan.items.iter().enumerate() {
            assert!(!item.title.is_empty() && !item.title.contains('\n'));
            assert!(item.needs.iter().all(|&needed| needed < plan.items.len() && needed != place));
        }
        if let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains(['\r', '\0'])) {
            assert_eq!(read(name, text.replace('\n', "\r\n").as_bytes()), Ok(plan));
        }
    }
});
