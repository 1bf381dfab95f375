//! The code objects built into the program and its libraries, and the host addresses that stand for
//! their kernels and variables. Registering happens before `main`, so it touches no device.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::RwLock;
use rosehip_code_object::{CodeObject, Manifest};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::managed::ManagedVariable;
use super::{Function, Program, Variable};
use crate::{Address, Device, Error, Result, exit, platform};

static REGISTRY: RwLock<Registry> =
    RwLock::new(Registry { programs: BTreeMap::new(), entities: FxHashMap::with_hasher(FxBuildHasher) });

struct Registry {
    /// By id, each with the host addresses that it has registered.
    programs: BTreeMap<u64, (Arc<Program>, Vec<Address>)>,
    /// Each file that uses a template or an inline entity registers its own copy; the first serves.
    entities: FxHashMap<Address, Vec<Entity>>,
}

#[derive(Clone)]
enum Entity {
    Function(Arc<Function>),
    Variable(Arc<Program>, Arc<str>),
}

impl Entity {
    fn program(&self) -> &Program {
        match self {
            Self::Function(function) => function.program(),
            Self::Variable(program, _) => program,
        }
    }
}

/// Returns the id by which the other calls name the program.
///
/// # Safety
/// `image` must point to a code object until the program is removed.
pub unsafe fn add_program(image: Address) -> u64 {
    // SAFETY: the caller's promise.
    let program = unsafe { Program::built_in(image) };
    let id = program.id;
    REGISTRY.write().programs.insert(id, (program, Vec::new()));
    id
}

pub fn code(program: u64) -> Option<Arc<CodeObject>> {
    Some(registered(program).ok().filter(|program| program.is_ours())?.contents().ok()?.code.clone())
}

/// Lets pending work finish first. At exit the program stays, for destructors that have yet to run.
pub fn remove_program(id: u64) {
    let is_idle = exit::finish_pending_work();
    if exit::is_exiting() || platform::is_forked() {
        return;
    }
    let mut registry = REGISTRY.write();
    let Some((program, addresses)) = registry.programs.remove(&id) else { return };
    for address in addresses {
        let mut copies = registry.entities.remove(&address).unwrap_or_default();
        copies.retain(|entity| entity.program().id != id);
        if !copies.is_empty() {
            registry.entities.insert(address, copies);
        }
    }
    drop(registry);
    if is_idle {
        program.unload();
    } else {
        // A kernel that still runs may be using its code and its variables.
        std::mem::forget(program);
    }
}

fn add(program: u64, address: Address, entity: impl FnOnce(&Arc<Program>) -> Entity) {
    let registry = &mut *REGISTRY.write();
    if let Some((program, addresses)) = registry.programs.get_mut(&program) {
        let copies = registry.entities.entry(address).or_default();
        if !copies.iter().any(|copy| copy.program().id == program.id) {
            addresses.push(address);
            copies.push(entity(program));
        }
    }
}

pub fn add_function(program: u64, stub: Address, name: &str) {
    add(program, stub, |program| Entity::Function(Arc::new(Function::new(program, name))));
}

pub fn add_variable(program: u64, shadow: Address, name: &str) {
    add(program, shadow, |program| Entity::Variable(program.clone(), name.into()));
}

fn registered(program: u64) -> Result<Arc<Program>> {
    REGISTRY.read().programs.get(&program).map(|(program, _)| program.clone()).ok_or(Error::InvalidHandle)
}

/// A GPU's driver may wait for all queued work as it loads code, so this comes before work that waits for the host.
pub(crate) fn load_all(device: &'static Device) {
    let programs: Vec<_> = REGISTRY.read().programs.values().map(|(program, _)| program.clone()).collect();
    for program in programs.iter().filter(|program| program.is_ours()) {
        // A failure is kept for the program's first use.
        let _ = program.load_on(device);
    }
}

pub fn has_system_atomics(program: u64) -> bool {
    registered(program)
        .is_ok_and(|program| program.manifest().is_ok_and(|manifest| manifest.has_system_atomics))
}

/// Returns the address of the variable's storage.
pub fn add_managed_variable(program: u64, name: &str, initial: &[u8], alignment: usize) -> Result<Address> {
    let owner = registered(program)?;
    // A file may register twice.
    let known = owner.managed.lock().get(name).cloned();
    if let Some(storage) = known {
        return Ok(storage.place().address);
    }
    let storage = Arc::new(ManagedVariable::with_value(&owner, initial, alignment)?);
    let address = storage.place().address;
    add(program, address, |program| {
        program.managed.lock().insert(name.to_owned(), storage);
        Entity::Variable(program.clone(), name.into())
    });
    Ok(address)
}

fn entity(address: Address) -> Option<Entity> {
    REGISTRY.read().entities.get(&address)?.first().cloned()
}

pub fn function(stub: Address) -> Option<Arc<Function>> {
    match entity(stub)? {
        Entity::Function(function) => Some(function),
        Entity::Variable(..) => None,
    }
}

pub fn variable(device: &'static Device, shadow: Address) -> Result<Variable> {
    let Some(Entity::Variable(program, name)) = entity(shadow) else { return Err(Error::InvalidSymbol) };
    program.variable(device, &name).map_err(|error| match error {
        Error::NotFound => Error::InvalidSymbol,
        _ => error,
    })
}

/// The AMD GPU that the program was built to behave as, and its warp size.
pub fn architecture() -> Option<(String, u32)> {
    first_manifest(|manifest| {
        let is_amds = manifest.sm().is_none();
        is_amds.then(|| (manifest.architecture.clone(), manifest.warp_size))
    })
}

/// The number of the architecture for which `nvcc` built the program.
pub fn cuda_architecture() -> Option<u32> {
    first_manifest(Manifest::sm)
}

fn first_manifest<T>(answer: impl Fn(&Manifest) -> Option<T>) -> Option<T> {
    let registry = REGISTRY.read();
    let mut ours = registry.programs.values().filter(|(program, _)| program.is_ours());
    ours.find_map(|(program, _)| answer(program.manifest().ok()?))
}
