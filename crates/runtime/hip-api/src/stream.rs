//! Streams, and the work that is neither a kernel nor a copy: host functions, and waits for values.

use rosehip_device::Comparison;
use rosehip_runtime::{HostFunction, Operation, Stream, StreamKind, Word};

use crate::arguments::only_flags;
use crate::entry::{self, plain_entry_points, unsupported};
use crate::prelude::*;
use crate::{error, event};

pub static STREAMS: Table<Stream> = Table::new();
/// The stream of the calls that take none.
pub const DEFAULT: hipStream_t = std::ptr::null_mut();
const MAX_BATCH: usize = 256;

pub fn resolve(handle: hipStream_t) -> Result<Arc<Stream>> {
    if handle == hipStreamPerThread || handle.is_null() && entry::is_per_thread_twin() {
        thread::stream()
    } else if handle.is_null() || handle == hipStreamLegacy {
        thread::device().null_stream()
    } else {
        STREAMS.get(handle).ok_or(Error::ContextIsDestroyed)
    }
}

fn create(flags: u32, priority: i32) -> Result<Arc<Stream>> {
    only_flags(flags, hipStreamNonBlocking)?;
    let kind = if flags == hipStreamNonBlocking { StreamKind::NonBlocking } else { StreamKind::Blocking };
    Stream::new(thread::device(), kind, priority)
}

entry_points! {
    fn hipStreamCreate(stream: Out<hipStream_t>) {
        stream.fill(|| Ok(STREAMS.insert(create(hipStreamDefault, 0)?)))
    }

    fn hipStreamCreateWithFlags(stream: Out<hipStream_t>, flags: u32) {
        stream.fill(|| Ok(STREAMS.insert(create(flags, 0)?)))
    }

    fn hipStreamCreateWithPriority(stream: Out<hipStream_t>, flags: u32, priority: i32) {
        stream.fill(|| Ok(STREAMS.insert(create(flags, priority)?)))
    }

    fn hipExtStreamCreateWithCUMask(stream: Out<hipStream_t>, words: u32, mask: In<u32>) {
        stream.fill(|| {
            ensure(words != 0, Error::InvalidValue)?;
            let mask = mask.slice(words as usize)?.to_vec();
            let created = create(hipStreamDefault, 0)?;
            // An empty mask means no restriction.
            created.hints.lock().multiprocessor_mask = mask.iter().any(|&word| word != 0).then_some(mask);
            Ok(STREAMS.insert(created))
        })
    }

    fn hipStreamDestroy(stream: hipStream_t) {
        ensure(![DEFAULT, hipStreamLegacy, hipStreamPerThread].contains(&stream), Error::InvalidHandle)?;
        STREAMS.remove(stream).ok_or(Error::ContextIsDestroyed)?.destroy();
        Ok(())
    }

    fn hipStreamSynchronize / hipStreamSynchronize_spt(stream: hipStream_t) {
        resolve(stream)?.synchronize()
    }

    fn hipStreamQuery / hipStreamQuery_spt(stream: hipStream_t) {
        resolve(stream)?.query()
    }

    fn hipStreamWaitEvent / hipStreamWaitEvent_spt(stream: hipStream_t, event: hipEvent_t, flags: u32) {
        let event = event::resolve(event)?;
        only_flags(flags, hipEventWaitExternal)?;
        event.hold_back(&resolve(stream)?, flags == hipEventWaitExternal)
    }

    fn hipStreamGetFlags / hipStreamGetFlags_spt(stream: hipStream_t, flags: Out<u32>) {
        let is_blocking = resolve(stream)?.kind() != StreamKind::NonBlocking;
        flags.set(if is_blocking { hipStreamDefault } else { hipStreamNonBlocking })
    }

    fn hipStreamGetPriority / hipStreamGetPriority_spt(stream: hipStream_t, priority: Out<i32>) {
        priority.set(resolve(stream)?.priority())
    }

    fn hipStreamGetDevice(stream: hipStream_t, device: Out<i32>) {
        device.set(resolve(stream)?.device().ordinal() as i32)
    }

    fn hipStreamGetId(stream: hipStream_t, id: Out<u64>) {
        id.set(resolve(stream)?.id())
    }

    fn hipExtStreamGetCUMask(stream: hipStream_t, words: u32, mask: Out<u32>) {
        let stream = resolve(stream)?;
        let multiprocessors = stream.device().properties().multiprocessors;
        ensure(words >= multiprocessors.div_ceil(u32::BITS), Error::InvalidValue)?;
        let present = |word: u32| {
            !u32::MAX.unbounded_shl(multiprocessors.saturating_sub(word.saturating_mul(u32::BITS)))
        };
        let asked = stream.hints.lock().multiprocessor_mask.clone();
        let asked_in =
            |word: u32| asked.as_ref().map_or(u32::MAX, |asked| *asked.get(word as usize).unwrap_or(&0));
        mask.set_all((0..words).map(|word| present(word) & asked_in(word)))
    }

    fn hipStreamGetAttribute(
        stream: hipStream_t, id: hipLaunchAttributeID, value: Out<hipLaunchAttributeValue>,
    ) {
        let stream = resolve(stream)?;
        let mut result = hipLaunchAttributeValue::default();
        match id {
            hipLaunchAttributePriority => result.priority = stream.priority(),
            hipLaunchAttributeSynchronizationPolicy => {
                result.syncPolicy = stream.hints.lock().synchronization_policy.unwrap_or(hipSyncPolicyAuto);
            }
            _ => return Err(Error::InvalidValue),
        }
        value.set(result)
    }

    fn hipStreamSetAttribute(
        stream: hipStream_t, id: hipLaunchAttributeID, value: In<hipSynchronizationPolicy>,
    ) {
        let (stream, policy) = (resolve(stream)?, value.read()?);
        ensure(id == hipLaunchAttributeSynchronizationPolicy, Error::InvalidValue)?;
        ensure((hipSyncPolicyAuto..=hipSyncPolicyBlockingSync).contains(&policy), Error::InvalidValue)?;
        stream.hints.lock().synchronization_policy = Some(policy);
        Ok(())
    }

    fn hipStreamCopyAttributes(to: hipStream_t, from: hipStream_t) {
        let policy = resolve(from)?.hints.lock().synchronization_policy;
        resolve(to)?.hints.lock().synchronization_policy = policy;
        Ok(())
    }

    fn hipStreamAddCallback / hipStreamAddCallback_spt(
        stream: hipStream_t, callback: hipStreamCallback_t, data: Address, flags: u32,
    ) {
        only_flags(flags, 0)?;
        let (callback, handle) = (callback.ok_or(Error::InvalidValue)?, stream.addr());
        resolve(stream)?.enqueue(Operation::Callback(Arc::new(move |result| {
            // SAFETY: the program asked for this call.
            unsafe { callback(handle as hipStream_t, error::status(result), data as *mut c_void) }
        })))
    }

    fn hipLaunchHostFunc / hipLaunchHostFunc_spt(
        stream: hipStream_t, function: hipHostFn_t, data: *mut c_void,
    ) {
        // SAFETY: the program asked for this call.
        let function = unsafe { HostFunction::new(function.ok_or(Error::InvalidValue)?, data) };
        resolve(stream)?.enqueue(Operation::Host(function))
    }

    fn hipStreamWriteValue32(stream: hipStream_t, address: Address, value: u32, _flags: u32) {
        resolve(stream)?.enqueue(write_value(address, 4, value.into())?)
    }

    fn hipStreamWriteValue64(stream: hipStream_t, address: Address, value: u64, _flags: u32) {
        resolve(stream)?.enqueue(write_value(address, 8, value)?)
    }

    fn hipStreamWaitValue32(stream: hipStream_t, address: Address, value: u32, flags: u32, mask: u32) {
        resolve(stream)?.enqueue(wait_value(address, 4, value.into(), flags, mask.into())?)
    }

    fn hipStreamWaitValue64(stream: hipStream_t, address: Address, value: u64, flags: u32, mask: u64) {
        resolve(stream)?.enqueue(wait_value(address, 8, value, flags, mask)?)
    }

    fn hipStreamBatchMemOp(
        stream: hipStream_t, count: u32, batch: In<hipStreamBatchMemOpParams>, flags: u32,
    ) {
        only_flags(flags, 0)?;
        let stream = resolve(stream)?;
        operations(batch.slice(count as usize)?)?
            .into_iter()
            .try_for_each(|operation| stream.enqueue(operation))
    }
}

