//! The libraries that the process has loaded. Looking a symbol up takes the loader's lock, so no worker may.

use std::ffi::{CStr, c_int, c_void};

use rosehip_device::Address;

/// `name` as `library` defines it, whatever other libraries define. The library then stays loaded.
pub fn symbol(library: &CStr, name: &CStr) -> Option<Address> {
    // SAFETY: both are C strings, and nothing new is loaded.
    let address = unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        libc::dlsym(library.as_mut()?, name.as_ptr())
    };
    (!address.is_null()).then_some(address as Address)
}

pub fn for_each_object(mut visit: &mut dyn FnMut(&libc::dl_phdr_info)) {
    unsafe extern "C" fn step(object: *mut libc::dl_phdr_info, _: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid description, and the pointer that it was given below.
        unsafe { (*visit.cast::<&mut dyn FnMut(&libc::dl_phdr_info)>())(&*object) };
        0
    }
    // SAFETY: `visit` outlives the walk.
    unsafe { libc::dl_iterate_phdr(Some(step), (&raw mut visit).cast()) };
}
