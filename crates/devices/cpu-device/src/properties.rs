//! What the CPU says about itself as a device.

use std::fs;
use std::path::Path;

use rosehip_device::{DeviceKind, Properties};

use crate::mapping::page_bytes;
use crate::pool;

pub const MAX_THREADS_PER_BLOCK: u32 = 1024;
/// An H100's, so that kernels written for one fit.
pub const SHARED_BYTES_PER_BLOCK: u32 = 227 << 10;
/// A core holds as much as several of a GPU's multiprocessors, so that cooperative grids of the usual
/// sizes fit a small machine.
const THREADS_PER_CORE: u32 = 8192;
const BLOCKS_PER_CORE: u32 = 128;
const SHARED_BYTES_PER_CORE: u32 = 4 * SHARED_BYTES_PER_BLOCK;
/// Both of a kernel's clocks count nanoseconds.
const CLOCK_KHZ: u32 = 1_000_000;

pub fn describe(index: u32) -> Properties {
    let mut uuid = *b"rosehip-cpu-\0\0\0\0";
    uuid[12..].copy_from_slice(format!("{index:04}").as_bytes());
    Properties {
        kind: DeviceKind::Cpu,
        name: processor_name().unwrap_or_else(|| format!("{} CPU", rosehip_isa::host::SET.architecture)),
        uuid,
        pci: [0, index + 1, 0],
        compute_capability: (10, 3),
        total_memory: total_memory(),
        l2_cache_bytes: l2_cache_bytes().unwrap_or(0),
        multiprocessors: pool::cores() as u32,
        max_threads_per_multiprocessor: THREADS_PER_CORE,
        max_blocks_per_multiprocessor: BLOCKS_PER_CORE,
        max_grid: [i32::MAX as u32, 65535, 65535],
        max_block: [MAX_THREADS_PER_BLOCK; 3],
        max_threads_per_block: MAX_THREADS_PER_BLOCK,
        shared_bytes_per_block: SHARED_BYTES_PER_BLOCK,
        shared_bytes_per_multiprocessor: SHARED_BYTES_PER_CORE,
        registers_per_block: 65536,
        clock_khz: CLOCK_KHZ,
        wall_clock_khz: CLOCK_KHZ,
        // A process cannot learn these; they describe two channels of DDR4-3200.
        memory_clock_khz: 1_600_000,
        memory_bus_bits: 128,
        priorities: (1, -1),
    }
}

/// How many such blocks one core holds at once.
pub fn resident_blocks(threads: u32, shared_bytes: u32) -> u32 {
    if threads > MAX_THREADS_PER_BLOCK || shared_bytes > SHARED_BYTES_PER_BLOCK {
        return 0;
    }
    BLOCKS_PER_CORE.min(THREADS_PER_CORE / threads.max(1)).min(SHARED_BYTES_PER_CORE / shared_bytes.max(1))
}

fn processor_name() -> Option<String> {
    use std::io::{BufRead, BufReader};
    // The file is made as it is read, and is slow to make for many cores.
    let mut lines = BufReader::new(fs::File::open("/proc/cpuinfo").ok()?).lines().map_while(Result::ok);
    lines.find_map(|line| Some(line.strip_prefix("model name")?.split_once(':')?.1.trim().to_owned()))
}

fn l2_cache_bytes() -> Option<usize> {
    // SAFETY: `sysconf` has no preconditions.
    let known = unsafe { libc::sysconf(libc::_SC_LEVEL2_CACHE_SIZE) };
    // The C library knows it only where an instruction tells.
    usize::try_from(known).ok().filter(|&bytes| bytes > 0).or_else(|| {
        let size = fs::read_to_string("/sys/devices/system/cpu/cpu0/cache/index2/size").ok()?;
        Some(size.trim().strip_suffix('K')?.parse::<usize>().ok()? << 10)
    })
}

fn total_memory() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    let physical = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as usize * page_bytes();
    control_group_limit().map_or(physical, |limit| limit.min(physical))
}

/// The tightest memory limit of the process's control group and its parents.
fn control_group_limit() -> Option<usize> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let group = groups.lines().find_map(|line| line.strip_prefix("0::/"))?;
    let limit = |group: &Path| fs::read_to_string(Path::new("/sys/fs/cgroup").join(group).join("memory.max"));
    Path::new(group).ancestors().filter_map(|group| limit(group).ok()?.trim().parse().ok()).min()
}
