//! A block on the scalar path whose threads stop for each other: a fibre for each.

use std::cell::{Cell, UnsafeCell};
use std::mem::ManuallyDrop;
use std::ptr;

use corosensei::{Coroutine, CoroutineResult, Yielder};
use rosehip_code_object::cpu_abi::{Context, Position, Stop, ThreadEntry};

use super::arena::{StackRange, Stacks};
use super::deadlock;
use super::exchange::Request;
use super::resident::{Death, Running, coordinates};
use super::warp::{Next, Waiting, Warp, lanes_in};
use crate::monitor::{self, BlockMonitor};

/// Most loops that poll end by themselves, and other blocks would only be in their way. So a block lets
/// them run when a thread has read the same this many times in a row, or else after this many polls of a warp.
const FRUITLESS_POLLS: u32 = 8;
const POLLS_PER_WAIT: u64 = 1024;

/// The side of a GPU thread that its own code reaches.
pub struct Fibre {
    context: UnsafeCell<Context>,
    yielder: Cell<*const Yielder<u64, ()>>,
    request: Cell<Request>,
    /// A digest of what it has read since its last poll, or zero.
    reads: Cell<u64>,
}

impl Fibre {
    /// Called on the fibre. Returns the operation's result.
    pub fn stop(&self, request: Request) -> u64 {
        self.request.set(request);
        // SAFETY: the fibre set the yielder as it started.
        unsafe { &*self.yielder.get() }.suspend(())
    }

    pub fn polled(&self, digest: u64) {
        self.reads.update(|reads| (reads.rotate_left(7) ^ digest).max(1));
    }
}

#[derive(Clone, Default)]
struct Lane {
    result: u64,
    last_reads: u64,
    fruitless_polls: u32,
}

/// Kept from block to block only to reuse its memory.
#[derive(Default)]
pub struct Threads {
    fibres: Vec<Fibre>,
    /// Never dropped: kernel frames cannot be unwound, and own nothing.
    coroutines: Vec<ManuallyDrop<Coroutine<u64, (), (), StackRange>>>,
    lanes: Vec<Lane>,
    warps: Vec<Warp>,
    /// By warp.
    runnable: Vec<u64>,
    position: Vec<u32>,
    /// Some thread is plainly waiting for another.
    spinning: bool,
}

impl Threads {
    /// # Safety
    /// `entry` accepts `block`, given a thread index, and each of `stacks` is large enough for it.
    pub unsafe fn run_block(
        &mut self,
        running: &Running<'_>,
        entry: ThreadEntry,
        block: &Context,
        stacks: &Stacks,
    ) {
        let warp_size = running.grid.launch.variant.warp_size() as usize;
        // SAFETY: the caller vouches for the arguments.
        unsafe { self.start(entry, block, stacks, running.grid.launch.block_threads(), warp_size) };
        let mut next_wait = POLLS_PER_WAIT;
        loop {
            let (mut paused, mut stuck) = (false, false);
            for warp in 0..self.warps.len() {
                match self.run_warp(running, warp, warp_size) {
                    Next::Pause => paused = true,
                    Next::Stuck => stuck = true,
                    _ => {}
                }
            }
            let polls = self.warps.iter().map(Warp::polls).max().unwrap_or(0);
            if std::mem::take(&mut self.spinning) || polls >= next_wait {
                next_wait = polls + POLLS_PER_WAIT;
                running.wait();
            }
            if paused {
                continue;
            } else if stuck {
                running.die(Death::Deadlock(deadlock::describe(self.warps.iter(), warp_size)));
            } else if !self.release_barrier(warp_size) {
                return;
            } else if let Some(monitor) = self.monitor() {
                monitor.barrier_released();
            }
        }
    }

    unsafe fn start(
        &mut self,
        entry: ThreadEntry,
        block: &Context,
        stacks: &Stacks,
        count: usize,
        warp_size: usize,
    ) {
        self.fibres.clear();
        self.fibres.extend((0..count).map(|thread| Fibre {
            context: UnsafeCell::new(Context {
                thread_idx: coordinates(thread as u64, block.block_dim),
                thread_rank: thread as u32,
                ..*block
            }),
            yielder: Cell::new(ptr::null()),
            request: Cell::new(Request::NONE),
            reads: Cell::new(0),
        }));
        self.coroutines.clear();
        self.coroutines.extend(self.fibres.iter().enumerate().map(|(thread, fibre)| {
            let fibre: *const Fibre = fibre;
            ManuallyDrop::new(Coroutine::with_stack(
                stacks.get(thread),
                move |yielder: &Yielder<u64, ()>, _| {
                    // SAFETY: the fibres stay in place until the next block, and the caller vouches for the entry.
                    unsafe {
                        (*fibre).yielder.set(yielder);
                        entry((*fibre).context.get());
                    }
                },
            ))
        }));
        self.lanes.clear();
        self.lanes.resize(count, Lane::default());
        self.warps.resize_with(count.div_ceil(warp_size), Warp::default);
        for (warp, lanes) in self.warps.iter_mut().zip(self.lanes.chunks(warp_size)) {
            warp.start(lanes.len(), warp_size, 1);
        }
        self.runnable.clear();
        self.runnable.extend(self.warps.iter().map(Warp::live));
    }

