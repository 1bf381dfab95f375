//! Moves the extension of an index from its result to its parts, where the source promises that the
//! arithmetic does not wrap. The parts' shapes then extend exactly, and no check is needed at run time.
//! A varying index also loses its uniform addends, which then become part of a gather's base.
//! So does one with a base for each row, which a loop can then keep as a pointer.

use std::collections::HashMap;

use crate::Gang;
use crate::analysis::shapes::Shapes;
use crate::analysis::transfer::Operation;
use crate::ir::{Binary, Block, Cast, Function, Instruction, NoWrap, Op, Type, Value, low_mask};

const MAX_DEPTH: u32 = 24;

pub fn run(function: &mut Function, shapes: &Shapes, hopeful: &Shapes, gang: Gang) {
    let (homes, values): (_, Vec<Value>) = (function.homes(), function.body().collect());
    let mut widener = Widener { function, shapes, gang, homes, wide: HashMap::new(), added: HashMap::new() };
    let mut copies = Vec::new();
    // Where each lane has several elements, they show as neighbours only once their distances are out.
    let is_strided = |value: Value| hopeful[value].regular().is_some_and(|shape| shape.stride(gang) > 1);
    let is_field = |function: &Function, value: Value| {
        let sum = &function[function[value].operands[0]];
        is_strided(value)
            && matches!(sum.op, Op::Binary(Binary::Add, _))
            && function.as_constant(sum.operands[1]).is_some()
    };
    for &value in &values {
        let instruction = &widener.function[value];
        let (Op::Cast(cast), Type::I64) = (instruction.op, instruction.ty) else { continue };
        let narrow = instruction.operands[0];
        let wanted = shapes.assumptions.contains_key(&value)
            || hopeful[value].regular().is_none_or(|shape| shape.per_row)
            || is_field(widener.function, value);
        let signed = cast == Cast::Extend { signed: true }
            || cast == Cast::ExtendPositive && widener.distributes(narrow, true);
        if wanted && cast != Cast::Truncate && widener.distributes(narrow, signed) {
            copies.push((value, widener.widen(narrow, signed, 0)));
        }
    }
    for value in values {
        let instruction = &widener.function[value];
        if (instruction.op, instruction.ty) == (Op::Cast(Cast::ExtendPositive), Type::I64)
            && is_strided(value)
            && let Some(&wide) = widener.wide.get(&(instruction.operands[0], true))
        {
            copies.push((value, wide));
        }
    }
    let mut added = widener.added;
    for (value, wide) in copies {
        (function[value].op, function[value].operands) = (Op::Copy, vec![wide]);
    }
    for block in function.blocks() {
        let mut body =
            if block == Block::ENTRY { added.remove(&None).unwrap_or_default() } else { Vec::new() };
        for value in function[block].definitions() {
            body.extend((function[value].op != Op::Parameter).then_some(value));
            body.extend(added.remove(&Some(value)).into_iter().flatten());
        }
        function[block].body = body;
    }
}

struct Widener<'a> {
    function: &'a mut Function,
    shapes: &'a Shapes,
    gang: Gang,
    homes: Vec<Option<Block>>,
    wide: HashMap<(Value, bool), Value>,
    /// New instructions, by the value that they follow; `None` for the start of the function.
    added: HashMap<Option<Value>, Vec<Value>>,
}

impl Widener<'_> {
    fn distributes(&self, value: Value, signed: bool) -> bool {
        let instruction = &self.function[value];
        let holds = |flags: NoWrap| if signed { flags.signed } else { flags.unsigned };
        if let Op::Binary(Binary::Add, flags) = instruction.op
            && holds(flags)
            && let [left, right] = instruction.operands[..]
        {
            // Constants come out of uniform sums too, so that neighbouring elements show as such.
            let uniform = [left, right].map(|operand| self.shapes[operand].is_uniform());
            if self.function.as_constant(right).is_some()
                || self.shapes[value].regular().is_none_or(|shape| shape.per_row) && uniform.contains(&true)
            {
                return true;
            }
        }
        let Some(shape) = self.shapes[value].regular() else { return false };
        let extension = Operation {
            gang: self.gang,
            op: Op::Cast(Cast::Extend { signed }),
            operand_type: instruction.ty,
            result_type: Type::I64,
            operands: std::slice::from_ref(shape),
            looks_like_mask: false,
        };
        let allowed = match instruction.op {
            Op::Binary(Binary::Add | Binary::Sub | Binary::Mul, flags) => holds(flags),
            Op::Binary(Binary::Shl, flags) => {
                holds(flags) && self.function.as_constant(instruction.operands[1]).is_some()
            }
            op => op == Op::Parameter,
        };
        allowed && !matches!(extension.shape(), Some((result, None)) if result.per_row == shape.per_row)
    }

    fn widen(&mut self, value: Value, signed: bool, depth: u32) -> Value {
        if let Some(&wide) = self.wide.get(&(value, signed)) {
            return wide;
        }
        let narrow = self.function[value].clone();
        if let Some(constant) = self.function.as_constant(value) {
            let extended = if signed { constant } else { constant & low_mask(narrow.ty.bits()) as i128 };
            return self.function.constant(Type::I64, extended);
        }
        let home = self.homes[value.index()];
        let (op, operands) = match home.filter(|_| depth < MAX_DEPTH && self.distributes(value, signed)) {
            _ if narrow.op == Op::Undefined => return self.function.undefined(Type::I64),
            Some(home) if narrow.op == Op::Parameter => {
                return self.widen_parameter(value, home, signed, depth);
            }
            Some(_) => {
                (narrow.op, narrow.operands.iter().map(|&part| self.widen(part, signed, depth + 1)).collect())
            }
            None => (Op::Cast(Cast::Extend { signed }), vec![value]),
        };
        // A cycle through a parameter may have widened this value already.
        *self.wide.entry((value, signed)).or_insert_with(|| {
            let op = if let Op::Binary(binary, _) = op { Op::Binary(binary, NoWrap::default()) } else { op };
            let wide = self.function.add_value(Instruction { op, ty: Type::I64, operands, ..narrow });
            self.added.entry(home.map(|_| value)).or_default().push(wide);
            wide
        })
    }

    fn widen_parameter(&mut self, narrow: Value, home: Block, signed: bool, depth: u32) -> Value {
        let parameters = &self.function[home].parameters;
        let from = parameters.iter().position(|&parameter| parameter == narrow).expect("it is this block's");
        let to = parameters.len();
        let wide = self.function.add_parameter(home, Type::I64);
        self.wide.insert((narrow, signed), wide);
        // Every edge gets its place before any argument is widened, as that may add parameters too.
        let mut edges = Vec::new();
        for block in self.function.blocks() {
            for (side, edge) in self.function[block].terminator.edges_mut().iter_mut().enumerate() {
                if edge.target == home {
                    edge.arguments.push(wide);
                    edges.push((block, side, edge.arguments[from]));
                }
            }
        }
        for (block, side, argument) in edges {
            let argument = self.widen(argument, signed, depth + 1);
            self.function[block].terminator.edges_mut()[side].arguments[to] = argument;
        }
        wide
    }
}
