//! A block on the vector path in which a gang has had to wait (`cpu_abi::gangs`).
//!
//! A *strand* is some of a gang's lanes, with their own copy of its state. A gang starts as one strand,
//! and forks when only some of its lanes may go on. Strands never merge, but their lanes still meet, in [`Warp`].

use std::ops::Range;

use rosehip_code_object::cpu_abi::gangs::{Arrival, Place};
use rosehip_code_object::cpu_abi::{BlocksEntry, Context, Stop};

use super::deadlock;
use super::gang_stack::GangStack;
use super::resident::{Death, Running, coordinates};
use super::warp::{Next, Waiting, Warp, lanes_in};

/// Vector code calls the runtime only once in many iterations.
const POLL_WEIGHT: u64 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// About to start a region.
    Ready(u32),
    AtBarrier(u32),
    /// Inside the `wait` service. If `detachable`, it has riders that can go on alone.
    Waiting {
        active: u64,
        detachable: bool,
        wants_riders: bool,
    },
    Released,
    Finished,
}

#[derive(Clone)]
struct Strand {
    lanes: u64,
    state: State,
    /// Its stack, while another strand's is in place.
    stack: Vec<u8>,
    /// Its record, once the gang has forked.
    record: Vec<u8>,
}

#[derive(Default)]
struct Gang {
    warp: Warp,
    strands: Vec<Strand>,
}

/// Kept from block to block only to reuse its memory.
#[derive(Default)]
pub struct Strands(Vec<Gang>);

impl Strands {
    /// # Safety
    /// `entry` accepts `context`, which leads to `stack`.
    pub unsafe fn run_blocks(
        &mut self,
        running: &Running<'_>,
        stack: &GangStack,
        entry: BlocksEntry,
        context: *mut Context,
        Range { mut start, end }: Range<u64>,
    ) {
        while start < end {
            stack.with_state(|state| {
                (state.managed, state.first_gang, state.present) = (0, 0, u64::MAX);
                (state.poll_bits, state.counted_poll_bits) = running.grid.patience().poll_bits(false);
            });
            // SAFETY: the caller vouches for the entry, and no block is under way.
            let Some(arrival) = (unsafe { stack.start(entry, context, start, end) }) else { return };
            let index = end - stack.with_state(|state| state.blocks_left);
            let mut block =
                Block { gangs: &mut self.0, running, stack, entry, context, index, in_place: None };
            block.take_over(arrival);
            block.finish();
            start = index + 1;
        }
    }
}

struct Block<'a> {
    gangs: &'a mut Vec<Gang>,
    running: &'a Running<'a>,
    stack: &'a GangStack,
    entry: BlocksEntry,
    context: *mut Context,
    index: u64,
    /// The gang and the strand that the stack holds, if one is waiting there.
    in_place: Option<(usize, usize)>,
}

