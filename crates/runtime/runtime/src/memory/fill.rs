//! The one description that every kind of fill comes to.

use rosehip_device::Extent;

use super::copy::Side;
use super::mapped::Access;
use super::region::{Region, is_empty};
use super::table;
use crate::{Error, Operation, Result, ensure};

#[derive(Clone)]
pub struct Fill {
    command: rosehip_device::Fill,
    side: Side,
}

impl Fill {
    /// Repeats the low `element_bytes` (1, 2 or 4) of `value`. A fill of no bytes is `Operation::Nothing`.
    pub fn operation(to: Region, extent: Extent, value: u32, element_bytes: u8) -> Result<Operation> {
        if is_empty(extent) {
            return Ok(Operation::Nothing);
        }
        ensure(matches!(element_bytes, 1 | 2 | 4), Error::InvalidValue)?;
        // Unlike a copy, a fill has no code of its own for a short pitch.
        let resolved = to.resolve(extent).map_err(|_| Error::InvalidValue)?;
        let allocation = table::holding(to.base, resolved.reach)?;
        ensure(allocation.has_room(to.base, resolved.reach, Access::ReadWrite), Error::InvalidValue)?;
        let mut start = resolved.start;
        let is_aligned = |bytes: usize| bytes.is_multiple_of(element_bytes.into());
        ensure(
            [start.address, start.row_pitch, extent.row_bytes].into_iter().all(is_aligned),
            Error::InvalidValue,
        )?;
        start.address = allocation.device_address(start.address);
        let command = rosehip_device::Fill { to: start, extent, value, element_bytes };
        Ok(Operation::Fill(Self { command, side: Side::of(&allocation) }))
    }

    pub fn command(&self) -> rosehip_device::Fill {
        self.command
    }

    pub(crate) fn device(&self) -> Option<usize> {
        self.side.device()
    }
}
