//! Every instruction in the GCN table is one that `llvm-mc` assembles, and one that we can lower.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::Command;

use rosehip_compiler::Input;
use rosehip_gcn::table::{self, Arithmetic, Flag, Form, Shape, Source};
use rosehip_llvm::{Context, Module};

const GPUS: [&str; 9] =
    ["gfx700", "gfx803", "gfx900", "gfx906", "gfx90a", "gfx942", "gfx1030", "gfx1150", "gfx1200"];

fn register(file: char, first: u32, words: u32) -> String {
    format!("{file}[{first}:{}]", first + words - 1)
}

fn arithmetic_operands(name: &str, shape: &Arithmetic) -> Vec<String> {
    let file = if name.starts_with("s_") { 's' } else { 'v' };
    let words = |ty: table::Type| if shape.packed && !ty.is_half() { 2 } else { ty.words() };
    let result =
        shape.result.map(|ty| register(if name.starts_with("v_read") { 's' } else { file }, 0, words(ty)));
    let source = |(source, index): (&Source, u32)| {
        let is_literal = (name.contains("ak_f") && index == 2) || (name.contains("mk_f") && index == 1);
        let is_scalar = name.contains("writelane") || (name.contains("lane") && index > 0);
        match source {
            _ if is_literal => "0x1234".into(),
            Source::Value(_) if is_scalar => "3".into(),
            Source::Value(ty) => register(file, 4 + 2 * index, words(*ty)),
            Source::Mixed => register(file, 4 + 2 * index, 1),
            Source::Short { .. } => "0x1234".into(),
            _ => "vcc".into(),
        }
    };
    let sources = shape.sources.iter().filter(|source| source.is_written()).zip(0..).map(source);
    result.into_iter().chain((shape.flag == Some(Flag::Mask)).then(|| "vcc".into())).chain(sources).collect()
}

/// A line with each of a form's operands, for 64 lanes.
fn example(form: &Form) -> String {
    let name = &*form.mnemonic;
    let operands = match &form.shape {
        Shape::Arithmetic(shape) => arithmetic_operands(name, shape),
        Shape::Memory(access) => {
            let mut operands = vec![register('v', 0, access.words), register('v', 4, 2)];
            operands.rotate_left(access.stores.into());
            operands.into_iter().chain(access.has_base.then(|| "off".into())).collect()
        }
        Shape::Swap => vec!["v0".into(), "v1".into()],
        Shape::Control if name.starts_with("s_waitcnt_") && name.ends_with("cnt") => {
            vec!["null".into(), "0".into()]
        }
        Shape::Control if name == "s_barrier" || name.contains("cache") || !name.starts_with("s_") => {
            Vec::new()
        }
        Shape::Control => vec!["0".into()],
    };
    format!("{name} {}", operands.join(", "))
}

fn examples() -> Vec<String> {
    let clamped = |form: &&Form| matches!(&form.shape, Shape::Arithmetic(shape) if shape.saturates);
    table::all()
        .map(example)
        .chain(table::all().filter(clamped).map(|form| example(form) + " clamp"))
        .collect()
}

#[test]
fn some_gpu_assembles_each_form() {
    let lines = examples();
    let mut source = tempfile::NamedTempFile::new().unwrap();
    writeln!(source, "{}", lines.join("\n")).unwrap();
    let mut refused: BTreeSet<usize> = (1..=lines.len()).collect();
    for gpu in GPUS {
        let mut assembler = Command::new(rosehip_layout::llvm_tool("llvm-mc").unwrap());
        assembler.args(["-triple=amdgcn", "-mattr=+wavefrontsize64", "-mcpu", gpu]).arg(source.path());
        let errors = String::from_utf8(assembler.output().unwrap().stderr).unwrap();
        let errors = errors.lines().filter(|line| line.contains(": error:"));
        let here: BTreeSet<usize> =
            errors.map(|line| line.split(':').nth(1).unwrap().parse().unwrap()).collect();
        assert!(!here.is_empty(), "no GPU has every generation's instructions");
        refused.retain(|line| here.contains(line));
    }
    let refused: Vec<_> = refused.iter().map(|line| &lines[line - 1]).collect();
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
fn each_form_lowers() {
    let statement = |line: String| {
        format!(
            "call void asm sideeffect \"s_cmp_eq_u32 s0, 0\\0A{line}\", \"{{v[0:15]}},{{s[0:15]}},{{vcc}}\"\
             (<16 x i32> %words, <16 x i32> %words, i64 %mask)\n"
        )
    };
    let body: String = examples().into_iter().map(statement).collect();
    let text = format!(
        "target triple = \"amdgcn-amd-amdhsa\"\n\
         define amdgpu_kernel void @all(<16 x i32> %words, i64 %mask) {{\n{body}ret void\n}}"
    );
    let context = Context::new();
    let bitcode = Module::parse_text(&context, &text).unwrap().to_bitcode();
    let code = rosehip_compiler::build(&[Input { name: "all".into(), bitcode }], "gfx90a", false).unwrap();
    let module = Module::parse(&context, code.portable().unwrap()).unwrap();
    module.verify().unwrap();
    assert!(!module.to_string().contains(" asm "));
}