impl Block<'_> {
    fn gang_lanes(&self) -> usize {
        self.running.grid.launch.variant.descriptor().gang_lanes as usize
    }

    fn take_over(&mut self, arrival: &Arrival) {
        let (threads, size) = (self.running.grid.launch.block_threads(), self.gang_lanes());
        self.stack.with_state(|state| state.managed = 1);
        self.gangs.resize_with(threads.div_ceil(size), Gang::default);
        for index in 0..self.gangs.len() {
            let Gang { warp, strands } = &mut self.gangs[index];
            warp.start(size.min(threads - index * size), size, POLL_WEIGHT);
            strands.resize(
                1,
                Strand { lanes: 0, state: State::Finished, stack: Vec::new(), record: Vec::new() },
            );
            strands[0].lanes = warp.live();
            self.note_outcome(index, 0, (index == arrival.gang as usize).then_some(arrival));
        }
    }

    fn finish(&mut self) {
        let mut polls = 0;
        loop {
            let (mut paused, mut stuck) = (false, false);
            for gang in 0..self.gangs.len() {
                match self.run_gang(gang) {
                    Next::Pause => paused = true,
                    Next::Stuck => stuck = true,
                    _ => {}
                }
            }
            let before = std::mem::replace(&mut polls, self.gangs.iter().map(|gang| gang.warp.polls()).sum());
            if polls != before {
                self.running.wait();
            }
            if paused {
                continue;
            } else if stuck {
                // SAFETY: the code is suspended, so nothing else is using its context.
                unsafe { (*self.context).block_idx = coordinates(self.index, self.running.grid.launch.grid) };
                let warps = self.gangs.iter().map(|gang| &gang.warp);
                self.running.die(Death::Deadlock(deadlock::describe(warps, self.gang_lanes())));
            } else if !self.release_barrier() {
                return;
            }
        }
    }

    /// Returns false if no thread is left.
    fn release_barrier(&mut self) -> bool {
        self.stack.with_state(|state| state.votes = std::mem::take(&mut state.votes_cast));
        let mut waiting = 0;
        for gang in self.gangs.iter_mut() {
            waiting |= gang.warp.open_barrier();
            for strand in &mut gang.strands {
                if let State::AtBarrier(region) = strand.state {
                    strand.state = State::Ready(region);
                }
            }
        }
        waiting != 0
    }

    /// Returns why the gang's turn has ended.
    fn run_gang(&mut self, gang: usize) -> Next {
        let can_run = |strand: &Strand| matches!(strand.state, State::Ready(_) | State::Released);
        loop {
            while let Some(strand) = self.gangs[gang].strands.iter().position(can_run) {
                self.run_strand(gang, strand);
            }
            let Gang { warp, strands } = &mut self.gangs[gang];
            (warp.carrying, warp.wanting) = (0, 0);
            for strand in strands.iter() {
                if let State::Waiting { active, detachable: true, wants_riders } = strand.state {
                    warp.carrying |= active;
                    warp.wanting |= if wants_riders { active } else { 0 };
                }
            }
            let count = strands.len();
            match warp.next(self.running.grid.patience()) {
                Next::Release { lanes, .. } => {
                    (0..count).for_each(|strand| self.release(gang, strand, lanes))
                }
                Next::Detach(lanes) => (0..count).for_each(|strand| self.detach(gang, strand, lanes)),
                other => return other,
            }
        }
    }

    fn release(&mut self, gang: usize, strand: usize, lanes: u64) {
        let own = &mut self.gangs[gang].strands[strand];
        match own.state {
            State::Waiting { active, .. } if active & !lanes == 0 => own.state = State::Released,
            State::Waiting { active, .. } if active & lanes != 0 => self.fork(gang, strand, active & !lanes),
            _ => {}
        }
    }

    fn detach(&mut self, gang: usize, strand: usize, lanes: u64) {
        if let State::Waiting { active, detachable: true, .. } = self.gangs[gang].strands[strand].state
            && active & lanes != 0
        {
            self.fork(gang, strand, active);
        }
    }

    /// The lanes of `staying` wait on, and the strand's others go on in a new one.
    fn fork(&mut self, gang: usize, strand: usize, staying: u64) {
        let strands = &mut self.gangs[gang].strands;
        if strands.len() == 1 {
            self.stack.save_record(gang, &mut strands[0].record);
        }
        let own = &mut strands[strand];
        let mut other = Strand { lanes: own.lanes & !staying, state: State::Released, ..own.clone() };
        if self.in_place == Some((gang, strand)) {
            self.stack.save(&mut other.stack);
        }
        own.lanes = staying;
        own.state = State::Waiting { active: staying, detachable: false, wants_riders: false };
        strands.push(other);
    }

    fn run_strand(&mut self, gang: usize, strand: usize) {
        let (stack, displaced) = (self.stack, self.in_place.take());
        if let Some((other_gang, other)) = displaced.filter(|&held| held != (gang, strand)) {
            stack.save(&mut self.gangs[other_gang].strands[other].stack);
        }
        let Gang { warp, strands } = &mut self.gangs[gang];
        let (forked, own) = (strands.len() > 1, &mut strands[strand]);
        stack.with_state(|state| {
            (state.first_gang, state.present) = (gang as u32, if forked { own.lanes } else { u64::MAX });
            (state.poll_bits, state.counted_poll_bits) = self.running.grid.patience().poll_bits(forked);
        });
        if forked {
            stack.restore_record(gang, &own.record);
        }
        let outcome = if let State::Ready(region) = own.state {
            stack.set_region(gang, region);
            // SAFETY: the entry has been running this block, and what the stack held is saved.
            unsafe { stack.start(self.entry, self.context, self.index, self.index + 1) }
        } else {
            if displaced != Some((gang, strand)) {
                stack.restore(&own.stack);
            }
            // SAFETY: the stack is as this strand left it, and the warp has a value for each lane.
            unsafe { stack.resume(warp.offered().as_ptr()) }
        };
        if forked {
            stack.save_record(gang, &mut own.record);
        }
        self.note_outcome(gang, strand, outcome);
    }

    /// Without an arrival, the strand has come to the end of a region.
    fn note_outcome(&mut self, gang: usize, strand: usize, arrival: Option<&Arrival>) {
        let Gang { warp, strands } = &mut self.gangs[gang];
        let own = &mut strands[strand];
        let Some(arrival) = arrival else {
            let Place { region, source_line } = self.stack.place(gang);
            own.state = if region == Place::FINISHED {
                warp.leave(own.lanes);
                State::Finished
            } else if region & Place::AT_BARRIER != 0 {
                warp.arrive(Waiting { lanes: own.lanes, kind: Stop::Barrier, source_line }, &[]);
                State::AtBarrier(region & !Place::AT_BARRIER)
            } else {
                State::Ready(region)
            };
            return;
        };
        self.in_place = Some((gang, strand));
        // SAFETY: the site lies in the unit, and the arrival's arrays on the stack, which is as the code left it.
        let (site, position) = unsafe {
            (
                &*arrival.site,
                std::slice::from_raw_parts(arrival.position, (*arrival.site).position_words as usize),
            )
        };
        let active = arrival.active & own.lanes;
        // Riders that will only return have as good as done so.
        warp.leave(own.lanes & !(active | arrival.busy));
        own.lanes &= active | arrival.busy;
        let detachable = site.forks != 0 && own.lanes != active;
        own.state =
            State::Waiting { active, detachable, wants_riders: arrival.wanted & own.lanes & !active != 0 };
        if site.kind == Stop::Barrier {
            // The barrier itself follows, as the end of the region.
            self.detach(gang, strand, active);
            return self.release(gang, strand, active);
        }
        for lane in lanes_in(if site.kind.has_mask() { active } else { 0 }) {
            // SAFETY: as above.
            unsafe { warp.offer(lane, *arrival.masks.add(lane), *arrival.values.add(lane)) };
        }
        warp.arrive(Waiting { lanes: active, kind: site.kind, source_line: site.source_line }, position);
    }
}
