//! Boxes in memory, for drivers that cannot take every one whole.

use crate::{Extent, Strided};

pub fn is_contiguous(side: Strided, extent: Extent) -> bool {
    (extent.rows == 1 || side.row_pitch == extent.row_bytes)
        && (extent.slices == 1 || side.slice_pitch == extent.row_bytes * extent.rows)
}

/// A box's slices, or the rows of its only slice.
pub fn parts(side: Strided, extent: Extent) -> impl Iterator<Item = (Strided, Extent)> {
    let (count, pitch, part) = match extent.slices {
        1 => (extent.rows, side.row_pitch, Extent { rows: 1, ..extent }),
        slices => (slices, side.slice_pitch, Extent { slices: 1, ..extent }),
    };
    (0..count).map(move |index| (Strided { address: side.address + index * pitch, ..side }, part))
}
