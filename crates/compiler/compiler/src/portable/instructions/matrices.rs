//! The matrix instructions.

use rosehip_llvm::{Opcode, Type, Value};
use rosehip_ptx::Instruction;
use rosehip_ptx::matrix::{self, Axis, Bit};

use super::Expander;
use crate::portable::Operation;
use crate::portable::product::{self, Matrix, Sum, Warp};

const LANES: u32 = 32;

impl<'c> Expander<'_, 'c> {
    /// Each of these instructions waits for the whole warp.
    fn gather_warp(&self) -> Warp<'_, 'c> {
        self.wait_for_warp();
        Warp::new(&self.builder, LANES)
    }

    fn wait_for_warp(&self) {
        Operation::WarpBarrier.call(&self.builder, &[self.context().const_i64(u32::MAX.into())]);
    }

    pub(super) fn product(&self, instruction: &Instruction, mut sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let mut warp = self.gather_warp();
        let operands = ["A", "B", "C"].map(|role| {
            let fragment = matrix::fragment(instruction, role);
            let (own, element) = (sources.split_off(..fragment.registers().1), fragment.element.name);
            let widen = |byte: Value<'c>| self.call(&format!("cvt.f32.{element}"), 0, &[byte]);
            Matrix::unpack(&self.builder, fragment, own.expect("the signature has every register"), widen)
        });
        let sums = [
            ("satfinite", Sum::Saturating),
            ("xor", Sum::Count(Opcode::Xor)),
            ("and", Sum::Count(Opcode::And)),
        ];
        let sum = sums.into_iter().find(|entry| instruction.has(entry.0)).map_or(Sum::Plain, |entry| entry.1);
        let result = matrix::fragment(instruction, "D");
        product::pack(&self.builder, &result, warp.multiply(&operands, &result, sum))
    }

    /// For `ldmatrix` and `stmatrix`: each lane gives a row's address, and each four lanes hold a row's words.
    fn row_words(&self, address: Value<'c>, matrices: usize) -> Vec<Value<'c>> {
        let (builder, warp) = (&self.builder, self.gather_warp());
        let address = if address.ty().is_pointer() { self.shared_address(address) } else { address };
        let (row, within) =
            (warp.move_lane_bits(&[(2, 0), (3, 1), (4, 2)]), warp.move_lane_bits(&[(0, 2), (1, 3)]));
        let start = |matrix: u32| warp.shuffle(address, builder.add(row, self.number(8 * matrix)));
        (0..matrices as u32).map(|matrix| self.pointer(builder.add(start(matrix), within))).collect()
    }

    fn transposed_if_asked(&self, instruction: &Instruction, word: Value<'c>) -> Value<'c> {
        if instruction.has("trans") { self.call("movmatrix", 0, &[word]) } else { word }
    }

    pub(super) fn load_rows(&self, instruction: &Instruction, address: Value<'c>) -> Vec<Value<'c>> {
        let pointers = self.row_words(address, instruction.signature().results[0].count);
        let words: Vec<_> =
            pointers.into_iter().map(|pointer| self.builder.load(self.context().i32(), pointer)).collect();
        self.wait_for_warp();
        words.into_iter().map(|word| self.transposed_if_asked(instruction, word)).collect()
    }

    pub(super) fn store_rows(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        for (pointer, &word) in self.row_words(sources[0], sources.len() - 1).into_iter().zip(&sources[1..]) {
            self.builder.store(self.transposed_if_asked(instruction, word), pointer);
        }
        self.wait_for_warp();
        Vec::new()
    }

    /// `wmma.load` and `wmma.store`.
    pub(super) fn move_tile(&self, instruction: &Instruction, sources: &[Value<'c>]) -> Vec<Value<'c>> {
        let (builder, context, warp) = (&self.builder, self.context(), self.gather_warp());
        let fragment = matrix::fragment(instruction, "fragment");
        let ((register, registers), bits) = (fragment.registers(), fragment.element.bits);
        let [rows, columns] = match (instruction.has("a"), instruction.has("b")) {
            (true, _) => [Axis::M, Axis::K],
            (_, true) => [Axis::K, Axis::N],
            _ => [Axis::M, Axis::N],
        };
        let (outer, inner) = if instruction.has("row") { (rows, columns) } else { (columns, rows) };
        let stored = if instruction.has("store") { &sources[1..=registers] } else { &[] };
        let stride = sources.get(1 + stored.len()).copied().unwrap_or(self.number(fragment.extent(inner)));

        // Elements that are neighbours both in a register and in memory move together.
        let per_register = (register.bits / bits) as usize;
        let together = if fragment.place.first() == Some(&Some((inner, 0))) { per_register } else { 1 };
        let unit: Type<'c> = context.int(bits * together as u32);
        let moves = |bits: &[Bit], axis: Axis| -> Vec<(u32, u32)> {
            bits.iter()
                .zip(0..)
                .filter_map(|(bit, from)| bit.filter(|bit| bit.0 == axis).map(|bit| (from, bit.1)))
                .collect()
        };
        let bytes = |elements: Value<'c>| match bits {
            8.. => builder.mul(elements, self.number(bits / 8)),
            _ => builder.udiv(elements, self.number(8 / bits)),
        };
        let step = |from: Value<'c>, [line, within]: [Value<'c>; 2]| {
            let distance = builder.add(builder.mul(line, bytes(stride)), bytes(within));
            builder.gep(context.i8(), from, &[distance])
        };
        let start = step(
            self.pointer(sources[0]),
            [outer, inner].map(|axis| warp.move_lane_bits(&moves(&fragment.lane, axis))),
        );

        let whole = context.int(register.bits);
        let mut loaded = vec![whole.zero(); registers];
        for place in (0..fragment.places()).step_by(together) {
            let index = |axis| {
                moves(&fragment.place, axis)
                    .into_iter()
                    .map(|(from, to)| (place as u32 >> from & 1) << to)
                    .sum()
            };
            let pointer = step(start, [outer, inner].map(|axis| self.number(index(axis))));
            let (number, shift) =
                (place / per_register, whole.const_int((place % per_register) as u64 * u64::from(bits)));
            match stored.get(number) {
                Some(&value) => {
                    _ = builder
                        .store(self.convert(builder.lshr(self.convert(value, whole), shift), unit), pointer)
                }
                None => {
                    let part = self.convert(builder.load(unit, pointer), whole);
                    loaded[number] = builder.or(builder.shl(part, shift), loaded[number]);
                }
            }
        }
        self.wait_for_warp();
        loaded
    }
}
