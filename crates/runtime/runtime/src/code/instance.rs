//! A program as loaded on one device.

use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, RwLock};
use rosehip_code_object::SymbolKind;
use rosehip_device::{Command, Copy, ErrorKind, Extent, HostRange, Kernel, Module, Strided};
use rustc_hash::{FxHashMap, FxHashSet};

use super::managed::ManagedVariable;
use super::{Program, Variable};
use crate::memory::{self, Allocation, Kind, Owner};
use crate::{Address, Device, Error, Result, thread};

/// One device's instances, by program and context. A failure is kept too, so that it is explained only once.
#[derive(Default)]
pub(crate) struct Instances(RwLock<FxHashMap<Key, Result<Arc<Instance>>>>);

type Key = (u64, u64);

pub(super) struct Instance {
    device: &'static Device,
    module: Arc<dyn Module>,
    kernels: Vec<OnceLock<Result<Arc<dyn Kernel>>>>,
    /// The variables whose addresses the host has learnt, and which are therefore in the table of memory.
    published: Mutex<FxHashSet<Address>>,
    registered: Mutex<Vec<Arc<ManagedVariable>>>,
    /// Those that another device has registered, each with the symbol that points to it.
    borrowed: Mutex<Vec<(usize, Arc<ManagedVariable>)>>,
}

impl Instances {
    pub(super) fn get(&self, device: &'static Device, program: &Program) -> Result<Arc<Instance>> {
        let key =
            (program.id, if program.is_per_context.load(Ordering::Relaxed) { thread::context() } else { 0 });
        let loaded = || self.0.read().get(&key).cloned();
        loaded().unwrap_or_else(|| {
            let _loading = program.loading.lock();
            loaded().unwrap_or_else(|| {
                let instance = Instance::load(device, program);
                if !matches!(instance, Err(Error::OutOfMemory)) {
                    self.0.write().insert(key, instance.clone());
                }
                instance
            })
        })
    }

    pub(super) fn remove(&self, program: &Program) {
        self.0.write().retain(|key, _| key.0 != program.id);
    }

    pub fn clear(&self) {
        self.0.write().clear();
    }

    /// Registers the managed variables that another device has given up.
    pub fn take_over_registrations(&self) -> Result<()> {
        for instance in self.0.read().values().flatten() {
            let borrowed = std::mem::take(&mut *instance.borrowed.lock());
            borrowed.into_iter().try_for_each(|(symbol, storage)| instance.point_to(symbol, storage))?;
        }
        Ok(())
    }
}

impl Instance {
    fn load(device: &'static Device, program: &Program) -> Result<Arc<Self>> {
        device.check_fault()?;
        let code = &program.contents()?.code;
        let instance = Self {
            device,
            module: device.backend().load(code)?,
            kernels: code.manifest.kernels.iter().map(|_| OnceLock::new()).collect(),
            published: Mutex::default(),
            registered: Mutex::default(),
            borrowed: Mutex::default(),
        };
        for (index, symbol) in code.manifest.symbols.iter().enumerate() {
            if symbol.kind == SymbolKind::Managed {
                let storage = instance.managed_storage(program, &symbol.name)?;
                instance.point_to(index, storage)?;
            }
        }
        Ok(Arc::new(instance))
    }

    /// Built-in programs have registered their storage. For a module, the first instance makes it.
    fn managed_storage(&self, program: &Program, name: &str) -> Result<Arc<ManagedVariable>> {
        if let Some(storage) = program.managed.lock().get(name) {
            return Ok(storage.clone());
        }
        let contents = program.contents()?;
        let initial = *contents.symbols.get(&format!("{name}.managed")).ok_or(Error::InvalidImage)?;
        let bytes = contents.code.manifest.symbols[initial].bytes as usize;
        let storage = Arc::new(ManagedVariable::new(program, bytes, 1)?);
        self.copy_now(storage.place().address, self.module.symbol(initial)?, storage.place().bytes)?;
        program.managed.lock().insert(name.to_owned(), storage.clone());
        Ok(storage)
    }

    fn point_to(&self, pointer_symbol: usize, storage: Arc<ManagedVariable>) -> Result<()> {
        let Variable { address, bytes } = storage.place();
        let register = || self.device.backend().register_host(address, bytes, HostRange::default());
        let reached_at = match storage.needs_registering().then(register) {
            None => address,
            // Another device of the same kind has done it for both.
            Some(Err(error)) if error.kind == ErrorKind::AlreadyRegistered => {
                self.borrowed.lock().push((pointer_symbol, storage));
                address
            }
            Some(result) => result.inspect(|_| self.registered.lock().push(storage))?,
        };
        let pointer = self.module.symbol(pointer_symbol)?;
        self.copy_now(pointer, &raw const reached_at as Address, size_of::<Address>())
    }

    /// Copies through a queue of its own, so that loading never waits for the program's work.
    fn copy_now(&self, to: Address, from: Address, bytes: usize) -> Result<()> {
        let end = |address: Address| Strided { address, row_pitch: bytes, slice_pitch: bytes };
        let extent = Extent { row_bytes: bytes, rows: 1, slices: 1 };
        let queue = self.device.backend().create_queue(0)?;
        // SAFETY: the ends are symbols of this instance or the caller's own, and the copy is over on return.
        unsafe { queue.submit(Command::Copy(Copy { to: end(to), from: end(from), extent })) }?;
        Ok(queue.synchronize()?)
    }

    pub fn kernel(&self, index: usize) -> Result<Arc<dyn Kernel>> {
        self.kernels[index].get_or_init(|| Ok(self.module.kernel(index)?)).clone()
    }

    pub fn variable(&self, index: usize, bytes: usize) -> Result<Variable> {
        let address = self.module.symbol(index)?;
        let mut published = self.published.lock();
        if bytes != 0 && published.insert(address) {
            memory::insert(Allocation::new(
                address,
                bytes,
                Kind::Device,
                Owner::Module,
                self.device.ordinal(),
            ));
        }
        Ok(Variable { address, bytes })
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        for &address in self.published.get_mut().iter() {
            memory::remove(address);
        }
        for storage in self.registered.get_mut() {
            // Only a device that has faulted refuses, and its reset forgets the range.
            let _ = self.device.backend().unregister_host(storage.place().address);
        }
    }
}
