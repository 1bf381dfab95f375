//! A quick run of the generator. It needs `cargo build` to have made hipcc, the compiler and the runtime.

use std::ops::Range;

use rosehip_kernel_gen::{Build, Kinds, Portability, Recipe, Runner, Size, batches};

fn check_kinds(kinds: Kinds, build: Build, size: Size, seeds: Range<u64>) {
    let (runner, count) = (Runner::new(build).unwrap(), seeds.clone().count());
    for batch in batches(seeds, Recipe { portability: Portability::Cpu, size, kinds }, count) {
        for (kernel, comparison) in batch.iter().zip(runner.compare(&batch).unwrap()) {
            assert!(comparison.passes(), "seed {}: {comparison:x?}\n{}", kernel.seed, kernel.text("kernel"));
        }
    }
}

fn check(build: Build, size: Size, seeds: Range<u64>) {
    check_kinds(Kinds::Plain, build, size, seeds);
}

#[test]
fn for_a_known_block_shape() {
    check(Build::Usual, Size::Full, 0..40);
}

#[test]
fn with_threads_that_meet_and_wait() {
    check_kinds(Kinds::Waiting, Build::Usual, Size::Small, 0..30);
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
fn with_shared_memory_in_registers() {
    check(Build::Usual, Size::Tree, 0..25);
}

#[test]
fn for_known_arguments() {
    check(Build::KnownArguments, Size::Small, 0..12);
    check(Build::KnownArguments, Size::Tree, 25..30);
}

#[test]
fn with_calls_for_gangs() {
    check(Build::GangCalls, Size::Small, 0..12);
}

#[test]
fn for_other_processors() {
    check(Build::Avx512, Size::Small, 0..20);
    check(Build::Old, Size::Small, 20..40);
}
