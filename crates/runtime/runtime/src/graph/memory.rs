//! The memory of allocation nodes.
//!
//! A node's address is known as soon as the node exists, so its memory is taken from the device then.
//! Launches only mark it as in use or free.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use rosehip_device::{MemoryKind, log};

use crate::memory::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, ensure, platform};

pub struct Block {
    device: &'static Device,
    address: Address,
    bytes: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Allocated by a launch and not yet freed.
    pub used: usize,
    pub used_peak: usize,
    /// Held for allocation nodes that have been launched.
    pub reserved: usize,
    pub reserved_peak: usize,
}

struct Ledger {
    blocks: BTreeMap<Address, Entry>,
    /// By device, as of the last change. `hipFree` can lower the current figures without our knowing.
    usage: BTreeMap<usize, Usage>,
}

struct Entry {
    block: Arc<Block>,
    was_launched: bool,
    is_allocated: bool,
}

static LEDGER: Mutex<Ledger> = Mutex::new(Ledger { blocks: BTreeMap::new(), usage: BTreeMap::new() });

impl Block {
    pub(super) fn new(device: &'static Device, bytes: usize) -> Result<Arc<Self>> {
        ensure(bytes != 0, Error::InvalidValue)?;
        ensure(bytes <= device.properties().total_memory, Error::OutOfMemory)?;
        let allocate = || device.backend().allocate(MemoryKind::Device, bytes);
        let address = allocate().or_else(|_| release_unused_memory().and_then(|()| Ok(allocate()?)))?;
        let block = Arc::new(Self { device, address, bytes });
        // Later nodes are checked against the table before any launch.
        block.publish();
        let entry = Entry { block: block.clone(), was_launched: false, is_allocated: false };
        LEDGER.lock().blocks.insert(address, entry);
        Ok(block)
    }

    pub fn find(address: Address) -> Result<Arc<Self>> {
        LEDGER.lock().blocks.get(&address).map(|entry| entry.block.clone()).ok_or(Error::InvalidValue)
    }

    pub fn address(&self) -> Address {
        self.address
    }

    pub fn device(&self) -> &'static Device {
        self.device
    }

    pub(super) fn suits(&self, device: &Device, bytes: usize) -> bool {
        self.device.ordinal() == device.ordinal() && (self.bytes / 2..=self.bytes).contains(&bytes)
    }

    pub(super) fn check_alive(self: &Arc<Self>) -> Result<()> {
        LEDGER.lock().entry(self).map(drop)
    }

    pub(super) fn is_in_use(self: &Arc<Self>) -> bool {
        LEDGER.lock().entry(self).is_ok_and(|entry| entry.is_in_use())
    }

    /// What a launch of an allocation node does.
    pub(super) fn allocate(self: &Arc<Self>) -> Result<()> {
        let mut ledger = LEDGER.lock();
        let entry = ledger.entry(self)?;
        let is_first_launch = !std::mem::replace(&mut entry.was_launched, true);
        let was_counted = std::mem::replace(&mut entry.is_allocated, true);
        self.publish();
        let usage = ledger.usage.entry(self.device.ordinal()).or_default();
        usage.reserved += if is_first_launch { self.bytes } else { 0 };
        usage.used += if was_counted { 0 } else { self.bytes };
        usage.reserved_peak = usage.reserved_peak.max(usage.reserved);
        usage.used_peak = usage.used_peak.max(usage.used);
        Ok(())
    }

    /// What a launch of a free node does.
    pub(super) fn free(self: &Arc<Self>) -> Result<()> {
        let mut ledger = LEDGER.lock();
        let entry = ledger.entry(self)?;
        if !entry.is_in_use() {
            log::error(format_args!("a graph frees {:#x}, which is not allocated", self.address));
            return Err(Error::InvalidValue);
        }
        entry.is_allocated = false;
        ledger.usage.entry(self.device.ordinal()).or_default().used -= self.bytes;
        Ok(())
    }

    fn is_published(&self) -> bool {
        memory::find(self.address).is_some()
    }

    fn publish(&self) {
        if !self.is_published() {
            let device = self.device.ordinal();
            memory::insert(Allocation::new(self.address, self.bytes, Kind::Device, Owner::Lender, device));
        }
    }

    fn release(&self) -> Result<()> {
        memory::remove(self.address);
        Ok(self.device.backend().free(MemoryKind::Device, self.address, self.bytes)?)
    }
}

impl Entry {
    /// The program frees a block by taking it out of the table.
    fn is_in_use(&self) -> bool {
        self.is_allocated && self.block.is_published()
    }
}

impl Ledger {
    /// Fails if a reset has taken the block.
    fn entry(&mut self, block: &Arc<Block>) -> Result<&mut Entry> {
        let entry = self.blocks.get_mut(&block.address).filter(|entry| Arc::ptr_eq(&entry.block, block));
        entry.ok_or(Error::InvalidValue)
    }

    fn recount(&mut self) {
        self.usage.values_mut().for_each(|usage| (usage.used, usage.reserved) = (0, 0));
        for entry in self.blocks.values_mut() {
            entry.is_allocated = entry.is_in_use();
            let usage = self.usage.entry(entry.block.device.ordinal()).or_default();
            usage.used += if entry.is_allocated { entry.block.bytes } else { 0 };
            usage.reserved += if entry.was_launched { entry.block.bytes } else { 0 };
        }
    }

    fn remove(&mut self, unwanted: impl Fn(&Entry) -> bool) -> Vec<Arc<Block>> {
        let removed =
            self.blocks.extract_if(.., |_, entry| unwanted(entry)).map(|(_, entry)| entry.block).collect();
        self.recount();
        removed
    }
}

pub fn usage(device: &Device) -> Usage {
    let mut ledger = LEDGER.lock();
    ledger.recount();
    ledger.usage.get(&device.ordinal()).copied().unwrap_or_default()
}

/// For resetting a peak.
pub fn change_usage(device: &Device, change: impl FnOnce(&mut Usage)) {
    let mut ledger = LEDGER.lock();
    ledger.recount();
    change(ledger.usage.entry(device.ordinal()).or_default());
}

/// Gives back the blocks that are free and that no graph or executable names any more.
pub fn release_unused_memory() -> Result<()> {
    let unused = LEDGER.lock().remove(|entry| Arc::strong_count(&entry.block) == 1 && !entry.is_in_use());
    for block in unused {
        platform::wait_for_all(block.device)?;
        block.release()?;
    }
    Ok(())
}

pub(crate) fn device_reset(device: &Device) {
    let mut ledger = LEDGER.lock();
    for block in ledger.remove(|entry| entry.block.device.ordinal() == device.ordinal()) {
        // A device that has faulted may refuse to free, but the reset takes the memory anyway.
        let _ = block.release();
    }
    ledger.usage.remove(&device.ordinal());
}
