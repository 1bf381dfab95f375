//! Copies and fills of boxes. The runtime takes one slice at a time.

use rosehip_device::gpu::{Handle, is_contiguous, parts};
use rosehip_device::{Copy, Extent, Fill, Result, Strided};

use crate::context::Context;

/// The runtime works out from the addresses what memory they are.
pub const BY_ADDRESS: u32 = 4;
const MAX_PITCH: usize = i32::MAX as usize;

fn is_slice(side: Strided, extent: Extent) -> bool {
    extent.slices == 1 && (extent.row_bytes..=MAX_PITCH).contains(&side.row_pitch)
}

/// # Safety
/// Both boxes stay valid until the copy has run.
pub unsafe fn copy(context: &Context, stream: Handle, Copy { to, from, extent }: Copy) -> Result<()> {
    let Extent { row_bytes, rows, slices } = extent;
    // SAFETY: the caller vouches for both boxes, and so for their parts.
    unsafe {
        if is_contiguous(to, extent) && is_contiguous(from, extent) {
            let bytes = row_bytes * rows * slices;
            context
                .call(|runtime| (runtime.hipMemcpyAsync)(to.address, from.address, bytes, BY_ADDRESS, stream))
        } else if is_slice(to, extent) && is_slice(from, extent) {
            context.call(|runtime| {
                (runtime.hipMemcpy2DAsync)(
                    to.address,
                    to.row_pitch,
                    from.address,
                    from.row_pitch,
                    row_bytes,
                    rows,
                    BY_ADDRESS,
                    stream,
                )
            })
        } else {
            let mut pairs = parts(to, extent).zip(parts(from, extent));
            pairs.try_for_each(|((to, extent), (from, _))| copy(context, stream, Copy { to, from, extent }))
        }
    }
}

/// # Safety
/// The box stays valid until the fill has run.
pub unsafe fn fill(context: &Context, stream: Handle, whole: Fill) -> Result<()> {
    let Fill { to, extent, value, element_bytes } = whole;
    let Extent { row_bytes, rows, slices } = extent;
    let is_one_byte = value.to_le_bytes()[..element_bytes.into()].iter().all(|&byte| byte == value as u8);
    // SAFETY: the caller vouches for the box, and so for its parts.
    unsafe {
        if is_contiguous(to, extent) {
            let count = row_bytes * rows * slices / usize::from(element_bytes);
            context.call(|runtime| match element_bytes {
                1 => (runtime.hipMemsetD8Async)(to.address, value as u8, count, stream),
                2 => (runtime.hipMemsetD16Async)(to.address, value as u16, count, stream),
                _ => (runtime.hipMemsetD32Async)(to.address, value, count, stream),
            })
        } else if is_one_byte && is_slice(to, extent) {
            context.call(|runtime| {
                (runtime.hipMemset2DAsync)(to.address, to.row_pitch, value & 0xff, row_bytes, rows, stream)
            })
        } else {
            parts(to, extent).try_for_each(|(to, extent)| fill(context, stream, Fill { to, extent, ..whole }))
        }
    }
}
