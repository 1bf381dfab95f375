//! Loads kernels early for a debugger.
//!
//! Until a kernel's code is loaded, a debugger moves a breakpoint on one of its lines to the next line of
//! host code, and would stop there.

use std::sync::{Arc, LazyLock};

use rosehip_code_object::{CodeObject, Request};
use rosehip_kernel_cache::Source;

use crate::unit::Unit;

pub fn is_attached() -> bool {
    static ATTACHED: LazyLock<bool> = LazyLock::new(|| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        status.lines().any(|line| line.strip_prefix("TracerPid:").is_some_and(|tracer| tracer.trim() != "0"))
    });
    *ATTACHED
}

/// Loads, for good, the code that launches of a module built with `-O0` will use. What fails here fails
/// again at the launch, which explains it.
pub fn preload(code: &Arc<CodeObject>) {
    if code.manifest.optimise {
        return;
    }
    let source = Source::new(code.clone());
    for kernel in &code.manifest.kernels {
        let request = Request::CpuKernel {
            name: kernel.name.clone(),
            block: None,
            wide_grid: false,
            parts: None,
            known: Vec::new(),
            mode: crate::mode(),
        };
        if let Ok(compiled) = source.unit(&request) {
            std::mem::forget(Unit::shared(&compiled));
        }
    }
}
