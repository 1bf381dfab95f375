//! One end of a copy or fill: linear memory, pitched memory or an array.

use rosehip_device::{Extent, Strided};

use crate::{Address, Error, Result, ensure};

pub const MAX_PITCH: usize = i32::MAX as usize;

/// An array is pitched device memory with bounds of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayMemory {
    /// What the program calls the array.
    pub handle: usize,
    pub address: Address,
    pub row_pitch: usize,
    pub slice_pitch: usize,
    /// In elements. Unused dimensions are 1.
    pub extent: [usize; 3],
    pub element_bytes: usize,
}

/// A corner in memory, as the program described it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub base: Address,
    /// `None` for linear memory, which has one row.
    pub row_pitch: Option<usize>,
    pub rows_per_slice: usize,
    /// From `base`, in bytes, rows and slices.
    pub offset: [usize; 3],
    pub array: Option<ArrayMemory>,
}

/// A region with its offset applied.
#[derive(Clone, Copy)]
pub(super) struct Resolved {
    pub start: Strided,
    /// From the region's base to the end of the box.
    pub reach: usize,
}

impl Region {
    pub fn linear(base: Address) -> Self {
        Self { base, row_pitch: None, rows_per_slice: 1, offset: [0; 3], array: None }
    }

    pub fn pitched(base: Address, row_pitch: usize, rows_per_slice: usize) -> Self {
        Self { row_pitch: Some(row_pitch), rows_per_slice, ..Self::linear(base) }
    }

    pub fn array(array: ArrayMemory) -> Self {
        let rows_per_slice = array.slice_pitch / array.row_pitch;
        Self { array: Some(array), ..Self::pitched(array.address, array.row_pitch, rows_per_slice) }
    }

    /// `offset` is in bytes, rows and slices.
    pub fn at(self, offset: [usize; 3]) -> Self {
        Self { offset, ..self }
    }

    /// Checks a box with no empty dimension against the region's own shape.
    pub(super) fn resolve(&self, extent: Extent) -> Result<Resolved> {
        ensure(self.base != 0, Error::InvalidValue)?;
        let size = [extent.row_bytes, extent.rows, extent.slices];
        let far_side = |axis: usize| self.offset[axis].checked_add(size[axis]).ok_or(Error::InvalidValue);
        let end = [far_side(0)?, far_side(1)?, far_side(2)?];
        if let Some(ArrayMemory { extent: [width, height, depth], element_bytes, .. }) = self.array {
            let fits = end[0] <= width * element_bytes && end[1] <= height && end[2] <= depth;
            ensure(fits, Error::InvalidValue)?;
        } else if let Some(pitch) = self.row_pitch {
            ensure(extent.row_bytes <= pitch, Error::InvalidPitchValue)?;
            ensure(pitch <= MAX_PITCH && end[0] <= pitch, Error::InvalidValue)?;
            ensure(end[2] == 1 || end[1] <= self.rows_per_slice, Error::InvalidValue)?;
        }
        let row_pitch = self.row_pitch.unwrap_or(end[0]);
        // Programs leave the height unset when they stay within the first slice.
        let rows_per_slice = if end[2] == 1 { end[1] } else { self.rows_per_slice };
        let slice_pitch = row_pitch.checked_mul(rows_per_slice).ok_or(Error::InvalidValue)?;
        let distance = |[x, y, z]: [usize; 3]| {
            z.checked_mul(slice_pitch)?.checked_add(y.checked_mul(row_pitch)?)?.checked_add(x)
        };
        let reach = distance([end[0], end[1] - 1, end[2] - 1])
            .filter(|&reach| self.base.checked_add(reach).is_some())
            .ok_or(Error::InvalidValue)?;
        let address = self.base + distance(self.offset).ok_or(Error::InvalidValue)?;
        Ok(Resolved { start: Strided { address, row_pitch, slice_pitch }, reach })
    }
}

pub(super) fn is_empty(extent: Extent) -> bool {
    extent.row_bytes == 0 || extent.rows == 0 || extent.slices == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(region: Region, [row_bytes, rows, slices]: [usize; 3]) -> Result<(Address, usize)> {
        let resolved = region.resolve(Extent { row_bytes, rows, slices })?;
        Ok((resolved.start.address, resolved.reach))
    }

    #[test]
    fn a_box_reaches_to_the_end_of_its_last_row() {
        let region = Region::pitched(1000, 16, 4).at([2, 1, 1]);
        assert_eq!(resolve(region, [8, 3, 2]), Ok((1000 + 64 + 16 + 2, 2 * 64 + 3 * 16 + 10)));
    }

    #[test]
    fn a_box_stays_within_rows_and_slices() {
        let region = Region::pitched(1000, 16, 4);
        assert_eq!(resolve(region, [17, 1, 1]), Err(Error::InvalidPitchValue));
        assert_eq!(resolve(region.at([9, 0, 0]), [8, 1, 1]), Err(Error::InvalidValue));
        assert_eq!(resolve(region, [8, 5, 2]), Err(Error::InvalidValue));
        assert_eq!(resolve(region, [8, 5, 1]), Ok((1000, 72)));
    }

    #[test]
    fn sizes_that_overflow_are_refused() {
        let huge = usize::MAX / 2 + 1;
        assert_eq!(resolve(Region::linear(huge), [huge, 1, 1]), Err(Error::InvalidValue));
        assert_eq!(resolve(Region::linear(8).at([huge, 0, 0]), [huge, 1, 1]), Err(Error::InvalidValue));
        assert_eq!(resolve(Region::pitched(8, 16, 4), [8, huge, 1]), Err(Error::InvalidValue));
        assert_eq!(resolve(Region::pitched(8, 16, 4), [8, 1, huge]), Err(Error::InvalidValue));
    }
}
