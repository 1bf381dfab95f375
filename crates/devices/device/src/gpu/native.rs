//! Native work, which runs as it is submitted: it adds to the driver's stream, or works on copies.

use std::collections::HashMap;
use std::sync::Mutex;

use super::{Handle, Vendor, lock};
use crate::native::{Native, Operand, Site, Usage};
use crate::{Address, Copy, Error, ErrorKind, Result};

/// The host's copy of an operand, aligned for any element.
type Staged = Vec<u128>;

struct Stage<'a> {
    context: &'a dyn Vendor,
    stream: Handle,
    staged: Mutex<Staging>,
}

#[derive(Default)]
struct Staging {
    copies: Vec<(Operand, Staged)>,
    /// The items of a batch often share an input.
    inputs: HashMap<Operand, Address>,
}

/// The GPU is the calling thread's current one.
pub fn run(context: &dyn Vendor, stream: Handle, job: &dyn Native) -> Result<()> {
    let stage = Stage { context, stream, staged: Mutex::default() };
    job.run(&stage)?;
    let staging = lock(&stage.staged);
    let mut outputs = staging.copies.iter().filter(|(operand, _)| operand.usage.writes());
    outputs.try_for_each(|(operand, copy)| stage.copy(operand, operand.address, copy.as_ptr() as Address))
}

impl Stage<'_> {
    fn copy(&self, operand: &Operand, to: Address, from: Address) -> Result<()> {
        let copy = Copy { to: operand.at(to), from: operand.at(from), extent: operand.extent() };
        // SAFETY: the host's side is a whole copy, kept until the wait ends. The driver checks the other.
        unsafe { self.context.copy(self.stream, copy) }?;
        self.context.synchronize_stream(self.stream)
    }
}

impl Site for Stage<'_> {
    fn reach(&self, operand: &Operand) -> Result<Address> {
        let mut staging = lock(&self.staged);
        if let Some(&address) = staging.inputs.get(operand) {
            return Ok(address);
        }
        let mut copy = Staged::new();
        let words = operand.span().len().div_ceil(size_of::<u128>());
        let no_room = |_| Error::new(ErrorKind::OutOfMemory, "the host has no room for a copy of an operand");
        copy.try_reserve_exact(words).map_err(no_room)?;
        copy.resize(words, 0);
        let address = copy.as_mut_ptr() as Address;
        if operand.usage != Usage::Write {
            self.copy(operand, address, operand.address)?;
        }
        if !operand.usage.writes() {
            staging.inputs.insert(*operand, address);
        }
        staging.copies.push((*operand, copy));
        Ok(address)
    }

    fn driver_stream(&self) -> Option<usize> {
        Some(self.stream.0)
    }
}
