//! x86-64.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub mod host;
mod rounding;

use crate::{Abilities, Features, InstructionSet, Level, MemoryOrder};

pub const SET: InstructionSet = InstructionSet {
    architecture: "x86_64",
    levels: &[
        level("x86-64", &["sse2"]),
        level("x86-64-v2", &["sse4.2", "popcnt", "cx16"]),
        level("x86-64-v3", &["avx", "avx2", "fma", "f16c", "bmi", "bmi2", "lzcnt", "movbe"]),
        level("x86-64-v4", &["avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"]),
    ],
    trusts_llvms_detection: true,
    jump: "jmp",
    linker_options: &[],
    abilities,
};

const fn level(name: &'static str, features: &'static [&'static str]) -> Level {
    Level { name, processor: name, features }
}

fn abilities(features: Features<'_>) -> Abilities {
    let has = |name| features.has(name);
    // Code for AVX-512 needs no instruction by name, so LLVM can fit it to any processor for a test.
    let avx512 = ["avx512f", "avx512bw", "avx512vl"].into_iter().all(has)
        || std::env::var_os("ROSEHIP_COMPILER_AS_AVX512").is_some();
    let (register_lanes, registers) = match () {
        () if avx512 => (16, 32),
        () if has("avx2") => (8, 16),
        () => (4, 16),
    };
    Abilities {
        register_lanes,
        registers,
        mask_registers: avx512,
        vector_masks: has("avx2").then_some(gather_name),
        permute: match register_lanes {
            16 if has("avx512f") => Some("llvm.x86.avx512.permvar.si.512"),
            8 => Some("llvm.x86.avx2.permd"),
            _ => None,
        },
        // Only AMD's processors have SSE4a. On Intel's servers, one core streams slower than it writes back.
        streaming_fence: has("sse4a").then_some("llvm.x86.sse.sfence"),
        byte_dot_products: None,
        paired_products: match register_lanes {
            16 if has("avx512bw") => Some(["llvm.x86.avx512.pmaddubs.w.512", "llvm.x86.avx512.pmaddw.d.512"]),
            8 => Some(["llvm.x86.avx2.pmadd.ub.sw", "llvm.x86.avx2.pmadd.wd"]),
            _ => None,
        },
        mixed_dot_product: match register_lanes {
            16 if has("avx512vnni") => Some("llvm.x86.avx512.vpdpbusd.512"),
            8 if has("avxvnni") => Some("llvm.x86.avx512.vpdpbusd.256"),
            _ => None,
        },
        rounding: (has("avx2") && has("fma")).then_some(rounding::CODE),
        fma: has("fma"),
        half_arithmetic: false,
        saturating_conversions: false,
        order: MemoryOrder::Total,
        // LLVM 22 folds a masked load into a shuffle with the same mask, which then reads masked-off lanes.
        llvm_options: if has("avx512f") { &["-disable-peephole"] } else { &[] },
    }
}

fn gather_name(wide_index: bool, wide_element: bool) -> String {
    let letter = |wide: bool| if wide { 'q' } else { 'd' };
    format!("llvm.x86.avx2.gather.{}.{}.256", letter(wide_index), letter(wide_element))
}
