#![no_main]

use rosehip_ptx::{Module, Statement, Translator};

/// clang has checked that the constraints and the operands agree, so the fuzzer only chooses among such sets.
const CONSTRAINTS: [(&str, usize); 6] =
    [("", 0), ("=r,r,r,r", 3), ("=f,0,f", 2), ("=l,=r,l,h", 2), ("=d,d,n,~{memory}", 2), ("l,r", 2)];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [shape, constant, text @ ..] = input else { return };
    let text = &String::from_utf8_lossy(text);
    let Some(&(constraints, count)) = CONSTRAINTS.get(usize::from(shape >> 1) % 8) else {
        let _ = Module::parse(&format!(".version 8.4\n.target sm_90\n.address_size 64\n{text}"));
        return;
    };
    let argument = |number: usize| (number == 1 && constraints.contains('n')).then_some(i64::from(*constant as i8));
    let statement = Statement { text, constraints, arguments: (0..count).map(argument).collect() };
    let _ = Translator::new(if shape & 1 == 0 { 70 } else { 90 }).statement(&statement);
});
