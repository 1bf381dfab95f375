//! Stream-ordered allocation. A pool keeps freed blocks, and hands one out again as soon as the new
//! stream cannot overtake the work that last used it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{Mutex, MutexGuard};
use rosehip_device::{Marker, MemoryKind};

use super::allocate::{freeable, obtain, release};
use super::table::{self, Allocation, Kind, Owner};
use crate::stream::Position;
use crate::{Address, Device, Error, Operation, Result, Stream, ensure, graph, thread};

/// How many blocks of a fitting size an allocation looks at.
const CANDIDATES: usize = 32;

/// The largest block that an allocation takes while the pool can grow.
fn with_slack(bytes: usize) -> usize {
    bytes.saturating_add(bytes / 4)
}

/// The pools of one device.
#[derive(Default)]
pub struct Pools {
    default: Mutex<Option<Arc<Pool>>>,
    current: Mutex<Option<Arc<Pool>>>,
    /// The pools with freed blocks, which keeps a destroyed one until its blocks are back with the device.
    holding: Mutex<Vec<Arc<Pool>>>,
    /// Spares each synchronisation a lock in programs that use no pool.
    in_use: AtomicBool,
}

pub struct Pool {
    device: &'static Device,
    max_bytes: usize,
    pub sharing: PoolSharing,
    state: Mutex<PoolState>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PoolSharing {
    Private,
    Exportable,
    /// It is another process's, which alone allocates from it.
    Imported,
}

#[derive(Default)]
pub struct PoolState {
    /// The pool shrinks to this many bytes when the host synchronises.
    pub release_threshold: u64,
    pub follows_events: bool,
    pub reuses_finished: bool,
    pub inserts_waits: bool,
    pub reserved_peak: usize,
    pub used_peak: usize,
    reserved: usize,
    used: usize,
    /// The other devices that may use the memory.
    peers: BTreeSet<usize>,
    /// By size and address.
    freed: BTreeMap<(usize, Address), LastUse>,
    freed_at_last_shrink: usize,
}

struct LastUse {
    position: Position,
    marker: Arc<dyn Marker>,
}

impl Pools {
    pub fn default_of(device: &'static Device) -> Arc<Pool> {
        device
            .pools
            .default
            .lock()
            .get_or_insert_with(|| Pool::new(device, usize::MAX, PoolSharing::Private))
            .clone()
    }

    /// The pool that `hipMallocAsync` uses.
    pub fn current_of(device: &'static Device) -> Arc<Pool> {
        let current = device.pools.current.lock().clone();
        current.unwrap_or_else(|| Self::default_of(device))
    }

    pub(crate) fn are_used(&self) -> bool {
        self.in_use.load(Ordering::Relaxed)
    }

    pub(crate) fn release_excess(&self) {
        if self.are_used() {
            self.shrink_each(|state| state.release_threshold as usize);
        }
    }

    pub(super) fn release_unused(&self) {
        self.shrink_each(|_| 0);
    }

    fn shrink_each(&self, target: impl Fn(&PoolState) -> usize) {
        self.holding.lock().retain(|pool| {
            let mut state = pool.state();
            let bytes = target(&state);
            state.shrink(pool.device, bytes);
            !state.freed.is_empty()
        });
    }

    fn note_holding(&self, pool: &Arc<Pool>) {
        self.in_use.store(true, Ordering::Relaxed);
        let mut holding = self.holding.lock();
        if !holding.iter().any(|listed| Arc::ptr_eq(listed, pool)) {
            holding.push(pool.clone());
        }
    }

    pub(crate) fn clear(&self) {
        self.release_unused();
        *self.default.lock() = None;
        *self.current.lock() = None;
    }
}

impl Pool {
    pub fn new(device: &'static Device, max_bytes: usize, sharing: PoolSharing) -> Arc<Self> {
        let state = PoolState {
            follows_events: true,
            reuses_finished: true,
            inserts_waits: true,
            ..PoolState::default()
        };
        Arc::new(Self { device, max_bytes, sharing, state: Mutex::new(state) })
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    pub fn state(&self) -> MutexGuard<'_, PoolState> {
        self.state.lock()
    }

    pub fn make_current(self: &Arc<Self>) {
        *self.device.pools.current.lock() = Some(self.clone());
    }

    /// Memory that is still allocated stays valid.
    pub fn destroy(self: &Arc<Self>) -> Result<()> {
        ensure(!Arc::ptr_eq(self, &Pools::default_of(self.device)), Error::InvalidValue)?;
        self.device.pools.current.lock().take_if(|current| Arc::ptr_eq(current, self));
        self.state().release_threshold = 0;
        self.trim(0);
        Ok(())
    }

