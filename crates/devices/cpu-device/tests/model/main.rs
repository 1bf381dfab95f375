//! The real pool and queues under loom, which tries their threads' interleavings and the stale values that a
//! weakly ordered processor may read. An access to data that nothing orders fails, and so does a lost wake-up.

#![allow(dead_code, reason = "the models use only a part of the modules")]

#[path = "../../src/fault.rs"]
mod fault;
#[path = "../../src/pool.rs"]
mod pool;
#[path = "../../src/queue.rs"]
mod queue;
mod sync;

use std::sync::Arc;

use loom::cell::Cell;
use rosehip_device::{Command, Queue};

use queue::CpuQueue;
use sync::thread as threading;

mod affinity {
    pub fn cores() -> usize {
        2
    }
}

mod ranges {
    #[derive(Default)]
    pub struct Gauge(u64);

    impl Gauge {
        pub fn read(&self) -> u64 {
            self.0
        }
    }
}

/// A queue treats a launch as it does any command, so the models have none.
mod launch {
    pub enum Prepared {}

    impl Prepared {
        pub fn new(_: rosehip_device::Launch) -> rosehip_device::Result<Self> {
            unreachable!("the models launch nothing")
        }

        pub fn may_wait(&self) -> bool {
            match *self {}
        }

        pub fn run(&self, _: &crate::fault::Fault, _: &crate::ranges::Gauge) {
            match *self {}
        }
    }

    pub fn audit_signals() {}

    pub fn leave_signals_to_program() {}
}

mod transfer {
    use super::*;

    /// Appends a digit to a number that loom watches.
    pub unsafe fn run(command: &Command, _: &fault::Fault, _: &pool::Busy) {
        let &Command::WriteValue { address, value, .. } = command else { unreachable!("see `append`") };
        // SAFETY: the model keeps the cell until its workers have ended.
        let number = unsafe { &*(address as *const Cell<u64>) };
        number.set(10 * number.get() + value);
    }
}

fn lock<T>(mutex: &sync::Mutex<T>) -> sync::MutexGuard<'_, T> {
    mutex.lock().unwrap()
}

/// A run interrupts a thread at most `preemptions` times, or as many as `LOOM_MAX_PREEMPTIONS` says.
fn check(preemptions: usize, model: fn(&Cell<u64>)) {
    let mut builder = loom::model::Builder::new();
    builder.preemption_bound.get_or_insert(preemptions);
    builder.max_threads = loom::MAX_THREADS;
    builder.check(move || {
        let number = Cell::new(0);
        model(&number);
        threading::dismiss_workers();
    });
}

fn new_queue() -> CpuQueue {
    CpuQueue::new(Arc::default(), false)
}

fn append(queue: &CpuQueue, number: &Cell<u64>, digit: u64) {
    let address = std::ptr::from_ref(number) as usize;
    // SAFETY: see `transfer::run`.
    unsafe { queue.submit(Command::WriteValue { address, bytes: 8, value: digit }) }.unwrap();
}

#[test]
fn commands_run_in_order_and_whoever_waits_sees_them() {
    check(2, |number| {
        let queue = new_queue();
        number.set(1);
        append(&queue, number, 2);
        append(&queue, number, 3);
        queue.synchronize().unwrap();
        assert_eq!(number.get(), 123);
    });
}

#[test]
fn whoever_polls_a_marker_sees_what_came_before_it() {
    check(2, |number| {
        let queue = new_queue();
        append(&queue, number, 1);
        if queue.mark(false).unwrap().is_reached().unwrap() {
            assert_eq!(number.get(), 1);
        }
        queue.synchronize().unwrap();
    });
}

#[test]
fn a_queue_that_follows_another_sees_its_work() {
    check(1, |number| {
        let (leader, follower) = (new_queue(), new_queue());
        append(&leader, number, 1);
        follower.wait(&leader.mark(false).unwrap()).unwrap();
        append(&follower, number, 2);
        follower.synchronize().unwrap();
        assert_eq!(number.get(), 12);
    });
}

#[test]
fn helpers_see_the_input_and_the_owner_sees_their_output() {
    struct Data {
        input: Cell<u64>,
        outputs: [Cell<u64>; 2],
    }
    // SAFETY: loom fails the test if two threads' accesses race.
    unsafe impl Sync for Data {}

    check(3, |_| {
        let (data, _busy) =
            (&Data { input: Cell::new(0), outputs: [0, 0].map(Cell::new) }, pool::Busy::begin());
        // The second round finds the helper spinning or asleep.
        for round in 1..=2 {
            data.input.set(round);
            let next = sync::AtomicUsize::new(0);
            pool::share(2, &|| {
                let (data, claim) = (data, || next.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
                while let Some(output) = data.outputs.get(claim()) {
                    output.set(data.input.get());
                }
            });
            assert!(data.outputs.iter().all(|output| output.get() == round));
        }
    });
}
