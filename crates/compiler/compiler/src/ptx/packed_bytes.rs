//! Arithmetic on bytes that are packed in words.

use rosehip_llvm::{Builder, Module, Opcode, Value};

/// A byte, extended to 32 bits.
#[derive(Clone, Copy, PartialEq)]
struct Byte<'c> {
    word: Word<'c>,
    position: u32,
}

/// Four bytes, all taken as signed or all as unsigned.
#[derive(Clone, Copy, PartialEq)]
struct Word<'c> {
    /// A 32-bit integer, or a vector of bytes.
    source: Value<'c>,
    index: u64,
    signed: bool,
}

pub fn select_instructions(module: &Module<'_>) {
    super::instructions(module).filter(|&sum| is_sum(sum) && !is_inner_sum(sum)).for_each(form_dot_products);
    super::instructions(module).for_each(extend_in_one_step);
}

fn is_sum(value: Value<'_>) -> bool {
    value.is_instruction() && value.is(Opcode::Add) && value.ty() == value.context().i32()
}

fn is_inner_sum(value: Value<'_>) -> bool {
    is_sum(value)
        && matches!(value.users()[..], [user] if is_sum(user) && user.block() == value.block() && user.operand(0) != user.operand(1))
}

/// Where a sum has the products of all four bytes of two words, one instruction does for them.
fn form_dot_products(sum: Value<'_>) {
    let (mut pending, mut terms) = (sum.operands(), Vec::new());
    while let Some(term) = pending.pop() {
        if is_inner_sum(term) {
            pending.extend(term.operands())
        } else {
            terms.push((term, byte_product(term)))
        }
    }
    let mut pairs = Vec::new();
    for [left, right] in
        terms.clone().into_iter().filter_map(|(_, product)| product).filter(|[left, _]| left.position == 0)
    {
        let find = |position| {
            let [left, right] = [left, right].map(|byte| Byte { position, ..byte });
            terms
                .iter()
                .position(|&(_, product)| product == Some([left, right]) || product == Some([right, left]))
        };
        if let Some(mut found) = (0..4).map(find).collect::<Option<Vec<_>>>() {
            found.sort_unstable();
            found.into_iter().rev().for_each(|index| _ = terms.remove(index));
            pairs.push([left.word, right.word]);
        }
    }
    if pairs.is_empty() {
        return;
    }
    let builder = Builder::before(sum);
    let rest = terms.into_iter().map(|(term, _)| term).reduce(|total, term| builder.add(total, term));
    let total = pairs.into_iter().fold(rest.unwrap_or(sum.ty().zero()), |total, words| {
        let [left, right] = words.map(|word| if word.signed { 's' } else { 'u' });
        let arguments = [words[0].read(&builder), words[1].read(&builder), total];
        builder.intrinsic(&format!("llvm.nvvm.idp4a.{left}.{right}"), &[], &arguments)
    });
    sum.replace_with(total);
}

fn byte_product(product: Value<'_>) -> Option<[Byte<'_>; 2]> {
    let factor = |index| product.is(Opcode::Mul).then(|| Byte::of(product.operand(index)))?;
    let [left, right] = [factor(0)?, factor(1)?];
    (left.position == right.position).then_some([left, right])
}

/// NVPTX takes a byte out of a vector through a 16-bit register, which costs two more instructions.
fn extend_in_one_step(extension: Value<'_>) {
    let Some(Byte { word, position }) = Byte::of(extension).filter(|byte| byte.word.source.ty().is_vector())
    else {
        return;
    };
    let (builder, context) = (Builder::before(extension), extension.context());
    // Each digit of the selector names a byte, or with 8 added that byte's sign. Byte 4 is of the zero.
    let selector = position + 0x1110 * if word.signed { position + 8 } else { 4 };
    let arguments = [word.read(&builder), context.const_i32(0), context.const_i32(selector)];
    extension.replace_with(builder.intrinsic("llvm.nvvm.prmt", &[], &arguments));
}

impl<'c> Byte<'c> {
    /// Knows the forms in which the optimiser leaves a byte.
    fn of(value: Value<'c>) -> Option<Self> {
        if !value.is_instruction() || value.ty() != value.context().i32() {
            return None;
        }
        let (source, first_bit, signed) =
            match (value.opcode()?, value.operands().get(1).and_then(|by| by.as_u64())) {
                (opcode @ (Opcode::SExt | Opcode::ZExt), _) => {
                    let element =
                        Some(value.operand(0)).filter(|element| element.is(Opcode::ExtractElement))?;
                    let vector = element.operand(0);
                    if element.ty().bits() != Some(8) || vector.ty().length() % 4 != 0 {
                        return None;
                    }
                    (vector, 8 * element.operand(1).as_u64()?, opcode == Opcode::SExt)
                }
                (Opcode::And, Some(0xff)) => {
                    let (source, by) = unshift(value.operand(0), Opcode::LShr);
                    (source, by, false)
                }
                (opcode @ (Opcode::AShr | Opcode::LShr), Some(24)) => {
                    let (source, by) = unshift(value.operand(0), Opcode::Shl);
                    (source, 24 - by, opcode == Opcode::AShr)
                }
                _ => return None,
            };
        Some(Self {
            word: Word { source, index: first_bit / 32, signed },
            position: first_bit as u32 % 32 / 8,
        })
    }
}

/// What `value` is a shift of by whole bytes, and by how many bits.
fn unshift(value: Value<'_>, shift: Opcode) -> (Value<'_>, u64) {
    match value.is(shift).then(|| value.operand(1).as_u64()).flatten() {
        Some(by @ (8 | 16 | 24)) => (value.operand(0), by),
        _ => (value, 0),
    }
}

impl<'c> Word<'c> {
    fn read(self, builder: &Builder<'c>) -> Value<'c> {
        let (context, ty) = (builder.context(), self.source.ty());
        if !ty.is_vector() {
            return self.source;
        }
        let words = builder.bitcast(self.source, context.i32().vector_of(ty.length() as u32 / 4));
        builder.extract_element(words, context.const_i64(self.index))
    }
}
