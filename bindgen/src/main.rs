//! Runs wasm-bindgen's generator or its test runner, so that neither needs installing.

fn main() -> anyhow::Result<()> {
    // The tool's name stands where both expect the program's name.
    let arguments = std::env::args_os().skip(1);
    match std::env::args().nth(1).as_deref() {
        Some("generate") => wasm_bindgen_cli::wasm_bindgen::run_cli_with_args(arguments),
        Some("test") => wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(arguments),
        _ => anyhow::bail!("usage: palee-bindgen generate|test ARGUMENTS..."),
    }
}
