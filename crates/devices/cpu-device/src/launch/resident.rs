//! A coroutine that claims blocks and runs them, and the state through which their code reaches it.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use corosensei::{Coroutine, CoroutineResult, Yielder};
use rosehip_code_object::cpu_abi::{Context, ThreadEntry, flags};
use rosehip_device::{Address, Error, ErrorKind, Result};

use super::Grid;
use super::arena::{Arena, StackRange, Stacks};
use super::gang_stack::GangStack;
use super::strands::Strands;
use super::threads::{Fibre, Threads};
use crate::monitor::{self, BlockMonitor, Surroundings};
use crate::properties;

/// Stack beyond what the compiler counted, for spills, services and recursion.
const STACK_ROOM: usize = 8 << 20;
const FIBRE_STACK_ROOM: usize = 512 << 10;

const MAX_STACK_LIMIT: usize = 16 << 20;
/// Frames are larger here than on a GPU, where the program chose its limit.
const STACK_LIMIT_FACTOR: usize = 4;

/// The largest stack that the program has asked for, on any device.
static STACK_LIMIT: AtomicUsize = AtomicUsize::new(0);

pub fn reserve_stack(bytes: usize) -> Result<()> {
    if bytes > MAX_STACK_LIMIT {
        return Err(Error::new(ErrorKind::InvalidValue, "a thread's stack is limited to 16 MiB"));
    }
    STACK_LIMIT.fetch_max(bytes, Ordering::Relaxed);
    Ok(())
}

/// Why a block will never go on.
pub enum Death {
    Signal { number: i32, address: Option<Address> },
    Trap,
    Assert(String),
    Misuse(&'static str),
    Deadlock(String),
}

enum Pause {
    Waiting,
    Died(Death),
}

#[derive(PartialEq, Eq)]
pub enum Progress {
    Finished,
    /// It is waiting in a later block than before.
    Advanced,
    Stalled,
}

/// What the services know of the code that calls them.
pub struct Running<'a> {
    pub grid: &'a Grid<'a>,
    pub context: Cell<*mut Context>,
    /// The GPU thread that is running, if it has a fibre.
    pub fibre: Cell<*const Fibre>,
    pub gang_stack: Option<GangStack>,
    pub polls: Cell<u32>,
    ranges_claimed: Cell<u64>,
    /// While it runs the launch's first range, which is the longest: its blocks, and when it began.
    timed: Cell<Option<(u64, Instant)>>,
    yielder: Cell<*const Yielder<(), Pause>>,
}

thread_local! {
    static RUNNING: Cell<*const Running<'static>> = const { Cell::new(ptr::null()) };
}

impl Running<'_> {
    /// The resident that this thread is inside. The reference is good until its block ends.
    pub fn current<'a>() -> Option<&'a Running<'a>> {
        // SAFETY: the pointer is set only while `Resident::resume`, which owns the value, is on the stack.
        unsafe { RUNNING.get().cast::<Running<'a>>().as_ref() }
    }

    /// The next blocks to run, once the last are done.
    pub fn claim(&self) -> Option<Range<u64>> {
        let grid = self.grid;
        if let Some((blocks, start)) = self.timed.take() {
            grid.launch.variant.pace.note(blocks, start.elapsed());
        }
        if grid.fault.is_raised() || grid.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            return None;
        }
        let range = grid.ranges.claim_at_least(grid.growth * grid.ranges.claimed())?;
        self.ranges_claimed.update(|count| count + 1);
        self.timed.set((range.start == 0 && grid.launch.blocks() > 1).then(|| (range.end, Instant::now())));
        Some(range)
    }

    /// Lets this thread's other blocks run. If the device has faulted, it never returns.
    pub fn wait(&self) {
        self.pause(Pause::Waiting);
    }

    /// Leaves the block for good, from any depth: a fibre, a service or a signal handler.
    pub fn die(&self, death: Death) -> ! {
        self.pause(Pause::Died(death));
        unreachable!("a dead block is not resumed")
    }

    fn pause(&self, pause: Pause) {
        // SAFETY: the coroutine set the yielder as it started, and only code inside it can get here.
        unsafe { &*self.yielder.get() }.suspend(pause);
    }
}

pub struct Resident<'a> {
    /// Never dropped: kernel frames cannot be unwound, and own nothing.
    coroutine: ManuallyDrop<Coroutine<(), Pause, (), StackRange>>,
    running: *mut Running<'a>,
    arena: *mut Arena,
    /// Null unless the launch is being checked.
    monitor: *mut Box<dyn BlockMonitor>,
}