    /// Returns finished blocks to the device while the pool has more than `bytes`.
    pub fn trim(&self, bytes: usize) {
        self.state().shrink(self.device, bytes);
    }

    pub fn is_open_to(&self, device: &Device) -> bool {
        device.ordinal() == self.device.ordinal() || self.state().peers.contains(&device.ordinal())
    }

    pub fn set_open_to(&self, device: &Device, open: bool) -> Result<()> {
        if device.ordinal() == self.device.ordinal() {
            return ensure(open, Error::InvalidDevice);
        }
        if open {
            ensure(device.can_reach(self.device), Error::InvalidDevice)?;
            device.backend().set_peer_access(self.device.properties(), true)?;
            self.state().peers.insert(device.ordinal());
        } else {
            self.state().peers.remove(&device.ordinal());
        }
        Ok(())
    }

    /// `hipMallocFromPoolAsync`.
    pub fn allocate(self: &Arc<Self>, stream: &Arc<Stream>, bytes: usize) -> Result<Address> {
        ensure(self.sharing != PoolSharing::Imported, Error::InvalidValue)?;
        if bytes == 0 {
            return Ok(0);
        }
        if let Some(address) = graph::capture_allocation(stream, self, bytes)? {
            return Ok(address);
        }
        let reused = self.state().take_block(bytes..=with_slack(bytes), |state, last_use| {
            stream.owns(last_use.position)
                || state.follows_events && stream.follows(last_use.position)
                || state.reuses_finished && last_use.is_over()
        });
        let (block_bytes, address) = match reused {
            Some((block, _)) => block,
            None => self.new_block(stream, bytes)?,
        };
        let mut state = self.state();
        state.used += bytes;
        state.used_peak = state.used_peak.max(state.used);
        let owner = Owner::Pool(self.clone(), block_bytes);
        table::insert(Allocation::new(address, bytes, Kind::Device, owner, self.device.ordinal()));
        Ok(address)
    }

    fn new_block(&self, stream: &Arc<Stream>, bytes: usize) -> Result<(usize, Address)> {
        // A buffer that has outgrown its block is likely to grow on. With room to do so, its blocks' sizes
        // rise geometrically, so all of them together are a small multiple of the last.
        let is_growing = self.state().drop_outgrown(self.device, bytes);
        if is_growing && let Ok(block) = self.grow(with_slack(bytes)) {
            return Ok(block);
        }
        self.grow(bytes)
            .or_else(|error| self.wait_for_block(stream, bytes, error))
            .or_else(|error| self.wait_for_room(bytes, error))
    }

    fn grow(&self, bytes: usize) -> Result<(usize, Address)> {
        let room = self.max_bytes.checked_sub(bytes).ok_or(Error::OutOfMemory)?;
        let mut state = self.state();
        // A program that never synchronises must not pile up blocks of sizes that it has done with.
        if state.reserved > room || state.freed.len() > 2 * state.freed_at_last_shrink + CANDIDATES {
            let target = room.min(state.release_threshold as usize);
            state.shrink(self.device, target);
        }
        ensure(state.reserved <= room, Error::OutOfMemory)?;
        drop(state);
        let address = obtain(self.device, MemoryKind::Device, bytes)?;
        self.state().reserve(bytes);
        Ok((bytes, address))
    }

    /// Makes `stream` wait for a block that another stream is still using, of any size that will do.
    fn wait_for_block(&self, stream: &Arc<Stream>, bytes: usize, error: Error) -> Result<(usize, Address)> {
        ensure(error == Error::OutOfMemory, error)?;
        let (block, last_use) =
            self.state().take_block(bytes..=usize::MAX, |state, _| state.inserts_waits).ok_or(error)?;
        stream.wait_for(&last_use.marker)?;
        Ok(block)
    }

    /// The last resort: the host waits until blocks of other sizes can go back to the device.
    fn wait_for_room(&self, bytes: usize, error: Error) -> Result<(usize, Address)> {
        let state = self.state();
        let freed_bytes: usize = state.freed.keys().map(|&(bytes, _)| bytes).sum();
        let room = (self.max_bytes.saturating_sub(state.reserved)).min(self.device.backend().free_memory()?);
        let would_help =
            error == Error::OutOfMemory && freed_bytes != 0 && bytes <= room.saturating_add(freed_bytes);
        ensure(would_help && state.inserts_waits && !thread::is_in_callback(), error)?;
        let markers: Vec<Arc<dyn Marker>> =
            state.freed.values().map(|last_use| last_use.marker.clone()).collect();
        drop(state);
        markers.iter().try_for_each(|marker| marker.synchronize())?;
        self.trim(0);
        self.grow(bytes)
    }

