//! A block on the scalar path whose threads stop for each other: a fibre for each.

use std::cell::{Cell, UnsafeCell};
use std::mem::ManuallyDrop;
use std::ptr;

use corosensei::{Coroutine, CoroutineResult, Yielder};
use rosehip_code_object::cpu_abi::{Context, Position, Stop, ThreadEntry};

use super::arena::{StackRange, Stacks};
use super::resident::{Running, coordinates};
use super::warp::{self, Lane, Request, Warp, lanes_in};
use crate::monitor::{self, BlockMonitor};

/// A warp that has polled memory this often lets the other warps run.
const POLLS_PER_TURN: u32 = 16;
const ROUNDS_PER_WAIT: u64 = 256;

/// The side of a GPU thread that its own code reaches.
pub struct Fibre {
    context: UnsafeCell<Context>,
    yielder: Cell<*const Yielder<u64, ()>>,
    request: Cell<Request>,
    polled: Cell<Option<u64>>,
}

impl Fibre {
    /// Called on the fibre. Returns the operation's result.
    pub fn stop(&self, request: Request) -> u64 {
        self.request.set(request);
        // SAFETY: the fibre set the yielder as it started.
        unsafe { &*self.yielder.get() }.suspend(())
    }

    pub fn polled(&self, digest: u64) {
        self.polled.set(Some(digest));
    }
}

/// Kept from block to block only to reuse its memory.
#[derive(Default)]
pub struct Threads {
    fibres: Vec<Fibre>,
    /// Never dropped: kernel frames cannot be unwound, and own nothing.
    coroutines: Vec<ManuallyDrop<Coroutine<u64, (), (), StackRange>>>,
    lanes: Vec<Lane>,
    warps: Vec<Warp>,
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
        for round in 1u64.. {
            let mut polling = false;
            for warp in 0..self.warps.len() {
                polling |= !self.run_warp(running, warp, warp_size);
            }
            if polling {
                // Most loops that poll end by themselves, and other blocks would only be in their way.
                if round.is_multiple_of(ROUNDS_PER_WAIT) || self.lanes.iter().any(Lane::is_spinning) {
                    running.wait();
                }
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
            polled: Cell::new(None),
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
        self.lanes.resize_with(count, Lane::default);
        self.lanes.iter_mut().for_each(Lane::reset);
        self.warps.clear();
        self.warps.extend(self.lanes.chunks(warp_size).map(|lanes| Warp::new(lanes.len())));
    }

    /// Returns true when each lane has returned or is at a barrier, and false to give others a turn.
    fn run_warp(&mut self, running: &Running<'_>, index: usize, warp_size: usize) -> bool {
        let first = index * warp_size;
        let threads = first..self.lanes.len().min(first + warp_size);
        let mut polls = 0;
        loop {
            for lane in lanes_in(std::mem::take(&mut self.warps[index].runnable)) {
                match self.resume(running, first + lane) {
                    Some(Stop::Barrier) => self.warps[index].at_barrier |= 1 << lane,
                    Some(_) => self.warps[index].stopped |= 1 << lane,
                    None => {}
                }
            }
            let (warp, lanes) = (&mut self.warps[index], &mut self.lanes[threads.clone()]);
            if warp.stopped == 0 {
                return true;
            }
            if polls == POLLS_PER_TURN {
                return false;
            }
            let group = warp.release_next(lanes);
            warp::exchange(lanes, group, warp_size as u32);
            let kind = lanes[group.trailing_zeros() as usize].request.kind;
            polls += u32::from(kind == Stop::Poll);
            if !matches!(kind, Stop::ActiveMask | Stop::Step | Stop::Poll)
                && let Some(monitor) = self.monitor()
            {
                monitor.lanes_met(index, group);
            }
        }
    }

    fn monitor(&mut self) -> Option<&mut dyn BlockMonitor> {
        // SAFETY: all fibres are suspended, so nothing else is using their contexts or the monitor.
        unsafe { monitor::of(&*self.fibres[0].context.get()) }
    }

    /// Runs a thread to its next stop, or to its end.
    fn resume(&mut self, running: &Running<'_>, thread: usize) -> Option<Stop> {
        let (fibre, lane) = (&self.fibres[thread], &mut self.lanes[thread]);
        running.fibre.set(fibre);
        running.context.set(fibre.context.get());
        if self.coroutines[thread].resume(lane.result) == CoroutineResult::Return(()) {
            return None;
        }
        if let Some(digest) = fibre.polled.take() {
            lane.note_poll(digest);
        }
        lane.request = fibre.request.get();
        if lane.request.kind != Stop::Barrier {
            lane.position.clear();
            // SAFETY: the fibre is suspended, so its chain of positions is intact on its stack.
            unsafe { flatten((*fibre.context.get()).position, &mut lane.position) };
        }
        Some(lane.request.kind)
    }

    /// Returns false if no thread is left.
    fn release_barrier(&mut self, warp_size: usize) -> bool {
        let mut votes = 0;
        for (warp, lanes) in self.warps.iter_mut().zip(self.lanes.chunks(warp_size)) {
            warp.runnable = std::mem::take(&mut warp.at_barrier);
            votes += lanes_in(warp.runnable).filter(|&lane| lanes[lane].request.value != 0).count();
        }
        self.lanes.iter_mut().for_each(|lane| lane.result = votes as u64);
        self.warps.iter().any(|warp| warp.runnable != 0)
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
