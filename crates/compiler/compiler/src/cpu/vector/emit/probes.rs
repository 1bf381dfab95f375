//! Screened code: a read within its site's window goes ahead, and all else is shown to the checker first.

use std::mem::offset_of;

use rosehip_code_object::cpu_abi::check::{Probe, Window, site_flags::*};
use rosehip_llvm::{IntPredicate, Value};
use rosehip_vectoriser::ir;

use super::code::{Code, int};
use super::frame::Frame;
use super::lanes::Held;
use crate::cpu::bind::Hook;
use crate::cpu::check::Mark;

/// The scratch arrays for what a [`Probe`] points to.
const ADDRESSES: usize = 0;
const BASES: usize = 1;

impl<'c> Code<'c, '_> {
    pub fn empty_windows(&self, marks: &[Mark<'c>]) -> Value<'c> {
        let context = self.context();
        let Some(last) = marks.iter().map(|mark| mark.number).max() else { return context.ptr().zero() };
        let bytes = (u64::from(last) + 1) * size_of::<Window>() as u64;
        let windows = self.array(context.i8(), bytes);
        self.prologue.memset((windows, 1), context.i8().zero(), context.const_i64(bytes));
        windows
    }

    pub fn probe(
        &self,
        frame: &Frame<'c, '_>,
        mark: &Mark<'c>,
        operands: &[Held<'c>],
        mask: Option<&Held<'c>>,
    ) {
        let [address, base, bytes, condition] = operands else { unreachable!("a mark has four operands") };
        let (after, give_up) = (self.new_block(), self.new_block());
        if mark.flags & GIVES_UP != 0 {
            self.jump_if(self.is_zero(self.freeze(self.ballot(condition, mask))), after);
        } else if mark.flags & (READS | WRITES | ATOMIC) == READS
            && base.shape.is_uniform()
            && bytes.shape.is_uniform()
        {
            let missed = self.new_block();
            self.branch_likely(self.freeze(self.is_in_window(frame, mark, operands, mask)), after, missed);
            self.position_at_end(missed);
        }
        let context = self.context();
        let probe = self.record(size_of::<Probe>());
        let set = |field: usize, value| _ = self.store(value, self.offset(probe, field as u64));
        let wide = |value| self.resize_unsigned(value, context.i64());
        let block = (0..3).rev().fold(context.const_i64(0), |block, axis| {
            self.add(self.mul(block, wide(frame.grid_dim[axis])), wide(self.get(frame.block_idx[axis])))
        });
        set(offset_of!(Probe, site), mark.site);
        set(offset_of!(Probe, windows), frame.windows);
        set(offset_of!(Probe, block), block);
        set(offset_of!(Probe, gang), self.get(frame.gang));
        set(offset_of!(Probe, gangs), frame.gangs);
        set(offset_of!(Probe, width), self.i32(self.gang.lanes));
        if mark.flags & (READS | WRITES) != 0 {
            set(
                offset_of!(Probe, lanes),
                wide(mask.map_or(self.bits_type().all_ones(), |mask| self.bits(mask))),
            );
            // No object is as long as a copy whose length differs between lanes is said to be.
            let length = if bytes.shape.is_uniform() { self.scalar(bytes) } else { context.i64().all_ones() };
            set(offset_of!(Probe, bytes), length);
            set(offset_of!(Probe, consecutive), self.i32(self.consecutive_lanes(address, length)));
            set(offset_of!(Probe, addresses), self.widened(address, ir::Type::I64, ADDRESSES));
            if base.shape.is_uniform() {
                set(offset_of!(Probe, base), self.scalar(base));
                set(offset_of!(Probe, bases), context.ptr().zero());
            } else {
                set(offset_of!(Probe, bases), self.widened(base, ir::Type::I64, BASES));
            }
        }
        self.branch_likely(self.not(self.is_zero(Hook::Probe.call(self, &[probe]))), after, give_up);
        self.position_at_end(give_up);
        self.ret(None);
        self.position_at_end(after);
    }

    fn consecutive_lanes(&self, address: &Held<'c>, bytes: Value<'c>) -> usize {
        let (Some(shape), Some(bytes)) = (address.shape.exact(), bytes.as_i64()) else { return 1 };
        let follows = |lane: usize| {
            self.base_of(shape, lane) == self.base_of(shape, lane - 1)
                && shape.offset(lane).wrapping_sub(shape.offset(lane - 1)) == bytes
        };
        let is_run = |&length: &usize| (0..self.gang.lanes).all(|lane| lane % length == 0 || follows(lane));
        [self.gang.lanes, self.gang.row_lanes].into_iter().find(is_run).unwrap_or(1)
    }

    fn is_in_window(
        &self,
        frame: &Frame<'c, '_>,
        mark: &Mark<'c>,
        operands: &[Held<'c>],
        mask: Option<&Held<'c>>,
    ) -> Value<'c> {
        let (address, ty) = (&operands[0], self.context().i64());
        let [start, end, base] =
            [offset_of!(Window, start), offset_of!(Window, end), offset_of!(Window, base)].map(|field| {
                self.load(
                    ty,
                    self.offset(frame.windows, (mark.number as usize * size_of::<Window>() + field) as u64),
                )
            });
        let (last, low_bits) = (self.sub(end, self.scalar(&operands[2])), i64::from(mark.alignment) - 1);
        // Signed, so that nothing fits in an empty window. No address has its highest bit set.
        let fits = |address: Value<'c>, start: Value<'c>, last: Value<'c>| {
            let inside = self.and(
                self.icmp(IntPredicate::Sge, address, start),
                self.icmp(IntPredicate::Sle, address, last),
            );
            self.and(inside, self.is_zero(self.and(address, int(address.ty(), low_bits))))
        };
        let is_modest = |offset: i64| offset.unsigned_abs() < 1 << 32 && offset & low_bits == 0;
        let regular = address
            .shape
            .exact()
            .filter(|shape| (0..self.gang.lanes).all(|lane| is_modest(shape.offset(lane))));
        let all_fit = match regular.filter(|shape| mask.is_none() || shape.is_uniform()) {
            Some(shape) => {
                let (start, last) = (self.plus(start, -shape.span().0), self.plus(last, -shape.span().1));
                let each = self.bases(address, shape.per_row).into_iter().map(|base| fits(base, start, last));
                each.reduce(|all, one| self.and(all, one)).expect("a gang has a row")
            }
            None => {
                let strays = |vector| {
                    self.pack(self.not(fits(vector, self.splat(start), self.splat(last))), ir::Type::BOOL)
                };
                let strays =
                    Held::varying(ir::Type::BOOL, self.vectors(address).into_iter().map(strays).collect());
                self.is_zero(self.ballot(&strays, mask))
            }
        };
        let is_short = self.icmp(IntPredicate::Ult, self.scalar(&operands[2]), int(ty, 1 << 32));
        self.and(self.and(all_fit, is_short), self.icmp(IntPredicate::Eq, base, self.scalar(&operands[1])))
    }
}
