//! The functions that kernel code calls.

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::Ordering;

use rosehip_code_object::cpu_abi::check::{Event, Probe, Site};
use rosehip_code_object::cpu_abi::gangs::Arrival;
use rosehip_code_object::cpu_abi::{Context, Services, Stop};

use super::exchange::Request;
use super::resident::{Death, Running};
use crate::monitor;

/// Code without fibres lets other blocks run after this many polls.
const POLLS_PER_WAIT: u32 = 64;

pub const SERVICES: Services = Services {
    context,
    printf,
    assert_fail,
    trap,
    malloc,
    free,
    clock,
    wall_clock: clock,
    sleep,
    grid_barrier,
    stop,
    polled,
    check_access,
    check_event,
    wait,
    probe,
    more_blocks,
};

fn running<'a>() -> &'a Running<'a> {
    Running::current().expect("only kernels call the services")
}

extern "C" fn context() -> *mut Context {
    running().context.get()
}

unsafe extern "C" fn printf(format: *const c_char, arguments: *const u8) -> i32 {
    running().grid.printed.store(true, Ordering::Relaxed);
    // SAFETY: these are the program's; if they are bad, the fault ends its kernel.
    unsafe { rosehip_device::printf::print(format, arguments) }
}

unsafe extern "C" fn assert_fail(
    text: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
) -> ! {
    // SAFETY: `assert` passes C strings.
    let [text, file, function] =
        [text, file, function].map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy());
    running().die(Death::Assert(format!("{file}:{line}: {function}: Device-side assertion `{text}' failed.")))
}

unsafe extern "C" fn more_blocks(range: *mut [u64; 2]) {
    let more = running().claim().unwrap_or_default();
    // SAFETY: the entry passes an array of its own.
    unsafe { range.write([more.start, more.end]) };
}

extern "C" fn trap() -> ! {
    running().die(Death::Trap)
}

extern "C" fn malloc(bytes: u64) -> *mut c_void {
    // SAFETY: `malloc` has no preconditions.
    unsafe { libc::malloc(bytes as usize) }
}

unsafe extern "C" fn free(pointer: *mut c_void) {
    // SAFETY: the program passes what `malloc` gave it.
    unsafe { libc::free(pointer) }
}

extern "C" fn clock() -> u64 {
    crate::queue::now().as_nanos() as u64
}

extern "C" fn sleep() {
    running().wait();
}

extern "C" fn grid_barrier() {
    let running = running();
    let (launch, arrivals) = (running.grid.launch, &running.grid.barrier_arrivals);
    if !launch.cooperative && launch.blocks() > 1 {
        running.die(Death::Misuse("the grid synchronises, but the launch is not cooperative"));
    }
    let all_arrived = (arrivals.fetch_add(1, Ordering::AcqRel) + 1).next_multiple_of(launch.blocks());
    loop {
        // Read first: a block that ends after this barrier has seen it complete.
        let some_ended = running.grid.block_has_ended.load(Ordering::Acquire);
        if arrivals.load(Ordering::Acquire) >= all_arrived {
            return;
        } else if some_ended {
            running.die(Death::Misuse("deadlock: the grid synchronises, but one of its blocks has returned"));
        }
        running.wait();
    }
}

extern "C" fn stop(kind: Stop, mask: u64, value: u32, operand: u32, width: u32) -> u64 {
    let running = running();
    // SAFETY: a fibre that is set is the one that is running.
    if let Some(fibre) = unsafe { running.fibre.get().as_ref() } {
        return fibre.stop(Request { kind, mask, value, operand, width });
    }
    // Vector code calls scalar functions lane by lane, and only those that need no other lane.
    if !matches!(kind, Stop::Step | Stop::Poll) {
        running.die(Death::Misuse("a function pointer led to a barrier or warp function in another module"));
    }
    if kind == Stop::Poll {
        running.polls.update(|polls| polls.wrapping_add(1));
        if running.polls.get().is_multiple_of(POLLS_PER_WAIT) {
            running.wait();
        }
    }
    0
}

extern "C" fn wait(arrival: *const Arrival) -> *const u32 {
    running().gang_stack.as_ref().expect("the descriptor asks for a gang stack").wait(arrival)
}

extern "C" fn polled(digest: u64) {
    // SAFETY: a fibre that is set is the one that is running.
    if let Some(fibre) = unsafe { running().fibre.get().as_ref() } {
        fibre.polled(digest);
    }
}

unsafe extern "C" fn check_access(
    context: *mut Context,
    site: *const Site,
    address: usize,
    bytes: u64,
    base: usize,
    extent: u64,
) -> usize {
    // SAFETY: checked code passes its own context and one of its sites.
    let (context, site) = unsafe { (&*context, &*site) };
    // SAFETY: the block's threads take turns, so nothing else is using its monitor.
    let monitor = unsafe { monitor::of(context) };
    monitor.map_or(address, |monitor| {
        monitor.access(context.thread_rank, site, address, bytes as usize, (base, extent))
    })
}

unsafe extern "C" fn check_event(
    context: *mut Context,
    site: *const Site,
    event: Event,
    operand: usize,
) -> usize {
    // SAFETY: checked code passes its own context and one of its sites.
    let (context, site) = unsafe { (&*context, &*site) };
    // SAFETY: the block's threads take turns, so nothing else is using its monitor.
    unsafe { monitor::of(context) }
        .map_or(0, |monitor| monitor.event(context.thread_rank, site, event, operand))
}

unsafe extern "C" fn probe(context: *mut Context, probe: *const Probe) -> u32 {
    // SAFETY: screened code passes its own context and a whole probe, and its gangs take turns.
    unsafe { monitor::of(&*context).is_some_and(|monitor| monitor.probe(&*probe)) }.into()
}
