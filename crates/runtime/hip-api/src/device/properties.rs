//! A device's properties, in C's two layouts, and the calls that return one of them.

use rosehip_device::DeviceKind;
use rosehip_runtime::Device;
use rosehip_runtime::code::registry;
use rosehip_runtime::memory::{MAX_PITCH, PITCH_ALIGNMENT};

use crate::arguments::{positive, terminated};
use crate::prelude::*;

/// What a program with no built-in kernels sees: `hipcc`'s default.
const DEFAULT_ARCHITECTURE: (&str, u32) = ("gfx1030", 32);
/// Every feature of `hipDeviceArch_t` but the last, dynamic parallelism.
const ARCHITECTURE_FEATURES: u32 = (1 << 16) - 1;
/// Textures are sampled in software, so these are only what AMD's and NVIDIA's GPUs have taught programs.
const MAX_IMAGE_SIDE: i32 = 16384;
const MAX_VOLUME_SIDE: i32 = 8192;
const MAX_LAYERS: i32 = 2048;
pub const MAX_LINEAR_TEXELS: i32 = 1 << 28;

pub fn is_cpu(device: &Device) -> bool {
    device.properties().kind == DeviceKind::Cpu
}

fn padded<const BYTES: usize>(text: &str) -> [c_char; BYTES] {
    let mut characters = terminated(text, BYTES);
    std::array::from_fn(|_| characters.next().unwrap_or(0))
}

pub fn describe(device: &Device) -> hipDeviceProp_tR0600 {
    let properties = device.properties();
    let (architecture, warp_size) =
        registry::architecture().unwrap_or((DEFAULT_ARCHITECTURE.0.into(), DEFAULT_ARCHITECTURE.1));
    let [pci_domain, pci_bus, pci_device] = properties.pci.map(|number| number as i32);
    hipDeviceProp_tR0600 {
        name: padded(&properties.name),
        uuid: hipUUID { bytes: properties.uuid.map(|byte| byte as c_char) },
        gcnArchName: padded(&architecture),
        major: properties.compute_capability.0 as i32,
        minor: properties.compute_capability.1 as i32,
        arch: hipDeviceArch_t { bits: ARCHITECTURE_FEATURES },
        pciDomainID: pci_domain,
        pciBusID: pci_bus,
        pciDeviceID: pci_device,

        warpSize: warp_size as i32,
        multiProcessorCount: properties.multiprocessors as i32,
        maxGridSize: properties.max_grid.map(|blocks| blocks as i32),
        maxThreadsDim: properties.max_block.map(|threads| threads as i32),
        maxThreadsPerBlock: properties.max_threads_per_block as i32,
        maxThreadsPerMultiProcessor: properties.max_threads_per_multiprocessor as i32,
        maxBlocksPerMultiProcessor: properties.max_blocks_per_multiprocessor as i32,
        regsPerBlock: properties.registers_per_block as i32,
        regsPerMultiprocessor: properties.registers_per_block as i32,
        clockRate: properties.clock_khz as i32,
        clockInstructionRate: properties.clock_khz as i32,
        singleToDoublePrecisionPerfRatio: 2,

        totalGlobalMem: properties.total_memory,
        totalConstMem: if is_cpu(device) { i32::MAX as usize } else { 64 << 10 },
        sharedMemPerBlock: properties.shared_bytes_per_block as usize,
        sharedMemPerBlockOptin: properties.shared_bytes_per_block as usize,
        sharedMemPerMultiprocessor: properties.shared_bytes_per_multiprocessor as usize,
        maxSharedMemoryPerMultiProcessor: properties.shared_bytes_per_multiprocessor as usize,
        l2CacheSize: properties.l2_cache_bytes as i32,
        memoryClockRate: properties.memory_clock_khz as i32,
        memoryBusWidth: properties.memory_bus_bits as i32,
        memPitch: MAX_PITCH,
        hostNativeAtomicSupported: is_cpu(device).into(),
        directManagedMemAccessFromHost: is_cpu(device).into(),
        concurrentManagedAccess: device.backend().shares_managed_memory().into(),
        isLargeBar: is_cpu(device).into(),
        ..common_to_all_devices()
    }
}

