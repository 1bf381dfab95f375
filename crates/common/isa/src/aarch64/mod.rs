//! Arm64, with NEON.

#[cfg(all(target_os = "linux", target_arch = "aarch64"))]
pub mod host;

use crate::{Abilities, Features, InstructionSet, Level, MemoryOrder};

pub const SET: InstructionSet = InstructionSet {
    architecture: "aarch64",
    levels: &[
        Level { name: "armv8-a", processor: "generic", features: &["neon"] },
        // The last two are optional, but are in every Cortex core since the A55 and A75.
        Level { name: "armv8.2-a", processor: "generic", features: &["lse", "fullfp16", "dotprod"] },
    ],
    // LLVM goes by the core's model, which a virtual machine may hide, or show while it withholds SVE.
    trusts_llvms_detection: false,
    jump: "b",
    linker_options: &["--fix-cortex-a53-843419"],
    abilities,
};

fn abilities(features: Features<'_>) -> Abilities {
    Abilities {
        register_lanes: 4,
        registers: 32,
        mask_registers: false,
        vector_masks: None,
        permute: None,
        // These cores notice by themselves that whole lines are being written.
        streaming_fence: None,
        byte_dot_products: features
            .has("dotprod")
            .then_some(["llvm.aarch64.neon.udot", "llvm.aarch64.neon.sdot"]),
        paired_products: None,
        mixed_dot_product: None,
        // A write to the control register waits for all earlier arithmetic.
        rounding: None,
        fma: true,
        half_arithmetic: features.has("fullfp16"),
        saturating_conversions: true,
        order: if features.has("lse") { MemoryOrder::Weak } else { MemoryOrder::WeakWithSplitUpdates },
        llvm_options: &[],
    }
}
