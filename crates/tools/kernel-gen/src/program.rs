//! Writes kernels as one complete program.

use std::fmt::Write;

use crate::Kernel;

const HARNESS: &str = include_str!("../../../../tests/hip/generated/harness.h");
const HIT_BLOCK: &str = "/* HIT_START\n * BUILD: %t %s HIPCC_OPTIONS -w\n * TEST: %t\n * HIT_END\n */\n";

/// The program prints each kernel's digest. Given `expected` digests, it is a HIT test that checks them.
pub fn program_text(kernels: &[Kernel], expected: &[u64]) -> String {
    let mut text = format!("{}{HARNESS}\n", if expected.is_empty() { "" } else { HIT_BLOCK });
    let mut cases = String::new();
    for (index, kernel) in kernels.iter().enumerate() {
        let name = format!("seed_{}_{index}", kernel.seed);
        let [grid, block] =
            [kernel.shape.grid, kernel.shape.block].map(|[x, y, z]| format!("{{{x}, {y}, {z}}}"));
        let (seed, shared, digest) =
            (kernel.seed, kernel.dynamic_shared_bytes, expected.get(index).unwrap_or(&0));
        text.extend([&kernel.text(&name), "\n"]);
        writeln!(
            cases,
            "      {{{seed}ull, {name}, {grid}, {block}, {shared}, {digest:#x}ull, {}}},",
            kernel.rounds
        )
        .expect("a string grows");
    }
    text + &format!(
        "int main(int argc, char** argv) {{\n  const Case cases[] = {{\n{cases}  }};\n  return run_cases(cases, argc, argv);\n}}\n"
    )
}
