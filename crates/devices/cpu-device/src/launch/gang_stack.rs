//! The stack on which vector code that may wait runs, with the memory that its gangs share above it.
//!
//! Its contents can be copied away and back. A coroutine would do, but for needing to know where its live bytes start.

use std::cell::{Cell, UnsafeCell};
use std::ptr;

use rosehip_code_object::cpu_abi::gangs::{self, Arrival, Gangs, Place};
use rosehip_code_object::cpu_abi::{BlocksEntry, Context, KernelDescriptor};
use rosehip_device::Address;
use rosehip_isa::host::{call_on_stack, switch_stacks};

use crate::mapping::page_bytes;

pub struct GangStack {
    state: UnsafeCell<Gangs>,
    top: Address,
    record_bytes: usize,
    /// The stack pointers of whichever side is suspended.
    runtime: Cell<Address>,
    code: Cell<Address>,
    arrival: Cell<*const Arrival>,
    offered: Cell<*const u32>,
}

impl GangStack {
    /// The room that it needs above the stack itself.
    pub fn shared_bytes(descriptor: &KernelDescriptor, gangs: usize) -> usize {
        let per_gang = descriptor.record_bytes as usize + size_of::<Place>();
        descriptor.private_bytes as usize + gangs * per_gang + 2 * page_bytes()
    }

    pub fn new(end: Address, descriptor: &KernelDescriptor, gangs: usize) -> Self {
        let record_bytes = descriptor.record_bytes as usize;
        let private = (end - descriptor.private_bytes as usize) & !(page_bytes() - 1);
        let records = private - gangs * record_bytes;
        let places = (records - gangs * size_of::<Place>()) & !(gangs::ALIGNMENT - 1);
        let state = Gangs {
            places: places as *mut Place,
            records: records as *mut u8,
            private: private as *mut u8,
            present: u64::MAX,
            blocks_left: 0,
            managed: 0,
            first_gang: 0,
            votes_cast: 0,
            votes: 0,
            poll_bits: 0,
            counted_poll_bits: 0,
        };
        Self {
            state: UnsafeCell::new(state),
            top: places,
            record_bytes,
            runtime: Cell::new(0),
            code: Cell::new(0),
            arrival: Cell::new(ptr::null()),
            offered: Cell::new(ptr::null()),
        }
    }

    pub fn state_address(&self) -> *mut Gangs {
        self.state.get()
    }

    /// Reads or changes the state, while the code is suspended.
    pub fn with_state<T>(&self, access: impl FnOnce(&mut Gangs) -> T) -> T {
        // SAFETY: the code runs only inside `start` and `resume`, and no `access` calls those or this.
        access(unsafe { &mut *self.state.get() })
    }

    /// Called by the code. Returns what [`Self::resume`] is given.
    pub fn wait(&self, arrival: *const Arrival) -> *const u32 {
        self.arrival.set(arrival);
        // SAFETY: the runtime was suspended when it last started or resumed the code.
        unsafe { switch_stacks(self.code.as_ptr(), self.runtime.get()) };
        self.offered.get()
    }

    /// Returns why the code waits, or `None` if it has returned. The arrival lies on this stack.
    ///
    /// # Safety
    /// `entry` accepts the context and the blocks, and nothing on the stack is still needed.
    pub unsafe fn start(
        &self,
        entry: BlocksEntry,
        context: *mut Context,
        first: u64,
        end: u64,
    ) -> Option<&Arrival> {
        // SAFETY: the caller vouches for the entry, and `wait` sets the arrival.
        unsafe {
            call_on_stack(self.runtime.as_ptr(), self.top, entry, context, first, end);
            self.arrival.replace(ptr::null()).as_ref()
        }
    }

    /// # Safety
    /// The stack holds code that is in [`Self::wait`], and `offered` has a value for each lane.
    pub unsafe fn resume(&self, offered: *const u32) -> Option<&Arrival> {
        self.offered.set(offered);
        // SAFETY: the caller vouches for the stack, and `wait` sets the arrival.
        unsafe {
            switch_stacks(self.runtime.as_ptr(), self.code.get());
            self.arrival.replace(ptr::null()).as_ref()
        }
    }

    /// Copies the live part of the stack, which holds code that is in [`Self::wait`].
    pub fn save(&self, copy: &mut Vec<u8>) {
        // SAFETY: the range is part of the stack.
        unsafe { copy_out(self.code.get() as *const u8, self.top - self.code.get(), copy) };
    }

    pub fn restore(&self, copy: &[u8]) {
        self.code.set(self.top - copy.len());
        // SAFETY: the copy came from there.
        unsafe { copy.as_ptr().copy_to_nonoverlapping(self.code.get() as *mut u8, copy.len()) };
    }

    fn record(&self, gang: usize) -> *mut u8 {
        self.with_state(|state| state.records.wrapping_add(gang * self.record_bytes))
    }

    pub fn save_record(&self, gang: usize, copy: &mut Vec<u8>) {
        // SAFETY: each of the block's gangs has a record.
        unsafe { copy_out(self.record(gang), self.record_bytes, copy) };
    }

    pub fn restore_record(&self, gang: usize, copy: &[u8]) {
        // SAFETY: the copy came from there.
        unsafe { copy.as_ptr().copy_to_nonoverlapping(self.record(gang), copy.len()) };
    }

    pub fn place(&self, gang: usize) -> Place {
        // SAFETY: each of the block's gangs has a place.
        self.with_state(|state| unsafe { *state.places.add(gang) })
    }

    pub fn set_region(&self, gang: usize, region: u32) {
        // SAFETY: as above.
        self.with_state(|state| unsafe { (*state.places.add(gang)).region = region });
    }
}

unsafe fn copy_out(start: *const u8, bytes: usize, copy: &mut Vec<u8>) {
    copy.clear();
    // SAFETY: the caller vouches for the range, and mapped pages always hold values.
    copy.extend_from_slice(unsafe { std::slice::from_raw_parts(start, bytes) });
}
