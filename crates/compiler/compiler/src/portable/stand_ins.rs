//! Functions that do in plain code what one instruction of NVIDIA's does. The section of each names LLVM's intrinsic
//! for that, which takes the same arguments, or one of [`PACKED`], or says that NVIDIA's library has a quick form.

use anyhow::Result;
use rosehip_isa::{Direction, Rounded, RoundedOperation};
use rosehip_llvm::{Builder, InlineAssembly, Module, Place, Value};

const PREFIX: &str = "rosehip.stands_for.";

/// The instructions on the fields of a word that LLVM has no intrinsic for, each with the first GPU that has it.
/// Those with a shift join the next addition only if the optimiser does not move the shift.
const PACKED: [(&str, u32, &str); 14] = [
    ("tops_u8", 70, "{ .reg .b32 t; and.b32 t, $1, 0x80808080; shr.u32 $0, t, 7; }"),
    ("tops_u16", 70, "{ .reg .b32 t; and.b32 t, $1, 0x80008000; shr.u32 $0, t, 15; }"),
    ("spread_u8", 70, "prmt.b32 $0, $1, 0, 0xba98;"),
    ("spread_u16", 70, "prmt.b32 $0, $1, 0, 0xbb99;"),
    ("add_half", 70, "{ .reg .b32 half; shr.u32 half, $2, 1; add.u32 $0, $1, half; }"),
    ("sub_half", 70, "{ .reg .b32 half; shr.u32 half, $2, 1; sub.u32 $0, $1, half; }"),
    ("distance_u8", 70, "vabsdiff4.u32.u32.u32 $0, $1, $2, $1;"),
    ("total_distance_u8", 70, "{ .reg .b32 t; mov.b32 t, 0; vabsdiff4.u32.u32.u32.add $0, $1, $2, t; }"),
    ("add_u16", 90, "add.u16x2 $0, $1, $2;"),
    (
        "sub_u16",
        90,
        "{ .reg .b16 l, h; .reg .b32 t; mov.b32 {l, h}, $2; neg.s16 l, l; neg.s16 h, h; mov.b32 t, {l, h}; \
        add.s16x2 $0, $1, t; }",
    ),
    ("min_u16", 90, "min.u16x2 $0, $1, $2;"),
    ("max_u16", 90, "max.u16x2 $0, $1, $2;"),
    ("min_s16", 90, "min.s16x2 $0, $1, $2;"),
    ("max_s16", 90, "max.s16x2 $0, $1, $2;"),
];

pub fn is_stand_in(global: Value<'_>) -> bool {
    global.section().starts_with(PREFIX)
}

pub fn has_quick_form(function: Value<'_>) -> bool {
    function.section().strip_prefix(PREFIX) == Some("quick")
}

pub fn use_instructions(module: &Module<'_>, sm: u32) {
    for function in module.defined_functions() {
        let section = function.section();
        let Some(name) = section.strip_prefix(PREFIX).filter(|_| !has_quick_form(function)) else { continue };
        for call in function.calls() {
            instruction_for(call, name, sm)
                .into_iter()
                .for_each(|instruction| call.replace_with(instruction));
        }
    }
}

fn instruction_for<'c>(call: Value<'c>, name: &str, sm: u32) -> Option<Value<'c>> {
    let (builder, arguments) = (Builder::before(call), call.arguments());
    let Some(name) = name.strip_prefix("packed.") else {
        return (sm >= 80 || !name.starts_with("redux."))
            .then(|| builder.intrinsic(&format!("llvm.nvvm.{name}"), &[], &arguments));
    };
    let (.., text) = PACKED.iter().find(|&&(own, first, _)| own == name && first <= sm)?;
    let constraints = format!("=r{}", ",r".repeat(arguments.len()));
    let assembly = InlineAssembly { text: (*text).into(), constraints, has_side_effects: false };
    let instruction = builder.assembly(&assembly, call.ty(), &arguments);
    instruction.add_attribute(Place::Function, call.context().int_attribute("memory", 0));
    Some(instruction)
}

/// The operation, if `function` is one that rounds in a direction. A reciprocal is a division with one operand.
pub fn directed_rounding(function: Value<'_>) -> Option<Rounded> {
    let section = function.section();
    let mut parts = section.strip_prefix(PREFIX)?.split('.');
    let operation = match parts.next()? {
        "add" => RoundedOperation::Add,
        "mul" => RoundedOperation::Multiply,
        "div" | "rcp" => RoundedOperation::Divide,
        "sqrt" => RoundedOperation::SquareRoot,
        "fma" => RoundedOperation::Fused,
        _ => return None,
    };
    let direction = match parts.next()? {
        "rm" => Direction::Down,
        "rp" => Direction::Up,
        "rz" => Direction::TowardsZero,
        _ => return None,
    };
    Some(Rounded { operation, direction })
}

/// Inlines these, and [AMD's products](super::amd_products), where no instruction has replaced them.
pub fn inline(module: &Module<'_>) -> Result<()> {
    inline_except(module, |_| false)
}

pub fn inline_except(module: &Module<'_>, is_kept: fn(Value<'_>) -> bool) -> Result<()> {
    let mut functions = module.defined_functions();
    functions.retain(|&function| is_stand_in(function) || super::amd_products::builtin(function).is_some());
    functions.retain(|&function| !is_kept(function));
    for function in &functions {
        ["optnone", "noinline"].into_iter().for_each(|flag| function.remove_flag(flag));
        function.add_flag("alwaysinline");
        function.set_section("");
    }
    if !functions.is_empty() {
        module.run_passes("always-inline", None)?;
    }
    Ok(())
}
