//! PTX text, which becomes a code object like any other.

pub use rosehip_code_object::ptx_abi::is_ptx;

use crate::Error;

/// Links named inputs into one code object, or gives the log of what is wrong with them.
pub fn link(inputs: &[(&str, &[u8])]) -> Result<Vec<u8>, (Error, String)> {
    let is_text = |bytes: &[u8]| bytes.split(|&byte| byte == 0).next().is_some_and(is_ptx);
    match (inputs, inputs.iter().find(|input| !is_text(input.1))) {
        ([], _) => Err((Error::InvalidValue, "there is nothing to link".into())),
        (_, None) => {
            rosehip_kernel_cache::assemble(inputs).map_err(|error| (Error::InvalidPtx, error.to_string()))
        }
        ([(_, bytes)], _) if rosehip_code_object::CodeObject::read(bytes).is_ok() => Ok(bytes.to_vec()),
        (_, Some((name, _))) => {
            Err((Error::InvalidImage, format!("{name} is not PTX; hiprtcLinkCreate links bitcode")))
        }
    }
}
