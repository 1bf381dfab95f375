//! Directed rounding by the control register, which costs a few cycles to load.

use crate::{Direction, Rounded, RoundedOperation, RoundingCode};

/// With three operands, this leaves four registers free.
pub const CODE: RoundingCode = RoundingCode { register_bits: 256, most_registers: 4, assembly };

/// Every exception is masked, and has its flag set already, because setting one is slow.
const NEAREST: u32 = 0x1fbf;
const MODE_SHIFT: u32 = 13;

fn assembly(rounded: Rounded, is_double: bool, registers: usize) -> [String; 2] {
    let (mnemonic, operands) = match rounded.operation {
        RoundedOperation::SquareRoot => ("vsqrt", 1),
        RoundedOperation::Add => ("vadd", 2),
        RoundedOperation::Multiply => ("vmul", 2),
        RoundedOperation::Divide => ("vdiv", 2),
        RoundedOperation::Fused => ("vfmadd213", 3),
    };
    let mode = match rounded.direction {
        Direction::Down => 1,
        Direction::Up => 2,
        Direction::TowardsZero => 3,
    };
    let (control, suffix) = (NEAREST | mode << MODE_SHIFT, if is_double { "pd" } else { "ps" });
    let step = |own: usize| {
        let argument = |operand: usize| (operand + 1) * registers + own;
        let sources = match operands {
            1 => format!("${own}"),
            2 => format!("${}, ${own}", argument(1)),
            _ => format!("${}, ${}", argument(2), argument(1)),
        };
        format!("{mnemonic}{suffix} {sources}, ${own}\n")
    };
    let steps: String = (0..registers).map(step).collect();
    let text = format!(
        ".pushsection .rodata\n.balign 4\n1: .long {control}, {NEAREST}\n.popsection\n\
        vldmxcsr 1b(%rip)\n{steps}vldmxcsr 1b+4(%rip)"
    );
    let tied = (0..registers).map(|own| own.to_string());
    let constraints = std::iter::repeat_n("=&x".into(), registers).chain(tied);
    let constraints: Vec<String> = constraints.chain(vec!["x".into(); (operands - 1) * registers]).collect();
    [text, constraints.join(",")]
}
