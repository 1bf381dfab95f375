//! The one description that every kind of copy comes to.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rosehip_device::{Copy, Extent, Strided};

use super::mapped::Access;
use super::region::{Region, is_empty};
use super::table::{self, Allocation, Kind};
use crate::{Address, Error, Operation, Result, Stream, ensure};

/// An upload from pageable memory of up to this size is staged, so that it need not wait.
const MAX_STAGED_BYTES: usize = 64 << 10;

/// What the program says about the two ends. The addresses decide where they really are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    HostToHost,
    HostToDevice,
    DeviceToHost,
    DeviceToDevice,
    Unstated,
}

#[derive(Clone)]
pub struct Transfer {
    to: Region,
    from: Region,
    direction: Direction,
    command: Copy,
    to_side: Side,
    from_side: Side,
}

/// Where an end lies, which decides whether the caller has to wait.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Pageable,
    Pinned,
    /// Managed memory, or device memory that the program wants synchronous calls to wait for.
    Watched,
    Device(usize),
}

impl Side {
    pub fn of(allocation: &Allocation) -> Self {
        match allocation.kind {
            Kind::Pinned | Kind::Registered(_) => Self::Pinned,
            Kind::Device if !allocation.always_synchronous.load(Ordering::Relaxed) => {
                Self::Device(allocation.device)
            }
            Kind::Device | Kind::Managed => Self::Watched,
        }
    }

    pub fn device(self) -> Option<usize> {
        if let Self::Device(ordinal) = self { Some(ordinal) } else { None }
    }

    fn is_host(self) -> bool {
        matches!(self, Self::Pageable | Self::Pinned)
    }
}

impl Transfer {
    /// A copy of no bytes is `Operation::Nothing`, whatever its ends.
    ///
    /// # Safety
    /// An end that lies in no allocation must be host memory that is valid when the copy is enqueued,
    /// or whenever a graph that holds it runs.
    pub unsafe fn operation(
        to: Region,
        from: Region,
        extent: Extent,
        direction: Direction,
    ) -> Result<Operation> {
        if is_empty(extent) {
            return Ok(Operation::Nothing);
        }
        let (to_device, from_device) = match direction {
            Direction::HostToHost | Direction::Unstated => (false, false),
            Direction::HostToDevice => (true, false),
            Direction::DeviceToHost => (false, true),
            Direction::DeviceToDevice => (true, true),
        };
        let (to_start, to_side) = locate(&to, extent, to_device, Access::ReadWrite)?;
        let (from_start, from_side) = locate(&from, extent, from_device, Access::Read)?;
        // AMD forgives a wrong direction, but here the device's end must be stale or wild.
        let all_pageable = to_side == Side::Pageable && from_side == Side::Pageable;
        ensure(!(all_pageable && (to_device || from_device)), Error::InvalidValue)?;
        let command = Copy { to: to_start, from: from_start, extent };
        Ok(Operation::Copy(Self { to, from, direction, command, to_side, from_side }))
    }

    pub fn to(&self) -> &Region {
        &self.to
    }

    pub fn from(&self) -> &Region {
        &self.from
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn command(&self) -> Copy {
        self.command
    }

    pub(crate) fn devices(&self) -> [Option<usize>; 2] {
        [self.to_side.device(), self.from_side.device()]
    }

    /// Starts an asynchronous copy. The program may use pageable memory again as soon as this returns.
    pub(crate) fn start(mut self, stream: &Arc<Stream>) -> Result<()> {
        let Extent { row_bytes, rows, slices } = self.command.extent;
        let is_small = row_bytes * rows * slices <= MAX_STAGED_BYTES;
        let between_hosts = self.to_side.is_host() && self.from_side.is_host();
        if self.from_side == Side::Pageable && !between_hosts && is_small && stream.can_stage() {
            let staged = self.stage();
            stream.submit(Operation::Copy(self))?;
            stream.keep_staged(staged);
            Ok(())
        } else if between_hosts || self.to_side == Side::Pageable || self.from_side == Side::Pageable {
            stream.submit_and_wait(Operation::Copy(self))
        } else {
            stream.submit(Operation::Copy(self))
        }
    }

    /// Gathers the pageable source into a buffer, from which the copy then reads.
    fn stage(&mut self) -> Vec<u8> {
        let Copy { from, extent: Extent { row_bytes, rows, slices }, .. } = self.command;
        let mut staged = Vec::with_capacity(row_bytes * rows * slices);
        for row in 0..rows * slices {
            let start = from.address + row / rows * from.slice_pitch + row % rows * from.row_pitch;
            // SAFETY: whoever made the transfer vouched for its pageable end.
            staged.extend_from_slice(unsafe { std::slice::from_raw_parts(start as *const u8, row_bytes) });
        }
        let address = staged.as_ptr() as Address;
        self.command.from = Strided { address, row_pitch: row_bytes, slice_pitch: row_bytes * rows };
        staged
    }
}

fn locate(
    region: &Region,
    extent: Extent,
    said_to_be_device: bool,
    access: Access,
) -> Result<(Strided, Side)> {
    let resolved = region.resolve(extent)?;
    let side = match table::find(region.base) {
        Some(allocation) if allocation.has_room(region.base, resolved.reach, access) => Side::of(&allocation),
        // A program may register only part of its buffer.
        Some(allocation) if !matches!(allocation.kind, Kind::Registered(_)) => {
            return Err(Error::InvalidValue);
        }
        _ if region.array.is_some() => Side::Watched,
        _ if said_to_be_device && !super::is_mapped(region.base, resolved.reach) => {
            return Err(Error::InvalidValue);
        }
        _ => Side::Pageable,
    };
    Ok((resolved.start, side))
}
