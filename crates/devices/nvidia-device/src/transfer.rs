//! Copies and fills of boxes, in as few driver calls as their pitches allow.

use rosehip_device::gpu::{is_contiguous, parts};
use rosehip_device::{Copy, Extent, Fill, Result, Strided};

use crate::context::Context;
use crate::driver::{BoxCopy, CopySide, Handle};

/// The driver works out from an address what memory it is.
const UNIFIED_MEMORY: u32 = 4;
const MAX_PITCH: usize = i32::MAX as usize;

/// # Safety
/// Both boxes stay valid until the copy has run.
pub unsafe fn copy(context: &Context, stream: Handle, copy: Copy) -> Result<()> {
    let Copy { to, from, extent } = copy;
    let Extent { row_bytes, rows, slices } = extent;
    if is_contiguous(to, extent) && is_contiguous(from, extent) {
        let bytes = row_bytes * rows * slices;
        // SAFETY: the caller vouches for both ranges.
        return context
            .call(|driver| unsafe { (driver.cuMemcpyAsync)(to.address, from.address, bytes, stream) });
    }
    if let (Some(to), Some(from)) = (copy_side(to, extent), copy_side(from, extent)) {
        let copy = BoxCopy { from, to, row_bytes, rows, slices };
        // SAFETY: the caller vouches for both boxes.
        return context.call(|driver| unsafe { (driver.cuMemcpy3DAsync_v2)(&copy, stream) });
    }
    parts(to, extent).zip(parts(from, extent)).try_for_each(|((to, extent), (from, _))| {
        // SAFETY: each part lies within its box.
        unsafe { self::copy(context, stream, Copy { to, from, extent }) }
    })
}

/// # Safety
/// The box stays valid until the fill has run.
pub unsafe fn fill(context: &Context, stream: Handle, fill: Fill) -> Result<()> {
    let Fill { to, extent, value, element_bytes } = fill;
    let Strided { address, row_pitch, slice_pitch } = to;
    let (width, rows) = (extent.row_bytes / usize::from(element_bytes), extent.rows * extent.slices);
    if is_contiguous(to, extent) {
        // SAFETY: the caller vouches for the range.
        return context.call(|driver| unsafe {
            match element_bytes {
                1 => (driver.cuMemsetD8Async)(address, value as u8, width * rows, stream),
                2 => (driver.cuMemsetD16Async)(address, value as u16, width * rows, stream),
                _ => (driver.cuMemsetD32Async)(address, value, width * rows, stream),
            }
        });
    }
    let rows_are_even = extent.slices == 1 || Some(slice_pitch) == row_pitch.checked_mul(extent.rows);
    if rows_are_even && (extent.row_bytes..=MAX_PITCH).contains(&row_pitch) {
        // SAFETY: the caller vouches for the box.
        return context.call(|driver| unsafe {
            match element_bytes {
                1 => (driver.cuMemsetD2D8Async)(address, row_pitch, value as u8, width, rows, stream),
                2 => (driver.cuMemsetD2D16Async)(address, row_pitch, value as u16, width, rows, stream),
                _ => (driver.cuMemsetD2D32Async)(address, row_pitch, value, width, rows, stream),
            }
        });
    }
    // SAFETY: each part lies within the box.
    parts(to, extent)
        .try_for_each(|(to, extent)| unsafe { self::fill(context, stream, Fill { to, extent, ..fill }) })
}

/// The driver counts a slice's pitch in rows, so not every box can be described to it.
fn copy_side(side: Strided, extent: Extent) -> Option<CopySide> {
    let Strided { address, row_pitch, slice_pitch } = side;
    if !(extent.row_bytes..=MAX_PITCH).contains(&row_pitch) {
        return None;
    }
    let rows_per_slice = if extent.slices == 1 { extent.rows } else { slice_pitch / row_pitch };
    let is_exact = extent.slices == 1 || (slice_pitch % row_pitch == 0 && rows_per_slice >= extent.rows);
    is_exact.then(|| CopySide {
        memory_type: UNIFIED_MEMORY,
        address,
        row_pitch,
        rows_per_slice,
        ..CopySide::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXTENT: Extent = Extent { row_bytes: 10, rows: 3, slices: 2 };

    fn side(row_pitch: usize, slice_pitch: usize) -> Strided {
        Strided { address: 1000, row_pitch, slice_pitch }
    }

    #[test]
    fn a_copy_has_the_size_that_the_driver_reads() {
        assert_eq!(size_of::<BoxCopy>(), 200);
    }

    #[test]
    fn a_box_is_contiguous_only_without_gaps() {
        assert!(is_contiguous(side(10, 30), EXTENT));
        assert!(!is_contiguous(side(10, 40), EXTENT));
        assert!(!is_contiguous(side(16, 48), EXTENT));
        assert!(is_contiguous(side(0, 0), Extent { rows: 1, slices: 1, ..EXTENT }));
    }

    #[test]
    fn a_box_that_the_driver_cannot_describe_is_split() {
        assert_eq!(copy_side(side(16, 64), EXTENT).unwrap().rows_per_slice, 4);
        assert!(copy_side(side(16, 50), EXTENT).is_none());
        assert!(copy_side(side(1 << 32, 4 << 32), EXTENT).is_none());
        let slices: Vec<_> = parts(side(16, 50), EXTENT).collect();
        let rows = slices.iter().flat_map(|&(slice, extent)| parts(slice, extent));
        assert!(rows.map(|(row, _)| row.address).eq([1000, 1016, 1032, 1050, 1066, 1082]));
    }
}
