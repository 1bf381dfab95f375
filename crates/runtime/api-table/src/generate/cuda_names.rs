//! CUDA's runtime and NVRTC names. They are macros, so that each brings all of HIP's overloads with it.

use crate::model::{CudaApi, CudaName};

pub fn header(api: CudaApi) -> String {
    macros(crate::cuda_names(), api)
}

pub fn macros(renames: impl Iterator<Item = (CudaName, &'static str)>, api: CudaApi) -> String {
    renames
        .filter(|(cuda, _)| cuda.api() == api && !cuda.differs_in_shape)
        .map(|(cuda, hip)| format!("#define {} {hip}\n", cuda.name))
        .collect()
}
