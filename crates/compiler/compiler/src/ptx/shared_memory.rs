//! Lays out dynamic shared memory.
//!
//! AMD GPUs allow a kernel more static shared memory than NVIDIA's do. The variables of such a kernel go
//! at the end of its dynamic shared memory, which the runtime enlarges for them.

use rosehip_code_object::{Manifest, ptx_abi};
use rosehip_llvm::{Builder, Module, Value};

use crate::portable::gpu::{dynamic_memory, shared_variables};

/// Runs after inlining, since a variable that another function uses must stay where it is.
pub fn append_oversized(module: &Module<'_>, manifest: &Manifest) {
    for kernel in &manifest.kernels {
        let bytes = ptx_abi::appended_shared_bytes(kernel);
        if let Some(entry) = module.function(&ptx_abi::kernel_name(&kernel.name)).filter(|_| bytes > 0) {
            append_variables(module, entry, bytes);
        }
    }
}

fn append_variables<'c>(module: &Module<'c>, entry: Value<'c>, bytes: u32) {
    let (context, layout) = (module.context(), module.data_layout());
    let mut defined: Vec<_> =
        shared_variables(module).filter(|variable| !variable.is_declaration()).collect();
    defined.sort_by_key(|&variable| std::cmp::Reverse(layout.alignment_of_variable(variable)));

    let builder = Builder::new(context);
    builder.position_at_start(entry.entry_block());
    let end = builder.intrinsic("llvm.nvvm.read.ptx.sreg.dynamic_smem_size", &[], &[]);
    let memory = dynamic_memory(module, ptx_abi::APPENDED_SHARED_ALIGNMENT);
    let start = builder.gep(context.i8(), memory, &[builder.sub(end, context.const_i32(bytes))]);

    let mut used: u64 = 0;
    for variable in defined {
        variable.expand_constant_users();
        let mut users = variable.users();
        users.retain(|user| user.is_instruction());
        let only_kernels_use_it = users.iter().all(|user| super::interface::is_entry(user.function()));
        users.retain(|user| user.function() == entry);
        let alignment = layout.alignment_of_variable(variable);
        let offset = used.next_multiple_of(alignment.into());
        let end = offset + layout.size_of(variable.value_type());
        let fits = end <= bytes.into() && alignment <= ptx_abi::APPENDED_SHARED_ALIGNMENT;
        if only_kernels_use_it && fits && !users.is_empty() {
            builder.position_after(start);
            let address = builder.offset(start, offset);
            users.into_iter().for_each(|user| builder.replace_operand(user, variable, || address));
            used = end;
        }
    }
}
