//! The wasm boundary, run as wasm against a port written in JavaScript.

#![cfg(target_arch = "wasm32")]

use js_sys::{Function, JSON, Reflect};
use palee_core::base::problem::Problem;
use palee_core::wasm::Palee;
use palee_core::workspace::Receipt;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

/// The body of a function that makes a port over one note, `a.md`, and keeps its files in `port.files`.
const PORT: &str = r"
    const files = new Map([['a.md', new TextEncoder().encode('\uFEFF# Café\r\n')]]);
    const below = (folder) => [...files.keys()].filter((path) => path.startsWith(folder + '/'));
    const nothing = async () => {};
    return {
        note: () => new TextDecoder('utf-8', { ignoreBOM: true }).decode(files.get('a.md')),
        list: async () => ({ paths: ['a.md'], modified: [1], sizes: [9], readOnly: [], folders: [], unreadable: [] }),
        read: async (paths) => paths.map((path) => files.get(path) ?? null),
        replace: async (all) => (all.forEach(({ path, text }) => files.set(path, text)), null),
        resolve: async (paths) => paths,
        entries: async (folder) => below(folder)
            .map((path) => ({ name: path.slice(folder.length + 1), is_folder: false, size: 1, modified: 1 })),
        write: async (path, bytes) => void files.set(path, bytes),
        remove: async (paths) => paths.forEach((path) => files.delete(path)),
        saveEditors: nothing, append: nothing, removeEmptyFolder: nothing, sleep: nothing, pause: nothing,
        isRunning: () => false,
    };";

fn json<T: Tsify>(text: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(text).unwrap())
}

fn printed(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

/// `change` is JavaScript that alters `port`. Also gives a way to read the note.
fn start(change: &str) -> (Palee, impl Fn() -> String) {
    let port = Function::new_no_args(PORT).call0(&JsValue::NULL).unwrap();
    Function::new_with_args("port", change).call1(&JsValue::NULL, &port).unwrap();
    let note: Function = Reflect::get(&port, &"note".into()).unwrap().into();
    let host = r#"{"shell": "plugin", "device": "d", "pid": 0, "root": "/", "config_folder": ".obsidian"}"#;
    let palee = Palee::new(json(host), port.unchecked_into(), Function::new_no_args("")).unwrap();
    (palee, move || note.call0(&JsValue::NULL).unwrap().as_string().unwrap())
}

async fn adopt_all(palee: &Palee) -> Result<Ts<Receipt>, Problem> {
    let preview: JsValue = palee.preview_adoption(json(r#"{"all": true}"#)).await?.into();
    palee.adopt(Ts::new_unchecked(Reflect::get(&preview, &"id".into()).unwrap())).await
}

#[wasm_bindgen_test]
async fn bytes_cross_unchanged_and_ids_use_the_real_clock() {
    let (palee, note) = start("");
    let receipt = printed(adopt_all(&palee).await.unwrap());
    let year = js_sys::Date::new_0().get_utc_full_year();
    assert!(receipt.contains(r#""notes":1,"problems":[],"exit_code":0"#), "{receipt}");
    assert!(note().starts_with(&format!("\u{feff}---\r\npalee_id: T-{year}")));
    assert!(note().contains("title: Café\r\n") && note().ends_with("---\r\n# Café\r\n"));
}

#[wasm_bindgen_test]
async fn a_problem_is_thrown_as_plain_data_with_its_exit_code() {
    let (palee, _) = start("port.replace = async () => ({ done: 0, fault: { fault: 'changed' } })");
    let thrown = printed(adopt_all(&palee).await.unwrap_err());
    assert!(thrown.starts_with(r#"{"problem":{"kind":"conflict""#), "{thrown}");
    assert!(thrown.contains(r#""path":"a.md","line":null"#) && thrown.ends_with(r#""exit_code":4}"#));
}

#[wasm_bindgen_test]
async fn a_port_that_throws_after_writing_is_rolled_back() {
    let (palee, note) = start(
        "const { replace } = port;
         port.replace = async (all) => { port.replace = replace; await replace(all); throw new Error('unplugged'); }",
    );
    let problem = adopt_all(&palee).await.unwrap_err();
    assert_eq!(problem.message, "Could not write it: unplugged.");
    assert_eq!(note(), "\u{feff}# Café\r\n");
}

#[wasm_bindgen_test]
async fn a_request_of_the_wrong_shape_is_a_usage_error() {
    let (palee, _) = start("");
    for request in [r#"{"all": "yes"}"#, r#"{"all": true, "unticked": ["../a.md"]}"#] {
        assert_eq!(palee.preview_adoption(json(request)).await.unwrap_err().kind.exit_code(), 2);
    }
}
