//! The rules for a kernel launch.

use std::sync::Arc;

use rosehip_device::Launch;

use super::Function;
use crate::{Device, Error, Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_bytes: usize,
    /// All blocks must run at once.
    pub cooperative: bool,
}

/// A launch that has been checked against a device. It finds its code when it is submitted.
#[derive(Clone)]
pub struct KernelLaunch {
    function: Arc<Function>,
    shape: Shape,
    arguments: Vec<u8>,
    /// What the program called the function: its host stub, or a handle.
    pub alias: usize,
}

impl KernelLaunch {
    /// `arguments` are packed as the function's declaration says.
    pub fn new(
        device: &'static Device,
        function: Arc<Function>,
        alias: usize,
        shape: Shape,
        arguments: Vec<u8>,
    ) -> Result<Self> {
        shape.check(device, &function)?;
        ensure(arguments.len() >= function.declaration()?.argument_bytes(), Error::InvalidValue)?;
        Ok(Self { function, shape, arguments, alias })
    }

    pub fn function(&self) -> &Arc<Function> {
        &self.function
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn arguments(&self) -> &[u8] {
        &self.arguments
    }

    pub(crate) fn into_command(self, device: &'static Device) -> Result<Launch> {
        let Shape { grid, block, dynamic_shared_bytes, cooperative } = self.shape;
        Ok(Launch {
            kernel: self.function.on(device)?,
            grid,
            block,
            dynamic_shared_bytes: dynamic_shared_bytes as u32,
            arguments: self.arguments,
            cooperative,
        })
    }
}

impl Shape {
    pub fn is_empty(&self) -> bool {
        self.grid.contains(&0) || self.block.contains(&0)
    }

    fn check(&self, device: &'static Device, function: &Function) -> Result<()> {
        let properties = device.properties();
        let within =
            |sizes: [u32; 3], limits: [u32; 3]| sizes.iter().zip(limits).all(|(&size, max)| size <= max);
        ensure(!self.is_empty(), Error::InvalidValue)?;
        ensure(within(self.grid, properties.max_grid), Error::InvalidConfiguration)?;
        ensure(within(self.block, properties.max_block), Error::InvalidConfiguration)?;
        let threads: u32 = self.block.iter().product();
        ensure(threads <= properties.max_threads_per_block, Error::InvalidConfiguration)?;
        ensure(
            function.declaration()?.max_threads.is_none_or(|bound| threads <= bound),
            Error::LaunchFailure,
        )?;
        if self.cooperative {
            let blocks: u128 = self.grid.iter().copied().map(u128::from).product();
            let resident = function.resident_blocks(device, threads, self.dynamic_shared_bytes)?;
            let room = u128::from(resident) * u128::from(properties.multiprocessors);
            ensure(blocks <= room, Error::CooperativeLaunchTooLarge)?;
        }
        ensure(
            self.dynamic_shared_bytes <= function.dynamic_shared_room(device)? as usize,
            Error::InvalidValue,
        )
    }
}
