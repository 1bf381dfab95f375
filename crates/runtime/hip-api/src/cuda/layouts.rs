//! The structures whose fields CUDA has in another order than HIP.

use crate::prelude::*;

/// `From`, which this crate may not implement for the table's types.
pub trait Convert<Other> {
    fn convert(other: Other) -> Self;
}

/// Calls with HIP's form of a structure that is only read.
pub fn given<Cuda: Copy, Hip: Convert<Cuda>>(
    from: In<Cuda>,
    call: impl FnOnce(*const Hip) -> hipError_t,
) -> hipError_t {
    let converted = from.read().ok().map(Hip::convert);
    call(converted.as_ref().map_or(std::ptr::null(), std::ptr::from_ref))
}

/// Calls with HIP's form of a structure that the call may also write.
pub fn exchanged<Cuda: Copy + Convert<Hip>, Hip: Convert<Cuda>>(
    place: Out<Cuda>,
    call: impl FnOnce(*mut Hip) -> hipError_t,
) -> hipError_t {
    let Ok(mut converted) = place.as_input().read().map(Hip::convert) else {
        return call(std::ptr::null_mut());
    };
    let status = call(&mut converted);
    place.set_if_given(Cuda::convert(converted));
    status
}

macro_rules! same_fields {
    ($($cuda:ident, $hip:ident: $fields:tt;)*) => {$(
        same_fields!(@from $cuda $hip $fields);
        same_fields!(@from $hip $cuda $fields);
    )*};
    (@from $from:ident $to:ident [$($field:ident)*]) => {
        impl Convert<$from> for $to {
            #[allow(clippy::needless_update)]
            fn convert(from: $from) -> Self {
                Self { $($field: from.$field,)* ..Default::default() }
            }
        }
    };
}

same_fields! {
    cudaAccessPolicyWindow, hipAccessPolicyWindow: [base_ptr num_bytes hitRatio hitProp missProp];
    cudaFuncAttributes, hipFuncAttributes: [
        sharedSizeBytes constSizeBytes localSizeBytes maxThreadsPerBlock numRegs ptxVersion binaryVersion cacheModeCA
        maxDynamicSharedSizeBytes preferredShmemCarveout
    ];
    cudaGraphInstantiateParams, hipGraphInstantiateParams: [flags uploadStream errNode_out result_out];
    cudaKernelNodeParams, hipKernelNodeParams: [func gridDim blockDim sharedMemBytes kernelParams extra];
    cudaMemsetParams, hipMemsetParams: [dst pitch value elementSize width height];
    cudaPointerAttributes, hipPointerAttribute_t: [r#type device devicePointer hostPointer];
    cudaTextureDesc, hipTextureDesc: [
        addressMode filterMode readMode sRGB borderColor normalizedCoords maxAnisotropy mipmapFilterMode
        mipmapLevelBias minMipmapLevelClamp maxMipmapLevelClamp
    ];
}

/// The two differ only in the members for a kernel and for a fill.
macro_rules! node_from {
    ($from:ident $to:ident) => {
        impl Convert<$from> for $to {
            fn convert(from: $from) -> Self {
                let mut to = Self {
                    r#type: from.r#type,
                    reserved0: from.reserved0,
                    reserved2: from.reserved2,
                    ..Self::default()
                };
                // SAFETY: the members hold only numbers and pointers.
                unsafe {
                    match from.r#type {
                        hipGraphNodeTypeKernel => {
                            to.anonymous.kernel = Convert::convert(from.anonymous.kernel)
                        }
                        hipGraphNodeTypeMemset => {
                            to.anonymous.memset = Convert::convert(from.anonymous.memset)
                        }
                        _ => to.anonymous.reserved1 = from.anonymous.reserved1,
                    }
                }
                to
            }
        }
    };
}
node_from!(cudaGraphNodeParams hipGraphNodeParams);
node_from!(hipGraphNodeParams cudaGraphNodeParams);
