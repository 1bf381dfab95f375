//! The driver-style contexts. As on AMD's runtime, a context is a name for a device: all the contexts of
//! one device share its memory and streams.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use rosehip_runtime::{Device, unique_id};

use crate::arguments::only_flags;
use crate::library::VERSION;
use crate::prelude::*;

static CONTEXTS: Table<Context> = Table::new();

thread_local! {
    /// Below it lies the primary context of the thread's device.
    static STACK: RefCell<Vec<Arc<Context>>> = const { RefCell::new(Vec::new()) };
    /// For CUDA's driver API, that primary context is there only after a call to a runtime API.
    static HAS_PRIMARY: Cell<bool> = const { Cell::new(false) };
    static IN_DRIVER_CALL: Cell<bool> = const { Cell::new(false) };
}

static HAS_USED_RUNTIME: AtomicBool = AtomicBool::new(false);
static HAS_INITIALISED_DRIVER: AtomicBool = AtomicBool::new(false);

/// What a function of CUDA's driver API needs before it can run.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Needs {
    Nothing,
    Initialisation,
    Context,
}

pub fn is_in_driver_call() -> bool {
    IN_DRIVER_CALL.get()
}

pub fn note_call() {
    if !HAS_PRIMARY.get() && !is_in_driver_call() {
        HAS_PRIMARY.set(true);
        HAS_USED_RUNTIME.store(true, Ordering::Relaxed);
    }
}

pub fn note_initialised() {
    HAS_INITIALISED_DRIVER.store(true, Ordering::Relaxed);
}

pub fn has_used_runtime() -> bool {
    HAS_USED_RUNTIME.load(Ordering::Relaxed)
}

pub fn has_pushed() -> bool {
    STACK.try_with(|stack| !stack.borrow().is_empty()).unwrap_or(false)
}

pub fn has_current() -> bool {
    HAS_PRIMARY.get() || has_pushed()
}

/// Before the top of the stack is replaced or taken off.
pub fn uncover() {
    HAS_PRIMARY.set(HAS_PRIMARY.get() && has_pushed());
}

pub fn as_driver_call(needs: Needs, call: impl FnOnce() -> hipError_t) -> hipError_t {
    if needs >= Needs::Initialisation
        && !HAS_INITIALISED_DRIVER.load(Ordering::Relaxed)
        && !has_used_runtime()
    {
        return hipErrorNotInitialized;
    }
    if needs == Needs::Context && !has_current() {
        return hipErrorInvalidContext;
    }
    let outer = IN_DRIVER_CALL.replace(true);
    let status = call();
    IN_DRIVER_CALL.set(outer);
    status
}

struct Context {
    device: &'static Device,
    flags: u32,
    /// Zero for a primary context.
    number: u64,
    /// How often the program has retained a primary context.
    retained: AtomicUsize,
}

impl Context {
    fn new(device: &'static Device, flags: u32, number: u64) -> Arc<Self> {
        Arc::new(Self { device, flags, number, retained: AtomicUsize::new(0) })
    }
}

fn primary(device: &Device) -> &'static Arc<Context> {
    static PRIMARY: LazyLock<Vec<Arc<Context>>> =
        LazyLock::new(|| platform::devices().iter().map(|device| Context::new(device, 0, 0)).collect());
    &PRIMARY[device.ordinal()]
}

pub fn primary_handle(device: &Device) -> hipCtx_t {
    CONTEXTS.insert(primary(device).clone())
}

fn resolve(handle: hipCtx_t) -> Result<Arc<Context>> {
    CONTEXTS.get(handle).ok_or(Error::InvalidContext)
}

fn current() -> Arc<Context> {
    let top = STACK.try_with(|stack| stack.borrow().last().cloned());
    top.ok().flatten().unwrap_or_else(|| primary(thread::device()).clone())
}

/// Makes the device of the new top current. A thread that is ending has no stack any more.
fn change_stack<T: Default>(change: impl FnOnce(&mut Vec<Arc<Context>>) -> T) -> T {
    let result = STACK.try_with(|stack| change(&mut stack.borrow_mut()));
    let top = current();
    thread::set_device(top.device);
    thread::set_context(top.number);
    result.unwrap_or_default()
}

