//! The CPU device, with its memory in the checker's hands.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rosehip_code_object::{CodeObject, SymbolKind};
use rosehip_cpu_device::{lock, readable};
use rosehip_device::{
    Address, Device, Error, ErrorKind, HostRange, Interprocess, Kernel, Limit, MemoryKind, Module,
    Properties, Queue, Result, VirtualMemory,
};

use crate::Checker;
use crate::backtrace::Backtrace;
use crate::finding::{Finding, Kind, Label, Severity};
use crate::memory::{Caller, Origin};
use crate::queue::{CheckedQueue, running_callback};
use crate::watch;

pub struct CheckedDevice {
    pub(crate) checker: &'static Checker,
    pub(crate) backend: Arc<dyn Device>,
    used: AtomicUsize,
}

impl CheckedDevice {
    pub fn new(checker: &'static Checker, backend: Arc<dyn Device>) -> Self {
        Self { checker, backend, used: AtomicUsize::new(0) }
    }
}

pub(crate) fn caller() -> Caller {
    Caller::Host(Backtrace::capture())
}

impl Device for CheckedDevice {
    fn properties(&self) -> &Properties {
        self.backend.properties()
    }

    fn is_checking(&self) -> bool {
        true
    }

    fn set_unread_error(&self, launch_error: Option<&str>) {
        let describe = |error| Finding {
            kind: Kind::UnreadError,
            severity: Severity::Warning,
            message: format!("a launch fails with {error}, and the program never reads its last error"),
            labels: vec![Label {
                text: "launched".into(),
                thread: None,
                stack: Backtrace::capture().stack(),
            }],
        };
        *lock(&self.checker.unread_error) = launch_error.map(describe);
    }

    fn free_memory(&self) -> Result<usize> {
        Ok(self.properties().total_memory.saturating_sub(self.used.load(Ordering::Relaxed)))
    }

    fn allocate(&self, kind: MemoryKind, bytes: usize) -> Result<Address> {
        if bytes > self.free_memory()? {
            return Err(Error::new(ErrorKind::OutOfMemory, format!("no room for {bytes} bytes")));
        }
        let address = self.checker.allocations.allocate(Origin::Runtime(kind), bytes, caller())?;
        self.used.fetch_add(bytes, Ordering::Relaxed);
        self.checker.gate.guard_device_memory(self.checker);
        Ok(address)
    }

    fn free(&self, _kind: MemoryKind, address: Address, bytes: usize) -> Result<()> {
        self.checker.gate.open();
        // SAFETY: the allocation is being freed.
        unsafe { rosehip_cpu_device::withdraw(address, bytes) };
        match running_callback() {
            Some(callback) => watch::free_in_order(self.checker, callback, address),
            None => self.checker.allocations.free(address, caller()),
        }
        self.used.fetch_sub(bytes, Ordering::Relaxed);
        Ok(())
    }

    fn register_host(&self, address: Address, bytes: usize, _range: HostRange) -> Result<Address> {
        self.checker.allocations.adopt(Origin::Registered, address, bytes, caller()).map(|()| address)
    }

    fn unregister_host(&self, address: Address) -> Result<()> {
        self.checker.allocations.disown(address);
        Ok(())
    }

    fn virtual_memory(&self) -> Option<&dyn VirtualMemory> {
        Some(self)
    }

    fn interprocess(&self) -> Option<&dyn Interprocess> {
        Some(self)
    }

    fn set_limit(&self, limit: Limit, bytes: usize) -> Result<()> {
        self.backend.set_limit(limit, bytes)
    }

    fn load(&self, code: &Arc<CodeObject>) -> Result<Arc<dyn Module>> {
        let mut module =
            CheckedModule { checker: self.checker, backend: self.backend.load(code)?, variables: Vec::new() };
        for (index, symbol) in code.manifest.symbols.iter().enumerate() {
            if symbol.kind != SymbolKind::Function && symbol.bytes != 0 {
                let (origin, address) =
                    (Origin::Variable(readable(&symbol.name)), module.backend.symbol(index)?);
                self.checker.allocations.adopt(origin, address, symbol.bytes as usize, Caller::Nobody)?;
                module.variables.push(address);
            }
        }
        Ok(Arc::new(module))
    }

    fn create_queue(&self, priority: i32) -> Result<Arc<dyn Queue>> {
        Ok(Arc::new(CheckedQueue::new(self.checker, self.backend.create_queue(priority)?)))
    }

    fn fault(&self) -> Option<Error> {
        self.backend.fault()
    }

    fn reset(&self) -> Result<()> {
        self.checker.allocations.forgive_heap();
        self.backend.reset()
    }
}

struct CheckedModule {
    checker: &'static Checker,
    backend: Arc<dyn Module>,
    variables: Vec<Address>,
}

impl Module for CheckedModule {
    fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        self.backend.kernel(index)
    }

    fn symbol(&self, index: usize) -> Result<Address> {
        self.backend.symbol(index)
    }
}

impl Drop for CheckedModule {
    fn drop(&mut self) {
        self.variables.iter().for_each(|&address| self.checker.allocations.disown(address));
    }
}
