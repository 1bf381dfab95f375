//! What a device says about itself.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceKind {
    Cpu,
    Nvidia,
    Amd,
}

#[derive(Clone, Debug)]
pub struct Properties {
    pub kind: DeviceKind,
    pub name: String,
    pub uuid: [u8; 16],
    /// Domain, bus and device.
    pub pci: [u32; 3],
    pub compute_capability: (u32, u32),
    pub total_memory: usize,
    pub l2_cache_bytes: usize,
    pub multiprocessors: u32,
    pub max_threads_per_multiprocessor: u32,
    pub max_blocks_per_multiprocessor: u32,
    pub max_grid: [u32; 3],
    pub max_block: [u32; 3],
    pub max_threads_per_block: u32,
    pub shared_bytes_per_block: u32,
    pub shared_bytes_per_multiprocessor: u32,
    pub registers_per_block: u32,
    /// The rate of a kernel's `clock64`.
    pub clock_khz: u32,
    /// The rate of a kernel's `wall_clock64`.
    pub wall_clock_khz: u32,
    pub memory_clock_khz: u32,
    pub memory_bus_bits: u32,
    /// The least and the most urgent queue priority.
    pub priorities: (i32, i32),
}

#[derive(Clone, Copy, Debug)]
pub struct KernelLimits {
    pub max_threads: u32,
    pub registers: u32,
    pub private_bytes: usize,
}