    /// Returns a block that no work uses straight to the device.
    pub(super) fn release_block(&self, allocation: &Allocation, block_bytes: usize) -> Result<()> {
        let mut state = self.state();
        state.used -= allocation.bytes;
        state.reserved -= block_bytes;
        Ok(self.device.backend().free(MemoryKind::Device, allocation.address, block_bytes)?)
    }
}

impl PoolState {
    pub fn reserved(&self) -> usize {
        self.reserved
    }

    pub fn used(&self) -> usize {
        self.used
    }

    fn reserve(&mut self, bytes: usize) {
        self.reserved += bytes;
        self.reserved_peak = self.reserved_peak.max(self.reserved);
    }

    /// The smallest usable block of one of these sizes.
    fn take_block(
        &mut self,
        sizes: RangeInclusive<usize>,
        is_usable: impl Fn(&Self, &LastUse) -> bool,
    ) -> Option<((usize, Address), LastUse)> {
        let fitting = self.freed.range((*sizes.start(), 0)..=(*sizes.end(), Address::MAX));
        let (&block, _) = fitting.take(CANDIDATES).find(|(_, last_use)| is_usable(self, last_use))?;
        self.freed.remove_entry(&block)
    }

    /// Whether a freed block is a little too small for `bytes`. One that no work uses makes way for its successor.
    fn drop_outgrown(&mut self, device: &Device, bytes: usize) -> bool {
        let mut outgrown = self.freed.range((bytes / 2, 0)..(bytes, 0)).take(CANDIDATES).peekable();
        let is_growing = outgrown.peek().is_some();
        if let Some((&block, _)) = outgrown.find(|(_, last_use)| last_use.is_over()) {
            self.give_back(device, block);
        }
        is_growing
    }

    fn give_back(&mut self, device: &Device, (bytes, address): (usize, Address)) {
        self.freed.remove(&(bytes, address));
        self.reserved -= bytes;
        // Only a device that has faulted refuses, and its reset takes the memory.
        let _ = device.backend().free(MemoryKind::Device, address, bytes);
    }

    /// The largest blocks go first.
    fn shrink(&mut self, device: &Device, bytes: usize) {
        let mut excess = self.reserved.saturating_sub(bytes);
        let mut doomed = Vec::new();
        for (&block, last_use) in self.freed.iter().rev() {
            if excess == 0 {
                break;
            }
            if last_use.is_over() {
                excess = excess.saturating_sub(block.0);
                doomed.push(block);
            }
        }
        doomed.into_iter().for_each(|block| self.give_back(device, block));
        self.freed_at_last_shrink = self.freed.len();
    }
}

impl LastUse {
    /// A fault ends the work too.
    fn is_over(&self) -> bool {
        self.marker.is_reached() != Ok(false)
    }
}

/// `hipFreeAsync`. Memory from `hipMalloc` joins the device's default pool.
pub fn free_async(stream: &Arc<Stream>, address: Address) -> Result<()> {
    if graph::capture_free(stream, address)? {
        return Ok(());
    }
    ensure(freeable(address)?.kind == Kind::Device, Error::InvalidValue)?;
    stream.device().check_fault()?;
    if matches!(freeable(address)?.owner, Owner::OtherProcess) {
        return super::free(address);
    }
    let allocation = table::remove(address).ok_or(Error::InvalidValue)?;
    let device = allocation.device();
    if device.backend().is_checking() {
        // The checker learns of the free in stream order, and reports what is wrong with it itself.
        return stream.submit(Operation::Callback(Arc::new(move |_| _ = release(&allocation))));
    }
    let (pool, block_bytes) = match &allocation.owner {
        Owner::Module | Owner::Lender | Owner::Mapping(_) | Owner::OtherProcess => return Ok(()),
        Owner::Pool(pool, block_bytes) => {
            pool.state().used -= allocation.bytes;
            (pool.clone(), *block_bytes)
        }
        Owner::Program => {
            let pool = Pools::default_of(device);
            pool.state().reserve(allocation.bytes);
            (pool, allocation.bytes)
        }
    };
    let marker = stream.mark(false)?;
    pool.state().freed.insert((block_bytes, address), LastUse { position: stream.position(), marker });
    device.pools.note_holding(&pool);
    Ok(())
}
