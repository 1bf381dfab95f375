//! PTX text, which becomes a code object like any other.

pub use rosehip_code_object::ptx_abi::is_ptx;

/// Links named PTX texts into one code object, or gives the log of what is wrong with them.
pub fn assemble(inputs: &[(&str, &[u8])]) -> Result<Vec<u8>, String> {
    rosehip_kernel_cache::assemble(inputs).map_err(|error| error.to_string())
}