/// The CPU could reach pageable memory too, but a program that relied on it would not run on a GPU.
fn common_to_all_devices() -> hipDeviceProp_tR0600 {
    let side = MAX_IMAGE_SIDE;
    hipDeviceProp_tR0600 {
        asyncEngineCount: 2,
        canMapHostMemory: 1,
        canUseHostPointerForRegisteredMem: 1,
        concurrentKernels: 1,
        ipcEventSupported: 1,
        memoryPoolSupportedHandleTypes: hipMemHandleTypePosixFileDescriptor,
        cooperativeLaunch: 1,
        cooperativeMultiDeviceLaunch: (platform::devices().len() == 1).into(),
        deviceOverlap: 1,
        globalL1CacheSupported: 1,
        hostRegisterSupported: 1,
        localL1CacheSupported: 1,
        managedMemory: 1,
        memoryPoolsSupported: 1,
        streamPrioritiesSupported: 1,
        unifiedAddressing: 1,

        textureAlignment: PITCH_ALIGNMENT,
        texturePitchAlignment: PITCH_ALIGNMENT,
        surfaceAlignment: PITCH_ALIGNMENT,
        maxTexture1D: side,
        maxTexture1DMipmap: side,
        maxTexture1DLinear: MAX_LINEAR_TEXELS,
        maxTexture1DLayered: [side, MAX_LAYERS],
        maxTexture2D: [side; 2],
        maxTexture2DMipmap: [side; 2],
        maxTexture2DGather: [side; 2],
        maxTexture2DLinear: [side, side, MAX_PITCH as i32],
        maxTexture2DLayered: [side, side, MAX_LAYERS],
        maxTexture3D: [side, side, MAX_VOLUME_SIDE],
        maxTexture3DAlt: [side, side, MAX_VOLUME_SIDE],
        maxTextureCubemap: side,
        maxTextureCubemapLayered: [side, MAX_LAYERS],
        maxSurface1D: side,
        maxSurface1DLayered: [side, MAX_LAYERS],
        maxSurface2D: [side; 2],
        maxSurface2DLayered: [side, side, MAX_LAYERS],
        maxSurface3D: [side, side, MAX_VOLUME_SIDE],
        maxSurfaceCubemap: side,
        maxSurfaceCubemapLayered: [side, MAX_LAYERS],
        ..Default::default()
    }
}

/// The layout from before HIP 6.
fn describe_old(device: &Device) -> hipDeviceProp_tR0000 {
    let new = describe(device);
    macro_rules! with_fields {
        ($($field:ident)*) => { hipDeviceProp_tR0000 { $($field: new.$field,)* ..Default::default() } };
    }
    with_fields! {
        name totalGlobalMem sharedMemPerBlock regsPerBlock warpSize maxThreadsPerBlock maxThreadsDim
        maxGridSize clockRate memoryClockRate memoryBusWidth totalConstMem major minor multiProcessorCount
        l2CacheSize maxThreadsPerMultiProcessor clockInstructionRate arch concurrentKernels pciDomainID
        pciBusID pciDeviceID maxSharedMemoryPerMultiProcessor canMapHostMemory gcnArchName cooperativeLaunch
        cooperativeMultiDeviceLaunch maxTexture1DLinear maxTexture1D maxTexture2D maxTexture3D memPitch
        textureAlignment texturePitchAlignment isLargeBar managedMemory directManagedMemAccessFromHost
        concurrentManagedAccess
    }
}

