//! Imports point up the list in `lib.rs`, features meet only at their `mod.rs`, and none reaches the writer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use palee_core::graph::Graph;

/// All that a feature may name of the port and the writer: plain data, and nothing that writes.
const OPEN_TO_FEATURES: [(&str, &[&str]); 2] = [
    ("vault", &["Fault", "FileInfo", "Pacer", "Phase", "Shell", "slices"]),
    ("write", &["Action", "Edit", "OperationKind", "Trace", "history::HistoryEntry"]),
];

struct Layout {
    /// The lowest first.
    layers: Vec<String>,
    features: Vec<String>,
}

impl Layout {
    fn of(lib: &str) -> Self {
        let modules = |text: &str| -> Vec<String> {
            text.lines()
                .filter_map(|line| Some(line.strip_prefix("pub mod ")?.strip_suffix(';')?.to_owned()))
                .collect()
        };
        let (layers, rest) = lib.split_once("// The features").unwrap();
        Self { layers: modules(layers), features: modules(rest.split_once("#[cfg").unwrap().0) }
    }

    /// What is wrong with code in the module `from` that names `path`, which starts below the crate.
    fn fault(&self, from: &str, path: &str) -> Option<&'static str> {
        let (to, item) = path.split_once("::").unwrap_or((path, ""));
        let level = |module: &str| self.layers.iter().position(|layer| layer == module).unwrap_or(usize::MAX);
        let is_feature = |module: &str| self.features.iter().any(|feature| feature == module);
        let is_closed = OPEN_TO_FEATURES.iter().any(|(module, open)| *module == to && !open.contains(&item));
        let is_submodule =
            item.split_once("::").is_some_and(|(first, _)| first.starts_with(char::is_lowercase));
        match () {
            () if from == to => None,
            () if to == "wasm" || level(to) > level(from) => Some("points down the list"),
            () if is_feature(from) && is_closed => Some("reaches past the workspace"),
            () if is_feature(to) && is_submodule => Some("reaches past a feature's mod.rs"),
            () => None,
        }
    }
}

/// Every `crate::` path outside comments, with one level of braces expanded.
fn paths_in(source: &str) -> Vec<String> {
    let code: String = source.lines().flat_map(|line| [line.split("//").next().unwrap(), " "]).collect();
    let expand = |rest: &str| -> Vec<String> {
        let (path, rest) =
            rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap());
        let Some(list) = rest.strip_prefix('{') else { return vec![path.into()] };
        let items = list.split('}').next().unwrap().split(',').map(str::trim).filter(|item| !item.is_empty());
        items.map(|item| format!("{path}{item}")).collect()
    };
    code.split("crate::").skip(1).flat_map(expand).collect()
}

fn sources_in(place: &Path) -> Vec<PathBuf> {
    match fs::read_dir(place) {
        Ok(entries) => entries.flat_map(|entry| sources_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![place.to_owned()],
    }
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn layout() -> Layout {
    Layout::of(&fs::read_to_string(source_folder().join("lib.rs")).unwrap())
}

#[test]
fn every_import_points_the_right_way() {
    let (layout, mut faults, mut uses) = (layout(), Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for file in sources_in(&source_folder()) {
        let below = file.strip_prefix(source_folder()).unwrap();
        let from = below.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs").to_owned();
        let source = fs::read_to_string(&file).unwrap();
        // Either would hide where an import leads.
        let climbs_out = below.iter().count() == 2 && source.contains("super::super");
        faults.extend(
            (climbs_out || source.contains("crate::{"))
                .then(|| format!("{}: name the module", below.display())),
        );
        let shipped = source.split("#[cfg(test)]").next().unwrap();
        let sorts = [".sort(", ".sort_"].iter().any(|call| shipped.contains(call));
        faults.extend(
            (sorts && !below.ends_with("base/order.rs"))
                .then(|| format!("{}: sort with `Order`", below.display())),
        );
        for path in paths_in(&source) {
            faults.extend(
                layout.fault(&from, &path).map(|fault| format!("{}: {path} {fault}", below.display())),
            );
            let feature =
                layout.features.iter().position(|to| *to != from && path.split("::").next() == Some(to));
            uses.entry(from.clone()).or_default().extend(feature);
        }
    }
    assert_eq!(faults, [""; 0]);

    let graph =
        Graph::new(layout.features.iter().map(|feature| uses[feature].iter().copied().collect()).collect());
    let circle = graph.cyclic_groups().into_iter().flat_map(|group| group.topics);
    assert_eq!(circle.map(|feature| &*layout.features[feature]).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_wrong_import_is_noticed() {
    let wrong = [
        ("topic", "use crate::index::{Curriculum};"),
        ("workspace", "let today = crate::study::today(self);"),
        ("study", "use crate::write::{OperationKind, commit};"),
        ("study", "use crate::vault::Vault;"),
        ("course", "use crate::adopt::patterns::Patterns;"),
    ];
    for (from, line) in wrong {
        assert!(paths_in(line).iter().any(|path| layout().fault(from, path).is_some()), "{line}");
    }
}
