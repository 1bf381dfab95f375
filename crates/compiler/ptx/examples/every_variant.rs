//! Prints a module with every instruction that the table allows on one architecture, for NVIDIA's assembler to check.

use rosehip_ptx::{Instruction, Kind, Slot, table};

fn main() {
    let sm: u32 = std::env::args().nth(1).and_then(|sm| sm.parse().ok()).expect("usage: every_variant SM");
    println!(".version 8.8\n.target sm_{sm}\n.address_size 64\n.entry all() {{");
    println!(".reg .pred r1; .reg .b8 r8; .reg .b16 r16; .reg .b32 r32; .reg .b64 r64; .reg .b128 r128;");
    println!(".reg .f32 f32; .reg .f64 f64;");
    for instruction in table::all().flat_map(table::Form::variants).filter(|own| own.sm <= sm) {
        println!("{} // sm_{}", instruction.write(|slot| operand(&instruction, slot)), instruction.sm);
    }
    println!("}}");
}

fn operand(instruction: &Instruction, slot: Slot) -> String {
    match (slot.kind, slot.ty.name) {
        (Kind::Immediate, "f32") => "0.5".into(),
        (Kind::Immediate, _) if ["applypriority", "discard"].contains(&instruction.opcode()) => "128".into(),
        (Kind::Immediate, _) => if instruction.opcode() == "pmevent" { "1" } else { "16" }.into(),
        (_, "f32" | "f64") => slot.ty.name.into(),
        _ => format!("r{}", slot.ty.bits),
    }
}