/// Makes `device` current, and with it its primary context.
pub fn select(device: &Device) {
    thread::set_device(device);
    change_stack(|stack| {
        if let Some(top) = stack.last_mut() {
            *top = primary(device).clone();
        }
    });
}

entry_points! {
    fn hipCtxCreate(context: Out<hipCtx_t>, flags: u32, device: hipDevice_t) {
        context.fill(|| {
            super::check_flags(flags)?;
            let device = platform::device(device)?;
            device.settings.lock().flags = flags;
            let created = Context::new(device, flags, unique_id());
            change_stack(|stack| stack.push(created.clone()));
            Ok(CONTEXTS.insert(created))
        })
    }

    fn hipCtxDestroy(context: hipCtx_t) {
        ensure(!context.is_null(), Error::InvalidValue)?;
        let destroyed = resolve(context)?;
        ensure(!Arc::ptr_eq(&destroyed, primary(destroyed.device)), Error::InvalidContext)?;
        CONTEXTS.remove(context);
        change_stack(|stack| stack.retain(|entry| !Arc::ptr_eq(entry, &destroyed)));
        Ok(())
    }

    fn hipCtxPushCurrent(context: hipCtx_t) {
        let pushed = resolve(context)?;
        change_stack(|stack| stack.push(pushed));
        Ok(())
    }

    fn hipCtxPopCurrent(context: Out<hipCtx_t>) {
        let popped = change_stack(Vec::pop).ok_or(Error::InvalidContext)?;
        context.set_if_given(CONTEXTS.insert(popped));
        Ok(())
    }

    fn hipCtxSetCurrent(context: hipCtx_t) {
        let replacement = (!context.is_null()).then(|| resolve(context)).transpose()?;
        change_stack(|stack| {
            stack.pop();
            stack.extend(replacement);
        });
        Ok(())
    }

    fn hipCtxGetCurrent(context: Out<hipCtx_t>) {
        context.set(CONTEXTS.insert(current()))
    }

    fn hipCtxGetDevice(device: Out<hipDevice_t>) {
        device.set(thread::device().ordinal() as i32)
    }

    fn hipCtxGetFlags(flags: Out<u32>) {
        flags.set(current().flags)
    }

    fn hipCtxGetApiVersion(context: hipCtx_t, version: Out<u32>) {
        ensure(context.is_null() || resolve(context).is_ok(), Error::InvalidContext)?;
        version.set(VERSION as u32)
    }

    fn hipCtxSynchronize() {
        thread::device().synchronize()
    }

    fn hipCtxEnablePeerAccess(peer: hipCtx_t, flags: u32) {
        only_flags(flags, 0)?;
        thread::device().enable_peer(resolve(peer)?.device)
    }

    fn hipCtxDisablePeerAccess(peer: hipCtx_t) {
        thread::device().disable_peer(resolve(peer)?.device)
    }

    fn hipDevicePrimaryCtxRetain(context: Out<hipCtx_t>, device: hipDevice_t) {
        let device = platform::device(device)?;
        context.set(primary_handle(device))?;
        primary(device).retained.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    fn hipDevicePrimaryCtxRelease(device: hipDevice_t) {
        let retained = &primary(platform::device(device)?).retained;
        let _ = retained.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| count.checked_sub(1));
        Ok(())
    }

    fn hipDevicePrimaryCtxReset(device: hipDevice_t) {
        super::reset(platform::device(device)?)
    }

    fn hipDevicePrimaryCtxSetFlags(device: hipDevice_t, flags: u32) {
        super::set_flags(platform::device(device)?, flags)
    }

    fn hipDevicePrimaryCtxGetState(device: hipDevice_t, flags: Out<u32>, is_active: Out<i32>) {
        let device = platform::device(device)?;
        flags.set_if_given(device.settings.lock().flags);
        is_active.set_if_given((primary(device).retained.load(Ordering::Relaxed) != 0).into());
        Ok(())
    }
}
