//! Dynamic parallelism: makes the launches that a kernel has written down (`rosehip/device_launch.h`).
//!
//! They run one at a time, each with all its descendants, and tail launches last. The host waits meanwhile.

use std::sync::Arc;

use rosehip_code_object::LAUNCH_QUEUE;
use rosehip_device::{Command, log};

use super::{Function, KernelLaunch, Program, Shape, registry};
use crate::{Address, Error, Result, Stream, thread};

const HEADER_BYTES: usize = 64;
const ERRORS_BYTES: usize = 4 << 14;
const RECORD_BYTES: usize = 64;

impl KernelLaunch {
    pub(crate) fn run_with_children(self, stream: &Arc<Stream>) -> Result<()> {
        thread::check_may_wait()?;
        // Earlier work may itself be waiting for a thread that wants the lock.
        stream.wait()?;
        let program = self.function().program().clone();
        let _alone = program.launching.lock();
        let queue = program.variable(stream.device(), LAUNCH_QUEUE)?;
        let functions: Vec<_> = program.functions()?.into_iter().map(Arc::new).collect();
        let mut pending = vec![self];
        while let Some(launch) = pending.pop() {
            let has_children = launch.function().declaration()?.launches_kernels;
            let command = Command::Launch(launch.into_command(stream.device())?);
            // SAFETY: a kernel's accesses are its program's affair.
            stream.in_order(|queue| unsafe { queue.submit(command) })?;
            if has_children {
                let records = take_records(stream, queue.address, queue.bytes)?;
                pending.extend(launches(stream, &program, &functions, &records)?.into_iter().rev());
            }
        }
        Ok(())
    }
}

fn word(bytes: &[u8], index: usize) -> u32 {
    u32::from_le_bytes(bytes.as_chunks().0[index])
}

fn double_word(bytes: &[u8]) -> usize {
    u64::from_le_bytes(bytes.as_chunks().0[0]) as usize
}

/// Waits for the stream, and empties the queue.
fn take_records(stream: &Arc<Stream>, queue: Address, queue_bytes: usize) -> Result<Vec<u8>> {
    // SAFETY: the ends are in the queue or are our own.
    let copy = |to, from, bytes| unsafe { stream.copy_and_wait(to, from, bytes) };
    let mut header = [0; HEADER_BYTES];
    copy(header.as_mut_ptr() as Address, queue, HEADER_BYTES)?;
    let start = HEADER_BYTES + ERRORS_BYTES;
    let mut records = vec![0; double_word(&header).min(queue_bytes.saturating_sub(start))];
    copy(records.as_mut_ptr() as Address, queue + start, records.len())?;
    let zeros = vec![0u8; if word(&header, 2) != 0 { start } else { HEADER_BYTES }];
    copy(queue, zeros.as_ptr() as Address, zeros.len())?;
    Ok(records)
}

/// In the order in which they are to run.
fn launches(
    stream: &Stream,
    program: &Program,
    functions: &[Arc<Function>],
    mut records: &[u8],
) -> Result<Vec<KernelLaunch>> {
    let mut launches = Vec::new();
    while records.len() >= RECORD_BYTES
        && let Some(record) = records.split_off(..(word(records, 2) as usize).max(RECORD_BYTES))
    {
        // Device code knows a kernel by its number, from one, or by an address that the host has given it.
        let Some(index) = double_word(record).checked_sub(1) else { continue };
        let function = functions.get(index).cloned().or_else(|| registry::function(index + 1));
        let function = function.filter(|function| function.program().id == program.id);
        let function = function.ok_or(Error::InvalidDeviceFunction)?;
        let [grid, block] = [4, 7].map(|first| [0, 1, 2].map(|axis| word(record, first + axis)));
        let shape =
            Shape { grid, block, dynamic_shared_bytes: word(record, 10) as usize, cooperative: false };
        let name = function.name().to_string_lossy().into_owned();
        let launch = KernelLaunch::new(stream.device(), function, 0, shape, record[RECORD_BYTES..].to_vec());
        let launch = launch
            .inspect_err(|_| log::error(format_args!("a kernel cannot launch {name} with {shape:?}")))?;
        launches.push((word(record, 3) != 0, launch));
    }
    launches.sort_by_key(|&(is_tail, _)| is_tail);
    Ok(launches.into_iter().map(|(_, launch)| launch).collect())
}
