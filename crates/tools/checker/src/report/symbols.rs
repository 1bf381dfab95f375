//! Finds the source lines of addresses in host code.

use std::process::Command;

use serde::Deserialize;

use crate::finding::SourceLine;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Answer {
    /// The call and those that it was inlined into.
    #[serde(default)]
    symbol: Vec<Frame>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Frame {
    function_name: String,
    file_name: String,
    line: u32,
    column: u32,
}

/// The lines of `calls` up to `main`, as far as there is debug information for them.
pub fn source_lines(calls: &[(String, u64)]) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    // Callers in other files are the C library's, or too far out to help.
    let Some((file, _)) = calls.first() else { return lines };
    let addresses =
        calls.iter().take_while(|call| call.0 == *file).map(|(_, address)| format!("{address:#x}"));
    for Frame { function_name, file_name, line, column } in
        symbolise(file, addresses).into_iter().flat_map(|answer| answer.symbol)
    {
        lines.push(SourceLine { file: file_name, line, column });
        if function_name == "main" {
            break;
        }
    }
    lines
}

fn symbolise(file: &str, addresses: impl Iterator<Item = String>) -> Vec<Answer> {
    let tool =
        rosehip_layout::llvm_tool("llvm-symbolizer").inspect_err(|error| eprintln!("rosehip check: {error}"));
    let run = |tool| {
        let mut command = Command::new(tool);
        command.args(["--output-style=JSON", "--no-debuginfod", "--obj", file]).args(addresses);
        rosehip_subprocess::run(&mut command, &[]).ok()
    };
    tool.ok().and_then(run).and_then(|output| serde_json::from_slice(&output.stdout).ok()).unwrap_or_default()
}