    /// Returns why the warp's turn has ended.
    fn run_warp(&mut self, running: &Running<'_>, index: usize, warp_size: usize) -> Next {
        let first = index * warp_size;
        loop {
            for lane in lanes_in(std::mem::take(&mut self.runnable[index])) {
                self.resume(running, index, lane, first + lane);
            }
            let (lanes, kind) = match self.warps[index].next(running.grid.patience()) {
                Next::Release { lanes, kind } => (lanes, kind),
                other => return other,
            };
            self.runnable[index] = lanes;
            let (warp, offered) = (&self.warps[index], self.warps[index].offered());
            let voters = lanes_in(if kind == Stop::Ballot { lanes } else { 0 });
            let votes = voters.fold(0, |votes, lane| votes | u64::from(offered[lane] != 0) << lane);
            for lane in lanes_in(lanes) {
                let request = self.fibres[first + lane].request.get();
                self.lanes[first + lane].result = request.result(lane, lanes, offered, votes);
            }
            // SAFETY: all fibres are suspended, so nothing else is using their contexts or the monitor.
            if let Some(monitor) = unsafe { monitor::of(&*self.fibres[0].context.get()) }
                && kind.has_mask()
            {
                warp.by_mask(lanes).for_each(|(_, group)| monitor.lanes_met(index, group));
            }
        }
    }

    fn monitor(&mut self) -> Option<&mut dyn BlockMonitor> {
        // SAFETY: all fibres are suspended, so nothing else is using their contexts or the monitor.
        unsafe { monitor::of(&*self.fibres[0].context.get()) }
    }

    /// Runs a thread to its next stop, or to its end.
    fn resume(&mut self, running: &Running<'_>, warp: usize, lane: usize, thread: usize) {
        let (fibre, warp, own) = (&self.fibres[thread], &mut self.warps[warp], &mut self.lanes[thread]);
        running.fibre.set(fibre);
        running.context.set(fibre.context.get());
        if self.coroutines[thread].resume(own.result) == CoroutineResult::Return(()) {
            return warp.leave(1 << lane);
        }
        let Request { kind, mask, value, .. } = fibre.request.get();
        if kind == Stop::Poll && fibre.reads.get() != 0 {
            let reads = fibre.reads.take();
            let same = std::mem::replace(&mut own.last_reads, reads) == reads;
            own.fruitless_polls = if same { own.fruitless_polls.saturating_add(1) } else { 0 };
            self.spinning |= own.fruitless_polls >= FRUITLESS_POLLS;
        }
        // SAFETY: the fibre is suspended, so nothing else is using its context.
        let context = unsafe { &*fibre.context.get() };
        self.position.clear();
        if kind != Stop::Barrier {
            // SAFETY: its chain of positions is intact on its stack.
            unsafe { flatten(context.position, &mut self.position) };
            warp.offer(lane, mask, value);
        }
        warp.arrive(Waiting { lanes: 1 << lane, kind, source_line: context.source_line }, &self.position);
    }

    /// Returns false if no thread is left.
    fn release_barrier(&mut self, warp_size: usize) -> bool {
        let mut votes = 0;
        for (index, fibres) in self.fibres.chunks(warp_size).enumerate() {
            self.runnable[index] = self.warps[index].open_barrier();
            votes +=
                lanes_in(self.runnable[index]).filter(|&lane| fibres[lane].request.get().value != 0).count();
        }
        self.lanes.iter_mut().for_each(|lane| lane.result = votes as u64);
        self.runnable.iter().any(|&lanes| lanes != 0)
    }
}

/// Appends the words of a chain of positions, the outermost caller's first.
unsafe fn flatten(mut position: *const Position, words: &mut Vec<u32>) {
    while !position.is_null() {
        // SAFETY: the caller vouches for the chain, and each header is followed by its words.
        unsafe {
            let own = std::slice::from_raw_parts(position.add(1).cast::<u32>(), (*position).length as usize);
            words.extend(own.iter().rev());
            position = (*position).caller;
        }
    }
    words.reverse();
}
