//! Handles and descriptors. Each is a set of named fields, so a few routines make, change and read them all.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::call::{Call, integer};
use crate::failure::{Failure, Result, ensure};

#[derive(Clone, Default)]
pub struct Fields(pub Vec<(&'static str, u64)>);

#[derive(Default)]
pub struct Object {
    pub fields: Fields,
    /// What a library keeps besides. Jobs share it, so it may outlast the object.
    pub state: Option<Arc<dyn Any + Send + Sync>>,
}

impl Fields {
    pub fn find(&self, name: &str) -> Option<u64> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1)
    }

    /// Every field is zero until it is set.
    pub fn get(&self, name: &str) -> u64 {
        self.find(name).unwrap_or(0)
    }

    pub fn size(&self, name: &str) -> Result<usize> {
        let value = self.get(name) as i64;
        ensure!(value >= 0, "{name} is {value}, but must not be negative");
        Ok(value as usize)
    }

    pub fn set(&mut self, name: &'static str, value: u64) {
        match self.0.iter_mut().find(|field| field.0 == name) {
            Some(field) => field.1 = value,
            None => self.0.push((name, value)),
        }
    }

    /// The call's constants, and its arguments after the first.
    pub fn of_call(call: &Call) -> Self {
        let arguments = call.function.parameters.iter().zip(call.words).skip(1);
        let constants = call.function.constants.iter().map(|&(name, value)| (name, value as u64));
        Self(arguments.map(|(parameter, word)| (parameter.name, word)).chain(constants).collect())
    }
}

impl Object {
    /// Made at first use.
    pub fn state<T: Any + Default + Send + Sync>(&mut self) -> Arc<T> {
        let state = self.state.clone().and_then(|state| state.downcast().ok()).unwrap_or_default();
        self.state = Some(Arc::<T>::clone(&state));
        state
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// By the value of the program's handle, so a stale one is an error and no more.
static OBJECTS: LazyLock<Mutex<FxHashMap<u64, Object>>> = LazyLock::new(Mutex::default);

fn missing(name: &'static str) -> Failure {
    match name {
        "handle" | "generator" | "plan" => Failure::NoHandle(name),
        _ => Failure::Invalid(format!("{name} is null or was destroyed")),
    }
}

pub fn with<R>(call: &Call, name: &'static str, visit: impl FnOnce(&mut Object) -> R) -> Result<R> {
    lock(&OBJECTS).get_mut(&call.word(name)).map(visit).ok_or_else(|| missing(name))
}

pub fn fields(call: &Call, name: &'static str) -> Result<Fields> {
    with(call, name, |object| object.fields.clone())
}

/// The object that a call is about.
fn subject(call: &Call) -> &'static str {
    call.function.parameters[0].name
}

pub fn add(call: &Call, object: Object) -> Result<()> {
    // Odd numbers are never the address of a descriptor that the program holds. cuFFT's must fit an `int`.
    static NEXT: [AtomicU64; 2] = [AtomicU64::new(1), AtomicU64::new(1 << 32 | 1)];
    let id = NEXT[call.width(subject(call)) / 8].fetch_add(2, Ordering::Relaxed);
    call.write(subject(call), id)?;
    lock(&OBJECTS).insert(id, object);
    Ok(())
}

pub fn create(call: &Call) -> Result<()> {
    add(call, Object { fields: Fields::of_call(call), state: None })
}

/// For a descriptor in the program's own memory.
pub fn initialise(call: &Call) -> Result<()> {
    let address = call.pointer(subject(call))? as u64;
    lock(&OBJECTS).insert(address, Object { fields: Fields::of_call(call), state: None });
    Ok(())
}

pub fn destroy(call: &Call) -> Result<()> {
    let (id, failure) = (call.words[0], missing(subject(call)));
    let removed = lock(&OBJECTS).remove(&id);
    let is_null_descriptor = id == 0 && matches!(failure, Failure::Invalid(_));
    if removed.is_some() || is_null_descriptor { Ok(()) } else { Err(failure) }
}

pub fn set(call: &Call) -> Result<()> {
    let given = Fields::of_call(call).0;
    with(call, subject(call), |object| {
        given.into_iter().for_each(|(name, word)| object.fields.set(name, word))
    })
}

pub fn get(call: &Call) -> Result<()> {
    let (fields, outputs) = (fields(call, subject(call))?, &call.function.parameters[1..]);
    outputs.iter().try_for_each(|output| call.pointer(output.name).map(drop))?;
    outputs.iter().try_for_each(|output| call.write(output.name, fields.get(output.name)))
}

/// Returns the field that the function's constant names.
pub fn give(call: &Call) -> Result<()> {
    with(call, subject(call), |object| call.give(object.fields.get(call.function.constants[0].0)))
}

pub fn attribute_bytes(name: &str) -> usize {
    let wide = ["_pointer", "_stride", "_offset", "ld", "rows", "cols", "workspace_bytes", "impl_mask"];
    match name {
        "fast_accum" => 1,
        _ if wide.iter().any(|ending| name.ends_with(ending)) => 8,
        _ => 4,
    }
}

fn attribute(call: &Call) -> &'static str {
    let choice = call.parameter("attribute").and_then(|parameter| parameter.choice);
    choice.and_then(|choice| choice.by_canonical(call.int("attribute"))).map_or("", |member| member.key)
}

fn attribute_value<'a>(call: &'a Call, name: &str) -> Result<&'a mut [u8]> {
    let (bytes, given) = (attribute_bytes(name), call.word("bytes") as usize);
    // AMD's libraries take more room than they need.
    ensure!(
        given == bytes || (given > bytes && !call.function.face.is_cuda),
        "{name} has {bytes} bytes, not {given}"
    );
    call.host_bytes("value", bytes)
}

pub fn set_attribute(call: &Call) -> Result<()> {
    let name = attribute(call);
    let mut value = integer(attribute_value(call, name)?);
    if name.starts_with("trans") {
        let operation = call.function.face.choice("blasOperation_t").by_value(value);
        value = operation
            .ok_or_else(|| Failure::Invalid(format!("{name} is {value}, which is no operation")))?
            .canonical;
    }
    with(call, subject(call), |object| object.fields.set(name, value as u64))
}

pub fn get_attribute(call: &Call) -> Result<()> {
    let name = attribute(call);
    let mut value = with(call, subject(call), |object| object.fields.get(name) as i64)?;
    if name.starts_with("trans") {
        value =
            call.function.face.choice("blasOperation_t").by_canonical(value).map_or(value, |own| own.value);
    }
    let asks_size = call.word("written") != 0;
    if asks_size {
        call.write("written", attribute_bytes(name) as u64)?;
    }
    if !asks_size || call.word("bytes") != 0 {
        attribute_value(call, name)?.copy_from_slice(&value.to_le_bytes()[..attribute_bytes(name)]);
    }
    Ok(())
}