impl<'a> Resident<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Result<Self> {
        let launch = grid.launch;
        let descriptor = launch.variant.descriptor();
        let stack_bytes =
            descriptor.stack_bytes as usize + STACK_LIMIT.load(Ordering::Relaxed) * STACK_LIMIT_FACTOR;
        let mut arena = Arena::take();
        let stack = Stacks::provide(&mut arena.stack, 1, stack_bytes + STACK_ROOM)?.get(0);
        if descriptor.flags & flags::NEEDS_FIBRES != 0 {
            Stacks::provide(&mut arena.fibre_stacks, launch.block_threads(), stack_bytes + FIBRE_STACK_ROOM)?;
        }
        let mut gang_stack = None;
        if descriptor.flags & flags::GANGS_WAIT != 0 {
            let gangs = launch.block_threads().div_ceil(descriptor.gang_lanes as usize);
            let bytes = stack_bytes + STACK_ROOM + GangStack::shared_bytes(descriptor, gangs);
            let end = Stacks::provide(&mut arena.fibre_stacks, 1, bytes)?.get(0).0.end;
            gang_stack = Some(GangStack::new(end, descriptor, gangs));
        }
        // One size serves nearly all launches, and kernels that overrun their share a little stay inside it.
        let room = launch.shared_bytes().max(properties::SHARED_BYTES_PER_BLOCK as usize);
        let shared = arena.shared_memory(room, launch.shared_bytes())?;
        let monitor = launch
            .monitor
            .clone()
            .map(|monitor| monitor.watch(&surroundings(grid, &arena, shared)))
            .transpose()?;
        let monitor = monitor.map_or(ptr::null_mut(), |monitor| Box::into_raw(Box::new(monitor)));
        let [own, fibres] =
            [&arena.stack, &arena.fibre_stacks].map(|stacks| stacks.as_ref().map_or(0..0, Stacks::range));
        let context = Context {
            arguments: grid.arguments.as_ptr(),
            symbols: launch.variant.symbols,
            shared,
            grid_dim: launch.grid,
            block_dim: launch.block,
            block_idx: [0; 3],
            thread_idx: [0; 3],
            position: ptr::null(),
            monitor: monitor.cast(),
            thread_rank: 0,
            stacks: [own.start, own.end, fibres.start, fibres.end],
            dynamic_shared: shared.wrapping_add(descriptor.static_shared_bytes as usize),
            dynamic_shared_bytes: launch.dynamic_shared_bytes as usize,
            source_line: ptr::null(),
            gangs: ptr::null_mut(),
        };
        let arena = Box::into_raw(arena);
        let running = Box::into_raw(Box::new(Running {
            grid,
            context: Cell::new(ptr::null_mut()),
            fibre: Cell::new(ptr::null()),
            gang_stack,
            polls: Cell::new(0),
            ranges_claimed: Cell::new(0),
            timed: Cell::new(None),
            yielder: Cell::new(ptr::null()),
        }));
        let body = move |yielder: &Yielder<(), Pause>, ()| {
            // SAFETY: the resident owns both, and leaves them alone while its coroutine can run.
            let (running, stacks, threads, strands) =
                unsafe { (&*running, &(*arena).fibre_stacks, &mut (*arena).threads, &mut (*arena).strands) };
            running.yielder.set(yielder);
            run_blocks(running, context, stacks.as_ref(), threads, strands);
        };
        // SAFETY: the coroutine is not resumed after the resident, which cannot outlive `grid`, is dropped.
        let coroutine = ManuallyDrop::new(unsafe { Coroutine::with_stack_unchecked(stack, body) });
        Ok(Self { coroutine, running, arena, monitor })
    }

    fn running(&self) -> &Running<'a> {
        // SAFETY: it lives until `drop`, and is only ever shared.
        unsafe { &*self.running }
    }

    pub fn is_finished(&self) -> bool {
        self.coroutine.done()
    }

    pub fn resume(&mut self) -> Result<Progress> {
        let claimed = self.running().ranges_claimed.get();
        RUNNING.set(self.running.cast());
        let outcome = self.coroutine.resume(());
        RUNNING.set(ptr::null());
        match outcome {
            CoroutineResult::Return(()) => Ok(Progress::Finished),
            CoroutineResult::Yield(Pause::Died(death)) => Err(self.explain(death)),
            _ if self.running().ranges_claimed.get() == claimed => Ok(Progress::Stalled),
            _ => Ok(Progress::Advanced),
        }
    }

    fn explain(&self, death: Death) -> Error {
        let variant = &self.running().grid.launch.variant;
        // SAFETY: the context lies on a stack or in the arena, which are as the block left them.
        let Context { block_idx, thread_idx, .. } = unsafe { *self.running().context.get() };
        // Vector code keeps its coordinates to itself until it calls out.
        let place = match variant.descriptor().thread.is_some() || matches!(death, Death::Assert(_)) {
            _ if matches!(death, Death::Deadlock(_)) => {
                format!("kernel {}, block {block_idx:?}", variant.name())
            }
            true => format!("kernel {}, block {block_idx:?}, thread {thread_idx:?}", variant.name()),
            false => format!("kernel {}", variant.name()),
        };
        let (kind, what) = match death {
            Death::Signal { address: Some(address), .. } if self.is_stack_guard(address) => {
                (ErrorKind::LaunchFailure, "stack overflow".into())
            }
            Death::Signal { number: libc::SIGSEGV | libc::SIGBUS, address } => {
                let at = address.map_or("an invalid address".into(), |address| format!("{address:#x}"));
                (
                    ErrorKind::IllegalAddress,
                    format!("illegal memory access at {at}; `rosehip check` finds the line"),
                )
            }
            Death::Signal { .. } | Death::Trap => (ErrorKind::LaunchFailure, "the kernel trapped".into()),
            Death::Assert(text) => (ErrorKind::Assert, text),
            Death::Misuse(what) => (ErrorKind::LaunchFailure, what.into()),
            Death::Deadlock(text) => (ErrorKind::LaunchFailure, text),
        };
        Error::new(kind, format!("{place}: {what}"))
    }

    fn is_stack_guard(&self, address: Address) -> bool {
        // SAFETY: the coroutine only reads these fields.
        let stacks = unsafe { [&(*self.arena).stack, &(*self.arena).fibre_stacks] };
        stacks.into_iter().flatten().any(|stacks| stacks.is_guard(address))
    }
}

