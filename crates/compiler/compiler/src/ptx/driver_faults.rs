//! Keeps clear of correct PTX that NVIDIA's driver (580) compiles wrongly at any level of optimisation but 0.

use anyhow::Result;
use rosehip_llvm::{Module, set_options};

use crate::portable::gpu;

/// It can miscompile a loop that has two ways in.
pub fn give_loops_one_entry(module: &Module<'_>) -> Result<()> {
    if gpu::give_loops_one_entry(module)? {
        // Or the code generator copies the new header into each way in.
        set_options(&["-disable-early-taildup"]);
    }
    Ok(())
}

/// It negates 16 bits in 32 and does not wrap, so -32768 becomes +32768. This works on the text because
/// LLVM would turn the products back into negations.
pub fn negate_by_multiplying(ptx: &str) -> String {
    ptx.lines().map(|line| rewritten(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

fn rewritten(line: &str) -> Option<String> {
    let (mnemonic, operands) = line.trim().strip_suffix(';')?.split_once(char::is_whitespace)?;
    let operands: Vec<&str> = operands.split(',').map(str::trim).collect();
    match (mnemonic, &*operands) {
        ("neg.s16", [to, from]) | ("sub.s16", [to, "0", from]) => {
            Some(format!("\tmul.lo.s16 {to}, {from}, -1;"))
        }
        ("abs.s16", [to, from]) => Some(format!(
            "\t{{ .reg .b16 minus; mul.lo.s16 minus, {from}, -1; max.s16 {to}, {from}, minus; }}"
        )),
        _ => None,
    }
}
