//! What the threads of a running block know to have happened before their next access.

use std::sync::Arc;

use rosehip_cpu_device::lanes_in;
use rosehip_device::Address;

use super::releases::{Channel, Covered, Knowledge, Search, Sought};
use super::ticks::TickSource;
use super::{Clock, Operation, OperationId, Owner, Tick};
use crate::Checker;

const REMEMBERED_OPERATIONS: usize = 64;

/// How far an earlier access is from a thread that barriers and queues do not order after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Ordered,
    OtherLane,
    OtherWarp,
    OtherBlock,
    OtherOperation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FenceScope {
    Block,
    Device,
}

const SCOPES: [FenceScope; 2] = [FenceScope::Block, FenceScope::Device];

#[derive(Clone, Default)]
struct Warp {
    /// When all its lanes last met.
    met: Tick,
    /// For each two lanes, the time before which the second's accesses are ordered for the first. It is
    /// empty until only some lanes meet.
    known: Vec<Tick>,
}

/// A thread's part in the order that fences make.
#[derive(Clone, Copy, Default)]
struct Fenced {
    acquired: Knowledge,
    /// By scope: the times, for its block, its warp and itself, up to which its last fence covers.
    covers: [Option<(Tick, Tick, Tick)>; 2],
    /// By scope: whether it has fenced since its last barrier.
    is_fresh: [bool; 2],
}

pub struct Viewpoint {
    checker: &'static Checker,
    pub operation: Arc<Operation>,
    pub earlier: Clock,
    /// Every access before this time is ordered before the whole operation.
    pub settled_time: Tick,
    verdicts: [Option<(OperationId, bool)>; REMEMBERED_OPERATIONS],
    pub owner: Owner,
    source: TickSource,
    pub now: Tick,
    /// When the block last left a barrier, or started.
    pub barrier_time: Tick,
    threads: usize,
    pub warp_bits: u32,
    warps: Vec<Warp>,
    /// Empty until some thread of the block fences or acquires.
    fenced: Vec<Fenced>,
    search: Search,
}

impl Viewpoint {
    pub fn new(checker: &'static Checker, operation: Arc<Operation>, threads: usize, warp_size: u32) -> Self {
        let (earlier, settled_time) = checker.timeline.start(&operation, &checker.ticks);
        Self {
            checker,
            earlier,
            settled_time,
            verdicts: [None; REMEMBERED_OPERATIONS],
            owner: Owner::new(operation.id, 0),
            operation,
            source: TickSource::default(),
            now: 0,
            barrier_time: 0,
            threads,
            warp_bits: warp_size.trailing_zeros(),
            warps: vec![Warp::default(); threads.div_ceil(warp_size as usize)],
            fenced: Vec::new(),
            search: Search::default(),
        }
    }

    /// What the warps know of the last block is harmless, since its ticks are all lower.
    pub fn start_block(&mut self, index: u64) {
        self.owner = Owner::new(self.operation.id, index);
        self.now = self.source.start(&self.checker.ticks, self.owner);
        self.barrier_time = self.now;
        self.fenced.clear();
    }

    fn tick(&mut self) -> Tick {
        self.now = self.source.after(&self.checker.ticks, self.owner, self.now);
        self.now
    }

    #[inline]
    pub fn owner_of(&self, tick: Tick) -> Owner {
        self.checker.ticks.owner(tick)
    }

    /// From `thread` to the access that thread `other` of `owner` made at `tick`.
    #[inline]
    pub fn distance(&mut self, thread: u32, owner: Owner, other: u32, tick: Tick) -> Distance {
        if owner == self.owner {
            self.distance_in_block(thread, other, tick)
        } else if owner.operation() == self.owner.operation() {
            Distance::OtherBlock
        } else if owner.operation() < self.earlier.floor() || self.follows(owner.operation()) {
            Distance::Ordered
        } else {
            Distance::OtherOperation
        }
    }

    #[inline]
    fn distance_in_block(&self, thread: u32, other: u32, tick: Tick) -> Distance {
        if tick < self.barrier_time || thread == other {
            return Distance::Ordered;
        }
        if (thread ^ other) >> self.warp_bits != 0 {
            return Distance::OtherWarp;
        }
        let warp = &self.warps[(thread >> self.warp_bits) as usize];
        let known = warp.known.get(self.lane(thread) << self.warp_bits | self.lane(other));
        if tick < warp.met || known.is_some_and(|&time| tick < time) {
            Distance::Ordered
        } else {
            Distance::OtherLane
        }
    }

    #[inline]
    fn lane(&self, thread: u32) -> usize {
        (thread & ((1 << self.warp_bits) - 1)) as usize
    }

    fn follows(&mut self, id: OperationId) -> bool {
        let slot = &mut self.verdicts[id as usize % REMEMBERED_OPERATIONS];
        match *slot {
            Some((known, verdict)) if known == id => verdict,
            _ => {
                slot.insert((
                    id,
                    self.checker.timeline.operation(id).is_none_or(|other| self.earlier.covers(&other)),
                ))
                .1
            }
        }
    }

