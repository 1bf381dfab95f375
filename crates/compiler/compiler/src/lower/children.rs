//! Kernels that launch kernels (`rosehip/device_launch.h`).

use rosehip_code_object::{Kernel, LAUNCH_QUEUE};
use rosehip_llvm::Module;

use super::users::Callers;

/// Defines the queue, and makes each kernel's address its number in the manifest, from one.
pub fn prepare(module: &Module<'_>, kernels: &[Kernel]) {
    let Some(queue) = module.variable(LAUNCH_QUEUE) else { return };
    queue.set_initialiser(Some(queue.value_type().zero()));
    queue.set_externally_initialised(true);
    for (number, kernel) in (1..).zip(kernels) {
        let Some(function) = module.function(&kernel.name) else { continue };
        function
            .replace_all_uses_with(module.context().const_i64(number).const_int_to_pointer(function.ty()));
    }
}

pub fn find_parents(module: &Module<'_>, kernels: &mut [Kernel]) {
    let Some(queue) = module.variable(LAUNCH_QUEUE) else { return };
    let parents = Callers::new(module).reaching([queue]);
    for kernel in kernels {
        kernel.launches_kernels = module.function(&kernel.name).is_some_and(|own| parents.contains(&own));
    }
}
