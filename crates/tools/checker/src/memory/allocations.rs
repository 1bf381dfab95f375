//! The memory that kernels may use. Addresses are never reused and lie far apart, so a pointer names one
//! allocation for ever, even if it is stale or points a little outside.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use rosehip_cpu_device::{Mapping, lock, page_bytes};
use rosehip_device::{Address, Error, ErrorKind, MemoryKind, Result};

use super::Shadow;
use crate::backtrace::Backtrace;
use crate::finding::Stack;

const SLAB_BYTES: usize = 16 << 30;
/// An allocation has this, or its own size, free on each side.
const LEAST_GAP: usize = 64 << 10;
/// Kernels make many small allocations, which must not take a page each.
const HEAP_GAP: usize = 32;
const HEAP_ALIGNMENT: usize = 16;
/// Older freed allocations are forgotten, and a pointer into one is then merely out of bounds.
const FREED_REMEMBERED: usize = 256 << 10;

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    Runtime(MemoryKind),
    /// A kernel's `malloc` or `new`.
    Heap,
    Registered,
    Variable(String),
}

#[derive(Clone)]
pub enum Caller {
    Host(Backtrace),
    Kernel(Arc<Stack>),
    Nobody,
}

impl Caller {
    pub fn stack(&self) -> Stack {
        match self {
            Self::Host(backtrace) => backtrace.stack(),
            Self::Kernel(stack) => Stack::clone(stack),
            Self::Nobody => Stack::UNKNOWN,
        }
    }
}

pub struct Allocation {
    pub range: Range<Address>,
    pub origin: Origin,
    pub allocated_by: Caller,
    pub freed_by: OnceLock<Caller>,
    /// A reset has taken it, as far as the program knows.
    pub forgiven: AtomicBool,
}

impl Allocation {
    /// Whether the host can read and write it, unseen.
    pub fn is_host_visible(&self) -> bool {
        matches!(self.origin, Origin::Registered | Origin::Runtime(MemoryKind::Pinned | MemoryKind::Managed))
    }
}

struct Entry {
    allocation: Arc<Allocation>,
    /// Gone once the allocation is freed.
    shadow: Option<Arc<Shadow>>,
    /// How many devices have registered it.
    registrations: usize,
}

#[derive(Default)]
struct Table {
    entries: BTreeMap<Address, Entry>,
    freed: VecDeque<Address>,
    slabs: Vec<Mapping>,
    device_slabs: Vec<Range<Address>>,
    /// What is left of the current slab: for memory that the host may use, for device memory, and for kernels' own.
    unused: [Range<Address>; 3],
}

impl Table {
    fn reserve(&mut self, origin: &Origin, bytes: usize) -> Result<Address> {
        let (is_heap, is_device) = (*origin == Origin::Heap, *origin == Origin::Runtime(MemoryKind::Device));
        let (gap, alignment) =
            if is_heap { (HEAP_GAP, HEAP_ALIGNMENT) } else { (LEAST_GAP.max(bytes), page_bytes()) };
        let needed = bytes + 2 * gap + alignment;
        let unused = &mut self.unused[usize::from(is_device) + 2 * usize::from(is_heap)];
        if unused.len() < needed {
            let slab = Mapping::new(needed.max(SLAB_BYTES)).inspect_err(|_| crate::lacks_shadow(bytes))?;
            *unused = slab.range();
            self.device_slabs.extend(is_device.then(|| slab.range()));
            self.slabs.push(slab);
        }
        let start = (unused.start + gap).next_multiple_of(alignment);
        unused.start = start + bytes + gap;
        Ok(start)
    }

    fn insert(&mut self, origin: Origin, range: Range<Address>, allocated_by: Caller) -> Result<()> {
        let starts_unwritten = matches!(origin, Origin::Runtime(MemoryKind::Device) | Origin::Heap);
        let shadow = Some(Arc::new(Shadow::new(range.clone(), starts_unwritten)?));
        let (freed_by, forgiven) = Default::default();
        let allocation = Arc::new(Allocation { range, origin, allocated_by, freed_by, forgiven });
        self.entries.insert(allocation.range.start, Entry { allocation, shadow, registrations: 1 });
        Ok(())
    }
}

#[derive(Default)]
pub struct Allocations(Mutex<Table>);