    /// Whether fences and atomics order an access before `thread`'s next.
    pub fn has_acquired(
        &mut self,
        thread: u32,
        owner: Owner,
        other: u32,
        tick: Tick,
        is_atomic: bool,
    ) -> bool {
        let Some(fenced) = self.fenced.get(thread as usize) else { return false };
        let timeline = &self.checker.timeline;
        let precedes = |later: OperationId| {
            let pair = || timeline.operation(later).zip(timeline.operation(owner.operation()));
            later > owner.operation() && pair().is_some_and(|(later, access)| later.earlier.covers(&access))
        };
        let access = Sought {
            owner,
            warp: (other >> self.warp_bits) as u16,
            thread: other as u16,
            tick,
            is_atomic,
            seeker: self.owner,
        };
        self.search.finds(&self.checker.releases, fenced.acquired, &access, precedes)
    }

    pub fn barrier(&mut self) {
        self.barrier_time = self.tick();
        if !self.fenced.is_empty() {
            self.share_fences(&(0..self.threads).collect::<Vec<_>>());
            self.fenced.iter_mut().for_each(|thread| thread.is_fresh = [false; 2]);
        }
    }

    pub fn lanes_meet(&mut self, index: usize, lanes: u64) {
        let (now, size) = (self.tick(), 1 << self.warp_bits);
        let first = index * size;
        let warp = &mut self.warps[index];
        if lanes.count_ones() as usize == size.min(self.threads - first) {
            warp.met = now;
        } else {
            warp.known.resize(size * size, 0);
            let mut joined = [0; 64];
            for lane in lanes_in(lanes) {
                let row = &warp.known[lane * size..][..size];
                joined.iter_mut().zip(row).for_each(|(time, &known)| *time = known.max(*time));
                joined[lane] = now;
            }
            lanes_in(lanes)
                .for_each(|lane| warp.known[lane * size..][..size].copy_from_slice(&joined[..size]));
        }
        if !self.fenced.is_empty() {
            self.share_fences(&lanes_in(lanes).map(|lane| first + lane).collect::<Vec<_>>());
        }
    }

    /// Threads that have just met share what they have acquired, and one's fence now serves for all.
    fn share_fences(&mut self, threads: &[usize]) {
        let acquired = self.checker.releases.join(threads.iter().map(|&thread| self.fenced[thread].acquired));
        threads.iter().for_each(|&thread| self.fenced[thread].acquired = acquired);
        for scope in SCOPES {
            if threads.iter().any(|&thread| self.fenced[thread].is_fresh[scope as usize]) {
                threads.iter().for_each(|&thread| self.cover(thread as u32, scope));
            }
        }
    }

    pub fn fence(&mut self, thread: u32, scope: FenceScope) {
        self.tick();
        self.cover(thread, scope);
        self.fenced[thread as usize].is_fresh[scope as usize] = true;
    }

    fn cover(&mut self, thread: u32, scope: FenceScope) {
        let warp = &self.warps[(thread >> self.warp_bits) as usize];
        // Meeting some lanes counts here as meeting all, which can only hide a race.
        let row = warp.known.chunks(1 << self.warp_bits).nth(self.lane(thread)).unwrap_or_default();
        let warp_time = row.iter().copied().fold(warp.met, Tick::max);
        self.fenced.resize(self.threads, Fenced::default());
        self.fenced[thread as usize].covers[scope as usize] = Some((self.barrier_time, warp_time, self.now));
    }

    fn channel(&self, word: Option<(Address, bool)>) -> Channel {
        match word {
            Some((address, true)) => Channel::SharedWord(self.owner, address),
            Some((address, false)) => Channel::Word(address),
            None => Channel::GridBarrier(self.operation.id),
        }
    }

    /// `word` is an address and whether it is shared memory; `None` is the grid's barrier. Returns whether
    /// the thread had fenced for the whole device.
    pub fn release(&mut self, thread: u32, word: Option<(Address, bool)>) -> bool {
        let Some(fenced) = self.fenced.get(thread as usize) else { return false };
        let [for_block, for_device] = fenced.covers;
        for (covers, device_wide) in
            [(for_block.filter(|_| for_block > for_device), false), (for_device, true)]
        {
            let Some((block_time, warp_time, thread_time)) = covers else { continue };
            let (warp, thread) = ((thread >> self.warp_bits) as u16, thread as u16);
            let covered = Covered {
                owner: self.owner,
                device_wide,
                block_time,
                warp,
                warp_time,
                thread,
                thread_time,
                release_time: self.now,
            };
            self.checker.releases.release(
                self.channel(word),
                covered,
                fenced.acquired,
                self.checker.ticks.horizon(),
            );
        }
        for_device.is_some()
    }

    pub fn acquire(&mut self, thread: u32, word: Option<(Address, bool)>) {
        let known = self.fenced.get(thread as usize).map_or(Knowledge::NONE, |fenced| fenced.acquired);
        let acquired = self.checker.releases.acquire(self.channel(word), known);
        if acquired != known {
            self.fenced.resize(self.threads, Fenced::default());
            self.fenced[thread as usize].acquired = acquired;
        }
    }
}
