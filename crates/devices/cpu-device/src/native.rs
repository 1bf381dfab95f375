//! Native work, which finds its memory in place and spreads over the pool's threads.

use rosehip_device::native::{Native, Operand, Site};
use rosehip_device::{Address, Result};

use crate::fault::Fault;
use crate::launch::KernelEnvironment;
use crate::pool;

struct InPlace;

impl Site for InPlace {
    fn reach(&self, operand: &Operand) -> Result<Address> {
        Ok(operand.address)
    }
}

pub(crate) fn run(job: &dyn Native, fault: &Fault) {
    // The thread may be the program's, with a rounding mode of its own.
    let _environment = KernelEnvironment::enter();
    job.run(&InPlace).unwrap_or_else(|error| fault.raise(error));
}

pub fn cores() -> usize {
    pool::cores()
}

/// Runs `work` here and on up to `threads - 1` idle workers, and returns when all have finished.
pub fn share(threads: usize, work: &(dyn Fn() + Sync)) {
    pool::share(threads, &|| {
        let _environment = KernelEnvironment::enter();
        work();
    });
}
