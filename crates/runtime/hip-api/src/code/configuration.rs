//! The launch shapes that `<<<>>>` sets aside while a kernel's arguments are evaluated.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use super::launch::{self, Arguments};
use crate::entry::plain_entry_points;
use crate::error::report;
use crate::prelude::*;
use crate::stream;

/// Above any device's limit for the arguments of one kernel.
const MAX_ARGUMENT_BYTES: usize = 1 << 20;

thread_local! {
    // Never dropped, so that destructors can launch. It owns no heap memory between launches.
    static PENDING: ManuallyDrop<RefCell<Pending>> =
        const { ManuallyDrop::new(RefCell::new(Pending { innermost: None, outer: Vec::new() })) };
}

/// A stack, since evaluating an argument may launch another kernel.
struct Pending {
    innermost: Option<Configuration>,
    outer: Vec<Configuration>,
}

struct Configuration {
    grid: dim3,
    block: dim3,
    shared_bytes: usize,
    stream: hipStream_t,
    /// Only the oldest launch sequence passes its arguments this way.
    arguments: Vec<u8>,
}

fn push(grid: dim3, block: dim3, shared_bytes: usize, stream: hipStream_t) {
    PENDING.with(|pending| {
        let pending = &mut *pending.borrow_mut();
        let configuration = Configuration { grid, block, shared_bytes, stream, arguments: Vec::new() };
        if let Some(outer) = pending.innermost.replace(configuration) {
            pending.outer.push(outer);
        }
    });
}

fn pop() -> Result<Configuration> {
    PENDING.with(|pending| {
        let pending = &mut *pending.borrow_mut();
        let outer = pending.outer.pop();
        if pending.outer.is_empty() {
            pending.outer.shrink_to_fit();
        }
        std::mem::replace(&mut pending.innermost, outer).ok_or(Error::MissingConfiguration)
    })
}

plain_entry_points! {
    fn __hipPushCallConfiguration(
        grid: dim3, block: dim3, shared_bytes: usize, stream: hipStream_t,
    ) -> hipError_t {
        push(grid, block, shared_bytes, stream);
        hipSuccess
    } else { hipErrorUnknown }

    fn __hipPopCallConfiguration(
        grid: Out<dim3>, block: Out<dim3>, shared_bytes: Out<usize>, stream: Out<hipStream_t>,
    ) -> hipError_t {
        // The stub launches whatever happens here, so a missing configuration must leave an empty shape.
        let popped = pop();
        let found = popped.as_ref().ok();
        grid.set_if_given(found.map(|found| found.grid).unwrap_or_default());
        block.set_if_given(found.map(|found| found.block).unwrap_or_default());
        shared_bytes.set_if_given(found.map_or(0, |found| found.shared_bytes));
        stream.set_if_given(found.map_or(stream::DEFAULT, |found| found.stream));
        report("__hipPopCallConfiguration", popped.map(drop))
    } else { hipErrorUnknown }
}

entry_points! {
    fn hipConfigureCall(grid: dim3, block: dim3, shared_bytes: usize, stream: hipStream_t) {
        push(grid, block, shared_bytes, stream);
        Ok(())
    }

    fn hipSetupArgument(argument: In<u8>, bytes: usize, offset: usize) {
        let end =
            offset.checked_add(bytes).filter(|&end| end <= MAX_ARGUMENT_BYTES).ok_or(Error::InvalidValue)?;
        let argument = argument.slice(bytes)?;
        PENDING.with(|pending| {
            let mut pending = pending.borrow_mut();
            let packed = &mut pending.innermost.as_mut().ok_or(Error::MissingConfiguration)?.arguments;
            packed.resize(end.max(packed.len()), 0);
            packed[offset..end].copy_from_slice(argument);
            Ok(())
        })
    }

    fn hipLaunchByPtr(kernel: Address) {
        let Configuration { grid, block, shared_bytes, stream, arguments } = pop()?;
        launch::start(kernel, launch::shape(grid, block, shared_bytes), Arguments::Packed(&arguments), stream)
    }
}
