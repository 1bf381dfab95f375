//! Stores that bypass the caches, which saves reading the lines that they replace.

use std::collections::{HashMap, HashSet};

use rosehip_llvm::{IntPredicate, Value};
use rosehip_vectoriser::ir::{self, Function, Op, Space};
use rosehip_vectoriser::{Linear, Program};

use super::code::{CACHE_LINE, Code, int};
use super::lanes::Held;
use super::loads::Location;

/// An array's first bytes stay in the caches, where the next kernel may find them. More would not.
const CACHED_BYTES: i64 = 16 << 20;

/// The arguments that point to arrays which the kernel only writes, by their handles. Such stores are out of
/// order, so there are none if it could tell another thread of them.
pub fn outputs(program: &Program) -> HashSet<u32> {
    let mut is_output = HashMap::new();
    for function in program.regions.iter().map(|region| &region.function) {
        for value in function.body() {
            match function[value].op {
                op @ (Op::Load(access) | Op::Store(access)) if !access.volatile => {
                    for (handle, _) in roots(function, value) {
                        *is_output.entry(handle).or_insert(true) &= matches!(op, Op::Store(_));
                    }
                }
                Op::Fence(ir::Fence::Block | ir::Fence::Warp | ir::Fence::LockStep) => {}
                Op::Fence(_) | Op::Call { is_formula: false, .. } | Op::Wait(_) | Op::Probe(_) => {
                    return HashSet::new();
                }
                op if op.access().is_some() => return HashSet::new(),
                _ => {}
            }
        }
    }
    is_output.into_iter().filter_map(|(handle, is_output)| is_output.then_some(handle)).collect()
}

/// The arguments and variables that an access's address is an offset from.
pub fn roots(function: &Function, access: ir::Value) -> impl Iterator<Item = (u32, ir::Value)> {
    let terms = Linear::of(function, function[access].operands[0], |_| true).terms.into_iter();
    terms.filter_map(|(term, factor)| match function[term].op {
        Op::External { handle, space: None } if factor == 1 => Some((handle, term)),
        _ => None,
    })
}

impl<'c> Code<'c, '_> {
    /// Stores whole cache lines that are far into `array` past the caches, and any others as usual. Returns the
    /// condition under which it does so, if it ever does.
    pub fn stream_lanes(
        &self,
        place: &Location<'c>,
        value: &Held<'c>,
        array: Value<'c>,
    ) -> Option<Value<'c>> {
        let vector_bytes = self.width as i64 * place.bytes();
        let row_bytes = self.gang.row_lanes as i64 * place.bytes();
        let is_dense =
            |shape: &&_| self.runs(shape, 0..self.gang.row_lanes, place.bytes(), place.bytes()).len() == 1;
        let suits = place.mask.is_none()
            && place.access.space == Space::Global
            && vector_bytes >= 16
            && row_bytes % i64::from(CACHE_LINE) == 0;
        let shape = place.address.shape.exact().filter(|_| suits && place.access.scale == 0).filter(is_dense);
        let Some(addresses) = shape.and_then(|shape| self.consecutive(place, shape)) else {
            self.store_lanes(place, value);
            return None;
        };
        let ty = array.ty();
        let is_far = self.icmp(IntPredicate::Sge, self.sub(addresses[0], array), int(ty, CACHED_BYTES));
        let per_line = (i64::from(CACHE_LINE) / vector_bytes).max(1) as usize;
        let misaligned = |(index, &address): (usize, &Value<'c>)| {
            let start = self.plus(address, -((index % per_line) as i64) * vector_bytes);
            self.and(start, int(ty, i64::from(CACHE_LINE) - 1))
        };
        let misaligned = addresses.iter().enumerate().map(misaligned).fold(ty.zero(), |a, b| self.or(a, b));
        let streaming = || {
            for (vector, &address) in self.vectors(value).into_iter().zip(&addresses) {
                let store = self.store(vector, self.pointer(address));
                store.set_alignment(CACHE_LINE.min(vector_bytes as u32));
                store.set_metadata(
                    "nontemporal",
                    Some(self.context().metadata_node(&[self.i32(1).as_metadata()])),
                );
                // Or LLVM merges it with the usual store.
                store.set_volatile(true);
            }
            Vec::new()
        };
        self.has_streamed.set(true);
        let streams = self.freeze(self.and(is_far, self.is_zero(misaligned)));
        self.if_else(streams, streaming, || {
            self.store_lanes(place, value);
            Vec::new()
        });
        Some(streams)
    }

    pub fn finish_streaming(&self) {
        if let Some(fence) = self.isa.streaming_fence.filter(|_| self.has_streamed.get()) {
            self.intrinsic(fence, &[], &[]);
        }
    }
}
