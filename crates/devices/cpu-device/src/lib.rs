//! The CPU as a device.
//!
//! All queues of all CPU devices share one [`pool`] of threads. A [`queue`] is run by one thread at a
//! time, which shares a large launch or copy with the idle ones.

mod affinity;
pub mod debugger;
mod fault;
mod interprocess;
mod launch;
mod loaded;
mod mapping;
mod memory;
mod module;
mod monitor;
pub mod native;
mod pool;
mod properties;
mod queue;
mod ranges;
mod slabs;
mod specialisation;
mod sync;
mod threading;
mod transfer;
mod unit;
mod virtual_memory;

use std::sync::Arc;

use rosehip_code_object::{CodeObject, CpuMode};
use rosehip_device::{
    Address, Device, Error, HostRange, Interprocess, Limit, MemoryKind, Module, Properties, Queue, Result,
    VirtualMemory, log,
};

use fault::Fault;
pub use interprocess::withdraw;
pub use launch::{coordinates, exchange_fault_action, lanes_in};
pub use mapping::{Mapping, page_bytes};
use memory::Memory;
use module::CpuModule;
pub use module::readable;
pub use monitor::{BlockMonitor, LaunchMonitor, Surroundings, monitored};
use queue::CpuQueue;
pub use unit::has_unit_within;

const MAX_DEVICES: u32 = 64;

/// One device, or as many as `ROSEHIP_CPU_DEVICES` says.
pub fn devices() -> Vec<Arc<dyn Device>> {
    devices_in(mode())
}

fn mode() -> CpuMode {
    let scalar = std::env::var_os("ROSEHIP_SCALAR").is_some_and(|value| value != "0" && !value.is_empty());
    if scalar { CpuMode::Scalar } else { CpuMode::Fastest }
}

/// In `Checked` mode, only kernels that are [`monitored`] can be launched.
pub fn devices_in(mode: CpuMode) -> Vec<Arc<dyn Device>> {
    launch::catch_faults();
    (0..device_count()).map(|index| Arc::new(CpuDevice::new(index, mode)) as Arc<dyn Device>).collect()
}

fn device_count() -> u32 {
    let Some(setting) = std::env::var_os("ROSEHIP_CPU_DEVICES").filter(|value| !value.is_empty()) else {
        return 1;
    };
    let count = setting.to_str().and_then(|text| text.parse().ok());
    count.filter(|count| (1..=MAX_DEVICES).contains(count)).unwrap_or_else(|| {
        log::error(format_args!(
            "ROSEHIP_CPU_DEVICES is {setting:?}, not a number from 1 to {MAX_DEVICES}; using one device"
        ));
        1
    })
}

struct CpuDevice {
    properties: Properties,
    mode: CpuMode,
    memory: Arc<Memory>,
    fault: Arc<Fault>,
}

impl CpuDevice {
    fn new(index: u32, mode: CpuMode) -> Self {
        let properties = properties::describe(index);
        Self {
            memory: Arc::new(Memory::new(properties.total_memory)),
            properties,
            mode,
            fault: Arc::default(),
        }
    }
}

impl Device for CpuDevice {
    fn properties(&self) -> &Properties {
        &self.properties
    }

    fn free_memory(&self) -> Result<usize> {
        Ok(self.memory.available())
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        self.memory.allocate(kind, bytes)
    }

    fn free(&self, kind: MemoryKind, address: Address, bytes: usize) -> Result<()> {
        // SAFETY: the trait's caller passes an allocation of ours that nothing uses any more.
        unsafe {
            withdraw(address, bytes);
            self.memory.free(kind, address, bytes);
        }
        Ok(())
    }

    fn register_host(&self, address: Address, _bytes: usize, _range: HostRange) -> Result<Address> {
        Ok(address)
    }

    fn unregister_host(&self, _address: Address) -> Result<()> {
        Ok(())
    }

    fn virtual_memory(&self) -> Option<&dyn VirtualMemory> {
        Some(self)
    }

    fn interprocess(&self) -> Option<&dyn Interprocess> {
        Some(self)
    }

    /// The heap and printing have no bound here.
    fn set_limit(&self, limit: Limit, bytes: usize) -> Result<()> {
        if limit == Limit::Stack { launch::reserve_stack(bytes) } else { Ok(()) }
    }

    fn load(&self, code: &Arc<CodeObject>) -> Result<Arc<dyn Module>> {
        Ok(Arc::new(CpuModule::new(code, self.mode)))
    }

    fn create_queue(&self, priority: i32) -> Result<Arc<dyn Queue>> {
        Ok(Arc::new(CpuQueue::new(self.fault.clone(), priority < 0)))
    }

    fn fault(&self) -> Option<Error> {
        self.fault.check().err()
    }

    fn reset(&self) -> Result<()> {
        self.fault.clear();
        Ok(())
    }
}

/// Locks a mutex whose holders leave its data whole even if they panic.
pub fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
