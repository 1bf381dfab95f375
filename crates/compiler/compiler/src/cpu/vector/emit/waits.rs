//! Sites: a test that nearly always lets the gang go on, and a call to the runtime for when it does not.

use std::mem::offset_of;

use rosehip_code_object::cpu_abi::Stop;
use rosehip_code_object::cpu_abi::gangs::{self, Arrival, Gangs};
use rosehip_llvm::{IntPredicate, Value};
use rosehip_vectoriser::Site;
use rosehip_vectoriser::ir::{self, Meeting, wait};

use super::code::Code;
use super::frame::Frame;
use super::lanes::Held;
use crate::cpu::bind::Hook;

/// The scratch arrays for what an [`Arrival`] points to.
const MASKS: usize = 0;
const VALUES: usize = 1;

impl<'c> Code<'c, '_> {
    /// A bit for each lane that is in this copy of the gang.
    pub fn present(&self, frame: &Frame<'c, '_>) -> Value<'c> {
        let field = frame.state(offset_of!(Gangs, present)).expect("only a gang with sites forks");
        self.resize_unsigned(self.load(self.context().i64(), field), self.bits_type())
    }

    pub fn wait(
        &self,
        frame: &Frame<'c, '_>,
        site: &Site,
        ty: ir::Type,
        operands: &[Held<'c>],
        mask: Option<&Held<'c>>,
    ) -> Option<Held<'c>> {
        let active = mask.map_or(self.bits_type().all_ones(), |mask| self.bits(mask));
        let at_once = || {
            let own =
                if ty == ir::Type::Void { return Vec::new() } else { self.vectors(&operands[wait::VALUE]) };
            mask.map_or(own.clone(), |mask| self.blend(mask, &own, &vec![own[0].ty().zero(); own.len()]))
        };
        let after_waiting = || {
            let offered = self.call_runtime(frame, site, operands, active);
            let chunk = |chunk: usize| {
                let words = self.vector_type(ir::Type::I32);
                let vector = self.load(words, self.gep(words, offered, &[self.i32(chunk)]));
                vector.set_alignment(1);
                if ty == ir::Type::BOOL { self.pack(self.not(self.is_zero(vector)), ty) } else { vector }
            };
            (0..if ty == ir::Type::Void { 0 } else { self.chunks() }).map(chunk).collect()
        };
        let may_go_on = self.may_go_on(frame, site, operands, active);
        let parts = match may_go_on.as_u64() {
            Some(1) => at_once(),
            _ => self.if_likely(self.freeze(may_go_on), at_once, after_waiting),
        };
        (ty != ir::Type::Void).then(|| Held::varying(ty, parts))
    }

    fn may_go_on(
        &self,
        frame: &Frame<'c, '_>,
        site: &Site,
        operands: &[Held<'c>],
        active: Value<'c>,
    ) -> Value<'c> {
        let is_whole = match operands[wait::PRESENT].shape.is_uniform() {
            true => self.context().const_bool(true),
            false => self.is_zero(self.not(self.present(frame))),
        };
        let wanted = || self.bits(&operands[wait::WANTED]);
        match site.kind {
            Meeting::Sleep => self.context().const_bool(false),
            Meeting::Poll { counted } => {
                let field =
                    if counted { offset_of!(Gangs, counted_poll_bits) } else { offset_of!(Gangs, poll_bits) };
                let bits = self.load(self.context().i32(), frame.state(field).expect("there are sites"));
                let iteration = self.scalar(operands.last().expect("a poll is in a loop"));
                self.icmp(IntPredicate::Ne, self.and(iteration, bits), bits)
            }
            _ if !site.may_block => is_whole,
            Meeting::Barrier => self.and(is_whole, self.is_zero(wanted())),
            _ => self.and(is_whole, self.is_zero(self.awaited(&operands[wait::NAMED], active, wanted()))),
        }
    }

    /// Not zero if a mask names a wanted lane, or an active one that gives another mask.
    fn awaited(&self, named: &Held<'c>, active: Value<'c>, wanted: Value<'c>) -> Value<'c> {
        if named.shape.is_uniform() {
            return self.and(self.scalar(named), wanted);
        }
        let (masks, read) = (self.vectors(named), self.spill(named, MASKS));
        let [_, awaited] = self.repeat([active, active.ty().zero()], |[left, awaited]| {
            let lane = self.intrinsic("llvm.cttz", &[left.ty()], &[left, self.context().const_bool(true)]);
            let mask = self.freeze(read(self.resize_unsigned(lane, self.context().i64())));
            let same = |&own: &Value<'c>| {
                self.pack(self.icmp(IntPredicate::Eq, own, self.splat(mask)), ir::Type::BOOL)
            };
            let same =
                self.freeze(self.bits(&Held::varying(ir::Type::BOOL, masks.iter().map(same).collect())));
            let others = self.or(wanted, self.and(active, self.not(same)));
            let left = self.and(self.and(left, self.plus(left, -1)), self.not(same));
            ([left, self.or(awaited, self.and(mask, others))], self.not(self.is_zero(left)))
        });
        awaited
    }

    /// Returns the address of what each lane has offered.
    fn call_runtime(
        &self,
        frame: &Frame<'c, '_>,
        site: &Site,
        operands: &[Held<'c>],
        active: Value<'c>,
    ) -> Value<'c> {
        let context = self.context();
        let kind = match site.kind {
            Meeting::ActiveMask => Stop::ActiveMask,
            Meeting::Step => Stop::Step,
            Meeting::Exchange(handle) => frame.handles.exchanges[handle],
            Meeting::WarpBarrier => Stop::WarpBarrier,
            Meeting::Barrier => Stop::Barrier,
            Meeting::Sleep | Meeting::Poll { .. } => Stop::Poll,
        };
        let mut counters = operands[wait::COUNTERS..].iter().map(|counter| self.scalar(counter));
        let with_counter = |&place: &u32| [Some(context.const_i32(place)), counters.next()];
        let position: Vec<_> = site.places.iter().flat_map(with_counter).flatten().collect();

        const { assert!(offset_of!(gangs::Site, position_words) == 16, "the fields below follow the struct's") };
        let numbers = [kind as usize, site.forks.into(), position.len()].map(|number| self.i32(number));
        let fields = [&[frame.source_line(site.location)], &numbers[..]].concat();
        let description = self.constant_in_memory("site", context.const_struct(&fields, false));

        let arrival = self.record(size_of::<Arrival>() + position.len() * size_of::<u32>());
        let set = |field: usize, value| _ = self.store(value, self.offset(arrival, field as u64));
        let wide = |bits| self.freeze(self.resize_unsigned(bits, context.i64()));
        set(offset_of!(Arrival, site), description);
        set(offset_of!(Arrival, active), wide(active));
        set(offset_of!(Arrival, busy), wide(self.bits(&operands[wait::BUSY])));
        set(offset_of!(Arrival, wanted), wide(self.bits(&operands[wait::WANTED])));
        set(offset_of!(Arrival, gang), self.get(frame.gang));
        set(offset_of!(Arrival, position), self.offset(arrival, size_of::<Arrival>() as u64));
        position
            .into_iter()
            .enumerate()
            .for_each(|(at, word)| set(size_of::<Arrival>() + at * size_of::<u32>(), word));
        if kind.has_mask() {
            set(offset_of!(Arrival, masks), self.widened(&operands[wait::NAMED], ir::Type::I64, MASKS));
            set(offset_of!(Arrival, values), self.widened(&operands[wait::VALUE], ir::Type::I32, VALUES));
        }
        Hook::Wait.call(self, &[arrival])
    }

    /// Fills a scratch array with each lane's integer, extended to `ty`.
    pub fn widened(&self, held: &Held<'c>, ty: ir::Type, scratch: usize) -> Value<'c> {
        let (array, ty) = (self.scratch(scratch), self.vector_type(ty));
        for (chunk, vector) in self.vectors(held).into_iter().enumerate() {
            let vector = self.freeze(self.resize_unsigned(self.unpack(vector, held.ty), ty));
            self.store(vector, self.gep(ty, array, &[self.i32(chunk)])).set_alignment(1);
        }
        array
    }
}
