//! Keeps what clang made, for as long as clang would make the same again.

use crate::inputs::{Inputs, stamp};

/// Variables that add to a compiler's command, or to the folders that it searches.
const VARIABLES: [&str; 8] = [
    "HIPCC_COMPILE_FLAGS_APPEND",
    "HIPCC_VERBOSE",
    "NVCC_APPEND_FLAGS",
    "NVCC_PREPEND_FLAGS",
    "HCC_AMDGPU_TARGET",
    "CCC_OVERRIDE_OPTIONS",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
];

fn key(identity: &str) -> String {
    let tools = [rosehip_layout::command("hipcc"), rosehip_layout::clang(), rosehip_layout::clang_plugin()];
    let tools = tools.map(|tool| stamp(&tool.ok()?));
    format!("{identity}{:?}", (tools, VARIABLES.map(std::env::var_os), std::env::current_dir().ok()))
}

pub fn find(identity: &str) -> Option<(Inputs, Vec<u8>)> {
    let stored = rosehip_kernel_cache::recall(&key(identity))?;
    let (inputs, product) = postcard::take_from_bytes::<Inputs>(&stored).ok()?;
    inputs.are_unchanged().then(|| (inputs, product.into()))
}

pub fn keep(identity: &str, inputs: &Inputs, product: &[u8]) {
    if let Ok(stored) = postcard::to_stdvec(inputs) {
        rosehip_kernel_cache::remember(&key(identity), &[&stored, product].concat());
    }
}
