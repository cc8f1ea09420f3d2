//! Generates the core's JavaScript bindings and their types, so that wasm-bindgen needs no installing.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { anyhow::bail!("usage: palee-bindgen WASM FOLDER") };
    Bindgen::new()
        .input_path(wasm)
        .out_name("palee")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