impl Drop for Resident<'_> {
    fn drop(&mut self) {
        // A panic in the coroutine skips the end of `resume`.
        RUNNING.set(ptr::null());
        // SAFETY: all came from `Box::into_raw`, and the coroutine that used them never runs again.
        unsafe {
            if !self.monitor.is_null() {
                drop(Box::from_raw(self.monitor));
            }
            drop(Box::from_raw(self.running));
            Box::from_raw(self.arena).give_back();
        }
    }
}

fn surroundings<'a>(grid: &'a Grid<'_>, arena: &Arena, shared: *mut u8) -> Surroundings<'a> {
    let (launch, arguments) = (grid.launch, grid.arguments.as_ptr_range());
    let descriptor = launch.variant.descriptor();
    let dynamic_start = descriptor.static_shared_bytes as usize;
    let stacks = [&arena.stack, &arena.fibre_stacks].into_iter().flatten().map(Stacks::range);
    Surroundings {
        shared: shared as Address,
        shared_variables: match descriptor.shared_variable_count {
            0 => &[],
            // SAFETY: the array lies in the unit, which the launch keeps loaded.
            count => unsafe { std::slice::from_raw_parts(descriptor.shared_variables, count as usize) },
        },
        dynamic_shared: dynamic_start..dynamic_start + launch.dynamic_shared_bytes as usize,
        private: stacks
            .chain(std::iter::once(arguments.start as Address..arguments.end as Address))
            .collect(),
        warp_size: launch.variant.warp_size(),
    }
}

fn run_blocks(
    running: &Running<'_>,
    mut context: Context,
    stacks: Option<&Stacks>,
    threads: &mut Threads,
    strands: &mut Strands,
) {
    let grid = running.grid;
    let descriptor = grid.launch.variant.descriptor();
    context.gangs = running.gang_stack.as_ref().map_or(ptr::null_mut(), GangStack::state_address);
    let context = &raw mut context;
    running.context.set(context);
    while let Some(Range { start, end }) = running.claim() {
        // SAFETY: the context is complete, and a local that only this coroutine uses. The stacks have the
        // size that the descriptor asks for.
        unsafe {
            match (descriptor.blocks, &running.gang_stack) {
                (Some(entry), None) => entry(context, start, end),
                (Some(entry), Some(stack)) => strands.run_blocks(running, stack, entry, context, start..end),
                (None, _) => run_scalar_blocks(running, context, stacks, threads, start..end),
            }
        }
        if grid.launch.cooperative {
            grid.block_has_ended.store(true, Ordering::Release);
        }
    }
}

unsafe fn run_scalar_blocks(
    running: &Running<'_>,
    context: *mut Context,
    stacks: Option<&Stacks>,
    threads: &mut Threads,
    blocks: Range<u64>,
) {
    let (grid, descriptor) = (running.grid, running.grid.launch.variant.descriptor());
    let entry = descriptor.thread.expect("a kernel has one of the two entries");
    for block in blocks.take_while(|_| !grid.fault.is_raised()) {
        // SAFETY: the caller vouches for the context and the stacks.
        unsafe {
            (*context).block_idx = coordinates(block, grid.launch.grid);
            if let Some(monitor) = monitor::of(&*context) {
                monitor.start_block(block);
            }
            match stacks.filter(|_| descriptor.flags & flags::NEEDS_FIBRES != 0) {
                Some(stacks) => threads.run_block(running, entry, &*context, stacks),
                None => run_threads_in_turn(entry, context),
            }
        }
    }
}

pub fn coordinates(linear: u64, [width, height, _]: [u32; 3]) -> [u32; 3] {
    let (width, height) = (u64::from(width), u64::from(height));
    [(linear % width) as u32, (linear / width % height) as u32, (linear / width / height) as u32]
}

unsafe fn run_threads_in_turn(entry: ThreadEntry, context: *mut Context) {
    // SAFETY: the caller vouches for the entry and the context.
    unsafe {
        let [width, height, depth] = (*context).block_dim;
        (*context).thread_rank = 0;
        for z in 0..depth {
            for y in 0..height {
                for x in 0..width {
                    (*context).thread_idx = [x, y, z];
                    entry(context);
                    (*context).thread_rank += 1;
                }
            }
        }
    }
}
