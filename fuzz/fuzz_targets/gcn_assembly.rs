#![no_main]

use rosehip_gcn::{Argument, Gpu, Statement, translate};

/// clang has checked that the constraints and the operands agree, so the fuzzer only chooses among such sets.
const CONSTRAINTS: [(&str, usize, usize); 6] = [
    ("", 0, 0),
    ("=v,v,v,v", 1, 3),
    ("=v,0,s", 1, 2),
    ("=v,=s,v,v", 2, 2),
    ("=&v,v,n,~{vcc}", 1, 2),
    ("v,v", 0, 2),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [shape, widths, constant, text @ ..] = input else { return };
    let (constraints, results, arguments) = CONSTRAINTS[usize::from(shape >> 2) % CONSTRAINTS.len()];
    let bits = |operand: usize| [32, 32, 16, 64][usize::from(widths >> (2 * operand) & 3)];
    let argument = |number: usize| Argument {
        bits: bits(results + number),
        constant: (number == 1 && constraints.contains('n')).then_some(i64::from(*constant as i8)),
    };
    let statement = Statement {
        text: &String::from_utf8_lossy(text),
        constraints,
        results: (0..results).map(bits).collect(),
        arguments: (0..arguments).map(argument).collect(),
    };
    let _ = translate(&statement, Gpu { warp_size: 32 << (shape & 1), keeps_upper_halves: shape & 2 != 0 });
});
