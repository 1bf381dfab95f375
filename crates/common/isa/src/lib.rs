//! What is particular to each instruction set, in a module for each.
//!
//! Every build has each set's [`InstructionSet`], since the compiler makes code for any of them. Only the
//! set that this build runs on has its `host` part.

mod aarch64;
mod x86_64;

#[cfg(all(target_os = "linux", target_arch = "aarch64"))]
pub use aarch64::host;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub use x86_64::host;

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
compile_error!("rosehip runs only on x86-64 and Arm64 Linux");

pub const ALL: [&InstructionSet; 2] = [&x86_64::SET, &aarch64::SET];

pub struct InstructionSet {
    /// As in `uname -m` and in a target triple.
    pub architecture: &'static str,
    /// From the oldest.
    pub levels: &'static [Level],
    /// Whether LLVM's own view of the machine is to be used for code that runs on it.
    pub trusts_llvms_detection: bool,
    /// Jumps to the symbol that follows.
    pub jump: &'static str,
    pub linker_options: &'static [&'static str],
    pub abilities: fn(Features<'_>) -> Abilities,
}

/// What `--offload-arch` can name.
pub struct Level {
    pub name: &'static str,
    /// LLVM's name for a processor that has no more.
    pub processor: &'static str,
    /// Those that it adds, by LLVM's names. `host::has` can test for each.
    pub features: &'static [&'static str],
}

/// LLVM's list, such as `+avx2,-avx512f`.
#[derive(Clone, Copy)]
pub struct Features<'a>(pub &'a str);

impl<'a> Features<'a> {
    pub fn present(self) -> impl Iterator<Item = &'a str> {
        self.0.split(',').filter_map(|feature| feature.strip_prefix('+'))
    }

    pub fn has(self, name: &str) -> bool {
        self.present().any(|feature| feature == name)
    }
}

/// All that the compiler needs to know of a processor.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// How many 32-bit lanes a vector register has.
    pub register_lanes: usize,
    pub registers: usize,
    /// Masks have a bit for each lane, and any load, store, gather or scatter can take one.
    pub mask_registers: bool,
    /// Masked accesses and gathers exist for 32- and 64-bit elements, with a vector as the mask.
    pub vector_masks: Option<GatherName>,
    /// The intrinsic that picks each lane of a register from any of its 32-bit lanes, by the low bits of an index.
    pub permute: Option<&'static str>,
    /// The intrinsic that orders stores which bypass the caches, where those are worth making.
    pub streaming_fence: Option<&'static str>,
    /// The intrinsics, unsigned and signed, that add four products of bytes to each lane.
    pub byte_dot_products: Option<[&'static str; 2]>,
    /// The intrinsics that add neighbouring products in a register: of unsigned by signed bytes, with saturation,
    /// and of 16-bit integers.
    pub paired_products: Option<[&'static str; 2]>,
    /// The intrinsic that adds four products of unsigned by signed bytes to each lane.
    pub mixed_dot_product: Option<&'static str>,
    pub rounding: Option<RoundingCode>,
    pub fma: bool,
    /// Halves are computed as they are, not by way of floats.
    pub half_arithmetic: bool,
    /// A vector's conversion to integers clamps, and gives zero for NaN.
    pub saturating_conversions: bool,
    pub order: MemoryOrder,
    pub llvm_options: &'static [&'static str],
}

/// The gather's intrinsic, given whether the indices and the elements have 64 bits.
pub type GatherName = fn(wide_index: bool, wide_element: bool) -> String;

/// An operation that does not round to the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounded {
    pub operation: RoundedOperation,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundedOperation {
    Add,
    Multiply,
    Divide,
    SquareRoot,
    Fused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Up,
    TowardsZero,
}

/// Assembly that switches the rounding mode, works on a few registers and switches back.
#[derive(Clone, Copy)]
pub struct RoundingCode {
    pub register_bits: u32,
    pub most_registers: usize,
    /// The text and the constraints. Its arguments are each register of the first operand, then of the second and so on.
    pub assembly: fn(Rounded, is_double: bool, registers: usize) -> [String; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MemoryOrder {
    /// Each load acquires, each store releases, and each atomic update is a full fence.
    Total,
    /// Plain accesses keep no order, but a sequentially consistent update is a full fence.
    Weak,
    /// And an update is a load and a store, which a later plain load can pass.
    WeakWithSplitUpdates,
}

impl Abilities {
    pub fn has_masked_access(&self, element_bytes: u32) -> bool {
        self.mask_registers || self.vector_masks.is_some() && element_bytes >= 4
    }
}

impl InstructionSet {
    pub fn of_architecture(architecture: &str) -> Option<&'static Self> {
        ALL.into_iter().find(|set| set.architecture == architecture)
    }

    /// The set that has a level, and its levels up to that one.
    pub fn of_level(name: &str) -> Option<(&'static Self, &'static [Level])> {
        let position = |set: &Self| set.levels.iter().position(|level| level.name == name);
        ALL.into_iter().find_map(|set| Some((set, &set.levels[..=position(set)?])))
    }

    pub fn level_names() -> impl Iterator<Item = &'static str> {
        ALL.into_iter().flat_map(|set| set.levels).map(|level| level.name)
    }

    pub fn is_host(&self) -> bool {
        self.architecture == std::env::consts::ARCH
    }
}

/// Defines `host::has` from pairs of LLVM's and Rust's names.
#[allow(unused_macros, reason = "an unsupported build must give one error only")]
macro_rules! define_detection {
    ($detect:ident: $($llvm:literal => $rust:tt),*) => {
        /// Whether this processor has a feature, by LLVM's name for it.
        pub fn has(feature: &str) -> bool {
            match feature {
                $($llvm => std::arch::$detect!($rust),)*
                _ => false,
            }
        }
    };
}
#[allow(unused_imports, reason = "as above")]
use define_detection;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_hosts_own_oldest_level_is_always_present() {
        for set in ALL {
            assert_eq!(set.levels[0].features.iter().all(|name| host::has(name)), set.is_host());
        }
    }
}
