//! Every range of memory that the runtime knows, by address.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parking_lot::{Mutex, RwLock};

use super::Pool;
use super::advice::HintMap;
use super::mapped::{Access, Mapping};
use crate::{Address, Device, Error, Result, ensure, platform, unique_id};

static TABLE: RwLock<BTreeMap<Address, Arc<Allocation>>> = RwLock::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Device,
    Pinned,
    Managed,
    /// The program's own host memory, which kernels reach at this address.
    Registered(Address),
}

/// Who takes the memory back.
#[derive(Clone)]
pub enum Owner {
    /// The program allocated it, and it returns to the device.
    Program,
    /// It returns to the pool, as a block of this many bytes.
    Pool(Arc<Pool>, usize),
    /// A variable. The program cannot free it.
    Module,
    /// Something else in the runtime holds the memory, and freeing only takes it out of the table.
    Lender,
    /// The program unmaps it.
    Mapping(Arc<Mapping>),
    /// Freeing closes it.
    OtherProcess,
}

pub struct Allocation {
    pub address: Address,
    pub bytes: usize,
    pub kind: Kind,
    pub owner: Owner,
    /// The ordinal of the device that it was made on.
    pub device: usize,
    /// As the program gave them.
    pub flags: u32,
    pub id: u64,
    /// Whether synchronous copies and fills must wait even though only the device is involved.
    pub always_synchronous: AtomicBool,
    pub(super) hints: Mutex<HintMap>,
}

impl Allocation {
    pub fn new(address: Address, bytes: usize, kind: Kind, owner: Owner, device: usize) -> Self {
        Self {
            address,
            bytes,
            kind,
            owner,
            device,
            flags: 0,
            id: unique_id(),
            always_synchronous: AtomicBool::new(false),
            hints: Mutex::default(),
        }
    }

    pub fn device(&self) -> &'static Device {
        &platform::devices()[self.device]
    }

    pub fn is_host_memory(&self) -> bool {
        matches!(self.kind, Kind::Pinned | Kind::Registered(_))
    }

    /// Where kernels reach `address`, which lies in the allocation.
    pub fn device_address(&self, address: Address) -> Address {
        match self.kind {
            Kind::Registered(base) => base + (address - self.address),
            _ => address,
        }
    }

    /// Whether the allocation, in which `address` lies, has `bytes` more from there. One mapping may run into the next.
    pub(super) fn has_room(&self, address: Address, bytes: usize, access: Access) -> bool {
        let (end, room) = (self.address + self.bytes, self.bytes - (address - self.address));
        let Owner::Mapping(mapping) = &self.owner else { return bytes <= room };
        let goes_on = |next: Arc<Self>| {
            matches!(next.owner, Owner::Mapping(_)) && next.has_room(end, bytes - room, access)
        };
        mapping.access() >= access && (bytes <= room || find(end).is_some_and(goes_on))
    }
}

pub fn insert(allocation: Allocation) -> Arc<Allocation> {
    let allocation = Arc::new(allocation);
    TABLE.write().insert(allocation.address, allocation.clone());
    allocation
}

/// Takes out the allocation that starts at `address`. Of several threads that try, one gets it.
pub fn remove(address: Address) -> Option<Arc<Allocation>> {
    TABLE.write().remove(&address)
}

pub(super) fn remove_all(unwanted: impl Fn(&Allocation) -> bool) -> Vec<Arc<Allocation>> {
    TABLE.write().extract_if(.., |_, allocation| unwanted(allocation)).map(|(_, removed)| removed).collect()
}

/// The allocation in which `address` lies.
pub fn find(address: Address) -> Option<Arc<Allocation>> {
    overlapping(address, address)
}

/// An allocation with a byte in `first..=last`.
pub(super) fn overlapping(first: Address, last: Address) -> Option<Arc<Allocation>> {
    let table = TABLE.read();
    let (_, allocation) = table.range(..=last).next_back()?;
    (first < allocation.address + allocation.bytes).then(|| allocation.clone())
}

/// The allocation that holds the whole range.
pub fn holding(address: Address, bytes: usize) -> Result<Arc<Allocation>> {
    let allocation = find(address).ok_or(Error::InvalidValue)?;
    ensure(allocation.has_room(address, bytes, Access::Read), Error::InvalidValue)?;
    Ok(allocation)
}
