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
    let suffix = if is_double { "pd" } else { "ps" };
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
    // The calls step over the red zone.
    let text = format!(
        "{}lea -128(%rsp), %rsp\ncall .Lrounding{mode}\n{steps}call .Lrounding0\nlea 128(%rsp), %rsp",
        setters()
    );
    let tied = (0..registers).map(|own| own.to_string());
    let constraints = std::iter::repeat_n("=&x".into(), registers).chain(tied);
    let constraints: Vec<String> = constraints.chain(vec!["x".into(); (operands - 1) * registers]).collect();
    [text, constraints.join(",")]
}

/// One function for each mode, defined once. AMD's processors predict the register by a five-bit hash of the load's
/// address, so loads that are written in line collide, and each collision costs a hundred cycles.
fn setters() -> String {
    let setter = |mode: u32| format!(".Lrounding{mode}: vldmxcsr 1f+{}(%rip)\nret\n", 4 * mode);
    let control = |mode: u32| format!(".long {}\n", NEAREST | mode << MODE_SHIFT);
    let (setters, controls): (String, String) = (0..4).map(|mode| (setter(mode), control(mode))).unzip();
    format!(
        ".ifndef .Lrounding0\n.pushsection .text.rounding,\"ax\"\n.balign 64\n{setters}.balign 4\n1: {controls}\
        .popsection\n.endif\n"
    )
}