impl Allocations {
    pub fn allocate(&self, origin: Origin, bytes: usize, caller: Caller) -> Result<Address> {
        if bytes > isize::MAX as usize / 64 {
            return Err(Error::new(ErrorKind::OutOfMemory, format!("no room for {bytes} bytes")));
        }
        let mut table = lock(&self.0);
        let start = table.reserve(&origin, bytes)?;
        table.insert(origin, start..start + bytes, caller).map(|()| start)
    }

    pub fn free(&self, address: Address, caller: Caller) {
        let mut table = lock(&self.0);
        let Some(entry) = table.entries.get_mut(&address) else { return };
        entry.shadow = None;
        let allocation = entry.allocation.clone();
        let _ = allocation.freed_by.set(caller);
        let end = allocation.range.end;
        let end = if allocation.origin == Origin::Heap { end } else { end.next_multiple_of(page_bytes()) };
        if let Some(slab) = table.slabs.iter().rfind(|slab| slab.range().contains(&address)) {
            slab.discard(address..end);
        }
        table.freed.push_back(address);
        if table.freed.len() > FREED_REMEMBERED
            && let Some(oldest) = table.freed.pop_front()
        {
            table.entries.remove(&oldest);
        }
    }

    /// Lets kernels use memory that belongs to someone else.
    pub fn adopt(&self, origin: Origin, address: Address, bytes: usize, caller: Caller) -> Result<()> {
        let mut table = lock(&self.0);
        match table.entries.get_mut(&address) {
            Some(entry) => entry.registrations += 1,
            None => table.insert(origin, address..address + bytes, caller)?,
        }
        Ok(())
    }

    pub fn disown(&self, address: Address) {
        let mut table = lock(&self.0);
        if let Some(entry) = table.entries.get_mut(&address) {
            entry.registrations -= 1;
            if entry.registrations == 0 {
                table.entries.remove(&address);
            }
        }
    }

    /// The allocation that `pointer` points into or to the end of, with its shadow unless it is freed.
    pub fn find(&self, pointer: Address) -> Option<(Arc<Allocation>, Option<Arc<Shadow>>)> {
        let table = lock(&self.0);
        let (_, entry) = table.entries.range(..=pointer).next_back()?;
        (pointer <= entry.allocation.range.end).then(|| (entry.allocation.clone(), entry.shadow.clone()))
    }

    /// The allocation that an address in the gaps between them has most likely strayed from.
    pub fn nearest(&self, address: Address) -> Option<Arc<Allocation>> {
        let table = lock(&self.0);
        table.slabs.iter().find(|slab| slab.range().contains(&address))?;
        let neighbours = [table.entries.range(..=address).next_back(), table.entries.range(address..).next()];
        let allocations = neighbours.into_iter().flatten().map(|(_, entry)| &entry.allocation);
        allocations
            .min_by_key(|near| near.range.start.abs_diff(address).min(near.range.end.abs_diff(address)))
            .cloned()
    }

    pub fn mark_written(&self, range: Range<Address>) {
        if let Some((allocation, Some(shadow))) = self.find(range.start) {
            shadow.mark_written(range.start..range.end.min(allocation.range.end));
        }
    }

    pub fn device_slabs(&self) -> Vec<Range<Address>> {
        lock(&self.0).device_slabs.clone()
    }

    /// The pinned or managed allocation that `pointer` points into.
    pub fn shared_with_host(&self, pointer: Address) -> Option<Range<Address>> {
        let (allocation, _) = self.find(pointer).filter(|(_, shadow)| shadow.is_some())?;
        matches!(allocation.origin, Origin::Runtime(MemoryKind::Pinned | MemoryKind::Managed))
            .then(|| allocation.range.clone())
    }

    pub fn live(&self) -> Vec<Arc<Allocation>> {
        let table = lock(&self.0);
        table
            .entries
            .values()
            .filter(|entry| entry.shadow.is_some())
            .map(|entry| entry.allocation.clone())
            .collect()
    }

    pub fn forgive_heap(&self) {
        let heap = self.live().into_iter().filter(|allocation| allocation.origin == Origin::Heap);
        heap.for_each(|allocation| allocation.forgiven.store(true, Ordering::Relaxed));
    }

    pub fn forget_accesses(&self) {
        lock(&self.0)
            .entries
            .values()
            .filter_map(|entry| entry.shadow.as_ref())
            .for_each(|shadow| shadow.forget_accesses());
    }
}
