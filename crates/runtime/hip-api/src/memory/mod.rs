//! Allocating, registering and freeing memory.

pub mod copy;
pub mod copy_3d;
pub mod fill;
mod interprocess;
mod managed;
mod mapped;
pub mod pointer;
pub mod pool;
pub mod symbol;

use rosehip_device::{HostRange, MemoryKind};
use rosehip_runtime::memory;

use crate::arguments::only_flags;
use crate::prelude::*;

/// A failed allocation leaves a null pointer, which programs test or free.
fn allocate(pointer: &Out<Address>, kind: MemoryKind, bytes: usize, flags: u32) -> Result<()> {
    pointer.set(0)?;
    pointer.set(memory::allocate(thread::device(), kind, bytes, flags)?)
}

fn allocate_host(pointer: Out<Address>, bytes: usize, flags: u32) -> Result<()> {
    const COHERENCE: u32 = hipHostMallocCoherent | hipHostMallocNonCoherent;
    const PLACEMENT: u32 = hipHostMallocPortable | hipHostMallocMapped | hipHostMallocNumaUser;
    only_flags(flags, COHERENCE | PLACEMENT | hipHostMallocWriteCombined | hipHostMallocUncached)?;
    ensure(flags & COHERENCE != COHERENCE, Error::InvalidValue)?;
    allocate(&pointer, MemoryKind::Pinned, bytes, flags)
}

/// Returns the address and the pitch, which are both zero if there are no bytes.
fn allocate_pitched(row_bytes: usize, rows: usize, slices: usize) -> Result<(Address, usize)> {
    if [row_bytes, rows, slices].contains(&0) {
        return Ok((0, 0));
    }
    let pitch = memory::pitch_for(row_bytes)?;
    let bytes =
        pitch.checked_mul(rows).and_then(|slice| slice.checked_mul(slices)).ok_or(Error::OutOfMemory)?;
    Ok((memory::allocate(thread::device(), MemoryKind::Device, bytes, 0)?, pitch))
}

fn allocate_rows(pointer: Out<Address>, pitch: Out<usize>, row_bytes: usize, rows: usize) -> Result<()> {
    pitch.check()?;
    pointer.set(0)?;
    let (address, row_pitch) = allocate_pitched(row_bytes, rows, 1)?;
    pointer.set(address)?;
    pitch.set(row_pitch)
}

entry_points! {
    fn hipMalloc(pointer: Out<Address>, bytes: usize) {
        allocate(&pointer, MemoryKind::Device, bytes, hipDeviceMallocDefault)
    }

    fn hipExtMallocWithFlags(pointer: Out<Address>, bytes: usize, flags: u32) {
        ensure(flags <= hipDeviceMallocContiguous, Error::InvalidValue)?;
        if flags == hipMallocSignalMemory {
            // One word, which the host reads and writes too.
            ensure(bytes == size_of::<u64>(), Error::InvalidValue)?;
            return allocate(&pointer, MemoryKind::Pinned, bytes, flags);
        }
        allocate(&pointer, MemoryKind::Device, bytes, flags)
    }

    fn hipMallocManaged(pointer: Out<Address>, bytes: usize, flags: u32) {
        ensure(bytes != 0 && matches!(flags, hipMemAttachGlobal | hipMemAttachHost), Error::InvalidValue)?;
        allocate(&pointer, MemoryKind::Managed, bytes, flags)
    }

    fn hipMallocPitch(pointer: Out<Address>, pitch: Out<usize>, row_bytes: usize, rows: usize) {
        allocate_rows(pointer, pitch, row_bytes, rows)
    }

    fn hipMemAllocPitch(
        pointer: Out<Address>, pitch: Out<usize>, row_bytes: usize, rows: usize, _element_bytes: u32,
    ) {
        allocate_rows(pointer, pitch, row_bytes, rows)
    }

    fn hipMalloc3D(pointer: Out<hipPitchedPtr>, extent: hipExtent) {
        pointer.fill(|| {
            let (address, pitch) = allocate_pitched(extent.width, extent.height, extent.depth)?;
            Ok(hipPitchedPtr {
                ptr: address as *mut c_void,
                pitch,
                xsize: extent.width,
                ysize: extent.height,
            })
        })
    }

    fn hipHostMalloc(pointer: Out<Address>, bytes: usize, flags: u32) {
        allocate_host(pointer, bytes, flags)
    }

    fn hipHostAlloc(pointer: Out<Address>, bytes: usize, flags: u32) {
        allocate_host(pointer, bytes, flags)
    }

    fn hipMallocHost(pointer: Out<Address>, bytes: usize) {
        allocate_host(pointer, bytes, hipHostMallocDefault)
    }

    fn hipMemAllocHost(pointer: Out<Address>, bytes: usize) {
        allocate_host(pointer, bytes, hipHostMallocDefault)
    }

    fn hipFree(address: Address) {
        memory::free(address)
    }

    fn hipHostFree(address: Address) {
        memory::free(address)
    }

    fn hipFreeHost(address: Address) {
        memory::free(address)
    }

    fn hipHostRegister(address: Address, bytes: usize, flags: u32) {
        const ACCESS: u32 = hipHostRegisterIoMemory | hipHostRegisterReadOnly | hipExtHostRegisterUncached;
        only_flags(flags, hipHostRegisterPortable | hipHostRegisterMapped | ACCESS)?;
        let range = HostRange { is_read_only: flags & hipHostRegisterReadOnly != 0, is_io: flags & hipHostRegisterIoMemory != 0 };
        memory::register(thread::device(), address, bytes, flags, range)
    }

    fn hipHostUnregister(address: Address) {
        memory::unregister(address)
    }

    fn hipMemGetInfo(free: Out<usize>, total: Out<usize>) {
        let device = thread::device();
        free.set_if_given(device.backend().free_memory()?);
        total.set_if_given(device.properties().total_memory);
        Ok(())
    }
}