/// The first of the devices that offer the most of what `$wanted` asks for.
macro_rules! best_match {
    ($wanted:expr) => {{
        let wanted = $wanted;
        let shortfalls = |device: &&Device| {
            let offered = describe(device);
            let short = [
                (offered.major, offered.minor) < (wanted.major, wanted.minor),
                offered.totalGlobalMem < wanted.totalGlobalMem,
                offered.totalConstMem < wanted.totalConstMem,
                offered.sharedMemPerBlock < wanted.sharedMemPerBlock,
                offered.maxThreadsPerBlock < wanted.maxThreadsPerBlock,
                offered.maxThreadsPerMultiProcessor < wanted.maxThreadsPerMultiProcessor,
                offered.multiProcessorCount < wanted.multiProcessorCount,
                offered.memoryClockRate < wanted.memoryClockRate,
                offered.l2CacheSize < wanted.l2CacheSize,
            ];
            short.into_iter().filter(|&is_short| is_short).count()
        };
        platform::devices().iter().min_by_key(shortfalls).map_or(0, Device::ordinal) as i32
    }};
}

entry_points! {
    fn hipGetDevicePropertiesR0600(properties: Out<hipDeviceProp_tR0600>, device: i32) {
        properties.fill(|| platform::device(device).map(describe))
    }

    fn hipGetDevicePropertiesR0000(properties: Out<hipDeviceProp_tR0000>, device: i32) {
        properties.fill(|| platform::device(device).map(describe_old))
    }

    fn hipGetDeviceProperties(properties: Out<hipDeviceProp_tR0000>, device: i32) {
        properties.fill(|| platform::device(device).map(describe_old))
    }

    fn hipChooseDeviceR0600(device: Out<i32>, wanted: In<hipDeviceProp_tR0600>) {
        device.set(best_match!(wanted.read()?))
    }

    fn hipChooseDeviceR0000(device: Out<i32>, wanted: In<hipDeviceProp_tR0000>) {
        choose_by_old_layout(device, wanted)
    }

    fn hipChooseDevice(device: Out<i32>, wanted: In<hipDeviceProp_tR0000>) {
        choose_by_old_layout(device, wanted)
    }

    fn hipDeviceGetName(name: Out<c_char>, room: i32, device: hipDevice_t) {
        name.set_all(terminated(&platform::device(device)?.properties().name, positive(room)?))
    }

    fn hipDeviceGetUuid(uuid: Out<[u8; 16]>, device: hipDevice_t) {
        uuid.set(platform::device(device)?.properties().uuid)
    }

    fn hipDeviceTotalMem(bytes: Out<usize>, device: hipDevice_t) {
        bytes.set(platform::device(device)?.properties().total_memory)
    }

    fn hipDeviceComputeCapability(major: Out<u32>, minor: Out<u32>, device: hipDevice_t) {
        let capability = platform::device(device)?.properties().compute_capability;
        major.set(capability.0)?;
        minor.set(capability.1)
    }

    fn hipDeviceGetPCIBusId(text: Out<c_char>, room: i32, device: i32) {
        let ([domain, bus, slot], room) = (platform::device(device)?.properties().pci, positive(room)?);
        let id = format!("{domain:04x}:{bus:02x}:{slot:02x}.0");
        text.set_all(terminated(&id, room))?;
        ensure(id.len() < room, Error::InvalidValue)
    }

    /// The text is `[domain:]bus:device[.function]`, in hexadecimal.
    fn hipDeviceGetByPCIBusId(device: Out<i32>, text: Text) {
        let text = text.name()?;
        let place = text.split_once('.').map_or(text, |(place, _function)| place);
        let numbers: Option<Vec<u32>> =
            place.split(':').map(|part| u32::from_str_radix(part, 16).ok()).collect();
        let pci = match numbers.as_deref() {
            Some(&[domain, bus, slot]) => [domain, bus, slot],
            Some(&[bus, slot]) => [0, bus, slot],
            _ => return Err(Error::InvalidValue),
        };
        let found = platform::devices().iter().position(|device| device.properties().pci == pci);
        device.set(found.ok_or(Error::InvalidValue)? as i32)
    }
}

fn choose_by_old_layout(device: Out<i32>, wanted: In<hipDeviceProp_tR0000>) -> Result<()> {
    device.set(best_match!(wanted.read()?))
}
