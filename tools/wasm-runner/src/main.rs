//! Runs the wasm tests. It brings a web server along, so it is kept apart from the generator that every build needs.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
