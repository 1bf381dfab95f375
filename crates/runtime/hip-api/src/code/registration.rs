//! The calls by which compiled code announces its code object, kernels and variables.

use rosehip_device::log;
use rosehip_runtime::code::registry;

use crate::entry::plain_entry_points;
use crate::prelude::*;

/// What clang puts around a code object.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Wrapper {
    pub magic: u32,
    _version: u32,
    pub image: Address,
}

/// "HIPF".
pub const WRAPPER_MAGIC: u32 = 0x4849_5046;

plain_entry_points! {
    /// A bad image is reported when something first needs it.
    fn __hipRegisterFatBinary(wrapper: In<Wrapper>) -> u64 {
        let wrapper = wrapper.read().ok().filter(|wrapper| wrapper.magic == WRAPPER_MAGIC);
        // SAFETY: the image is part of the calling object, whose destructor unregisters it.
        let program = unsafe { registry::add_program(wrapper.map_or(0, |wrapper| wrapper.image)) };
        rosehip_device_choice::announce_program(|| registry::code(program));
        program
    } else { 0 }

    fn __hipUnregisterFatBinary(program: u64) {
        registry::remove_program(program);
    }

    fn __hipRegisterFunction(
        program: u64, stub: Address, _host_name: Text, name: Text, _thread_limit: u32, _thread: Address,
        _block: Address, _block_dim: Address, _grid_dim: Address, _warp_size: Address,
    ) {
        registry::add_function(program, stub, name.name().unwrap_or_default());
    }

    fn __hipRegisterVar(
        program: u64, shadow: Address, _host_name: Text, name: Text, _is_extern: i32, _bytes: usize,
        _is_constant: i32, _is_global: i32,
    ) {
        registry::add_variable(program, shadow, name.name().unwrap_or_default());
    }

    /// To the device, a texture reference is a variable, which binding fills.
    fn __hipRegisterTexture(
        program: u64, shadow: Address, _host_name: Text, name: Text, _type: i32, _is_normalised: i32,
        _is_extern: i32,
    ) {
        registry::add_variable(program, shadow, name.name().unwrap_or_default());
    }

    fn __hipRegisterSurface(
        program: u64, shadow: Address, _host_name: Text, name: Text, _type: i32, _is_extern: i32,
    ) {
        registry::add_variable(program, shadow, name.name().unwrap_or_default());
    }

    /// The host code reaches the variable through `slot`.
    fn __hipRegisterManagedVar(
        program: u64, slot: Out<Address>, initial: In<u8>, name: Text, bytes: usize, alignment: u32,
    ) {
        let name = name.name().unwrap_or_default();
        if registry::has_system_atomics(program) && rosehip_device_choice::expects_gpu() {
            // A failure is reported again at the program's first call.
            _ = crate::entry::start();
        }
        let stored = initial.slice(bytes).and_then(|initial| {
            slot.fill(|| registry::add_managed_variable(program, name, initial, alignment as usize))
        });
        if stored.is_err() {
            log::error(format_args!(
                "there is no memory for the {bytes} bytes of the managed variable {name}"
            ));
        }
    }
}
