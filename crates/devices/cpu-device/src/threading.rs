//! Threads and thread-local values that never take the dynamic loader's lock.
//!
//! `dlclose` holds that lock while a library's destructors wait for the device. The standard library's
//! threads, and its thread-local values with destructors, take it to register those destructors.

use std::cell::Cell;
use std::ffi::c_void;
use std::sync::OnceLock;
use std::{io, mem, ptr};

thread_local! {
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
}

pub fn is_worker() -> bool {
    IS_WORKER.get()
}

/// `body` never returns.
pub fn start_worker(stack_bytes: usize, body: fn()) -> io::Result<()> {
    extern "C" fn enter(body: *mut c_void) -> *mut c_void {
        IS_WORKER.set(true);
        // SAFETY: the name is a short C string, and the argument is the function that was passed below.
        let body = unsafe {
            libc::pthread_setname_np(libc::pthread_self(), c"rosehip-worker".as_ptr());
            mem::transmute::<*mut c_void, fn()>(body)
        };
        body();
        ptr::null_mut()
    }
    let mut thread: libc::pthread_t = 0;
    // SAFETY: the attributes are initialised before use and destroyed once.
    let status = unsafe {
        let mut attributes: libc::pthread_attr_t = mem::zeroed();
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setstacksize(&mut attributes, stack_bytes);
        libc::pthread_attr_setdetachstate(&mut attributes, libc::PTHREAD_CREATE_DETACHED);
        let status = libc::pthread_create(&mut thread, &attributes, enter, body as *mut c_void);
        libc::pthread_attr_destroy(&mut attributes);
        status
    };
    if status != 0 {
        return Err(io::Error::from_raw_os_error(status));
    }
    crate::affinity::unbind(thread);
    Ok(())
}

/// A value for each thread, made at its first use and dropped when the thread exits.
pub struct PerThread<T> {
    key: OnceLock<Option<libc::pthread_key_t>>,
    make: fn() -> T,
}

impl<T> PerThread<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { key: OnceLock::new(), make }
    }

    /// `None` if the process has run out of keys.
    pub fn with<R>(&self, use_value: impl FnOnce(&T) -> R) -> Option<R> {
        unsafe extern "C" fn destroy<T>(value: *mut c_void) {
            // SAFETY: the key holds only boxes of `T`, and no longer this one.
            drop(unsafe { Box::from_raw(value.cast::<T>()) });
        }
        let create = || {
            let mut key = 0;
            // SAFETY: the destructor is in this library, which is never unloaded.
            (unsafe { libc::pthread_key_create(&mut key, Some(destroy::<T>)) } == 0).then_some(key)
        };
        let key = (*self.key.get_or_init(create))?;
        // SAFETY: the key holds null or this thread's box, which lives until the thread exits.
        let value = unsafe {
            let mut value = libc::pthread_getspecific(key).cast::<T>();
            if value.is_null() {
                value = Box::into_raw(Box::new((self.make)()));
                libc::pthread_setspecific(key, value.cast());
            }
            &*value
        };
        Some(use_value(value))
    }
}
