//! Arrays, textures and surfaces.

use rosehip_runtime::memory::ArrayMemory;

use crate::prelude::*;

pub fn array_memory(_array: hipArray_t) -> Result<ArrayMemory> {
    Err(Error::InvalidHandle)
}