plain_entry_points! {
    fn hipGetStreamDeviceId(stream: hipStream_t) -> i32 {
        entry::start().and_then(|()| resolve(stream)).map_or(-1, |stream| stream.device().ordinal() as i32)
    } else { -1 }
}

fn write_value(address: Address, bytes: u8, value: u64) -> Result<Operation> {
    Ok(Operation::WriteValue { word: Word::new(address, bytes)?, value })
}

fn wait_value(address: Address, bytes: u8, value: u64, flags: u32, mask: u64) -> Result<Operation> {
    let comparison = match flags {
        hipStreamWaitValueGte => Comparison::AtLeast,
        hipStreamWaitValueEq => Comparison::Equal,
        hipStreamWaitValueAnd => Comparison::And,
        hipStreamWaitValueNor => Comparison::Nor,
        _ => return Err(Error::InvalidValue),
    };
    Ok(Operation::WaitValue { word: Word::new(address, bytes)?, value, mask, comparison })
}

pub fn operations(batch: &[hipStreamBatchMemOpParams]) -> Result<Vec<Operation>> {
    ensure((1..=MAX_BATCH).contains(&batch.len()), Error::InvalidValue)?;
    batch.iter().map(batched).collect()
}

fn batched(entry: &hipStreamBatchMemOpParams) -> Result<Operation> {
    // SAFETY: the members hold only numbers, and writes are laid out as waits are.
    let (wait, value) = unsafe { (entry.waitValue, entry.waitValue.anonymous.value64) };
    let (address, narrow) = (wait.address as Address, u64::from(u32::MAX));
    match wait.operation {
        hipStreamMemOpWriteValue32 => write_value(address, 4, value & narrow),
        hipStreamMemOpWriteValue64 => write_value(address, 8, value),
        hipStreamMemOpWaitValue32 => wait_value(address, 4, value & narrow, wait.flags, narrow),
        hipStreamMemOpWaitValue64 => wait_value(address, 8, value, wait.flags, u64::MAX),
        hipStreamMemOpBarrier | hipStreamMemOpFlushRemoteWrites => {
            Err(unsupported("a barrier or flush in a batch of memory operations"))
        }
        _ => Err(Error::InvalidValue),
    }
}
