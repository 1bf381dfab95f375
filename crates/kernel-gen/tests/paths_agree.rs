//! A quick run of the generator. It needs `cargo build` to have made hipcc, the compiler and the runtime.

use std::ops::Range;

use rosehip_kernel_gen::{Build, Kernel, Portability, Runner, Size};

fn check(build: Build, size: Size, seeds: Range<u64>) {
    let kernels: Vec<Kernel> = seeds.map(|seed| Kernel::generate(seed, Portability::Cpu, size)).collect();
    let comparisons = Runner::new(build).unwrap().compare(&kernels).unwrap();
    for (kernel, comparison) in kernels.iter().zip(&comparisons) {
        assert!(comparison.agrees(), "seed {}: {comparison:x?}\n{}", kernel.seed, kernel.text("kernel"));
    }
    let vectorised = comparisons.iter().filter(|comparison| !comparison.fell_back).count();
    assert!(2 * vectorised > kernels.len(), "only {vectorised} kernels took the vector path");
}

#[test]
fn for_a_known_block_shape() {
    check(Build::Usual, Size::Full, 0..40);
}

#[test]
fn with_64_lanes() {
    check(Build::WideWarps, Size::Full, 40..50);
}

#[test]
fn for_any_block_shape() {
    check(Build::AheadOfTime, Size::Full, 50..60);
}

#[test]
fn on_single_indices() {
    check(Build::Usual, Size::Probe, 0..80);
}

#[test]
fn for_other_processors() {
    check(Build::Avx512, Size::Small, 0..20);
    check(Build::Sse, Size::Small, 20..40);
}
